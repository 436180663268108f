//! What a step of a lesson says. The catalogues in `common/words` make the sentences.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::card::{CaptureOrder, Growth};
use crate::Square;
use crate::capture::Player;
use crate::tour::Rule;
use crate::tour::solvers::forecast::Cost;

/// A `pawn` is named by its letter.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Says {
    // The mask.
    /// The orders and the states of LeetCode's largest game.
    TooManyOrders {
        most: Growth,
    },
    BitPerPawn {
        rightmost: char,
    },
    SetsBit {
        player: Player,
        pawn: char,
        bits: String,
    },
    FirstOrder {
        order: CaptureOrder,
    },
    OtherOrder {
        order: CaptureOrder,
    },
    /// Both orders leave the knight on `pawn`, with `rest` moves to come.
    OrdersMeet {
        pawn: char,
        rest: u32,
    },
    /// `player` is absent once every pawn is taken.
    CountsOnes {
        bits: String,
        ones: usize,
        first: Player,
        player: Option<Player>,
    },
    FewStates {
        most: Growth,
    },
    /// The mask that the reader has made by tapping.
    Flipped {
        bits: String,
        taken: Vec<char>,
        player: Option<Player>,
    },

    // Distances.
    SpreadBegins {
        pawn: char,
        square: Square,
    },
    EmptyRing {
        ring: Ring,
    },
    /// `without_edge` has each piece that would be nearer on an endless board, with that distance.
    RingReaches {
        ring: Ring,
        reached: Vec<Spot>,
        without_edge: Vec<(Spot, u32)>,
    },

    // Recursion.
    NoPawnLeft {
        arrival: Arrival,
    },
    Remembered {
        arrival: Arrival,
        pawn: char,
        bits: String,
        value: u32,
    },
    Branches {
        arrival: Arrival,
        player: Player,
        pawns: usize,
    },
    /// The answer comes with the memo's `savings`: on this position, and on the largest of LeetCode's.
    Returns {
        decision: Decision,
        savings: Option<[Saving; 2]>,
    },

    // The table.
    /// `pawn` has the rightmost bit.
    AllTaken {
        pawn: char,
        bits: String,
    },
    Fills {
        bits: String,
        knight: Spot,
        decision: Decision,
    },
    /// The last turn comes with the `answer`.
    Traces {
        player: Player,
        pawn: char,
        hop: u32,
        rest: u32,
        answer: Option<u32>,
    },

    // Backtracking.
    /// `onward` counts the onward moves of each move not yet tried, in the order tried.
    Advances {
        from: Square,
        to: Square,
        failed: usize,
        onward: Vec<usize>,
        rule: Rule,
    },
    NotClosed {
        square: Square,
    },
    /// `end` is the chosen end, if the knight could go there but it is kept for last.
    DeadEnd {
        square: Square,
        left: usize,
        end: Option<Square>,
    },
    AllFailed {
        square: Square,
    },
    /// The knight is back on a fatal move's square, and the steps since the last one shown are left out.
    Skipped {
        square: Square,
        placed: Cost,
    },
    Found {
        placed: Cost,
    },
    Exhausted {
        placed: Cost,
    },
    CutShort {
        placed: Cost,
        known: Knowledge,
        closed: bool,
        end: Option<Square>,
    },

    // The rules.
    MapOfStarts {
        rule: Rule,
        side: usize,
    },
    /// `has_tour` is whether any tour begins at `start`.
    WalkEnds {
        rule: Rule,
        start: Square,
        end: Square,
        left: usize,
        has_tour: bool,
    },

    // Joining.
    FirstCover {
        pieces: usize,
    },
    EndJoins {
        dropped: Vec<[Square; 2]>,
        added: Vec<[Square; 2]>,
    },
    Swaps {
        dropped: Vec<[Square; 2]>,
        added: Vec<[Square; 2]>,
    },
    Reroutes {
        moves: usize,
    },
    PiecesLeft {
        pieces: usize,
    },
    /// `at_once` if the first cover needed no joining.
    OneLine {
        squares: usize,
        at_once: bool,
    },
}

/// Where the knight of a capture game can stand between turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Spot {
    Start,
    Pawn { pawn: char },
}

/// The `size` squares that are `distance` moves from a pawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Ring {
    pub pawn: char,
    pub distance: u32,
    pub size: usize,
}

/// How the knight came to the state of a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Arrival {
    FirstCall { square: Square },
    Supposed { player: Player, pawn: char, moves: u32 },
}

/// A player's pick among the pawns left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Decision {
    pub player: Player,
    /// Each pawn, the moves to reach it and the moves that follow.
    pub sums: Vec<(char, u32, u32)>,
    pub pick: Option<char>,
    /// The other pawns that are just as good.
    pub equals: Vec<char>,
    pub total: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Saving {
    pub pawns: usize,
    pub calls: u64,
    pub without_memo: u64,
}

/// What the engine knows about the tour that a search is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Knowledge {
    Found,
    Impossible,
    Undecided,
}
