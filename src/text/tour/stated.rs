//! What a text says of the tour that it asks for.

use crate::Square;
use crate::tour::check::Asked;
use crate::tour::{PlainProblem, Problem, Setup, Style, Symmetry};

#[derive(Clone, Default)]
pub(crate) struct Stated {
    pub asked: Asked,
    /// The blocked squares, or `None` where the problem does not say.
    pub blocked: Option<Vec<Square>>,
    pub look: (u64, Style, Symmetry),
}

impl From<&Problem> for Stated {
    fn from(problem: &Problem) -> Stated {
        let PlainProblem { board, start, end, closed, .. } = problem.plain;
        let asked = Asked { size: Some((board.rows, board.cols)), start, end, closed, from_zero: false };
        Stated { asked, blocked: Some(problem.plain.blocked.clone()), ..Stated::default() }
    }
}

impl Stated {
    /// Sets the board's size. LeetCode's `m` and `n` also imply that no square is blocked, and that steps count from 0.
    pub fn set_size(&mut self, rows: usize, cols: usize, is_leetcode: bool) {
        self.asked.size = Some((rows, cols));
        if is_leetcode {
            self.asked.from_zero = true;
            self.blocked.get_or_insert_default();
        }
    }

    /// The problem of the call `tourOfKnight(m, n, r, c)`.
    pub fn of_arguments([m, n, r, c]: [i32; 4]) -> Stated {
        let mut stated = Stated::default();
        stated.set_size(m.max(0) as usize, n.max(0) as usize, true);
        stated.asked.start = Some(Square::new(r, c));
        stated
    }

    pub fn count_blocked(&self) -> usize {
        self.blocked.as_ref().map_or(0, Vec::len)
    }

    pub fn setup(&self) -> Option<Setup> {
        let Asked { size, start, end, closed, .. } = self.asked;
        let (seed, style, symmetry) = self.look;
        let (rows, cols) = size?;
        let blocked = self.blocked.clone().unwrap_or_default();
        Some(Setup { start, end, closed, blocked, seed, style, symmetry, ..Setup::new(rows, cols) })
    }
}
