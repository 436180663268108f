//! A board in a text may be a tour to check, or a drawing of a puzzle to solve. This tells them apart.

use super::clean::Cleaned;
use super::drawing::{self, Drawn};
use super::error::{Cause, ReadError};
use super::item::{Content, Drawing, Item, Reading};
use super::lines::lines;
use super::tour::{self, Evidence, Tours};
use super::written::WrittenTour;
use crate::tour::Setup;

/// A text that has been read both as tours and as a drawing, before either reading is chosen.
pub struct Boards<'a> {
    text: &'a str,
    tours: Tours<'a>,
    drawn: Result<Option<Drawn>, ReadError>,
}

impl<'a> Boards<'a> {
    pub fn read(text: &'a Cleaned) -> Result<Boards<'a>, ReadError> {
        let tours = tour::read(&text.prose, None)?;
        Ok(Boards { text: &text.prose, drawn: drawn(text, &tours), tours })
    }

    /// Whether the text should be read as tours. Numbers that show no knight moves lose to a drawing. If they have no
    /// label such as `Output:` either, they also lose to a capture case that could not be read.
    pub fn has_attempts(&self, has_broken_case: bool) -> bool {
        let is_drawn = self.drawn.as_ref().is_ok_and(Option::is_some);
        match self.tours.evidence {
            Evidence::None => false,
            _ if is_drawn && self.lone_tour().is_some() => true,
            Evidence::Moves => true,
            evidence => !self.has_drawing() && (evidence == Evidence::Label || !has_broken_case),
        }
    }

    pub fn has_drawing(&self) -> bool {
        matches!(&self.drawn, Ok(Some(drawn)) if !is_mostly_numbers(&drawn.readings[0]))
    }

    pub fn has_problems(&self) -> bool {
        !self.tours.reading.items.is_empty() && !self.has_other_size()
    }

    /// Whether the drawn board differs in size from the stated one. The stated problem alone must not be used then.
    fn has_other_size(&self) -> bool {
        matches!(self.drawn, Err(ReadError::Unreadable { cause: Cause::OtherSize { .. }, .. }))
    }

    fn lone_tour(&self) -> Option<&WrittenTour> {
        if let [Item { content: Content::Tour(tour), .. }] = &self.tours.reading.items[..] { Some(tour) } else { None }
    }

    /// The text as tours. A lone grid that also reads as a drawing is taken the likelier way, and the other way goes
    /// into `Reading::others` if it is plausible too.
    pub fn into_tours(mut self) -> Result<Reading, ReadError> {
        let is_tour = match (self.lone_tour(), &self.drawn) {
            (Some(_), Ok(Some(drawn))) => is_tour(&drawn.readings[0]),
            // Scattered numbers are a puzzle's clues, so the drawing's error is more use than a faulty tour.
            (Some(tour), Err(error)) if tour.is_scattered() => return Err(error.clone()),
            _ => return Ok(self.tours.reading),
        };
        let tour = std::mem::replace(&mut self.tours.reading.items[0].content, Content::Blank);
        if !is_tour {
            let mut reading = self.into_drawing();
            let has_begun = |it: &Drawing| it.setup.clues.get(1).is_some_and(|second| second.step == 1);
            if matches!(&reading.items[0].content, Content::Drawing(it) if has_begun(it)) {
                reading.others.push(tour);
            }
            return Ok(reading);
        }
        let may_be_puzzle =
            |it: &Drawing| !repeats_a_step(it) && matches!(&tour, Content::Tour(tour) if !tour.is_full());
        let puzzle = self.drawn?.into_iter().flat_map(|drawn| drawn.readings).next().filter(may_be_puzzle);
        let mut reading = self.tours.reading;
        reading.others.extend(puzzle.map(|it| Content::Drawing(it.into())));
        reading.items[0].content = tour;
        Ok(reading)
    }

    /// The text as a drawn puzzle. The reading is empty if there is no drawing.
    pub fn into_drawing(self) -> Reading {
        let Ok(Some(Drawn { readings, lines: [first, last] })) = self.drawn else { return Reading::default() };
        let Tours { reading: Reading { mut ledger, .. }, statement, .. } = self.tours;
        ledger.used.extend(lines(self.text).filter(|it| (first..=last).contains(&it.number)).map(|it| it.span()));
        ledger.used.extend(statement.into_iter().flat_map(|it| it.spans));
        let mut readings = readings.into_iter().map(|it| Content::Drawing(it.into()));
        let items = readings.next().map(|content| Item { problem_line: None, ..Item::new(first, content) });
        Reading { items: items.into_iter().collect(), others: readings.collect(), ledger, ..Reading::default() }
    }

    pub fn into_problems(self) -> Reading {
        self.tours.reading
    }

    /// Why the text could not be read as a board, if it looks like one.
    pub fn error(self) -> Option<ReadError> {
        let has_empty_cells = [",,", ";;", "\t\t"].iter().any(|gap| self.text.contains(gap));
        let unproven = &self.tours.unproven;
        let is_drawn = unproven.is_empty() || has_empty_cells || self.has_other_size();
        let in_drawing = self.drawn.err().filter(|_| is_drawn);
        in_drawing.or_else(|| no_evidence(unproven))
    }

    /// The text as requests for a tour: the one that is drawn, or else those that are stated, without their answers.
    pub fn into_requests(mut self) -> Result<Reading, ReadError> {
        let is_stated = self.tours.reading.items.iter().any(|item| item.content.problem().is_some());
        match &self.drawn {
            Ok(Some(_)) => return Ok(self.into_drawing()),
            Err(error) if !is_stated || self.has_other_size() => return Err(error.clone()),
            _ => {}
        }
        let request = |item: Item| Some(Item { content: Content::Problem(item.content.problem()?.into()), ..item });
        self.tours.reading.items = self.tours.reading.items.into_iter().filter_map(request).collect();
        Ok(self.tours.reading)
    }
}

/// The error for the first block of several lines that has numbers, but no evidence of being a tour.
pub fn no_evidence(unproven: &[[u32; 2]]) -> Option<ReadError> {
    unproven.iter().find(|[first, last]| first < last).map(|&[line, _]| ReadError::at(line, Cause::NoEvidence))
}

/// Reads the drawing, and adds the start, end and closure that the text states. There is no drawing if the text has
/// several items, a list of moves, or a problem that settles the blocked squares, as LeetCode's does: a board is then
/// an answer.
fn drawn(text: &Cleaned, Tours { reading, statement, rest, .. }: &Tours) -> Result<Option<Drawn>, ReadError> {
    let stated = statement.as_ref().map(|it| it.stated.clone()).unwrap_or_default();
    let is_list = |item: &Item| matches!(&item.content, Content::Tour(it) if it.is_list_of_moves());
    if stated.blocked.is_some() || reading.items.len() > 1 || reading.items.iter().any(is_list) {
        return Ok(None);
    }
    let mut drawn = match &text.drawn {
        Some(with_markup) => drawing::read(&tour::take_statements(with_markup)?.2)?,
        None => drawing::read(rest)?,
    };
    let asked = stated.asked;
    if let Some(Drawn { readings, lines: [line, _] }) = &drawn
        && let Setup { rows, cols, .. } = readings[0].setup
        && asked.size.is_some_and(|size| size != (rows, cols))
    {
        return Err(ReadError::at(*line, Cause::OtherSize { rows, cols }));
    }
    for Drawing { setup, .. } in drawn.iter_mut().flat_map(|it| &mut it.readings) {
        setup.start = asked.start.or(setup.start);
        setup.end = asked.end.or(setup.end);
        setup.closed = asked.closed;
    }
    Ok(drawn)
}

/// Whether a drawing is better read as a tour. A tour's numbers run on from the first step, repeat by mistake, or fill
/// most of the board. A puzzle's clues are scattered.
fn is_tour(drawing @ Drawing { setup, signs }: &Drawing) -> bool {
    let is_walk = (0..).zip(&setup.clues).all(|(step, clue)| clue.step == step);
    match setup.clues.len() {
        // A lone 1 marks a puzzle's start. A lone 0, or a start among -1s, is from a program that never moved.
        0 => setup.start.is_some() && (signs.open == "-1" || signs.base == 0),
        _ => is_walk || repeats_a_step(drawing) || is_mostly_numbers(drawing),
    }
}

fn repeats_a_step(Drawing { setup, .. }: &Drawing) -> bool {
    setup.clues.windows(2).any(|pair| pair[0].step == pair[1].step)
}

/// Whether more than three fifths of the open squares have a number.
fn is_mostly_numbers(Drawing { setup, .. }: &Drawing) -> bool {
    setup.clues.len() * 5 > (setup.rows * setup.cols - setup.blocked.len()) * 3
}
