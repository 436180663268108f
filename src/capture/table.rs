//! The minimax over subsets of pawns.
//!
//! Value(set, i) is the number of moves still to come when the pawns of `set` remain and the knight stands where pawn
//! `i` stood. Two ideas make the table quick and small.
//!
//! - **Sixteen sets at once.** Pawns 0 to 3 are the *inner* pawns, and the others the *outer* ones. Of the 16 sets with
//!   the same outer pawns, Alice moves in eight and Bob in eight, so each player's sets fill the lanes of one vector.
//! - **Rings.** The outer sets are visited in numeric order, and Value(set, j) is read just once, by `set + 2^j`. So
//!   pawn `j` needs only a ring of 2^j waiting values: 2^n numbers in all, where the textbook keeps n · 2^n.

use std::ops::Range;

use wide::bytemuck::cast;
use wide::{i16x8, u32x4, u64x2};

use super::Player;
use crate::error::{Error, try_vec};

/// How many turns one pass can answer for. A later turn takes a new pass, an eighth of the size.
pub const TURNS_KEPT: usize = 3;
const INNER: usize = 4;
const LANES: usize = 8;
/// The length of each array that is indexed by pawn. A remainder by it changes no index, and spares the bounds check.
const SLOTS: usize = 32;
const SETS_PER_REPORT: usize = 1 << 12;
/// More than any value: 26 routes have at most 134 moves each.
const ENDLESS: i16 = 16_000;

/// The moves from one pawn's square to each pawn, the same in every lane.
type Hops = [i16x8; SLOTS];

/// The values of the 16 sets with the same outer pawns, from one square of the knight.
///
/// A lane's index has a bit for each of pawns 0, 1 and 2 that remains. Whose turn it is then tells if pawn 3 remains.
#[derive(Clone, Copy)]
struct Values {
    alice: i16x8,
    bob: i16x8,
}

impl Values {
    /// What each player likes least, to be improved on.
    const WORST: Values = Values { alice: i16x8::splat(0), bob: i16x8::splat(ENDLESS) };
    /// The same, where Bob is to move in the empty set. No move follows there.
    const BOB_AT_THE_END: Values = Values {
        bob: i16x8::from_array([0, ENDLESS, ENDLESS, ENDLESS, ENDLESS, ENDLESS, ENDLESS, ENDLESS]),
        ..Values::WORST
    };

    /// Takes a pawn that is `hop` away and leaves `rest`, in each set where the player likes that better.
    #[inline(always)]
    fn consider(&mut self, hop: i16x8, rest: Values) {
        self.alice = self.alice.max(hop + rest.bob);
        self.bob = self.bob.min(hop + rest.alice);
    }
}

/// The values of the sets that the next [`TURNS_KEPT`] turns can leave.
pub struct Table {
    /// Who would be to move if no pawn were left. Each pawn that remains changes that.
    last_to_move: Player,
    /// An outer set, the knight's pawn and their values, in order of the set.
    kept: Vec<(usize, usize, Values)>,
}

