//! Counts and lists of tours, for the page and the command.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Square;
use crate::tour::advice::{self, Album, Amount, TourCount};
use crate::tour::solvers::count::Effort;
use crate::tour::{Answer, PlainProblem, Problem, Setup as TourSetup};
use crate::web::study::{TourStudy, Walk};
use crate::web::{JsResult, Progress, send};

#[wasm_bindgen(js_name = countQuickly)]
pub fn count_quickly(problem: Ts<TourSetup>, _progress: &Progress) -> JsResult<Ts<TourCount>> {
    send(advice::count_with_loops(&Problem::new(problem.to_rust()?)?, advice::QUICK)?)
}

#[wasm_bindgen(js_name = countThoroughly)]
pub fn count_thoroughly(problem: Ts<TourSetup>, _progress: &Progress) -> JsResult<Ts<TourCount>> {
    send(advice::count_with_loops(&Problem::new(problem.to_rust()?)?, Effort::FULL)?)
}

#[derive(Serialize, Tsify)]
pub struct Ways {
    moves: Vec<(Square, Amount)>,
}

#[wasm_bindgen(js_name = countWays)]
pub fn count_ways(walk: Ts<Walk>, _progress: &Progress) -> JsResult<Ts<Ways>> {
    let Walk { problem, squares } = walk.to_rust()?;
    send(Ways { moves: advice::count_ways(&PlainProblem::new(problem)?, &squares)? })
}

#[derive(Deserialize, Tsify)]
pub struct AlbumRequest {
    problem: TourSetup,
    /// Which tour, from 1. It goes round past the last. Without it, the tour is the one that solving gives.
    #[tsify(type = "number | undefined")]
    nth: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct AlbumPage {
    /// From 1.
    nth: usize,
    study: TourStudy,
}

/// One of the tours of a board that has few. `None` if it is not among them.
#[wasm_bindgen(js_name = albumPage)]
pub fn album_page(request: Ts<AlbumRequest>, _progress: &Progress) -> JsResult<Option<Ts<AlbumPage>>> {
    let AlbumRequest { problem, nth } = request.to_rust()?;
    let problem = Problem::new(problem)?;
    let Ok(mut album) = Album::of(&problem) else { return Ok(None) };
    let place = match nth {
        Some(nth) => nth.saturating_sub(1).checked_rem(album.tours.len()),
        None => problem.solve()?.into_tour().ok().and_then(|tour| album.place_of(&tour)),
    };
    let page =
        |place| AlbumPage { nth: place + 1, study: TourStudy::of(Answer::Found(album.tours.remove(place)), &problem) };
    place.map(page).map(send).transpose()
}
