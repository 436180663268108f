//! What a text says about its board outside the tour itself.

use super::tokens::{Token, Tokens, tokens};
use crate::Square;

#[derive(Default)]
pub struct Stated {
    /// From `rows = 6, cols = 7`.
    pub size: Option<(usize, usize)>,
    /// From `6x7` or `m = 6, n = 7`, which may be about something else.
    pub hint: Option<(usize, usize)>,
    pub blocked: Vec<Square>,
    /// From `col, row`, as a heading or as keys.
    pub is_col_first: bool,
}

impl Stated {
    /// Also removes from the text what could be taken for the tour. Lines keep their numbers.
    pub fn take(text: &mut String) -> Stated {
        text.truncate(end_of_output(text).unwrap_or(text.len()));
        let mut stated = Stated::default();
        let (mut key, mut span) = ("", 0..0);
        let [mut rows, mut cols, mut m, mut n] = [None; 4];
        let mut axes = Vec::new();
        let mut tokens = tokens(text);
        while let Some((token, line)) = tokens.next() {
            if let Token::Word(word) | Token::Key(word) = token
                && matches!(word, "row" | "col" | "column")
                && axes.len() < 2
            {
                axes.push((word, line));
            }
            match (token, key) {
                (Token::Colon, "blocked") if span.is_empty() => {
                    let start = tokens.offset;
                    span = start..read_squares(&mut tokens, &mut stated.blocked);
                    tokens.offset = span.end;
                }
                (Token::Colon, _) => continue,
                (Token::Number(side @ 0..), "rows") => rows = Some(side as usize),
                (Token::Number(side @ 0..), "cols" | "columns") => cols = Some(side as usize),
                (Token::Number(side @ 0..), "m") => m = Some(side as usize),
                (Token::Number(side @ 0..), "n") => n = Some(side as usize),
                (Token::Size(high, wide), _) => [m, n] = [Some(high as usize), Some(wide as usize)],
                _ => {}
            }
            key = if let Token::Key(word) = token { word } else { "" };
        }
        stated.is_col_first = matches!(axes[..], [("col" | "column", one), ("row", other)] if one == other);
        let line_ends: String = text[span.clone()].matches('\n').collect();
        text.replace_range(span, &line_ends);
        Stated { size: rows.zip(cols), hint: m.zip(n), ..stated }
    }
}

/// Reads pairs in brackets, and returns the offset at which they end.
fn read_squares(tokens: &mut Tokens, squares: &mut Vec<Square>) -> usize {
    let (mut end, mut depth, mut row) = (tokens.offset, 0, None);
    while let Some((token, _)) = tokens.next() {
        match (token, depth, row) {
            (Token::Open(_), _, None) => depth += 1,
            (Token::Close, 1.., None) => depth -= 1,
            (Token::Number(value), 1.., None) => row = Some(value),
            (Token::Number(col), _, Some(_)) => {
                squares.extend(row.take().map(|row| Square::new(row, col)));
            }
            (Token::LineEnd, 1.., _) | (Token::Break, ..) => {}
            _ => break,
        }
        if depth == 0 {
            end = tokens.offset;
        }
    }
    end
}

/// In a judge's report or an example, the tour to check is the output.
fn end_of_output(text: &str) -> Option<usize> {
    let start = text.find("output").or(text.find("输出"))?;
    let rest = &text[start..];
    let ends = ["expected", "explanation", "预期", "解释"];
    let length = ends.iter().filter_map(|word| rest.find(word)).min()?;
    let is_alone = !rest.contains("input") && !rest.contains("输入");
    (is_alone && rest[..length].contains('[')).then_some(start + length)
}
