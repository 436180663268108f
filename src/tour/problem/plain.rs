//! What counts as a tour: the board, the ends and the clues, without a style or a symmetry.

use std::collections::HashSet;

use super::setup::{Clue, MAX_SIDE, Setup};
use crate::board::{Board, ByColour};
use crate::{Error, Role, Square};

/// The most open squares of a board with clues.
pub(crate) const MAX_CLUE_SQUARES: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlainProblem {
    pub board: Board,
    pub start: Option<Square>,
    pub end: Option<Square>,
    pub closed: bool,
    /// Sorted, without repeats.
    pub blocked: Vec<Square>,
    pub seed: u64,
    /// Without repeats.
    pub clues: Vec<Clue>,
}

impl PlainProblem {
    /// Checks a setup, all but its style and its symmetry.
    pub fn new(setup: Setup) -> Result<PlainProblem, Error> {
        let problem = PlainProblem::with_checked_board(setup)?;
        problem.check_ends_and_clues()?;
        Ok(problem)
    }

    pub(super) fn with_checked_board(setup: Setup) -> Result<PlainProblem, Error> {
        let Setup { rows, cols, start, end, closed, mut blocked, seed, mut clues, .. } = setup;
        let board = Board::new(rows, cols, MAX_SIDE)?;
        blocked.iter().try_for_each(|&square| board.check(Role::Blocked, square))?;
        blocked.sort_unstable();
        blocked.dedup();
        let mut seen = HashSet::new();
        clues.retain(|&clue| seen.insert(clue));
        Ok(PlainProblem { board, start, end, closed, blocked, seed, clues })
    }

    pub(super) fn check_ends_and_clues(&self) -> Result<(), Error> {
        if let Some(step) = self.clues.iter().map(|clue| clue.step).max() {
            self.check_size_for_clues()?;
            if step >= self.open_count() {
                return Err(Error::ClueBeyondEnd { step, squares: self.open_count() });
            }
        }
        for (role, square) in self.chosen_ends().chain(self.clues.iter().map(|clue| (Role::Clue, clue.square))) {
            self.board.check(role, square)?;
            if self.is_blocked(square) {
                return Err(Error::Overlap { role, other: Role::Blocked, square });
            }
        }
        match self.start.zip(self.end) {
            _ if self.open_count() == 1 => Ok(()),
            Some((start, end)) if self.closed && !start.is_knight_move_from(end) => {
                Err(Error::EndsApart { start, end })
            }
            Some((start, end)) if start == end => Err(Error::SameEnds { square: start }),
            _ => Ok(()),
        }
    }

    /// The problem as it would be asked for, so that it can be changed.
    pub fn to_setup(&self) -> Setup {
        let PlainProblem { board, start, end, closed, blocked, seed, clues } = self.clone();
        Setup { start, end, closed, blocked, seed, clues, ..Setup::new(board.rows, board.cols) }
    }

    pub fn check_size_for_clues(&self) -> Result<(), Error> {
        let squares = self.open_count();
        if squares > MAX_CLUE_SQUARES {
            Err(Error::TooManySquares { squares, limit: MAX_CLUE_SQUARES })
        } else {
            Ok(())
        }
    }

    /// The clues, and the chosen ends as clues.
    pub fn given(&self) -> impl Iterator<Item = Clue> {
        let ends = [(0, self.start), (self.open_count().saturating_sub(1), self.end)];
        ends.into_iter().filter_map(|(step, square)| Some(Clue { step, square: square? })).chain(self.clues.clone())
    }

    /// The same problem, for tours that begin with this walk. It has no more steps than there are squares.
    pub fn after_walk(&self, walk: &[Square]) -> PlainProblem {
        let steps = walk.iter().enumerate().map(|(step, &square)| Clue { step, square });
        PlainProblem { clues: self.clues.iter().copied().chain(steps).collect(), ..self.clone() }
    }

    /// A closed problem with a start, if it has no given step. A loop can start anywhere, so none is lost.
    pub fn anchored(&self) -> PlainProblem {
        let start = if self.given().next().is_none() { self.open_squares().next() } else { self.start };
        PlainProblem { start, ..self.clone() }
    }

    /// How many numbered boards each loop makes: one for each start and direction that the chosen ends allow. `None`
    /// unless the tours are loops that may be numbered freely, as they may not be with clues.
    pub fn numberings_per_loop(&self) -> Option<usize> {
        let numberings = match self.chosen_ends().count() {
            0 => 2 * self.open_count(),
            1 => 2,
            _ => 1,
        };
        (self.closed && self.clues.is_empty() && self.open_count() > 2).then_some(numberings)
    }

    /// The start and the end, where they are given.
    pub fn chosen_ends(&self) -> impl Iterator<Item = (Role, Square)> + use<> {
        [(Role::Start, self.start), (Role::End, self.end)].into_iter().filter_map(|(role, end)| Some((role, end?)))
    }

    pub fn is_blocked(&self, square: Square) -> bool {
        self.blocked.binary_search(&square).is_ok()
    }

    pub fn open_count(&self) -> usize {
        self.board.area() - self.blocked.len()
    }

    pub fn open_squares(&self) -> impl Iterator<Item = Square> {
        self.board.squares().filter(|&square| !self.is_blocked(square))
    }

    /// How many light and dark squares the tour must visit.
    pub fn colour_counts(&self) -> ByColour<usize> {
        let mut counts = ByColour { light: self.board.area().div_ceil(2), dark: self.board.area() / 2 };
        self.blocked.iter().for_each(|square| counts[square.colour()] -= 1);
        counts
    }

    /// Whether the engine must look for a loop. A closed tour with both ends given, or of two squares, is just a path.
    pub fn wants_loop(&self) -> bool {
        self.closed && self.chosen_ends().count() < 2 && self.open_count() > 2
    }
}
