//! The minimax over subsets of pawns.
//!
//! Value(set, i) is the number of moves still to come when the pawns of `set` remain and the knight
//! stands where pawn `i` stood. One vector holds a set's values for every `i`.
//!
//! The sets are visited in numeric order. Value(set, j) is read just once, by `set + 2^j`, so pawn
//! `j` needs only a ring of 2^j waiting values: 2^n numbers in all, where the textbook keeps n · 2^n.

use wide::i16x8;

use super::{MAX_PAWNS, Player};
use crate::error::{Error, try_vec};

/// How many turns one pass can answer for. A later turn takes a new pass, an eighth of the size.
pub const TURNS_KEPT: usize = 3;
const LANES: usize = 8;
/// Sets that differ only in the two lowest pawns are solved as one block, which shares the work of finding the others.
const BLOCK_PAWNS: usize = 2;
const BLOCK: usize = 1 << BLOCK_PAWNS;
const SETS_PER_REPORT: usize = 1 << 16;

/// Moves from pawn to pawn. No total overflows a lane: 24 routes have at most 134 moves each.
pub type Hops = [[i16; MAX_PAWNS]; MAX_PAWNS];

/// The values of the sets that the next [`TURNS_KEPT`] turns can leave.
pub struct Table {
    /// In order of set.
    kept: Vec<(usize, [i16; MAX_PAWNS])>,
}

impl Table {
    /// Solves a game of `count` pawns. `progress` hears what share of the pass is done.
    pub fn new(hops: &Hops, count: usize, to_move: Player, progress: &mut dyn FnMut(f64)) -> Result<Table, Error> {
        let fill = match count.div_ceil(LANES) {
            0 | 1 => fill::<1>,
            2 => fill::<2>,
            _ => fill::<3>,
        };
        fill(hops, count, to_move, progress)
    }

    /// The moves to come once `pawn` is taken and the pawns of `set` remain.
    pub fn value(&self, set: usize, pawn: usize) -> u32 {
        let index = self.kept.partition_point(|&(kept, _)| kept < set);
        self.kept[index].1[pawn] as u32
    }
}

fn fill<const VECTORS: usize>(
    hops: &Hops,
    count: usize,
    to_move: Player,
    progress: &mut dyn FnMut(f64),
) -> Result<Table, Error> {
    // Indexed by a bit's position, so with 32 rows the bounds check compiles away.
    let mut rows = [[i16x8::ZERO; VECTORS]; 32];
    for (row, hops) in rows.iter_mut().zip(hops) {
        *row = std::array::from_fn(|vector| i16x8::from(hops.as_chunks().0[vector]));
    }
    let all: usize = (1 << count) - 1;
    let mut waiting = try_vec([0; BLOCK], all / BLOCK + 1)?;
    let mut kept = Vec::new();
    for first in (0..all).step_by(BLOCK) {
        let taken = count - first.count_ones() as usize;
        let best = match to_move.after(taken) {
            Player::Alice => solve_block(&rows, &waiting, first, true),
            Player::Bob => solve_block(&rows, &waiting, first, false),
        };
        let best = best.map(|vectors| vectors.map(i16x8::to_array));
        let values = best.each_ref().map(|vectors| vectors.as_flattened());
        for (pawn, slot) in slots(all ^ first, first) {
            waiting[slot] = values.map(|values| values[pawn]);
        }
        if taken <= TURNS_KEPT + BLOCK_PAWNS {
            let padded = |values: &[i16]| std::array::from_fn(|pawn| values.get(pawn).copied().unwrap_or(0));
            let sets = (first..all).zip(values).filter(|(set, _)| count - set.count_ones() as usize <= TURNS_KEPT);
            kept.extend(sets.map(|(set, values)| (set, padded(values))));
        }
        if (first + BLOCK).is_multiple_of(SETS_PER_REPORT) {
            progress(first as f64 / all as f64);
        }
    }
    Ok(Table { kept })
}

/// The values of the sets from `first` on. Alice moves in `first` if `alice_first`; each further pawn flips the turn.
#[inline(always)]
fn solve_block<const VECTORS: usize>(
    rows: &[[i16x8; VECTORS]; 32],
    waiting: &[[i16; BLOCK]],
    first: usize,
    alice_first: bool,
) -> [[i16x8; VECTORS]; BLOCK] {
    let is_alice = |low: usize| alice_first == low.count_ones().is_multiple_of(2);
    let consider = |best: &mut [i16x8; VECTORS], low: usize, pawn: usize, rest: i16| {
        for (best, &hops) in best.iter_mut().zip(&rows[pawn % 32]) {
            let total = hops + i16x8::splat(rest);
            *best = if is_alice(low) { total.max(*best) } else { total.min(*best) };
        }
    };
    let worst = |low: usize| if is_alice(low) || first + low == 0 { 0 } else { i16::MAX };
    let mut best = std::array::from_fn(|low| [i16x8::splat(worst(low)); VECTORS]);
    for (pawn, slot) in slots(first, first) {
        for (low, best) in best.iter_mut().enumerate() {
            consider(best, low, pawn, waiting[slot][low]);
        }
    }
    // Taking one of the lowest pawns leads to an earlier set of this same block.
    for (low, pawn) in [(0b01, 0), (0b10, 1), (0b11, 0), (0b11, 1)] {
        let rest = best[low ^ (1 << pawn)][0].to_array()[pawn];
        consider(&mut best[low], low, pawn, rest);
    }
    best
}

/// Each of `pawns` but the lowest, with the block in its ring that belongs to `set`. Pawn j's ring begins at 2^j.
#[inline(always)]
fn slots(pawns: usize, set: usize) -> impl Iterator<Item = (usize, usize)> {
    let mut pawns = pawns & !(BLOCK - 1);
    std::iter::from_fn(move || {
        (pawns != 0).then(|| {
            let (pawn, bit) = (pawns.trailing_zeros() as usize, pawns & pawns.wrapping_neg());
            pawns &= pawns - 1;
            (pawn, (bit | (set & (bit - 1))) / BLOCK)
        })
    })
}
