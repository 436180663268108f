//! Tours that a person can find: small shapes with few tours, and then number puzzles with one.
//!
//! A problem's difficulty is how often one must guess. It is the number of moves that look right and lead nowhere, for
//! each tour. A move looks right as long as it keeps the clues so far, and the next clue is still within reach.

use super::{Rated, sort_by_difficulty};
use crate::board::{Board, Distances};
use crate::random::Random;
use crate::tour::{Answer, Clue, PlainProblem, Problem, Setup};
use crate::{Error, Square};

/// The rows, the columns and the open squares of each shape after the first two levels.
const SHAPES: [(usize, usize, usize); 8] =
    [(3, 4, 10), (4, 4, 10), (3, 5, 11), (3, 4, 12), (4, 4, 12), (3, 5, 13), (4, 4, 14), (4, 5, 14)];
/// A shape has at most this many tours from its start.
const MAX_TOURS: u64 = 12;
/// So many shapes are made for each level, and the one of middle difficulty is taken.
const CANDIDATES: usize = 9;
/// The rows and the columns of each number puzzle, and the most difficulty that it may have.
#[rustfmt::skip]
const PUZZLES: [(usize, usize, u64); 20] = [
    (3, 4, 2), (4, 5, 4), (4, 5, 8), (5, 5, 12), (5, 5, 18), (5, 5, 25), (5, 5, 35), (5, 6, 50), (5, 6, 70), (5, 6, 90),
    (6, 6, 120), (6, 6, 160), (6, 6, 210), (6, 6, 280), (6, 7, 370), (6, 7, 480), (7, 7, 620), (7, 7, 800),
    (7, 7, 1000), (8, 8, 1500),
];
const DAILY: (usize, usize, u64) = (6, 6, 150);

pub fn levels() -> Result<Vec<Rated<Setup>>, Error> {
    let random = &mut Random::new(1);
    // One move teaches the rule. On the ring of 3 × 3 there is no wrong one.
    let squares = |pairs: &[[i32; 2]]| pairs.iter().copied().map(Square::from).collect();
    let from_corner = |rows, cols, blocked| Setup { start: Some(Square::new(0, 0)), blocked, ..Setup::new(rows, cols) };
    let mut levels = vec![
        rated(from_corner(2, 3, squares(&[[0, 1], [0, 2], [1, 0], [1, 1]])))?,
        rated(from_corner(3, 3, squares(&[[1, 1]])))?,
    ];
    let mut shapes = SHAPES.iter().map(|&recipe| typical(|| shape(recipe, random))).collect::<Result<Vec<_>, _>>()?;
    let mut puzzles = PUZZLES.iter().map(|&recipe| rated(puzzle(recipe, random)?)).collect::<Result<Vec<_>, _>>()?;
    sort_by_difficulty(&mut shapes);
    sort_by_difficulty(&mut puzzles);
    levels.extend(shapes.into_iter().chain(puzzles));
    Ok(levels)
}

pub fn daily(seed: u64) -> Result<Setup, Error> {
    puzzle(DAILY, &mut Random::new(seed))
}

fn typical(mut make: impl FnMut() -> Result<Setup, Error>) -> Result<Rated<Setup>, Error> {
    let mut candidates = (0..CANDIDATES).map(|_| rated(make()?)).collect::<Result<Vec<_>, _>>()?;
    sort_by_difficulty(&mut candidates);
    Ok(candidates.swap_remove(CANDIDATES / 2))
}

/// A shape that is its own mirror image, and a start from which it has a few tours.
fn shape((rows, cols, open): (usize, usize, usize), random: &mut Random) -> Result<Setup, Error> {
    let board = Board { rows, cols };
    loop {
        let mut blocked = Vec::new();
        while board.area() - blocked.len() > open {
            let square = board.square(random.below(board.area()));
            blocked.extend([square, Square::new(square.row, cols as i32 - 1 - square.col)]);
            blocked.sort_unstable();
            blocked.dedup();
        }
        let start = board.square(random.below(board.area()));
        let is_fit = board.area() - blocked.len() == open && !blocked.contains(&start);
        let setup = Setup { start: Some(start), blocked, ..Setup::new(rows, cols) };
        if is_fit && (1..=MAX_TOURS).contains(&Problem::new(setup.clone())?.count(None)?.count) {
            return Ok(setup);
        }
    }
}

