//! The part of a capture game that a lesson works on.

use serde::Serialize;
use tsify::Tsify;

use crate::Error;
use crate::capture::rationale::Rationale;
use crate::capture::review::Review;
use crate::capture::{Position, Setup};

/// With more, a lesson's tree or table is a wall of cells.
pub const MAX_PAWNS_EXPLAINED: usize = 6;

#[derive(Serialize, Tsify)]
pub struct Excerpt {
    #[tsify(type = "CaptureSetup")]
    pub problem: Setup,
    pub total: u32,
    /// How many pawns the real game has at that turn.
    pub left: usize,
}

/// The game from one turn of a review. If too many pawns are left, it keeps four: the best pick, its rival, and if it can,
/// two beside which the pick is still the same. Where the turn was a mistake, the rival is the pawn that was taken.
pub fn excerpt(position: &Position, review: &Review, turn: usize) -> Result<Excerpt, Error> {
    let played = &review.turns[turn];
    let choices = &review.choices[turn];
    let pick = choices.best.filter(|_| choices.cost > 0).unwrap_or(played.pawn);
    let left: Vec<usize> = (0..position.pawns.len()).filter(|&pawn| choices.totals[pawn].is_some()).collect();
    let game = |kept: &dyn Fn(usize) -> bool| -> Result<(Excerpt, bool), Error> {
        let pawns = left.iter().filter(|&&pawn| kept(pawn)).map(|&pawn| position.pawns[pawn]).collect();
        let smaller = Position { knight: played.path[0], pawns, to_move: played.player, ..*position };
        let solution = smaller.solve()?;
        let is_same = solution.turns[0].path.last() == Some(&position.pawns[pick]);
        Ok((Excerpt { problem: smaller.setup(), total: solution.total, left: left.len() }, is_same))
    };
    let rival = match choices.rationale().filter(|_| left.len() > MAX_PAWNS_EXPLAINED) {
        Some(_) if pick != played.pawn => played.pawn,
        Some(Rationale::Trap { bait: rival, .. } | Rationale::Greedy { runner_up: rival, .. }) => rival,
        Some(Rationale::Tie { equals }) => equals[0],
        _ => return Ok(game(&|_| true)?.0),
    };
    let others: Vec<usize> = left.iter().copied().filter(|&pawn| pawn != pick && pawn != rival).collect();
    let with = |one: usize, other: usize| game(&|pawn| [pick, rival, others[one], others[other]].contains(&pawn));
    for (one, other) in (1..others.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
        if let (excerpt, true) = with(one, other)? {
            return Ok(excerpt);
        }
    }
    Ok(with(0, 1)?.0)
}
