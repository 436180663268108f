//! Tours in text. Its numbers are gathered into blocks, and a block is checked only on evidence that it is an attempt.

mod block;
mod candidate;
mod gatherer;
mod grid;
mod list;
mod rows;
mod squares;
mod stated;

pub(super) use block::SMALLEST_TOUR;
pub(super) use candidate::Evidence;
pub(super) use list::{Move, shows_moves};
pub(crate) use stated::Stated;

use super::cell::{Cell, even_width};
use super::error::ReadError;
use super::item::{Content, Reading};
use super::label::Label;
use super::limits::Allowance;
use super::lines::blanked;
use super::program::without_programs;
use crate::Square;
use crate::board::Board;
use crate::tour::MAX_SIDE;
use crate::tour::check::{Attempt, Steps, TourReport, UNVISITED};
use block::{Block, Row};
use candidate::{Candidate, weigh};
use squares::Notation;
use stated::{Placed, Statements};

pub(crate) struct Entry {
    pub attempt: Attempt,
    pub report: TourReport,
    /// The squares that hold a sign or nothing.
    pub marks: Vec<Square>,
}

impl Entry {
    fn new(attempt: Attempt, marks: Vec<Square>) -> Result<Entry, ReadError> {
        Ok(Entry { report: attempt.check()?, attempt, marks })
    }

    pub fn is_grid(&self) -> bool {
        matches!(self.attempt.steps, Steps::Grid { .. })
    }

    /// Whether it is a grid with numbers that its walk does not reach, and mostly without any, as a puzzle is.
    pub(super) fn is_scattered(&self) -> bool {
        let Steps::Grid { cells, .. } = &self.attempt.steps else { return false };
        let numbered = cells.iter().filter(|&&cell| cell != UNVISITED).count();
        self.report.path.len() < numbered && numbered * 2 < cells.len() - self.report.blocked.len()
    }

    /// A grid with its own moves is one tour.
    fn is_retold_by(&self, next: &Entry) -> bool {
        let adds_fault = next.report.fault.is_some() && !next.report.valid_if_blocked && self.report.fault.is_none();
        self.is_grid() != next.is_grid() && self.report.path == next.report.path && !adds_fault
    }
}

pub(super) struct Tours {
    /// The attempts, and the problems that none answers.
    pub reading: Reading,
    /// The best that any attempt has.
    pub evidence: Evidence,
    /// The problem, if the text states just one.
    pub stated: Option<Stated>,
    /// The text without its programs, problems and headings.
    pub rest: String,
}

/// `given` takes the place of every problem that the text states.
pub(super) fn read(text: &str, given: Option<&Stated>) -> Result<Tours, ReadError> {
    let prose = without_programs(text);
    let Statements { mut problems, headings, spans, unused, .. } = stated::read(&prose)?;
    let rest = blanked(&prose, spans);
    let (mut blocks, has_words) = rows::blocks(&rest, 1)?;
    if problems.is_empty() {
        problems = boxed_problems(&mut blocks, has_words);
    }
    // A block answers the last problem before it, or else the first.
    let problem_of = |block: &Block| problems.partition_point(|it| it.at <= block.rows[0].at).saturating_sub(1);
    let unstated = Stated::default();
    let stated = |at: usize| given.or(problems.get(at).map(|problem| &problem.it)).unwrap_or(&unstated);
    let mut candidates = Vec::new();
    let mut is_followed = vec![false; headings.len() + 1];
    for block in blocks {
        let (at, problem) = (block.rows[0].at, problem_of(&block));
        let is_cut_off = |from: usize| problems.get(problem).is_some_and(|it| (from..=at).contains(&it.at));
        let above = headings.partition_point(|it| it.at <= at);
        is_followed[above] = true;
        let heading = headings[..above].last().filter(|it| !is_cut_off(it.at));
        candidates.push(Candidate::new(block, stated(problem), heading));
    }
    weigh(&mut candidates, has_words || prose != text);
    let evidence = candidates.iter().map(|it| it.evidence).max().unwrap_or(Evidence::None);

    let (mut reading, mut may_be_retold) = (Reading::default(), false);
    let mut is_answered = vec![false; problems.len().max(1)];
    for candidate in candidates {
        let Candidate { ref block, evidence, .. } = candidate;
        if evidence == Evidence::None {
            // A lone square belongs to a sentence.
            if block.rows.len() > 1 || block.notation == Notation::Numbers {
                reading.pass_over(block.lines());
            }
            continue;
        }
        let (line, name, problem) = (block.rows[0].line, block.name(), problem_of(block));
        let entry = candidate.entry(stated(problem), &mut reading.allowance);
        may_be_retold &= std::mem::replace(&mut is_answered[problem], true);
        match (entry, reading.items.last_mut().map(|item| &mut item.content)) {
            (Ok(entry), Some(Content::Tour(last))) if may_be_retold && last.is_retold_by(&entry) => {
                may_be_retold = false;
                if entry.is_grid() {
                    **last = entry;
                }
            }
            (entry, _) => {
                may_be_retold = true;
                reading.add(line, name, entry.into())?;
            }
        }
    }
    // Another student's `Output: none` must not vanish. Under a problem of its own, that has no answer.
    let are_all_answered = !is_answered.contains(&false);
    let is_bare = |&(at, it): &(usize, &Placed<Label>)| it.it == Label::Output && !is_followed[at + 1];
    let bare = headings.iter().enumerate().filter(is_bare).filter(|_| are_all_answered);
    reading.pass_over_each(bare.map(|(_, heading)| heading.line).chain(unused));
    if let [only] = &mut reading.items[..] {
        only.name = None;
    }
    for (problem, _) in problems.iter().zip(is_answered).filter(|(_, is_answered)| !is_answered) {
        problem.it.setup().map_or(Ok(()), |setup| reading.add(problem.line, None, Content::Problem(setup.into())))?;
    }
    reading.items.sort_by_key(|item| item.line);
    let stated = problems.pop().filter(|_| problems.is_empty()).map(|problem| problem.it);
    Ok(Tours { reading, evidence, stated, rest })
}

