//! A complete cover that knows what it costs, and whose latest changes can be taken back.

use super::loops::Loops;
use super::prices::Prices;
use crate::Square;
use crate::board::{Direction, Directions};
use crate::error::{Error, try_vec};
use crate::tour::engine::cover::{Cover, Move};
use crate::tour::problem::Symmetry;

/// A knight move is crossed by this many others.
const CROSSERS: usize = 9;

pub struct Draft {
    pub cover: Cover,
    /// What the changes so far have added to the price, in all the copies together.
    pub cost: i32,
    kept_cost: i32,
    loops: Loops,
    /// What a cell costs, by its links.
    bend_prices: [u8; 256],
    crossing: u8,
    /// What each move would cost as a link, not counting bends. A move is kept under its left cell, so each cell has four.
    /// A margin at both ends takes the crossings of moves at the board's rim.
    prices: Vec<u8>,
    /// For each direction, the index in `prices` of that move from cell 0.
    places: [usize; 8],
    /// The same for the moves that cross that move.
    crossers: [[usize; CROSSERS]; 8],
    /// The moves toggled since the last [`Draft::keep`], with their copies.
    changes: Vec<Move>,
}

impl Draft {
    pub fn new(cover: Cover, prices: &Prices, axes: &[Direction]) -> Result<Draft, Error> {
        let cols = cover.graph.board.cols as i32;
        let area = cover.links.len();
        let margin = 4 * (cols + 1);
        let place = |from: Square, direction: Direction| {
            let first = if direction == direction.rightward() { from } else { from.leap(direction) };
            4 * (margin + first.row * cols + first.col) as usize + direction.rightward().index()
        };
        let origin = Square::new(0, 0);
        let crossers = std::array::from_fn(|index| {
            let direction = Direction::new(index);
            let near = (-3..=3).flat_map(|row| (-3..=3).map(move |col| Square::new(row, col)));
            let moves = near.flat_map(|from| Direction::each_in(Direction::RIGHTWARD).map(move |other| (from, other)));
            let mut crossing = moves
                .filter(|&(from, other)| Square::cross([origin, origin.leap(direction)], [from, from.leap(other)]));
            std::array::from_fn(|_| crossing.next().map_or(0, |(from, other)| place(from, other)))
        });
        let mut draft = Draft {
            loops: Loops::new(&cover)?,
            cover,
            cost: 0,
            kept_cost: 0,
            bend_prices: std::array::from_fn(|links| if is_bent(links as Directions) { prices.bend } else { 0 }),
            crossing: prices.crossing,
            prices: try_vec(0, 4 * (area + 2 * margin as usize))?,
            places: std::array::from_fn(|index| place(origin, Direction::new(index))),
            crossers,
            changes: Vec::new(),
        };
        for cell in 0..area {
            for step in draft.cover.graph.strides.steps(cell, draft.cover.graph.moves[cell] & Direction::RIGHTWARD) {
                let astray = [step.from, step.to].iter().filter(|&&end| axes[end] != step.direction).count();
                let place = draft.place(step);
                draft.prices[place] += prices.astray * astray as u8;
                if step.is_in(&draft.cover.links) {
                    draft.tax_crossers(step, prices.crossing);
                }
            }
        }
        Ok(draft)
    }

    #[inline(always)]
    pub fn price(&self, step: Move) -> i32 {
        self.prices[self.place(step)].into()
    }

    /// What a cell with these links costs.
    pub fn bend(&self, links: Directions) -> i32 {
        self.bend_prices[usize::from(links)].into()
    }

    /// The cells where the line bends, which is where there is something to gain.
    pub fn bends(&self) -> Vec<u32> {
        (0..).zip(&self.cover.links).filter(|&(_, &links)| is_bent(links)).map(|(cell, _)| cell).collect()
    }

    /// Whether the line bends or ends here. Every piece has such a cell, though a path may have no bend.
    pub fn is_corner(&self, cell: usize) -> bool {
        let links = self.cover.links[cell];
        is_bent(links) || links.count_ones() == 1
    }

    /// Whether a move leads from one piece to another that is no copy of it.
    pub fn are_apart(&mut self, step: Move) -> bool {
        self.cover.graph.copies(step).all(|copy| self.loops.are_apart(step.from, copy.to))
    }

    /// Makes a move a link or a link a move, in all its copies.
    #[inline]
    pub fn toggle(&mut self, step: Move) {
        self.toggle_one(step);
        self.changes.push(step);
        if self.cover.graph.symmetry != Symmetry::None {
            for copy in self.cover.graph.copies(step).skip(1) {
                self.toggle_one(copy);
                self.changes.push(copy);
            }
        }
    }

    /// Takes back the changes since the last [`Draft::keep`].
    pub fn revert(&mut self) {
        while let Some(step) = self.changes.pop() {
            self.flip(step);
        }
        self.cost = self.kept_cost;
    }

