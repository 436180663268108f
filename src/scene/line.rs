//! A tour, or the beginning of one, that can be read at any square and at any step.

use std::collections::HashMap;

use crate::Square;
use crate::board::Board;

/// The cell of every 256th step is stored as a milestone, so that any step is a short walk from one.
const MILESTONE_INTERVAL: usize = 256;

pub struct TourLine {
    board: Board,
    /// Gives a cell's step, or -1. It is a function so that a large board can stay in JavaScript: WebAssembly's memory
    /// never shrinks.
    step_at: Box<dyn Fn(usize) -> i32>,
    /// How many squares the line has.
    pub length: usize,
    milestones: Vec<u32>,
}

impl TourLine {
    /// The length and the milestones are those that [`TourLine::survey`] gives.
    pub fn new(
        board: Board,
        step_at: impl Fn(usize) -> i32 + 'static,
        length: usize,
        milestones: Vec<u32>,
    ) -> TourLine {
        TourLine { board, step_at: Box::new(step_at), length, milestones }
    }

    /// The length and the milestones of a numbered board. This takes a pass over it, so a worker does it.
    pub fn survey(steps: &[i32]) -> (usize, Vec<u32>) {
        let length = steps.iter().max().map_or(0, |&last| (last + 1) as usize);
        let mut milestones = vec![0; length.div_ceil(MILESTONE_INTERVAL)];
        for (cell, &step) in steps.iter().enumerate().filter(|&(_, &step)| step % MILESTONE_INTERVAL as i32 == 0) {
            milestones[step as usize / MILESTONE_INTERVAL] = cell as u32;
        }
        (length, milestones)
    }

    pub fn along(board: Board, path: &[Square]) -> TourLine {
        let cells = || path.iter().map(|&square| board.cell(square));
        let steps: HashMap<usize, i32> = cells().zip(0..).collect();
        let milestones = cells().step_by(MILESTONE_INTERVAL).map(|cell| cell as u32).collect();
        TourLine::new(board, move |cell| steps.get(&cell).copied().unwrap_or(-1), path.len(), milestones)
    }

    pub fn step(&self, square: Square) -> Option<usize> {
        (self.step_at)(self.board.cell(square)).try_into().ok()
    }

    /// Where the knight goes from `square`, which it visits at `step`.
    pub fn after(&self, square: Square, step: usize) -> Option<Square> {
        self.board.neighbours(square).find(|&to| self.step(to) == Some(step + 1))
    }

    /// Where the knight came from to `square`, which it visits at `step`.
    pub fn before(&self, square: Square, step: usize) -> Option<Square> {
        self.board.neighbours(square).find(|&from| self.step(from).is_some_and(|it| it + 1 == step))
    }

    /// Each square from this step on, with its step.
    pub fn from(&self, step: usize) -> impl Iterator<Item = (Square, usize)> {
        let onward = |&(square, step): &(Square, usize)| Some((self.after(square, step)?, step + 1));
        std::iter::successors(self.square(step).zip(Some(step)), onward)
    }

    pub fn square(&self, step: usize) -> Option<Square> {
        let milestone = self.board.square(*self.milestones.get(step / MILESTONE_INTERVAL)? as usize);
        (step - step % MILESTONE_INTERVAL..step).try_fold(milestone, |square, step| self.after(square, step))
    }
}
