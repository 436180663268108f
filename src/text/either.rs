//! Works out which puzzle a text is about.

use super::clean::clean;
use super::error::ReadError::{self, NothingToRead, Unreadable};
use super::error::Wanted;
use super::{CaptureCase, TourReport, capture, markup, tour};

pub(crate) enum Pasted {
    Cases(Vec<CaptureCase>),
    Tour(TourReport),
}

pub(crate) fn read_either(text: &str) -> Result<Pasted, ReadError> {
    let cleaned = clean(text)?;
    // A broken list of pawns would also pass for a broken tour, so the words decide.
    let lower = cleaned.to_ascii_lowercase();
    let about_capture = ["kx", "positions", "pawns", "maxmoves", "max_moves"].iter().any(|word| lower.contains(word));
    let plain = markup::strip(&cleaned);
    let cases = capture::read_cleaned(&cleaned);
    if about_capture && !matches!(cases, Err(NothingToRead { .. })) {
        return cases.map(Pasted::Cases);
    }
    match (cases, tour::check_plain(plain)) {
        (_, Ok(report)) if report.fault.is_none() => Ok(Pasted::Tour(report)),
        (Ok(cases), _) => Ok(Pasted::Cases(cases)),
        // Numbers that break the rules of a test case, and make no start on a tour either.
        (Err(error @ Unreadable { .. }), Ok(report)) if report.path.len() < 2 => Err(error),
        (_, Ok(report)) => Ok(Pasted::Tour(report)),
        (Err(NothingToRead { .. }), Err(NothingToRead { .. })) => Err(NothingToRead { wanted: Wanted::Either }),
        (Err(NothingToRead { .. }), Err(error)) | (Err(error), _) => Err(error),
    }
}
