//! The fewest knight moves between two squares.

use std::collections::VecDeque;

use super::{Board, Square};

/// From this side up, the edges lengthen no route except that between a corner and its diagonal neighbour.
const ROOMY_SIDE: usize = 5;

/// The distances from every square to one target.
pub(crate) struct Distances {
    board: Board,
    target: Square,
    /// Present only on narrow boards, where the formula does not hold.
    searched: Option<Vec<Option<u32>>>,
}

impl Distances {
    pub fn to(board: Board, target: Square) -> Distances {
        let narrow = board.rows.min(board.cols) < ROOMY_SIDE;
        Distances { board, target, searched: narrow.then(|| board.distances(target, |_| true)) }
    }

    /// `None` if no route exists.
    pub fn from(&self, square: Square) -> Option<u32> {
        match &self.searched {
            Some(distances) => distances[self.board.cell(square)],
            None if square.gap(self.target) == (1, 1) && (self.is_corner(square) || self.is_corner(self.target)) => {
                Some(4)
            }
            None => Some(open_board_distance(square, self.target)),
        }
    }

    /// A shortest route with both its ends. It keeps close to the straight line, which is easiest to follow by eye.
    pub fn route_from(&self, start: Square) -> Vec<Square> {
        let (down, right) = (self.target.row - start.row, self.target.col - start.col);
        let drift = |square: Square| ((square.row - start.row) * right - (square.col - start.col) * down).abs();
        let moves = self.from(start).unwrap_or(0);
        let mut route = vec![start; moves as usize + 1];
        for step in 1..route.len() {
            let mut least_drift = i32::MAX;
            for next in self.board.neighbours(route[step - 1]) {
                // The drift is tested first, as it costs less than the distance.
                if drift(next) < least_drift && self.from(next) == Some(moves - step as u32) {
                    least_drift = drift(next);
                    route[step] = next;
                }
            }
        }
        route
    }

    fn is_corner(&self, square: Square) -> bool {
        [0, self.board.rows - 1].contains(&(square.row as usize))
            && [0, self.board.cols - 1].contains(&(square.col as usize))
    }
}

/// The distance on a board without edges.
pub(crate) fn open_board_distance(from: Square, to: Square) -> u32 {
    let (down, across) = from.gap(to);
    match (down.max(across), down.min(across)) {
        (1, 0) => 3,
        (2, 2) => 4,
        (long, short) => {
            // A move gains at most 2 on one axis and 3 on both, and always changes colour.
            let fewest = long.div_ceil(2).max((long + short).div_ceil(3));
            fewest + (fewest + long + short) % 2
        }
    }
}

impl Board {
    /// Each cell's distance from `source`, by breadth-first search. The knight lands only on open squares.
    pub fn distances(self, source: Square, is_open: impl Fn(Square) -> bool) -> Vec<Option<u32>> {
        let mut distances = vec![None; self.area()];
        distances[self.cell(source)] = Some(0);
        let mut queue = VecDeque::from([(source, 0)]);
        while let Some((here, distance)) = queue.pop_front() {
            for next in self.neighbours(here) {
                let slot = &mut distances[self.cell(next)];
                if slot.is_none() && is_open(next) {
                    *slot = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        distances
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_agrees_with_search(board: Board, target: Square) {
        let distances = Distances::to(board, target);
        for (square, searched) in board.squares().zip(board.distances(target, |_| true)) {
            assert_eq!(distances.from(square), searched, "{square} to {target} on {board:?}");
        }
    }

    #[test]
    fn a_search_goes_round_closed_squares() {
        let (board, closed) = (Board { rows: 3, cols: 3 }, Square::new(1, 2));
        let distances = board.distances(Square::new(0, 0), |square| square != closed);
        assert_eq!(distances, [Some(0), Some(5), Some(2), Some(3), None, None, Some(6), Some(1), Some(4)]);
    }

    #[test]
    fn the_formula_agrees_with_search_on_every_small_board() {
        for (rows, cols) in (1..=12).flat_map(|rows| (1..=12).map(move |cols| (rows, cols))) {
            let board = Board { rows, cols };
            board.squares().for_each(|target| assert_agrees_with_search(board, target));
        }
    }

    #[test]
    fn the_formula_agrees_with_search_on_long_and_large_boards() {
        for (rows, cols) in [(5, 200), (200, 6), (50, 50), (200, 200)] {
            let board = Board { rows, cols };
            let near_corner = board.squares().filter(|square| square.row < 4 && square.col < 4);
            for target in near_corner.chain(board.squares().step_by(board.area() / 19 + 1)) {
                assert_agrees_with_search(board, target);
            }
        }
    }
}
