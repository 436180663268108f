//! Arguments that only count squares, and so need no graph.

use super::argument::{Argument, Lines};
use super::proof::Proof;
use crate::Square;
use crate::board::{ByColour, Colour};
use crate::tour::problem::{PlainProblem, Symmetry};

pub fn check(problem: &PlainProblem) -> Result<(), Proof> {
    size(problem)?;
    colours(problem)?;
    four_wide(problem)
}

/// A quarter turn must take a closed tour a quarter of the way along itself. It changes every square's colour if the
/// side is even, and none if it is odd; so does an odd or an even number of moves.
pub fn quarters(problem: &PlainProblem, symmetry: Symmetry) -> Result<(), Proof> {
    let moves = problem.open_count() / 4;
    let recolours = problem.board.rows.is_multiple_of(2);
    if symmetry != Symmetry::Quarter || (moves % 2 == 1) == recolours {
        return Ok(());
    }
    Err(Proof::new(Argument::QuarterTurn { moves, recolours }, []))
}

fn size(problem: &PlainProblem) -> Result<(), Proof> {
    let argument = match problem.open_count() {
        0 => Argument::AllBlocked,
        1 if problem.closed => Argument::LoopOfOne,
        _ => return Ok(()),
    };
    Err(Proof::new(argument, problem.board.squares()))
}

fn colours(problem: &PlainProblem) -> Result<(), Proof> {
    let counts @ ByColour { light, dark } = problem.colour_counts();
    let common = counts.commoner();
    let surplus = problem.open_squares().filter(|square| square.colour() == common);
    let mut misplaced = problem.chosen_ends().filter(|(_, square)| square.colour() != common);
    match (counts.imbalance(), problem.start.zip(problem.end)) {
        (0, Some((start, end))) if start.colour() == end.colour() => {
            Err(Proof::new(Argument::EndsAlike { light, dark, colour: start.colour() }, [start, end]))
        }
        (0, _) => Ok(()),
        (1, _) if problem.closed => Err(Proof::new(Argument::UnevenLoop { light, dark }, surplus)),
        (1, _) => misplaced.next().map_or(Ok(()), |(role, square)| {
            Err(Proof::new(Argument::EndOnWrongColour { light, dark, role, needed: common }, [square]))
        }),
        _ => Err(Proof::new(Argument::ColourRunsOut { light, dark, scarce: common.other() }, surplus)),
    }
}

/// Pósa's argument for a board of four rows or columns. No move joins two squares of the outer lines, so a loop must
/// visit outer and inner squares by turns. It also changes colour by turns, and so meets outer squares of one colour only.
fn four_wide(problem: &PlainProblem) -> Result<(), Proof> {
    let across = |lines: Lines, line_of: fn(Square) -> i32| {
        let is_outer = |square: &Square| matches!(line_of(*square), 0 | 3);
        // On a full board, the outer lines hold a quarter of the squares in each colour.
        let quarter = problem.board.area() / 4;
        let mut outer = ByColour { light: quarter, dark: quarter };
        problem.blocked.iter().copied().filter(is_outer).for_each(|square| outer[square.colour()] -= 1);
        if 2 * outer.total() != problem.open_count() || Colour::BOTH.iter().any(|&colour| outer[colour] == 0) {
            return Ok(());
        }
        match problem.chosen_ends().find(|(_, square)| !is_outer(square)) {
            _ if problem.closed => {
                Err(Proof::new(Argument::FourWideLoop { lines }, problem.open_squares().filter(is_outer)))
            }
            Some((role, square)) => Err(Proof::new(Argument::FourWideInnerEnd { lines, role }, [square])),
            None => Ok(()),
        }
    };
    if problem.board.rows == 4 {
        across(Lines::Rows, |square| square.row)?;
    }
    if problem.board.cols == 4 {
        across(Lines::Columns, |square| square.col)?;
    }
    Ok(())
}
