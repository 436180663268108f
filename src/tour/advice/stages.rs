//! The covers that the engine passes through on its way to a tour.

use crate::board::Directions;
use crate::tour::engine::cover::Graph;
use crate::tour::engine::{Engine, Stop};
use crate::tour::{Answer, PlainProblem, Tour};
use crate::{Error, Square};

/// How many seeds are tried for a first cover that is not a tour already.
const MAX_SEEDS: u64 = 32;

/// The pieces of a cover, each as its moves. A move's squares are in order.
pub type CoverStage = Vec<Vec<[Square; 2]>>;

/// The stages and the tour of the first seed, from the problem's own, that leaves the engine something to join.
pub fn record_joins(problem: &PlainProblem) -> Result<(Vec<Directions>, Option<Tour>), Error> {
    let seeded = |more| PlainProblem { seed: problem.seed.wrapping_add(more), ..problem.clone() };
    let has_joins = |it: &PlainProblem| record_stages(it).is_ok_and(|links| links.len() != it.board.area());
    let problem = (0..MAX_SEEDS).map(seeded).find(has_joins).unwrap_or_else(|| seeded(0));
    let tour = if let Answer::Found(tour) = problem.solve()? { Some(tour) } else { None };
    Ok((record_stages(&problem)?, tour))
}

/// The links of each cover, one after another, from the first to the tour; none if no tour is found.
/// Memory grows with the area times the joins.
fn record_stages(problem: &PlainProblem) -> Result<Vec<Directions>, Error> {
    let joined = Engine::start(problem).and_then(|mut engine| {
        engine.cover.history = Some(engine.cover.links.clone());
        engine.join(problem.budget(), &mut |_| ())
    });
    match joined {
        Ok(engine) => Ok(engine.cover.history.unwrap_or_default()),
        Err(Stop::Failed(error)) => Err(error),
        Err(_) => Ok(Vec::new()),
    }
}

/// Unpacks what [`record_joins`] gave for the same problem.
pub fn stages(problem: &PlainProblem, record: &[Directions]) -> Result<Vec<CoverStage>, Error> {
    // Only a problem with a cover is sure to have a graph.
    let stage = |links| Ok(pieces_of(&Graph::new(problem)?, links));
    record.chunks_exact(problem.board.area()).map(stage).collect()
}

fn pieces_of(graph: &Graph, links: &[Directions]) -> CoverStage {
    let mut seen = vec![false; links.len()];
    let mut pieces = CoverStage::new();
    for first in graph.open_cells() {
        if !seen[first] {
            let cells = graph.strides.chain(links, first).inspect(|&cell| seen[cell] = true);
            let once = cells.flat_map(|cell| graph.strides.steps(cell, links[cell])).filter(|link| link.from < link.to);
            pieces.push(once.map(|link| [link.from, link.to].map(|cell| graph.board.square(cell))).collect());
        }
    }
    pieces
}
