//! Whether a walk can be finished as a tour.
//!
//! A path here has no fault, and begins at the problem's start if that is chosen.

use super::obstacle::{Obstacle, plain_cause};
use crate::tour::check::TourReport;
use crate::tour::solvers::remainder::{Completion, Remainder};
use crate::tour::{Answer, PlainProblem, Proof, Tour};
use crate::{Error, Square};

#[derive(Debug, PartialEq, Eq)]
pub enum Finish {
    /// A whole tour that begins with the walk.
    Found(Tour),
    Impossible {
        obstacle: Obstacle,
        squares: Vec<Square>,
    },
    /// The search ran out of budget.
    Undecided,
}

/// A tour that begins with `path`, or the plainest reason that there is none.
pub fn finish(problem: &PlainProblem, path: &[Square], progress: &mut dyn FnMut(f64)) -> Result<Finish, Error> {
    let Some(rest) = remainder(problem, path) else {
        return Ok(match solve(problem, progress)? {
            Answer::Found(tour) => Finish::Found(tour),
            Answer::Impossible(proof) => no_tour(proof),
            Answer::Undecided => Finish::Undecided,
        });
    };
    match rest.complete(progress)? {
        Completion::Found(tour) => Ok(Finish::Found(tour)),
        Completion::Undecided => Ok(Finish::Undecided),
        Completion::Refuted(proofs) => explain(&rest, &proofs, progress),
    }
}

/// How many squares of `path` are known to begin a tour, given that not all of them are.
pub fn longest_finishable(problem: &PlainProblem, path: &[Square]) -> Result<usize, Error> {
    let (mut sound, mut unsound) = (0, path.len());
    while sound + 1 < unsound {
        let middle = sound.midpoint(unsound);
        if is_finishable(problem, &path[..middle], &mut |_| ())? { sound = middle } else { unsound = middle }
    }
    Ok(sound)
}

/// How many squares of a checked attempt are known to begin a tour.
pub fn sound_beginning(
    problem: &PlainProblem,
    report: &TourReport,
    progress: &mut dyn FnMut(f64),
) -> Result<usize, Error> {
    let is_sound = report.fault.is_none() || is_finishable(problem, &report.path, progress)?;
    if is_sound { Ok(report.path.len()) } else { longest_finishable(problem, &report.path) }
}

fn is_finishable(problem: &PlainProblem, path: &[Square], progress: &mut dyn FnMut(f64)) -> Result<bool, Error> {
    Ok(match remainder(problem, path) {
        Some(rest) => matches!(rest.complete(progress)?, Completion::Found(_)),
        None => matches!(solve(problem, progress)?, Answer::Found(_)),
    })
}

/// `None` while the path says no more than the problem does.
fn remainder<'a>(problem: &'a PlainProblem, path: &'a [Square]) -> Option<Remainder<'a>> {
    Remainder::new(problem, path).filter(|_| path != problem.start.as_slice())
}

fn explain(rest: &Remainder, proofs: &[Proof], progress: &mut dyn FnMut(f64)) -> Result<Finish, Error> {
    // No move is to blame if there never was a tour.
    if let Answer::Impossible(proof) = solve(rest.problem, progress)? {
        return Ok(no_tour(proof));
    }
    let (obstacle, squares) = match (plain_cause(rest), proofs) {
        (Some(cause), _) => cause,
        (None, [proof]) if !rest.problem.clues.is_empty() => {
            (Obstacle::Clues, proof.squares.iter().copied().filter(|&square| rest.is_free(square)).collect())
        }
        (None, [proof]) => (Obstacle::Clash, proof.squares.clone()),
        // Each of these proofs holds for one way home only, so look for one that holds for any end.
        (None, _) => match solve(&rest.ending_at(None), progress)? {
            Answer::Impossible(proof) => (Obstacle::Clash, proof.squares),
            _ => (Obstacle::CannotClose { start: rest.start }, rest.last_squares().unwrap_or_default()),
        },
    };
    Ok(Finish::Impossible { obstacle, squares })
}

fn no_tour(Proof { argument, message, squares, .. }: Proof) -> Finish {
    Finish::Impossible { obstacle: Obstacle::NoTour { argument, message }, squares }
}

