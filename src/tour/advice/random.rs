//! Random problems on a given board.

use crate::random::Random;
use crate::tour::{Answer, Clue, Problem, Setup, Style};
use crate::{Error, Square};

/// The tries may visit about this many squares between them.
const SQUARES_TRIED: usize = 400_000;
/// On a larger board, two seeds hardly ever give one tour.
const LARGEST_WITH_FEW: usize = 256;

pub fn with_random_start(setup: Setup, seed: u64) -> Result<Setup, Error> {
    let setup = Setup { clues: Vec::new(), ..setup };
    Ok(Setup { start: random_start(&setup.clone().plain().check()?, seed)?, end: None, ..setup })
}

/// The problem with a seed that gives another tour. A style may allow only one, and is then dropped.
pub fn another_tour(setup: Setup) -> Result<Option<Setup>, Error> {
    let reseeded = |style, by| Setup { seed: setup.seed.wrapping_add(by), style, ..setup.clone() };
    if setup.rows * setup.cols > LARGEST_WITH_FEW {
        return Ok(Some(reseeded(setup.style, 1)));
    }
    let present = setup.clone().check()?.solve()?;
    let seeds = |style, count| (1..=count).map(move |by| reseeded(style, by));
    for other in seeds(setup.style, 6).chain(seeds(Style::Any, 30)) {
        if matches!(other.clone().check()?.solve()?, found @ Answer::Found(_) if found != present) {
            return Ok(Some(other));
        }
    }
    Ok(None)
}

/// A puzzle on the same squares, from any start. It has no clues if none can be made.
pub fn random_puzzle(board: Problem, seed: u64) -> Vec<Clue> {
    Problem { start: None, end: None, clues: Vec::new(), seed, ..board }.make_puzzle().unwrap_or_default()
}

/// A random square from which the board has a tour, wherever that ends. `None` if it has none.
fn random_start(problem: &Problem, seed: u64) -> Result<Option<Square>, Error> {
    let (board, mut random) = (problem.board, Random::new(seed));
    let from = |start| Problem { start, end: None, clues: Vec::new(), ..problem.clone() };
    let Answer::Found(any) = from(None).solve()? else { return Ok(None) };
    for _ in 0..(SQUARES_TRIED / board.area()).clamp(4, 60) {
        let square = board.square(random.below(board.area()));
        let is_new = problem.start != Some(square) && !problem.is_blocked(square);
        if is_new && matches!(from(Some(square)).solve()?, Answer::Found(_)) {
            return Ok(Some(square));
        }
    }
    Ok(any.path().next())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::tour::reference;

    proptest! {
        #![proptest_config(reference::seeded(300))]

        #[test]
        fn has_a_tour_if_any_start_has(setup in reference::small_setups()) {
            let start = random_start(&Problem::new(setup.clone())?, setup.seed)?;
            prop_assert_eq!(start.is_some(), reference::has_tour(&Setup { start, end: None, ..setup }));
        }
    }
}
