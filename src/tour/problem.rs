//! What is asked for, and the checks that it must pass.

use std::collections::HashSet;

use super::symmetry::Symmetry;
use crate::board::Board;
use crate::sort::HeapSort;
#[cfg(feature = "web")]
use crate::web::wire;
use crate::{Error, Role, Square};

/// The longest side of a board for a tour.
pub const MAX_SIDE: usize = 4096;

/// The most open squares of a board with clues.
pub(super) const MAX_CLUE_SQUARES: usize = 256;

/// A step of the tour that is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Clue {
    /// Steps count from 0.
    pub step: usize,
    /// Where the knight is at that step.
    pub square: Square,
}

/// What a tour's line should look like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Style {
    /// Whatever is quickest to find.
    #[default]
    Any,
    /// Winding round the centre.
    Spiral,
    /// With few turns.
    Straight,
    /// With few crossings.
    Untangled,
}

/// A tour as the caller asks for it. [`Problem::new`] checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify), tsify(rename = "TourSetup"))]
#[non_exhaustive]
pub struct Setup {
    /// The board's height, up to 4096.
    pub rows: usize,
    /// The board's width, up to 4096.
    pub cols: usize,
    /// The first square, if it is chosen.
    #[cfg_attr(feature = "web", serde(skip_serializing_if = "Option::is_none"), tsify(type = "Square | undefined"))]
    pub start: Option<Square>,
    /// The last square, if it is chosen.
    #[cfg_attr(feature = "web", serde(skip_serializing_if = "Option::is_none"), tsify(type = "Square | undefined"))]
    pub end: Option<Square>,
    /// Whether the last square must be a knight move from the first.
    pub closed: bool,
    /// Squares that the tour leaves out. The knight may leap over them.
    pub blocked: Vec<Square>,
    /// Picks among the tours. The same seed gives the same tour.
    #[cfg_attr(feature = "web", serde(with = "wire::signed"))]
    pub seed: u64,
    /// What the tour's line should look like. It never changes whether a tour is found.
    #[cfg_attr(
        feature = "web",
        serde(default, skip_serializing_if = "wire::is_default", deserialize_with = "wire::or_default")
    )]
    pub style: Style,
    /// A turn after which the line must look the same. Any but `None` makes the tour closed.
    #[cfg_attr(
        feature = "web",
        serde(default, skip_serializing_if = "wire::is_default", deserialize_with = "wire::or_default")
    )]
    pub symmetry: Symmetry,
    /// Steps that the tour must keep. With any, the style is ignored.
    pub clues: Vec<Clue>,
}

impl Setup {
    /// Any tour of a full board.
    pub fn new(rows: usize, cols: usize) -> Setup {
        Setup {
            rows,
            cols,
            start: None,
            end: None,
            closed: false,
            blocked: Vec::new(),
            seed: 0,
            style: Style::Any,
            symmetry: Symmetry::None,
            clues: Vec::new(),
        }
    }

    /// Without its style and its symmetry, which only the tour to watch has.
    pub(crate) fn plain(self) -> Setup {
        Setup { style: Style::Any, symmetry: Symmetry::None, ..self }
    }

    pub(crate) fn check(self) -> Result<Problem, Error> {
        Problem::new(self)
    }
}

/// A well-formed request for a tour, which may or may not exist.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(crate) board: Board,
    pub(crate) start: Option<Square>,
    pub(crate) end: Option<Square>,
    pub(crate) closed: bool,
    /// Sorted, without repeats.
    pub(crate) blocked: Vec<Square>,
    pub(crate) seed: u64,
    pub(crate) style: Style,
    pub(crate) symmetry: Symmetry,
    /// Without repeats.
    pub(crate) clues: Vec<Clue>,
}

impl Problem {
    /// Checks a setup.
    ///
    /// # Errors
    ///
    /// If the board is empty or has a side over [`MAX_SIDE`], a square is off the board, an end or a clue is blocked,
    /// both ends are one square, the ends of a closed tour are not a knight move apart, or the board lacks the symmetry.
    /// With clues, also if a step is beyond the last, or more than 256 squares are open.
    pub fn new(setup: Setup) -> Result<Problem, Error> {
        let Setup { rows, cols, start, end, closed, mut blocked, seed, style, symmetry, mut clues } = setup;
        let closed = closed || symmetry != Symmetry::None;
        let board = Board::new(rows, cols, MAX_SIDE)?;
        blocked.iter().try_for_each(|&square| board.check(Role::Blocked, square))?;
        blocked.heap_sort();
        blocked.dedup();
        let mut seen = HashSet::new();
        clues.retain(|&clue| seen.insert(clue));
        let problem = Problem { board, start, end, closed, blocked, seed, style, symmetry, clues };
        symmetry.check(board, &problem.blocked)?;
        if let Some(step) = problem.clues.iter().map(|clue| clue.step).max() {
            problem.check_size_for_clues()?;
            if step >= problem.open_count() {
                return Err(Error::ClueBeyondEnd { step, squares: problem.open_count() });
            }
        }
        for (role, square) in problem.chosen_ends().chain(problem.clues.iter().map(|clue| (Role::Clue, clue.square))) {
            board.check(role, square)?;
            if problem.is_blocked(square) {
                return Err(Error::Overlap { role, other: Role::Blocked, square });
            }
        }
        match start.zip(end) {
            _ if problem.open_count() == 1 => Ok(problem),
            Some((start, end)) if closed && !start.is_knight_move_from(end) => Err(Error::EndsApart { start, end }),
            Some((start, end)) if start == end => Err(Error::SameEnds { square: start }),
            _ => Ok(problem),
        }
    }

    /// The problem as it would be asked for, so that it can be changed.
    pub(crate) fn to_setup(&self) -> Setup {
        let Problem { board: Board { rows, cols }, start, end, closed, blocked, seed, style, symmetry, clues } =
            self.clone();
        Setup { rows, cols, start, end, closed, blocked, seed, style, symmetry, clues }
    }

    pub(super) fn check_size_for_clues(&self) -> Result<(), Error> {
        let (squares, limit) = (self.open_count(), MAX_CLUE_SQUARES);
        if squares > limit { Err(Error::TooManySquares { squares, limit }) } else { Ok(()) }
    }

    /// The start and the end, where they are given.
    pub(crate) fn chosen_ends(&self) -> impl Iterator<Item = (Role, Square)> + use<> {
        [(Role::Start, self.start), (Role::End, self.end)].into_iter().filter_map(|(role, end)| Some((role, end?)))
    }

    pub(crate) fn is_blocked(&self, square: Square) -> bool {
        self.blocked.binary_search(&square).is_ok()
    }

    pub(crate) fn open_count(&self) -> usize {
        self.board.area() - self.blocked.len()
    }

    pub(crate) fn open_squares(&self) -> impl Iterator<Item = Square> {
        self.board.squares().filter(|&square| !self.is_blocked(square))
    }

    /// How many light and dark squares the tour must visit.
    pub(crate) fn colour_counts(&self) -> [usize; 2] {
        let mut counts = [self.board.area().div_ceil(2), self.board.area() / 2];
        self.blocked.iter().for_each(|square| counts[square.colour()] -= 1);
        counts
    }

    /// Whether the engine must look for a loop. A closed tour with both ends given, or of two squares, is just a path.
    pub(crate) fn wants_loop(&self) -> bool {
        self.closed && self.chosen_ends().count() < 2 && self.open_count() > 2
    }
}
