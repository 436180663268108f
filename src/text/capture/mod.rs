//! Capture cases in text.

mod answer;
mod call;
mod code;
mod counted;
mod draft;
mod grid;
mod header;
mod html;
mod label;
mod list;
mod reader;
mod table;
mod title;
mod types;
mod value;
#[cfg(feature = "extras")]
pub(super) mod write;

#[cfg(feature = "extras")]
pub(super) use table::class;

use super::error::{ReadError, Wanted};
use super::source::Source;
use crate::capture::Player;
use crate::{Error, Square};

/// A capture game as a text gives it. [`Position::new`](crate::capture::Position::new) has not checked it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "extras", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct CaptureCase {
    /// Where the knight starts.
    pub knight: Square,
    /// The pawns, in the text's order.
    pub pawns: Vec<Square>,
    /// The number labelled Output: the user's answer in a failed submission, the right one on a problem page.
    #[cfg_attr(feature = "extras", serde(skip_serializing_if = "Option::is_none"))]
    pub output: Option<i64>,
    /// The number that the text gives as the right answer.
    #[cfg_attr(feature = "extras", serde(skip_serializing_if = "Option::is_none"))]
    pub expected: Option<i64>,
    /// The board's height, where the text gives one.
    #[cfg_attr(feature = "extras", serde(skip_serializing_if = "Option::is_none"))]
    pub rows: Option<usize>,
    /// The board's width, where the text gives one.
    #[cfg_attr(feature = "extras", serde(skip_serializing_if = "Option::is_none"))]
    pub cols: Option<usize>,
    /// Who picks first, where the text says.
    #[cfg_attr(feature = "extras", serde(skip_serializing_if = "Option::is_none"))]
    pub to_move: Option<Player>,
    /// Whose answer this is, from a table's name or student column.
    #[cfg_attr(feature = "extras", serde(skip_serializing_if = "Option::is_none"))]
    pub name: Option<String>,
    /// The start of an output that is no total, such as `inf` or `null`.
    #[cfg_attr(feature = "extras", serde(skip))]
    pub(crate) odd_output: Option<String>,
}

/// Reads every case in a text: a problem page, a failed submission, JSON, a table, a unit test or standard input.
///
/// ```
/// use knightwork::{Square, text::read_capture_cases};
///
/// let cases = read_capture_cases("assert maxMoves(1, 1, [(0, 0)]) == 4")?;
/// assert_eq!(cases[0].knight, Square::new(1, 1));
/// assert_eq!(cases[0].pawns, [Square::new(0, 0)]);
/// assert_eq!(cases[0].expected, Some(4));
/// # Ok::<(), knightwork::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::Unreadable`] if any case is broken or incomplete, [`Error::NothingToRead`] if there is no
/// sign of one, and [`Error::TextTooLarge`] past [`MAX_BYTES`](super::MAX_BYTES). Squares off the board
/// are returned as read.
pub fn read_capture_cases(text: &str) -> Result<Vec<CaptureCase>, Error> {
    Ok(read(&Source::new(text)?)?)
}

pub(super) fn read(source: &Source) -> Result<Vec<CaptureCase>, ReadError> {
    let with_plain_rows = html::with_plain_rows(&source.cleaned).map(Source::of_cleaned);
    let source = with_plain_rows.as_ref().unwrap_or(source);
    let (text, mut cases) = (&source.cleaned, draft::Cases::default());
    if let Some(sheet) = table::find(text) {
        table::read(text, &sheet, &mut cases)?;
    }
    if !cases.finished.is_empty() {
        return Ok(cases.finished);
    }
    reader::read(source.stripped(), 1, &mut cases)?;
    if !cases.finished.is_empty() {
        return Ok(cases.finished);
    }
    grid::read(source.stripped())?.map(|case| vec![case]).ok_or(ReadError::NothingToRead { wanted: Wanted::Case })
}
