//! The nearest problem that has a tour, for one that has none.

use std::collections::BTreeSet;

use super::{Answer, MAX_SIDE, Problem, Proof, Setup};
use crate::Square;
use crate::board::{Board, ranked, sorted_set};

/// The tries of one kind of change may visit about this many squares between them.
const SQUARES_PER_KIND: usize = 400_000;
const BUDGET_EACH: u64 = 500_000;

/// A small change that gives a tour.
pub(crate) struct Offer {
    /// What to call the change, as a command.
    pub label: String,
    pub setup: Setup,
}

impl Problem {
    /// Tries the gentlest kinds of change first. Whatever it offers, it has solved.
    pub(crate) fn nearest_with_tour(&self, proof: &Proof) -> Option<Offer> {
        let focus = proof.squares.first().copied().unwrap_or(Square::new(0, 0));
        let kinds: [&mut dyn Iterator<Item = Offer>; 7] = [
            &mut self.beside(self.end).map(|to| self.offer(format!("End at {to}"), |it| it.end = Some(to))),
            &mut self.beside(self.start).map(|to| self.offer(format!("Start at {to}"), |it| it.start = Some(to))),
            &mut self.loosened(),
            &mut self.unblocked(focus),
            &mut self.balanced(focus),
            &mut self.reshaped(),
            &mut std::iter::once(self.plain()),
        ];
        let tries = (SQUARES_PER_KIND / self.board.area()).clamp(4, 60);
        kinds.into_iter().flat_map(|offers| offers.take(tries)).find(Offer::has_tour)
    }

    fn offer(&self, label: impl Into<String>, change: impl FnOnce(&mut Setup)) -> Offer {
        let Problem { board: Board { rows, cols }, start, end, closed, blocked, seed } = self.clone();
        let mut setup = Setup { rows, cols, start, end, closed, blocked, seed };
        change(&mut setup);
        Offer { label: label.into(), setup }
    }

    fn loosened(&self) -> impl Iterator<Item = Offer> {
        let offers = [
            self.closed.then(|| self.offer("Allow an open tour", |it| it.closed = false)),
            self.end.map(|_| self.offer("End anywhere", |it| it.end = None)),
            self.start.map(|_| self.offer("Start and end anywhere", |it| (it.start, it.end) = (None, None))),
        ];
        offers.into_iter().flatten()
    }

    fn unblocked(&self, focus: Square) -> impl Iterator<Item = Offer> {
        nearest_first(&self.blocked, focus)
            .into_iter()
            .map(|freed| self.offer(format!("Unblock {freed}"), |it| it.blocked.retain(|&square| square != freed)))
    }

    /// Blocks squares of the commoner colour, beside the blocked ones, until the colours are even.
    fn balanced(&self, focus: Square) -> impl Iterator<Item = Offer> {
        let [light, dark] = self.colour_counts();
        let centres = self.blocked.iter().copied().take(200).chain([focus]);
        let by_nearness = sorted_set(
            centres
                .flat_map(|centre| self.around(centre).into_iter().map(move |square| (square.spread(centre), square)))
                .filter(|(_, square)| square.colour() == usize::from(dark > light)),
        );
        let mut seen = BTreeSet::new();
        seen.extend(self.chosen_ends().map(|(_, end)| end));
        let spare: Vec<Square> =
            by_nearness.into_iter().map(|(_, square)| square).filter(|&square| seen.insert(square)).collect();
        let choices: Vec<Vec<Square>> =
            spare.windows(light.abs_diff(dark).max(1)).take(8).map(<[Square]>::to_vec).collect();
        choices.into_iter().map(|extra| {
            let label = match extra.as_slice() {
                [square] => format!("Block {square}"),
                _ => format!("Block {} more squares to even the colours", extra.len()),
            };
            self.offer(label, |it| it.blocked.extend(extra))
        })
    }

    /// The board without its blocked squares, and then ever larger ones with them.
    fn reshaped(&self) -> impl Iterator<Item = Offer> {
        let Board { rows, cols } = self.board;
        let cleared = self.blocked.first().map(|_| self.offer("Unblock every square", |it| it.blocked.clear()));
        let sizes = (1..=8).flat_map(move |more| (0..=more).map(move |down| (rows + down, cols + more - down)));
        let grown = sizes.filter(|&(rows, cols)| rows.max(cols) <= MAX_SIDE).map(|(rows, cols)| {
            self.offer(format!("Use a {rows} × {cols} board"), |it| (it.rows, it.cols) = (rows, cols))
        });
        cleared.into_iter().chain(grown)
    }

    /// The last resort: every full board with both sides 5 or more has a tour.
    fn plain(&self) -> Offer {
        let (rows, cols) = (self.board.rows.max(5), self.board.cols.max(5));
        let setup = Setup { seed: self.seed, ..Setup::new(rows, cols) };
        Offer { label: format!("Use a plain {rows} × {cols} board"), setup }
    }

    /// Other places for an end, if it is chosen.
    fn beside(&self, end: Option<Square>) -> impl Iterator<Item = Square> {
        end.into_iter().flat_map(|end| self.around(end)).skip(1)
    }

    /// The open squares at and near `centre`, nearest first.
    fn around(&self, centre: Square) -> Vec<Square> {
        let squares: Vec<Square> = self.board.within(4, centre).filter(|&square| !self.is_blocked(square)).collect();
        nearest_first(&squares, centre)
    }
}

fn nearest_first(squares: &[Square], centre: Square) -> Vec<Square> {
    ranked(squares, |square| square.spread(centre) as usize)
}

impl Offer {
    fn has_tour(&self) -> bool {
        let answer = Problem::new(self.setup.clone()).and_then(|problem| {
            let budget = BUDGET_EACH + 20 * problem.board.area() as u64;
            problem.solve_within(budget, &mut |_| ())
        });
        matches!(answer, Ok(Answer::Found(_)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::obvious;
    use super::*;

    fn offer_for(setup: Setup) -> Option<Offer> {
        let problem = Problem::new(setup).unwrap();
        let Ok(Answer::Impossible(proof)) = problem.solve() else { return None };
        Some(problem.nearest_with_tour(&proof).expect("an offer"))
    }

    proptest! {
        #![proptest_config(obvious::seeded(300))]

        #[test]
        fn every_offer_has_a_tour(setup in obvious::small_setups()) {
            if let Some(Offer { setup, label }) = offer_for(setup) {
                let Answer::Found(tour) = Problem::new(setup.clone())?.solve()? else { panic!("{label}") };
                obvious::assert_is_tour(&setup, &tour);
            }
        }
    }

    #[test]
    fn the_gentlest_change_comes_first() {
        let label = |setup| offer_for(setup).unwrap().label;
        let at = |row, col| Some(Square::new(row, col));
        assert_eq!(label(Setup { start: at(0, 1), ..Setup::new(7, 7) }), "Start at (0, 0)");
        assert_eq!(label(Setup { start: at(0, 0), end: at(7, 7), ..Setup::new(8, 8) }), "End at (6, 7)");
        assert_eq!(label(Setup { closed: true, ..Setup::new(5, 5) }), "Allow an open tour");
        let corners = vec![Square::new(0, 0), Square::new(7, 7)];
        assert_eq!(label(Setup { blocked: corners, ..Setup::new(8, 8) }), "Unblock (0, 0)");
        assert_eq!(label(Setup::new(3, 3)), "Block (1, 1)");
        assert_eq!(label(Setup::new(2, 7)), "Use a 3 × 7 board");
    }
}
