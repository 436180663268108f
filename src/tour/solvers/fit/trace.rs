//! Traces one loop through as much of a drawing as it can: cover the drawing with loops, and join them cheaply.
//!
//! The drawing is the board's open squares. A price is in the units of `prices`: opening a square beside the drawing
//! costs [`OPEN_AT_EDGE`]. A repair is one search of `mend`, and `weight` is how many of its steps one unit is worth.

use super::mend::Mender;
use super::prices::{OPEN_AT_EDGE, worths};
use super::sketch::{Loops, Sketch};
use crate::Error;
use crate::random::Random;
use crate::tour::engine::cover::Graph;
use crate::tour::problem::{PlainProblem, Setup};

/// How many joins a loop tries at each price.
const TRIES: usize = 12;
/// A join is picked among this many of a loop's shortest *bridges*: chains of unvisited cells to another loop.
const BRIDGES: usize = 40;
/// Added to a repair's limit, so that it can take a few steps even at a price of 0.
const FREE_STEPS: i32 = 12;
/// The most cells that a tracing's repairs may expand between them.
const MAX_WORK: usize = 30_000_000;
/// Labelling this many cells takes as long as expanding one.
const LABELS_PER_WORK: usize = 32;

struct Tracer {
    /// The moves of the board with nothing blocked, since a tracing may open any square.
    graph: Graph,
    sketch: Sketch,
    mender: Mender,
    random: Random,
}

/// The problem with only the squares of one loop open, or with every square blocked if the drawing holds no loop.
///
/// The loop itself is not returned, so the engine must find a tour afresh. A lower `weight` changes more squares to
/// save long repairs, which tends to leave a shape that is easier for the engine.
pub fn trace(problem: &PlainProblem, weight: i32, seed: u64) -> Result<Setup, Error> {
    let board = problem.board;
    let mut tracer = Tracer {
        graph: Graph::new(&PlainProblem::new(Setup::new(board.rows, board.cols))?)?,
        sketch: Sketch::new(worths(problem)),
        mender: Mender::new(board.area()),
        random: Random::new(seed),
    };
    if let Some((start, end)) = problem.start.zip(problem.end).filter(|(start, end)| start != end) {
        tracer.sketch.toggle(board.cell(start), board.cell(end));
        tracer.sketch.tie = Some([board.cell(start), board.cell(end)]);
    }
    tracer.cover(weight);
    tracer.take_in_missed(weight, None);
    let mut loops = tracer.join(weight)?;
    tracer.take_in_missed(weight, Some(&mut loops));

    let is_visited = |&square: &_| tracer.sketch.degree(board.cell(square)) > 0;
    let start = problem.start.filter(is_visited);
    let end = problem.end.filter(|end| is_visited(end) && (start.is_none() || tracer.sketch.tie.is_some()));
    let blocked = board.squares().filter(|square| !is_visited(square)).collect();
    Ok(Setup { start, end, blocked, ..problem.to_setup() })
}

impl Tracer {
    /// Covers the drawing with loops: links its cells greedily, and then mends each loose end, the cheapest first.
    fn cover(&mut self, weight: i32) {
        let Tracer { graph, sketch, mender, random } = self;
        let area = graph.board.area();
        for cell in 0..area {
            let has_room = |sketch: &Sketch, cell: usize| sketch.worths[cell] > 0 && sketch.degree(cell) < 2;
            while has_room(sketch, cell) {
                let offers = |cell: usize| {
                    let (sketch, onward) = (&*sketch, graph.moves_from(cell).map(|step| step.to));
                    onward.filter(move |&to| has_room(sketch, to) && !sketch.is_linked(cell, to))
                };
                let slack = |&to: &usize| 4 * (offers(to).count() + sketch.degree(to)) + random.below(6);
                let Some(to) = offers(cell).min_by_key(slack) else { break };
                sketch.toggle(cell, to);
            }
        }
        // The first limit is too low to change a square, so the repairs that only swap links come first.
        for limit in [4, weight * OPEN_AT_EDGE, 2 * weight * OPEN_AT_EDGE, i32::MAX] {
            for cell in 0..area {
                if sketch.degree(cell) == 1 && !mender.mend(graph, sketch, cell, weight, limit) && limit == i32::MAX {
                    sketch.erase(cell);
                }
            }
        }
        sketch.keep();
    }

    /// Visits the drawn squares that are left out, where that gains more than it costs. Given `loops`, it must also
    /// make no new loop.
    fn take_in_missed(&mut self, weight: i32, mut loops: Option<&mut Loops>) {
        for cell in 0..self.graph.board.area() {
            let worth = self.sketch.worths[cell];
            for step in self.graph.moves_from(cell) {
                if worth < 0 || self.sketch.degree(cell) > 0 || self.mender.work > MAX_WORK {
                    break;
                }
                let is_gain = self.force(&[cell, step.to], weight, worth + OPEN_AT_EDGE) && self.sketch.loss < 0;
                if is_gain && loops.as_mut().is_none_or(|loops| self.relabel_if_fewer(loops, 0)) {
                    self.sketch.keep();
                }
                self.sketch.take_back();
            }
        }
    }

