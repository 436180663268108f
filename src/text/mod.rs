//! Reads puzzles from text as people paste it: a problem page, a unit test, a spreadsheet or a program's output.
//!
//! A value is read only where the text writes it out. Code is never run, and a value that it computes is refused.

// A text goes through three stages:
//
// 1. `clean` removes what never changes its meaning, such as HTML, Markdown and invisible characters.
// 2. `form` tries the readers in order: `table`, `capture`, and then `tour` and `drawing`, between which `boards`
//    decides. The first that fits gives a `Reading` (see `item`), and notes the bytes that it used in a `ledger`.
// 3. `leftovers` searches the unused text for answers and conditions, so that none is dropped silently.
//
// The readers are built from `lines`, `token`, `literal`, `label`, `values` and `cell`, and share the names in
// `vocabulary`. Apart from all this, `write` makes the exports, and `moves` finds a program's table of leaps.

mod answer;
mod boards;
mod capture;
mod case;
mod cell;
mod clean;
mod drawing;
mod error;
mod form;
mod html;
mod item;
mod label;
mod ledger;
mod leftovers;
mod limits;
mod lines;
mod literal;
#[cfg(feature = "web")]
pub(crate) mod moves;
mod phrases;
mod program;
mod spelling;
mod table;
mod token;
mod tour;
mod values;
mod vocabulary;
#[cfg(feature = "web")]
pub(crate) mod write;
mod written;

pub use case::CaptureCase;
pub use limits::{MAX_BYTES, MAX_CASES};
#[cfg(feature = "web")]
pub(crate) use {
    answer::Answer,
    form::{read, tours},
    item::{Reading, Signs, TableRow},
    phrases::size_in,
    table::Choices,
    vocabulary::Column,
    written::MIN_TOUR_AREA,
};
pub(crate) use {
    error::{Cause, ReadError, Wanted},
    item::{Content, Item},
    tour::Stated,
    written::WrittenTour,
};

use crate::Error;
use crate::tour::check::{Assumed, Attempt};
pub use crate::tour::check::{Fault, FaultKind, TourReport};
use crate::tour::{Problem, Setup};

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
/// [`Error::Unreadable`] if any case is broken or incomplete, or other text may be an answer too.
/// [`Error::NothingToRead`] if there is no sign of a case, and [`Error::TextTooLarge`] past [`MAX_BYTES`]. Squares off
/// the board are returned as read.
pub fn read_capture_cases(text: &str) -> Result<Vec<CaptureCase>, Error> {
    let case = |item: Item| match item.content {
        Content::Case(case) => Some(Ok(case)),
        // Neither a tour nor a comment in a test file is somebody's answer to a case.
        Content::Leftover(ReadError::Unreadable { cause: Cause::OtherPuzzle | Cause::AnswerInComment, .. }) => None,
        Content::Broken(error) | Content::Leftover(error) => Some(Err(error)),
        _ => None,
    };
    Ok(at_least_one(form::cases(text)?.items.into_iter().filter_map(case), Wanted::Case)?)
}

fn at_least_one<T>(all: impl Iterator<Item = Result<T, ReadError>>, wanted: Wanted) -> Result<Vec<T>, ReadError> {
    let all: Vec<T> = all.collect::<Result<_, _>>()?;
    if all.is_empty() { Err(ReadError::NothingToRead { wanted }) } else { Ok(all) }
}

/// Reads a tour, as a numbered grid or a list of moves, and finds its first fault.
///
/// Of several tours it reports the first faulty one, or else the largest. [`check_tours`] reports them all.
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
/// - [`Error::Unreadable`] if a tour is ragged, cut short or ambiguous, or other text may be an answer too.
/// - [`Error::TextTooLarge`] past [`MAX_BYTES`].
/// - [`Error::BoardTooLarge`] past [`MAX_SIDE`](crate::tour::MAX_SIDE).
/// - [`Error::EmptyBoard`] or [`Error::OffBoard`] if a stated size or blocked square is impossible.
pub fn check_tour(text: &str) -> Result<TourReport, Error> {
    Ok(first_faulty(form::tours(text, None)?.items)?.1)
}

/// Reads the tour in the `pasted` key of a stored link. Unless the text says which squares are blocked, each sign or
/// gap in its grid is taken for a blocked square. Leftovers do not count, as a link opens one tour and marks nobody.
pub(crate) fn read_linked_tour(text: &str) -> Result<Attempt, ReadError> {
    let mut items = form::tours(text, None)?.items;
    items.retain(|item| !item.is_leftover());
    let (WrittenTour { mut attempt, marks }, _) = first_faulty(items)?;
    if attempt.assumed.is_some() && !marks.is_empty() {
        attempt.assumed = Some(Assumed { squares: Some(marks), blocked: true });
    }
    Ok(attempt)
}

