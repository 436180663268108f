//! Reads a block as squares in the order of their visit.

use super::attempt::{Attempt, Steps};
use super::block::{Block, Layout, Row, is_blank};
use super::stated::Stated;
use super::unreadable;
use crate::Square;
use crate::text::error::{Cause, ReadError};

/// The last two cells of a row: a move number may come before them.
fn square(block: &Block, row: Row) -> Option<Square> {
    match *block.cells(row) {
        [.., row, col] if !is_blank(row) && !is_blank(col) => Some(Square::new(row, col)),
        _ => None,
    }
}

fn squares_of(block: &Block, rows: &[Row]) -> Vec<Square> {
    rows.iter().filter_map(|&row| square(block, row)).collect()
}

fn are_mostly_moves(squares: &[Square]) -> bool {
    squares.windows(2).filter(|pair| pair[0].is_knight_move_from(pair[1])).count() * 2 >= squares.len()
}

/// Turns rows of `row, col, step` or `step, row, col`, in any order, into pairs in the order of the steps.
pub fn order_by_steps(block: &mut Block) {
    if block.width() != 3 || block.is_numbered(0) {
        return;
    }
    if let Some(pairs) = pairs_by_step(block, 2, 0).or_else(|| pairs_by_step(block, 0, 1)) {
        block.rows.retain(|row| row.width() != 3);
        block.rows.extend(pairs);
    }
}

fn pairs_by_step(block: &Block, step_column: usize, pair_column: usize) -> Option<Vec<Row>> {
    let mut by_step = vec![None; block.rows.len() + 1];
    for &row in block.rows.iter().filter(|row| row.width() == 3) {
        let place = by_step.get_mut(block.cells(row)[step_column] as usize).filter(|place| place.is_none())?;
        *place = Some(row.cols(pair_column..pair_column + 2));
    }
    let pairs: Vec<Row> = by_step.into_iter().flatten().collect();
    let squares = squares_of(block, &pairs);
    (squares.len() > 3 && are_mostly_moves(&squares)).then_some(pairs)
}

/// Tells pairs from a grid with two columns.
pub fn is_list(block: &Block, stated: &Stated) -> bool {
    let width = block.width();
    if width != 2 && !(width == 3 && block.is_numbered(0)) || block.rows.len() > 4 && !block.has_width(width) {
        return false;
    }
    let rows = block.rows.iter().filter(|row| row.width() == width);
    let squares: Option<Vec<Square>> = rows.map(|&row| square(block, row)).collect();
    let Some(squares) = squares else { return false };
    // The steps of a grid run to twice its height, while coordinates stay low and repeat.
    let low = 0..squares.len() as i32;
    match block.layout {
        Layout::Algebraic | Layout::Brackets { round: true, .. } => true,
        _ if stated.is_from_zero && stated.names_path => true,
        _ if stated.is_from_zero && stated.asked.size.is_some_and(|size| size != (squares.len(), 2)) => true,
        _ if squares.len() == 1 => matches!((squares[0].row, squares[0].col), (0, 0) | (1, 1)),
        _ => {
            are_mostly_moves(&squares)
                || width == 2
                    && !(squares.len() > 7 && block.is_numbered(0))
                    && squares.iter().all(|at| low.contains(&at.row) && low.contains(&at.col))
        }
    }
}

pub fn read(mut block: Block, stated: &Stated, hint: Option<(usize, usize)>) -> Result<Attempt, ReadError> {
    let width = block.width();
    block.trim(&|row, cells| row.aside && cells.len() != width);
    if let Some(row) = block.rows.iter().find(|row| row.width() != width) {
        return unreadable(row.line, Cause::SquareNotAPair);
    }
    let mut squares = without_asides(&block);
    // Moves written from and to, as in `a1-b3 b3-c1`, name each square twice.
    if squares.len() > 3 && squares[1..].chunks_exact(2).all(|pair| pair[0] == pair[1]) {
        squares.dedup();
    }

    let is_algebraic = block.layout == Layout::Algebraic;
    if stated.is_col_first && !is_algebraic {
        squares.iter_mut().for_each(|square| *square = Square::new(square.col, square.row));
    }
    Ok(attempt(squares, is_algebraic, stated, hint))
}

/// Finds the board of squares as a text writes them.
pub fn attempt(mut squares: Vec<Square>, is_algebraic: bool, stated: &Stated, hint: Option<(usize, usize)>) -> Attempt {
    let from_zero = stated.is_from_zero
        || squares.iter().any(|square| square.row == 0 || square.col == 0)
        || stated.asked.start.is_some() && stated.asked.start == squares.first().copied();
    let origin = (!is_algebraic).then_some(u8::from(!from_zero));
    let (down, across) = origin.map_or((1, 0), |origin| (origin.into(), origin.into()));
    squares.iter_mut().for_each(|square| *square = Square::new(square.row - down, square.col - across));

    let blocked = stated.blocked.clone().unwrap_or_default();
    let (mut rows, mut cols) = (1, 1);
    for square in squares.iter().chain(&blocked) {
        rows = rows.max(square.row.max(0) as usize + 1);
        cols = cols.max(square.col.max(0) as usize + 1);
    }
    // A whole tour of a board that does not fit in the problem's is an answer to another problem.
    let is_whole = rows.checked_mul(cols) == Some(squares.len() + blocked.len());
    let holds = |&(high, wide): &(usize, usize)| high >= rows && wide >= cols;
    let asked =
        stated.asked.size.filter(|size| !is_whole || holds(size) && (stated.is_from_zero || squares.len() < 12));
    let hint = hint.filter(|size| holds(size) && stated.asked.size.is_none());
    let (rows, cols) = asked.or(hint).unwrap_or((rows, cols));
    if is_algebraic {
        squares.iter_mut().for_each(|square| square.row = (rows as i32 - 1).saturating_sub(square.row));
    }
    Attempt { rows, cols, steps: Steps::List { squares, origin }, blocked, asked: stated.asked, assumed: None }
}

/// Leaves out the squares of a title or a footer, such as "Tour from a1 to c2".
fn without_asides(block: &Block) -> Vec<Square> {
    let lines: Vec<&[Row]> =
        block.rows.chunk_by(|one, next| (one.line, one.aside) == (next.line, next.aside)).collect();
    let is_aside = |line: &&&[Row]| line.len() <= 2 && line[0].aside;
    let before: usize = lines.iter().take_while(is_aside).map(|line| line.len()).sum();
    let after: usize = lines.iter().rev().take_while(is_aside).map(|line| line.len()).sum();
    let mut all = squares_of(block, &block.rows);
    if before + after >= all.len() {
        // Every line has words, so only a start that is named twice shows a title.
        let echoes = all.len() > 2 && all[0] == all[1];
        return all.split_off(usize::from(echoes));
    }
    let (mut start, mut end) = (before, all.len() - after);
    // "Start at a1" is a step if the list does not name that square.
    let body = &all[start..end];
    let continues = |aside: Square, edge| aside.is_knight_move_from(edge) && !body.contains(&aside);
    if before > 0 && continues(all[start - 1], all[start]) {
        start -= 1;
    }
    if after > 0 && continues(all[end], all[end - 1]) {
        end += 1;
    }
    all.truncate(end);
    all.drain(..start);
    all
}
