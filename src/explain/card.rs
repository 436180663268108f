//! What a step of a lesson shows.

use serde::Serialize;
use tsify::Tsify;

use super::says::{Says, Spot};
use crate::Square;
use crate::capture::Player;
use crate::tour::Rule;
use crate::tour::solvers::forecast::{Cost, FatalMove};

#[derive(Serialize, Tsify)]
pub struct Card {
    pub lesson: Topic,
    pub says: Says,
    /// In the capture game: each pawn's bit, from left to right.
    pub mask: Vec<Bit>,
    pub code: Option<RunningCode>,
    pub counters: Vec<Counter>,
    pub figure: Option<Figure>,
}

/// Which lesson a card belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    Mask,
    Distances,
    Recursion,
    Table,
    Search,
    Cost,
    Rules,
    Joining,
}

impl Card {
    /// A card with nothing but its sentence.
    pub fn new(lesson: Topic, says: Says) -> Card {
        Card { lesson, says, mask: Vec::new(), code: None, counters: Vec::new(), figure: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Bit {
    pub letter: char,
    pub is_set: bool,
}

/// Where a program stands at this step.
#[derive(Serialize, Tsify)]
pub struct RunningCode {
    pub listing: Listing,
    /// As the listing marks it, after an `@`.
    pub line: &'static str,
    pub variables: Vec<Variable>,
    /// From the present call down, and how many more lie under those.
    #[tsify(type = "StackedCall[]")]
    pub stack: Vec<Call>,
    pub deeper: usize,
}

#[derive(Serialize, Tsify)]
pub struct Variable {
    pub name: &'static str,
    pub value: Label,
}

impl Variable {
    pub fn new(name: &'static str, value: impl ToString) -> Variable {
        Variable { name, value: Label::text(value) }
    }
}

#[derive(Serialize, Tsify)]
#[tsify(rename = "StackedCall")]
pub struct Call {
    pub name: &'static str,
    pub arguments: Vec<Label>,
}

impl Call {
    /// LeetCode's function, which is under all others.
    pub fn max_moves() -> Call {
        Call { name: "maxMoves", arguments: vec![Label::text("…")] }
    }
}

#[derive(Serialize, Tsify)]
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
    },
    Race {
        lanes: Vec<Lane>,
        doom: Option<Doom>,
    },
    /// Orders of captures that lead to one state.
    Orders {
        orders: Vec<CaptureOrder>,
    },
    /// How the orders and the states grow with the pawns.
    Growth {
        rows: Vec<Growth>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct CaptureOrder {
    pub pawns: Vec<char>,
    /// The knight's moves so far.
    pub moves: u32,
    pub bits: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Growth {
    pub pawns: usize,
    pub orders: u64,
    pub states: u64,
}

/// One search of a race, in which two searches run side by side with equal effort.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Lane {
    pub rule: Rule,
    pub path: Vec<Square>,
    pub placed: Cost,
    /// Unless it is cut short.
    pub total: Option<Cost>,
    pub has_tour: bool,
    pub has_ended: bool,
}

/// The first fatal move that a search has not yet taken back. It may be still to come.
#[derive(Clone, Copy, Serialize, Tsify)]
pub struct Doom {
    /// Its place among the search's fatal moves.
    pub turn: usize,
    pub wrong: FatalMove,
    /// Whether it is on the board.
    #[serde(rename = "isMade")]
    pub is_made: bool,
    /// The lesson's step at which it is made or, once it is, taken back.
    pub due: usize,
}

#[derive(Serialize, Tsify)]
#[tsify(rename = "TreeLevel")]
pub struct Level {
    /// Who picks among these.
    pub player: Option<Player>,
    #[tsify(type = "TreeNode[]")]
    pub nodes: Vec<Node>,
}

/// A call. Places are shares of the tree's width.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "TreeNode")]
pub struct Node {
    pub share: [f32; 2],
    pub parent: f32,
    pub at: Spot,
    /// The moves that led here.
    pub hop: Option<u32>,
    /// The moves that follow, once that is known.
    pub value: Option<u32>,
    pub tone: Tone,
    /// Whether its parent has decided for it.
    pub is_picked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Listing {
    Distances,
    Recursion,
    Table,
    Warnsdorff,
    Fixed,
    Pohl,
    Roth,
    Joining,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Counter {
    Calls { count: u64 },
    CallsWithoutMemo { count: u64 },
    MemoHits { count: u64 },
    CellsFilled { count: usize, total: usize },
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
    Squares {
        count: usize,
    },
    /// A mask, and the letters of the pawns that it holds.
    Mask {
        bits: String,
        taken: Vec<char>,
    },
}

impl Label {
    pub fn text(text: impl ToString) -> Label {
        Label::Text { text: text.to_string() }
    }
}

#[derive(Serialize, Tsify)]
#[tsify(rename = "CardRow")]
pub struct Row {
    pub label: Label,
    pub player: Option<Player>,
    #[tsify(type = "CardCell[]")]
    pub cells: Vec<Cell>,
}

#[derive(Serialize, Tsify)]
#[tsify(rename = "CardCell")]
pub struct Cell {
    pub label: Label,
    pub tone: Tone,
    /// The ends of a route to draw while the cell is pointed at.
    pub route: Option<[Square; 2]>,
}

impl Cell {
    pub fn text(text: impl ToString, tone: Tone) -> Cell {
        Cell { label: Label::text(text), tone, route: None }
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
    /// The move after which no tour is left, and the squares at fault.
    Doom {
        leap: [Square; 2],
        stranded: Vec<Square>,
    },
    /// The squares of a path, each with its step.
    Numbers(Vec<Square>),
    /// The same squares, for an export alone. A board with badges shows no steps, so that a digit has one meaning.
    Unnumbered(Vec<Square>),
    Tint(Vec<Square>, Tone),
    Badge(Square, String, Tone),
    /// The square on which the tour must end.
    End(Square),
}
