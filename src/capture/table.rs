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
    pub fn new(
        hops: &Hops,
        count: usize,
        to_move: Player,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Table, Error> {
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
    let all = (1 << count) - 1;
    let mut waiting = try_vec(0, all + 1)?;
    let mut kept = Vec::new();
    for set in 0..all {
        let taken = (all ^ set).count_ones() as usize;
        let best = match to_move.after(taken) {
            _ if set == 0 => [i16x8::ZERO; VECTORS],
            Player::Alice => best_of(&rows, &waiting, set, i16::MIN, i16x8::max),
            Player::Bob => best_of(&rows, &waiting, set, i16::MAX, i16x8::min),
        };
        let best = best.map(i16x8::to_array);
        let values = best.as_flattened();
        for (pawn, slot) in slots(all ^ set, set) {
            waiting[slot] = values[pawn];
        }
        if taken <= TURNS_KEPT {
            kept.push((set, std::array::from_fn(|pawn| values.get(pawn).copied().unwrap_or(0))));
        }
        if (set + 1).is_multiple_of(SETS_PER_REPORT) {
            progress(set as f64 / all as f64);
        }
    }
    Ok(Table { kept })
}

/// For every square of the knight at once, the best of taking each pawn of `set`.
#[inline(always)]
fn best_of<const VECTORS: usize>(
    rows: &[[i16x8; VECTORS]; 32],
    waiting: &[i16],
    set: usize,
    worst: i16,
    better: impl Fn(i16x8, i16x8) -> i16x8,
) -> [i16x8; VECTORS] {
    let mut best = [i16x8::splat(worst); VECTORS];
    for (pawn, slot) in slots(set, set) {
        let rest = i16x8::splat(waiting[slot]);
        for (best, &hops) in best.iter_mut().zip(&rows[pawn % 32]) {
            *best = better(*best, hops + rest);
        }
    }
    best
}

/// Each of `pawns`, with the place in its ring that belongs to `set`. Pawn j's ring begins at 2^j.
#[inline(always)]
fn slots(mut pawns: usize, set: usize) -> impl Iterator<Item = (usize, usize)> {
    std::iter::from_fn(move || {
        (pawns != 0).then(|| {
            let (pawn, bit) = (pawns.trailing_zeros() as usize, pawns & pawns.wrapping_neg());
            pawns &= pawns - 1;
            (pawn, bit | (set & (bit - 1)))
        })
    })
}
