//! Marks the answers in a text, for the page and the command alike. An answer is right only once it is checked.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::mistakes::{self, Mistake};
use crate::capture::Position;
use crate::text::{self, Answer, CaptureCase, Cause, Content, Item, ReadError, Reading};
use crate::tour::check::TourReport;
use crate::tour::{self, Problem, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Right,
    Wrong,
    NoAnswer,
    NotMarked,
    /// The item only states a puzzle. The items below it may be its answers.
    Question,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Mark {
    pub grade: Grade,
    /// A capture case's true total.
    pub total: Option<u32>,
    /// The grade of the expected total, where it stands beside an answer.
    pub key: Option<Grade>,
    /// Every known mistake that gives the wrong answer.
    pub mistakes: Vec<Mistake>,
    /// Why the item is not marked.
    pub error: Option<ReadError>,
}

impl From<Grade> for Mark {
    fn from(grade: Grade) -> Mark {
        Mark { grade, total: None, key: None, mistakes: Vec::new(), error: None }
    }
}

impl From<ReadError> for Mark {
    fn from(error: ReadError) -> Mark {
        Mark { error: Some(error), ..Grade::NotMarked.into() }
    }
}

/// Marks items, and caches solutions: a whole class answers the same few problems.
#[derive(Default)]
struct Marker {
    /// Whether no case has an output, as in a unit test. The expected totals are then what is marked.
    is_test: bool,
    games: HashMap<String, Game>,
    has_tour: HashMap<String, Option<bool>>,
}

struct Game {
    total: u32,
    /// The total that each mistake gives. It is worked out at the first wrong answer.
    wrong_totals: Option<Vec<(Mistake, u32)>>,
}

/// A mark for each item.
pub fn mark(Reading { items, needs_column, .. }: &Reading) -> Vec<Mark> {
    let has_output = |item: &Item| matches!(&item.content, Content::Case(it) if it.answer().is_some());
    let mut marker = Marker { is_test: !needs_column && !items.iter().any(has_output), ..Marker::default() };
    let mark_at = |(at, item): (usize, &Item)| {
        let mut mark = marker.mark(item).unwrap_or_else(Mark::from);
        let may_be_answered = item.row.is_none() && items.get(at + 1).is_some_and(Item::is_leftover);
        if mark.grade == Grade::NoAnswer && mark.key.is_none() && may_be_answered {
            mark.grade = Grade::Question;
        }
        mark
    };
    let mut marks: Vec<Mark> = items.iter().enumerate().map(mark_at).collect();
    withhold_different_boards(items, &mut marks);
    marks
}

fn grade(is_right: bool) -> Grade {
    if is_right { Grade::Right } else { Grade::Wrong }
}

impl Marker {
    fn mark(&mut self, item: &Item) -> Result<Mark, ReadError> {
        Ok(match &item.content {
            Content::Case(case) => self.mark_case(case, item.line)?,
            Content::Tour(tour) => grade(tour.attempt.check()?.fault.is_none()).into(),
            Content::NoTour(setup) => {
                let has_tour = self.has_tour(setup)?.ok_or(ReadError::at(item.line, Cause::Undecided))?;
                grade(!has_tour).into()
            }
            Content::Problem(_) | Content::Drawing(_) | Content::Blank => Grade::NoAnswer.into(),
            Content::Broken(error) | Content::Leftover(error) => error.clone().into(),
        })
    }

    fn mark_case(&mut self, case: &CaptureCase, line: u32) -> Result<Mark, ReadError> {
        let (answer, key) = match self.is_test {
            true => (case.expected.map(Answer::Total), None),
            false => (case.answer(), case.expected),
        };
        if answer.is_none() && key.is_none() {
            return Ok(Grade::NoAnswer.into());
        }
        let position = Position::new(case.setup())?;
        let Game { total, wrong_totals } = match self.games.entry(format!("{position:?}")) {
            Entry::Occupied(entry) => entry.into_mut(),
            entry => entry.or_insert(Game { total: position.solve()?.total, wrong_totals: None }),
        };
        let is_total = |number: i64| number == i64::from(*total);
        let mark = match answer.unwrap_or(Answer::Blank) {
            Answer::Total(answer) if is_total(answer) => Grade::Right.into(),
            Answer::Total(answer) => {
                let all = wrong_totals.get_or_insert_with(|| mistakes::totals(&position));
                let mut mistakes: Vec<_> =
                    all.iter().filter(|&&(_, total)| i64::from(total) == answer).map(|&(mistake, _)| mistake).collect();
                mistakes.dedup();
                Mark { mistakes, ..Grade::Wrong.into() }
            }
            Answer::NoTotal(_) => Grade::Wrong.into(),
            Answer::Unclear(answer) => ReadError::at(line, Cause::UnclearAnswer { answer }).into(),
            Answer::Blank => Grade::NoAnswer.into(),
        };
        Ok(Mark { total: Some(*total), key: key.map(|key| grade(is_total(key))), ..mark })
    }

    /// Whether the problem has a tour, or `None` if the search cannot tell.
    fn has_tour(&mut self, setup: &Setup) -> Result<Option<bool>, ReadError> {
        Ok(match self.has_tour.entry(format!("{setup:?}")) {
            Entry::Occupied(entry) => *entry.get(),
            entry => *entry.or_insert(match Problem::new(setup.clone())?.solve()? {
                tour::Answer::Found(_) => Some(true),
                tour::Answer::Impossible(_) => Some(false),
                _ => None,
            }),
        })
    }
}

/// Takes back "right" from named tours whose boards differ, where neither a problem nor a title such as `6x6` gives the
/// size. Each is a tour, but nothing says which board the class was asked for.
fn withhold_different_boards(items: &[Item], marks: &mut [Mark]) {
    let mut answers = Vec::new();
    for (item, mark) in items.iter().zip(marks).filter(|(_, mark)| mark.grade == Grade::Right) {
        if let Content::Tour(tour) = &item.content
            && tour.attempt.asked.size.is_none()
            && item.name.as_deref().is_some_and(|name| text::size_in(name).is_none())
            && let Ok(TourReport { rows, cols, mut blocked, .. }) = tour.attempt.check()
        {
            blocked.sort_unstable();
            answers.push(((rows, cols, blocked), item.line, mark));
        }
    }
    if answers.iter().any(|(board, ..)| *board != answers[0].0) {
        for (_, line, mark) in answers {
            *mark = ReadError::at(line, Cause::DifferentBoards).into();
        }
    }
}

#[cfg(any(test, feature = "fuzzing"))]
#[path = "../../tests/unit/planted.rs"]
pub mod planted;
#[cfg(test)]
#[path = "../../tests/unit/marking.rs"]
mod tests;
