//! Capture cases in text.

mod answer;
mod bare;
mod board;
mod call;
mod draft;
mod scan;
mod standard_input;

pub(super) use answer::Answer;

use super::error::ReadError;
use super::item::{Content, Reading};
use super::label::{Label, has_label};
use super::program::{without_programs, without_solutions};
use crate::Square;
use crate::capture::{Player, Setup};

/// A capture game as a text gives it. [`Position::new`](crate::capture::Position::new) has not checked it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct CaptureCase {
    /// Where the knight starts.
    pub knight: Square,
    /// The pawns, in the text's order.
    pub pawns: Vec<Square>,
    /// The number labelled Output: the user's answer in a failed submission, the right one on a problem page.
    #[cfg_attr(feature = "web", serde(skip_serializing_if = "Option::is_none"))]
    pub output: Option<i64>,
    /// The number that the text gives as the right answer.
    #[cfg_attr(feature = "web", serde(skip_serializing_if = "Option::is_none"))]
    pub expected: Option<i64>,
    /// The board's height, where the text gives one.
    #[cfg_attr(feature = "web", serde(skip_serializing_if = "Option::is_none"))]
    pub rows: Option<usize>,
    /// The board's width, where the text gives one.
    #[cfg_attr(feature = "web", serde(skip_serializing_if = "Option::is_none"))]
    pub cols: Option<usize>,
    /// Who picks first, where the text says.
    #[cfg_attr(feature = "web", serde(skip_serializing_if = "Option::is_none"))]
    pub to_move: Option<Player>,
    /// Whose answer this is, from a table's name or student column.
    #[cfg_attr(feature = "web", serde(skip_serializing_if = "Option::is_none"))]
    pub name: Option<String>,
    /// What stands where the output should, if that is no number: `inf`, `null`, or nothing at all.
    #[cfg_attr(feature = "web", serde(skip))]
    pub(crate) odd_output: Option<String>,
}

impl CaptureCase {
    /// The game that it gives, on LeetCode's board unless it says otherwise.
    pub(crate) fn setup(&self) -> Setup {
        let usual = Setup::new(self.knight, self.pawns.clone());
        let (rows, cols) = (self.rows.unwrap_or(usual.rows), self.cols.unwrap_or(usual.cols));
        Setup { rows, cols, to_move: self.to_move.unwrap_or(usual.to_move), ..usual }
    }

    pub(crate) fn new(knight: Square, pawns: Vec<Square>) -> CaptureCase {
        let (output, expected, name, odd_output) = (None, None, None, None);
        CaptureCase { knight, pawns, output, expected, rows: None, cols: None, to_move: None, name, odd_output }
    }
}

pub(super) struct Cases {
    pub reading: Result<Reading, ReadError>,
    /// Whether words, or cases before a broken one, show that the text is about this game.
    pub is_certain: bool,
    /// A line that sets the board or the first player for no case.
    pub loose_setting: Option<u32>,
}

pub(super) fn read(text: &str) -> Cases {
    if let Some(case) = board::read(text).transpose() {
        let mut reading = Reading::default();
        let reading = case.and_then(|case| reading.add(1, None, Content::Case(case))).map(|()| reading);
        return Cases { is_certain: reading.is_ok(), reading, loose_setting: None };
    }
    // An article's examples stand outside its programs, and a test's cases inside them.
    let prose = without_programs(text);
    let is_article = prose != text && has_label(&prose, &[Label::Kx]);
    scan::read(&if is_article { prose } else { without_solutions(text) })
}
