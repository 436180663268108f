//! Whether a condition agrees with what was read.

use crate::Square;
use crate::text::case::CaptureCase;
use crate::text::item::Content;
use crate::text::phrases::Condition;
use crate::text::written::WrittenTour;
use crate::tour::Setup;

pub fn fits(condition: Condition, content: &Content) -> bool {
    match content {
        Content::Case(case) => fits_case(condition, case),
        Content::Tour(tour) => fits_tour(condition, tour),
        Content::Problem(setup) | Content::NoTour(setup) => fits_setup(condition, setup),
        Content::Drawing(drawing) => fits_setup(condition, &drawing.setup),
        Content::Blank | Content::Broken(_) | Content::Leftover(_) => true,
    }
}

fn fits_case(condition: Condition, case: &CaptureCase) -> bool {
    let setup = case.setup();
    match condition {
        Condition::First(player) => player == setup.to_move,
        Condition::Squares => false,
        size => fits_size(size, setup.rows, setup.cols),
    }
}

/// A size, start or end that the tour's problem does not give is taken from the tour itself.
fn fits_tour(condition: Condition, tour: &WrittenTour) -> bool {
    let asked = tour.attempt.asked;
    let (rows, cols) = asked.size.unwrap_or((tour.attempt.rows, tour.attempt.cols));
    let ends = || tour.ends().unwrap_or([Square::new(-1, -1); 2]);
    match condition {
        Condition::Start(square) => is_same(square, asked.start.unwrap_or_else(|| ends()[0])),
        Condition::StartAt(number) => is_part_of(number, asked.start.unwrap_or_else(|| ends()[0])),
        Condition::End(square) => is_same(square, asked.end.unwrap_or_else(|| ends()[1])),
        Condition::Closed(true) => asked.closed || matches!(ends(), [first, last] if first.is_knight_move_from(last)),
        Condition::Squares => false,
        size => fits_size(size, rows, cols),
    }
}

fn fits_setup(condition: Condition, setup: &Setup) -> bool {
    match condition {
        Condition::Start(square) => setup.start.is_some_and(|start| is_same(square, start)),
        Condition::StartAt(number) => setup.start.is_some_and(|start| is_part_of(number, start)),
        Condition::End(square) => setup.end.is_some_and(|end| is_same(square, end)),
        Condition::Closed(true) => setup.closed,
        Condition::Squares => false,
        size => fits_size(size, setup.rows, setup.cols),
    }
}

/// Accepts a size either way round, as prose may give the width first. Any other condition that gets here asks nothing
/// of this puzzle, and so fits.
fn fits_size(condition: Condition, rows: usize, cols: usize) -> bool {
    match condition {
        Condition::Size(one, other) => [(rows, cols), (cols, rows)].contains(&(one, other)),
        Condition::Side(side) => [rows, cols, rows.saturating_mul(cols)].contains(&side),
        _ => true,
    }
}

/// Whether a square in prose may mean this one. Prose may count from 0 or from 1, and may give the column first.
fn is_same(written: Square, Square { row, col }: Square) -> bool {
    let ways = [0, 1].map(|origin| [row, col].map(|it| it.saturating_add(origin)));
    ways.contains(&[written.row, written.col]) || ways.contains(&[written.col, written.row])
}

/// Whether a number in prose may be this square's row or column, counted from 0 or from 1.
fn is_part_of(written: i32, Square { row, col }: Square) -> bool {
    [row, col].iter().any(|&it| written == it || written == it.saturating_add(1))
}
