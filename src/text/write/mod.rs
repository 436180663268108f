//! Solutions as text. The readers take back all that is written, and must for good.

mod capture;
mod tour;

pub(crate) use capture::write_capture;
pub(crate) use tour::{write_puzzle, write_tour};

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

fn joined(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        let separator = if index == 0 { "" } else { separator };
        write!(text, "{separator}{item}").expect("a string takes any text");
    }
    text
}

fn json_array(items: impl IntoIterator<Item: Display>) -> String {
    format!("[{}]", joined(items, ","))
}

fn json_square(square: Square) -> String {
    json_array([square.row, square.col])
}

fn json_squares(squares: impl IntoIterator<Item = Square>) -> String {
    json_array(squares.into_iter().map(json_square))
}

fn csv<T: Display>(Board { rows, cols }: Board, cell: impl Fn(Square) -> T) -> String {
    let line = |row| joined((0..cols as i32).map(|col| cell(Square::new(row, col))), ",") + "\n";
    (0..rows as i32).map(line).collect()
}

/// A table as CSV that a spreadsheet opens as Unicode, and in which no cell is taken for a formula.
pub(crate) fn write_sheet(rows: &[Vec<String>]) -> String {
    let as_text = |cell: &String| {
        let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']) && cell.parse::<i64>().is_err();
        if is_formula { format!("'{cell}") } else { cell.clone() }
    };
    let mut writer =
        csv::WriterBuilder::new().flexible(true).quote_style(csv::QuoteStyle::Always).from_writer(Vec::new());
    // Writing to memory cannot fail.
    let _ = rows.iter().try_for_each(|row| writer.write_record(row.iter().map(as_text)));
    format!("\u{feff}{}", String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()))
}
