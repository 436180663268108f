//! For each step of a tour, the squares that it may still be on.

use crate::Square;
use crate::tour::solvers::set::Set;
use crate::tour::{PlainProblem, Symmetry, Tour};

/// A problem's open squares by index, and the moves between them.
pub struct Layout<'a, const WORDS: usize> {
    pub problem: &'a PlainProblem,
    pub symmetry: Symmetry,
    pub squares: Vec<Square>,
    pub moves: Vec<Set<WORDS>>,
    pub all: Set<WORDS>,
    /// A lookup table for [`Layout::beyond`]: for each byte of a set, and each value of it, the squares one move away.
    beyond_byte: Vec<[Set<WORDS>; 256]>,
}

impl<'a, const WORDS: usize> Layout<'a, WORDS> {
    pub fn new(problem: &'a PlainProblem, symmetry: Symmetry) -> Self {
        // A step's squares are all of one colour. In this order, half of its set's bytes are empty, and are skipped.
        let mut squares: Vec<Square> = problem.open_squares().collect();
        squares.sort_by_key(|square| square.colour());
        let from = |square: &Square| (0..squares.len()).filter(|&to| square.is_knight_move_from(squares[to])).collect();
        let moves: Vec<Set<WORDS>> = squares.iter().map(from).collect();
        let beyond = |eight: &[Set<WORDS>]| {
            let mut sets = [Set::EMPTY; 256];
            for byte in 1..1_usize << eight.len() {
                sets[byte] = sets[byte & (byte - 1)] | eight[byte.trailing_zeros() as usize];
            }
            sets
        };
        let all = (0..squares.len()).collect();
        let beyond_byte = moves.chunks(8).map(beyond).collect();
        Layout { problem, symmetry, squares, moves, all, beyond_byte }
    }

    fn only(&self, square: Square) -> Set<WORDS> {
        self.squares.iter().position(|&open| open == square).into_iter().collect()
    }

    /// The squares one move from any in the set.
    fn beyond(&self, set: Set<WORDS>) -> Set<WORDS> {
        let mut reached = Set::EMPTY;
        for (word, mut bits) in set.0.into_iter().enumerate() {
            while bits != 0 {
                let byte = bits.trailing_zeros() as usize / 8;
                reached = reached | self.beyond_byte[8 * word + byte][usize::from((bits >> (8 * byte)) as u8)];
                bits &= !(0xff << (8 * byte));
            }
        }
        reached
    }

    /// What the clues, the ends and the colours allow, once narrowed. That is nothing if narrowing finds a clash. A
    /// symmetric tour has two beginnings if it may turn either way.
    pub fn beginnings(&self, work: &mut u64) -> Vec<Places<WORDS>> {
        let problem = self.problem;
        let count = self.squares.len();
        let mut sets = vec![self.all; count];
        problem.given().for_each(|clue| sets[clue.step] = sets[clue.step] & self.only(clue.square));
        let colours = problem.colour_counts();
        if colours.imbalance() > 0 {
            sets[0] = sets[0].iter().filter(|&at| self.squares[at].colour() == colours.commoner()).collect();
        }
        let turns: &[usize] = match self.symmetry {
            Symmetry::Half if count > 2 => &[count / 2],
            Symmetry::Quarter if count > 2 => &[count / 4, count - count / 4],
            _ => &[0],
        };
        let narrowed = |mut places: Places<WORDS>| places.narrow(self, work).then_some(places);
        turns.iter().map(|&turn| Places { sets: sets.clone(), turn }).filter_map(narrowed).collect()
    }

    /// Where one turn of the symmetry takes a square.
    pub fn turned(&self, at: usize) -> Set<WORDS> {
        self.only(self.symmetry.turn(self.problem.board, self.squares[at]))
    }

    /// The steps before and after a step.
    pub fn steps_beside(&self, step: usize) -> impl Iterator<Item = usize> + use<WORDS> {
        let count = self.squares.len();
        let closed = self.problem.closed;
        let before = step.checked_sub(1).or(closed.then_some(count - 1));
        before.into_iter().chain(Some((step + 1) % count).filter(|&next| closed || next > 0))
    }

    /// The tour through these squares, in order.
    pub fn tour(&self, path: impl Iterator<Item = usize>) -> Tour {
        let board = self.problem.board;
        let mut steps = vec![-1; board.area()];
        for (step, at) in (0..).zip(path) {
            steps[board.cell(self.squares[at])] = step;
        }
        Tour { board, steps }
    }
}

/// For each step, the squares that it may still be on.
#[derive(Clone)]
pub struct Places<const WORDS: usize> {
    pub sets: Vec<Set<WORDS>>,
    /// After this many steps a symmetric tour repeats itself, turned; 0 for any other tour.
    pub turn: usize,
}

