//! Follows the moves that squares leave no choice about, in search of a contradiction.

use std::collections::{HashMap, VecDeque};

use super::cover::{Graph, Move};
use crate::board::{ByColour, Directions};
use crate::tour::proofs::{Argument, Proof};

struct Deduction<'a> {
    graph: &'a Graph,
    /// The graph's own, except that a square found to be an end has a quota of 1.
    quota: Vec<u8>,
    free_ends: ByColour<usize>,
    possible: Vec<Directions>,
    forced: Vec<Directions>,
    /// For each end of a chain of forced moves: its other end, and the chain's number of squares.
    chains: HashMap<usize, (usize, usize)>,
    open_count: usize,
    queue: VecDeque<usize>,
}

pub fn check(graph: &Graph) -> Result<(), Proof> {
    let mut deduction = Deduction {
        graph,
        quota: graph.quota.clone(),
        free_ends: graph.free_ends,
        possible: graph.moves.clone(),
        forced: vec![0; graph.moves.len()],
        chains: HashMap::new(),
        open_count: graph.open_cells().count(),
        queue: VecDeque::new(),
    };
    loop {
        // Each end that is found takes a choice away from every other square of its colour.
        let free_ends = deduction.free_ends;
        deduction.queue.extend(graph.open_cells().filter(|&cell| deduction.possible[cell].count_ones() <= 2));
        while let Some(cell) = deduction.queue.pop_front() {
            deduction.examine(cell)?;
        }
        if deduction.free_ends == free_ends {
            return Ok(());
        }
    }
}

impl Deduction<'_> {
    fn examine(&mut self, cell: usize) -> Result<(), Proof> {
        let choices = self.possible[cell].count_ones() as u8;
        let colour = self.graph.colour(cell);
        if choices == 1 && self.quota[cell] == 2 && self.free_ends[colour] > 0 {
            self.free_ends[colour] -= 1;
            self.quota[cell] = 1;
        }
        if choices < self.quota[cell] {
            return Err(self.starved(cell));
        }
        if choices == self.quota[cell] && (choices == 1 || self.free_ends[colour] == 0) {
            for step in self.graph.strides.steps(cell, self.possible[cell] & !self.forced[cell]) {
                self.force(step)?;
            }
            self.check_chain(cell)?;
        }
        Ok(())
    }

    fn force(&mut self, step: Move) -> Result<(), Proof> {
        step.add_to(&mut self.forced);
        let [(head, before), (tail, after)] =
            [step.from, step.to].map(|cell| self.chains.remove(&cell).unwrap_or((cell, 1)));
        if head != step.to {
            self.chains.insert(head, (tail, before + after));
            self.chains.insert(tail, (head, before + after));
            self.check_chain(head)?;
        } else if before < self.open_count {
            return Err(self.too_short(head, |count| Argument::ForcedLoop { count }));
        }
        if self.forced[step.to].count_ones() as u8 == self.quota[step.to] {
            for spare in self.graph.strides.steps(step.to, self.possible[step.to] & !self.forced[step.to]) {
                spare.remove_from(&mut self.possible);
                self.queue.push_back(spare.to);
            }
        }
        Ok(())
    }

    /// A chain from end to end must hold every square.
    fn check_chain(&self, cell: usize) -> Result<(), Proof> {
        match self.chains.get(&cell) {
            Some(&(other, length)) if self.quota[cell] == 1 && self.quota[other] == 1 && length < self.open_count => {
                Err(self.too_short(cell, |count| Argument::ForcedPath { count }))
            }
            _ => Ok(()),
        }
    }

    fn too_short(&self, first: usize, argument: fn(usize) -> Argument) -> Proof {
        let chain: Vec<usize> = self.graph.strides.chain(&self.forced, first).collect();
        Proof::new(argument(chain.len()), chain.into_iter().map(|cell| self.graph.board.square(cell)))
    }

    fn starved(&self, cell: usize) -> Proof {
        let board = self.graph.board;
        let lost = self.graph.strides.steps(cell, self.graph.moves[cell] & !self.possible[cell]);
        let square = board.square(cell);
        let argument = match self.possible[cell] {
            0 => Argument::ForcedIsolation { square },
            _ => Argument::ForcedDeadEnd { square },
        };
        let cells = std::iter::once(cell).chain(lost.map(|step| step.to));
        Proof::new(argument, cells.map(|cell| board.square(cell)))
    }
}
