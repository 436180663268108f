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

/// The values of the sets that the next [`TURNS_KEPT`] turns can leave.
pub struct Table {
    /// In order of set.
    kept: Vec<(usize, Values)>,
}

impl Table {
    /// Solves a game of `count` pawns, with `hop` moves from one to another. `progress` hears what share is done.
    pub fn new(
        hop: impl Fn(usize, usize) -> u32,
        count: usize,
        to_move: Player,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Table, Error> {
        let mut rows = Rows::default();
        for (to, row) in rows[..count].iter_mut().enumerate() {
            (0..count).for_each(|from| row[from / LANES].as_mut_array()[from % LANES] = hop(from, to) as i16);
        }
        let fill = match count.div_ceil(LANES) {
            0 | 1 => fill::<1>,
            2 => fill::<2>,
            _ => fill::<3>,
        };
        fill(&rows, count, to_move, progress)
    }

    /// The moves to come once `pawn` is taken and the pawns of `set` remain.
    pub fn value(&self, set: usize, pawn: usize) -> u32 {
        let index = self.kept.partition_point(|&(kept, _)| kept < set);
        lane(&self.kept[index].1, pawn) as u32
    }
}

/// A value for each square of the knight. Only the first `VECTORS` vectors are in use.
/// No total overflows a lane: 24 routes have at most 134 moves each.
type Values = [i16x8; MAX_PAWNS / LANES];
/// Each pawn's hops, indexed by its bit's position. With 32 rows the bounds check compiles away.
type Rows = [Values; 32];

fn fill<const VECTORS: usize>(
    rows: &Rows,
    count: usize,
    to_move: Player,
    progress: &mut dyn FnMut(f64),
) -> Result<Table, Error> {
    let all: usize = (1 << count) - 1;
    let mut waiting = try_vec([0; BLOCK], all / BLOCK + 1)?;
    let mut kept = Vec::new();
    let mut values = [Values::default(); BLOCK];
    for block in 0..all.div_ceil(BLOCK) {
        let first = block * BLOCK;
        let taken = count - first.count_ones() as usize;
        match to_move.after(taken) {
            Player::Alice => solve_block::<VECTORS>(&mut values, rows, &waiting, first, true),
            Player::Bob => solve_block::<VECTORS>(&mut values, rows, &waiting, first, false),
        }
        let mut pawns = all ^ first;
        while let Some((pawn, slot)) = next_slot(&mut pawns, first) {
            let [a, b, c, d] = &values;
            waiting[slot] = [lane(a, pawn), lane(b, pawn), lane(c, pawn), lane(d, pawn)];
        }
        if taken <= TURNS_KEPT + BLOCK_PAWNS {
            let sets = (first..all).zip(&values).filter(|(set, _)| count - set.count_ones() as usize <= TURNS_KEPT);
            kept.extend(sets.map(|(set, &values)| (set, values)));
        }
        if (first + BLOCK).is_multiple_of(SETS_PER_REPORT) {
            progress(first as f64 / all as f64);
        }
    }
    Ok(Table { kept })
}

/// The values of the four sets from `first` on. Alice moves in `first` if `alice`; each further pawn flips the turn.
#[inline(always)]
fn solve_block<const VECTORS: usize>(
    values: &mut [Values; BLOCK],
    rows: &Rows,
    waiting: &[[i16; BLOCK]],
    first: usize,
    alice: bool,
) {
    let worst = |alice| [i16x8::splat(if alice { 0 } else { i16::MAX }); _];
    // Named for which of the two lowest pawns remain. With no pawns at all, 0 moves follow.
    let (mut neither, mut both) = (worst(alice || first == 0), worst(alice));
    let (mut only_0, mut only_1) = (worst(!alice), worst(!alice));
    let mut pawns = first;
    while let Some((pawn, slot)) = next_slot(&mut pawns, first) {
        let (hops, rest) = (&rows[pawn % 32], &waiting[slot]);
        consider::<VECTORS>(&mut neither, alice, hops, rest[0]);
        consider::<VECTORS>(&mut only_0, !alice, hops, rest[1]);
        consider::<VECTORS>(&mut only_1, !alice, hops, rest[2]);
        consider::<VECTORS>(&mut both, alice, hops, rest[3]);
    }
    // Taking one of the lowest pawns leads to an earlier set of this same block.
    consider::<VECTORS>(&mut only_0, !alice, &rows[0], lane(&neither, 0));
    consider::<VECTORS>(&mut only_1, !alice, &rows[1], lane(&neither, 1));
    consider::<VECTORS>(&mut both, alice, &rows[0], lane(&only_1, 0));
    consider::<VECTORS>(&mut both, alice, &rows[1], lane(&only_0, 1));
    // Copying an array whole would call `memory.copy`, which is slow for so few bytes.
    for (place, solved) in values.iter_mut().zip([&neither, &only_0, &only_1, &both]) {
        (place[0], place[1], place[2]) = (solved[0], solved[1], solved[2]);
    }
}

/// Takes a pawn from every square at once, and keeps the total wherever the player likes it better.
#[inline(always)]
fn consider<const VECTORS: usize>(best: &mut Values, alice: bool, hops: &Values, rest: i16) {
    for vector in 0..VECTORS {
        let total = hops[vector] + i16x8::splat(rest);
        best[vector] = if alice { best[vector].max(total) } else { best[vector].min(total) };
    }
}

#[inline(always)]
fn lane(values: &Values, pawn: usize) -> i16 {
    values[pawn / LANES].as_array()[pawn % LANES]
}

/// Takes the next of `pawns` beyond the lowest two, with the block in its ring that belongs to `set`.
/// Pawn j's ring begins at 2^j.
#[inline(always)]
fn next_slot(pawns: &mut usize, set: usize) -> Option<(usize, usize)> {
    let left = *pawns & !(BLOCK - 1);
    let bit = left & left.wrapping_neg();
    *pawns = left ^ bit;
    if left == 0 { None } else { Some((left.trailing_zeros() as usize, (bit | (set & (bit - 1))) / BLOCK)) }
}
