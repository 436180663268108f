//! Walks a tiled cover without visiting most of its squares.
//!
//! A *knot* is a square whose links are not those of its tile's pattern. From one knot to the next the cover runs
//! along the pattern, so a walk can skip the run, and the squares on it can be filled in afterwards, row by row.

use super::graph::Move;
use super::links::Cover;
use super::tiles::Tiling;
use crate::board::Direction;

const WORD: usize = u32::BITS as usize;

pub struct Knots<'a> {
    cover: &'a Cover,
    tiling: &'a Tiling,
    /// For each tile, a bit for each place along its pattern, set at the knots. The first and the last place count as
    /// knots, so that no run wraps round.
    marks: Vec<Vec<u32>>,
}

impl<'a> Knots<'a> {
    /// `None` if the cover has no tiles.
    pub fn of(cover: &'a Cover) -> Option<Knots<'a>> {
        let tiling = cover.tiling.as_ref()?;
        let mut knots = Knots { cover, tiling, marks: Vec::new() };
        for (region, pattern) in tiling.tiles() {
            let mut marks = vec![0; region.size.area().div_ceil(WORD)];
            let mut mark = |place: usize, is_knot: bool| marks[place / WORD] |= u32::from(is_knot) << (place % WORD);
            mark(0, true);
            mark(region.size.area() - 1, true);
            for (row, local) in region.rows().zip(pattern.rows()) {
                let pairs = cover.links[row].iter().zip(&pattern.links[local.clone()]);
                // Most rows are untouched, and a fold compares many squares at once.
                if pairs.clone().fold(0, |changes, (links, laid)| changes | (links ^ laid)) != 0 {
                    for ((links, laid), &place) in pairs.zip(&pattern.places[local]) {
                        mark(place.into(), links != laid);
                    }
                }
            }
            knots.marks.push(marks);
        }
        Some(knots)
    }

    /// Makes walks stop at `cell` too.
    pub fn add(&mut self, cell: usize) {
        let (tile, place) = self.tiling.locate(cell);
        self.marks[tile][place / WORD] |= 1 << (place % WORD);
    }

    /// Visits every knot, tile by tile.
    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        for ((region, pattern), marks) in self.tiling.tiles().zip(&self.marks) {
            places(marks).for_each(|place| visit(region.first + pattern.offsets[place]));
        }
    }

    /// Visits the knots of the piece that the knot `first` is in, each with its distance from it, in the order of
    /// [`Cover::piece`]. Returns the piece's size.
    pub fn walk(&self, first: usize, visit: &mut dyn FnMut(usize, usize)) -> usize {
        visit(first, 0);
        let mut size = 1;
        for way in Direction::each_in(self.cover.links[first]) {
            let mut here = first;
            let mut onward = way.bit();
            let mut distance = 0;
            while let Some(direction) = Direction::each_in(onward).next() {
                let (knot, arrival, length) = self.skip(self.cover.graph.strides.step(here, direction));
                distance += length;
                if knot == first {
                    return distance;
                }
                visit(knot, distance);
                (here, onward) = (knot, self.cover.links[knot] & !arrival.opposite().bit());
            }
            size += distance;
        }
        size
    }

    /// The knot that `step` leads on to, the direction of the move into it, and the number of moves.
    fn skip(&self, step: Move) -> (usize, Direction, usize) {
        let (tile, place) = self.tiling.locate(step.to);
        let ((region, pattern), marks) = (self.tiling.tile(tile), &self.marks[tile]);
        if marks[place / WORD] >> (place % WORD) & 1 != 0 {
            return (step.to, step.direction, 1);
        }
        let (end, arrival) = if step.direction == pattern.ahead[place - 1] {
            let end = mark_after(marks, place);
            (end, pattern.ahead[end - 1])
        } else {
            let end = mark_before(marks, place);
            (end, pattern.ahead[end].opposite())
        };
        (region.first + pattern.offsets[end], arrival, 1 + place.abs_diff(end))
    }

    /// Given the values of the knots, fills in each run: level between equal values, and otherwise counting by ones.
    pub fn fill_runs(&self, values: &mut [i32]) {
        let mut by_place = [0; Tiling::MAX_PLACES];
        for ((region, pattern), marks) in self.tiling.tiles().zip(&self.marks) {
            let value_at = |place: usize| values[region.first + pattern.offsets[place]];
            let (mut start, mut value) = (0, value_at(0));
            if places(marks).all(|place| value_at(place) == value) {
                region.rows().for_each(|row| values[row].fill(value));
                continue;
            }
            for end in places(marks) {
                let slope = (value_at(end) - value).signum();
                for slot in &mut by_place[start..end] {
                    (*slot, value) = (value, value + slope);
                }
                (start, value) = (end, value_at(end));
            }
            by_place[start] = value;
            for (row, local) in region.rows().zip(pattern.rows()) {
                for (value, &place) in values[row].iter_mut().zip(&pattern.places[local]) {
                    // The remainder changes nothing, and spares a bounds check.
                    *value = by_place[usize::from(place) % Tiling::MAX_PLACES];
                }
            }
        }
    }
}

/// The places whose bits are set, in order.
fn places(marks: &[u32]) -> impl Iterator<Item = usize> {
    let (mut word, mut bits) = (0, marks[0]);
    std::iter::from_fn(move || {
        while bits == 0 {
            word += 1;
            bits = *marks.get(word)?;
        }
        let bit = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(word * WORD + bit)
    })
}

fn mark_after(marks: &[u32], place: usize) -> usize {
    let (mut word, mut bits) = (place / WORD, marks[place / WORD] & (u32::MAX << (place % WORD)));
    while bits == 0 {
        word += 1;
        bits = marks[word];
    }
    word * WORD + bits.trailing_zeros() as usize
}

fn mark_before(marks: &[u32], place: usize) -> usize {
    let (mut word, mut bits) = (place / WORD, marks[place / WORD] & !(u32::MAX << (place % WORD)));
    while bits == 0 {
        word -= 1;
        bits = marks[word];
    }
    word * WORD + bits.ilog2() as usize
}
