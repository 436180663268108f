//! What the judge asks of whoever runs a program, and what it is told back.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::Square;

pub trait Program {
    /// Why a test is given up, such as that the user stopped it.
    type Error;

    async fn call(&mut self, call: Call) -> Result<Observation, Self::Error>;

    /// The time since the test began.
    fn seconds(&self) -> f64;
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Call {
    pub input: Input,
    /// The user's own command, with this case filled in.
    pub command: Vec<String>,
    /// Whether the program must start afresh, with nothing kept from earlier calls.
    pub fresh: bool,
    /// Whether what a function prints is wanted. At other times it is muted, so that tracing costs no time.
    pub listens: bool,
    /// Whether a whole program that reads is left to wait, as at a keyboard, and not told that its input has ended.
    pub withholds_input: bool,
    pub seconds: f64,
    pub stage: Stage,
}

/// The arguments of `maxMoves` or `tourOfKnight`, or one run of a whole program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(untagged)]
pub enum Input {
    Capture(i32, i32, Vec<Square>),
    Tour(usize, usize, i32, i32),
    Run { stdin: String, size: Option<(usize, usize)>, start: Option<Square> },
}

/// The board of the usual exercise.
pub const CHESSBOARD: (usize, usize) = (8, 8);

impl Input {
    /// A tour's size and start. Where the input does not say, they are a chessboard and its corner.
    pub fn board(&self) -> Option<((usize, usize), Square)> {
        match *self {
            Input::Tour(rows, cols, row, col) => Some(((rows, cols), Square::new(row, col))),
            Input::Run { size, start, .. } => Some((size.unwrap_or(CHESSBOARD), start.unwrap_or(Square::new(0, 0)))),
            Input::Capture(..) => None,
        }
    }

    /// Whether this input gives a whole program nothing to read.
    pub fn is_blank(&self) -> bool {
        matches!(self, Input::Run { stdin, .. } if stdin == "\n")
    }

    /// The text with this board's numbers for `{m}`, `{n}`, `{r}`, `{c}`, `{r1}` and `{c1}`.
    pub fn fill(&self, text: &str) -> String {
        let Some(((rows, cols), Square { row, col })) = self.board() else { return text.into() };
        let (m, n) = (rows as i32, cols as i32);
        let values = [("{m}", m), ("{n}", n), ("{r}", row), ("{c}", col), ("{r1}", row + 1), ("{c1}", col + 1)];
        values.iter().fold(text.into(), |text, (key, value)| text.replace(key, &value.to_string()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(untagged)]
pub enum CaseSize {
    Pawns { pawns: usize },
    Board { rows: usize, cols: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Stage {
    Trying { size: CaseSize, share: f64 },
    Running,
    Confirming,
    Shrinking,
    Naming,
}

/// All that was seen of one call.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Observation {
    pub reply: Reply,
    pub printed: String,
    /// Whether the program printed so much that the middle was left out.
    pub is_cut: bool,
    /// Whether the program read from standard input.
    pub has_read: bool,
}

/// How a call ended. A `line` counts from 1 in the user's text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Reply {
    /// A function returned this value: JSON, where it has such a form.
    Returned {
        text: String,
    },
    /// A whole program came to its end.
    Ended,
    Crashed {
        message: String,
        #[tsify(optional, type = "number | undefined")]
        line: Option<u32>,
    },
    TooDeep {
        #[tsify(optional, type = "number | undefined")]
        line: Option<u32>,
    },
    OutOfMemory {
        #[tsify(optional, type = "number | undefined")]
        line: Option<u32>,
    },
    Timeout,
    /// The code does not compile, even without the harness that calls it.
    Unbuilt {
        message: String,
        #[tsify(optional, type = "number | undefined")]
        line: Option<u32>,
    },
    /// The code compiles, but the harness could not call the function.
    Uncalled {
        message: String,
    },
    /// The toolchain lacks something that the code uses, or failed itself.
    Unsupported {
        message: String,
    },
    /// The sandbox that held the program ended, and did not say why.
    Lost,
}
