//! Reads pasted text, and marks each answer in it.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::pasted::{PastedFault, as_json, setup_of};
use crate::capture;
use crate::judge::marking::{self, Grade, Mark};
use crate::judge::mistakes::Mistake;
use crate::text::{self, CaptureCase, Choices, Column, Content, Drawing, ReadError};
use crate::web::capture::CaptureProblem;
use crate::web::tour::TourProblem;
use crate::web::{Outcome, Progress, Said, send};

#[derive(Deserialize, Tsify)]
pub struct PastedText {
    text: String,
    purpose: Purpose,
    /// Whether a tour's squares without a step are holes.
    #[serde(default)]
    holes: bool,
    /// The place of a table's answers, and the position that they answer.
    #[tsify(optional, type = "number | undefined")]
    column: Option<usize>,
    #[tsify(optional, type = "CaptureProblem | undefined")]
    position: Option<CaptureProblem>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    /// Nothing is marked, and a grid with gaps is a puzzle.
    Solve,
    /// A grid with gaps is a tour.
    Check,
    /// A list is marked. A lone case is solved once it is on the board.
    Show,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Reading {
    /// `others` are other ways to take a lone grid, and `unread` has each stretch's first and last line.
    Rows {
        rows: Vec<MarkedRow>,
        is_list: bool,
        others: Vec<Pasted>,
        columns: Vec<Column>,
        needs_column: bool,
        unread: Vec<[u32; 2]>,
    },
    Refused {
        error: Said<ReadError>,
    },
}

#[derive(Serialize, Tsify)]
pub struct MarkedRow {
    name: Option<String>,
    pasted: Option<Pasted>,
    grade: Grade,
    total: Option<u32>,
    key: Option<Grade>,
    mistakes: Vec<Mistake>,
    /// Why the row cannot be marked.
    trouble: Option<Said<ReadError>>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum Pasted {
    Case {
        case: CaptureCase,
        odd_output: Option<String>,
    },
    /// `tour` is the tour as read, in JSON, and `asked` the problem that the text states.
    Tour {
        problem: TourProblem,
        asked: Option<TourProblem>,
        tour: String,
        fault: Option<PastedFault>,
        valid_if_blocked: bool,
    },
    /// A tour that is asked for.
    Problem {
        problem: TourProblem,
        signs: Option<Signs>,
    },
}

/// How a drawn board was read.
#[derive(Serialize, Tsify)]
pub struct Signs {
    base: usize,
    open: String,
    blocked: Vec<String>,
}

#[wasm_bindgen(js_name = readPasted)]
pub fn read_pasted(pasted: Ts<PastedText>, _progress: &Progress) -> Outcome<Ts<Reading>> {
    let PastedText { text, purpose, holes, column, position } = pasted.to_rust()?;
    let position = position.map(|problem| problem.check()).transpose()?.map(case_of);
    let mut reading = match text::read(&text, &Choices { column, position }) {
        Ok(reading) => reading,
        Err(error) => return send(Reading::Refused { error: error.into() }),
    };
    match purpose {
        Purpose::Solve => reading.prefer(|it| matches!(it, Content::Drawing(_))),
        Purpose::Check => reading.prefer(|it| matches!(it, Content::Tour(_))),
        Purpose::Show => {}
    }
    if holes {
        reading.take_holes()?;
    }
    let is_list = reading.items.len() > 1 || reading.items[0].name.is_some() || reading.needs_column;
    let is_marked = purpose == Purpose::Check || purpose == Purpose::Show && is_list;
    let marks = if is_marked { marking::mark(&reading) } else { Vec::new() };
    let marks = marks.into_iter().chain(std::iter::repeat_with(|| Grade::NoAnswer.into()));
    let row = |(item, Mark { grade, total, key, mistakes, error }): (text::Item, Mark)| {
        let broken = if let Content::Broken(error) = &item.content { Some(error.clone()) } else { None };
        let trouble = broken.or(error.map(ReadError::from)).map(Said::from);
        Ok(MarkedRow { name: item.name, pasted: converted(item.content)?, grade, total, key, mistakes, trouble })
    };
    send(Reading::Rows {
        rows: reading.items.into_iter().zip(marks).map(row).collect::<Outcome<_>>()?,
        others: reading.others.into_iter().filter_map(|it| converted(it).transpose()).collect::<Outcome<_>>()?,
        is_list,
        columns: reading.columns,
        needs_column: reading.needs_column,
        unread: reading.unread.into_iter().map(|lines| [*lines.start(), *lines.end()]).collect(),
    })
}

fn case_of(capture::Position { board, knight, pawns, to_move }: capture::Position) -> CaptureCase {
    let (rows, cols, to_move) = (Some(board.rows), Some(board.cols), Some(to_move));
    CaptureCase { rows, cols, to_move, ..CaptureCase::new(knight, pawns) }
}

fn converted(content: Content) -> Outcome<Option<Pasted>> {
    Ok(Some(match content {
        Content::Case(mut case) => {
            Pasted::Case { odd_output: case.odd_output.take().filter(|it| !it.is_empty()), case }
        }
        Content::Tour(entry) => Pasted::Tour {
            problem: setup_of(&entry.report).into(),
            asked: entry.attempt.asked_for().map(Into::into),
            tour: as_json(&entry.attempt)?,
            fault: PastedFault::of(&entry.attempt, &entry.report),
            valid_if_blocked: entry.report.valid_if_blocked,
        },
        Content::Problem(setup) => Pasted::Problem { problem: (*setup).into(), signs: None },
        Content::Drawing(drawing) => {
            let Drawing { setup, base, open, blocked } = *drawing;
            Pasted::Problem { problem: setup.into(), signs: Some(Signs { base, open, blocked }) }
        }
        Content::Blank | Content::Broken(_) => return Ok(None),
    }))
}

#[derive(Deserialize, Tsify)]
pub struct Marks {
    rows: Vec<Vec<String>>,
}

#[wasm_bindgen(js_name = marksAsCsv)]
pub fn marks_as_csv(marks: Ts<Marks>, _progress: &Progress) -> Outcome<String> {
    Ok(text::write::write_sheet(&marks.to_rust()?.rows))
}
