//! Lists different tours of a problem.

use std::collections::HashSet;

use crate::Error;
use crate::tour::problem::MAX_CLUE_SQUARES;
use crate::tour::solvers::clues::{Wanted, propagate_all, walk_all};
use crate::tour::{Answer, PlainProblem, Problem, Style, Symmetry, Tour};

/// The most squares, over all its tours, that a list may hold. That is 256 MB.
const MAX_LISTED_SQUARES: usize = 1 << 26;
/// The work that a search may take, and a further amount for each tour that is wanted.
const BUDGET: u64 = 16_000_000;
const BUDGET_PER_TOUR: u64 = 100;
/// Seeds stop being tried once this many in a row have given no new tour.
const MAX_IDLE_SEEDS: usize = 20;

impl Problem {
    /// Up to `at_most` different tours, always in the same order. A shorter list holds every tour that there is.
    ///
    /// As in a [`count`](Problem::count), each direction is a tour, and each start of a closed one. The style and the
    /// seed are ignored.
    ///
    /// ```
    /// use knightwork::tour::{Problem, Setup};
    ///
    /// assert_eq!(Problem::new(Setup::new(3, 7))?.list_tours(1000)?.len(), 104);
    /// # Ok::<(), knightwork::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::TooManyToList`] if the list would hold more than 2^26 squares, [`Error::Undecided`] if the search can
    /// neither fill it nor show that it is whole, and those of [`solve`](Problem::solve).
    pub fn list_tours(&self, at_most: usize) -> Result<Vec<Tour>, Error> {
        let plain = PlainProblem { seed: 0, ..self.plain.clone() };
        let problem = Problem { plain, style: Style::Any, symmetry: self.symmetry };
        let limit = MAX_LISTED_SQUARES / self.plain.board.area();
        let tours = match problem.solve()? {
            Answer::Impossible(_) => Vec::new(),
            _ if at_most == 0 => Vec::new(),
            Answer::Found(tour) if self.plain.open_count() == 1 => vec![tour],
            _ => problem.gather(at_most.min(limit + 1))?,
        };
        if tours.len() > limit { Err(Error::TooManyToList { limit }) } else { Ok(tours) }
    }

    /// A search lists a small board's tours. Where it is too slow, there are many, and seeds find enough different ones.
    fn gather(&self, wanted: usize) -> Result<Vec<Tour>, Error> {
        let Problem { plain, symmetry, .. } = self;
        let budget = BUDGET + BUDGET_PER_TOUR * wanted as u64;
        let mut tours = Vec::new();
        if plain.open_count() <= MAX_CLUE_SQUARES {
            let by_propagation = (!plain.clues.is_empty() || *symmetry != Symmetry::None)
                .then(|| propagate_all(plain, *symmetry, Wanted::tours(wanted), budget));
            let found = match by_propagation {
                Some(found) if found.is_all || found.tours.len() == wanted || *symmetry != Symmetry::None => found,
                _ => walk_all(plain, Wanted::tours(wanted), budget),
            };
            if found.is_all || found.tours.len() == wanted {
                return Ok(found.tours);
            }
            tours = found.tours;
        }
        self.top_up(tours, wanted)
    }

    fn top_up(&self, mut tours: Vec<Tour>, wanted: usize) -> Result<Vec<Tour>, Error> {
        let mut seen: HashSet<Vec<i32>> = tours.iter().map(|tour| tour.steps.clone()).collect();
        let mut seeded = self.clone();
        let mut idle_seeds = 0;
        while tours.len() < wanted {
            match seeded.solve()? {
                Answer::Found(tour) if seen.insert(tour.steps.clone()) => {
                    tours.push(tour);
                    idle_seeds = 0;
                }
                Answer::Found(_) if idle_seeds < MAX_IDLE_SEEDS => idle_seeds += 1,
                _ => return Err(Error::Undecided),
            }
            seeded.plain.seed += 1;
        }
        Ok(tours)
    }
}
