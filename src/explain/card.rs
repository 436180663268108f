//! What a step of a lesson shows.

use serde::Serialize;

use crate::Square;
use crate::capture::Player;

#[derive(Clone, Default, Serialize)]
pub struct Card {
    pub code: &'static [&'static str],
    /// The line of `code` that this step runs.
    pub line: usize,
    pub sentence: String,
    pub counters: Vec<(&'static str, String)>,
    /// The column titles of a table. Without them, the rows are the levels of a tree.
    pub head: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Serialize)]
pub struct Row {
    pub label: String,
    pub player: Option<Player>,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Default, Serialize)]
pub struct Cell {
    pub text: String,
    pub tone: Tone,
    /// The ends of a route to draw while the cell is pointed at.
    pub route: Option<[Square; 2]>,
}

impl Cell {
    pub fn new(text: impl ToString, tone: Tone) -> Cell {
        Cell { text: text.to_string(), tone, route: None }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    #[default]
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
    Tag(Square, &'static str),
}
