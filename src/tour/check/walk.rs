//! Whether a knight can walk some squares in order. Pasted tours and the page's clicks are both checked here.

use crate::Square;
use crate::board::Board;
use crate::tour::problem::PlainProblem;

/// Why the knight cannot step onto `square`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind", rename_all = "kebab-case"))]
pub(crate) enum StepFault {
    OffBoard { square: Square },
    Blocked { square: Square },
    Visited { square: Square },
    NotAMove { square: Square, from: Square },
}

/// Adds `squares` to an empty `path`, up to the first that breaks a rule.
pub(super) fn walk(
    board: Board,
    is_blocked: impl Fn(Square) -> bool,
    squares: impl Iterator<Item = Square>,
    path: &mut Vec<Square>,
) -> Result<(), StepFault> {
    // A bit for each cell, since the page checks a walk at each click, on boards of millions of squares.
    let mut visited = vec![0_u8; board.area().div_ceil(8)];
    for square in squares {
        if !board.contains(square) {
            return Err(StepFault::OffBoard { square });
        }
        if is_blocked(square) {
            return Err(StepFault::Blocked { square });
        }
        let cell = board.cell(square);
        let bit = 1 << (cell % 8);
        if visited[cell / 8] & bit != 0 {
            return Err(StepFault::Visited { square });
        }
        if let Some(&from) = path.last().filter(|&&from| !square.is_knight_move_from(from)) {
            return Err(StepFault::NotAMove { square, from });
        }
        visited[cell / 8] |= bit;
        path.push(square);
    }
    Ok(())
}

/// The first step that breaks a rule, if one does.
pub(crate) fn fault_in(problem: &PlainProblem, squares: &[Square]) -> Option<StepFault> {
    walk(problem.board, |square| problem.is_blocked(square), squares.iter().copied(), &mut Vec::new()).err()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tour::Setup;

    #[test]
    fn names_the_first_bad_step() {
        let at = Square::new;
        let problem = PlainProblem::new(Setup { blocked: vec![at(2, 4)], ..Setup::new(5, 5) }).unwrap();
        let third = |square| fault_in(&problem, &[at(0, 0), at(1, 2), square]);
        assert_eq!(third(at(3, 3)), None);
        assert_eq!(third(at(-1, 1)), Some(StepFault::OffBoard { square: at(-1, 1) }));
        assert_eq!(third(at(2, 4)), Some(StepFault::Blocked { square: at(2, 4) }));
        assert_eq!(third(at(0, 0)), Some(StepFault::Visited { square: at(0, 0) }));
        assert_eq!(third(at(1, 3)), Some(StepFault::NotAMove { square: at(1, 3), from: at(1, 2) }));
    }
}