/// The first tour with a fault or, if all are right, the longest.
fn first_faulty(items: Vec<Item>) -> Result<(WrittenTour, TourReport), ReadError> {
    // `None` sorts first, so any faulty tour comes before the right ones.
    let rank = |(_, report): &(_, TourReport)| report.fault.is_none().then_some(std::cmp::Reverse(report.path.len()));
    Ok(checked_tours(items)?.into_iter().min_by_key(rank).expect("there is a tour"))
}

/// Checks each tour. A `TourReport` has no way to say “not marked”, so a leftover that may be an answer makes
/// the whole text an error.
fn checked_tours(items: Vec<Item>) -> Result<Vec<(WrittenTour, TourReport)>, ReadError> {
    let last_tour = items.iter().rfind(|item| matches!(item.content, Content::Tour(_))).map_or(0, |item| item.line);
    let checked = |Item { line, name, content, .. }| match content {
        Content::Tour(tour) => {
            Some(tour.attempt.check().map(|it| (*tour, TourReport { name, ..it })).map_err(Into::into))
        }
        // Programs print their board before they fill it in.
        Content::Leftover(ReadError::Unreadable { cause: Cause::BlankBoard, .. })
            if name.is_none() && line < last_tour =>
        {
            None
        }
        Content::Broken(error) | Content::Leftover(error) => Some(Err(error)),
        Content::NoTour(_) => Some(Err(ReadError::at(line, Cause::NoTourGiven))),
        _ => None,
    };
    at_least_one(items.into_iter().filter_map(checked), Wanted::Tour)
}

/// Checks each tour in a text against `problem`, or else against the problem that the text states.
///
/// ```
/// use knightwork::text::{FaultKind, check_tours};
///
/// let reports = check_tours("m = 3, n = 4, r = 2, c = 0\n[[0,3,6,9],[11,8,1,4],[2,5,10,7]]", None)?;
/// assert_eq!(reports[0].fault.as_ref().unwrap().kind, FaultKind::WrongStart);
/// # Ok::<(), knightwork::Error>(())
/// ```
///
/// # Errors
///
/// As for [`check_tour`].
pub fn check_tours(text: &str, problem: Option<&Problem>) -> Result<Vec<TourReport>, Error> {
    let tours = checked_tours(form::tours(text, problem.map(Stated::from).as_ref())?.items)?;
    Ok(tours.into_iter().map(|(_, report)| report.against_clues(problem.map(|problem| &problem.plain))).collect())
}

/// Checks a board of step numbers, such as [`tour_of_knight`](crate::tour_of_knight) gives, against `problem`.
///
/// # Errors
///
/// [`Error::Unreadable`] if the rows differ in length, and [`Error::EmptyBoard`] or [`Error::BoardTooLarge`].
pub fn check_board(rows: &[Vec<i32>], problem: Option<&Problem>) -> Result<TourReport, Error> {
    Ok(tour::read_board(rows, &problem.map(Stated::from).unwrap_or_default())?
        .attempt
        .check()?
        .against_clues(problem.map(|problem| &problem.plain)))
}

/// Reads a request for a tour: LeetCode 2664's input, its test-case box, a call of `tourOfKnight`, or a board that is
/// drawn as text, whose numbers become clues.
///
/// ```
/// use knightwork::text::read_tour_problem;
///
/// let setup = read_tour_problem("Input: m = 3, n = 4, r = 0, c = 1")?;
/// assert_eq!((setup.rows, setup.cols, setup.start), (3, 4, Some([0, 1].into())));
///
/// let setup = read_tour_problem("# . 6 .\n. . . 11\n. . . 1")?;
/// assert_eq!((setup.blocked.len(), setup.clues.len()), (1, 3));
/// # Ok::<(), knightwork::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::NothingToRead`] if the text states no problem, [`Error::Unreadable`] if a drawing is ragged or ambiguous
/// or words such as `a closed tour` do not fit the problem, and [`Error::TextTooLarge`] past [`MAX_BYTES`].
/// [`Problem::new`] checks the rest.
pub fn read_tour_problem(text: &str) -> Result<Setup, Error> {
    Ok(form::problem(text)?)
}
