//! Follows a tour to its first fault.

use super::attempt::{Asked, Attempt, Steps, UNVISITED, without_return};
use super::walk::{StepFault, walk};
use super::{Fault, FaultDetail, TourReport};
use crate::board::Board;
use crate::tour::PlainProblem;
use crate::{Error, Square};

impl Attempt {
    pub(crate) fn check(&self) -> Result<TourReport, Error> {
        let board = self.board()?;
        let mut path = Vec::new();
        let mut is_blocked = vec![false; board.area()];
        let mut blocked = self.blocked.clone();
        let takes_holes = self.assumed.as_ref().map(|it| it.blocked);
        if takes_holes == Some(true) {
            blocked.extend(self.assumed_squares(board));
        }
        blocked.retain(|&square| !std::mem::replace(&mut is_blocked[board.cell(square)], true));
        let (first_number, step_fault) = match &self.steps {
            Steps::Grid { cells, first } => {
                (*first, follow_numbers(board, cells, i32::from(*first), &is_blocked, &mut path))
            }
            Steps::List { squares, origin } => {
                (origin.unwrap_or(1), follow_squares(self, board, squares, is_blocked, &mut path))
            }
        };
        let wrong_ending = self.wrong_ending(&path);
        let may_have_holes = takes_holes == Some(false) && wrong_ending.is_none() && !path.is_empty();
        let fault = self.wrong_beginning(&path).or(step_fault).or(wrong_ending);
        let valid_if_blocked =
            may_have_holes && matches!(fault, Some(Fault { detail: FaultDetail::Unvisited { missing: None, .. }, .. }));
        Ok(TourReport {
            rows: board.rows,
            cols: board.cols,
            closed: fault.is_none() && is_closed(&path),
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
    pub(crate) fn against_clues(self, problem: Option<&PlainProblem>) -> TourReport {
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
    let in_order = places.iter().take_while(|place| place.0 == 1).map(|place| board.square(place.1 as usize));
    if let Err(fault) = walk(board, |square| is_blocked[board.cell(square)], in_order, path) {
        return Some(match fault {
            // A jump is told by its two numbers, which are what the reader sees in the grid.
            StepFault::NotAMove { square, from } => {
                Fault::jump([from, square], &|at| cells[board.cell(at)].to_string())
            }
            _ => described(fault, board, path, &|square| square.to_string()),
        });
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
    if let Err(fault) = walk(board, |square| taken[board.cell(square)], steps.iter().copied(), path) {
        return Some(described(fault, board, path, &name));
    }
    let way_home = path.last().zip(squares.get(steps.len()));
    if let Some((&from, &home)) = way_home.filter(|(from, home)| !from.is_knight_move_from(**home)) {
        return Some(Fault::jump([from, home], &name));
    }
    path.iter().for_each(|&square| taken[board.cell(square)] = true);
    let left = (0..board.area()).filter(|&cell| !taken[cell]).map(|cell| board.square(cell));
    Fault::left_out(None, left, &name)
}

/// The fault of the step after `path`, with each square named as the text names it.
fn described(fault: StepFault, board: Board, path: &[Square], name: &dyn Fn(Square) -> String) -> Fault {
    match fault {
        StepFault::OffBoard { square } => {
            let detail = FaultDetail::OffBoard { square: name(square), rows: board.rows, cols: board.cols };
            Fault::new(detail, path.last().copied().as_slice())
        }
        StepFault::Blocked { square } => Fault::new(FaultDetail::Blocked { square: name(square) }, &[square]),
        StepFault::Visited { square } => Fault::new(FaultDetail::Revisited { square: name(square) }, &[square]),
        StepFault::NotAMove { square, from } => Fault::jump([from, square], name),
    }
}
