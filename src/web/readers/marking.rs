//! Reads pasted text, and marks each answer in it.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::attempt::{PastedFault, as_json};
use crate::capture::Setup as CaptureSetup;
use crate::judge::marking::{self, Grade, Mark};
use crate::judge::mistakes::Mistake;
use crate::text::{self, Answer, CaptureCase, Choices, Column, Content, ReadError, Signs, TableRow, WrittenTour};
use crate::tour::Setup as TourSetup;
use crate::tour::check::{Assumed, Attempt};
use crate::web::{JsResult, Progress, WithMessage, send};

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
    #[tsify(optional, type = "CaptureSetup | undefined")]
    position: Option<CaptureSetup>,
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
        /// The columns of each table.
        headers: Vec<Vec<Column>>,
        needs_column: bool,
        unread: Vec<[u32; 2]>,
    },
    Refused {
        error: WithMessage<ReadError>,
    },
}

#[derive(Serialize, Tsify)]
pub struct MarkedRow {
    name: Option<String>,
    /// Its cells, if it is a row of a table.
    source: Option<TableRow>,
    /// Whether it only may be an answer.
    leftover: bool,
    pasted: Option<Pasted>,
    grade: Grade,
    total: Option<u32>,
    key: Option<Grade>,
    mistakes: Vec<Mistake>,
    /// Why the row cannot be marked.
    error: Option<WithMessage<ReadError>>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Pasted {
    Case {
        case: CaptureCase,
        odd_output: Option<String>,
    },
    /// `tour` is the tour as read, in JSON, and `asked` the problem that the text states.
    Tour {
        problem: TourSetup,
        asked: Option<TourSetup>,
        tour: String,
        fault: Option<PastedFault>,
        valid_if_blocked: bool,
    },
    /// The answer that a problem has no tour.
    NoTour {
        problem: TourSetup,
    },
    /// A tour that is asked for.
    Problem {
        problem: TourSetup,
        signs: Option<Signs>,
    },
}

#[wasm_bindgen(js_name = readPasted)]
pub fn read_pasted(pasted: Ts<PastedText>, _progress: &Progress) -> JsResult<Ts<Reading>> {
    let PastedText { text, purpose, holes, column, position } = pasted.to_rust()?;
    let position = position.map(case_of);
    let mut reading = match text::read(&text, &Choices { column, position }) {
        Ok(reading) => reading,
        Err(error) => return send(Reading::Refused { error: error.into() }),
    };
    match purpose {
        Purpose::Solve => {
            reading.prefer(|it| matches!(it, Content::Drawing(_)));
            // Answers are not wanted, and their lines are among the unread. A row keeps its place among the others.
            reading.items.retain(|item| !item.is_leftover() || item.row.is_some());
        }
        Purpose::Check => reading.prefer(|it| matches!(it, Content::Tour(_))),
        Purpose::Show => {}
    }
    if holes {
        reading.take_holes();
    }
    let is_list = reading.items.len() > 1 || reading.items[0].name.is_some() || reading.needs_column;
    let is_marked = purpose == Purpose::Check || purpose == Purpose::Show && is_list;
    let unmarked = |item: &text::Item| match &item.content {
        Content::Broken(error) | Content::Leftover(error) => error.clone().into(),
        _ => Grade::Question.into(),
    };
    let marks = if is_marked { marking::mark(&reading) } else { reading.items.iter().map(unmarked).collect() };
    let row = |(text::Item { name, content, row: source, .. }, Mark { grade, total, key, mistakes, error })| {
        let leftover = matches!(content, Content::Leftover(_));
        let (pasted, error) = (converted(content)?, error.map(WithMessage::from));
        Ok(MarkedRow { name, source, leftover, pasted, grade, total, key, mistakes, error })
    };
    send(Reading::Rows {
        rows: reading.items.into_iter().zip(marks).map(row).collect::<JsResult<_>>()?,
        others: reading.others.into_iter().filter_map(|it| converted(it).transpose()).collect::<JsResult<_>>()?,
        is_list,
        headers: reading.headers.into_iter().map(|header| header.columns).collect(),
        needs_column: reading.needs_column,
        unread: reading.unread.into_iter().map(|lines| [*lines.start(), *lines.end()]).collect(),
    })
}

fn case_of(CaptureSetup { rows, cols, knight, pawns, to_move }: CaptureSetup) -> CaptureCase {
    let (rows, cols, to_move) = (Some(rows), Some(cols), Some(to_move));
    CaptureCase { rows, cols, to_move, ..CaptureCase::new(knight, pawns) }
}

fn converted(content: Content) -> JsResult<Option<Pasted>> {
    Ok(Some(match content {
        Content::Case(case) => match case.answer() {
            Some(Answer::NoTotal(text)) => Pasted::Case { case, odd_output: Some(text) },
            _ => Pasted::Case { case, odd_output: None },
        },
        Content::Tour(tour) => {
            let (attempt, report) = (&tour.attempt, tour.attempt.check()?);
            Pasted::Tour {
                problem: report.setup(),
                asked: attempt.asked_for(),
                tour: as_json(attempt)?,
                fault: PastedFault::of(attempt, &report),
                valid_if_blocked: report.valid_if_blocked,
            }
        }
        Content::NoTour(setup) => Pasted::NoTour { problem: *setup },
        Content::Problem(setup) => Pasted::Problem { problem: *setup, signs: None },
        Content::Drawing(drawing) => Pasted::Problem { problem: drawing.setup, signs: Some(drawing.signs) },
        Content::Blank | Content::Broken(_) | Content::Leftover(_) => return Ok(None),
    }))
}

#[derive(Deserialize, Tsify)]
pub struct LinkedText {
    text: String,
}

#[derive(Serialize, Tsify)]
pub struct LinkedTour {
    /// In JSON, unless the text cannot be read.
    tour: Option<String>,
}

/// The tour in a link's `pasted` key, which has holes wherever its grid has a sign or a gap.
#[wasm_bindgen(js_name = readLinkedTour)]
pub fn read_linked_tour(linked: Ts<LinkedText>, _progress: &Progress) -> JsResult<Ts<LinkedTour>> {
    let attempt = text::first_faulty(&linked.to_rust()?.text).ok().map(|(WrittenTour { attempt, marks }, _)| {
        match attempt.assumed {
            Some(_) if !marks.is_empty() => {
                Attempt { assumed: Some(Assumed { squares: Some(marks), blocked: true }), ..attempt }
            }
            _ => attempt,
        }
    });
    send(LinkedTour { tour: attempt.as_ref().map(as_json).transpose()? })
}

#[derive(Deserialize, Tsify)]
pub struct Marks {
    rows: Vec<Vec<String>>,
}

#[wasm_bindgen(js_name = marksAsCsv)]
pub fn marks_as_csv(marks: Ts<Marks>, _progress: &Progress) -> JsResult<String> {
    Ok(text::write::write_sheet(&marks.to_rust()?.rows))
}
