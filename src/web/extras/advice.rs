//! What the page asks about a tour once the first screen is past.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Square;
use crate::tour::Answer;
use crate::tour::advice::{self, Chance, Change, Finish, Offer, Setback};
use crate::web::tour::{Ends, Numbering, TourProblem, Walk};
use crate::web::{Outcome, Progress, send};

/// The nearest problem that has a tour, for one that has none.
#[derive(Serialize, Tsify)]
pub struct NearestTour {
    offer: Option<TourOffer>,
}

#[derive(Serialize, Tsify)]
pub struct TourOffer {
    change: Change,
    problem: TourProblem,
}

#[wasm_bindgen(js_name = nearestTour)]
pub fn nearest_tour(problem: Ts<TourProblem>, progress: &Progress) -> Outcome<Ts<NearestTour>> {
    let problem = problem.to_rust()?.check()?;
    let offer = match problem.solve_within(problem.budget(), &mut progress.reporter())? {
        Answer::Impossible(proof) => advice::nearest_with_tour(&problem, &proof),
        _ => None,
    };
    send(NearestTour { offer: offer.map(|Offer { change, setup }| TourOffer { change, problem: setup.into() }) })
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
        setback: Setback,
        squares: Vec<Square>,
        sound: usize,
    },
    Undecided,
}

#[wasm_bindgen(js_name = finishTour)]
pub fn finish_tour(walk: Ts<Walk>, progress: &Progress) -> Outcome<Ts<Prospect>> {
    let Walk { problem, squares: walk } = walk.to_rust()?;
    let problem = problem.check()?;
    send(match advice::finish(&problem, &walk, &mut progress.reporter())? {
        Finish::Found(tour) => Prospect::Found { numbering: (&tour).into(), next: tour.path().nth(walk.len()) },
        Finish::Impossible { setback, squares } => {
            Prospect::Impossible { setback, squares, sound: advice::longest_finishable(&problem, &walk)? }
        }
        Finish::Undecided => Prospect::Undecided,
    })
}

#[wasm_bindgen(js_name = possibleEnds)]
pub fn possible_ends(problem: Ts<TourProblem>, progress: &Progress) -> Outcome<Ts<Ends>> {
    let chances = advice::possible_ends(&problem.to_rust()?.check()?, &mut progress.reporter())?;
    let [found, open] = [Chance::Yes, Chance::NotRuledOut].map(|kind| chances.iter().filter(|&&it| it == kind).count());
    let chances: Vec<u8> = chances.into_iter().map(|chance| chance as u8).collect();
    send(Ends { chances: chances[..].into(), found, open })
}

#[derive(Deserialize, Tsify)]
pub struct RandomTourRequest {
    problem: TourProblem,
    seed: u32,
}

#[wasm_bindgen(js_name = randomTour)]
pub fn random_tour(request: Ts<RandomTourRequest>, _progress: &Progress) -> Outcome<Ts<TourProblem>> {
    let RandomTourRequest { mut problem, seed } = request.to_rust()?;
    problem.clues.clear();
    (problem.start, problem.end) = (advice::random_start(&problem.clone().check()?, seed.into())?, None);
    send(problem)
}
