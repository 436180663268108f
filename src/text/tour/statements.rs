//! Finds the problems that a text states, and the headings that say what its boards are.

use super::stated::Stated;
use crate::text::error::{Cause, ReadError};
use crate::text::label::{Joint, Labelled, labelled};
use crate::text::limits::{Allowance, check_cases};
use crate::text::lines::{PAGE_BREAK, Span};
use crate::text::literal::number;
use crate::text::token::{Cursor, QUOTES, Token};
use crate::text::values::{Values, fits};
use crate::text::vocabulary::{Label, key};
use crate::text::written::MIN_TOUR_AREA;
use crate::tour::check::Asked;

pub struct Statement {
    pub line: u32,
    /// The parts of the text that state the problem, in order. There is at least one.
    pub spans: Vec<Span>,
    pub stated: Stated,
    /// Whether the statement only changes the start, the end or `closed` of the problem above it.
    pub is_amendment: bool,
}

impl Statement {
    pub fn start(&self) -> usize {
        self.spans[0].start
    }
}

pub struct Heading {
    pub span: Span,
    pub label: Label,
}

#[derive(Default)]
pub struct Statements {
    pub problems: Vec<Statement>,
    pub headings: Vec<Heading>,
    /// Starts and ends that are given without any board. They are kept apart from the problems, since a program may
    /// have printed them, counted from 1.
    pub loose: Vec<Statement>,
    /// A start, an end or `closed` on the lines above a problem's size, which applies to the later problems too.
    standing: Asked,
    draft: Draft,
    allowance: Allowance,
}

/// The values of one problem.
#[derive(Default)]
struct Draft {
    labels: Vec<Label>,
    spans: Vec<Span>,
    line: u32,
    values: Values,
    error: Option<ReadError>,
}

impl Draft {
    fn has(&self, label: Label) -> bool {
        self.labels.contains(&label)
    }

    fn is_leetcode(&self) -> bool {
        self.has(Label::M) && self.has(Label::N)
    }

    fn has_board(&self) -> bool {
        self.is_leetcode() || self.has(Label::Rows) && self.has(Label::Cols) || self.has(Label::Blocked)
    }

    /// The draft's start, end and `closed`, with everything else taken from `other`.
    fn asked_or(&self, other: Asked) -> Asked {
        let closed = if self.has(Label::Closed) { self.values.closed } else { other.closed };
        Asked { start: self.values.knight().or(other.start), end: self.values.end.or(other.end), closed, ..other }
    }

    /// Whether a board or a table stands between the draft's last value and `place`.
    fn is_cut_off(&self, place: Cursor) -> bool {
        let between = &place.text[self.spans.last().map_or(place.at, |span| span.end)..place.at];
        between.contains(PAGE_BREAK) || between.bytes().filter(u8::is_ascii_digit).nth(MIN_TOUR_AREA).is_some()
    }
}

pub fn read(text: &str) -> Result<Statements, ReadError> {
    let mut found = Statements::default();
    let mut cursor = Cursor::new(text, 1);
    let mut is_first = true;
    loop {
        cursor.skip_data();
        let start = cursor;
        match cursor.take() {
            Token::End => break,
            Token::LineEnd => is_first = true,
            Token::Word(word) => {
                if cursor.rest().starts_with('(') && key(word) == "tourofknight" {
                    found.call(start, &mut cursor)?;
                } else if let Some(it) = labelled(start) {
                    cursor = found.labelled(it, is_first, start)?.unwrap_or(cursor);
                }
                is_first = false;
            }
            _ => {}
        }
    }
    found.end_problem()?;
    found.problems.sort_by_key(Statement::start);
    Ok(found)
}

impl Statements {
    /// The parts of the text that the problems and the headings take up.
    pub fn spans(&self) -> impl Iterator<Item = Span> {
        let problems = self.problems.iter().chain(&self.loose).flat_map(|it| &it.spans);
        problems.chain(self.headings.iter().map(|it| &it.span)).cloned()
    }

    fn call(&mut self, start: Cursor, cursor: &mut Cursor) -> Result<(), ReadError> {
        cursor.eat("(");
        if !cursor.is_at_number() {
            return Ok(());
        }
        let mut argument = |end| {
            let value = number(cursor)?;
            if cursor.eat(end) { Ok(value) } else { Err(cursor.error(Cause::Computed)) }
        };
        let stated = Stated::of_arguments([argument(",")?, argument(",")?, argument(",")?, argument(")")?]);
        let span = start.at..cursor.at;
        self.add(Statement { line: start.line, spans: vec![span], stated, is_amendment: false })
    }

