//! Follows a tour to its first fault.

use super::grid::Grid;
use super::list::List;
use super::table::BLOCKED;
use super::{Fault, Flaw, TourReport};
use crate::Square;

pub fn grid(grid: Grid) -> TourReport {
    let first = first_number(&grid.cells);
    let mut path = Vec::new();
    let fault = follow_numbers(&grid, first, &mut path);
    #[cfg(feature = "extras")]
    let fault = fault.map(|fault| {
        let numbers = fault.squares.iter().map(|&square| grid.cells[grid.board.cell(square)]).collect();
        Fault { numbers, ..fault }
    });
    let blocked = holding(&grid, &|cell| cell == BLOCKED).collect();
    TourReport::new(grid.board, path, blocked, first as usize, fault)
}

pub fn list(list: List) -> TourReport {
    let mut path = Vec::new();
    let fault = follow_squares(&list, &mut path);
    TourReport::new(list.board, path, list.blocked, list.origin.unwrap_or(1) as usize, fault)
}

/// Several zeros beside a count from 1 are squares that a stuck program never filled in.
fn first_number(cells: &[i32]) -> i32 {
    let zeros = cells.iter().filter(|&&cell| cell == 0).count();
    let steps = cells.iter().filter(|&&cell| cell > 0).count() as i32;
    let stuck = zeros > 1 && steps > 0 && cells.iter().all(|&cell| cell != -1 && cell <= steps);
    i32::from(zeros == 0 || stuck)
}

/// The squares whose cell is `wanted`.
fn holding<'a>(grid: &'a Grid, wanted: &'a dyn Fn(i32) -> bool) -> impl Iterator<Item = Square> + 'a {
    let cells = grid.cells.iter().enumerate();
    cells.filter(|&(_, &cell)| wanted(cell)).map(|(at, _)| grid.board.square(at))
}

fn follow_numbers(grid: &Grid, first: i32, path: &mut Vec<Square>) -> Option<Fault> {
    let count = grid.cells.iter().filter(|&&cell| cell != BLOCKED).count();
    let last = first + count as i32 - 1;
    // For each step, how many cells hold its number, and one of them.
    let mut places = vec![(0_u32, 0_u32); count];
    for (at, &cell) in grid.cells.iter().enumerate() {
        if (first..=last).contains(&cell) {
            let place = &mut places[(cell - first) as usize];
            *place = (place.0 + 1, at as u32);
        }
    }
    for &(_, at) in places.iter().take_while(|place| place.0 == 1) {
        let to = grid.board.square(at as usize);
        if let Some(&from) = path.last().filter(|from| !from.is_knight_move_from(to)) {
            return Some(Fault::jump([from, to], &|square| grid.cells[grid.board.cell(square)].to_string()));
        }
        path.push(to);
    }

    // A missing number is explained by whatever took its place.
    let missing = (places.get(path.len())?.0 == 0).then_some(first + path.len() as i32);
    let beyond: Vec<Square> = holding(grid, &|cell| cell > last || cell < -1 && cell != BLOCKED).collect();
    if let Some((&square, missing)) = beyond.first().zip(missing) {
        let number = grid.cells[grid.board.cell(square)];
        return Some(Fault::new(Flaw::NumberOutOfRange { missing, number, first, last }, &beyond));
    }
    if let Some((number, &(times, _))) = (first..).zip(&places).find(|(_, place)| place.0 > 1) {
        let squares: Vec<Square> = holding(grid, &|cell| cell == number).collect();
        return Some(Fault::new(Flaw::NumberRepeated { missing, number, times }, &squares));
    }
    let is_left = |cell| cell < first && cell != BLOCKED;
    Fault::left_out(holding(grid, &is_left), &|square| square.to_string())
}

fn follow_squares(list: &List, path: &mut Vec<Square>) -> Option<Fault> {
    let (board, name) = (list.board, |square| list.name(square));
    let mut taken = vec![false; board.area()];
    list.blocked.iter().for_each(|&square| taken[board.cell(square)] = true);
    let (steps, home) = match &list.squares[..] {
        [first, _, .., last] if first == last => (&list.squares[..list.squares.len() - 1], Some(*first)),
        all => (all, None),
    };
    for &to in steps {
        let from = path.last().copied();
        if !board.contains(to) {
            let flaw = Flaw::OffBoard { square: name(to), rows: board.rows, cols: board.cols };
            return Some(Fault::new(flaw, from.as_slice()));
        }
        if std::mem::replace(&mut taken[board.cell(to)], true) {
            let square = name(to);
            let flaw = if path.contains(&to) { Flaw::Revisited { square } } else { Flaw::Blocked { square } };
            return Some(Fault::new(flaw, &[to]));
        }
        if let Some(from) = from.filter(|from| !from.is_knight_move_from(to)) {
            return Some(Fault::jump([from, to], &name));
        }
        path.push(to);
    }
    let left = (0..board.area()).filter(|&cell| !taken[cell]).map(|cell| board.square(cell));
    Fault::left_out(left, &name).or_else(|| {
        let (from, to) = (*path.last()?, home?);
        (!from.is_knight_move_from(to)).then(|| Fault::jump([from, to], &name))
    })
}
