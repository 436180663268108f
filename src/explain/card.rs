//! What a step of a lesson shows.

use serde::Serialize;
use tsify::Tsify;

use super::Order;
use super::says::Says;
use crate::Square;
use crate::capture::Player;

#[derive(Clone, Serialize, Tsify)]
pub struct Card {
    pub code: Pseudocode,
    /// The line of `code` that this step runs, from 0.
    pub line: usize,
    pub says: Says,
    pub counters: Vec<Counter>,
    /// The column titles of a table. Without them, the rows are the levels of a tree.
    pub head: Vec<Label>,
    #[tsify(type = "CardRow[]")]
    pub rows: Vec<Row>,
}

/// Names a listing in the catalogues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Pseudocode {
    Distances,
    Recursion,
    Table,
    Warnsdorff,
    Fixed,
    Joining,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Counter {
    Calls { count: u64 },
    CallsWithoutMemo { count: u64 },
    MemoHits { count: u64 },
    CellsFilled { count: usize, total: usize },
    Visited { count: usize, total: usize },
    Steps { count: usize },
    Retreats { count: usize },
    Pieces { count: usize },
}

/// The text of a title or a cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Label {
    /// The same in every language, as "3+5", "P2" and "0110" are.
    Text {
        text: String,
    },
    /// The knight's first square.
    Start,
    /// The first call of a recursion, with its value once that is known.
    Root {
        value: Option<u32>,
    },
    /// A level of the tree: who picks there, and whether the largest or the smallest.
    Aim {
        player: Player,
    },
    Order {
        order: Order,
    },
    Steps,
    Retreats,
    Outcome,
    Tour,
    NoTour,
    CutShort,
}

impl Label {
    pub fn text(text: impl ToString) -> Label {
        Label::Text { text: text.to_string() }
    }
}

#[derive(Clone, Serialize, Tsify)]
#[tsify(rename = "CardRow")]
pub struct Row {
    pub label: Label,
    pub player: Option<Player>,
    #[tsify(type = "CardCell[]")]
    pub cells: Vec<Cell>,
}

#[derive(Clone, Serialize, Tsify)]
#[tsify(rename = "CardCell")]
pub struct Cell {
    pub label: Label,
    pub tone: Tone,
    /// The ends of a route to draw while the cell is pointed at.
    pub route: Option<[Square; 2]>,
}

impl Cell {
    pub fn new(label: Label, tone: Tone) -> Cell {
        Cell { label, tone, route: None }
    }

    pub fn text(text: impl ToString, tone: Tone) -> Cell {
        Cell::new(Label::text(text), tone)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    Plain,
    /// Not reached yet, or over and done with.
    Faint,
    /// What this step is about.
    Current,
    /// Feeds the current one.
    Source,
    Chosen,
    /// Answered from the memo.
    Hit,
    Failed,
}

#[derive(Clone)]
pub enum Mark {
    Knight(Square),
    Pawn {
        square: Square,
        name: String,
        tone: Tone,
    },
    /// A turn's route. It is faint while it is only being considered.
    Route {
        path: Vec<Square>,
        player: Player,
        faint: bool,
    },
    /// Each cell's distance, of which those up to `ring` are shown.
    Rings {
        distances: std::rc::Rc<[Option<u32>]>,
        ring: u32,
    },
    Blocked(Vec<Square>),
    /// Moves in the colour of a piece of a cover.
    Piece {
        moves: Vec<[Square; 2]>,
        colour: usize,
    },
    /// Moves that are being made or unmade.
    Moves(Vec<[Square; 2]>, Tone),
    /// The squares of a path, each with its step.
    Numbers(Vec<Square>),
    Badge(Square, String, Tone),
    /// The square on which the tour must end.
    End(Square),
}
