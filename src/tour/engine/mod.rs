//! Finds a tour of any board without clues, or proves that there is none.
//!
//! 1. Short arguments, such as counting the colours, rule out most boards that have no tour (`proofs`, `reach`).
//! 2. Every square gets two moves, which makes a *cover* of one path and many loops (`cover`).
//! 3. Neighbouring loops are joined by swapping two moves. That nearly always leaves one piece, which is the tour.
//! 4. Otherwise an exact search joins the rest, or shows that they cannot be joined (`forced`, `search`).

pub mod cover;
mod forced;
pub mod numbering;
mod reach;
mod search;

use super::answer::{Answer, Tour};
use super::problem::{PlainProblem, Setup};
use super::proofs::{Proof, counting};
use crate::Error;
use crate::board::{Board, Directions};
use crate::random::Random;
use cover::{Augmenter, Cover, Graph, Move, Pieces, Region, Tiling};
use numbering::number;
use search::Nogood;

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
    pub pieces: Pieces,
    pub augmenter: Augmenter,
    pub random: Random,
    /// The links that the exact search has chosen to keep, in the order chosen.
    decisions: Vec<Move>,
    nogoods: Vec<Nogood>,
}

impl Engine {
    /// Finds a cover for a problem of two or more squares.
    pub fn start(problem: &PlainProblem) -> Result<Engine, Stop> {
        counting::check(problem)?;
        let graph = Graph::new(problem)?;
        reach::dead_ends(&graph)?;
        Engine::covering(problem, graph)
    }

    /// Finds a cover without trying the short arguments first.
    pub fn covering(problem: &PlainProblem, graph: Graph) -> Result<Engine, Stop> {
        let area = problem.board.area();
        let mut cover = Cover::new(graph)?;
        let mut augmenter = Augmenter::new(area)?;
        let mut random = Random::new(problem.seed);
        let bare = match Tiling::new(problem.board, |tile| links_of_loop(tile, problem.seed))? {
            Some(tiling) => tiling.lay(&mut cover, &irregular_cells(problem)),
            None => vec![Region::whole(problem.board)],
        };
        for region in bare {
            region.cells().for_each(|cell| cover.link_greedily(cell, &mut random));
        }
        if cover.tiling.is_some() {
            augmenter.pair_off(&mut cover);
        }
        if let Err(shortage) = augmenter.repair(&mut cover) {
            reach::connected(&cover.graph)?;
            forced::check(&cover.graph)?;
            return Err(reach::crowded(&cover.graph, &shortage).into());
        }
        Ok(Engine { cover, pieces: Pieces::new(area)?, augmenter, random, decisions: Vec::new(), nogoods: Vec::new() })
    }

    /// Labels the pieces, and makes the joins that need no search.
    fn join_plainly(&mut self) {
        let Engine { cover, pieces, .. } = self;
        if let Some(tiling) = &cover.tiling {
            let regions: Vec<Region> = tiling.tiles().map(|(region, _)| region).collect();
            pieces.label_all(cover);
            regions.into_iter().for_each(|region| pieces.join_down_to(pieces.count() - 1, cover, region.seam()));
        } else {
            let whole = Region::whole(cover.graph.board);
            pieces.label(cover, whole.cells());
            pieces.join_down_to(1, cover, whole.cells());
        }
        pieces.join_all(cover);
    }

    /// Makes the cover one piece.
    pub fn join(mut self, budget: u64, progress: &mut dyn FnMut(f64)) -> Result<Engine, Stop> {
        self.join_plainly();
        if self.pieces.count() > 1 {
            // These take a pass over the board each, so they wait until a tour is in doubt.
            if !self.pieces.all_touch_largest(&self.cover) {
                reach::connected(&self.cover.graph)?;
            }
            forced::check(&self.cover.graph)?;
            self.search(budget, progress)?;
        }
        Ok(self)
    }
}

/// The cells that may take fewer than two links.
fn irregular_cells(problem: &PlainProblem) -> Vec<usize> {
    let mut cells: Vec<usize> = problem.blocked.iter().map(|&square| problem.board.cell(square)).collect();
    problem.chosen_ends().for_each(|(_, square)| cells.push(problem.board.cell(square)));
    cells
}

/// The links of a closed tour of a full rectangle, if it has one.
fn links_of_loop(Board { rows, cols }: Board, seed: u64) -> Result<Option<Vec<Directions>>, Error> {
    let problem = PlainProblem::new(Setup { closed: true, seed, ..Setup::new(rows, cols) })?;
    match Engine::start(&problem).and_then(|engine| engine.join(u64::MAX, &mut |_| ())) {
        Ok(engine) => Ok(Some(engine.cover.links)),
        Err(Stop::Failed(error)) => Err(error),
        Err(_) => Ok(None),
    }
}

