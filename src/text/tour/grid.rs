//! A block as a board of step numbers.

use super::block::{Block, Row, SMALLEST_TOUR};
use super::{Entry, Stated};
use crate::Square;
use crate::board::Board;
use crate::text::cell::{Cell, aligned, even_width, is_count};
use crate::text::error::{Cause, ReadError};
use crate::tour::MAX_SIDE;
use crate::tour::check::{Assumed, Attempt, Steps, UNVISITED};

/// Takes off labels and margins, and fills the gaps of aligned columns. The rows may still be ragged.
pub fn tidy(rows: &mut Vec<Row>, size: Option<(usize, usize)>) {
    if rows.iter().any(|row| row.cells.len() != rows[0].cells.len()) {
        let spaced: Vec<_> = rows.iter().map(|row| (row.spaced, &row.cells[..])).collect();
        for (row, cells) in aligned(&spaced, Cell::Gap).unwrap_or_default().into_iter().enumerate() {
            rows[row].cells = cells;
        }
    }
    if size == Some((rows.len(), rows[0].cells.len())) {
        return;
    }
    trim_margins(rows);
    if rows.iter().all(|row| is_parted_by_dashes(&row.cells)) {
        rows.iter_mut().for_each(|row| row.cells = row.cells.iter().step_by(2).copied().collect());
    }
    // A bullet, a word and a number may all stand before a row.
    for _ in 0..3 {
        if is_labels(rows, <[Cell]>::first) {
            rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
        }
    }
    if is_labels(rows, <[Cell]>::last) {
        rows.iter_mut().for_each(|row| _ = row.cells.pop());
    }
    if let ([row], Some((height, width))) = (&rows[..], size)
        && height.checked_mul(width) == Some(row.cells.len())
    {
        *rows = row.cells.chunks(width).map(|cells| Row { cells: cells.to_vec(), ..*row }).collect();
    }
}

fn trim_margins(rows: &mut Vec<Row>) {
    let is_filled = |cell: &Cell| *cell != Cell::Gap;
    let Some(left) = rows.iter().filter_map(|row| row.cells.iter().position(is_filled)).min() else { return };
    let right = rows.iter().filter_map(|row| row.cells.iter().rposition(is_filled)).max().unwrap_or(left) + 1;
    for row in rows.iter_mut() {
        row.cells.truncate(right);
        row.cells.drain(..left.min(row.cells.len()));
    }
    // An empty row within a board is a part of it only if other squares are empty too.
    let has_gaps = rows.iter().any(|row| (1..row.cells.len()).contains(&row.filled()));
    while rows.pop_if(|row| row.filled() == 0).is_some() {}
    let top = rows.iter().take_while(|row| row.filled() == 0).count();
    rows.drain(..top);
    rows.retain(|row| row.filled() > 0 || has_gaps && row.cells.len() == right - left);
}

/// `0 - 3 - 6`. No walk fills every second column, so these dashes are no squares.
fn is_parted_by_dashes(cells: &[Cell]) -> bool {
    cells.len() > 3
        && cells.len() % 2 == 1
        && cells.chunks(2).all(|pair| matches!(pair, [Cell::Number(_)] | [Cell::Number(_), Cell::Sign('-')]))
}

/// Whether a column at the side holds words or bullets, or counts the rows.
fn is_labels(rows: &[Row], side: fn(&[Cell]) -> Option<&Cell>) -> bool {
    let column: Option<Vec<&Cell>> = rows.iter().map(|row| side(&row.cells).filter(|_| row.cells.len() > 1)).collect();
    let Some(column) = column.filter(|column| column.len() > 1) else { return false };
    let numbers: Vec<i32> = column.iter().filter_map(|cell| cell.number()).collect();
    let counts_rows = numbers.len() == rows.len() && numbers.len() > 2 && is_count(&numbers);
    let low_steps = rows.iter().flat_map(Row::numbers).filter(|step| (1..numbers.len() as i32).contains(step));
    column.iter().all(|cell| cell.is_word()) || counts_rows && low_steps.count() >= numbers.len()
}

/// For each number up to the count of cells, its square if just one holds it, and how many do.
fn places(rows: &[Row]) -> Vec<(Square, u32)> {
    let mut places = vec![(Square::new(0, 0), 0); rows.iter().map(|row| row.cells.len()).sum::<usize>() * 2];
    for (row, cells) in (0..).zip(rows) {
        for (col, cell) in (0..).zip(&cells.cells) {
            if let Some(place) = cell.number().and_then(|step| places.get_mut(usize::try_from(step).ok()?)) {
                *place = (Square::new(row, col), place.1 + 1);
            }
        }
    }
    places
}

