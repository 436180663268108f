//! The nearest problem that has a tour, for one that has none.

use crate::board::Board;
use crate::tour::{Answer, MAX_SIDE, PlainProblem, Proof, Reason, Setup};
use crate::{Error, Square};

/// Each kind of change gets as many tries as there are boards of this size in this many squares.
const SQUARES_PER_KIND: usize = 400_000;
/// The exact search's budget for one try.
const BUDGET_EACH: u64 = 500_000;

/// A small change that gives a tour.
pub struct Offer {
    pub change: Change,
    /// The problem after the change.
    pub setup: Setup,
}

/// What an offer does to the problem.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Change {
    StartAt {
        square: Square,
    },
    EndAt {
        square: Square,
    },
    AllowOpen,
    EndAnywhere,
    StartAndEndAnywhere,
    Unblock {
        square: Square,
    },
    UnblockAll,
    DropClue {
        square: Square,
    },
    DropClues,
    Block {
        square: Square,
    },
    /// Opens or blocks this many squares.
    FitShape {
        count: usize,
    },
    Resize {
        rows: usize,
        cols: usize,
    },
    /// Drops the ends, the blocked squares and the clues too.
    PlainBoard {
        rows: usize,
        cols: usize,
    },
}

/// `None` unless the problem is proved to have no tour. `progress` hears how far that proof has come.
pub fn nearest_with_tour(problem: &PlainProblem, progress: &mut dyn FnMut(f64)) -> Result<Option<Offer>, Error> {
    Ok(match problem.solve_within(problem.budget(), progress)? {
        Answer::Impossible(proof) => nearest_allowed(problem, Some(&proof), |_| true),
        _ => None,
    })
}

/// The gentlest change that it `allows` and has solved. Without a proof, the problem is undecided.
pub fn nearest_allowed(
    problem: &PlainProblem,
    proof: Option<&Proof>,
    allows: impl Fn(&Offer) -> bool,
) -> Option<Offer> {
    let focus = proof.and_then(|proof| proof.squares.first().copied()).unwrap_or(Square::new(0, 0));
    let kinds: [&mut dyn Iterator<Item = Offer>; 9] = [
        &mut proof.into_iter().flat_map(|proof| with_fewer_clues(problem, proof)),
        &mut beside(problem, problem.end)
            .map(|to| offer(problem, Change::EndAt { square: to }, |it| it.end = Some(to))),
        &mut beside(problem, problem.start)
            .map(|to| offer(problem, Change::StartAt { square: to }, |it| it.start = Some(to))),
        &mut loosened(problem),
        &mut fitted(problem),
        &mut unblocked(problem, focus),
        &mut blocked(problem, focus),
        &mut reshaped(problem),
        &mut std::iter::once(plain(problem)),
    ];
    let tries = (SQUARES_PER_KIND / problem.board.area()).clamp(4, 60);
    // A fitted shape has been solved already, on a larger budget.
    kinds
        .into_iter()
        .flat_map(|offers| offers.take(tries))
        .filter(allows)
        .find(|offer| matches!(offer.change, Change::FitShape { .. }) || offer.has_tour())
}

fn offer(problem: &PlainProblem, change: Change, apply: impl FnOnce(&mut Setup)) -> Offer {
    let mut setup = problem.to_setup();
    apply(&mut setup);
    Offer { change, setup }
}

/// Without one of the clues that clash, or else without any. A chosen end that clashes is let go first.
fn with_fewer_clues(problem: &PlainProblem, proof: &Proof) -> impl Iterator<Item = Offer> {
    let clashing = if proof.reason == Reason::Clues { &proof.squares[..] } else { &[] };
    let ends = problem.chosen_ends().any(|(_, end)| clashing.contains(&end)).then(|| loosened(problem));
    let without =
        |&square| offer(problem, Change::DropClue { square }, |it| it.clues.retain(|clue| clue.square != square));
    let without_any = clashing.first().map(|_| offer(problem, Change::DropClues, |it| it.clues.clear()));
    ends.into_iter().flatten().chain(clashing.iter().rev().take(20).map(without)).chain(without_any)
}

/// Without closing, without the end, and without both ends.
fn loosened(problem: &PlainProblem) -> impl Iterator<Item = Offer> {
    let offers = [
        problem.closed.then(|| offer(problem, Change::AllowOpen, |it| it.closed = false)),
        problem.end.map(|_| offer(problem, Change::EndAnywhere, |it| it.end = None)),
        problem.start.map(|_| offer(problem, Change::StartAndEndAnywhere, |it| (it.start, it.end) = (None, None))),
    ];
    offers.into_iter().flatten()
}

fn unblocked(problem: &PlainProblem, focus: Square) -> impl Iterator<Item = Offer> {
    nearest_first(problem.blocked.clone(), focus).into_iter().map(|freed| {
        offer(problem, Change::Unblock { square: freed }, |it| it.blocked.retain(|&square| square != freed))
    })
}

