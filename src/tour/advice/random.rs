//! Random problems on a given board.

use super::offer::{Change, nearest_allowed};
use crate::random::Random;
use crate::tour::{Answer, Clue, PlainProblem, Problem, Setup, Style, Symmetry};
use crate::{Error, Square};

/// A random start gets as many tries as there are boards of this size in this many squares.
const SQUARES_TRIED: usize = 400_000;
/// On a larger board, two seeds hardly ever give one tour.
const MAX_AREA_WITH_FEW_TOURS: usize = 256;

/// A random start from which there is a tour, with no end and no clues. A board that has no tour from any start is
/// changed as little as will give it one, and stays closed or open.
pub fn with_random_start(setup: Setup, seed: u64) -> Result<(Setup, Option<Change>), Error> {
    let setup = Setup { end: None, clues: Vec::new(), ..setup };
    let is_found = |setup: &Setup| Ok::<_, Error>(matches!(Problem::new(setup.clone())?.solve()?, Answer::Found(_)));
    let anywhere = PlainProblem::new(Setup { start: None, ..setup.clone() })?;
    let offer = match anywhere.solve()? {
        Answer::Found(_) => None,
        answer => {
            let proof = if let Answer::Impossible(proof) = &answer { Some(proof) } else { None };
            nearest_allowed(&anywhere, proof, |offer| offer.setup.closed == setup.closed)
        }
    };
    let (board, change) = offer
        .map_or((Setup { symmetry: Symmetry::None, ..setup.clone() }, None), |offer| (offer.setup, Some(offer.change)));
    let plain = Setup { start: random_start(&PlainProblem::new(board.clone())?, seed)?, style: setup.style, ..board };
    let symmetric = Setup { symmetry: setup.symmetry, ..plain.clone() };
    let keeps_symmetry = setup.symmetry != Symmetry::None && change.is_none() && is_found(&symmetric)?;
    Ok((if keeps_symmetry { symmetric } else { plain }, change))
}

/// The problem with a seed that gives another tour. A style may allow only one, and is then dropped.
pub fn another_tour(setup: Setup, progress: &mut dyn FnMut(f64)) -> Result<Option<Setup>, Error> {
    let reseeded = |style, by| Setup { seed: setup.seed.wrapping_add(by), style, ..setup.clone() };
    if setup.rows * setup.cols > MAX_AREA_WITH_FEW_TOURS {
        return Ok(Some(reseeded(setup.style, 1)));
    }
    let present = Problem::new(setup.clone())?.solve()?;
    let seeds = |style, count| (1..=count).map(move |by| reseeded(style, by));
    // Clues know no style, and each try can take seconds.
    let others: Vec<Setup> = match setup.clues.is_empty() {
        true => seeds(setup.style, 6).chain(seeds(Style::Any, 30)).collect(),
        false => seeds(setup.style, 6).collect(),
    };
    for (tried, other) in others.iter().enumerate() {
        progress(tried as f64 / others.len() as f64);
        if matches!(Problem::new(other.clone())?.solve()?, found @ Answer::Found(_) if found != present) {
            return Ok(Some(other.clone()));
        }
    }
    Ok(None)
}

/// A puzzle on the same squares, from any start. It has no clues if none can be made.
pub fn random_puzzle(board: PlainProblem, seed: u64) -> Vec<Clue> {
    let plain = PlainProblem { start: None, end: None, clues: Vec::new(), seed, ..board };
    Problem { plain, style: Style::Any, symmetry: Symmetry::None }.make_puzzle().unwrap_or_default()
}

/// A random square from which the board has a tour, wherever that ends. `None` if it has none.
fn random_start(problem: &PlainProblem, seed: u64) -> Result<Option<Square>, Error> {
    let board = problem.board;
    let mut random = Random::new(seed);
    let from = |start| PlainProblem { start, end: None, clues: Vec::new(), ..problem.clone() };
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
        fn always_ends_in_a_tour_and_stays_closed_or_open(setup in reference::small_setups()) {
            let (random, change) = with_random_start(setup.clone(), setup.seed)?;
            let Answer::Found(tour) = PlainProblem::new(random.clone())?.solve()? else { panic!("{change:?}") };
            reference::assert_is_tour(&random, &tour);
            prop_assert_eq!(random.closed, setup.closed);
            prop_assert_eq!(change.is_none(), reference::has_tour(&Setup { start: None, end: None, ..setup }));
        }

        #[test]
        fn has_a_tour_if_any_start_has(setup in reference::small_setups()) {
            let start = random_start(&PlainProblem::new(setup.clone())?, setup.seed)?;
            prop_assert_eq!(start.is_some(), reference::has_tour(&Setup { start, end: None, ..setup }));
        }
    }
}