fn solve(problem: &PlainProblem, progress: &mut dyn FnMut(f64)) -> Result<Answer, Error> {
    problem.solve_within(problem.budget(), progress)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Role;
    use crate::board::Colour;
    use crate::random::Random;
    use crate::tour::proofs::Argument;
    use crate::tour::{Setup, reference};

    fn onward(problem: &PlainProblem, path: &[Square]) -> Vec<Square> {
        let free = |square: &Square| !path.contains(square) && !problem.is_blocked(*square);
        problem.board.neighbours(path[path.len() - 1]).filter(free).collect()
    }

    #[test]
    fn agrees_with_backtracking_on_random_walks() {
        let (mut random, start) = (Random::new(1), Some(Square::new(0, 0)));
        let setups = [
            Setup { start, ..Setup::new(4, 5) },
            Setup { start, end: Some(Square::new(3, 0)), ..Setup::new(4, 5) },
            Setup { start, closed: true, blocked: vec![Square::new(1, 1)], ..Setup::new(3, 3) },
            Setup { start, closed: true, ..Setup::new(3, 10) },
            Setup { closed: true, blocked: vec![at(1, 1)], ..Setup::new(3, 3) },
            Setup { end: Some(at(0, 1)), closed: true, blocked: vec![at(1, 1)], ..Setup::new(3, 3) },
        ];
        for setup in setups.iter().cycle().take(60) {
            let (problem, tours) = (PlainProblem::new(setup.clone()).unwrap(), reference::all_tours(setup));
            let (mut path, mut sound) = (vec![Square::new(0, 0)], 0);
            loop {
                let answer = finish(&problem, &path, &mut |_| ()).unwrap();
                let begins_a_tour = tours.iter().any(|tour| tour.starts_with(&path));
                assert_eq!(matches!(answer, Finish::Found(_)), begins_a_tour, "{path:?}");
                if let Finish::Found(tour) = answer {
                    let whole: Vec<Square> = tour.path().collect();
                    assert!(whole.starts_with(&path) && tours.contains(&whole));
                    sound = path.len();
                } else {
                    assert_eq!(longest_finishable(&problem, &path), Ok(sound));
                }
                let choices = onward(&problem, &path);
                let Some(&next) = choices.get(random.below(choices.len())) else { break };
                path.push(next);
            }
        }
    }

    fn at(row: i32, col: i32) -> Square {
        Square::new(row, col)
    }

    fn cause(setup: Setup, path: &[[i32; 2]]) -> (Obstacle, Vec<Square>) {
        let problem = PlainProblem::new(setup).unwrap();
        let path: Vec<Square> = path.iter().copied().map(Square::from).collect();
        assert_eq!(crate::tour::check::fault_in(&problem, &path), None);
        match finish(&problem, &path, &mut |_| ()).unwrap() {
            Finish::Impossible { obstacle, squares } => (obstacle, squares),
            other => panic!("{other:?}"),
        }
    }

    fn closed_six() -> Setup {
        Setup { start: Some(at(0, 0)), closed: true, ..Setup::new(6, 6) }
    }

    #[test]
    fn a_problem_without_a_tour_gives_its_own_argument() {
        let argument = Argument::EndOnWrongColour { light: 25, dark: 24, role: Role::Start, needed: Colour::Light };
        let expected = (Obstacle::NoTour { message: argument.to_string(), argument }, vec![at(0, 1)]);
        let setup = Setup { start: Some(at(0, 1)), ..Setup::new(7, 7) };
        assert_eq!(cause(setup.clone(), &[[0, 1]]), expected);
        assert_eq!(cause(setup, &[[0, 1], [2, 2], [4, 3]]), expected);
    }

    #[test]
    fn colours_are_counted_among_the_squares_left() {
        let (obstacle, squares) = cause(Setup::new(7, 7), &[[0, 1], [2, 2], [4, 3]]);
        assert_eq!((obstacle, squares.len()), (Obstacle::Colours { light: 24, dark: 22, next: Colour::Light }, 24));
        let end = at(7, 7);
        assert_eq!(
            cause(Setup { end: Some(end), ..Setup::new(8, 8) }, &[[0, 0]]),
            (Obstacle::EndColour { end, left: 63, last: Colour::Dark }, vec![end])
        );
    }

    #[test]
    fn a_stuck_knight_is_marked() {
        let setup = Setup { start: Some(at(2, 2)), ..Setup::new(5, 5) };
        let path = [[2, 2], [0, 1], [1, 3], [2, 1], [3, 3], [1, 2], [0, 0]];
        assert_eq!(cause(setup, &path), (Obstacle::Stuck { square: at(0, 0), left: 18 }, vec![at(0, 0)]));
    }

    #[test]
    fn a_chosen_end_must_come_last() {
        let (start, end) = (at(0, 0), at(1, 2));
        let setup = Setup { start: Some(start), end: Some(end), ..Setup::new(6, 6) };
        assert_eq!(cause(setup.clone(), &[[0, 0], [1, 2]]), (Obstacle::EndTooEarly { end }, vec![end]));
        let square = at(5, 5);
        assert_eq!(
            cause(setup, &[[0, 0], [2, 1], [4, 0], [3, 2], [5, 3], [3, 4], [2, 2]]),
            (Obstacle::DeadEndNotEnd { square, end }, vec![square])
        );
        let (setup, start) = (Setup { start: None, end: Some(end), ..closed_six() }, at(2, 2));
        assert_eq!(cause(setup, &[[2, 2]]), (Obstacle::EndsApart { start, end }, vec![start, end]));
    }

    #[test]
    fn a_closed_walk_names_the_square_at_fault() {
        let (start, square) = (at(0, 0), at(5, 5));
        assert_eq!(
            cause(closed_six(), &[[0, 0], [2, 1], [4, 2], [3, 4], [2, 2], [4, 3], [3, 1]]),
            (Obstacle::CutOff { square, count: 1 }, vec![square])
        );
        assert_eq!(
            cause(closed_six(), &[[0, 0], [2, 1], [3, 3], [1, 2]]),
            (Obstacle::NoWayHome { start }, vec![start])
        );
        assert_eq!(
            cause(closed_six(), &[[0, 0], [2, 1], [4, 0], [3, 2], [5, 3], [3, 4], [2, 2]]),
            (Obstacle::DeadEndNotHome { square, start }, vec![square])
        );
        assert_eq!(
            cause(closed_six(), &[[0, 0], [2, 1], [4, 2], [3, 4], [2, 2]]),
            (Obstacle::DeadEnds { count: 2 }, vec![at(5, 0), square])
        );
    }

    #[test]
    fn a_dead_end_beside_the_knight_cannot_wait() {
        let square = at(0, 0);
        assert_eq!(
            cause(Setup::new(8, 8), &[[2, 1], [3, 3], [1, 2]]),
            (Obstacle::DeadEndNext { square }, vec![square])
        );
    }

    #[test]
    fn a_plain_cause_never_denies_a_walk_that_can_be_finished() {
        let end = Some(at(1, 2));
        let setups = [Setup::new(5, 5), Setup { end, ..Setup::new(6, 6) }, closed_six(), Setup { end, ..closed_six() }];
        for (seed, setup) in (0..80).zip(setups.iter().cycle()) {
            let problem = PlainProblem::new(Setup { seed, ..setup.clone() }).unwrap();
            let Ok(Answer::Found(tour)) = problem.solve() else { panic!("{setup:?}") };
            let path: Vec<Square> = tour.path().collect();
            for length in 1..=path.len() {
                assert_eq!(plain_cause(&Remainder::new(&problem, &path[..length]).unwrap()), None);
            }
        }
    }

    /// The first obstacle of a random walk is seldom a plain one.
    #[test]
    fn deeper_obstacles_mark_only_squares_still_in_play() {
        let (mut random, mut clashes, mut unclosed) = (Random::new(1), 0, 0);
        let problem = PlainProblem::new(Setup { start: Some(at(2, 2)), ..closed_six() }).unwrap();
        for _ in 0..300 {
            let mut path = vec![at(2, 2)];
            let (obstacle, squares) = loop {
                let choices = onward(&problem, &path);
                path.push(choices[random.below(choices.len())]);
                if let Ok(Finish::Impossible { obstacle, squares }) = finish(&problem, &path, &mut |_| ()) {
                    break (obstacle, squares);
                }
            };
            match obstacle {
                Obstacle::Clash => clashes += 1,
                Obstacle::CannotClose { .. } => unclosed += 1,
                _ => continue,
            }
            assert!(!squares.is_empty() && squares.iter().all(|square| !path[..path.len() - 1].contains(square)));
        }
        assert!(clashes > 0 && unclosed > 0);
    }
}
