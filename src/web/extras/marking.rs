//! Reads pasted text for the page, and marks each answer in it.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::pasted::{PastedFault, as_json, setup_of};
use crate::Error;
use crate::capture::{Position, Setup};
use crate::judge::mistakes::{self, Mistake, Suspect};
use crate::text::{self, CaptureCase, Drawing, Entry, Pasted, ReadError};
use crate::web::capture::CaptureProblem;
use crate::web::tour::TourProblem;
use crate::web::{Outcome, Progress, Said, send};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PastedText {
    text: String,
    /// The page opens a lone case at once, and solves it there.
    #[serde(default)]
    marks_lone_case: bool,
    /// What a table of names and totals answers.
    #[tsify(optional)]
    shown: Option<CaptureProblem>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Reading {
    /// `others` are less likely readings of a lone answer.
    Answers {
        answers: Vec<Marked>,
        others: Vec<Marked>,
    },
    Refused {
        error: Said<ReadError>,
    },
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum Marked {
    Case {
        case: CaptureCase,
        odd_output: Option<String>,
        mark: Option<CaseMark>,
    },
    /// `tour` is the tour as read, in JSON.
    Tour {
        name: Option<String>,
        problem: TourProblem,
        tour: String,
        fault: Option<PastedFault>,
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

impl From<Drawing> for Marked {
    fn from(Drawing { setup, base, open, blocked }: Drawing) -> Marked {
        Marked::Problem { problem: setup.into(), signs: Some(Signs { base, open, blocked }) }
    }
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum CaseMark {
    /// `mistake` is the first known one that gives the answer.
    Solved { total: u32, mistake: Option<Mistake> },
    Invalid {
        #[tsify(type = "Refusal")]
        error: Said<Error>,
    },
}

#[wasm_bindgen(js_name = readPasted)]
pub fn read_pasted(pasted: Ts<PastedText>, _progress: &Progress) -> Outcome<Ts<Reading>> {
    let PastedText { text, marks_lone_case, shown } = pasted.to_rust()?;
    let shown = shown.map(|problem| problem.check()).transpose()?;
    let (answers, others) = match text::read_either(&text) {
        Ok(Pasted::Cases(cases)) => (marked_cases(cases, marks_lone_case), Vec::new()),
        Ok(Pasted::Class(class)) => match class.answering(shown.as_ref()) {
            Ok(cases) => (marked_cases(cases, marks_lone_case), Vec::new()),
            Err(error) => return send(Reading::Refused { error: error.into() }),
        },
        Ok(Pasted::Tours(tours, puzzle)) => {
            (tours.iter().map(marked_tour).collect::<Outcome<_>>()?, puzzle.into_iter().map(Marked::from).collect())
        }
        Ok(Pasted::TourProblems(setups)) => (
            setups.into_iter().map(|setup| Marked::Problem { problem: setup.into(), signs: None }).collect(),
            Vec::new(),
        ),
        Ok(Pasted::Drawn(drawn, tour)) => {
            let mut others: Vec<Marked> = drawn.into_iter().map(Marked::from).collect();
            others.extend(tour.as_deref().map(marked_tour).transpose()?);
            (vec![others.remove(0)], others)
        }
        Err(error) => return send(Reading::Refused { error: error.into() }),
    };
    send(Reading::Answers { answers, others })
}

fn marked_tour(Entry { attempt, report, .. }: &Entry) -> Outcome<Marked> {
    let tour = as_json(attempt)?;
    let (problem, fault) = (setup_of(report).into(), PastedFault::of(attempt, report));
    Ok(Marked::Tour { name: report.name.clone(), problem, tour, fault })
}

fn marked_cases(cases: Vec<CaptureCase>, marks_lone_case: bool) -> Vec<Marked> {
    let (is_list, mut known) = (cases.len() > 1 || marks_lone_case, Known::new());
    let marked = |mut case: CaptureCase| {
        let has_answer = case.output.or(case.expected).is_some() || case.odd_output.is_some();
        let mark = (is_list && has_answer)
            .then(|| mark(&case, &mut known).unwrap_or_else(|error| CaseMark::Invalid { error: error.into() }));
        Marked::Case { odd_output: case.odd_output.take(), case, mark }
    };
    cases.into_iter().map(marked).collect()
}

/// Each position's total and, once an answer to it is wrong, its suspects. A class answers the same few positions.
type Known = HashMap<String, (u32, Option<Vec<Suspect>>)>;

fn mark(case: &CaptureCase, known: &mut Known) -> Result<CaseMark, Error> {
    let usual = Setup::new(case.knight, case.pawns.clone());
    let (rows, cols) = (case.rows.unwrap_or(usual.rows), case.cols.unwrap_or(usual.cols));
    let position = Position::new(Setup { rows, cols, to_move: case.to_move.unwrap_or(usual.to_move), ..usual })?;
    let (total, suspects) = match known.entry(format!("{position:?}")) {
        std::collections::hash_map::Entry::Occupied(entry) => entry.into_mut(),
        entry => entry.or_insert((position.solve()?.total, None)),
    };
    let wrong = case.output.or(case.expected).filter(|&answer| answer != i64::from(*total));
    if wrong.is_some() && suspects.is_none() {
        // No mistake gives -1, so none is shrunk.
        *suspects = Some(mistakes::suspects(&position, -1)?);
    }
    let likely = suspects.iter().flatten().find(|suspect| Some(i64::from(suspect.total)) == wrong);
    Ok(CaseMark::Solved { total: *total, mistake: likely.map(|suspect| suspect.mistake) })
}

#[derive(Deserialize, Tsify)]
pub struct Marks {
    rows: Vec<Vec<String>>,
}

#[wasm_bindgen(js_name = marksAsCsv)]
pub fn marks_as_csv(marks: Ts<Marks>, _progress: &Progress) -> Outcome<String> {
    Ok(text::write_sheet(&marks.to_rust()?.rows))
}