impl<const WORDS: usize> Places<WORDS> {
    /// Takes away what cannot be, until nothing changes. False if no tour is left. It adds to `work`.
    pub fn narrow(&mut self, layout: &Layout<WORDS>, work: &mut u64) -> bool {
        let size = |places: &Self| places.sets.iter().map(|set| set.len()).sum::<u32>();
        let mut before = u32::MAX;
        while std::mem::replace(&mut before, size(self)) > before {
            *work += (self.sets.len() * WORDS) as u64;
            self.follow_moves(layout);
            self.follow_turn(layout);
            if !self.use_each_square_once(layout) {
                return false;
            }
            self.leave_ways_out(layout);
        }
        true
    }

    /// The squares that hold their step for certain.
    pub fn placed(&self) -> Set<WORDS> {
        self.sets.iter().filter(|set| set.len() == 1).fold(Set::EMPTY, |placed, &set| placed | set)
    }

    fn keep(&mut self, step: usize, allowed: Set<WORDS>) {
        self.sets[step] = self.sets[step] & allowed;
    }

    /// Each step must be a move from the steps before and after it.
    fn follow_moves(&mut self, layout: &Layout<WORDS>) {
        let last = self.sets.len() - 1;
        let closing = layout.problem.closed.then_some([last, 0]);
        let back = |[from, to]: [usize; 2]| [to, from];
        let onwards = (0..last).map(|step| [step, step + 1]).chain(closing);
        for [from, to] in onwards.clone().chain(onwards.rev().map(back)) {
            self.keep(to, layout.beyond(self.sets[from]));
        }
    }

    /// A placed step of a symmetric tour places its turned copy.
    fn follow_turn(&mut self, layout: &Layout<WORDS>) {
        if self.turn == 0 {
            return;
        }
        for step in 0..self.sets.len() {
            if let Some(at) = self.sets[step].first().filter(|_| self.sets[step].len() == 1) {
                self.keep((step + self.turn) % self.sets.len(), layout.turned(at));
            }
        }
    }

    /// A placed square is taken from all other steps, and a square that only one step can have is given to it.
    /// False if some step or some square is left with nothing.
    fn use_each_square_once(&mut self, layout: &Layout<WORDS>) -> bool {
        let (mut once, mut twice, mut placed) = (Set::EMPTY, Set::EMPTY, Set::EMPTY);
        for &set in &self.sets {
            match set.len() {
                0 => return false,
                1 if !(placed & set).is_empty() => return false,
                1 => placed = placed | set,
                _ => {}
            }
            (once, twice) = (once | set, twice | (once & set));
        }
        for set in self.sets.iter_mut().filter(|set| set.len() > 1) {
            *set = match *set - twice {
                own if own.len() > 1 => return false,
                own if own.is_empty() => *set - placed,
                own => own,
            };
        }
        once == layout.all
    }

    /// A square that the tour passes through needs two usable neighbours. Those are the free squares and the *tips*: placed
    /// steps with an unplaced one beside them. With fewer it is a dead end, and with just two a passage.
    fn leave_ways_out(&mut self, layout: &Layout<WORDS>) {
        let count = self.sets.len();
        // A loop of two squares has one link, so its squares are like the ends of a path.
        let closed = layout.problem.closed && count > 2;
        let beside = |step: usize| layout.steps_beside(step);
        let is_placed = |step: usize| self.sets[step].len() == 1;
        let tips: Vec<usize> = (0..count).filter(|&step| is_placed(step) && !beside(step).all(is_placed)).collect();
        let free = layout.all - self.placed();
        let usable = tips.iter().fold(free, |usable, &step| usable | self.sets[step]);
        let (mut dead_ends, mut passages) = (Set::EMPTY, Set::EMPTY);
        for at in free.iter() {
            match (layout.moves[at] & usable).len() {
                ..2 => dead_ends = dead_ends | Set::of(at),
                2 => passages = passages | Set::of(at),
                _ => {}
            }
        }
        let is_end = |step: usize| !closed && (step == 0 || step == count - 1);
        for step in (0..count).filter(|&step| !is_end(step) && !dead_ends.is_empty()) {
            self.sets[step] = self.sets[step] - dead_ends;
        }
        // A passage uses both its neighbours, unless the tour ends in it.
        for tip in tips {
            let bound = layout.beyond(self.sets[tip]) & passages;
            for step in (0..count).filter(|&step| !bound.is_empty() && !is_end(step)) {
                if !beside(tip).any(|next| next == step) {
                    self.sets[step] = self.sets[step] - bound;
                }
            }
        }
    }
}
