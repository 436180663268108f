use crate::Square;
use crate::board::Board;
use crate::error::{Error, try_vec};

/// A proof lists no more squares than this, however large the board.
const MOST_SQUARES_SHOWN: usize = 10_000;

/// What is known of a [`Problem`](super::Problem) once it is solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A tour exists, and here is one.
    Found(Tour),
    /// No tour exists.
    Impossible(Proof),
    /// The search ran out of budget. This happens only with blocked squares.
    Undecided,
}

/// A board numbered in the order of a tour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tour {
    pub(crate) board: Board,
    pub(crate) steps: Vec<i32>,
}

impl Tour {
    /// Each square's step from 0, row by row, with -1 on a blocked square.
    pub fn steps(&self) -> &[i32] {
        &self.steps
    }

    /// The step at which the tour visits a square; `None` if it is blocked or off the board.
    pub fn step(&self, square: Square) -> Option<usize> {
        self.board.contains(square).then(|| self.steps[self.board.cell(square)])?.try_into().ok()
    }

    /// The squares in the order visited.
    pub fn path(&self) -> impl Iterator<Item = Square> {
        let start = self.steps.iter().position(|&step| step == 0).map(|cell| self.board.square(cell));
        std::iter::successors(start, |&square| self.after(square))
    }

    /// A board with only the squares of `path` numbered.
    pub(crate) fn along(board: Board, path: &[Square]) -> Result<Tour, Error> {
        let mut tour = Tour { board, steps: try_vec(-1, board.area())? };
        tour.number(path);
        Ok(tour)
    }

    pub(super) fn number(&mut self, path: &[Square]) {
        for (step, &square) in path.iter().enumerate() {
            self.steps[self.board.cell(square)] = step as i32;
        }
    }

    /// Where the knight goes from `square`.
    pub(crate) fn after(&self, square: Square) -> Option<Square> {
        let next = self.step(square)? as i32 + 1;
        self.board.neighbours(square).find(|&to| self.steps[self.board.cell(to)] == next)
    }
}

/// Why no tour exists.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The kind of argument.
    pub reason: Reason,
    /// The argument, for a beginner.
    pub message: String,
    /// The squares that the message speaks of; at most 10,000 of them.
    pub squares: Vec<Square>,
}

impl Proof {
    pub(crate) fn new(reason: Reason, message: impl Into<String>, squares: impl IntoIterator<Item = Square>) -> Proof {
        Proof { reason, message: message.into(), squares: squares.into_iter().take(MOST_SQUARES_SHOWN).collect() }
    }
}

/// The kinds of argument against a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// Too few squares are left to make the tour.
    TooSmall,
    /// Some squares cannot be reached from the others.
    Disconnected,
    /// The numbers of light and dark squares do not fit the ends.
    Colours,
    /// On a board four squares wide, both ends must lie in the outer lines.
    FourWide,
    /// Too many squares have only one way in.
    DeadEnds,
    /// The moves that some squares leave no choice about contradict each other.
    ForcedMoves,
    /// A group of squares needs more moves than its neighbours can give.
    Crowded,
    /// A complete search found nothing.
    Exhausted,
}

impl Reason {
    /// The name of the reason in the JavaScript package.
    pub fn code(self) -> &'static str {
        match self {
            Reason::TooSmall => "too-small",
            Reason::Disconnected => "disconnected",
            Reason::Colours => "colours",
            Reason::FourWide => "four-wide",
            Reason::DeadEnds => "dead-ends",
            Reason::ForcedMoves => "forced-moves",
            Reason::Crowded => "crowded",
            Reason::Exhausted => "exhausted",
        }
    }
}
