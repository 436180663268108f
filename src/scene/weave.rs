//! Where a tour's line goes under itself, so that it goes over and under in turn.

use std::collections::HashMap;

use super::shape::{Point, minus};
use crate::Square;
use crate::board::Board;
use crate::random::Random;

/// Crossings closer than this share of a move are at one point.
const SAME_POINT: f64 = 1e-3;

#[derive(Clone, Copy)]
pub struct Crossing {
    /// How far along its move it lies, from 0 to 1.
    pub share: f64,
    /// The sine of the angle between the two moves.
    pub sine: f64,
    /// The step at which the other move begins.
    other: usize,
}

/// For each move, the crossings at which it goes under, in order. For a closed line, `path` must end with its first
/// square again.
pub fn underpasses(board: Board, path: &[Square]) -> Vec<Vec<Crossing>> {
    let all = crossings(board, path);
    // Number the crossings in the order in which the line meets them. On a closed line each gets one even number and
    // one odd, so going over at the even ones alternates. On an open line, the first meeting decides.
    let mut is_over = HashMap::new();
    let in_order =
        all.iter().enumerate().flat_map(|(step, crossings)| crossings.iter().map(move |it| (step, it.other)));
    for (place, (step, other)) in in_order.enumerate().filter(|(_, (step, other))| step < other) {
        is_over.extend([((step, other), place % 2 == 0), ((other, step), place % 2 == 1)]);
    }
    let under = |(step, crossings): (usize, &Vec<Crossing>)| {
        let points = crossings.chunk_by(|one, next| next.share - one.share < SAME_POINT);
        let goes_under = |point: &&[Crossing]| match **point {
            // Of three strands that each go over one other, the earliest stays whole.
            [one, two] if is_over[&(step, one.other)] == is_over[&(two.other, step)] => {
                let is_ring = is_over.get(&(one.other, two.other)) == Some(&is_over[&(step, one.other)]);
                !is_ring || step > one.other.min(two.other)
            }
            _ => point.iter().any(|it| !is_over[&(step, it.other)]),
        };
        points
            .filter(goes_under)
            .map(|point| Crossing { sine: point.iter().map(|it| it.sine).fold(1.0, f64::min), ..point[0] })
            .collect()
    };
    all.iter().enumerate().map(under).collect()
}

fn crossings(board: Board, path: &[Square]) -> Vec<Vec<Crossing>> {
    let mut step_from = vec![None; board.area()];
    (0..path.len().saturating_sub(1)).for_each(|step| step_from[board.cell(path[step])] = Some(step));
    // Three strands can meet at a point. A nudge gives their crossings an order on which all three agree.
    let mut random = Random::new(0);
    let nudges: Vec<Point> = (0..board.area()).map(|_| [(); 2].map(|()| random.below(1000) as f64 * 1e-8)).collect();
    let ends = |step: usize| {
        [path[step], path[step + 1]].map(|square| {
            let [across, down] = nudges[board.cell(square)];
            [f64::from(square.col) + across, f64::from(square.row) + down]
        })
    };
    let along = |step: usize| {
        // Two moves that cross begin within three rows and columns of each other.
        let near = board.within(3, path[step]).filter_map(|from| step_from[board.cell(from)]);
        let crosses = |&other: &usize| Square::cross([path[step], path[step + 1]], [path[other], path[other + 1]]);
        let mut found: Vec<Crossing> =
            near.filter(crosses).map(|other| crossing_of(ends(step), ends(other), other)).collect();
        found.sort_by_key(|it| it.share.to_bits());
        found
    };
    (0..path.len().saturating_sub(1)).map(along).collect()
}

fn crossing_of([from, to]: [Point; 2], [start, end]: [Point; 2], other: usize) -> Crossing {
    let cross_product = |[a, b]: Point, [c, d]: Point| a * d - b * c;
    let area = cross_product(minus(to, from), minus(end, start));
    let share = cross_product(minus(start, from), minus(end, start)) / area;
    // Each move's length is the root of 5.
    Crossing { share, sine: area.abs() / 5.0, other }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tour::{Answer, PlainProblem, Setup};

    #[test]
    fn a_closed_line_goes_over_and_under_in_turn() {
        for seed in 0..20 {
            let problem = PlainProblem::new(Setup { closed: true, seed, ..Setup::new(8, 10) }).unwrap();
            let Ok(Answer::Found(tour)) = problem.solve() else { panic!("no tour") };
            let path: Vec<Square> = tour.path().chain(tour.path().take(1)).collect();
            let all = crossings(problem.board, &path);
            let under = underpasses(problem.board, &path);
            let is_near = |one: &Crossing, other: &Crossing| (one.share - other.share).abs() < SAME_POINT;
            let is_cut = |step: usize, at: &Crossing| under[step].iter().any(|it| is_near(it, at));
            let along = all.iter().enumerate().flat_map(|(step, its)| its.iter().map(move |it| (step, it)));
            for (place, (step, crossing)) in along.enumerate() {
                let met: Vec<_> = all[step].iter().filter(|it| is_near(it, crossing)).collect();
                let theirs =
                    |it: &&&Crossing| all[it.other].iter().any(|back| back.other == step && !is_cut(it.other, back));
                let whole = usize::from(!is_cut(step, crossing)) + met.iter().filter(theirs).count();
                assert!(whole == 1 || met.len() > 2 && whole == 0, "one strand stays whole, with seed {seed}");
                assert!(met.len() > 1 || is_cut(step, crossing) == (place % 2 == 1), "with seed {seed}");
            }
        }
    }
}