/// Whether most of its consecutive steps are a knight move apart.
pub fn shows_moves(rows: &[Row]) -> bool {
    let places = places(rows);
    let pairs = || places.windows(2).filter(|pair| pair[0].1 == 1 && pair[1].1 == 1);
    let moves = pairs().filter(|pair| pair[0].0.is_knight_move_from(pair[1].0)).count();
    let steps = rows.iter().flat_map(Row::numbers).filter(|&step| step > 0).count();
    moves * 2 > pairs().count() && (moves > 2 || moves + 1 >= steps)
}

pub fn read(block: &Block, stated: &Stated) -> Result<Entry, ReadError> {
    let rows = &block.rows;
    if let Some(row) = rows.iter().find(|row| row.cells.iter().any(|cell| cell.is_word())) {
        return Err(ReadError::at(row.line, Cause::NotAStep));
    }
    let cols = even_width(rows.iter().map(|row| (row.line, row.cells.len())))?;
    if (rows.len() == 1 || cols == 1) && block.numbers().filter(|&step| step > 0).count() > 1 {
        return Err(ReadError::at(rows[0].line, Cause::OneLongRow));
    }
    let times: Vec<u32> = places(rows).into_iter().skip(2).map(|(_, times)| times).filter(|&times| times > 0).collect();
    if times.len() + 2 >= SMALLEST_TOUR && times.iter().filter(|&&times| times > 1).count() * 4 > times.len() * 3 {
        return Err(ReadError::at(rows[0].line, Cause::SeveralBoards));
    }
    let board = Board::new(rows.len(), cols, MAX_SIDE)?;
    of_cells(board, &rows.iter().flat_map(|row| &row.cells).copied().collect::<Vec<_>>(), stated)
}

pub fn of_cells(board: Board, cells: &[Cell], stated: &Stated) -> Result<Entry, ReadError> {
    let holding = |is_wanted: &dyn Fn(Cell) -> bool| -> Vec<Square> {
        board.squares().zip(cells).filter(|(_, cell)| is_wanted(**cell)).map(|(square, _)| square).collect()
    };
    let zero = first_zero(board, cells, stated);
    let has_other_filler = cells.contains(&Cell::Number(-1));
    let step = |(square, cell): (Square, &Cell)| match cell.number() {
        Some(0) if Some(square) != zero && !(has_other_filler && zero.is_some()) => UNVISITED,
        number => number.unwrap_or(UNVISITED),
    };
    let steps = Steps::Grid { cells: board.squares().zip(cells).map(step).collect(), first: zero.is_none().into() };
    let fits = stated.asked.size.is_none_or(|size| size == (board.rows, board.cols));
    let blocked = match &stated.blocked {
        Some(blocked) if fits => blocked.clone(),
        _ => holding(&|cell| matches!(cell, Cell::Sign('x' | '#'))),
    };
    let assumed = stated.blocked.is_none().then(Assumed::default);
    let marks = holding(&|cell| matches!(cell, Cell::Gap | Cell::Sign(_)));
    Entry::new(Attempt { rows: board.rows, cols: board.cols, steps, blocked, asked: stated.asked, assumed }, marks)
}

/// The 0 that is the first step. Any other is what a program filled its board with.
fn first_zero(board: Board, cells: &[Cell], stated: &Stated) -> Option<Square> {
    let holding =
        |step| board.squares().zip(cells).filter(move |(_, cell)| **cell == Cell::Number(step)).map(|(it, _)| it);
    let (mut zeros, [one, two]) = (holding(0), [1, 2].map(|step| holding(step).next()));
    let (first, is_lone) = (zeros.next()?, zeros.next().is_none());
    let leads_on = |zero: Square| one.is_none_or(|one| one.is_knight_move_from(zero));
    let is_walk_from_one = one.zip(two).is_some_and(|(one, two)| one.is_knight_move_from(two));
    match stated.asked.start {
        Some(start) if holding(0).any(|zero| zero == start) && one != Some(start) => Some(start),
        Some(start) if one == Some(start) => None,
        _ if cells.contains(&Cell::Number(-1)) => Some(first).filter(|&it| is_lone || leads_on(it)),
        _ if is_lone => Some(first).filter(|&it| leads_on(it) || !is_walk_from_one),
        _ => Some(first).filter(|&it| it == Square::new(0, 0) && leads_on(it)),
    }
}
