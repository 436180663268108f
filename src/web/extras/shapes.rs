//! The objects that the npm package takes and gives. These comments become the docs of its TypeScript types.

use js_sys::Int32Array;
use serde::Serialize;
use tsify::Tsify;

use crate::Square;
use crate::capture::Player;
use crate::text::{self, Fault};
use crate::tour::{Answer, Clue, Style, Symmetry};

/// A capture game.
#[derive(Tsify)]
#[serde(rename_all = "camelCase")]
#[expect(dead_code, reason = "Some fields are here for their TypeScript type.")]
pub struct CaptureSetup {
    /// From 1 to 200. The default is 50.
    #[tsify(optional, type = "number | undefined")]
    pub rows: Option<usize>,
    /// From 1 to 200. The default is 50.
    #[tsify(optional, type = "number | undefined")]
    pub cols: Option<usize>,
    #[tsify(type = "Readonly<Square>")]
    pub knight: Square,
    /// At most 24.
    #[tsify(type = "readonly Readonly<Square>[]")]
    pub pawns: Vec<Square>,
    /// The default is Alice.
    #[tsify(optional, type = "Player | undefined")]
    pub to_move: Option<Player>,
    /// This and the next two are ignored, so that a case from `readCaptureCases` can be passed as it is.
    #[tsify(optional, type = "string | undefined")]
    pub name: (),
    #[tsify(optional, type = "number | undefined")]
    pub output: (),
    #[tsify(optional, type = "number | undefined")]
    pub expected: (),
}

/// A request for a tour.
#[derive(Serialize, Tsify)]
pub struct TourSetup {
    /// From 1 to 4096.
    pub rows: usize,
    /// From 1 to 4096.
    pub cols: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "Readonly<Square> | undefined")]
    pub start: Option<Square>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "Readonly<Square> | undefined")]
    pub end: Option<Square>,
    /// Whether the last square must be a knight move from the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "boolean | undefined")]
    pub closed: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "readonly Readonly<Square>[] | undefined")]
    pub blocked: Option<Vec<Square>>,
    /// A whole number that picks among the tours. The default is 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "number | undefined")]
    pub seed: Option<f64>,
    /// The default is "any". It never changes the verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "Style | undefined")]
    pub style: Option<Style>,
    /// The default is "none". Any other makes the tour closed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "Symmetry | undefined")]
    pub symmetry: Option<Symmetry>,
    /// Steps that the tour must keep, on a board of up to 256 open squares. With any, the style is ignored.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "readonly { readonly step: number; readonly square: Readonly<Square> }[] | undefined")]
    pub clues: Option<Vec<Clue>>,
}

/// A tour, a proof that there is none, or neither.
///
/// `steps` holds each square's step from 0, row by row, with -1 on a blocked square. A proof has a `reason`, to which
/// later releases may add, and at most 10,000 `squares` that its message speaks of.
#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum TourAnswer {
    Found {
        #[serde(with = "serde_wasm_bindgen::preserve")]
        steps: Int32Array,
    },
    Impossible {
        reason: &'static str,
        message: String,
        squares: Vec<Square>,
    },
    Undecided {
        message: &'static str,
    },
}

impl From<Answer> for TourAnswer {
    fn from(answer: Answer) -> TourAnswer {
        match answer {
            Answer::Found(tour) => TourAnswer::Found { steps: tour.steps().into() },
            Answer::Impossible(proof) => {
                TourAnswer::Impossible { reason: proof.reason.code(), message: proof.message, squares: proof.squares }
            }
            Answer::Undecided => TourAnswer::Undecided {
                message: "The search ran out of budget before it found a tour or a proof that there is none. \
                          A tour may still exist, and another seed may find it.",
            },
        }
    }
}

/// A `TourReport` on its way out of the module.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FlatReport {
    valid: bool,
    rows: usize,
    cols: usize,
    /// Whether the tour is valid and ends a knight move from its start.
    closed: bool,
    /// Rows and columns in turn. JavaScript makes millions of pairs several times faster than calls from here do.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    path: Int32Array,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<TourFault>,
    /// Present if the only fault is `unvisited`, and no problem says that those squares are open.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "true")]
    valid_if_blocked: Option<bool>,
    /// Whose tour it is: a table's name or student column or, among several tours, the title above it.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
}

/// The first thing wrong with a tour.
#[derive(Serialize, Tsify)]
pub struct TourFault {
    /// Later releases may add kinds.
    kind: &'static str,
    message: String,
    squares: Vec<Square>,
}

impl From<text::TourReport> for FlatReport {
    fn from(
        text::TourReport { rows, cols, closed, path, fault, valid_if_blocked, name, .. }: text::TourReport,
    ) -> FlatReport {
        let fault = fault.map(|Fault { kind, message, squares, .. }| TourFault { kind: kind.code(), message, squares });
        let path = path.into_iter().flat_map(|square| [square.row, square.col]).collect::<Vec<_>>()[..].into();
        FlatReport {
            valid: fault.is_none(),
            rows,
            cols,
            closed,
            path,
            fault,
            valid_if_blocked: valid_if_blocked.then_some(true),
            name,
        }
    }
}
