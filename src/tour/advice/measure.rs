//! How much a tour bends and tangles.

use crate::Square;
use crate::tour::Tour;

/// The squares at which the knight changes direction. A closed tour can turn at its ends too.
pub fn turns(tour: &Tour, closed: bool) -> usize {
    let mut headings = moves(tour, closed).map(|[from, to]| (to.row - from.row, to.col - from.col));
    let Some(first) = headings.next() else { return 0 };
    let mut previous = first;
    headings
        .chain(closed.then_some(first))
        .filter(|&heading| std::mem::replace(&mut previous, heading) != heading)
        .count()
}

/// The pairs of moves whose lines cross.
pub fn crossings(tour: &Tour, closed: bool) -> usize {
    let mut leads_to = vec![None; tour.board.area()];
    moves(tour, closed).for_each(|[from, to]| leads_to[tour.board.cell(from)] = Some(to));
    let crossed_by = |line @ [start, _]: [Square; 2]| {
        // Two moves that cross begin within three rows and columns of each other.
        let lines = tour.board.within(3, start).filter(|&from| from > start);
        lines.filter(|&from| leads_to[tour.board.cell(from)].is_some_and(|to| Square::cross(line, [from, to]))).count()
    };
    moves(tour, closed).map(crossed_by).sum()
}

fn moves(tour: &Tour, closed: bool) -> impl Iterator<Item = [Square; 2]> {
    let mut path = tour.path();
    let first = path.next();
    let mut previous = first;
    path.chain(first.filter(|_| closed)).filter_map(move |to| Some([previous.replace(to)?, to]))
}

pub fn crossings_if_quick(tour: &Tour, closed: bool) -> Option<usize> {
    (tour.board.area() <= 200 * 200).then(|| crossings(tour, closed))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tour::{Answer, PlainProblem, Setup};

    /// Solves for the point where the two lines meet, which must lie strictly within both.
    fn meet(one: &[Square], other: &[Square]) -> bool {
        let vector = |from: Square, to: Square| [to.row - from.row, to.col - from.col].map(f64::from);
        let area = |[a, b]: [f64; 2], [c, d]: [f64; 2]| a * d - b * c;
        let (first, second) = (vector(one[0], one[1]), vector(other[0], other[1]));
        let shares = [first, second].map(|line| area(vector(one[0], other[0]), line) / area(first, second));
        shares.iter().all(|&share| 0.0 < share && share < 1.0)
    }

    #[test]
    fn agree_with_comparing_every_move() {
        for (rows, cols, closed) in [(1, 1, false), (3, 4, false), (9, 7, false), (5, 6, true), (12, 12, true)] {
            for seed in 0..10 {
                let problem = PlainProblem::new(Setup { closed, seed, ..Setup::new(rows, cols) }).unwrap();
                let Ok(Answer::Found(tour)) = problem.solve() else { panic!("{problem:?}") };
                let path_and = |again: usize| -> Vec<Square> {
                    tour.path().chain(tour.path().take(if closed { again } else { 0 })).collect()
                };
                let bends = |at: &&[Square]| at[0].squared_distance(at[2]) != 4 * at[0].squared_distance(at[1]);
                assert_eq!(turns(&tour, closed), path_and(2).windows(3).filter(bends).count());
                let path = path_and(1);
                let met = path.windows(2).map(|one| path.windows(2).filter(|other| meet(one, other)).count());
                assert_eq!(2 * crossings(&tour, closed), met.sum());
            }
        }
    }
}
