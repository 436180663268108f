//! Whether the beginning of a tour can be finished: the same problem, with the visited squares blocked.

use std::collections::BTreeSet;

use super::{Answer, Problem, Proof, Reason};
use crate::board::sorted_set;
use crate::{Error, Square};

impl Problem {
    /// What is wrong with `path` as a walk on this board, if anything. The other methods take only sound paths.
    pub(crate) fn fault_in(&self, path: &[Square]) -> Option<String> {
        let mut visited = BTreeSet::new();
        path.iter().enumerate().find_map(|(step, &square)| match path[..step].last() {
            _ if !self.board.contains(square) => Some(format!("{square} is off the board.")),
            _ if self.is_blocked(square) => Some(format!("{square} is blocked.")),
            _ if !visited.insert(square) => Some(format!("The knight has been on {square} already.")),
            Some(&from) if !square.is_knight_move_from(from) => {
                Some(format!("{square} is not a knight move from {from}: two squares one way and one the other."))
            }
            _ => None,
        })
    }

    /// A tour that begins with `path`.
    pub(crate) fn finish(&self, path: &[Square], progress: &mut dyn FnMut(f64)) -> Result<Answer, Error> {
        let [first, .., knight] = *path else { return self.solve_within(self.budget(), progress) };
        let behind = &path[..path.len() - 1];
        let rest = Problem {
            start: Some(knight),
            closed: false,
            blocked: sorted_set([&self.blocked, behind].concat()),
            ..*self
        };

        let can_be_last = |end: &Square| !rest.is_blocked(*end) && (*end == knight) == (rest.open_count() == 1);
        let no_end =
            |message: &str, square: Square| Answer::Impossible(Proof::new(Reason::DeadEnds, message, [square]));

        let (ends, mut verdict) = match self.end {
            Some(end) if !can_be_last(&end) => {
                return Ok(no_end("The knight has reached the chosen end before the last step.", end));
            }
            None if self.closed => (
                self.board.neighbours(first).filter(can_be_last).map(Some).collect(),
                Some(no_end("None of the squares that lead back to the start can be the last one.", first)),
            ),
            end => (vec![end], None),
        };
        for end in ends {
            match (Problem { end, ..rest.clone() }).solve_within(rest.budget(), progress)? {
                Answer::Found(mut tour) => {
                    tour.steps.iter_mut().filter(|step| **step >= 0).for_each(|step| *step += behind.len() as i32);
                    tour.number(behind);
                    return Ok(Answer::Found(tour));
                }
                Answer::Undecided => verdict = Some(Answer::Undecided),
                impossible => verdict = verdict.or(Some(impossible)),
            }
        }
        Ok(verdict.unwrap_or(Answer::Undecided))
    }

    /// How many squares of `path` are known to begin a tour, given that not all of them are.
    pub(crate) fn longest_finishable(&self, path: &[Square]) -> Result<usize, Error> {
        let (mut sound, mut unsound) = (0, path.len());
        while sound + 1 < unsound {
            let middle = sound.midpoint(unsound);
            match self.finish(&path[..middle], &mut |_| ())? {
                Answer::Found(_) => sound = middle,
                _ => unsound = middle,
            }
        }
        Ok(sound)
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Setup, random::Random};
    use super::*;

    fn onward(problem: &Problem, path: &[Square]) -> Vec<Square> {
        let free = |square: &Square| !path.contains(square) && !problem.is_blocked(*square);
        problem.board.neighbours(path[path.len() - 1]).filter(free).collect()
    }

    fn backtracking_finishes(problem: &Problem, path: &[Square]) -> bool {
        let last = path[path.len() - 1];
        if path.len() == problem.open_count() {
            return problem.end.is_none_or(|end| end == last) && (!problem.closed || last.is_knight_move_from(path[0]));
        }
        onward(problem, path).into_iter().any(|next| backtracking_finishes(problem, &[path, &[next]].concat()))
    }

    #[test]
    fn agrees_with_backtracking_on_random_walks() {
        let (mut random, start) = (Random::new(1), Some(Square::new(0, 0)));
        let setups = [
            Setup { start, ..Setup::new(4, 5) },
            Setup { start, end: Some(Square::new(3, 0)), ..Setup::new(4, 5) },
            Setup { start, closed: true, blocked: vec![Square::new(1, 1)], ..Setup::new(3, 3) },
            Setup { start, closed: true, ..Setup::new(3, 10) },
        ];
        for setup in setups.iter().cycle().take(40) {
            let problem = Problem::new(setup.clone()).unwrap();
            let (mut path, mut sound) = (vec![Square::new(0, 0)], 0);
            loop {
                let answer = problem.finish(&path, &mut |_| ()).unwrap();
                assert_eq!(matches!(answer, Answer::Found(_)), backtracking_finishes(&problem, &path), "{path:?}");
                if let Answer::Found(tour) = answer {
                    let whole: Vec<Square> = tour.path().collect();
                    assert!(whole.starts_with(&path) && whole.len() == problem.open_count());
                    assert!(backtracking_finishes(&problem, &whole));
                    sound = path.len();
                } else {
                    assert_eq!(problem.longest_finishable(&path), Ok(sound));
                }
                let choices = onward(&problem, &path);
                let Some(&next) = choices.get(random.below(choices.len())) else { break };
                path.push(next);
            }
        }
    }
}
