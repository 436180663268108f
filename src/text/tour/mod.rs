//! Tours in text: tokens become a table, the table a grid or a move list, and that is checked.

mod check;
mod flaw;
mod grid;
mod list;
mod report;
mod scan;
mod stated;
mod table;
mod tokens;
#[cfg(feature = "extras")]
pub(super) mod write;

pub(crate) use flaw::Flaw;
pub use report::{Fault, FaultKind, TourReport};

use super::error::{Cause, ReadError, Wanted};
use crate::Error;
use stated::Stated;

const NO_TOUR: ReadError = ReadError::NothingToRead { wanted: Wanted::Tour };

/// Reads a tour, as a numbered grid or a list of moves, and finds its first fault.
///
/// ```
/// use knightwork::text::{FaultKind, check_tour};
///
/// let report = check_tour("[[0,3,6,9],[11,8,1,4],[2,5,10,7]]")?;
/// assert_eq!((report.rows, report.cols, report.fault), (3, 4, None));
///
/// let report = check_tour("1. Na1 2. Nb3 3. Nc3")?;
/// assert_eq!(report.path.len(), 2);
/// assert_eq!(report.fault.unwrap().kind, FaultKind::NotAMove);
/// # Ok::<(), knightwork::Error>(())
/// ```
///
/// # Errors
///
/// A wrong tour is no error: it has a [`TourReport::fault`].
///
/// - [`Error::NothingToRead`] if the text shows no sign of a tour.
/// - [`Error::Unreadable`] if the tour is ragged, cut short or ambiguous.
/// - [`Error::TextTooLarge`] past [`MAX_BYTES`](super::MAX_BYTES).
/// - [`Error::BoardTooLarge`] past [`MAX_SIDE`](crate::tour::MAX_SIDE).
/// - [`Error::EmptyBoard`] or [`Error::OffBoard`] if a stated size or blocked square is impossible.
pub fn check_tour(text: &str) -> Result<TourReport, Error> {
    Ok(read_tour(text)?)
}

/// [`check_tour`], with its errors as data.
pub(crate) fn read_tour(text: &str) -> Result<TourReport, ReadError> {
    check_plain(super::markup::strip(&super::clean::clean(text)?))
}

/// The text must be cleaned and without markup.
pub(super) fn check_plain(mut text: String) -> Result<TourReport, ReadError> {
    let stated = Stated::take(&mut text);
    let mut table = scan::find_table(&text)?;
    list::order_by_steps(&mut table);
    if list::is_list(&table, &stated) {
        Ok(check::list(list::read(table, stated)?))
    } else {
        Ok(check::grid(grid::read(table, &stated)?))
    }
}

fn unreadable<T>(line: u32, cause: Cause) -> Result<T, ReadError> {
    Err(ReadError::Unreadable { line: line as usize, cause })
}
