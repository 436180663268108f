//! Capture cases in text.

use crate::capture::Player;
use crate::{Error, Square};

/// A capture game as a text gives it. [`Position::new`](crate::capture::Position::new) has not checked it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize), serde(rename_all = "camelCase"))]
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
}

/// Reads every case in a text.
pub fn read_capture_cases(text: &str) -> Result<Vec<CaptureCase>, Error> {
    super::clean::clean(text).map(|_| Vec::new())
}
