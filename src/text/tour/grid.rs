//! A block as a board of step numbers.

use super::block::{Block, Row};
use super::stated::Stated;
use crate::Square;
use crate::board::Board;
use crate::text::cell::{Cell, aligned, even_width, is_count};
use crate::text::error::{Cause, ReadError};
use crate::text::written::{MIN_TOUR_AREA, WrittenTour};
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
    if has_dashes_for_bullets(rows) {
        rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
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
        *rows = row
            .cells
            .chunks(width)
            .map(|cells| Row { cells: cells.to_vec(), span: row.span.clone(), ..*row })
            .collect();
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

/// Whether dashes separate the numbers, as in `0 - 3 - 6`. They are not squares: no walk fills only every second
/// column.
fn is_parted_by_dashes(cells: &[Cell]) -> bool {
    cells.len() > 3
        && cells.len() % 2 == 1
        && cells.chunks(2).all(|pair| matches!(pair, [Cell::Number(_)] | [Cell::Number(_), Cell::Sign('-')]))
}

/// A dash before every row, and nowhere else, is Markdown's bullet.
fn has_dashes_for_bullets(rows: &[Row]) -> bool {
    let is_bulleted =
        |row: &Row| matches!(&row.cells[..], [Cell::Sign('-'), rest @ ..] if !rest.contains(&Cell::Sign('-')));
    rows.len() > 1 && rows.iter().all(|row| row.spaced.trim_start().starts_with("- ") && is_bulleted(row))
}

/// Whether the column at one side is labels: words, bullets or row numbers.
fn is_labels(rows: &[Row], side: fn(&[Cell]) -> Option<&Cell>) -> bool {
    let column: Option<Vec<&Cell>> = rows.iter().map(|row| side(&row.cells).filter(|_| row.cells.len() > 1)).collect();
    let Some(column) = column.filter(|column| column.len() > 1) else { return false };
    let numbers: Vec<i32> = column.iter().filter_map(|cell| cell.number()).collect();
    let counts_rows = numbers.len() == rows.len() && numbers.len() > 2 && is_count(&numbers);
    let low_steps = rows.iter().flat_map(Row::numbers).filter(|step| (1..numbers.len() as i32).contains(step));
    column.iter().all(|cell| cell.is_word()) || counts_rows && low_steps.count() >= numbers.len()
}

/// Where a step stands in a grid. A large tour has millions, so it is kept small.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Nowhere,
    Once { row: u16, col: u16 },
    Several,
}

/// Where each number stands, indexed by the number. Numbers from twice the count of cells up are ignored.
fn places(rows: &[Row]) -> Vec<Place> {
    let most = rows.iter().map(|row| row.cells.len()).sum::<usize>() * 2;
    let largest = rows.iter().flat_map(Row::numbers).max().map_or(0, |step| step.max(0) as usize);
    let mut places = vec![Place::Nowhere; most.min(largest + 1)];
    for (row, cells) in rows.iter().enumerate() {
        for (col, cell) in cells.cells.iter().enumerate() {
            if let Some(place) = cell.number().and_then(|step| places.get_mut(usize::try_from(step).ok()?)) {
                // No board is so large that these wrap.
                let here = Place::Once { row: row as u16, col: col as u16 };
                *place = if *place == Place::Nowhere { here } else { Place::Several };
            }
        }
    }
    places
}

/// Whether most of the grid's consecutive steps are a knight move apart.
pub fn shows_moves(rows: &[Row]) -> bool {
    let mut pairs = 0;
    let mut moves = 0;
    for pair in places(rows).windows(2) {
        if let [Place::Once { row, col }, Place::Once { row: to_row, col: to_col }] = *pair {
            pairs += 1;
            moves += usize::from(matches!([row.abs_diff(to_row), col.abs_diff(to_col)], [1, 2] | [2, 1]));
        }
    }
    let steps = || rows.iter().flat_map(Row::numbers).filter(|&step| step > 0).count();
    moves * 2 > pairs && (moves > 2 || moves + 1 >= steps())
}

