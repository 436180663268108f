//! A tour as it was read, right or wrong, with nothing left to guess. Links hold it, so its JSON is a released format.

use crate::board::Board;
use crate::tour::MAX_SIDE;
use crate::{Error, Role, Square};

/// The cell of a square without a step.
pub const UNVISITED: i32 = -1;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "extras", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Attempt {
    pub rows: usize,
    pub cols: usize,
    pub steps: Steps,
    pub blocked: Vec<Square>,
    pub asked: Asked,
    pub assumed: Option<Assumed>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "extras", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub(crate) enum Steps {
    /// Row by row, with the number of the first step.
    Grid { cells: Vec<i32>, first: u8 },
    /// The squares may be off the board. `origin` is the text's number for the first row, or `None` for algebraic names.
    List { squares: Vec<Square>, origin: Option<u8> },
}

/// What the problem asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "extras", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
pub(crate) struct Asked {
    pub size: Option<(usize, usize)>,
    pub start: Option<Square>,
    pub end: Option<Square>,
    pub closed: bool,
    pub from_zero: bool,
}

/// Squares that could be blocked or unvisited, and which they were taken for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "extras", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Assumed {
    pub sign: Sign,
    pub squares: Vec<Square>,
    pub blocked: bool,
}

/// What a square has in place of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "extras", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "extras", serde(rename_all = "kebab-case"))]
pub(crate) enum Sign {
    Zero,
    MinusOne,
    Word,
    Dot,
    Gap,
    Mark,
}

impl Attempt {
    /// Whether it is one that a reader could have made. A link may hold anything.
    #[cfg(feature = "extras")]
    pub fn is_whole(&self) -> bool {
        match &self.steps {
            Steps::Grid { cells, first } => *first < 2 && self.rows.checked_mul(self.cols) == Some(cells.len()),
            Steps::List { origin, .. } => origin.is_none_or(|origin| origin < 2),
        }
    }

    pub fn board(&self) -> Result<Board, Error> {
        let board = Board::new(self.rows, self.cols, MAX_SIDE)?;
        self.blocked_squares().try_for_each(|square| board.check(Role::Blocked, square))?;
        Ok(board)
    }

    pub fn blocked_squares(&self) -> impl Iterator<Item = Square> {
        let assumed = self.assumed.iter().filter(|assumed| assumed.blocked).flat_map(|assumed| &assumed.squares);
        self.blocked.iter().chain(assumed).copied()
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
