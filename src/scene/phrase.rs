use crate::Square;
use crate::capture::Player;

/// Words on the board, which the page's catalogue puts into a language.
#[derive(Clone, Copy, Debug, serde::Serialize, tsify::Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Phrase {
    /// The label of a best choice.
    Best {
        total: u32,
    },
    /// Turns count from 1. The knight may be `passing` over another pawn.
    GoesFor {
        turn: usize,
        player: Player,
        pawn: Square,
        passing: Option<Square>,
    },
    ToChoose {
        turn: usize,
        player: Player,
    },
    AllTaken {
        total: usize,
    },
    /// The low end of the scale of totals.
    LowestTotal {
        total: u32,
    },
    Start,
    End,
    Step {
        step: usize,
        square: Square,
    },
    /// The ends of the scale of a tour's colours.
    First,
    Last,
}
