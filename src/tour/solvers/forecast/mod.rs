//! Foretells a backtracking search without running it.
//!
//! The engine knows whether a walk can be finished. So the search's tour takes, at each step, the first move that can
//! be. Every move before that one is a fatal move, and the search visits all the walks that begin with it.

mod size;
#[cfg(test)]
mod tests;

pub(crate) use size::Cost;

use super::remainder::{Completion, Remainder, tour_along};
use super::rules::{MoveOrder, Rule};
use crate::tour::{PlainProblem, Setup, Tour};
use crate::{Error, Square};

/// The most squares of a board whose search can be foretold.
pub(crate) const MAX_FORECAST_AREA: usize = 144;

/// What a backtracking search will do.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// How often it steps onto a square, the start included.
    pub placed: f64,
    /// True at least up to 10 million. An estimate is within a quarter, and is always the same.
    pub exact: bool,
    /// The very tour that it ends on, if there is one.
    pub tour: Option<Tour>,
    /// The first step that it must take back.
    pub first_wrong_step: Option<usize>,
}

/// A move after which no tour is left.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct FatalMove {
    pub step: usize,
    pub square: Square,
    /// The placements from this move, itself included, until it is taken back.
    pub cost: Cost,
}

/// A backtracking search in outline: the path that it ends on, and the moves that it had to take back on the way.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub(crate) struct Course {
    /// Its tour, or the start alone.
    pub path: Vec<Square>,
    /// In the order made.
    pub fatal_moves: Vec<FatalMove>,
}

impl Course {
    pub fn cost(&self) -> Cost {
        self.fatal_moves.iter().fold(Cost::exactly(self.path.len()), |sum, turn| sum.plus(turn.cost))
    }
}

/// What the textbook recursion would do on a board of up to 144 squares, however long that would take.
///
/// ```
/// use knightwork::{Square, tour::{MoveOrder, Rule, forecast_search}};
///
/// let moves = MoveOrder::new(&[[2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2], [1, -2], [2, -1]])?;
/// let forecast = forecast_search(8, 8, Square::new(0, 0), moves, Rule::Fixed)?;
/// assert_eq!((forecast.placed, forecast.exact), (8_250_733.0, true));
/// # Ok::<(), knightwork::Error>(())
/// ```
///
/// # Errors
///
/// Those of [`Problem::new`], [`Error::TooLargeToForecast`], [`Error::RandomRule`], [`Error::Undecided`] if the engine cannot tell whether
/// one of the walks can be finished, and [`Error::NoEstimate`] if no figure can be trusted to within a quarter.
pub fn forecast_search(
    rows: usize,
    cols: usize,
    start: Square,
    moves: MoveOrder,
    rule: Rule,
) -> Result<Forecast, Error> {
    let problem = PlainProblem::new(Setup { start: Some(start), ..Setup::new(rows, cols) })?;
    let course = problem.course(start, moves, rule)?;
    let Cost { placed, exact } = course.cost();
    let tour =
        (course.path.len() == problem.open_count()).then(|| tour_along(problem.board, &course.path)).transpose()?;
    Ok(Forecast { placed, exact, tour, first_wrong_step: course.fatal_moves.first().map(|turn| turn.step) })
}

impl PlainProblem {
    /// The course of a search from `start`. That search keeps a chosen end for last, and knows no clues.
    pub(crate) fn course(&self, start: Square, moves: MoveOrder, rule: Rule) -> Result<Course, Error> {
        let board = self.board;
        let count = self.open_count();
        if board.area() > MAX_FORECAST_AREA {
            return Err(Error::TooLargeToForecast { squares: board.area(), limit: MAX_FORECAST_AREA });
        }
        if rule.is_random() {
            return Err(Error::RandomRule);
        }
        let mut is_free: Vec<bool> = board.squares().map(|it| it != start && !self.is_blocked(it)).collect();
        let mut path = vec![start];
        let mut dead = Vec::new();
        // A tour that begins with the path. Its own next move needs no further question to the engine.
        let mut witness = self.finishing(&path)?;
        'walk: while path.len() < count {
            let step = path.len();
            let from = path[step - 1];
            let ranked = rule.rank(moves, board, from, &|it| board.contains(it) && is_free[board.cell(it)]);
            for (to, _) in ranked.into_iter().filter(|&(to, _)| Some(to) != self.end || step + 1 == count) {
                path.push(to);
                if witness.as_ref().is_some_and(|tour| tour.step(to) != Some(step)) {
                    witness = self.finishing(&path)?.or(witness);
                }
                if witness.as_ref().is_some_and(|tour| tour.step(to) == Some(step)) {
                    is_free[board.cell(to)] = false;
                    continue 'walk;
                }
                path.pop();
                dead.push((step, to));
            }
            break;
        }
        let sizes =
            if board.area() <= 64 { size::sizes::<1> } else { size::sizes::<{ MAX_FORECAST_AREA.div_ceil(64) }> };
        let turn = |(&(step, square), cost)| FatalMove { step, square, cost };
        let costs = sizes(self, &path, &dead).ok_or(Error::NoEstimate)?;
        Ok(Course { fatal_moves: dead.iter().zip(costs).map(turn).collect(), path })
    }

    /// A tour that begins with `path`, if there is one.
    fn finishing(&self, path: &[Square]) -> Result<Option<Tour>, Error> {
        match Remainder::new(self, path).map(|rest| rest.complete(&mut |_| ())).transpose()? {
            Some(Completion::Found(tour)) => Ok(Some(tour)),
            Some(Completion::Undecided) => Err(Error::Undecided),
            _ => Ok(None),
        }
    }
}
