//! Shortest routes that may not land on other pawns.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use crate::Square;
use crate::board::Distances;
use crate::capture::Position;

/// How many squares all the searches for one position may open.
const MAX_OPENED_SQUARES: usize = 3_000_000;

/// The knight's route to one pawn.
#[derive(Clone, Copy)]
pub struct Leg {
    pub moves: u32,
    /// The pawns that the route lands on between its ends, as a bit mask.
    pub passed: usize,
}

impl Leg {
    pub fn along(route: &[Square], position: &Position) -> Leg {
        let between = route.get(1..route.len() - 1).unwrap_or_default();
        let passed = position.pawns.iter().enumerate().filter(|(_, pawn)| between.contains(pawn));
        Leg { moves: route.len() as u32 - 1, passed: passed.map(|(pawn, _)| 1 << pawn).sum() }
    }
}

pub struct Detours<'a> {
    position: &'a Position,
    /// Earlier results, by start, target and the mask of pawns avoided.
    known: BTreeMap<(usize, usize, usize), Option<Leg>>,
    opened: usize,
}

impl<'a> Detours<'a> {
    pub fn new(position: &'a Position) -> Detours<'a> {
        Detours { position, known: BTreeMap::new(), opened: 0 }
    }

    pub fn gave_up(&self) -> bool {
        self.opened > MAX_OPENED_SQUARES
    }

    /// The shortest leg that lands on none of the `standing` pawns, if there is one. Only pawns that get in the way are
    /// avoided, so that one cached search serves many sets of them.
    pub fn around(&mut self, from: usize, to: usize, direct: Leg, standing: usize) -> Option<Leg> {
        let mut leg = direct;
        let mut avoided = 0;
        while leg.passed & standing != 0 {
            avoided |= leg.passed & standing;
            let found = self.known.get(&(from, to, avoided)).copied().unwrap_or_else(|| self.search(from, to, avoided));
            self.known.insert((from, to, avoided), found);
            leg = found?;
        }
        Some(leg)
    }

    /// A*, guided by the distances on the empty board.
    fn search(&mut self, from: usize, to: usize, avoided: usize) -> Option<Leg> {
        let Position { board, knight, pawns, .. } = self.position;
        let to_target = Distances::to(*board, pawns[to]);
        let bit = |square: Square| pawns.iter().position(|&pawn| pawn == square).map_or(0, |pawn| 1 << pawn);
        // An entry is (estimated length, moves left, square, moves made, pawns passed).
        let mut queue = BinaryHeap::from([Reverse((0, 0, *pawns.get(from).unwrap_or(knight), 0, 0))]);
        let mut closed = BTreeSet::new();
        while let Some(Reverse((_, _, here, moves, passed))) = queue.pop().filter(|_| !self.gave_up()) {
            if here == pawns[to] {
                return Some(Leg { moves, passed: passed & !(1 << to) });
            }
            if closed.insert(here) {
                self.opened += 1;
                for next in board.neighbours(here).filter(|&next| bit(next) & avoided == 0 && !closed.contains(&next)) {
                    let left = to_target.from(next)?;
                    queue.push(Reverse((moves + 1 + left, left, next, moves + 1, passed | bit(next))));
                }
            }
        }
        None
    }
}