/// Begins with a whole tour as clues, and rubs out each one without which the puzzle has one solution and is easy enough.
fn puzzle((rows, cols, difficulty): (usize, usize, u64), random: &mut Random) -> Result<Setup, Error> {
    let path = random_tour(Board { rows, cols }, random)?;
    let clues = path.iter().enumerate().map(|(step, &square)| Clue { step, square }).collect();
    let mut puzzle = Setup { start: Some(path[0]), clues, ..Setup::new(rows, cols) };
    let mut steps: Vec<usize> = (1..path.len()).collect();
    while !steps.is_empty() {
        let step = steps.swap_remove(random.below(steps.len()));
        let mut harder = puzzle.clone();
        harder.clues.retain(|clue| clue.step != step);
        let guesses = guess(harder.clone(), difficulty)?;
        if guesses.tours == 1 && guesses.wrong_moves <= difficulty {
            puzzle = harder;
        }
    }
    Ok(puzzle)
}

fn random_tour(board: Board, random: &mut Random) -> Result<Vec<Square>, Error> {
    loop {
        let start = Some(board.square(random.below(board.area())));
        let setup = Setup { start, seed: random.below(1 << 30) as u64, ..Setup::new(board.rows, board.cols) };
        if let Answer::Found(tour) = Problem::new(setup)?.solve()? {
            return Ok(tour.path().collect());
        }
    }
}

fn rated(setup: Setup) -> Result<Rated<Setup>, Error> {
    let Guesses { wrong_moves, tours } = guess(setup.clone(), u64::MAX)?;
    Ok(Rated { difficulty: wrong_moves as f64 / tours as f64, problem: setup })
}

#[derive(Default)]
struct Guesses {
    wrong_moves: u64,
    tours: u64,
}

/// Tries every walk that looks right, and gives up beyond `max_wrong_moves`.
fn guess(setup: Setup, max_wrong_moves: u64) -> Result<Guesses, Error> {
    let problem = PlainProblem::new(setup)?;
    let reach = problem.clues.iter().map(|clue| (*clue, Distances::to(problem.board, clue.square))).collect();
    let start = problem.start;
    let mut guesser = Guesser { problem, reach, walk: Vec::new(), max_wrong_moves, so_far: Guesses::default() };
    start.into_iter().for_each(|start| guesser.visit(start));
    Ok(guesser.so_far)
}

struct Guesser {
    problem: PlainProblem,
    /// Each clue, in order of its step, with the distances to its square.
    reach: Vec<(Clue, Distances)>,
    walk: Vec<Square>,
    max_wrong_moves: u64,
    so_far: Guesses,
}

impl Guesser {
    fn looks_right(&self, square: Square) -> bool {
        let step = self.walk.len();
        let is_reserved = self.reach.iter().any(|(clue, _)| clue.square == square && clue.step != step);
        let next_clue = self.reach.iter().find(|(clue, _)| clue.step >= step);
        let is_in_reach =
            next_clue.is_none_or(|(clue, to)| to.from(square).is_some_and(|moves| moves as usize <= clue.step - step));
        !self.problem.is_blocked(square) && !self.walk.contains(&square) && !is_reserved && is_in_reach
    }

    fn visit(&mut self, square: Square) {
        let tours_before = self.so_far.tours;
        self.walk.push(square);
        self.so_far.tours += u64::from(self.walk.len() == self.problem.open_count());
        for next in self.problem.board.neighbours(square) {
            if self.so_far.wrong_moves <= self.max_wrong_moves && self.looks_right(next) {
                self.visit(next);
            }
        }
        self.so_far.wrong_moves += u64::from(self.so_far.tours == tours_before);
        self.walk.pop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_days_puzzle_has_one_solution_and_is_that_days_own() {
        let puzzles: Vec<Setup> = (20_270_101..20_270_107).map(|seed| daily(seed).unwrap()).collect();
        for (day, puzzle) in puzzles.iter().enumerate() {
            assert_eq!(Problem::new(puzzle.clone()).unwrap().count(None).unwrap().digits.unwrap(), "1");
            assert!(!puzzles[..day].contains(puzzle));
        }
        assert_eq!(daily(20_270_101).unwrap(), puzzles[0]);
    }
}
