//! The texts that a picture can hold, as data for the page to translate.

use crate::Square;
use crate::capture::Player;

/// Words on the board, which the page's catalogue puts into a language.
#[derive(Clone, Copy, Debug, serde::Serialize, tsify::Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Phrase {
    /// Turns count from 1.
    GoesFor {
        turn: usize,
        player: Player,
        letter: char,
        pawn: Square,
    },
    ToChoose {
        turn: usize,
        player: Player,
    },
    AllTaken {
        total: usize,
    },
    /// On a pawn's label once the game is over: the turn at which it fell.
    TakenAt {
        turn: usize,
    },
    /// The low end of the scale of totals.
    LowestTotal {
        total: u32,
    },
    Start,
    End,
    /// The move after which no tour is left.
    Fatal,
    Step {
        step: usize,
        square: Square,
    },
    /// The ends of the scale of a tour's colours.
    First,
    Last,
}