impl Table {
    /// Solves a game of `count` pawns, with `hop` moves between two of them. `progress` hears what share is done.
    pub fn new(
        hop: impl Fn(usize, usize) -> u32,
        count: usize,
        to_move: Player,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Table, Error> {
        let mut hops = [[i16x8::ZERO; SLOTS]; SLOTS];
        for (from, to) in (0..count).flat_map(|from| (0..from).map(move |to| (from, to))) {
            hops[from][to] = i16x8::splat(hop(from, to) as i16);
            hops[to][from] = hops[from][to];
        }
        let outer_count = count.saturating_sub(INNER);
        let set_count = 1 << outer_count;
        let last_to_move = to_move.after(count);
        let mut pass = Pass {
            hops: &hops,
            outer_count,
            gone_by_parity: [last_to_move, last_to_move.after(1)].map(inner_pawns_gone),
            rings: try_vec(Values::WORST, set_count)?,
            table: Table { last_to_move, kept: Vec::with_capacity(outer_count.pow(3)) },
        };
        for first in (0..set_count).step_by(SETS_PER_REPORT) {
            progress(first as f64 / set_count as f64);
            fill(&mut pass, first..set_count.min(first + SETS_PER_REPORT));
        }
        Ok(pass.table)
    }

    /// The moves to come once `pawn` is taken and the pawns of `set` remain.
    pub fn value(&self, set: usize, pawn: usize) -> u32 {
        let from_set = &self.kept[self.kept.partition_point(|&(outer, ..)| outer < set >> INNER)..];
        let (.., values) = from_set.iter().find(|&&(_, knight, _)| knight == pawn).expect("the set is kept");
        let lanes = match self.last_to_move.after(set.count_ones() as usize) {
            Player::Alice => values.alice,
            Player::Bob => values.bob,
        };
        lanes.as_array()[set % LANES] as u32
    }
}

/// A table that is being filled.
struct Pass<'a> {
    hops: &'a [Hops; SLOTS],
    outer_count: usize,
    /// [`inner_pawns_gone`] where an even number of outer pawns remain, and where an odd number do.
    gone_by_parity: [[Values; INNER]; 2],
    rings: Vec<Values>,
    table: Table,
}

/// Solves some outer sets, once all before them are solved. A browser optimises a function only between its calls, so
/// this must not be inlined into one long call.
#[inline(never)]
fn fill(pass: &mut Pass, sets: Range<usize>) {
    let Pass { hops, outer_count, ref gone_by_parity, .. } = *pass;
    let Table { last_to_move, ref mut kept } = pass.table;
    let rings = &mut pass.rings[..];
    let all = rings.len() - 1;
    // Each outer pawn that remains, with the values that taking it leaves.
    let mut choices = [(0, Values::WORST); SLOTS];
    for set in sets {
        let remaining = set.count_ones() as usize;
        let worst = if set == 0 && last_to_move == Player::Bob { Values::BOB_AT_THE_END } else { Values::WORST };

        // The knight on an inner pawn's square.
        let mut by_outer = [worst; INNER];
        let mut left = set;
        for choice in &mut choices[..remaining] {
            let bit = take_lowest(&mut left);
            let pawn = pawn_of(bit);
            let rest = rings[ring_slot(bit, set)];
            *choice = (pawn, rest);
            (0..INNER).for_each(|knight| by_outer[knight].consider(hops[knight][pawn], rest));
        }
        let gone = &gone_by_parity[remaining % 2];
        let inner = with_inner_choices(hops, gone, by_outer);
        let inner_rests = once_taken(gone, inner);

        // The knight on the square of an outer pawn that has been taken. Two squares share each walk over the choices.
        let mut taken = all ^ set;
        while taken != 0 {
            let first = take_lowest(&mut taken);
            let bits = [first, if taken == 0 { first } else { take_lowest(&mut taken) }];
            let rows = [&hops[pawn_of(bits[0])], &hops[pawn_of(bits[1])]];
            let mut best = [worst; 2];
            let mut consider = |pawn: usize, rest: Values| {
                best[0].consider(rows[0][pawn % SLOTS], rest);
                best[1].consider(rows[1][pawn % SLOTS], rest);
            };
            for (pawn, &rest) in inner_rests.iter().enumerate() {
                consider(pawn, rest);
            }
            for &(pawn, rest) in &choices[..remaining] {
                consider(pawn, rest);
            }
            rings[ring_slot(bits[0], set)] = best[0];
            rings[ring_slot(bits[1], set)] = best[1];
        }

        let turns_played = outer_count - remaining;
        if turns_played < TURNS_KEPT {
            kept.extend((0..INNER).map(|knight| (set, knight, inner[knight])));
        }
        let mut to_keep = if turns_played <= TURNS_KEPT { all ^ set } else { 0 };
        while to_keep != 0 {
            let bit = take_lowest(&mut to_keep);
            kept.push((set, pawn_of(bit), rings[ring_slot(bit, set)]));
        }
    }
}

