//! What each rule prefers. The walks, the forecast and the lesson all ask here.

use super::order::MoveOrder;
use crate::Square;
use crate::board::Board;

/// How a knight picks its next move. Any tie that a rule leaves goes by the [`MoveOrder`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, strum::VariantArray, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Rule {
    /// The first free move in the order.
    #[default]
    Fixed,
    /// Any free move.
    Random,
    /// The square with the fewest moves on the empty board.
    Static,
    /// The square with the fewest onward moves. One with none counts as fewest.
    Warnsdorff,
    /// Warnsdorff's rule, with ties broken at random.
    WarnsdorffRandom,
    /// Warnsdorff's rule, with ties to the square whose onward squares have the fewest onward moves in all.
    Pohl,
    /// Warnsdorff's rule, with ties to the square farthest from the centre, in a straight line.
    Roth,
}

/// A square that the knight could move to, as the rules see it.
pub(super) trait Candidate {
    /// Its moves on the empty board.
    fn all_moves(&self) -> u32;
    /// Its moves to free squares.
    fn onward_moves(&self) -> u32;
    /// The onward moves of those free squares, added up.
    fn onward_moves_beyond(&self) -> u32;
    /// As [`nearness_to_centre`] gives it.
    fn nearness_to_centre(&self) -> u32;
}

impl Rule {
    /// Whether chance has a say, so that no forecast can be made.
    pub(crate) fn is_random(self) -> bool {
        matches!(self, Rule::Random | Rule::WarnsdorffRandom)
    }

    /// The knight takes a square with the least score, which is at most 8.
    #[inline(always)]
    pub(super) fn score(self, square: &impl Candidate) -> u32 {
        match self {
            Rule::Fixed | Rule::Random => 0,
            Rule::Static => square.all_moves(),
            Rule::Warnsdorff | Rule::WarnsdorffRandom | Rule::Pohl | Rule::Roth => square.onward_moves(),
        }
    }

    /// Among squares with equal scores, it takes one with the least of this. `None` if the rule has no tie-break.
    #[inline(always)]
    pub(super) fn tie_break(self, square: &impl Candidate) -> Option<u32> {
        match self {
            Rule::Pohl => Some(square.onward_moves_beyond()),
            Rule::Roth => Some(square.nearness_to_centre()),
            _ => None,
        }
    }

    /// The moves from a square in the order that a search tries them, each with its number of onward moves.
    pub(crate) fn rank(
        self,
        order: MoveOrder,
        board: Board,
        from: Square,
        is_free: &dyn Fn(Square) -> bool,
    ) -> Vec<(Square, usize)> {
        let candidate = |square| OnBoard { board, square, is_free };
        let mut moves: Vec<OnBoard> = order.from(from).filter(|&to| is_free(to)).map(candidate).collect();
        moves.sort_by_key(|to| (self.score(to), self.tie_break(to)));
        moves.iter().map(|to| (to.square, to.onward_moves() as usize)).collect()
    }
}

/// Less for a square that is farther from the board's centre.
pub(super) fn nearness_to_centre(board: Board, Square { row, col }: Square) -> u32 {
    // In half squares, as the centre may lie between two.
    let down = (2 * row + 1).abs_diff(board.rows as i32);
    let across = (2 * col + 1).abs_diff(board.cols as i32);
    u32::MAX - down * down - across * across
}

/// A candidate whose figures are counted when they are asked for.
struct OnBoard<'a> {
    board: Board,
    square: Square,
    is_free: &'a dyn Fn(Square) -> bool,
}

impl OnBoard<'_> {
    fn free_neighbours(&self) -> impl Iterator<Item = Square> {
        self.board.neighbours(self.square).filter(|&next| (self.is_free)(next))
    }
}

impl Candidate for OnBoard<'_> {
    fn all_moves(&self) -> u32 {
        self.board.neighbours(self.square).count() as u32
    }

    fn onward_moves(&self) -> u32 {
        self.free_neighbours().count() as u32
    }

    fn onward_moves_beyond(&self) -> u32 {
        self.free_neighbours().map(|square| OnBoard { square, ..*self }.onward_moves()).sum()
    }

    fn nearness_to_centre(&self) -> u32 {
        nearness_to_centre(self.board, self.square)
    }
}
