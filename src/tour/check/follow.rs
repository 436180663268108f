//! Follows a tour to its first fault.

use super::attempt::{Asked, Attempt, Steps, UNVISITED, without_return};
use super::{Fault, FaultDetail, TourReport};
use crate::board::Board;
use crate::tour::Problem;
use crate::{Error, Square};

impl Attempt {
    pub(crate) fn check(&self) -> Result<TourReport, Error> {
        let (board, mut path) = (self.board()?, Vec::new());
        let mut is_blocked = vec![false; board.area()];
        let (mut blocked, takes_holes) = (self.blocked.clone(), self.assumed.as_ref().map(|it| it.blocked));
        if takes_holes == Some(true) {
            blocked.extend(self.assumed_squares(board));
        }
        blocked.retain(|&square| !std::mem::replace(&mut is_blocked[board.cell(square)], true));
        let (first_number, misstep) = match &self.steps {
            Steps::Grid { cells, first } => {
                (*first, follow_numbers(board, cells, i32::from(*first), &is_blocked, &mut path))
            }
            Steps::List { squares, origin } => {
                (origin.unwrap_or(1), follow_squares(self, board, squares, is_blocked, &mut path))
            }
        };
        let wrong_ending = self.wrong_ending(&path);
        let may_have_holes = takes_holes == Some(false) && wrong_ending.is_none() && !path.is_empty();
        let fault = self.wrong_beginning(&path).or(misstep).or(wrong_ending);
        let valid_if_blocked =
            may_have_holes && matches!(fault, Some(Fault { detail: FaultDetail::Unvisited { missing: None, .. }, .. }));
        let (Board { rows, cols }, closed) = (board, fault.is_none() && is_closed(&path));
        Ok(TourReport {
            rows,
            cols,
            closed,
            path,
            blocked,
            first_number: first_number.into(),
            fault,
            valid_if_blocked,
            name: None,
        })
    }

    fn wrong_beginning(&self, path: &[Square]) -> Option<Fault> {
        let Attempt { rows, cols, asked: Asked { size, start, .. }, .. } = *self;
        if let Some((asked_rows, asked_cols)) = size.filter(|&size| size != (rows, cols)) {
            return Some(Fault::new(FaultDetail::WrongSize { rows, cols, asked_rows, asked_cols }, &[]));
        }
        let (square, asked) = (*path.first()?, start?);
        (square != asked).then(|| Fault::new(FaultDetail::WrongStart { square, asked }, &[square]))
    }

    fn wrong_ending(&self, path: &[Square]) -> Option<Fault> {
        let (first, last, Asked { end, closed, from_zero, .. }) = (*path.first()?, *path.last()?, self.asked);
        if let Some(asked) = end.filter(|&end| end != last && !(closed && end == first)) {
            Some(Fault::new(FaultDetail::WrongEnd { square: last, asked }, &[last]))
        } else if closed && !is_closed(path) {
            Some(Fault::new(FaultDetail::NotClosed { last, first }, &[last, first]))
        } else {
            let is_from_one = matches!(self.steps, Steps::Grid { first: 1, .. });
            (from_zero && is_from_one).then(|| Fault::new(FaultDetail::WrongNumbering, &[first]))
        }
    }
}

impl TourReport {
    /// Faults a tour that is valid but for a clue.
    pub(crate) fn against_clues(self, problem: Option<&Problem>) -> TourReport {
        let mut clues = problem.into_iter().flat_map(|problem| &problem.clues).filter(|_| self.fault.is_none());
        let Some((&square, asked)) = clues.find_map(|clue| {
            self.path.get(clue.step).filter(|&&square| square != clue.square).map(|square| (square, clue.square))
        }) else {
            return self;
        };
        TourReport {
            closed: false,
            fault: Some(Fault::new(FaultDetail::WrongClue { square, asked }, &[square, asked])),
            ..self
        }
    }
}

fn is_closed(path: &[Square]) -> bool {
    matches!(path[..], [first, _, .., last] if last.is_knight_move_from(first))
}

