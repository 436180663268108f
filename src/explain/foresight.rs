//! All that the lab knows of a search before it runs.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::tour::advice::{Finish, Obstacle, finish};
use crate::tour::solvers::forecast::{Cost, Course, FatalMove};
use crate::tour::{MoveOrder, PlainProblem, Rule};
use crate::{Error, Square};

#[derive(Serialize, Deserialize, Tsify)]
pub struct Foresight {
    pub course: Course,
    /// For each fatal move, the squares at fault, and why. There are none if the start has no tour.
    pub stranded: Vec<Vec<Square>>,
    #[serde(deserialize_with = "crate::wire::ignored")]
    pub obstacles: Vec<Obstacle>,
}

/// What a start costs a search.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StartCost {
    pub cost: Cost,
    pub has_tour: bool,
    pub retreats: bool,
}

/// `None` without a start, or if the board is too large, or too hard for the engine.
fn course(problem: &PlainProblem, order: MoveOrder, rule: Rule) -> Option<Course> {
    problem.course(problem.start?, order, rule).ok()
}

pub fn start_cost(problem: &PlainProblem, order: MoveOrder, rule: Rule) -> Option<StartCost> {
    let course = course(problem, order, rule)?;
    let has_tour = course.path.len() == problem.open_count();
    let retreats = !course.fatal_moves.is_empty();
    Some(StartCost { cost: course.cost(), has_tour, retreats })
}

pub fn foresee(problem: &PlainProblem, order: MoveOrder, rule: Rule) -> Result<Option<Foresight>, Error> {
    let Some(course) = course(problem, order, rule) else { return Ok(None) };
    let mut stranded = Vec::new();
    let mut obstacles = Vec::new();
    for &FatalMove { step, square, .. } in course.fatal_moves.iter().filter(|_| course.path.len() > 1) {
        let (obstacle, squares) = match finish(problem, &[&course.path[..step], &[square]].concat(), &mut |_| ())? {
            Finish::Impossible { obstacle, squares } => (obstacle, squares),
            _ => (Obstacle::Clash, Vec::new()),
        };
        stranded.push(squares);
        obstacles.push(obstacle);
    }
    Ok(Some(Foresight { course, stranded, obstacles }))
}