/// Takes LeetCode's test-case box from the start of the text: four numbers for each problem, one a line.
fn boxed_problems(blocks: &mut Vec<Block>, has_words: bool) -> Vec<Placed<Stated>> {
    let is_column =
        |block: &&Block| !block.is_enclosed && block.rows.iter().all(|row| matches!(row.cells[..], [Cell::Number(_)]));
    let is_one_line =
        |block: &Block| matches!(&block.rows[..], [row] if row.cells.len() == 4 && !row.spaced.is_empty());
    let count = match &blocks[..] {
        [only] if !has_words && is_one_line(only) => 1,
        _ => blocks.iter().take_while(is_column).count(),
    };
    let rows = blocks[..count].iter().flat_map(|block| &block.rows);
    let numbers: Vec<(i32, &Row)> = rows.flat_map(|row| row.numbers().map(move |it| (it, row))).collect();
    let problem = |four: &[(i32, &Row)]| {
        let &[(m, &Row { at, line, .. }), (n, _), (r, _), (c, _)] = four else { return None };
        let is_on_board = (0..m).contains(&r) && (0..n).contains(&c);
        is_on_board.then(|| Placed { at, line, it: Stated::of_arguments([m, n, r, c]) })
    };
    let problems: Vec<_> = numbers.chunks(4).map(problem).collect::<Option<_>>().unwrap_or_default();
    if !problems.is_empty() {
        blocks.drain(..count);
    }
    problems
}

/// A problem, with its line.
type OnLine = (u32, Stated);

/// The problems, and the lines of ends that belong to none.
pub(super) fn problems(text: &str) -> Result<(Vec<OnLine>, Vec<u32>), ReadError> {
    let Statements { problems, unused, .. } = stated::read(text)?;
    Ok((problems.into_iter().map(|problem| (problem.line, problem.it)).collect(), unused))
}

/// The tour in a cell that is known to be an answer.
pub(super) fn read_answer(
    text: &str,
    line: u32,
    stated: &Stated,
    allowance: &mut Allowance,
) -> Result<Option<Entry>, ReadError> {
    let (blocks, _) = rows::blocks(text, line)?;
    let mut candidates =
        blocks.into_iter().map(|block| Candidate::new(block, stated, None)).filter(Candidate::may_be_one);
    match (candidates.next(), candidates.next()) {
        (Some(only), None) => only.entry(stated, allowance).map(Some),
        _ => Ok(None),
    }
}

pub(super) fn read_moves(moves: Vec<Move>, stated: &Stated, allowance: &mut Allowance) -> Result<Entry, ReadError> {
    allowance.take(stated.count_blocked(), moves[0].line)?;
    list::of_moves(moves, false, None, stated, allowance)
}

pub(super) fn read_board(rows: &[Vec<i32>], stated: &Stated) -> Result<Entry, ReadError> {
    let board = Board::new(rows.len(), even_width((1..).zip(rows.iter().map(Vec::len)))?, MAX_SIDE)?;
    grid::of_cells(board, &rows.iter().flatten().map(|&step| Cell::Number(step)).collect::<Vec<_>>(), stated)
}
