//! Everything that a proof can say, as data that any language can word.

use super::reason::Reason;
use crate::board::Colour;
use crate::{Role, Square};

/// Why no tour exists. `light` and `dark` count the open squares, and `count` the marked ones.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")
)]
pub(crate) enum Argument {
    /// No square is open.
    AllBlocked,
    /// A closed tour needs a move, and only one square is open.
    LoopOfOne,
    /// The colours are even, so the ends must differ, yet both are of `colour`.
    EndsAlike { light: usize, dark: usize, colour: Colour },
    /// A closed tour needs even colours.
    UnevenLoop { light: usize, dark: usize },
    /// The start or the end is not on the commoner colour.
    EndOnWrongColour { light: usize, dark: usize, role: Role, needed: Colour },
    /// The colours differ by two or more.
    ColourRunsOut { light: usize, dark: usize, scarce: Colour },
    /// A board of four lines has no closed tour.
    FourWideLoop { lines: Lines },
    /// On a board of four lines, the start or the end is in an inner one.
    FourWideInnerEnd { lines: Lines, role: Role },
    /// The square has no move at all.
    Isolated { square: Square },
    /// No move joins the marked squares to the others.
    Disconnected { count: usize },
    /// The squares have one way in, and the tour has no free end.
    DeadEnds { squares: Vec<Square> },
    /// The squares have one way in, and only `free_ends` ends can fall on their colour.
    DeadEndsOfColour { squares: Vec<Square>, colour: Colour, free_ends: usize },
    /// Forced moves close a loop that leaves squares out.
    ForcedLoop { count: usize },
    /// Forced moves lead from the start to the end, and leave squares out.
    ForcedPath { count: usize },
    /// Forced moves leave the square no move.
    ForcedIsolation { square: Square },
    /// Forced moves leave the square a way in but no way out.
    ForcedDeadEnd { square: Square },
    /// Even with `free_ends` ends among them, the marked squares need more moves than their neighbours have room for.
    Crowded { count: usize, needed: usize, room: usize, free_ends: usize },
    /// The exact search could not join the marked squares to the others.
    Exhausted,
    /// A quarter of the tour has this many moves, which change colour unless the turn `recolours` the squares.
    QuarterTurn { moves: usize, recolours: bool },
    /// A complete search found no tour with the symmetry, or none `between_ends` where both are chosen.
    SymmetryExhausted { between_ends: bool },
    /// One step is given on two squares.
    CluesShareStep { one: Square, other: Square },
    /// Two steps are given on one square.
    CluesShareSquare { square: Square },
    /// Two given steps are `apart` by fewer moves than are `needed`.
    CluesTooFar { one: Square, other: Square, apart: usize, needed: usize },
    /// The colours of two given squares do not fit the number of moves between them.
    CluesOffColour { one: Square, other: Square, apart: usize },
    /// A complete search found no tour that keeps the marked clues.
    CluesExhausted { count: usize },
}

impl Argument {
    pub fn reason(&self) -> Reason {
        use Argument::*;
        match self {
            AllBlocked | LoopOfOne => Reason::TooSmall,
            EndsAlike { .. } | UnevenLoop { .. } | EndOnWrongColour { .. } | ColourRunsOut { .. } => Reason::Colours,
            FourWideLoop { .. } | FourWideInnerEnd { .. } => Reason::FourWide,
            Isolated { .. } | Disconnected { .. } => Reason::Disconnected,
            DeadEnds { .. } | DeadEndsOfColour { .. } => Reason::DeadEnds,
            ForcedLoop { .. } | ForcedPath { .. } | ForcedIsolation { .. } | ForcedDeadEnd { .. } => {
                Reason::ForcedMoves
            }
            Crowded { .. } => Reason::Crowded,
            Exhausted => Reason::Exhausted,
            QuarterTurn { .. } | SymmetryExhausted { .. } => Reason::Symmetry,
            CluesShareStep { .. }
            | CluesShareSquare { .. }
            | CluesTooFar { .. }
            | CluesOffColour { .. }
            | CluesExhausted { .. } => Reason::Clues,
        }
    }
}

/// Whether a board that is four wide has four rows or four columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Lines {
    Rows,
    Columns,
}