fn follow_numbers(
    board: Board,
    cells: &[i32],
    first: i32,
    is_blocked: &[bool],
    path: &mut Vec<Square>,
) -> Option<Fault> {
    let holding = |wanted: &dyn Fn(usize, i32) -> bool| -> Vec<Square> {
        let found = cells.iter().enumerate().filter(|&(at, &cell)| wanted(at, cell));
        found.map(|(at, _)| board.square(at)).collect()
    };
    let count = cells.iter().zip(is_blocked).filter(|&(&cell, &blocked)| !blocked || cell != UNVISITED).count();
    let last = first + count as i32 - 1;
    // For each step, how many cells hold its number, and one of them.
    let mut places = vec![(0_u32, 0_u32); count];
    for (at, &cell) in cells.iter().enumerate().filter(|(_, cell)| (first..=last).contains(cell)) {
        let place = &mut places[(cell - first) as usize];
        *place = (place.0 + 1, at as u32);
    }
    path.reserve_exact(count);
    for &(_, at) in places.iter().take_while(|place| place.0 == 1) {
        let to = board.square(at as usize);
        if is_blocked[at as usize] {
            return Some(Fault::new(FaultDetail::Blocked { square: to.to_string() }, &[to]));
        }
        if let Some(&from) = path.last().filter(|from| !from.is_knight_move_from(to)) {
            return Some(Fault::jump([from, to], &|square| cells[board.cell(square)].to_string()));
        }
        path.push(to);
    }

    // A missing number is explained by whatever took its place.
    let missing = (places.get(path.len())?.0 == 0).then_some(first + path.len() as i32);
    let beyond = holding(&|_, cell| cell != UNVISITED && !(first..=last).contains(&cell));
    if let Some((&square, missing)) = beyond.first().zip(missing) {
        let number = cells[board.cell(square)];
        return Some(Fault::new(FaultDetail::NumberOutOfRange { missing, number, first, last }, &beyond));
    }
    if let Some((number, &(times, _))) = (first..).zip(&places).find(|(_, place)| place.0 > 1) {
        return Some(Fault::new(
            FaultDetail::NumberRepeated { missing, number, times },
            &holding(&|_, cell| cell == number),
        ));
    }
    let skipped = missing.filter(|&missing| cells.iter().any(|&cell| cell > missing));
    let left = (0..cells.len()).filter(|&at| cells[at] == UNVISITED && !is_blocked[at]);
    Fault::left_out(skipped, left.map(|at| board.square(at)), &|square| square.to_string())
}

fn follow_squares(
    attempt: &Attempt,
    board: Board,
    squares: &[Square],
    mut taken: Vec<bool>,
    path: &mut Vec<Square>,
) -> Option<Fault> {
    let name = |square| attempt.name(square);
    let steps = without_return(squares);
    let home = squares.get(steps.len()).copied();
    for &to in steps {
        let from = path.last().copied();
        if !board.contains(to) {
            let detail = FaultDetail::OffBoard { square: name(to), rows: board.rows, cols: board.cols };
            return Some(Fault::new(detail, from.as_slice()));
        }
        if std::mem::replace(&mut taken[board.cell(to)], true) {
            let square = name(to);
            let detail =
                if path.contains(&to) { FaultDetail::Revisited { square } } else { FaultDetail::Blocked { square } };
            return Some(Fault::new(detail, &[to]));
        }
        if let Some(from) = from.filter(|from| !from.is_knight_move_from(to)) {
            return Some(Fault::jump([from, to], &name));
        }
        path.push(to);
    }
    let left = (0..board.area()).filter(|&cell| !taken[cell]).map(|cell| board.square(cell));
    let way_home = path.last().copied().zip(home).filter(|(from, to)| !from.is_knight_move_from(*to));
    way_home.map(|(from, to)| Fault::jump([from, to], &name)).or_else(|| Fault::left_out(None, left, &name))
}
