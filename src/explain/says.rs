//! What a step of a lesson says. The catalogues in `common/words` make the sentences.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Order;
use crate::Square;
use crate::capture::Player;

/// A `pawn` is named by its letter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Says {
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
    Returns {
        decision: Decision,
        is_answer: bool,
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
    /// `onward` counts the onward moves of each move not yet tried.
    Advances {
        from: Square,
        to: Square,
        failed: usize,
        onward: Vec<usize>,
        order: Order,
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
    Found {
        effort: Effort,
    },
    Exhausted {
        effort: Effort,
    },
    CutShort {
        effort: Effort,
        known: Knowledge,
        closed: bool,
        end: Option<Square>,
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
    /// For each pawn, the moves to reach it and the moves that follow.
    pub sums: Vec<[u32; 2]>,
    pub total: u32,
}

/// What a search has done so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Effort {
    pub moves: usize,
    pub retreats: usize,
}

/// What the engine knows about the tour that a search is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Knowledge {
    Found,
    Impossible,
    Undecided,
}
