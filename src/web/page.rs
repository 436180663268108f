//! Checks and solves that only the page uses.

use js_sys::Function;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use super::library::answer_to_js;
use super::{Outcome, arguments, object, set, to_js};
use crate::capture::Player;
use crate::tour::Answer;
use crate::tour::advice::{self, Chance, Finish, Offer};

/// Crossings are counted on boards up to this area.
const LARGEST_AREA_CROSSED: usize = 200 * 200;

/// Passes on progress once it has grown by a hundredth.
pub fn reporter(listener: &Function) -> impl FnMut(f64) {
    let mut reported = 0.0;
    move |share| {
        if share >= reported + 0.01 {
            reported = share;
            // A listener's failure is no reason to stop solving.
            let _ = listener.call1(&JsValue::NULL, &share.into());
        }
    }
}

#[wasm_bindgen(js_name = checkPosition)]
pub fn check_position(setup: &JsValue) -> Outcome<()> {
    arguments::position(setup).map(drop)
}

#[wasm_bindgen(js_name = reviewGame)]
pub fn review_game(
    setup: &JsValue,
    taken: &[usize],
    computers: JsValue,
    known: JsValue,
    progress: &Function,
) -> Outcome<JsValue> {
    let computers: Vec<Player> = from_value(computers)?;
    to_js(&arguments::position(setup)?.review(taken, &computers, &from_value(known)?, &mut reporter(progress))?)
}

/// `findTour`, with a tour's figures or the nearest problem that has one.
#[wasm_bindgen(js_name = studyTour)]
pub fn study_tour(setup: &JsValue, progress: &Function) -> Outcome<JsValue> {
    let problem = arguments::problem(setup)?;
    let answer = problem.solve_within(problem.budget(), &mut reporter(progress))?;
    let study = answer_to_js(&answer)?;
    match answer {
        Answer::Found(tour) => {
            set(&study, "turns", &advice::turns(&tour, problem.closed).into());
            if problem.board.area() <= LARGEST_AREA_CROSSED {
                set(&study, "crossings", &advice::crossings(&tour, problem.closed).into());
            }
        }
        Answer::Impossible(proof) => {
            if let Some(offer) = advice::nearest_with_tour(&problem, &proof) {
                set(&study, "offer", &offer_to_js(&offer)?);
            }
        }
        Answer::Undecided => {}
    }
    Ok(study)
}

fn offer_to_js(Offer { change, setup }: &Offer) -> Outcome<JsValue> {
    let setup = object(&[
        ("rows", setup.rows.into()),
        ("cols", setup.cols.into()),
        ("start", to_js(&setup.start)?),
        ("end", to_js(&setup.end)?),
        ("closed", setup.closed.into()),
        ("blocked", to_js(&setup.blocked)?),
    ]);
    Ok(object(&[("change", to_js(change)?), ("setup", setup)]))
}

/// The first step of `path` that a knight cannot take on the problem's board, if there is one.
#[wasm_bindgen(js_name = checkPath)]
pub fn check_path(setup: &JsValue, path: &JsValue) -> Outcome<JsValue> {
    to_js(&advice::fault_in(&arguments::problem(setup)?, &arguments::squares("path", path)?))
}

/// A whole tour that begins with `path`, with its next square; or else how much of `path` can still be finished.
#[wasm_bindgen(js_name = finishTour)]
pub fn finish_tour(setup: &JsValue, path: &JsValue, progress: &Function) -> Outcome<JsValue> {
    let (problem, path) = (arguments::problem(setup)?, arguments::squares("path", path)?);
    let finish = match advice::finish(&problem, &path, &mut reporter(progress))? {
        Finish::Found(tour) => {
            let next = to_js(&path.last().and_then(|&last| tour.after(last)))?;
            let finish = answer_to_js(&Answer::Found(tour))?;
            set(&finish, "next", &next);
            return Ok(finish);
        }
        Finish::Impossible { setback, squares } => {
            object(&[("status", "impossible".into()), ("setback", to_js(&setback)?), ("squares", to_js(&squares)?)])
        }
        Finish::Undecided => answer_to_js(&Answer::Undecided)?,
    };
    set(&finish, "sound", &advice::longest_finishable(&problem, &path)?.into());
    Ok(finish)
}

/// A `Chance` for each square, with how many squares have each.
#[wasm_bindgen(js_name = possibleEnds)]
pub fn possible_ends(setup: &JsValue, progress: &Function) -> Outcome<JsValue> {
    let chances = advice::possible_ends(&arguments::problem(setup)?, &mut reporter(progress))?;
    let count = |wanted| chances.iter().filter(|&&chance| chance == wanted).count().into();
    let shading: Vec<u8> = chances.iter().map(|&chance| chance as u8).collect();
    Ok(object(&[
        ("shading", js_sys::Uint8Array::from(&shading[..]).into()),
        ("found", count(Chance::Yes)),
        ("open", count(Chance::NotRuledOut)),
    ]))
}