/// For each inner pawn, bounds on what taking it leaves. In a set that lacks the pawn, they make it too good for the
/// opponent to be chosen: at least [`ENDLESS`] moves for Alice, and at most minus that for Bob. Elsewhere they change
/// nothing. `player` is to move in the set with no inner pawn.
fn inner_pawns_gone(player: Player) -> [Values; INNER] {
    std::array::from_fn(|pawn| {
        let lanes = |mover: Player, if_there: i16, if_gone: i16| {
            i16x8::from_array(std::array::from_fn(|lane| {
                let has_pawn_3 = player.after(lane.count_ones() as usize) != mover;
                let set = lane | usize::from(has_pawn_3) << 3;
                if set >> pawn & 1 == 1 { if_there } else { if_gone }
            }))
        };
        Values { alice: lanes(Player::Bob, 0, ENDLESS), bob: lanes(Player::Alice, ENDLESS, -ENDLESS) }
    })
}

/// The values from each inner pawn's square, given the best that taking an outer pawn yields from there.
///
/// Taking an inner pawn leads to another of these same 16 sets, in the other player's vector. So the two vectors are
/// worked out by turns. Each turn settles the sets with one more inner pawn, up to three: the knight has the fourth's square.
#[inline(always)]
fn with_inner_choices(hops: &[Hops; SLOTS], gone: &[Values; INNER], by_outer: [Values; INNER]) -> [Values; INNER] {
    let mut values = by_outer;
    // Either player may have the sets with one pawn. A fourth turn is cheaper than asking which.
    for turn in 0..4 {
        let rests = once_taken(gone, values);
        for knight in 0..INNER {
            let mut best = by_outer[knight];
            for pawn in 0..INNER {
                if pawn != knight {
                    best.consider(hops[knight][pawn], rests[pawn]);
                }
            }
            match Player::Alice.after(turn) {
                Player::Alice => values[knight].alice = best.alice,
                Player::Bob => values[knight].bob = best.bob,
            }
        }
    }
    values
}

/// For each inner pawn, what taking it leaves in each lane. Those are the values from the pawn's square, each moved from
/// the lane of a set without the pawn to the lane of the same set with it: up by 1, 2 or 4 lanes, or not at all for pawn 3.
#[inline(always)]
fn once_taken(gone: &[Values; INNER], from: [Values; INNER]) -> [Values; INNER] {
    let moved = |pawn: usize, lanes: i16x8| match pawn {
        0 => cast(cast::<_, u32x4>(lanes) << 16),
        1 => cast(cast::<_, u64x2>(lanes) << 32),
        2 => cast(u64x2::splat(cast::<_, [u64; 2]>(lanes)[0])),
        _ => lanes,
    };
    let mut rests = from;
    for pawn in 0..INNER {
        rests[pawn].alice = moved(pawn, from[pawn].alice).max(gone[pawn].alice);
        rests[pawn].bob = moved(pawn, from[pawn].bob).min(gone[pawn].bob);
    }
    rests
}

/// Removes a set's lowest bit, and returns it.
#[inline(always)]
fn take_lowest(set: &mut usize) -> usize {
    let bit = *set & set.wrapping_neg();
    *set ^= bit;
    bit
}

/// The pawn behind a bit of an outer set.
#[inline(always)]
fn pawn_of(bit: usize) -> usize {
    (bit.trailing_zeros() as usize + INNER) % SLOTS
}

/// Where the values from the square of the pawn `bit` wait, for sets with these lower pawns. Its ring begins at `bit`.
#[inline(always)]
fn ring_slot(bit: usize, set: usize) -> usize {
    bit | (set & (bit - 1))
}
