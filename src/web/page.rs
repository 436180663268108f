//! Checks and solves that only the page uses.

use js_sys::Function;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use super::library::answer_to_js;
use super::{Outcome, arguments, failure, object, set, to_js};
use crate::capture::Player;
use crate::tour::{Answer, Chance, Offer};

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
            set(&study, "turns", &tour.turns(problem.closed).into());
            if problem.board.area() <= LARGEST_AREA_CROSSED {
                set(&study, "crossings", &tour.crossings(problem.closed).into());
            }
        }
        Answer::Impossible(proof) => {
            if let Some(offer) = problem.nearest_with_tour(&proof) {
                set(&study, "offer", &offer_to_js(&offer)?);
            }
        }
        Answer::Undecided => {}
    }
    Ok(study)
}

fn offer_to_js(Offer { label, setup }: &Offer) -> Outcome<JsValue> {
    let change = object(&[
        ("rows", setup.rows.into()),
        ("cols", setup.cols.into()),
        ("start", to_js(&setup.start)?),
        ("end", to_js(&setup.end)?),
        ("closed", setup.closed.into()),
        ("blocked", to_js(&setup.blocked)?),
    ]);
    Ok(object(&[("label", label.into()), ("change", change)]))
}

/// Throws unless a knight can walk `path` on the problem's board.
#[wasm_bindgen(js_name = checkPath)]
pub fn check_path(setup: &JsValue, path: &JsValue) -> Outcome<()> {
    let fault = arguments::problem(setup)?.fault_in(&arguments::squares("path", path)?);
    fault.map_or(Ok(()), |fault| Err(failure("bad-argument", &fault).into()))
}

/// A whole tour that begins with `path`, with its next square; or else how much of `path` can still be finished.
#[wasm_bindgen(js_name = finishTour)]
pub fn finish_tour(setup: &JsValue, path: &JsValue, progress: &Function) -> Outcome<JsValue> {
    let (problem, path) = (arguments::problem(setup)?, arguments::squares("path", path)?);
    let answer = problem.finish(&path, &mut reporter(progress))?;
    let finish = answer_to_js(&answer)?;
    match answer {
        Answer::Found(tour) => set(&finish, "next", &to_js(&path.last().and_then(|&last| tour.after(last)))?),
        _ => set(&finish, "sound", &problem.longest_finishable(&path)?.into()),
    }
    Ok(finish)
}

/// A `Chance` for each square, with how many squares have each.
#[wasm_bindgen(js_name = possibleEnds)]
pub fn possible_ends(setup: &JsValue, progress: &Function) -> Outcome<JsValue> {
    let chances = arguments::problem(setup)?.possible_ends(&mut reporter(progress))?;
    let count = |wanted| chances.iter().filter(|&&chance| chance == wanted).count().into();
    let shading: Vec<u8> = chances.iter().map(|&chance| chance as u8).collect();
    Ok(object(&[
        ("shading", js_sys::Uint8Array::from(&shading[..]).into()),
        ("found", count(Chance::Yes)),
        ("open", count(Chance::NotRuledOut)),
    ]))
}
