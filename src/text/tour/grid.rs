//! Reads a block as a board of step numbers. Of two readings, it takes that with the longer run of knight moves.

use super::attempt::{Asked, Assumed, Attempt, Sign, Steps, UNVISITED};
use super::block::{Block, DOT, GAP, Layout, MARK, NOTHING, is_blank, is_count};
use super::columns::with_gaps;
use super::stated::Stated;
use super::{NO_TOUR, unreadable};
use crate::Square;
use crate::board::Board;
use crate::text::error::{Cause, ReadError};
use crate::tour::MAX_SIDE;

/// Row by row, as written.
struct Grid {
    board: Board,
    cells: Vec<i32>,
}

pub fn read(
    mut block: Block,
    stated: &Stated,
    hint: Option<(usize, usize)>,
    map: Option<Block>,
) -> Result<Attempt, ReadError> {
    drop_titles(&mut block);
    let gapped = with_gaps(&block).and_then(|block| grid(block, None).ok());
    let grid = match (grid(block, stated.asked.size.or(hint)), gapped) {
        (Ok(plain), Some(gapped)) if gapped.moves() > plain.moves().max(gapped.steps() * 3 / 4) => gapped,
        (Err(_), Some(gapped)) if gapped.is_likely() => gapped,
        (plain, _) => plain?,
    };
    let blocked = stated.blocked.clone().or_else(|| grid.holes_in(&map?));
    Ok(grid.attempt(stated.asked, blocked))
}

pub fn of_rows(rows: &[Vec<i32>], stated: &Stated) -> Result<Attempt, ReadError> {
    let board = Board::new(rows.len(), rows.first().map_or(0, Vec::len), MAX_SIDE)?;
    if let Some((line, row)) = (1..).zip(rows).find(|(_, row)| row.len() != board.cols) {
        return unreadable(line, Cause::RaggedGrid { width: row.len(), others: board.cols });
    }
    let cells = rows.iter().flatten().map(|&cell| cell.max(NOTHING + 1)).collect();
    Ok(Grid { board, cells }.attempt(stated.asked, stated.blocked.clone()))
}

fn grid(mut block: Block, size: Option<(usize, usize)>) -> Result<Grid, ReadError> {
    drop_column_labels(&mut block);
    let width = block.width();
    if let Some(row) = block.rows.iter().find(|row| row.width() != width) {
        return unreadable(row.line, Cause::RaggedGrid { width: row.width(), others: width });
    }
    if width == 2 && block.rows.len() > 3 && block.is_numbered(0) {
        return unreadable(block.rows[0].line, Cause::SquareNotAPair);
    }
    let mut kept = 0..width;
    let holds_start =
        |cols: std::ops::Range<usize>| block.rows.iter().any(|&row| has_start(&block.cells(row)[cols.clone()]));
    if block.is_numbered(0) && holds_start(1..width) {
        kept.start += 1;
    }
    if block.is_numbered(width - 1) && holds_start(kept.start..width - 1) {
        kept.end -= 1;
    }
    let cells: Vec<i32> = block.rows.iter().flat_map(|&row| &block.cells(row)[kept.clone()]).copied().collect();

    let (rows, cols, line) = (block.rows.len(), kept.len(), block.rows[0].line);
    let is_flat = rows == 1 && !matches!(block.layout, Layout::Brackets { nested: true, .. });
    let is_column = cols == 1 && rows > 2 && block.layout == Layout::Lines;
    let (rows, cols) = match size {
        _ if cells.iter().all(|&cell| is_blank(cell)) => return Err(NO_TOUR),
        Some((high, wide)) if rows == 1 && high.checked_mul(wide) == Some(cols) => (high, wide),
        _ if is_flat && !has_start(&cells) || block.rows.iter().all(|row| row.aside) && cols == 1 => {
            return Err(NO_TOUR);
        }
        _ if (is_flat && cols > 1 || is_column) && !cells.iter().any(|&cell| is_blank(cell) || cell == UNVISITED) => {
            return unreadable(line, Cause::OneLongRow);
        }
        _ => (rows, cols),
    };
    Ok(Grid { board: Board::new(rows, cols, MAX_SIDE)?, cells })
}

fn has_start(cells: &[i32]) -> bool {
    cells.contains(&0) || cells.contains(&1)
}

fn drop_titles(block: &mut Block) {
    let width = block.width();
    block.trim(&|row, cells| cells.len() != width && (row.aside || cells.iter().all(|&cell| is_blank(cell))));

    // Standard input gives the size first. One or two numbers that the board has too are a title.
    let (top, height) = (block.rows[0], block.rows.len() as i32 - 1);
    let is_below = |number: &i32| *number >= 0 && block.rows[1..].iter().any(|&row| block.cells(row).contains(number));
    let is_title = match *block.cells(top) {
        [rows, MARK, cols] => (rows, cols) == (height, width as i32),
        _ if top.width() == width => false,
        [rows, cols, ..] if (rows, cols) == (height, width as i32) => true,
        ref numbers => numbers == [height] || numbers.len() < 3 && numbers.iter().all(is_below),
    };
    if is_title && height > 0 {
        block.rows.remove(0);
    }
}

fn drop_column_labels(block: &mut Block) {
    let is_labels = |cells: &[i32]| is_count(&cells[cells.iter().take_while(|&&cell| is_blank(cell)).count().min(1)..]);
    // A board filled in reading order starts with a count too, but has no other first step.
    if block.rows.iter().map(|&row| block.cells(row)).any(|row| !is_labels(row) && has_start(row)) {
        block.trim(&|_, cells| is_labels(cells));
    }
    let width = block.width();
    block.trim(&|_, cells| cells.len() != width && cells.iter().all(|&cell| is_blank(cell)));
}

