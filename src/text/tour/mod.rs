//! Tours in text. The text is split into blocks, each block is read alone as a grid or a list, and that is checked.

mod attempt;
mod block;
mod check;
mod columns;
mod drawing;
mod entry;
mod flaw;
mod grid;
mod layouts;
mod list;
mod piece;
mod report;
mod split;
mod stated;
mod table;
#[cfg(feature = "extras")]
pub(super) mod write;

#[cfg(feature = "extras")]
pub(crate) use attempt::{Attempt, Sign, Steps};
pub(crate) use drawing::Drawing;
pub(crate) use entry::Entry;
pub(crate) use flaw::Flaw;
pub use report::{Fault, FaultKind, TourReport};

use super::MAX_CASES;
use super::error::{Cause, ReadError, Wanted};
use super::source::Source;
use crate::Error;
use crate::tour::{Problem, Setup};
use stated::Stated;

const NO_TOUR: ReadError = ReadError::NothingToRead { wanted: Wanted::Tour };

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
/// - [`Error::Unreadable`] if a tour is ragged, cut short or ambiguous.
/// - [`Error::TextTooLarge`] past [`MAX_BYTES`](super::MAX_BYTES).
/// - [`Error::BoardTooLarge`] past [`MAX_SIDE`](crate::tour::MAX_SIDE).
/// - [`Error::EmptyBoard`] or [`Error::OffBoard`] if a stated size or blocked square is impossible.
pub fn check_tour(text: &str) -> Result<TourReport, Error> {
    Ok(read_tour(text)?.report)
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
    let stated = problem.map(Stated::from);
    let entries = read(&Source::new(text)?, stated.as_ref())?;
    Ok(entries.into_iter().map(|entry| check::against_clues(entry.report, problem)).collect())
}

/// Checks a board of step numbers, such as [`tour_of_knight`](crate::tour_of_knight) gives, against `problem`.
///
/// # Errors
///
/// [`Error::Unreadable`] if the rows differ in length, and [`Error::EmptyBoard`] or [`Error::BoardTooLarge`].
pub fn check_board(rows: &[Vec<i32>], problem: Option<&Problem>) -> Result<TourReport, Error> {
    let report = grid::of_rows(rows, &problem.map(Stated::from).unwrap_or_default())?.check()?;
    Ok(check::against_clues(report, problem))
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
/// [`Error::NothingToRead`] if the text states no problem, [`Error::Unreadable`] if a drawing is ragged or ambiguous,
/// and [`Error::TextTooLarge`] past [`MAX_BYTES`](super::MAX_BYTES). [`Problem::new`] checks the rest.
pub fn read_tour_problem(text: &str) -> Result<Setup, Error> {
    let source = Source::new(text)?;
    let (drawn, stated) = (drawings_in(&source), problems_in(&source).into_iter().next());
    let drawn = if stated.is_some() { drawn.unwrap_or_default() } else { drawn? };
    let setup = drawn.into_iter().next().map(|drawing| drawing.setup).or(stated);
    Ok(setup.ok_or(ReadError::NothingToRead { wanted: Wanted::TourProblem })?)
}

/// The problems that are stated in words.
pub(super) fn problems_in(source: &Source) -> Vec<Setup> {
    let stated = |(part, line): (&str, u32)| Stated::take(&mut part.to_owned(), line).setup();
    stated::problems(source.stripped(), 1).into_iter().filter_map(stated).collect()
}

/// The readings of a drawn board. Beside LeetCode's input or a list of blocked squares, a board is an answer.
pub(super) fn drawings_in(source: &Source) -> Result<Vec<Drawing>, ReadError> {
    if source.cleaned.len() > drawing::MAX_BYTES {
        return Ok(Vec::new());
    }
    let mut text = source.stripped().to_owned();
    let Stated { asked, blocked, .. } = Stated::take(&mut text, 1);
    let mut drawn = if blocked.is_some() { Vec::new() } else { drawing::read(&text)? };
    drawn.retain(|it| asked.size.is_none_or(|size| size == (it.setup.rows, it.setup.cols)));
    for Drawing { setup, .. } in &mut drawn {
        (setup.start, setup.end, setup.closed) = (asked.start.or(setup.start), asked.end, asked.closed);
    }
    Ok(drawn)
}

/// The tour of [`check_tour`].
pub(crate) fn read_tour(text: &str) -> Result<Entry, ReadError> {
    let rank = |Entry { report, .. }: &Entry| report.fault.is_none().then_some(std::cmp::Reverse(report.path.len()));
    read(&Source::new(text)?, None)?.into_iter().min_by_key(rank).ok_or(NO_TOUR)
}

/// The tours in a text, of which there is at least one.
pub(super) fn read(source: &Source, problem: Option<&Stated>) -> Result<Vec<Entry>, ReadError> {
    let entries = match table::read(&source.cleaned, problem) {
        Some(entries) => entries?,
        None => entry::with_titles(read_plain(source.stripped(), 1, problem)?, &source.cleaned),
    };
    if entries.is_empty() { Err(NO_TOUR) } else { Ok(entries) }
}

/// The tours of a text without markup, which begins on `first_line`.
fn read_plain(text: &str, first_line: u32, problem: Option<&Stated>) -> Result<Vec<Entry>, ReadError> {
    let mut entries = Vec::<Entry>::new();
    let problems = stated::problems(text, first_line);
    if let Some(&(_, line)) = problems.get(MAX_CASES) {
        return unreadable(line, Cause::TooManyCases { limit: MAX_CASES });
    }
    // One array may hold several problems.
    let closes_later =
        problems.len() > 1 && text.matches(['[', '(', '{']).count() <= text.matches([']', ')', '}']).count();
    for (part, line) in problems {
        let mut part = part.to_owned();
        let in_text = Stated::take(&mut part, line);
        let given = problem.map(|it| Stated { is_col_first: in_text.is_col_first, ..it.clone() });
        let stated = given.as_ref().unwrap_or(&in_text);
        let blocks: Vec<_> = layouts::blocks(&part, line, closes_later)?.into_iter().flat_map(split::tours).collect();
        let maps = split::maps(&blocks);
        let (is_alone, mut after, mut map) = (maps.iter().filter(|&&is_map| !is_map).count() == 1, 0, None);
        for (mut block, is_map) in blocks.into_iter().zip(maps) {
            if is_map {
                map = Some(block);
                continue;
            }
            if let Some((line, cause)) = block.doubt.take() {
                return unreadable(line, cause);
            }
            let lines = block.lines();
            let hint = in_text.hint_in(if is_alone { 0..=u32::MAX } else { after..=*lines.start() });
            after = *lines.end();
            let is_remark = block.size() <= 2 && block.rows[0].aside;
            list::order_by_steps(&mut block);
            let attempt = match list::is_list(&block, stated) {
                _ if is_remark && !stated.is_from_zero => continue,
                true => list::read(block, stated, hint),
                false => grid::read(block, stated, hint, map.take()),
            };
            let entry = match attempt {
                Err(ReadError::NothingToRead { .. }) if is_alone => continue,
                Err(ReadError::NothingToRead { .. }) => return unreadable(*lines.start(), Cause::NotATour),
                attempt => Entry::new(attempt?, lines)?,
            };
            // Such as half a board, or a table of timings.
            if !is_alone && entry.has_no_beginning() {
                return unreadable(*entry.lines.start(), Cause::NotATour);
            }
            entry::add_or_join(&mut entries, entry)?;
        }
    }
    Ok(entries)
}

fn unreadable<T>(line: u32, cause: Cause) -> Result<T, ReadError> {
    Err(ReadError::at(line as usize, cause))
}
