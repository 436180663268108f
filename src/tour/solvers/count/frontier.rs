//! Counts the tours of a narrow board exactly, however many there are.
//!
//! The board is swept a square at a time, along its length, and each square chooses its links to squares further on. All
//! that the choices so far mean for the rest is the *frontier*: how the paths so far end among the next two rows. A table
//! holds how many ways lead to each frontier. This is the transfer-matrix method.

use std::collections::HashMap;

use num_bigint::BigUint;

use crate::Square;
use crate::board::Leap;
use crate::tour::PlainProblem;

const MAX_WIDTH: usize = 5;
/// A square's links reach at most two rows and one square further on.
const SLOTS: usize = 2 * MAX_WIDTH + 2;
/// For each width, the longest board that is swept, which takes some seconds. A wider one has far more frontiers.
const MAX_LENGTH: [usize; MAX_WIDTH + 1] = [0, 4096, 4096, 2000, 400, 200];

/// What a square of the frontier has so far.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Slot {
    NoLink,
    /// One link. The path that it begins ends in this slot of the frontier.
    PathTo(u8),
    /// One link. The path that it begins ends at one of the tour's ends.
    PathToEnd,
    TwoLinks,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Frontier {
    /// From the square whose turn it is.
    slots: [Slot; SLOTS],
    /// How many more squares may be an end without having been chosen as one.
    free_ends: u8,
    /// Whether the loop is closed, or the two ends are joined. No link may follow.
    is_complete: bool,
}

/// All that a square's choices depend on. Most squares are like many others, so each kind is worked out once.
#[derive(Clone, PartialEq, Eq, Hash)]
enum SquareKind {
    Blocked,
    Open {
        /// The slots that it has a move to.
        moves: Vec<u8>,
        /// A slot that it must link to, as a closed tour's two chosen ends must.
        forced: Option<u8>,
        is_chosen_end: bool,
    },
}

/// Whether a problem is narrow and short enough. On five squares across, only closed tours are.
pub fn suits(problem: &PlainProblem) -> bool {
    let (rows, cols) = (problem.board.rows, problem.board.cols);
    let max_width = if problem.closed { MAX_WIDTH } else { MAX_WIDTH - 1 };
    let width = rows.min(cols);
    width <= max_width && rows.max(cols) <= MAX_LENGTH[width] && problem.clues.is_empty() && problem.open_count() > 2
}

/// The number of numbered boards that solve a problem that [`suits`].
pub fn count(problem: &PlainProblem) -> BigUint {
    let chosen_ends = problem.chosen_ends().count();
    let free_ends = if problem.closed { 0 } else { 2 - chosen_ends as u8 };
    let mut table = Table::new(Frontier { slots: [Slot::NoLink; SLOTS], free_ends, is_complete: false });
    for kind in square_kinds(problem) {
        table.advance(kind, problem.closed);
    }
    // The table counts sets of links, which have no direction and, if closed, no start.
    let numberings = problem.numberings_per_loop().unwrap_or(if chosen_ends == 0 { 2 } else { 1 });
    table.complete_ways() * numberings
}

/// The board's squares, row by row along its length.
fn square_kinds(problem: &PlainProblem) -> impl Iterator<Item = SquareKind> {
    let board = problem.board;
    let width = board.rows.min(board.cols) as i32;
    let square = move |along, across| {
        if board.rows >= board.cols { Square::new(along, across) } else { Square::new(across, along) }
    };
    let is_open = move |square| board.contains(square) && !problem.is_blocked(square);
    let is_end = move |square| problem.chosen_ends().any(|(_, end)| end == square);
    (0..board.area() as i32).map(move |place| {
        let (along, across) = (place / width, place % width);
        let here = square(along, across);
        if !is_open(here) {
            return SquareKind::Blocked;
        }
        let target = |leap: &Leap| square(along + leap.down, across + leap.right);
        let slot = |leap: Leap| (leap.down * width + leap.right) as u8;
        let mut leaps = Leap::ALL.into_iter().filter(|leap| leap.down > 0 && is_open(target(leap)));
        SquareKind::Open {
            moves: leaps.clone().map(slot).collect(),
            forced: leaps.find(|leap| problem.closed && is_end(here) && is_end(target(leap))).map(slot),
            is_chosen_end: !problem.closed && is_end(here),
        }
    })
}

