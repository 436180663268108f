//! A tour as it was read. Whether it is right is for `Attempt::check` to say.

use super::error::ReadError;
use crate::Square;
use crate::board::Board;
use crate::tour::check::{Attempt, Steps, UNVISITED, without_return};

/// The area of 3 × 4, the smallest full board with a tour apart from 1 × 1. Fewer numbers are unlikely to be a tour.
pub const MIN_TOUR_AREA: usize = 12;

pub(crate) struct WrittenTour {
    pub attempt: Attempt,
    /// The squares of a grid that hold a sign such as `x`, or are empty.
    pub marks: Vec<Square>,
}

impl WrittenTour {
    pub fn new(attempt: Attempt, marks: Vec<Square>) -> Result<WrittenTour, ReadError> {
        attempt.board()?;
        Ok(WrittenTour { attempt, marks })
    }

    pub fn area(&self) -> usize {
        self.attempt.rows * self.attempt.cols
    }

    pub fn is_grid(&self) -> bool {
        matches!(self.attempt.steps, Steps::Grid { .. })
    }

    /// The numbers of a grid.
    pub fn numbers(&self) -> impl Iterator<Item = i32> {
        let cells = if let Steps::Grid { cells, .. } = &self.attempt.steps { &cells[..] } else { &[] };
        cells.iter().copied().filter(|&cell| cell != UNVISITED)
    }

    /// The first square and the last. A list that returns to its first ends on the square before.
    pub fn ends(&self) -> Option<[Square; 2]> {
        let Attempt { rows, cols, ref steps, .. } = self.attempt;
        match steps {
            Steps::List { squares, .. } => Some([*squares.first()?, *without_return(squares).last()?]),
            Steps::Grid { cells, .. } => {
                let holding = |step| Some(Board { rows, cols }.square(cells.iter().position(|&it| it == step)?));
                Some([holding(self.numbers().min()?)?, holding(self.numbers().max()?)?])
            }
        }
    }

    /// Whether the tour is a grid with a number on every open square.
    pub fn is_full(&self) -> bool {
        self.numbers().count() + self.attempt.blocked.len() >= self.area()
    }

    /// Whether the tour is a mostly empty grid that skips steps, as a puzzle's clues do.
    pub fn is_scattered(&self) -> bool {
        let count = self.numbers().count();
        self.numbers().any(|step| step > count as i32) && count * 2 + self.attempt.blocked.len() < self.area()
    }

    /// Whether the tour is a list that begins with two knight moves.
    pub fn is_list_of_moves(&self) -> bool {
        let Steps::List { squares, .. } = &self.attempt.steps else { return false };
        matches!(squares[..], [one, two, three, ..] if two.is_knight_move_from(one) && two.is_knight_move_from(three))
    }

    /// Whether the two are the same tour, one as a grid and the other as a list.
    pub fn is_retold_by(&self, other: &WrittenTour) -> bool {
        let (grid, list) = if self.is_grid() { (self, other) } else { (other, self) };
        let (Steps::Grid { first, .. }, Steps::List { squares, .. }) = (&grid.attempt.steps, &list.attempt.steps)
        else {
            return false;
        };
        let board = Board { rows: grid.attempt.rows, cols: grid.attempt.cols };
        let steps = without_return(squares);
        let returns_by_a_leap = steps.len() == squares.len() || steps[0].is_knight_move_from(steps[steps.len() - 1]);
        returns_by_a_leap
            && steps.len() == grid.numbers().count()
            && steps.iter().all(|&square| board.contains(square))
            && grid.attempt.numbers_on(steps).into_iter().eq((i32::from(*first)..).take(steps.len()))
    }
}
