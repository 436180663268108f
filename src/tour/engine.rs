//! The order of attack: short arguments, a cover, joins, and then the exact search.

use super::answer::{Answer, Tour};
use super::cover::{Augmenter, Cover, Directions, Graph, Pieces, Tiling};
use super::numbering::number;
use super::problem::{Problem, Setup};
use super::proofs::{Argument, Proof, counting, forced, reach};
use super::search::{Search, Verdict};
use crate::Error;
use crate::board::Board;
use crate::random::Random;

/// With blocked squares, the search may visit this many squares, and a further number for each on the board.
const BUDGET: u64 = 150_000_000;
const BUDGET_PER_SQUARE: u64 = 30;

/// Why the engine stopped without a tour.
pub enum Stop {
    Impossible(Proof),
    Undecided,
    Failed(Error),
}

impl From<Proof> for Stop {
    fn from(proof: Proof) -> Stop {
        Stop::Impossible(proof)
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        Stop::Failed(error)
    }
}

/// A complete cover on its way to being one piece.
pub struct Engine {
    pub cover: Cover,
    pieces: Pieces,
    tiling: Tiling,
    augmenter: Augmenter,
    random: Random,
}

impl Engine {
    /// Finds a cover for a problem of two or more squares.
    pub fn start(problem: &Problem) -> Result<Engine, Stop> {
        counting::check(problem)?;
        let graph = Graph::new(problem)?;
        reach::dead_ends(&graph)?;
        let area = problem.board.area();
        let (mut cover, mut augmenter, mut random) =
            (Cover::new(graph)?, Augmenter::new(area)?, Random::new(problem.seed));
        let tiling = Tiling::new(problem.board, |tile| links_of_loop(tile, problem.seed))?;
        for region in tiling.lay(&mut cover) {
            region.cells().for_each(|cell| cover.link_greedily(cell, &mut random));
        }
        if let Err(shortage) = augmenter.repair(&mut cover) {
            plainer_arguments(&cover.graph)?;
            return Err(reach::crowded(&cover.graph, &shortage).into());
        }
        Ok(Engine { cover, pieces: Pieces::new(area)?, tiling, augmenter, random })
    }

    /// Labels the pieces, and makes the joins that need no search. It never walks the loop of an intact tile.
    fn join_tiles(&mut self) {
        let (intact, others) = self.tiling.split_intact(&self.cover);
        let other_cells = || others.iter().flat_map(|region| region.cells());
        intact.iter().for_each(|&region| self.pieces.label_loop(region));
        self.pieces.label(&self.cover, other_cells());
        self.pieces.join_along(&mut self.cover, intact.iter().flat_map(|region| region.seam()).chain(other_cells()));
        self.pieces.join_all(&mut self.cover);
    }

    /// Joins the pieces that are left by exact search.
    fn search(&mut self, budget: u64, progress: &mut dyn FnMut(f64)) -> Result<(), Stop> {
        let board = self.cover.graph.board;
        let Engine { cover, pieces, augmenter, random, .. } = self;
        match Search::new(cover, pieces, augmenter, random).run(budget, progress) {
            Verdict::Joined => Ok(()),
            Verdict::OutOfBudget => Err(Stop::Undecided),
            Verdict::Impossible(cells) => {
                let squares = cells.into_iter().map(|cell| board.square(cell));
                Err(Proof::new(Argument::Exhausted, squares).into())
            }
        }
    }

    /// Makes the cover one piece.
    pub fn join(mut self, budget: u64, progress: &mut dyn FnMut(f64)) -> Result<Engine, Stop> {
        self.join_tiles();
        if self.pieces.count() > 1 {
            plainer_arguments(&self.cover.graph)?;
            self.search(budget, progress)?;
        }
        Ok(self)
    }

    fn run(problem: &Problem, budget: u64, progress: &mut dyn FnMut(f64)) -> Result<Engine, Stop> {
        Engine::start(problem)?.join(budget, progress)
    }

    fn into_tour(self, problem: &Problem) -> Tour {
        number(problem, &self.cover, self.pieces.into_buffer())
    }
}

/// These take a pass over the board each, so they wait until a tour is in doubt.
fn plainer_arguments(graph: &Graph) -> Result<(), Proof> {
    reach::connected(graph)?;
    forced::check(graph)
}

/// The links of a closed tour of a full rectangle, if it has one.
fn links_of_loop(Board { rows, cols }: Board, seed: u64) -> Result<Option<Vec<Directions>>, Error> {
    let problem = Problem::new(Setup { closed: true, seed, ..Setup::new(rows, cols) })?;
    match Engine::run(&problem, u64::MAX, &mut |_| ()) {
        Ok(engine) => Ok(Some(engine.cover.links)),
        Err(Stop::Failed(error)) => Err(error),
        Err(_) => Ok(None),
    }
}

impl Problem {
    /// A full rectangle is searched to the end.
    pub(crate) fn budget(&self) -> u64 {
        if self.blocked.is_empty() { u64::MAX } else { BUDGET + BUDGET_PER_SQUARE * self.board.area() as u64 }
    }

    /// Any tour, whatever the style and the symmetry. `progress` hears what share of the budget is spent.
    pub(crate) fn solve_within(&self, budget: u64, progress: &mut dyn FnMut(f64)) -> Result<Answer, Error> {
        if self.open_count() == 1 && !self.closed {
            let steps = self.board.squares().map(|square| if self.is_blocked(square) { -1 } else { 0 }).collect();
            return Ok(Answer::Found(Tour { board: self.board, steps }));
        }
        match Engine::run(self, budget, progress) {
            Ok(engine) => Ok(Answer::Found(engine.into_tour(self))),
            Err(Stop::Impossible(proof)) => Ok(Answer::Impossible(proof)),
            Err(Stop::Undecided) => Ok(Answer::Undecided),
            Err(Stop::Failed(error)) => Err(error),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Square;
    use crate::tour::reference::assert_is_tour;

    #[test]
    fn only_the_exact_search_needs_a_budget() {
        let solve = |setup: &Setup| Problem::new(setup.clone()).unwrap().solve_within(0, &mut |_| ()).unwrap();
        let setup = Setup { closed: true, blocked: vec![Square::new(1, 1)], ..Setup::new(3, 3) };
        let Answer::Found(tour) = solve(&setup) else { panic!("the ring is its own cover") };
        assert_is_tour(&setup, &tour);
        let ends = Setup { start: Some(Square::new(0, 0)), end: Some(Square::new(0, 3)), ..Setup::new(4, 4) };
        assert_eq!(solve(&ends), Answer::Undecided);
    }
}
