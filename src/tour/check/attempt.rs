//! A tour as it was read, right or wrong, with nothing left to guess. Links hold it, so its JSON is a released format.

use crate::board::Board;
use crate::tour::{MAX_SIDE, Setup};
use crate::{Error, Role, Square};

/// The cell of a square without a step.
pub const UNVISITED: i32 = -1;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub(crate) struct Attempt {
    pub rows: usize,
    pub cols: usize,
    pub steps: Steps,
    pub blocked: Vec<Square>,
    pub asked: Asked,
    pub assumed: Option<Assumed>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub(crate) enum Steps {
    /// Row by row, with the number of the first step.
    Grid { cells: Vec<i32>, first: u8 },
    /// The squares may be off the board. `origin` is the text's number for the first row, or `None` for algebraic names.
    List { squares: Vec<Square>, origin: Option<u8> },
}

/// A list of squares without its last, if that is its first again.
pub(crate) fn without_return(squares: &[Square]) -> &[Square] {
    match squares {
        [first, _, .., last] if first == last => &squares[..squares.len() - 1],
        all => all,
    }
}

/// What the problem asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub(crate) struct Asked {
    pub size: Option<(usize, usize)>,
    pub start: Option<Square>,
    pub end: Option<Square>,
    pub closed: bool,
    pub from_zero: bool,
}

/// Squares that could be blocked or unvisited, as no problem says which, and what they are taken for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub(crate) struct Assumed {
    /// `None` for every square without a step.
    pub squares: Option<Vec<Square>>,
    pub blocked: bool,
}

impl Attempt {
    /// Whether it is one that a reader could have made. A link may hold anything.
    pub fn is_whole(&self) -> bool {
        match &self.steps {
            Steps::Grid { cells, first } => *first < 2 && self.rows.checked_mul(self.cols) == Some(cells.len()),
            Steps::List { origin, .. } => origin.is_none_or(|origin| origin < 2),
        }
    }

    pub fn board(&self) -> Result<Board, Error> {
        let board = Board::new(self.rows, self.cols, MAX_SIDE)?;
        let listed = self.assumed.iter().flat_map(|assumed| assumed.squares.iter().flatten());
        self.blocked.iter().chain(listed).try_for_each(|&square| board.check(Role::Blocked, square))?;
        Ok(board)
    }

    /// The squares that `assumed` speaks of.
    pub fn assumed_squares(&self, board: Board) -> Vec<Square> {
        let Some(Assumed { squares, .. }) = &self.assumed else { return Vec::new() };
        squares.clone().unwrap_or_else(|| {
            let (mut is_free, taken) = match &self.steps {
                Steps::Grid { cells, .. } => (cells.iter().map(|&cell| cell == UNVISITED).collect(), &[][..]),
                Steps::List { squares, .. } => (vec![true; board.area()], &squares[..]),
            };
            for &square in taken.iter().chain(&self.blocked).filter(|&&square| board.contains(square)) {
                is_free[board.cell(square)] = false;
            }
            board.squares().filter(|&square| is_free[board.cell(square)]).collect()
        })
    }

    /// A grid's numbers on some squares, unless one of them has none.
    pub fn numbers_on(&self, squares: &[Square]) -> Vec<i32> {
        let Steps::Grid { cells, .. } = &self.steps else { return Vec::new() };
        let number =
            |at: &Square| Some(cells[at.row as usize * self.cols + at.col as usize]).filter(|&it| it != UNVISITED);
        squares.iter().map(number).collect::<Option<_>>().unwrap_or_default()
    }

    /// The problem that it answers, if one was stated.
    pub fn asked_for(&self) -> Option<Setup> {
        let Asked { size, start, end, closed, .. } = self.asked;
        let (rows, cols) = size?;
        let blocked = if (rows, cols) == (self.rows, self.cols) { self.blocked.clone() } else { Vec::new() };
        Some(Setup { start, end, closed, blocked, ..Setup::new(rows, cols) })
    }

    /// The square as the text writes it.
    pub fn name(&self, square @ Square { row, col }: Square) -> String {
        match self.steps {
            Steps::List { origin: Some(origin), .. } => {
                Square::new(row.saturating_add(origin.into()), col.saturating_add(origin.into())).to_string()
            }
            Steps::List { .. } if (0..26).contains(&col) => {
                format!("{}{}", (b'a' + col as u8) as char, self.rows as i64 - i64::from(row))
            }
            _ => square.to_string(),
        }
    }
}
