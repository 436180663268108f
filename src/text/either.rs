//! Works out which puzzle a text is about.

use super::clean::clean;
use super::error::ReadError::{self, NothingToRead, Unreadable};
use super::error::Wanted;
use super::tour::Entry;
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
    match (cases, tour::read_cleaned(&cleaned, None)) {
        (_, Ok(tours)) if tours.iter().any(is_sure) => Ok(Pasted::Tours(tours)),
        (Ok(cases), _) => Ok(Pasted::Cases(cases)),
        // Numbers that break the rules of a test case, and make no start on a tour either.
        (Err(error @ Unreadable { .. }), Ok(tours)) if tours[0].report.path.len() < 2 => Err(error),
        (_, Ok(tours)) => Ok(Pasted::Tours(tours)),
        (Err(error), Err(NothingToRead { .. })) => match (tour::problem_in(&cleaned), error) {
            (Some(setup), _) => Ok(Pasted::TourProblem(setup)),
            (None, NothingToRead { .. }) => Err(NothingToRead { wanted: Wanted::Either }),
            (None, error) => Err(error),
        },
        (Err(NothingToRead { .. }), Err(error)) | (Err(error), _) => Err(error),
    }
}
