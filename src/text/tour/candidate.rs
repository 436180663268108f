//! A block that may be a tour, and the evidence that it is an attempt.

use super::block::Block;
use super::grid;
use super::list::{self, Move};
use super::squares::Notation;
use super::stated::Stated;
use super::statements::Heading;
use crate::text::error::ReadError;
use crate::text::limits::Allowance;
use crate::text::vocabulary::Label;
use crate::text::written::WrittenTour;

/// Why a block is taken for an attempt at a tour, from the weakest reason to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    None,
    /// The text has no words, and no other block that could be a tour.
    WholeText,
    /// The block stands under a heading such as `Output:`.
    Label,
    /// Most of the block's steps are knight moves.
    Moves,
}

pub struct Candidate<'a> {
    pub block: Block<'a>,
    /// The block as a list of moves, or `None` if it is a grid.
    moves: Option<Vec<Move>>,
    pub evidence: Evidence,
    pub heading: Option<&'a Heading>,
    /// Whether the block is skipped on purpose, as a judge's Expected, Explanation or Stdout.
    pub is_aside: bool,
}

impl<'a> Candidate<'a> {
    pub fn new(mut block: Block<'a>, stated: &Stated, heading: Option<&'a Heading>) -> Candidate<'a> {
        let count = block.rows.len();
        let is_pairs = block.notation != Notation::Numbers || heading.is_some_and(|it| it.label == Label::Path);
        let shows = |moves: &Vec<Move>| list::shows_moves(moves.iter().map(|it| it.square), 2);
        // Two columns of numbers may be a list or a narrow board. Only a board's numbers reach its count of rows.
        let is_square = |it: &Move| {
            it.step.is_some() || [it.square.row, it.square.col].iter().all(|at| (0..count as i32).contains(at))
        };
        let is_list =
            |moves: &Vec<Move>| is_pairs || shows(moves) || moves.len() == count && moves.iter().all(is_square);
        let moves = list::moves(&block).filter(|moves| !moves.is_empty() && is_list(moves));
        if moves.is_none() {
            grid::tidy(&mut block.rows, stated.asked.size);
        }
        let has_moves = moves.as_ref().map_or_else(|| grid::shows_moves(&block.rows), shows);
        let evidence = if has_moves { Evidence::Moves } else { Evidence::None };
        Candidate { block, moves, heading, evidence, is_aside: false }
    }

    /// Whether the block has enough numbers to be a tour. A single number does only if it is a first step, 0 or 1.
    pub fn may_be_one(&self) -> bool {
        let mut numbers = self.block.numbers();
        matches!([numbers.next(), numbers.next()], [Some(0 | 1), _] | [_, Some(_)])
    }

    fn is_under(&self, labels: &[Label]) -> bool {
        self.heading.is_some_and(|heading| labels.contains(&heading.label))
    }

    pub fn read(self, stated: &Stated, allowance: &mut Allowance) -> Result<WrittenTour, ReadError> {
        allowance.take(stated.count_blocked(), self.block.rows[0].line)?;
        match (&self.block.error, self.moves) {
            (Some(error), _) => Err(ReadError::clone(error)),
            (None, Some(moves)) => list::read(&self.block, moves, stated, allowance),
            (None, None) => grid::read(&self.block, stated),
        }
    }
}

/// Gives evidence to a block that stands under Output or Path, or is the whole text. If there is a tour under Output,
/// the blocks under Expected, Explanation and Stdout lose theirs.
pub fn weigh(candidates: &mut [Candidate], has_words: bool) {
    let is_unproven = |all: &[Candidate]| all.iter().all(|it| it.evidence == Evidence::None);
    let section = |it: &Candidate| it.heading.map(|heading| heading.span.start);
    for section in candidates.chunk_by_mut(|one, next| section(one) == section(next)) {
        let board = section.iter().position(|it| it.block.rows.len() > 1).unwrap_or(0);
        let is_fragment = section.get(board + 1).is_some_and(|next| next.block.lines() == section[board].block.lines());
        let is_answer = section[0].is_under(&[Label::Output, Label::Path]) && !is_fragment;
        if is_answer && is_unproven(section) && section[board].may_be_one() {
            section[board].evidence = Evidence::Label;
        }
    }
    if candidates.iter().any(|it| it.is_under(&[Label::Output]) && it.evidence != Evidence::None) {
        for section in candidates.chunk_by_mut(|one, next| section(one) == section(next)) {
            if section[0].is_under(&[Label::Expected, Label::Explanation, Label::Stdout]) {
                set_aside(section);
            }
        }
    }
    if !has_words && is_unproven(candidates) {
        let is_alone = candidates.len() == 1;
        let mut large = candidates.iter_mut().filter(|it| it.may_be_one() && (is_alone || it.block.rows.len() > 1));
        if let (Some(only), None) = (large.next(), large.next()) {
            only.evidence = Evidence::WholeText;
        }
    }
}

/// Skips a section's first block, or all of them under Stdout. Nothing marks where a section ends, so its later blocks
/// stay as leftovers: they may be somebody's answers.
fn set_aside(section: &mut [Candidate]) {
    for (at, it) in section.iter_mut().enumerate() {
        it.evidence = Evidence::None;
        it.is_aside = at == 0 || it.is_under(&[Label::Stdout]);
    }
}
