//! The page's jobs that make one problem from another.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::tour::advice::{self, Change, Offer};
use crate::tour::{Clue, PlainProblem, Problem, Setup as TourSetup};
use crate::web::{JsResult, Progress, send};

/// The nearest problem that has a tour, for one that has none.
#[derive(Serialize, Tsify)]
pub struct NearestTour {
    offer: Option<TourOffer>,
}

#[derive(Serialize, Tsify)]
pub struct TourOffer {
    change: Change,
    problem: TourSetup,
}

#[wasm_bindgen(js_name = nearestTour)]
pub fn nearest_tour(problem: Ts<TourSetup>, progress: &Progress) -> JsResult<Ts<NearestTour>> {
    let problem = PlainProblem::new(problem.to_rust()?)?;
    let offer = advice::nearest_with_tour(&problem, &mut progress.reporter())?;
    send(NearestTour { offer: offer.map(|Offer { change, setup }| TourOffer { change, problem: setup }) })
}

/// A drawing that has a tour, and how many squares were blocked or opened for it.
#[derive(Serialize, Tsify)]
pub struct FittedShape {
    problem: TourSetup,
    changed: usize,
}

#[wasm_bindgen(js_name = fitDrawing)]
pub fn fit_drawing(problem: Ts<TourSetup>, _progress: &Progress) -> JsResult<Ts<FittedShape>> {
    let drawn = Problem::new(problem.to_rust()?)?;
    let problem = drawn.fit_shape()?;
    send(FittedShape { changed: drawn.plain.changes_to(&PlainProblem::new(problem.clone())?).len(), problem })
}

#[derive(Deserialize, Tsify)]
pub struct RandomRequest {
    problem: TourSetup,
    seed: u32,
}

/// A problem with a tour, and the change that its board needed for that, if any.
#[derive(Serialize, Tsify)]
pub struct RandomTour {
    problem: TourSetup,
    change: Option<Change>,
}

#[wasm_bindgen(js_name = randomTour)]
pub fn random_tour(request: Ts<RandomRequest>, _progress: &Progress) -> JsResult<Ts<RandomTour>> {
    let RandomRequest { problem, seed } = request.to_rust()?;
    let (problem, change) = advice::with_random_start(problem, seed.into())?;
    send(RandomTour { problem, change })
}

#[derive(Serialize, Tsify)]
pub struct NewPuzzle {
    clues: Vec<Clue>,
}

#[wasm_bindgen(js_name = newPuzzle)]
pub fn new_puzzle(request: Ts<RandomRequest>, _progress: &Progress) -> JsResult<Ts<NewPuzzle>> {
    let RandomRequest { problem, seed } = request.to_rust()?;
    send(NewPuzzle { clues: advice::random_puzzle(PlainProblem::new(problem)?, seed.into()) })
}

#[wasm_bindgen(js_name = anotherTour)]
pub fn another_tour(problem: Ts<TourSetup>, progress: &Progress) -> JsResult<Option<Ts<TourSetup>>> {
    advice::another_tour(problem.to_rust()?, &mut progress.reporter())?.map(send).transpose()
}
