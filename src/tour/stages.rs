//! The covers that the engine passes through on its way to a tour.

use super::Problem;
use super::engine::{Engine, Stop};
use crate::{Error, Square};

/// The pieces of a cover, each as its moves. A move's squares are in order.
pub(crate) type Stage = Vec<Vec<[Square; 2]>>;

impl Problem {
    /// From the first cover to the tour; none if no tour is found. Memory grows with the area times the joins.
    pub(crate) fn stages(&self) -> Result<Vec<Stage>, Error> {
        let recorded = Engine::start(self).and_then(|mut engine| {
            engine.cover.history = vec![engine.cover.links.clone()];
            engine.join(self.budget(), &mut |_| ())
        });
        let mut cover = match recorded {
            Ok(engine) => engine.cover,
            Err(Stop::Failed(error)) => return Err(error),
            Err(_) => return Ok(Vec::new()),
        };
        let stages = std::mem::take(&mut cover.history).into_iter().map(|links| {
            cover.links = links;
            let mut seen = vec![false; self.board.area()];
            let mut pieces = Stage::new();
            for first in cover.graph.open_cells() {
                if !seen[first] {
                    let cells = cover.piece(first).inspect(|&cell| seen[cell] = true);
                    let links = cells.flat_map(|cell| cover.graph.strides.steps(cell, cover.links[cell]));
                    let once = links.filter(|link| link.from < link.to);
                    pieces.push(once.map(|link| [link.from, link.to].map(|cell| self.board.square(cell))).collect());
                }
            }
            pieces
        });
        Ok(stages.collect())
    }
}
