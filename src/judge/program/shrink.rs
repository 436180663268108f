//! Makes a failing case smaller, against the program itself: fewer pawns, then closer together.

use std::collections::HashSet;
use std::mem::discriminant;

use super::cases::SolvedCase;
use super::protocol::{Observation, Program};
use super::trial::{Case, Trial};
use crate::Square;

const MAX_SECONDS: f64 = 4.0;
const MAX_CALLS: usize = 400;

/// The smallest case found that fails in the same way, and what was seen of it.
pub async fn shrink<P: Program>(
    trial: &mut Trial<P>,
    mut failing: (SolvedCase, Observation),
    fresh: bool,
) -> Result<(SolvedCase, Observation), P::Error> {
    let end = trial.seconds() + MAX_SECONDS;
    let mut tried = HashSet::new();
    'shrinking: loop {
        let pieces = failing.0.pieces();
        for smaller in fewer(&pieces).chain(closer(&pieces)).filter(|smaller| case_size(smaller) < case_size(&pieces)) {
            if trial.seconds() > end || trial.is_late() || tried.len() == MAX_CALLS {
                break;
            }
            let Some(case) = SolvedCase::new(&smaller).filter(|_| tried.insert(smaller)) else { continue };
            let seen = trial.ask(&case, fresh).await?;
            if !case.accepts(&seen) && discriminant(&seen.reply) == discriminant(&failing.1.reply) {
                failing = (case, seen);
                continue 'shrinking;
            }
        }
        return Ok(failing);
    }
}

/// The size of a case, which every step of shrinking must reduce: first the number of pieces, then their distances from
/// each other, then their distances from (0, 0).
fn case_size(pieces: &[Square]) -> (usize, u32, i32) {
    let gaps = pieces.iter().flat_map(|one| pieces.iter().map(|&other| one.gap(other)));
    (pieces.len(), gaps.map(|(down, across)| down + across).sum(), pieces.iter().map(|it| it.row + it.col).sum())
}

/// The cases with one or two pieces fewer. Two go at once since some mistakes need an odd or an even number of pawns.
/// If the knight goes, the first pawn takes its place.
fn fewer(pieces: &[Square]) -> impl Iterator<Item = Vec<Square>> {
    let pairs = (0..pieces.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
    let left = |gone: [usize; 2]| (0..pieces.len()).filter(|at| !gone.contains(at)).map(|at| pieces[at]).collect();
    (0..pieces.len()).rev().map(|only| [only; 2]).chain(pairs).map(left)
}

/// The cases with pieces moved, the largest changes first: all pieces at once, then each one by ever shorter steps.
fn closer(pieces: &[Square]) -> impl Iterator<Item = Vec<Square>> {
    let least = |line: fn(&Square) -> i32| pieces.iter().map(line).min().unwrap_or(0);
    let (top, left) = (least(|it| it.row), least(|it| it.col));
    let all = |moved: &dyn Fn(Square) -> Square| pieces.iter().copied().map(moved).collect();
    let together: [Vec<Square>; 3] = [
        all(&|it| Square::new(top + (it.row - top) / 2, left + (it.col - left) / 2)),
        all(&|it| Square::new(it.row - top, it.col)),
        all(&|it| Square::new(it.row, it.col - left)),
    ];
    let steps = [16, 8, 4, 2, 1].into_iter().flat_map(|length| {
        [[-1, -1], [1, 1], [-1, 1], [1, -1], [-1, 0], [1, 0], [0, -1], [0, 1]].map(|way| way.map(|sign| sign * length))
    });
    let singly = steps.flat_map(move |[down, across]| {
        (0..pieces.len()).map(move |at| {
            let mut moved = pieces.to_vec();
            moved[at] = Square::new(pieces[at].row + down, pieces[at].col + across);
            moved
        })
    });
    together.into_iter().chain(singly)
}
