//! A board drawn as text, perhaps with some steps given. One sign stands for the open squares, and the rest are
//! blocked. The reader accepts:
//!
//! - lines of signs, packed or spaced, with a space for a blocked square;
//! - a spreadsheet's cells, a ruled table or nested arrays, with or without labels round them;
//! - numbers as clues, `S`, `K` or `N` as the start, and `E` as the end.
//!
//! `cells` cuts the text into a grid. This file works out which sign means an open square.

mod cells;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::Square;
use crate::board::Board;
use crate::text::cell::Cell::{self, Gap, Number, Sign};
use crate::text::error::ReadError;
use crate::text::item::{Drawing, Signs};
use crate::tour::{Clue, MAX_SIDE, Setup};
use cells::{Cells, SPACE};

/// The longest text that is read as a drawing: enough for 1000 × 1000 signs.
const MAX_BYTES: usize = 1 << 20;
/// The signs that are usual for an open square, the likeliest first.
#[rustfmt::skip]
const OPEN: [Cell; 12] =
    [Number(0), Number(-1), Sign('_'), Gap, Sign('.'), Sign('·'), Sign('o'), Sign('□'), Sign('⬜'), Sign('?'), Number(1), Sign('-')];
const STARTS: [Cell; 5] = [Sign('s'), Sign('k'), Sign('n'), Sign('♘'), Sign('♞')];
const END: Cell = Sign('e');

struct Grid {
    board: Board,
    cells: Vec<Cell>,
    /// How often each sign occurs. Clues, and a single mark for the start or the end, are not signs.
    signs: BTreeMap<Cell, usize>,
}

/// What was found in a text that draws a board.
pub struct Drawn {
    /// The likeliest reading, and perhaps a second.
    pub readings: Vec<Drawing>,
    /// The numbers of the text's first and last line that the drawing takes up.
    pub lines: [u32; 2],
}

/// `None` if the text is too long, or is no drawing.
pub fn read(text: &str) -> Result<Option<Drawn>, ReadError> {
    if text.len() > MAX_BYTES {
        return Ok(None);
    }
    let Some(Cells { rows, lines }) = cells::read(text)? else { return Ok(None) };
    let board = Board::new(rows.len(), rows[0].len(), MAX_SIDE)?;
    let cells = rows.concat();
    let mut signs = BTreeMap::new();
    for &cell in cells.iter().filter(|cell| !matches!(cell, Number(2..))) {
        *signs.entry(cell).or_default() += 1;
    }
    signs.retain(|&cell, &mut count| count > 1 || !(matches!(cell, Number(0 | 1) | END) || STARTS.contains(&cell)));
    let grid = Grid { board, cells, signs };
    let mut choices: Vec<Cell> = grid.signs.keys().copied().filter(|&cell| cell != SPACE).collect();
    // A drawing uses from one to four different signs.
    if !(1..=4).contains(&choices.len()) {
        return Ok(None);
    }
    choices.sort_by_cached_key(|&open| Reverse(grid.likelihood(open)));
    Ok(Some(Drawn { readings: choices.into_iter().take(2).map(|open| grid.drawing(open)).collect(), lines }))
}

impl Grid {
    fn is_open(&self, square: Square, open: Cell) -> bool {
        let cell = self.cells[self.board.cell(square)];
        cell == open || !self.signs.contains_key(&cell)
    }

    /// A sort key for how likely `open` is to be the sign of the open squares. In order of weight: the clues fit, a
    /// knight can reach every open square, the squares form a shape on a background, the sign is a usual one, and it is
    /// frequent.
    fn likelihood(&self, open: Cell) -> impl Ord + use<> {
        let Board { rows, cols } = self.board;
        let squares: Vec<Square> = self.board.squares().filter(|&square| self.is_open(square, open)).collect();
        let has_room = self.cells.iter().all(|cell| cell.number() <= Some(squares.len() as i32));
        let (last_row, last_col) = (rows as i32 - 1, cols as i32 - 1);
        let corners = [[0, 0], [0, last_col], [last_row, 0], [last_row, last_col]];
        let sides: [&dyn Fn(&Square) -> bool; 4] =
            [&|it| it.row == 0, &|it| it.col == 0, &|it| it.row == last_row, &|it| it.col == last_col];
        let reached = || self.board.distances(squares[0], |square| self.is_open(square, open)).iter().flatten().count();
        let is_connected = squares.len() > 3 && reached() == squares.len();
        let is_shape = is_connected
            && corners.iter().all(|&corner| !self.is_open(corner.into(), open))
            && sides.iter().filter(|side| squares.iter().any(side)).count() > 2;
        // Where 0 and 1 are both signs, either may be the open one.
        let is_binary = open == Number(1) && self.signs.contains_key(&Number(0));
        let ranked_as = if is_binary { Number(0) } else { open };
        let usual = OPEN.iter().position(|&usual| usual == ranked_as);
        (has_room, is_connected, is_shape, Reverse(usual.unwrap_or(OPEN.len())), squares.len())
    }

    /// The puzzle that the grid shows if `open` is the sign of the open squares.
    fn drawing(&self, open: Cell) -> Drawing {
        let non_signs = || self.board.squares().zip(&self.cells).filter(|(_, cell)| !self.signs.contains_key(cell));
        let steps = || non_signs().filter(|(_, cell)| **cell != END);
        let end = non_signs().find(|(_, cell)| **cell == END);
        let base = usize::from(steps().all(|(_, &cell)| cell != Number(0)));
        let clue = |(square, &cell): (Square, &Cell)| Clue {
            step: (cell.number().unwrap_or(0) as usize).saturating_sub(base),
            square,
        };
        let mut clues: Vec<Clue> = steps().map(clue).collect();
        clues.sort_unstable();
        let start = clues.first().filter(|clue| clue.step == 0).map(|clue| clue.square);
        // A start alone is not kept as a clue, since a board with clues is limited to `MAX_CLUE_SQUARES`.
        if start.is_some() && clues.len() == 1 {
            clues.clear();
        }
        let blocked = self.board.squares().filter(|&square| !self.is_open(square, open)).collect();
        let setup = Setup {
            start,
            end: end.map(|(square, _)| square),
            blocked,
            clues,
            ..Setup::new(self.board.rows, self.board.cols)
        };
        let others = self.signs.keys().filter(|&&cell| cell != open);
        let blocked = others.copied().map(written).collect();
        let has_empty_line = self.has_empty_line();
        Drawing { setup, signs: Signs { base, open: written(open), blocked, has_empty_line } }
    }

    /// Whether a whole row or column is empty cells, which may be a spreadsheet's margin and no part of the board.
    fn has_empty_line(&self) -> bool {
        let cols = self.board.cols;
        self.cells.chunks(cols).any(|row| row.iter().all(|&cell| cell == Gap))
            || (0..cols).any(|col| self.cells[col..].iter().step_by(cols).all(|&cell| cell == Gap))
    }
}

fn written(cell: Cell) -> String {
    match cell {
        Number(number) => number.to_string(),
        Sign(letter) => letter.to_string(),
        _ => " ".to_owned(),
    }
}
