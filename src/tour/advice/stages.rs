//! The covers that the engine passes through on its way to a tour.

use std::cell::RefCell;
use std::rc::Rc;

use crate::tour::cover::{Cover, Directions, Graph};
use crate::tour::engine::{Engine, Stop};
use crate::tour::{Answer, Problem, Tour};
use crate::{Error, Square};

/// A long search is summed up in the last of these.
const MOST_STAGES: usize = 400;
const MOST_SEEDS: u64 = 32;

/// The pieces of a cover, each as its moves. A move's squares are in order.
pub type CoverStage = Vec<Vec<[Square; 2]>>;

/// The stages and the tour of the first seed, from the problem's own, that leaves the engine something to join.
pub fn record_joins(problem: &Problem) -> Result<(Vec<Directions>, Option<Tour>), Error> {
    let seeded = |more| Problem { seed: problem.seed.wrapping_add(more), ..problem.clone() };
    let has_joins = |it: &Problem| record_stages(it).is_ok_and(|links| links.len() != it.board.area());
    let problem = (0..MOST_SEEDS).map(seeded).find(has_joins).unwrap_or_else(|| seeded(0));
    let tour = if let Answer::Found(tour) = problem.solve()? { Some(tour) } else { None };
    Ok((record_stages(&problem)?, tour))
}

/// The links of each cover, one after another, from the first to the tour; none if no tour is found.
/// Memory grows with the area times the joins.
fn record_stages(problem: &Problem) -> Result<Vec<Directions>, Error> {
    let history = Rc::new(RefCell::new(Vec::new()));
    let joined = Engine::start(problem).and_then(|mut engine| {
        let history = Rc::clone(&history);
        engine.cover.observer = Some(Box::new(move |links| record(&mut history.borrow_mut(), links)));
        engine.cover.tell_observer();
        engine.join(problem.budget(), &mut |_| ())
    });
    match joined {
        Ok(_) => Ok(history.take().concat()),
        Err(Stop::Failed(error)) => Err(error),
        Err(_) => Ok(Vec::new()),
    }
}

/// Unpacks what [`record_joins`] gave for the same problem.
pub fn stages(problem: &Problem, record: &[Directions]) -> Result<Vec<CoverStage>, Error> {
    let stage = |links: &[Directions]| {
        let mut cover = Cover::new(Graph::new(problem)?)?;
        cover.links.copy_from_slice(links);
        Ok(pieces_of(&cover))
    };
    record.chunks_exact(problem.board.area()).map(stage).collect()
}

fn record(history: &mut Vec<Vec<Directions>>, links: &[Directions]) {
    if history.last().is_none_or(|last| last != links) {
        history.truncate(MOST_STAGES - 1);
        history.push(links.to_vec());
    }
}

fn pieces_of(cover: &Cover) -> CoverStage {
    let board = cover.graph.board;
    let mut seen = vec![false; board.area()];
    let mut pieces = CoverStage::new();
    for first in cover.graph.open_cells() {
        if !seen[first] {
            let cells = cover.piece(first).inspect(|&cell| seen[cell] = true);
            let links = cells.flat_map(|cell| cover.graph.strides.steps(cell, cover.links[cell]));
            let once = links.filter(|link| link.from < link.to);
            pieces.push(once.map(|link| [link.from, link.to].map(|cell| board.square(cell))).collect());
        }
    }
    pieces
}