impl PlainProblem {
    /// The work that a search may do, in squares visited. A full rectangle without clues is searched to the end.
    pub(crate) fn budget(&self) -> u64 {
        if self.blocked.is_empty() && self.clues.is_empty() {
            u64::MAX
        } else {
            BUDGET + BUDGET_PER_SQUARE * self.board.area() as u64
        }
    }
}

/// A tour of a problem without clues. `progress` hears what share of the budget is spent.
pub fn find_tour(problem: &PlainProblem, budget: u64, progress: &mut dyn FnMut(f64)) -> Result<Answer, Error> {
    let board = problem.board;
    if problem.open_count() == 1 && !problem.closed {
        let steps = board.squares().map(|square| if problem.is_blocked(square) { -1 } else { 0 }).collect();
        return Ok(Answer::Found(Tour { board, steps }));
    }
    match Engine::start(problem).and_then(|engine| engine.join(budget, progress)) {
        Ok(engine) => Ok(Answer::Found(number(problem, &engine.cover, engine.pieces.into_buffer()))),
        Err(Stop::Impossible(proof)) => Ok(Answer::Impossible(proof)),
        Err(Stop::Undecided) => Ok(Answer::Undecided),
        Err(Stop::Failed(error)) => Err(error),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Square;
    use crate::tour::reference::assert_is_tour;

    /// Boards of several tiles: narrow, odd, with ends, and with holes from none to so many that tiles stay bare.
    fn tiled_setup(seed: u64) -> Setup {
        let mut random = Random::new(seed);
        let (rows, cols) = ([3, 5, 8, 33, 64, 71][random.below(6)], 96 + random.below(40));
        let mut setup = Setup { seed, closed: seed % 4 == 1, ..Setup::new(rows, cols) };
        let mut squares = crate::board::Colour::BOTH.map(|colour| {
            Board { rows, cols }.squares().filter(|square| square.colour() == colour).collect::<Vec<_>>()
        });
        let holes = rows * cols % 2 + rows / 8 * [0, 2, 20, 40][random.below(4)];
        let mut take = |colour: usize| squares[colour].swap_remove(random.below(squares[colour].len()));
        setup.blocked = (0..holes).map(|hole| take(hole % 2)).collect();
        setup.start = Some(take(0)).filter(|_| seed % 3 == 1);
        setup.end = Some(take(1)).filter(|_| seed % 5 < 2 && !(setup.closed && setup.start.is_some()));
        setup
    }

    #[test]
    fn skipping_between_knots_agrees_with_the_plain_walk() {
        let mut compared = 0;
        for setup in (0..120).map(tiled_setup) {
            let problem = PlainProblem::new(setup.clone()).unwrap();
            let Ok(mut engine) = Engine::start(&problem) else { continue };
            let area = problem.board.area();
            let (mut skipped, mut walked) = (Pieces::new(area).unwrap(), Pieces::new(area).unwrap());
            skipped.label_all(&engine.cover);
            walked.label(&engine.cover, 0..area);
            assert_eq!(skipped.count(), walked.count(), "{setup:?}");
            let mut names = vec![None; walked.count()];
            for cell in engine.cover.graph.open_cells() {
                let name = skipped.of(cell);
                assert_eq!(*names[walked.of(cell)].get_or_insert(name), name, "{setup:?}");
            }
            let sizes = |pieces: &Pieces| -> Vec<usize> {
                pieces.all_but_largest().into_iter().map(|first| engine.cover.piece(first).count()).collect()
            };
            assert_eq!(sizes(&skipped), sizes(&walked), "{setup:?}");

            let Ok(joined) = engine.join(1_000_000, &mut |_| ()) else { continue };
            engine = joined;
            let tour = number(&problem, &engine.cover, vec![-1; area]);
            assert_is_tour(&setup, &tour);
            compared += usize::from(engine.cover.tiling.take().is_some());
            assert_eq!(tour, number(&problem, &engine.cover, vec![-1; area]), "{setup:?}");
        }
        assert!(compared > 60, "only {compared} tiled tours");
    }

    #[test]
    fn only_the_exact_search_needs_a_budget() {
        let solve = |setup: &Setup| find_tour(&PlainProblem::new(setup.clone()).unwrap(), 0, &mut |_| ()).unwrap();
        let setup = Setup { closed: true, blocked: vec![Square::new(1, 1)], ..Setup::new(3, 3) };
        let Answer::Found(tour) = solve(&setup) else { panic!("the ring is its own cover") };
        assert_is_tour(&setup, &tour);
        let ends = Setup { start: Some(Square::new(0, 0)), end: Some(Square::new(0, 3)), ..Setup::new(4, 4) };
        assert_eq!(solve(&ends), Answer::Undecided);
    }
}
