//! A capture case as it was read.

use super::answer::Answer;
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
    /// The output, if it is not a whole number: `inf`, or `4 or 6`.
    #[cfg_attr(feature = "web", serde(skip))]
    pub(crate) odd_output: Option<Answer>,
}

impl CaptureCase {
    /// The beginning of an output that is not one whole number, such as `inf` or `4 or 6`. `output` is then `None`.
    pub fn odd_output(&self) -> Option<&str> {
        match &self.odd_output {
            Some(Answer::NoTotal(text) | Answer::Unclear(text)) => Some(text),
            _ => None,
        }
    }

    /// The case's game, on LeetCode's board unless the case gives a size.
    pub(crate) fn setup(&self) -> Setup {
        let usual = Setup::new(self.knight, self.pawns.clone());
        let (rows, cols) = (self.rows.unwrap_or(usual.rows), self.cols.unwrap_or(usual.cols));
        Setup { rows, cols, to_move: self.to_move.unwrap_or(usual.to_move), ..usual }
    }

    pub(crate) fn new(knight: Square, pawns: Vec<Square>) -> CaptureCase {
        CaptureCase {
            knight,
            pawns,
            output: None,
            expected: None,
            rows: None,
            cols: None,
            to_move: None,
            name: None,
            odd_output: None,
        }
    }

    pub(crate) fn answer(&self) -> Option<Answer> {
        self.output.map(Answer::Total).or_else(|| self.odd_output.clone())
    }

    pub(crate) fn set_answer(&mut self, answer: Option<Answer>) {
        (self.output, self.odd_output) = match answer {
            Some(Answer::Total(total)) => (Some(total), None),
            odd => (None, odd),
        };
    }

    pub(crate) fn settings(&self) -> Settings {
        Settings { rows: self.rows, cols: self.cols, to_move: self.to_move }
    }

    pub(crate) fn set_settings(&mut self, Settings { rows, cols, to_move }: Settings) {
        (self.rows, self.cols, self.to_move) = (rows, cols, to_move);
    }
}

/// The board and the first player, as far as a text gives them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub rows: Option<usize>,
    pub cols: Option<usize>,
    pub to_move: Option<Player>,
}

impl Settings {
    /// These settings, with any that are missing taken from `other`.
    pub fn or(self, other: Settings) -> Settings {
        let (rows, cols) = (self.rows.or(other.rows), self.cols.or(other.cols));
        Settings { rows, cols, to_move: self.to_move.or(other.to_move) }
    }
}
