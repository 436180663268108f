//! What a walk leaves to do.

use crate::Square;
use crate::sort::HeapSort;
use crate::tour::Problem;

pub struct Remainder<'a> {
    pub problem: &'a Problem,
    pub start: Square,
    pub knight: Square,
    /// The path before the knight's square.
    pub behind: &'a [Square],
    /// An open tour from the knight, with the squares behind it blocked.
    rest: Problem,
}

impl<'a> Remainder<'a> {
    /// `None` before the knight is placed.
    pub fn new(problem: &'a Problem, path: &'a [Square]) -> Option<Remainder<'a>> {
        let (&knight, behind) = path.split_last()?;
        let mut blocked = [&problem.blocked, behind].concat();
        blocked.heap_sort();
        let rest = Problem { start: Some(knight), end: None, closed: false, blocked, clues: Vec::new(), ..*problem };
        Some(Remainder { problem, start: path[0], knight, behind, rest })
    }

    /// Whether the knight has yet to visit `square`.
    pub fn is_free(&self, square: Square) -> bool {
        square != self.knight && !self.rest.is_blocked(square)
    }

    pub fn free_squares(&self) -> impl Iterator<Item = Square> {
        self.problem.board.squares().filter(|&square| self.is_free(square))
    }

    pub fn free_count(&self) -> usize {
        self.rest.open_count() - 1
    }

    /// How many light and dark squares are free.
    pub fn colour_counts(&self) -> [usize; 2] {
        let mut counts = self.rest.colour_counts();
        counts[self.knight.colour()] -= 1;
        counts
    }

    /// The squares from which the knight could still step onto `square`.
    pub fn ways_into(&self, square: Square) -> impl Iterator<Item = Square> {
        self.problem.board.neighbours(square).filter(|&from| !self.rest.is_blocked(from))
    }

    /// The squares on which the problem still lets the walk end; `None` if it may end anywhere.
    pub fn last_squares(&self) -> Option<Vec<Square>> {
        let mut squares = match self.problem.end {
            Some(end) => vec![end],
            None if self.problem.closed => self.problem.board.neighbours(self.start).collect(),
            None => return None,
        };
        squares.retain(|&last| if self.free_count() == 0 { last == self.knight } else { self.is_free(last) });
        squares.retain(|last| !self.problem.closed || last.is_knight_move_from(self.start));
        Some(squares)
    }

    /// The rest of the walk as a problem of its own.
    pub fn ending_at(&self, end: Option<Square>) -> Problem {
        Problem { end, ..self.rest.clone() }
    }
}
