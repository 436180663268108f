//! Tours in text. Its numbers are gathered into blocks, and a block is checked only on evidence that it is an attempt.

mod block;
mod grid;
mod list;
mod rows;
mod squares;
mod stated;

pub(super) use block::SMALLEST_TOUR;
pub(super) use list::{Move, shows_moves};
pub(crate) use stated::Stated;

use super::cell::Cell;
use super::error::{Cause, ReadError};
use super::item::{Content, Reading};
use super::label::Label;
use super::lines::blanked;
use super::program::without_programs;
use crate::Square;
use crate::board::Board;
use crate::tour::MAX_SIDE;
use crate::tour::check::{Attempt, Steps, TourReport};
use block::{Block, Row};
use squares::Notation;
use stated::{Placed, Statements};

const LONGEST_NAME: usize = 60;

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
}

/// A short list can name a large board, so a text's lists share one allowance of squares.
#[derive(Default)]
pub(super) struct Allowance {
    used: usize,
}

impl Allowance {
    fn take(&mut self, squares: usize, line: u32) -> Result<(), ReadError> {
        let limit = 2 * MAX_SIDE * MAX_SIDE;
        self.used = self.used.saturating_add(squares);
        if self.used > limit { Err(ReadError::at(line, Cause::TooManySquares { limit })) } else { Ok(()) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Evidence {
    None,
    WholeText,
    Label,
    Moves,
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

struct Candidate<'a> {
    block: Block<'a>,
    moves: Option<Vec<Move>>,
    evidence: Evidence,
    /// The places of its problem and its heading.
    problem: Option<usize>,
    heading: Option<usize>,
}

impl<'a> Candidate<'a> {
    fn new(mut block: Block<'a>, stated: &Stated, is_path: bool) -> Candidate<'a> {
        let (count, is_pairs) = (block.rows.len(), block.notation != Notation::Numbers || is_path);
        let shows = |moves: &Vec<Move>| shows_moves(moves.iter().map(|it| it.square), 2);
        // Any two columns of numbers could be a board too.
        let is_list = |moves: &Vec<Move>| {
            is_pairs
                || shows(moves)
                || moves.len() == count
                    && moves.iter().all(|it| {
                        it.step.is_some()
                            || [it.square.row, it.square.col].iter().all(|&it| (0..count as i32).contains(&it))
                    })
        };
        let moves = list::moves(&block).filter(is_list).filter(|moves| !moves.is_empty());
        if moves.is_none() {
            grid::tidy(&mut block.rows, stated.asked.size);
        }
        let has_moves = moves.as_ref().map_or_else(|| grid::shows_moves(&block.rows), shows);
        Candidate {
            block,
            moves,
            evidence: if has_moves { Evidence::Moves } else { Evidence::None },
            problem: None,
            heading: None,
        }
    }

    /// A lone number is a board only if it is a first step.
    fn may_be_one(&self) -> bool {
        let mut numbers = self.block.numbers();
        matches!([numbers.next(), numbers.next()], [Some(0 | 1), _] | [_, Some(_)])
    }

    fn entry(self, stated: &Stated, allowance: &mut Allowance) -> Result<Entry, ReadError> {
        match (&self.block.doubt, self.moves) {
            (Some(doubt), _) => Err(doubt.clone()),
            (None, Some(moves)) => list::read(&self.block, moves, stated, allowance),
            (None, None) => grid::read(&self.block, stated),
        }
    }
}

/// `given` takes the place of every problem that the text states.
pub(super) fn read(text: &str, given: Option<&Stated>) -> Result<Tours, ReadError> {
    let prose = without_programs(text);
    let Statements { mut problems, headings, spans } = stated::read(&prose)?;
    let rest = blanked(&prose, spans);
    let (blocks, has_words) = rows::gather(&rest, 1)?;
    let mut blocks: Vec<Block> =
        blocks.into_iter().flat_map(Block::split).filter(|it| it.numbers().next().is_some()).collect();
    if problems.is_empty() {
        problems = boxed_problems(&mut blocks, has_words);
    }
    let unstated = Stated::default();
    let stated_at = |at: Option<usize>| given.or(at.map(|at| &problems[at].it)).unwrap_or(&unstated);
    let mut candidates = Vec::new();
    for block in blocks {
        let at = block.rows[0].at;
        let problem = problems.partition_point(|it| it.at <= at).checked_sub(1);
        let heading = headings.partition_point(|it| it.at <= at).checked_sub(1);
        let heading = heading.filter(|&at| problem.is_none_or(|it| problems[it].at < headings[at].at));
        let problem = problem.or((!problems.is_empty()).then_some(0));
        let is_path = heading.is_some_and(|at| headings[at].it == Label::Path);
        candidates.push(Candidate { problem, heading, ..Candidate::new(block, stated_at(problem), is_path) });
    }
    weigh(&mut candidates, &headings, has_words || prose != text);
    let evidence = candidates.iter().map(|it| it.evidence).max().unwrap_or(Evidence::None);

    let (mut reading, mut allowance) = (Reading::default(), Allowance::default());
    let (mut is_answered, mut may_join) = (vec![false; problems.len()], false);
    for candidate in candidates {
        let (lines, problem) = (candidate.block.lines(), candidate.problem);
        if candidate.evidence == Evidence::None {
            if candidate.block.rows.len() > 1 || candidate.block.notation == Notation::Numbers {
                reading.pass_over(lines);
            }
            continue;
        }
        let name = candidate.block.title.trim_matches(|it: char| it.is_whitespace() || "#*:=,;\"".contains(it));
        let name = Some(name.to_owned()).filter(|it| (1..=LONGEST_NAME).contains(&it.chars().count()));
        let entry = candidate.entry(stated_at(problem), &mut allowance);
        let is_new_problem = problem.is_some_and(|at| !std::mem::replace(&mut is_answered[at], true));
        if let (Ok(entry), Some(Content::Tour(last))) = (&entry, reading.items.last_mut().map(|it| &mut it.content))
            && std::mem::take(&mut may_join)
            && !is_new_problem
            && entry.is_grid() != last.is_grid()
            && entry.report.path == last.report.path
            && (entry.report.fault.is_none() || entry.report.valid_if_blocked || last.report.fault.is_some())
        {
            // A grid with its own moves is one tour.
            if entry.is_grid() {
                (last.attempt, last.report) = (entry.attempt.clone(), entry.report.clone());
            }
            continue;
        }
        may_join = true;
        reading.add(*lines.start(), name, entry.map_or_else(Content::Broken, |it| Content::Tour(it.into())))?;
    }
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
    let lines_of = |block: &Block| block.rows.iter().all(|row| row.cells.len() == 1 && row.numbers().count() == 1);
    let is_one_line = !has_words
        && matches!(&blocks[..], [only] if only.rows.len() == 1 && only.rows[0].cells.len() == 4 && !only.rows[0].spaced.is_empty());
    let count =
        if is_one_line { 1 } else { blocks.iter().take_while(|block| lines_of(block) && !block.is_enclosed).count() };
    let numbers: Vec<(i32, &Row)> = blocks[..count]
        .iter()
        .flat_map(|block| &block.rows)
        .flat_map(|row| row.numbers().map(move |it| (it, row)))
        .collect();
    let problem = |four: &[(i32, &Row)]| {
        let it = Stated::of_arguments(&four.iter().map(|&(number, _)| number).collect::<Vec<_>>())?;
        Some(Placed { at: four[0].1.at, line: four[0].1.line, it })
    };
    let problems: Vec<_> = numbers.chunks(4).map(problem).collect::<Option<_>>().unwrap_or_default();
    if !problems.is_empty() {
        blocks.drain(..count);
    }
    problems
}

/// Adds the evidence of a label or of being the whole text, and takes it from what a judge's panel shows beside the output.
fn weigh(candidates: &mut [Candidate], headings: &[Placed<Label>], has_words: bool) {
    let label = |it: &Candidate| it.heading.map(|at| headings[at].it);
    let is_answer = |it: &Candidate| matches!(label(it), Some(Label::Output | Label::Path));
    for section in candidates.chunk_by_mut(|one, next| one.heading == next.heading) {
        if is_answer(&section[0]) && section.iter().all(|it| it.evidence == Evidence::None) {
            let board = section.iter().position(|it| it.block.rows.len() > 1).unwrap_or(0);
            section[board].evidence = if section[board].may_be_one() { Evidence::Label } else { Evidence::None };
        }
    }
    if candidates.iter().any(|it| label(it) == Some(Label::Output) && it.evidence != Evidence::None) {
        let is_aside =
            |it: &&mut Candidate| matches!(label(it), Some(Label::Expected | Label::Explanation | Label::Stdout));
        candidates.iter_mut().filter(is_aside).for_each(|it| it.evidence = Evidence::None);
    }
    let is_alone = candidates.len() == 1;
    let is_unproven = candidates.iter().all(|it| it.evidence == Evidence::None);
    let mut large = candidates.iter_mut().filter(|it| it.may_be_one() && (is_alone || it.block.rows.len() > 1));
    if let (Some(only), None) = (large.next(), large.next())
        && is_unproven
        && !has_words
    {
        only.evidence = Evidence::WholeText;
    }
}

pub(super) fn last_stated(text: &str) -> Result<Option<Stated>, ReadError> {
    Ok(stated::read(text)?.problems.pop().map(|problem| problem.it))
}

/// The tour in a cell that is known to be an answer.
pub(super) fn read_answer(
    text: &str,
    line: u32,
    stated: &Stated,
    allowance: &mut Allowance,
) -> Result<Option<Entry>, ReadError> {
    let blocks =
        rows::gather(text, line)?.0.into_iter().flat_map(Block::split).filter(|it| it.numbers().next().is_some());
    let mut candidates = blocks.map(|block| Candidate::new(block, stated, false)).filter(Candidate::may_be_one);
    match (candidates.next(), candidates.next()) {
        (Some(only), None) => only.entry(stated, allowance).map(Some),
        _ => Ok(None),
    }
}

pub(super) fn read_moves(moves: Vec<Move>, stated: &Stated, allowance: &mut Allowance) -> Result<Entry, ReadError> {
    list::of_moves(moves, false, None, stated, allowance)
}

pub(super) fn read_board(rows: &[Vec<i32>], stated: &Stated) -> Result<Entry, ReadError> {
    let others = rows.first().map_or(0, Vec::len);
    if let Some((line, row)) = (1..).zip(rows).find(|(_, row)| row.len() != others) {
        return Err(ReadError::at(line, Cause::RaggedGrid { width: row.len(), others }));
    }
    let board = Board::new(rows.len(), others, MAX_SIDE)?;
    grid::of_cells(board, &rows.iter().flatten().map(|&step| Cell::Number(step)).collect::<Vec<_>>(), stated)
}
