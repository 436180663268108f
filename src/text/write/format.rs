//! The formats, and the pieces that both puzzles write them with.

use std::fmt::{Display, Write};

use crate::Square;
use crate::board::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, tsify::Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TextFormat {
    Json,
    /// The whole board.
    Csv,
    /// The moves in order.
    Txt,
    /// A test case or a numbered board, as LeetCode writes it. It is for the clipboard, so no line end follows.
    Leetcode,
}

pub fn joined(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        let separator = if index == 0 { "" } else { separator };
        write!(text, "{separator}{item}").expect("a string takes any text");
    }
    text
}

pub fn json_array(items: impl IntoIterator<Item: Display>) -> String {
    format!("[{}]", joined(items, ","))
}

pub fn json_square(square: Square) -> String {
    json_array([square.row, square.col])
}

pub fn json_squares(squares: impl IntoIterator<Item = Square>) -> String {
    json_array(squares.into_iter().map(json_square))
}

pub fn csv<T: Display>(Board { rows, cols }: Board, cell: impl Fn(Square) -> T) -> String {
    let line = |row| joined((0..cols as i32).map(|col| cell(Square::new(row, col))), ",") + "\n";
    (0..rows as i32).map(line).collect()
}