    /// Reads a heading or labelled values. Returns a cursor after them, or `None` if nothing was read.
    fn labelled<'a>(
        &mut self,
        found: Labelled<'a>,
        is_first: bool,
        start: Cursor,
    ) -> Result<Option<Cursor<'a>>, ReadError> {
        use Label::*;
        let from = start.at - usize::from(found.is_quoted && start.text[..start.at].ends_with(QUOTES));
        let label = found.labels[0];
        let mut value = found.value;
        let mut end = None;
        if matches!(label, Input | Output | Expected | Explanation | Stdout | Path) && found.is_heading(is_first) {
            self.headings.push(Heading { span: from..value.at, label });
            return Ok(Some(value));
        }
        for label in found.labels.into_iter().filter(|_| found.joint.is_written()) {
            let is_repeated = self.draft.has(label);
            value.skip_line_ends();
            if matches!(label, Kx | Ky | Knight | Pawns | ToMove) || !fits(label, value) {
                if matches!(label, R | C) && found.joint == Joint::Equals && !is_repeated {
                    self.draft.error.get_or_insert(value.error(Cause::Computed));
                }
                break;
            }
            // The keys of JSON have no order, so they may stand on both sides of their board.
            let is_first_of_line = end.is_none() && !found.is_quoted;
            if is_repeated || is_first_of_line && self.draft.is_cut_off(start) {
                self.end_problem()?;
            }
            let draft = &mut self.draft;
            let has_only_ends = draft.labels.iter().all(|it| matches!(it, Start | End | Closed));
            if matches!(label, M | Rows) && has_only_ends && is_first && !found.is_quoted {
                self.standing = draft.asked_or(self.standing);
            }
            if draft.labels.is_empty() {
                draft.line = start.line;
            }
            draft.labels.push(label);
            if let Err(error) = draft.values.take(label, &mut value) {
                draft.error.get_or_insert(error);
            }
            value.eat_any(&[",", ";"]);
            draft.spans.push(from..value.at);
            end = Some(value);
        }
        Ok(end)
    }

    fn end_problem(&mut self) -> Result<(), ReadError> {
        let draft = std::mem::take(&mut self.draft);
        if !draft.has_board() {
            return self.amend(draft);
        }
        let size = draft.values.rows.zip(draft.values.cols);
        let from_zero = draft.is_leetcode();
        let asked = Asked { size, from_zero, ..draft.asked_or(self.standing) };
        let has_half_a_start = draft.has(Label::R) != draft.has(Label::C);
        let Draft { spans, line, values: Values { squares, seed, style, symmetry, .. }, error, .. } = draft;
        if let Some(error) = error {
            return Err(error);
        }
        if has_half_a_start {
            return Err(ReadError::at(line, Cause::NotAPair { count: 1 }));
        }
        let stated = Stated { asked, blocked: squares.or(from_zero.then(Vec::new)), look: (seed, style, symmetry) };
        self.add(Statement { line, spans, stated, is_amendment: false })
    }

    /// Handles a draft that has no board. Its start, end or `closed` makes a changed copy of the problem above it.
    fn amend(&mut self, draft: Draft) -> Result<(), ReadError> {
        let has_ends = draft.values.knight().or(draft.values.end).is_some() || draft.has(Label::Closed);
        let has_only_ends = draft.values.rows.or(draft.values.cols).is_none();
        if !has_ends || !has_only_ends || draft.error.is_some() {
            return Ok(());
        }
        let above = self.problems.last().map(|it| &it.stated);
        let is_amendment = above.is_some();
        let mut stated = above.cloned().unwrap_or_default();
        stated.asked = draft.asked_or(stated.asked);
        let statement = Statement { line: draft.line, spans: draft.spans, stated, is_amendment };
        if is_amendment {
            return self.add(statement);
        }
        self.loose.push(statement);
        check_cases(self.loose.len(), draft.line)
    }

    fn add(&mut self, problem: Statement) -> Result<(), ReadError> {
        check_cases(self.problems.len() + 1, problem.line)?;
        self.allowance.take(problem.stated.count_blocked(), problem.line)?;
        self.problems.push(problem);
        Ok(())
    }
}