/// Whether most of the steps stand in several places, as when boards are printed side by side.
fn is_several_boards(rows: &[Row]) -> bool {
    let places = places(rows);
    let count = |is_counted: fn(Place) -> bool| places.iter().skip(2).filter(|&&place| is_counted(place)).count();
    let steps = count(|place| place != Place::Nowhere);
    steps + 2 >= MIN_TOUR_AREA && count(|place| place == Place::Several) * 4 > steps * 3
}

pub fn read(block: &Block, stated: &Stated) -> Result<WrittenTour, ReadError> {
    let rows = &block.rows;
    if let Some(row) = rows.iter().find(|row| row.cells.iter().any(|cell| cell.is_word())) {
        return Err(ReadError::at(row.line, Cause::NotAStep));
    }
    let cols = even_width(rows.iter().map(|row| (row.line, row.cells.len())))?;
    if (rows.len() == 1 || cols == 1) && block.numbers().filter(|&step| step > 0).count() > 1 {
        return Err(ReadError::at(rows[0].line, Cause::OneLongRow));
    }
    if is_several_boards(rows) {
        return Err(ReadError::at(rows[0].line, Cause::SeveralBoards));
    }
    of_cells(Board::new(rows.len(), cols, MAX_SIDE)?, rows.iter().flat_map(|row| &row.cells).copied(), stated)
}

pub fn of_cells(board: Board, written: impl Iterator<Item = Cell>, stated: &Stated) -> Result<WrittenTour, ReadError> {
    let mut cells = Vec::with_capacity(board.area());
    let mut marks = Vec::new();
    let mut crossed_out = Vec::new();
    let mut has_other_filler = false;
    for cell in written {
        let square = || board.square(cells.len());
        marks.extend(matches!(cell, Cell::Gap | Cell::Sign(_)).then(square));
        crossed_out.extend(matches!(cell, Cell::Sign('x' | '#')).then(square));
        has_other_filler |= cell == Cell::Number(-1);
        cells.push(cell.number().unwrap_or(UNVISITED));
    }
    let zero = first_zero(board, &cells, has_other_filler, stated);
    if !(has_other_filler && zero.is_some()) {
        // Every 0 but the first step is an unvisited square.
        for (at, cell) in cells.iter_mut().enumerate() {
            if *cell == 0 && Some(board.square(at)) != zero {
                *cell = UNVISITED;
            }
        }
    }
    let steps = Steps::Grid { cells, first: zero.is_none().into() };
    let blocked = match stated.asked.size {
        None => stated.blocked.clone().unwrap_or(crossed_out),
        // An answer cannot take squares out of a stated board by crossing them out.
        Some(size) => stated.blocked.clone().filter(|_| size == (board.rows, board.cols)).unwrap_or_default(),
    };
    let assumed = stated.blocked.is_none().then(Assumed::default);
    let Board { rows, cols } = board;
    WrittenTour::new(Attempt { rows, cols, steps, blocked, asked: stated.asked, assumed }, marks)
}

/// The square whose 0 is the first step, or `None` if the steps count from 1. Programs also fill unvisited squares with
/// 0. `has_other_filler` says that this one uses -1 for that.
fn first_zero(board: Board, cells: &[i32], has_other_filler: bool, stated: &Stated) -> Option<Square> {
    let holding =
        |step| cells.iter().enumerate().filter(move |(_, cell)| **cell == step).map(|(at, _)| board.square(at));
    let mut zeros = holding(0);
    let [one, two] = [1, 2].map(|step| holding(step).next());
    let first = zeros.next()?;
    let is_lone = zeros.next().is_none();
    let leads_on = |zero: Square| one.is_none_or(|one| one.is_knight_move_from(zero));
    let is_walk_from_one = one.zip(two).is_some_and(|(one, two)| one.is_knight_move_from(two));
    match stated.asked.start {
        Some(start) if holding(0).any(|zero| zero == start) && one != Some(start) => Some(start),
        Some(start) if one == Some(start) => None,
        _ if has_other_filler => Some(first).filter(|&it| is_lone || leads_on(it)),
        _ if is_lone => Some(first).filter(|&it| leads_on(it) || !is_walk_from_one),
        _ => Some(first).filter(|&it| it == Square::new(0, 0) && leads_on(it)),
    }
}