impl Frontier {
    /// The frontiers that the first square's choices lead to.
    fn successors(self, kind: &SquareKind, closed: bool) -> Vec<Frontier> {
        let SquareKind::Open { moves, forced, is_chosen_end } = kind else { return vec![self.shifted()] };
        let as_free_end = match self.free_ends {
            0 => None,
            left => Frontier { free_ends: left - 1, ..self }.ended(),
        };
        let options = if *is_chosen_end { [self.ended(), None] } else { [Some(self), as_free_end] };
        let mut successors = Vec::new();
        for frontier in options.into_iter().flatten() {
            for subset in 0..1 << moves.len() {
                let mut links = moves.iter().enumerate().filter(|(at, _)| subset >> at & 1 == 1).map(|(_, &slot)| slot);
                if forced.is_none_or(|slot| links.clone().any(|link| link == slot)) {
                    let linked = links.try_fold(frontier, |frontier, slot| frontier.linked(slot, closed));
                    successors.extend(linked.filter(|it| it.slots[0] == Slot::TwoLinks).map(Frontier::shifted));
                }
            }
        }
        successors
    }

    /// Makes the first square an end of the tour. That takes the place of one of its links.
    fn ended(mut self) -> Option<Frontier> {
        let far = self.add_link(0)?;
        Some(self.joined(far, Slot::PathToEnd))
    }

    /// Links the first square to another. `None` if either is full, or that closes a loop in an open tour.
    fn linked(mut self, slot: u8, closed: bool) -> Option<Frontier> {
        let (one, other) = (self.add_link(0)?, self.add_link(slot)?);
        if one == Slot::PathTo(slot) {
            return closed.then_some(Frontier { is_complete: true, ..self });
        }
        Some(self.joined(one, other))
    }

    /// Gives a square one more link, and returns the far end of the path that it was on: itself, if it had no link.
    fn add_link(&mut self, slot: u8) -> Option<Slot> {
        match self.slots[usize::from(slot)] {
            _ if self.is_complete => None,
            Slot::TwoLinks => None,
            Slot::NoLink => Some(Slot::PathTo(slot)),
            _ => Some(std::mem::replace(&mut self.slots[usize::from(slot)], Slot::TwoLinks)),
        }
    }

    /// Notes that one path now runs between these two far ends.
    fn joined(mut self, one: Slot, other: Slot) -> Frontier {
        for (end, far) in [(one, other), (other, one)] {
            if let Slot::PathTo(slot) = end {
                self.slots[usize::from(slot)] = far;
            }
        }
        Frontier { is_complete: one == Slot::PathToEnd && other == Slot::PathToEnd, ..self }
    }

    /// Moves on to the next square.
    fn shifted(self) -> Frontier {
        let slots = std::array::from_fn(|slot| match self.slots.get(slot + 1) {
            Some(&Slot::PathTo(far)) => Slot::PathTo(far - 1),
            other => other.copied().unwrap_or(Slot::NoLink),
        });
        Frontier { slots, ..self }
    }
}

/// How many ways lead to each frontier. Frontiers are numbered as they turn up, so that a sweep mostly just adds.
struct Table {
    frontiers: Vec<Frontier>,
    numbers: HashMap<Frontier, u32>,
    /// For each kind of square and each frontier's number, the numbers of its successors, once they are needed.
    successors: HashMap<SquareKind, Vec<Option<Box<[u32]>>>>,
    /// The frontiers that the squares so far can lead to, with their ways.
    ways: Vec<(u32, BigUint)>,
}

impl Table {
    fn new(first: Frontier) -> Table {
        let ways = vec![(0, BigUint::from(1_u8))];
        Table { frontiers: vec![first], numbers: HashMap::from([(first, 0)]), successors: HashMap::new(), ways }
    }

    fn advance(&mut self, kind: SquareKind, closed: bool) {
        let Table { frontiers, numbers, successors, ways } = self;
        let successors = successors.entry(kind.clone()).or_default();
        successors.resize(frontiers.len(), None);
        for &(number, _) in ways.iter() {
            successors[number as usize].get_or_insert_with(|| {
                let found = frontiers[number as usize].successors(&kind, closed);
                let number_of = |frontier| {
                    *numbers.entry(frontier).or_insert_with(|| {
                        frontiers.push(frontier);
                        frontiers.len() as u32 - 1
                    })
                };
                found.into_iter().map(number_of).collect()
            });
        }
        // Where each frontier stands in the new `ways`.
        let mut places: Vec<Option<u32>> = vec![None; frontiers.len()];
        for (number, count) in std::mem::take(ways) {
            for &next in successors[number as usize].iter().flatten() {
                match places[next as usize] {
                    Some(place) => ways[place as usize].1 += &count,
                    None => {
                        places[next as usize] = Some(ways.len() as u32);
                        ways.push((next, count.clone()));
                    }
                }
            }
        }
    }

    fn complete_ways(&self) -> BigUint {
        self.ways.iter().filter(|&&(number, _)| self.frontiers[number as usize].is_complete).map(|(_, ways)| ways).sum()
    }
}
