//! Says which clues cannot all be kept.

use super::{Wanted, propagate_all};
use crate::tour::proofs::Argument;
use crate::tour::{Clue, PlainProblem, Proof, Symmetry};

/// The work that may go into showing that one clue plays no part in a clash.
const BUDGET_EACH: u64 = 300_000;

/// Two clues that no walk joins, whatever the rest of the board. A chosen end is a clue too.
pub fn in_a_pair(problem: &PlainProblem) -> Result<(), Proof> {
    let mut given: Vec<Clue> = problem.given().collect();
    given.sort_unstable();
    given.dedup();
    for (index, &Clue { step, square: one }) in given.iter().enumerate() {
        let distances = problem.board.distances(one, |square| !problem.is_blocked(square));
        for &Clue { step: later, square: other } in &given[index + 1..] {
            let apart = later - step;
            let needed = distances[problem.board.cell(other)].map(|moves| moves as usize);
            let argument = match needed {
                _ if apart == 0 => Argument::CluesShareStep { one, other },
                _ if one == other => Argument::CluesShareSquare { square: one },
                Some(needed) if needed > apart => Argument::CluesTooFar { one, other, apart, needed },
                Some(needed) if needed % 2 != apart % 2 => Argument::CluesOffColour { one, other, apart },
                _ => continue,
            };
            return Err(Proof::new(argument, [one].into_iter().chain((one != other).then_some(other))));
        }
    }
    Ok(())
}

/// Narrows clues that have no tour to a few that still have none. Each clue in turn is dropped, if a short search shows
/// that the others clash without it.
pub fn among_fewest(problem: &PlainProblem, symmetry: Symmetry) -> Proof {
    let mut fewest = problem.clone();
    for clue in &problem.clues {
        let mut fewer = fewest.clone();
        fewer.clues.retain(|kept| kept != clue);
        if !fewer.clues.is_empty() && propagate_all(&fewer, symmetry, Wanted::count(1), BUDGET_EACH).is_all {
            fewest = fewer;
        }
    }
    let squares = fewest.clues.iter().map(|clue| clue.square);
    Proof::new(Argument::CluesExhausted { count: fewest.clues.len() }, squares)
}
