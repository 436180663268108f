//! Chooses a text's form from its plain signs, in a fixed order.

use super::capture::{self, Cases};
use super::clean::clean;
use super::drawing::{self, Drawing};
use super::error::{ReadError, Wanted};
use super::item::{Content, Item, Reading};
use super::table::{self, Choices};
use super::tour::{self, Evidence, SMALLEST_TOUR, Stated, Tours};

/// A table; cases; tours; a drawn board; a tour's problem.
pub(crate) fn read(text: &str, choices: &Choices) -> Result<Reading, ReadError> {
    let text = clean(text)?;
    if let Some(reading) = table::read(&text, choices, None)? {
        return or_nothing(reading, Wanted::Either);
    }
    let Cases { reading: cases, is_certain, .. } = capture::read(&text);
    if is_certain || cases.as_ref().is_ok_and(|it| !it.items.is_empty() && !it.items.iter().any(is_a_walk)) {
        return or_nothing(cases?, Wanted::Case);
    }
    let tours = tour::read(&text, None)?;
    // A list of pairs that is a broken case is not two columns of clues.
    let drawn =
        drawings(&tours).map(|all| all.into_iter().filter(|it| it.setup.cols > 2 || cases.is_ok()).collect::<Vec<_>>());
    let Tours { mut reading, evidence, .. } = tours;
    match (&mut reading.items[..], drawn) {
        ([Item { content: content @ Content::Tour(_), .. }], Ok(drawn)) if !drawn.is_empty() => {
            reading.others = tour_or_puzzle(content, drawn);
            Ok(reading)
        }
        (_, Ok(drawn)) if evidence < Evidence::Moves && !drawn.is_empty() && !is_mostly_numbers(&drawn[0]) => {
            let mut drawn = drawn.into_iter().map(|it| Content::Drawing(it.into()));
            let items = drawn.next().map(|content| Item { line: 1, name: None, content }).into_iter().collect();
            Ok(Reading { items, others: drawn.collect(), ..Reading::default() })
        }
        // Its clues would be lost in a tour.
        ([Item { content: Content::Tour(entry), .. }], Err(error)) if entry.is_scattered() => Err(error),
        _ if evidence <= Evidence::WholeText && cases.is_err() => cases,
        ([], Err(error)) if reading.unread.is_empty() || has_empty_cells(&text) => Err(error),
        ([Item { content: Content::Broken(error), .. }], _) => Err(error.clone()),
        _ => or_nothing(reading, Wanted::Either),
    }
}

pub(super) fn cases(text: &str) -> Result<Reading, ReadError> {
    let text = clean(text)?;
    table::read(&text, &Choices::default(), None)?.map_or_else(|| capture::read(&text).reading, Ok)
}

pub(super) fn tours(text: &str, given: Option<&Stated>) -> Result<Reading, ReadError> {
    let text = clean(text)?;
    table::read(&text, &Choices::default(), given)?.map_or_else(|| Ok(tour::read(&text, given)?.reading), Ok)
}

fn or_nothing(reading: Reading, wanted: Wanted) -> Result<Reading, ReadError> {
    if reading.items.is_empty() { Err(reading.nothing(wanted)) } else { Ok(reading) }
}

/// Two numbers and a list are a case, unless the list is long enough for a tour and shows knight moves.
fn is_a_walk(item: &Item) -> bool {
    matches!(&item.content, Content::Case(case) if tour::shows_moves(case.pawns.iter().copied(), SMALLEST_TOUR - 2))
}

/// The readings of a drawn board. Beside LeetCode's input or a list of blocked squares, a board is an answer.
pub(super) fn drawings(Tours { reading, stated, rest, .. }: &Tours) -> Result<Vec<Drawing>, ReadError> {
    let Stated { asked, blocked, .. } = stated.clone().unwrap_or_default();
    let is_list = |item: &Item| matches!(&item.content, Content::Tour(it) if !it.is_grid() && it.report.path.len() > 2);
    if blocked.is_some() || reading.items.len() > 1 || reading.items.iter().any(is_list) {
        return Ok(Vec::new());
    }
    let mut drawn = drawing::read(rest)?;
    drawn.retain(|it| asked.size.is_none_or(|size| size == (it.setup.rows, it.setup.cols)));
    for Drawing { setup, .. } in &mut drawn {
        (setup.start, setup.end, setup.closed) = (asked.start.or(setup.start), asked.end.or(setup.end), asked.closed);
    }
    Ok(drawn)
}

fn has_empty_cells(text: &str) -> bool {
    [",,", ";;", "\t\t"].iter().any(|gap| text.contains(gap))
}

fn is_mostly_numbers(Drawing { setup, .. }: &Drawing) -> bool {
    setup.clues.len() * 5 > (setup.rows * setup.cols - setup.blocked.len()) * 3
}

/// A tour's numbers follow each other from its first, repeat by mistake, or nearly fill the board. A puzzle's are scattered.
///
/// This leaves the first reading in `content`, and gives the others.
fn tour_or_puzzle(content: &mut Content, mut drawn: Vec<Drawing>) -> Vec<Content> {
    let first @ Drawing { setup, signs } = &drawn[0];
    let is_walk = (0..).zip(&setup.clues).all(|(step, clue)| clue.step == step);
    let repeats = setup.clues.windows(2).any(|pair| pair[0].step == pair[1].step);
    // A lone 1 marks the start of a shape. A program that never left its start writes 0 or -1 too.
    let is_tour = match setup.clues.len() {
        0 => setup.start.is_some() && (signs.open == "-1" || signs.base == 0),
        _ => is_walk || repeats || is_mostly_numbers(first),
    };
    let has_begun = setup.clues.get(1).is_some_and(|second| second.step == 1);
    let is_valid = matches!(content, Content::Tour(entry) if entry.report.fault.is_none());
    if is_tour {
        drawn.truncate(usize::from(!is_valid && !repeats));
    }
    let mut others: Vec<Content> = drawn.into_iter().map(|it| Content::Drawing(it.into())).collect();
    if !is_tour {
        let tour = std::mem::replace(content, others.remove(0));
        others.extend(has_begun.then_some(tour));
    }
    others
}