impl Grid {
    fn holding(&self, wanted: impl Fn(i32) -> bool) -> impl Iterator<Item = Square> {
        self.cells.iter().enumerate().filter(move |&(_, &cell)| wanted(cell)).map(|(at, _)| self.board.square(at))
    }

    /// How many cells are numbered from 1 up.
    fn steps(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell > 0).count()
    }

    /// How many numbers are a knight move from the next.
    fn moves(&self) -> usize {
        let mut squares = vec![None; self.cells.len() + 2];
        for (at, &cell) in self.cells.iter().enumerate() {
            if let Some(square) = usize::try_from(cell).ok().and_then(|step| squares.get_mut(step)) {
                *square = Some(self.board.square(at));
            }
        }
        squares
            .windows(2)
            .filter(|pair| matches!(pair, [Some(from), Some(to)] if from.is_knight_move_from(*to)))
            .count()
    }

    fn has_every_number(&self) -> bool {
        let steps = self.steps() as i32;
        self.cells.iter().all(|&cell| cell <= steps)
    }

    /// A row that was cut short has lost numbers, and has its gaps at its end.
    fn is_likely(&self) -> bool {
        let mut rows = self.cells.chunks(self.board.cols);
        let has_inner_gap = rows.any(|row| row.windows(2).any(|pair| pair[0] == GAP && pair[1] != GAP));
        self.moves() * 2 > self.steps() && (has_inner_gap || self.has_every_number())
    }

    /// The number of the first step and, where other zeros are squares that a program never reached, its square.
    fn beginning(&self, start: Option<Square>) -> (u8, Option<Square>) {
        let (zeros, one) = (self.holding(|cell| cell == 0).count(), self.holding(|cell| cell == 1).next());
        let is_first =
            |zero: &Square| start.map_or(one.is_some_and(|one| one.is_knight_move_from(*zero)), |start| start == *zero);
        let first = self.holding(|cell| cell == 0).find(is_first);
        let is_stuck = zeros > 1 && self.has_every_number() && !self.cells.contains(&UNVISITED);
        let is_one_short = zeros == 1 && self.moves() * 2 > self.steps() && self.has_every_number();
        match first {
            _ if zeros == 0 => (u8::from(one.is_some() || self.steps() == 0), None),
            Some(_) if is_stuck => (0, first),
            None if one.is_some() && (is_stuck || is_one_short && start.is_none_or(|start| one == Some(start))) => {
                (1, None)
            }
            None if is_stuck && one.is_none() => (0, self.holding(|cell| cell == 0).next()),
            _ => (0, None),
        }
    }

    /// The squares with one sign on the puzzle's map, if they are just those that have no step here.
    fn holes_in(&self, map: &Block) -> Option<Vec<Square>> {
        let signs: Vec<i32> = map.rows.iter().flat_map(|&row| map.cells(row)).copied().collect();
        let below = i32::from(!self.cells.contains(&UNVISITED));
        let hole = *signs.get(self.cells.iter().position(|&cell| cell < below)?)?;
        let agrees = signs.len() == self.cells.len()
            && signs.iter().zip(&self.cells).all(|(&sign, &cell)| (sign == hole) == (cell < below));
        let holes: Vec<Square> = self.holding(|cell| cell < below).collect();
        // A lone 0 or 1 on a map is the start.
        (agrees && (holes.len() > 1 || hole < 0)).then_some(holes)
    }

    fn attempt(mut self, asked: Asked, blocked: Option<Vec<Square>>) -> Attempt {
        let Board { rows, cols } = self.board;
        let fits = asked.size.is_none_or(|size| size == (rows, cols));
        let Asked { start, .. } = if fits { asked } else { Asked::default() };
        let known = blocked.filter(|_| fits);
        for &square in known.iter().flatten().filter(|&&square| self.board.contains(square)) {
            let cell = &mut self.cells[self.board.cell(square)];
            *cell = if *cell > 0 { *cell } else { MARK };
        }
        let (first, first_square) = self.beginning(start);
        let board = self.board;
        let sign = |at: usize, cell: i32| match cell {
            0 if first == 1 || first_square.is_some_and(|square| square != board.square(at)) => Some(Sign::Zero),
            UNVISITED => Some(Sign::MinusOne),
            NOTHING => Some(Sign::Word),
            DOT => Some(Sign::Dot),
            GAP => Some(Sign::Gap),
            MARK => Some(Sign::Mark),
            _ => None,
        };
        // Marks are blocked, and the other signs unvisited. Where a board has both, the doubt is about the second.
        let (mut marked, mut unvisited): (Option<Assumed>, Option<Assumed>) = (None, None);
        for (at, cell) in self.cells.iter_mut().enumerate() {
            let Some(sign) = sign(at, *cell) else { continue };
            let blocked = matches!(sign, Sign::Dot | Sign::Gap | Sign::Mark);
            let group = if blocked { &mut marked } else { &mut unvisited };
            group.get_or_insert(Assumed { sign, squares: Vec::new(), blocked }).squares.push(board.square(at));
            *cell = UNVISITED;
        }
        let (blocked, assumed) = match (known, unvisited) {
            (Some(known), _) => (known, None),
            (None, None) => (Vec::new(), marked),
            (None, unvisited) => (marked.map_or(Vec::new(), |marked| marked.squares), unvisited),
        };
        Attempt { rows, cols, steps: Steps::Grid { cells: self.cells, first }, blocked, asked, assumed }
    }
}