    /// Joins the loops at a rising price. A loop that is worth less than its bridge would cost is erased.
    fn join(&mut self, weight: i32) -> Result<Loops, Error> {
        let board = self.graph.board;
        let max_price = 16 * (board.rows + board.cols) as i32;
        let mut loops = self.sketch.loops();
        let mut price = 0;
        while loops.sizes.len() > 1 {
            let mut lesser = loops.sizes.clone();
            lesser.sort_unstable();
            lesser.pop();
            let before = loops.sizes.len();
            for (size, cell) in lesser {
                if self.mender.work > MAX_WORK {
                    return Err(Error::Undecided);
                }
                // A loop that has grown waits for the next round, when it may be the largest.
                let is_ungrown =
                    |loops: &Loops| loops.sizes.get(loops.labels[cell] as usize).is_some_and(|it| it.0 <= size);
                if !is_ungrown(&loops) || self.join_one(&mut loops, cell, weight, price) || !is_ungrown(&loops) {
                    continue;
                }
                let worth: i32 = self.sketch.around(cell).map(|cell| self.sketch.worths[cell]).sum();
                if 2 * worth < price || price > max_price {
                    self.sketch.erase(cell);
                    loops = self.sketch.loops();
                }
            }
            if loops.sizes.len() == before {
                price = (2 * price).max(OPEN_AT_EDGE + 1);
            }
        }
        Ok(loops)
    }

    /// Tries to join the loop that holds `cell` to another, losing at most `price`.
    fn join_one(&mut self, loops: &mut Loops, cell: usize, weight: i32, price: i32) -> bool {
        let bridges = self.bridges(loops, cell, (price / OPEN_AT_EDGE) as usize);
        for turn in 0..TRIES.min(4 * bridges.len()) {
            let bridge = &bridges[self.random.below(bridges.len().min(BRIDGES * (turn + 1) / TRIES))];
            // Short repairs split off fewer loops, so every other try has weight 1: it changes squares to save steps.
            let weight = if turn % 2 == 0 { weight } else { 1 };
            if self.force(bridge, weight, price) && self.sketch.loss <= price && self.relabel_if_fewer(loops, 1) {
                self.sketch.keep();
                return true;
            }
            self.sketch.take_back();
        }
        false
    }

    /// The shortest chains from the loop that holds `first` to another, over at most `longest` unvisited cells.
    fn bridges(&mut self, loops: &Loops, first: usize, longest: usize) -> Vec<Vec<usize>> {
        // A cell, its distance from the loop, and the index of the entry before it.
        let mut queue: Vec<(usize, usize, usize)> = self.sketch.around(first).map(|cell| (cell, 0, 0)).collect();
        let shift = self.random.below(queue.len());
        queue.rotate_left(shift);
        let mut seen = vec![false; loops.labels.len()];
        let mut bridges = Vec::new();
        let mut at = 0;
        while at < queue.len() && bridges.len() < BRIDGES {
            let (cell, distance, _) = queue[at];
            for to in self.graph.moves_from(cell).map(|step| step.to) {
                if self.sketch.degree(to) == 0 {
                    if distance < longest && !std::mem::replace(&mut seen[to], true) {
                        queue.push((to, distance + 1, at));
                    }
                } else if loops.labels[to] != loops.labels[first] {
                    let back = std::iter::successors(Some(queue[at]), |it| (it.1 > 0).then(|| queue[it.2]));
                    bridges.push(std::iter::once(to).chain(back.map(|it| it.0)).collect());
                }
            }
            at += 1;
        }
        self.mender.work += at / 4;
        bridges
    }

    /// Links the cells of `chain` in order, and mends the two cells that this leaves loose, for about `price`. One
    /// repair mends both, as it runs from one to the other. The caller must keep the changes or take them back.
    fn force(&mut self, chain: &[usize], weight: i32, price: i32) -> bool {
        let Tracer { graph, sketch, mender, random } = self;
        let [_, loose] = [chain[0], chain[chain.len() - 1]].map(|cell| {
            let choice = random.below(sketch.droppable(cell).count());
            let dropped = sketch.droppable(cell).nth(choice);
            dropped.inspect(|&to| sketch.toggle(cell, to)).unwrap_or(cell)
        });
        chain.windows(2).for_each(|pair| sketch.toggle(pair[0], pair[1]));
        chain.iter().for_each(|&cell| sketch.fixed[cell] = true);
        let is_mended = mender.mend(graph, sketch, loose, weight, weight * price + FREE_STEPS);
        chain.iter().for_each(|&cell| sketch.fixed[cell] = false);
        is_mended
    }

    /// Brings `loops` up to date, if their number has fallen by `fewer` or more.
    fn relabel_if_fewer(&mut self, loops: &mut Loops, fewer: usize) -> bool {
        let now = self.sketch.loops();
        self.mender.work += now.labels.len() / LABELS_PER_WORK;
        let has_fallen = now.sizes.len() + fewer <= loops.sizes.len();
        if has_fallen {
            *loops = now;
        }
        has_fallen
    }
}
