//! Reads pasted text, and marks each answer in it.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::fault::PastedFault;
use crate::capture::Setup as CaptureSetup;
use crate::judge::marking::{Grade, Mark};
use crate::judge::mistakes::Mistake;
use crate::judge::purpose::Purpose;
use crate::text::{self, Answer, CaptureCase, Choices, Column, Content, Item, ReadError, Signs, TableRow};
use crate::tour::Setup as TourSetup;
use crate::tour::check::Attempt;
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
    /// `tour` is the tour as read, and `asked` the problem that the text states.
    Tour {
        problem: TourSetup,
        asked: Option<TourSetup>,
        tour: Box<Attempt>,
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
    purpose.adapt(&mut reading);
    if holes {
        reading.take_holes();
    }
    let marks = purpose.marks(&reading);
    let is_list = reading.is_list();
    let row = |(Item { name, content, row: source, .. }, Mark { grade, total, key, mistakes, error })| {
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
                tour: attempt.clone().into(),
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
    /// Absent if the text cannot be read.
    tour: Option<Attempt>,
}

#[wasm_bindgen(js_name = readLinkedTour)]
pub fn read_linked_tour(linked: Ts<LinkedText>, _progress: &Progress) -> JsResult<Ts<LinkedTour>> {
    send(LinkedTour { tour: text::read_linked_tour(&linked.to_rust()?.text).ok() })
}

#[derive(Deserialize, Tsify)]
pub struct Marks {
    rows: Vec<Vec<String>>,
}

#[wasm_bindgen(js_name = marksAsCsv)]
pub fn marks_as_csv(marks: Ts<Marks>, _progress: &Progress) -> JsResult<String> {
    Ok(text::write::write_sheet(&marks.to_rust()?.rows))
}
