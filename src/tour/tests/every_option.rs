//! Small boards with every option at once, against trying every walk.

use std::collections::HashSet;
use std::mem::discriminant;

use super::proof_checker;
use super::reference::{all_tours, assert_is_tour, open_squares};
use crate::board::Board;
use crate::random::Random;
use crate::tour::{Answer, Clue, Count, Problem, Setup, Style, Symmetry};
use crate::{Error, Square};

const CASES: u64 = 5000;
const MAX_SQUARES: usize = 20;
/// The variants of `Argument`.
const KINDS_OF_PROOF: usize = 25;

fn pick<T: Copy>(random: &mut Random, among: &[T]) -> Option<T> {
    among.get(random.below(among.len())).copied()
}

/// Most shapes are a knight's walk and its turned copies, as squares picked at random seldom pass the colour count.
fn random_shape(random: &mut Random) -> Setup {
    let symmetry = [Symmetry::None, Symmetry::None, Symmetry::Half, Symmetry::Quarter][random.below(4)];
    let (rows, cols) = match symmetry {
        Symmetry::None => (1 + random.below(5), 3 + random.below(5)),
        Symmetry::Half => (4 + 2 * random.below(2), 4 + 2 * random.below(2)),
        Symmetry::Quarter => [3 + random.below(5); 2].into(),
    };
    let board = Board { rows, cols };
    let mut blocked: Vec<Square> = board.squares().collect();
    let (size, mut here) = (random.below(MAX_SQUARES + 8).min(MAX_SQUARES), None);
    while !blocked.is_empty() && board.area() - blocked.len() + symmetry.copies() <= size {
        let is_onward = |to: &Square| here.is_some_and(|here| to.is_knight_move_from(here));
        let onward: Vec<Square> = blocked.iter().copied().filter(is_onward).collect();
        here = pick(random, &onward).filter(|_| random.below(12) > 0).or_else(|| pick(random, &blocked));
        for copy in std::iter::successors(here, |&at| Some(symmetry.turn(board, at))).take(symmetry.copies()) {
            blocked.retain(|&square| square != copy);
        }
    }
    Setup { blocked, symmetry, closed: random.below(4) == 0, ..Setup::new(rows, cols) }
}

/// Most of its ends and clues come from one tour, where the shape has any.
pub(crate) fn random_setup(seed: u64) -> Setup {
    let random = &mut Random::new(seed);
    let style = [Style::Any, Style::Spiral, Style::Straight, Style::Untangled][random.below(4)];
    let mut setup = Setup { seed, style, ..random_shape(random) };
    let open = open_squares(&setup);
    let model: Option<Vec<Square>> = match Problem::new(Setup { seed: !seed, ..setup.clone() }).unwrap().solve() {
        Ok(Answer::Found(tour)) => Some(tour.path().collect()),
        _ => None,
    };
    let square_at = |step: usize, random: &mut Random| match &model {
        Some(path) if random.below(4) > 0 => Some(path[step]),
        _ => pick(random, &open),
    };
    setup.start = square_at(0, random).filter(|_| random.below(2) == 0);
    setup.end = square_at(open.len().saturating_sub(1), random).filter(|_| random.below(3) == 0);
    for _ in 0..random.below(7).saturating_sub(3) {
        let step = random.below(open.len());
        setup.clues.extend(square_at(step, random).map(|square| Clue { step, square }));
    }
    setup
}

fn sorted(mut tours: Vec<Vec<Square>>) -> Vec<Vec<Square>> {
    tours.sort();
    tours
}

fn assert_is_puzzle(setup: &Setup, clues: Vec<Clue>, tours: &[Vec<Square>]) {
    let puzzle = Setup { blocked: setup.blocked.clone(), clues, ..Setup::new(setup.rows, setup.cols) };
    assert!(matches!(&all_tours(&puzzle)[..], [only] if tours.contains(only)), "{setup:?}");
}

#[test]
fn answers_proofs_counts_and_puzzles_agree_with_trying_every_walk() {
    let mut kinds = HashSet::new();
    for setup in (0..CASES).map(random_setup) {
        let (tours, problem) = (all_tours(&setup), Problem::new(setup.clone()));
        let problem = match problem {
            Err(Error::SameEnds { .. } | Error::EndsApart { .. }) if tours.is_empty() => continue,
            problem => problem.unwrap(),
        };
        let count = tours.len() as u64;
        let whole = Count { count, exact: true, digits: Some(count.to_string()), estimate: None };
        assert_eq!(problem.count(None), Ok(whole), "{setup:?}");
        let cut_short = problem.count(Some(3)).unwrap();
        assert_eq!((cut_short.count, cut_short.exact), (count.min(3), count < 3), "{setup:?}");
        let listed = problem.list_tours(usize::MAX).unwrap().iter().map(|tour| tour.path().collect()).collect();
        assert_eq!(sorted(listed), sorted(tours.clone()), "{setup:?}");
        match problem.solve().unwrap() {
            Answer::Found(tour) => {
                assert_is_tour(&setup, &tour);
                assert!(tours.contains(&tour.path().collect()), "{setup:?}");
                assert_is_puzzle(&setup, problem.make_puzzle().unwrap(), &tours);
            }
            Answer::Impossible(proof) => {
                assert!(tours.is_empty() && proof_checker::holds(&setup, &proof), "{proof:?} for {setup:?}");
                assert_eq!(problem.make_puzzle(), Err(Error::NoTour { reason: proof.message }));
                kinds.insert(discriminant(&proof.argument));
            }
            Answer::Undecided => panic!("undecided: {setup:?}"),
        }
    }
    assert_eq!(kinds.len(), KINDS_OF_PROOF, "{kinds:?}");
}
