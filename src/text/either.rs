//! Works out which puzzle a text is about.

use super::clean::clean;
use super::error::ReadError::{self, NothingToRead, Unreadable};
use super::error::Wanted;
use super::tour::{Entry, Steps};
use super::{CaptureCase, capture, tour};
use crate::tour::Setup;

pub(crate) enum Pasted {
    Cases(Vec<CaptureCase>),
    Tours(Vec<Entry>),
    TourProblem(Setup),
}

pub(crate) fn read_either(text: &str) -> Result<Pasted, ReadError> {
    let cleaned = clean(text)?;
    // A broken list of pawns would also pass for a broken tour, so the words decide.
    let lower = cleaned.to_ascii_lowercase();
    let about_capture = ["kx", "positions", "pawns", "maxmoves", "max_moves"].iter().any(|word| lower.contains(word));
    let cases = capture::read_cleaned(&cleaned);
    if about_capture && !matches!(cases, Err(NothingToRead { .. })) {
        return cases.map(Pasted::Cases);
    }
    let is_sure = |entry: &Entry| entry.report.fault.is_none() || entry.attempt.asked.size.is_some();
    // A board's first numbers can pass for standard input: a knight, and a count of 0.
    let may_be_a_row = |case: &CaptureCase| case.pawns.is_empty() || case.knight.row.min(case.knight.col) < 0;
    let is_grid = |entry: &Entry| matches!(entry.attempt.steps, Steps::Grid { .. }) && !cleaned.contains("[]");
    let has_begun = |entry: &Entry| entry.report.path.len() + usize::from(entry.attempt.assumed.is_some()) > 1;
    match (cases, tour::read_cleaned(&cleaned, None)) {
        (_, Ok(tours)) if tours.iter().any(is_sure) => Ok(Pasted::Tours(tours)),
        (Ok(cases), Ok(tours)) if cases.iter().any(may_be_a_row) && is_grid(&tours[0]) => Ok(Pasted::Tours(tours)),
        (Ok(cases), _) => Ok(Pasted::Cases(cases)),
        // Numbers that break the rules of a test case, and make no start on a tour either.
        (Err(error @ Unreadable { .. }), Ok(tours)) if !has_begun(&tours[0]) => Err(error),
        (_, Ok(tours)) => Ok(Pasted::Tours(tours)),
        (Err(error), Err(NothingToRead { .. })) => match (tour::problem_in(&cleaned), error) {
            (Some(setup), _) => Ok(Pasted::TourProblem(setup)),
            (None, NothingToRead { .. }) => Err(NothingToRead { wanted: Wanted::Either }),
            (None, error) => Err(error),
        },
        (Err(NothingToRead { .. }), Err(error)) | (Err(error), _) => Err(error),
    }
}
