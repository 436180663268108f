//! What a step of a lesson shows.

use serde::Serialize;
use tsify::Tsify;

use super::Order;
use super::says::{Says, Spot};
use crate::Square;
use crate::capture::Player;

#[derive(Clone, Serialize, Tsify)]
pub struct Card {
    pub code: Pseudocode,
    /// The line of `code` that this step runs, from 0.
    pub line: usize,
    pub says: Says,
    pub counters: Vec<Counter>,
    pub operation: Option<Operation>,
    pub figure: Option<Figure>,
}

/// `mask | 1 << pawn`, on the bits of this step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Operation {
    pub pawn: usize,
    /// Each pawn's, from bit 0.
    pub letters: Vec<char>,
    pub mask: String,
    pub bit: String,
    pub result: String,
}

#[derive(Clone, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Figure {
    Table {
        head: Vec<Label>,
        #[tsify(type = "CardRow[]")]
        rows: Vec<Row>,
    },
    Tree {
        #[tsify(type = "TreeLevel[]")]
        levels: Vec<Level>,
        /// Some or all of the `stored` entries.
        memo: Vec<MemoEntry>,
        stored: usize,
        /// On this position, and on the largest of LeetCode's.
        savings: [Saving; 2],
    },
}

#[derive(Clone, Serialize, Tsify)]
#[tsify(rename = "TreeLevel")]
pub struct Level {
    /// Who picks among these.
    pub player: Option<Player>,
    #[tsify(type = "TreeNode[]")]
    pub nodes: Vec<Node>,
}

/// A call. Places are shares of the tree's width.
#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "TreeNode")]
pub struct Node {
    pub share: [f32; 2],
    pub parent: f32,
    pub at: Spot,
    pub bits: String,
    /// The moves that led here.
    pub hop: Option<u32>,
    /// The moves that follow, once that is known.
    pub value: Option<u32>,
    pub tone: Tone,
    pub is_current: bool,
    /// Whether its parent has decided for it.
    pub is_picked: bool,
}

#[derive(Clone, Serialize, Tsify)]
pub struct MemoEntry {
    pub at: Spot,
    pub bits: String,
    pub value: u32,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Saving {
    pub pawns: usize,
    pub calls: u64,
    pub without_memo: u64,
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
    /// The same in every language, as "3+5", "C" and "0110" are.
    Text {
        text: String,
    },
    /// The knight's first square.
    Start,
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
        letter: char,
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