    /// Keeps the changes if they leave at most `most` pieces, and else takes them back. The cover must be complete.
    pub fn keep(&mut self, most: usize) {
        // A move that was toggled twice has not changed.
        let name = |step: Move| (step.from + step.to, step.direction.rightward());
        let mut net: Vec<Move> = Vec::with_capacity(self.changes.len());
        for &step in &self.changes {
            match net.iter().position(|&other| name(other) == name(step)) {
                Some(twin) => _ = net.swap_remove(twin),
                None => net.push(step),
            }
        }
        let links = &self.cover.links;
        let (added, dropped) = (net.iter().filter(|it| it.is_in(links)), net.iter().filter(|it| !it.is_in(links)));
        self.loops.swap(dropped.clone(), added.clone());
        if self.pieces() > most {
            self.loops.swap(added, dropped);
            return self.revert();
        }
        self.changes.clear();
        self.kept_cost = self.cost;
    }

    pub fn pieces(&self) -> usize {
        self.loops.pieces()
    }

    fn place(&self, step: Move) -> usize {
        4 * step.from + self.places[step.direction.index()]
    }

    #[inline(always)]
    fn toggle_one(&mut self, step: Move) {
        let bends = |draft: &Draft| draft.bend(draft.cover.links[step.from]) + draft.bend(draft.cover.links[step.to]);
        let before = bends(self);
        let sign = self.flip(step);
        self.cost += bends(self) - before + sign * self.price(step);
    }

    /// Returns 1 if the move has become a link, and -1 if not.
    #[inline(always)]
    fn flip(&mut self, step: Move) -> i32 {
        step.toggle_in(&mut self.cover.links);
        let sign = if step.is_in(&self.cover.links) { 1 } else { -1 };
        if self.crossing > 0 {
            self.tax_crossers(step, self.crossing.wrapping_mul(sign as u8));
        }
        sign
    }

    /// Adds `tax` to the price of each move that crosses `step`. An index that wraps round the board's side belongs to a
    /// move off the board, whose price is never read.
    fn tax_crossers(&mut self, step: Move, tax: u8) {
        for place in self.crossers[step.direction.index()] {
            let price = &mut self.prices[4 * step.from + place];
            *price = price.wrapping_add(tax);
        }
    }
}

/// Whether a cell has two links that are not opposite.
fn is_bent(links: Directions) -> bool {
    links & links.wrapping_sub(1) != 0 && links != links.rotate_left(4)
}

#[cfg(test)]
mod tests {
    use super::super::first_cover;
    use super::super::reroute::{Temperature, reroute};
    use super::*;
    use crate::random::Random;
    use crate::tour::engine::cover::Pieces;
    use crate::tour::{Problem, Setup, Style};

    /// The price of a whole cover, from comparing every link with every other.
    fn price_of(cover: &Cover, prices: &Prices, axes: &[Direction]) -> i32 {
        let board = cover.graph.board;
        let links: Vec<Move> = (0..board.area())
            .flat_map(|cell| cover.graph.strides.steps(cell, cover.links[cell] & Direction::RIGHTWARD))
            .collect();
        let line = |step: &Move| [step.from, step.to].map(|cell| board.square(cell));
        let crossings =
            links.iter().flat_map(|one| links.iter().filter(|other| Square::cross(line(one), line(other)))).count() / 2;
        let astray = links.iter().flat_map(|it| [it.from, it.to].map(|end| axes[end] != it.direction)).filter(|&it| it);
        let bends = cover
            .links
            .iter()
            .filter(|it| it.count_ones() == 2 && !it.trailing_zeros().abs_diff(7 - it.leading_zeros()).eq(&4));
        (crossings * usize::from(prices.crossing)
            + astray.count() * usize::from(prices.astray)
            + bends.count() * usize::from(prices.bend)) as i32
    }

    #[test]
    fn the_cost_and_the_pieces_agree_with_counting_afresh() {
        let ends = Setup { start: Some(Square::new(3, 3)), end: Some(Square::new(0, 1)), ..Setup::new(7, 10) };
        for setup in [ends, Setup { symmetry: Symmetry::Quarter, ..Setup::new(10, 10) }] {
            let Problem { plain: problem, symmetry, .. } = Problem::new(setup).unwrap();
            let prices = Prices::of(Style::Spiral);
            let mut random = Random::new(1);
            let axes = prices.axes(problem.board, symmetry).unwrap();
            let heat = Temperature::new(2.0);
            let area = problem.board.area();
            let mut draft = first_cover(&problem, symmetry, &prices, 0, &mut random).unwrap().unwrap();
            let first = price_of(&draft.cover, &prices, &axes);
            let mut pieces = Pieces::new(area).unwrap();
            let mut changes = 0;
            for _ in 0..1500 {
                if reroute(&mut draft, random.below(area), 60, &heat, &mut random) {
                    draft.keep(draft.pieces() + random.below(2));
                    changes += 1;
                    pieces.relabel(&mut draft.cover);
                    assert_eq!(draft.pieces(), pieces.count());
                    assert_eq!(first + draft.cost, price_of(&draft.cover, &prices, &axes));
                    assert!((0..area).all(|cell| draft.cover.deficit(cell) == 0));
                }
            }
            assert!(changes > 100, "{changes} changes");
        }
    }
}
