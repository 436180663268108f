//! What the page asks about a tour beyond the tour itself.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::tour::{Ends, Walk};
use crate::Square;
use crate::tour::Setup as TourSetup;
use crate::tour::advice::{self, Chance, Change, Finish, Obstacle, Offer};
use crate::tour::{Clue, PlainProblem, Problem};
use crate::web::numbering::Numbering;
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

#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Prospect {
    /// A whole tour that begins with the walk, and its next square.
    Found {
        numbering: Numbering,
        next: Option<Square>,
    },
    /// The walk's first `sound` squares are known to begin a tour.
    Impossible {
        obstacle: Obstacle,
        squares: Vec<Square>,
        sound: usize,
    },
    Undecided,
}

#[wasm_bindgen(js_name = finishTour)]
pub fn finish_tour(walk: Ts<Walk>, progress: &Progress) -> JsResult<Ts<Prospect>> {
    let Walk { problem, squares: walk } = walk.to_rust()?;
    let problem = PlainProblem::new(problem)?;
    send(match advice::finish(&problem, &walk, &mut progress.reporter())? {
        Finish::Found(tour) => Prospect::Found { numbering: (&tour).into(), next: tour.path().nth(walk.len()) },
        Finish::Impossible { obstacle, squares } => {
            Prospect::Impossible { obstacle, squares, sound: advice::longest_finishable(&problem, &walk)? }
        }
        Finish::Undecided => Prospect::Undecided,
    })
}

#[wasm_bindgen(js_name = possibleEnds)]
pub fn possible_ends(problem: Ts<TourSetup>, progress: &Progress) -> JsResult<Ts<Ends>> {
    let chances = advice::possible_ends(&PlainProblem::new(problem.to_rust()?)?, &mut progress.reporter())?;
    let [found, open] = [Chance::Yes, Chance::NotRuledOut].map(|kind| chances.iter().filter(|&&it| it == kind).count());
    let chances: Vec<u8> = chances.into_iter().map(|chance| chance as u8).collect();
    send(Ends { chances: chances[..].into(), found, open })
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
