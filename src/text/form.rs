//! Decides which form a text has, by trying the readers in order. The first that fits is taken, and `leftovers` then
//! checks the rest of the text.

use super::boards::{Boards, no_evidence};
use super::capture::{self, Cases};
use super::clean::{Cleaned, clean};
use super::error::{ReadError, Wanted};
use super::item::{Content, Item, Reading};
use super::leftovers::account_for;
use super::table::{self, Choices};
use super::tour::{self, Stated};
use super::written::MIN_TOUR_AREA;
use crate::tour::Setup;

/// Reads a text of any form. The reading has at least one item.
pub(crate) fn read(text: &str, choices: &Choices) -> Result<Reading, ReadError> {
    let text = clean(text)?;
    let reading = with_leftovers(&text, first_form(&text, choices)?, Wanted::Either, None)?;
    match &reading.items[..] {
        [Item { content: Content::Broken(error), row: None, .. }] => Err(error.clone()),
        _ => Ok(reading),
    }
}

fn first_form(text: &Cleaned, choices: &Choices) -> Result<Reading, ReadError> {
    // 1. A table.
    if let Some(reading) = table::read(&text.prose, choices, None)? {
        return Ok(reading);
    }
    // 2. Capture cases.
    let cases = capture::read(&text.prose);
    if are_cases(&cases) {
        return cases.reading;
    }
    // 3. Tours.
    let boards = Boards::read(text)?;
    if boards.has_attempts(cases.reading.is_err()) {
        return boards.into_tours();
    }
    // 4. A drawn board.
    if boards.has_drawing() {
        return Ok(boards.into_drawing());
    }
    // 5. A tour's problem.
    if boards.has_problems() && cases.reading.is_ok() {
        return Ok(boards.into_problems());
    }
    Err(cases.reading.err().or(boards.error()).unwrap_or(ReadError::NothingToRead { wanted: Wanted::Either }))
}

/// Whether to take the text for capture cases. Two bare numbers and a list are a case, unless the list is long enough
/// for a tour and shows knight moves.
fn are_cases(Cases { reading, is_certain, .. }: &Cases) -> bool {
    let is_a_walk = |item: &Item| match &item.content {
        Content::Case(case) => tour::shows_moves(case.pawns.iter().copied(), MIN_TOUR_AREA - 2),
        _ => false,
    };
    *is_certain || reading.as_ref().is_ok_and(|it| !it.items.is_empty() && !it.items.iter().any(is_a_walk))
}

/// Reads a text that is known to hold capture cases, as a table or as running text.
pub(super) fn cases(text: &str) -> Result<Reading, ReadError> {
    let text = clean(text)?;
    let table = table::read(&text.prose, &Choices::default(), None)?;
    let reading = match table {
        Some(reading) => reading,
        None => capture::read(&text.prose).reading?,
    };
    with_leftovers(&text, reading, Wanted::Case, None)
}

/// Reads a text that is known to hold tours, as a table or as running text. `given` replaces every problem that the
/// text states.
pub(crate) fn tours(text: &str, given: Option<&Stated>) -> Result<Reading, ReadError> {
    let text = clean(text)?;
    if let Some(reading) = table::read(&text.prose, &Choices::default(), given)? {
        return with_leftovers(&text, reading, Wanted::Tour, given);
    }
    let tours = tour::read(&text.prose, given)?;
    match no_evidence(&tours.unproven) {
        Some(error) if tours.reading.items.is_empty() => Err(error),
        _ => with_leftovers(&text, tours.reading, Wanted::Tour, given),
    }
}

/// Reads a text that is known to ask for a tour, by a drawing or by a stated problem. Of several it gives the first.
pub(super) fn problem(text: &str) -> Result<Setup, ReadError> {
    let text = clean(text)?;
    let reading = with_leftovers(&text, Boards::read(&text)?.into_requests()?, Wanted::TourProblem, None)?;
    let request = |item: Item| match item.content {
        Content::Problem(setup) => Some(Ok(*setup)),
        Content::Drawing(drawing) => Some(Ok(drawing.setup)),
        Content::Broken(error) => Some(Err(error)),
        _ => None,
    };
    reading.items.into_iter().find_map(request).expect("a reading has an item")
}

/// Finishes a reading by checking the text that it left unused. A reading with no items is an error.
fn with_leftovers(
    text: &Cleaned,
    mut reading: Reading,
    wanted: Wanted,
    given: Option<&Stated>,
) -> Result<Reading, ReadError> {
    if reading.items.is_empty() {
        return Err(ReadError::NothingToRead { wanted });
    }
    account_for(&text.prose, &mut reading, given.is_none())?;
    Ok(reading)
}
