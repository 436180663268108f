//! The verdict on a tour.

use super::FaultDetail;
use crate::Square;
use crate::tour::Setup;

/// The most squares that a fault marks.
const MAX_MARKS: usize = 10_000;

/// What a text's tour is, and what is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TourReport {
    /// The board's height.
    pub rows: usize,
    /// The board's width.
    pub cols: usize,
    /// Whether the tour is valid and its last square is a knight move from its first.
    pub closed: bool,
    /// The squares in order, up to the first fault. It is always a walk that a knight can make.
    pub path: Vec<Square>,
    /// The squares that the problem or the text gives as blocked.
    pub blocked: Vec<Square>,
    /// The number that the text gives to the first step: 0 or 1.
    pub first_number: usize,
    /// The first thing wrong, or `None` for a valid tour.
    pub fault: Option<Fault>,
    /// Whether the only fault is unvisited squares, which no problem says are open. If they are holes, the tour is valid.
    pub valid_if_blocked: bool,
    /// Whose tour it is: a table's name or student column or, among several tours, the title above it.
    pub name: Option<String>,
}

impl TourReport {
    /// The board that the tour is on, with its start.
    pub(crate) fn setup(&self) -> Setup {
        let (start, blocked) = (self.path.first().copied(), self.blocked.clone());
        Setup { start, blocked, closed: self.closed, ..Setup::new(self.rows, self.cols) }
    }
}

/// Something wrong with a tour.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The kind of fault.
    pub kind: FaultKind,
    /// The fault, in a sentence.
    pub message: String,
    /// The squares that the message speaks of; at most 10,000 of them.
    pub squares: Vec<Square>,
    /// What the kind and the message are made from.
    pub(crate) detail: FaultDetail,
}

/// The ways in which a tour can be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum FaultKind {
    /// A number is used twice, or a square is visited twice.
    Repeated,
    /// A number or a square is beyond the board, or the knight lands on a blocked square.
    OutOfRange,
    /// Two steps in a row are not a knight move apart.
    NotAMove,
    /// A square is left out.
    Unvisited,
    /// The board is not the problem's.
    WrongSize,
    /// The first square is not the problem's.
    WrongStart,
    /// The last square is not the problem's.
    WrongEnd,
    /// The problem asks for a closed tour, and this one is open.
    NotClosed,
    /// The board counts from 1, where LeetCode 2664 counts from 0.
    WrongNumbering,
    /// A step is not where one of the problem's clues has it.
    WrongClue,
}

impl FaultKind {
    /// The name of the kind in the JavaScript package.
    pub fn code(self) -> &'static str {
        self.into()
    }
}

impl Fault {
    pub(super) fn new(detail: FaultDetail, squares: &[Square]) -> Fault {
        Fault {
            kind: detail.kind(),
            message: detail.to_string(),
            squares: squares[..squares.len().min(MAX_MARKS)].to_vec(),
            detail,
        }
    }

    pub(super) fn jump(squares: [Square; 2], name: &dyn Fn(Square) -> String) -> Fault {
        let (down, across) = squares[0].gap(squares[1]);
        let [from, to] = squares.map(name);
        Fault::new(FaultDetail::NotAMove { from, to, down, across }, &squares)
    }

    /// `None` if no square is left.
    pub(super) fn left_out(
        missing: Option<i32>,
        mut left: impl Iterator<Item = Square>,
        name: &dyn Fn(Square) -> String,
    ) -> Option<Fault> {
        let squares: Vec<Square> = left.by_ref().take(MAX_MARKS).collect();
        let first = name(*squares.first()?);
        Some(Fault::new(FaultDetail::Unvisited { missing, count: squares.len() + left.count(), first }, &squares))
    }
}
