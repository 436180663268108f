//! Makes a puzzle: takes the numbers off a tour for as long as it stays the only solution.

use super::{Wanted, propagate_all};
use crate::Error;
use crate::random::Random;
use crate::tour::{Clue, PlainProblem, Problem, Symmetry};

/// A clue stays if the puzzle would need a long search without it, as a person could not solve that.
const BUDGET_EACH: u64 = 150_000;
const TRIES: usize = 8;

/// How many clues a person needs: 6 on 5 × 5, 10 on 6 × 6 and 22 on 8 × 8.
fn clues_wanted(squares: usize) -> usize {
    ((squares * 41).saturating_sub(400) / 100).max(2)
}

impl Problem {
    /// Clues that exactly one tour of the board keeps, in the order of their steps. The seed picks the puzzle.
    ///
    /// That tour meets the whole problem, but the clues alone settle it. They include step 0, and the problem's own.
    ///
    /// ```
    /// use knightwork::tour::{Problem, Setup};
    ///
    /// let mut setup = Setup::new(5, 5);
    /// setup.clues = Problem::new(setup.clone())?.make_puzzle()?;
    /// assert_eq!(Problem::new(setup)?.count(None)?.count, 1);
    /// # Ok::<(), knightwork::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NoTour`] if there is no tour, [`Error::Undecided`] if the search cannot tell, and
    /// [`Error::TooManySquares`] past 256 open squares.
    pub fn make_puzzle(&self) -> Result<Vec<Clue>, Error> {
        self.plain.check_size_for_clues()?;
        let all: Vec<Clue> =
            self.solve()?.into_tour()?.path().enumerate().map(|(step, square)| Clue { step, square }).collect();
        let wanted = clues_wanted(all.len());
        let mut random = Random::new(self.plain.seed);
        let mut fewest = all.clone();
        for _ in 0..TRIES {
            let clues = thinned(&self.plain, all.clone(), wanted, &mut random);
            fewest = if clues.len() < fewest.len() { clues } else { fewest };
            if fewest.len() <= wanted + wanted / 8 {
                break;
            }
        }
        Ok(fewest)
    }
}

/// Drops clues at random, down to `wanted`, for as long as the rest have one solution. Step 0 and the problem's own stay.
fn thinned(problem: &PlainProblem, clues: Vec<Clue>, wanted: usize, random: &mut Random) -> Vec<Clue> {
    let mut untried: Vec<Clue> = clues[1..].iter().copied().filter(|clue| !problem.clues.contains(clue)).collect();
    let mut puzzle = PlainProblem { start: None, end: None, closed: false, clues, ..problem.clone() };
    while puzzle.clues.len() > wanted && !untried.is_empty() {
        let dropped = untried.swap_remove(random.below(untried.len()));
        let mut fewer = puzzle.clone();
        fewer.clues.retain(|&clue| clue != dropped);
        if propagate_all(&fewer, Symmetry::None, Wanted::count(2), BUDGET_EACH).is_all {
            puzzle = fewer;
        }
    }
    puzzle.clues
}