/// The shape as `refit` changes it, unless that loses most of it. The iterator is lazy, as fitting takes time.
fn fitted(problem: &PlainProblem) -> impl Iterator<Item = Offer> {
    let is_drawing = !problem.blocked.is_empty() && problem.clues.is_empty();
    is_drawing.then_some(problem).into_iter().filter_map(|problem| {
        let setup = problem.refit().ok()?;
        let after = PlainProblem::new(setup.clone()).ok().filter(|it| 2 * it.open_count() > problem.open_count())?;
        let change = match problem.changes_to(&after)[..] {
            [] => return None,
            [square] if problem.is_blocked(square) => Change::Unblock { square },
            [square] => Change::Block { square },
            ref squares => Change::FitShape { count: squares.len() },
        };
        Some(Offer { change, setup })
    })
}

/// Blocks a square of the commoner colour.
fn blocked(problem: &PlainProblem, focus: Square) -> impl Iterator<Item = Offer> {
    let commoner = problem.colour_counts().commoner();
    let is_spare =
        move |square: &Square| square.colour() == commoner && problem.chosen_ends().all(|(_, end)| end != *square);
    let spare = around(problem, focus).into_iter().filter(is_spare).take(8);
    spare.map(|square| offer(problem, Change::Block { square }, |it| it.blocked.push(square)))
}

/// The board without its blocked squares, and then ever larger ones with them.
fn reshaped(problem: &PlainProblem) -> impl Iterator<Item = Offer> {
    let Board { rows, cols } = problem.board;
    let cleared = problem.blocked.first().map(|_| offer(problem, Change::UnblockAll, |it| it.blocked.clear()));
    let sizes = (1..=8).flat_map(move |more| (0..=more).map(move |down| (rows + down, cols + more - down)));
    let grown = sizes
        .filter(|&(rows, cols)| rows.max(cols) <= MAX_SIDE)
        .map(|(rows, cols)| offer(problem, Change::Resize { rows, cols }, |it| (it.rows, it.cols) = (rows, cols)));
    cleared.into_iter().chain(grown)
}

/// The last resort: every full board with both sides 5 or more has a tour, and a closed one if its area is even.
fn plain(problem: &PlainProblem) -> Offer {
    let (rows, cols) = (problem.board.rows.max(5), problem.board.cols.max(5));
    let cols = if problem.closed && rows % 2 == 1 { cols.next_multiple_of(2) } else { cols };
    let setup = Setup { closed: problem.closed, seed: problem.seed, ..Setup::new(rows, cols) };
    Offer { change: Change::PlainBoard { rows, cols }, setup }
}

/// Other places for an end, if it is chosen.
fn beside(problem: &PlainProblem, end: Option<Square>) -> impl Iterator<Item = Square> {
    end.into_iter().flat_map(|end| around(problem, end)).skip(1)
}

/// The open squares at and near `centre`, nearest first.
fn around(problem: &PlainProblem, centre: Square) -> Vec<Square> {
    nearest_first(problem.board.within(4, centre).filter(|&square| !problem.is_blocked(square)).collect(), centre)
}

fn nearest_first(mut squares: Vec<Square>, centre: Square) -> Vec<Square> {
    squares.sort_by_key(|&square| (square.squared_distance(centre), square));
    squares
}

impl Offer {
    fn has_tour(&self) -> bool {
        let answer = PlainProblem::new(self.setup.clone()).and_then(|problem| {
            let budget = BUDGET_EACH + 20 * problem.board.area() as u64;
            problem.solve_within(budget, &mut |_| ())
        });
        matches!(answer, Ok(Answer::Found(_)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::tour::reference;

    fn offer_for(setup: Setup) -> Option<Offer> {
        let problem = PlainProblem::new(setup).unwrap();
        let offer = nearest_with_tour(&problem, &mut |_| ()).unwrap();
        assert_eq!(offer.is_some(), matches!(problem.solve(), Ok(Answer::Impossible(_))));
        offer
    }

    proptest! {
        #![proptest_config(reference::seeded(300))]

        #[test]
        fn every_offer_has_a_tour(setup in reference::small_setups()) {
            if let Some(Offer { setup, change }) = offer_for(setup) {
                let Answer::Found(tour) = PlainProblem::new(setup.clone())?.solve()? else { panic!("{change:?}") };
                reference::assert_is_tour(&setup, &tour);
            }
        }
    }

    #[test]
    fn the_gentlest_change_comes_first() {
        let change = |setup| offer_for(setup).unwrap().change;
        let at = |row, col| Some(Square::new(row, col));
        assert_eq!(
            change(Setup { start: at(0, 1), ..Setup::new(7, 7) }),
            Change::StartAt { square: Square::new(0, 0) }
        );
        assert_eq!(
            change(Setup { start: at(0, 0), end: at(7, 7), ..Setup::new(8, 8) }),
            Change::EndAt { square: Square::new(6, 7) }
        );
        assert_eq!(change(Setup { closed: true, ..Setup::new(5, 5) }), Change::AllowOpen);
        let corners = vec![Square::new(0, 0), Square::new(7, 7)];
        assert!(matches!(change(Setup { blocked: corners, ..Setup::new(8, 8) }), Change::Unblock { .. }));
        let diagonal = (2..7).map(|at| Square::new(at, at)).collect();
        assert_eq!(change(Setup { blocked: diagonal, ..Setup::new(10, 10) }), Change::FitShape { count: 4 });
        assert_eq!(change(Setup::new(3, 3)), Change::Block { square: Square::new(1, 1) });
        assert_eq!(change(Setup::new(2, 7)), Change::Resize { rows: 3, cols: 7 });
    }
}
