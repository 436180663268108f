//! The problems that a text states, and the headings that say what its boards are.

use std::ops::Range;

use crate::Square;
use crate::text::error::{Cause, ReadError};
use crate::text::label::{Joint, Label, Labelled, key, labelled};
use crate::text::limits::check_cases;
use crate::text::literal::number;
use crate::text::token::{Cursor, QUOTES, Token};
use crate::text::values::{Values, fits};
use crate::tour::check::Asked;
use crate::tour::{Problem, Setup, Style, Symmetry};

#[derive(Clone, Default)]
pub(crate) struct Stated {
    pub asked: Asked,
    /// `None` where the problem does not say.
    pub blocked: Option<Vec<Square>>,
    look: (u64, Style, Symmetry),
}

impl From<&Problem> for Stated {
    fn from(problem: &Problem) -> Stated {
        let Problem { board, start, end, closed, .. } = *problem;
        let asked = Asked { size: Some((board.rows, board.cols)), start, end, closed, from_zero: false };
        Stated { asked, blocked: Some(problem.blocked.clone()), ..Stated::default() }
    }
}

impl Stated {
    /// LeetCode 2664 has no holes, and counts from 0.
    pub fn set_size(&mut self, rows: usize, cols: usize, is_leetcode: bool) {
        self.asked.size = Some((rows, cols));
        if is_leetcode {
            self.asked.from_zero = true;
            self.blocked.get_or_insert_default();
        }
    }

    pub fn of_arguments([m, n, r, c]: [i32; 4]) -> Stated {
        let mut stated = Stated::default();
        stated.set_size(m.max(0) as usize, n.max(0) as usize, true);
        stated.asked.start = Some(Square::new(r, c));
        stated
    }

    pub fn count_blocked(&self) -> usize {
        self.blocked.as_ref().map_or(0, Vec::len)
    }

    pub fn setup(&self) -> Option<Setup> {
        let (Asked { size, start, end, closed, .. }, (seed, style, symmetry)) = (self.asked, self.look);
        let ((rows, cols), blocked) = (size?, self.blocked.clone().unwrap_or_default());
        Some(Setup { start, end, closed, blocked, seed, style, symmetry, ..Setup::new(rows, cols) })
    }
}

pub struct Placed<T> {
    /// Where it stands in the text, in bytes.
    pub at: usize,
    pub line: u32,
    pub it: T,
}

#[derive(Default)]
pub struct Statements {
    pub problems: Vec<Placed<Stated>>,
    pub headings: Vec<Placed<Label>>,
    /// What both take up of the text.
    pub spans: Vec<Range<usize>>,
    /// The lines of ends that are given without a board. A program may have printed them, counted from 1.
    pub unused: Vec<u32>,
    draft: Draft,
}

/// The values of one problem. They count only once a size or a list of blocked squares is among them.
#[derive(Default)]
struct Draft {
    labels: Vec<Label>,
    spans: Vec<Range<usize>>,
    line: u32,
    values: Values,
    error: Option<ReadError>,
}

pub fn read(text: &str) -> Result<Statements, ReadError> {
    let (mut found, mut cursor, mut is_first) = (Statements::default(), Cursor::new(text, 1), true);
    loop {
        cursor.skip_spaces();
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
    found.problems.sort_by_key(|problem| problem.at);
    found.spans.sort_by_key(|span| span.start);
    Ok(found)
}

impl Statements {
    fn call(&mut self, start: Cursor, cursor: &mut Cursor) -> Result<(), ReadError> {
        cursor.eat("(");
        if !cursor.is_at_number() {
            return Ok(());
        }
        let mut argument = |end| {
            let value = number(cursor)?;
            if cursor.eat(end) { Ok(value) } else { Err(cursor.error(Cause::Computed)) }
        };
        let it = Stated::of_arguments([argument(",")?, argument(",")?, argument(",")?, argument(")")?]);
        self.spans.push(start.at..cursor.at);
        self.add(Placed { at: start.at, line: start.line, it })
    }

    /// Reads a heading or values, and gives their end.
    fn labelled<'a>(
        &mut self,
        found: Labelled<'a>,
        is_first: bool,
        start: Cursor,
    ) -> Result<Option<Cursor<'a>>, ReadError> {
        use Label::*;
        let from = start.at - usize::from(found.is_quoted && start.text[..start.at].ends_with(QUOTES));
        let (label, mut value, mut end) = (found.labels[0], found.value, None);
        if matches!(label, Input | Output | Expected | Explanation | Stdout | Path) && found.is_heading(is_first) {
            self.headings.push(Placed { at: from, line: start.line, it: label });
            self.spans.push(from..value.at);
            return Ok(Some(value));
        }
        for label in found.labels.into_iter().filter(|_| found.joint.is_written()) {
            let is_repeated = self.draft.labels.contains(&label);
            value.skip_line_ends();
            if matches!(label, Kx | Ky | Knight | Pawns | ToMove) || !fits(label, value) {
                if matches!(label, R | C) && found.joint == Joint::Equals && !is_repeated {
                    self.draft.error.get_or_insert(value.error(Cause::Computed));
                }
                break;
            }
            if is_repeated {
                self.end_problem()?;
            }
            let draft = &mut self.draft;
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
        let Draft { labels, spans, line, values, error } = std::mem::take(&mut self.draft);
        let has = |label| labels.contains(&label);
        let is_leetcode = has(Label::M) && has(Label::N);
        if !(is_leetcode || has(Label::Rows) && has(Label::Cols) || has(Label::Blocked)) {
            self.unused.extend((values.knight().or(values.end).is_some() || values.closed).then_some(line));
            return Ok(());
        }
        error.map_or(Ok(()), Err)?;
        if has(Label::R) != has(Label::C) {
            return Err(ReadError::at(line, Cause::NotAPair { count: 1 }));
        }
        let (size, start) = (values.rows.zip(values.cols), values.knight());
        let Values { end, closed, squares, seed, style, symmetry, .. } = values;
        let asked = Asked { size, start, end, closed, from_zero: is_leetcode };
        let it = Stated { asked, blocked: squares.or(is_leetcode.then(Vec::new)), look: (seed, style, symmetry) };
        let at = spans[0].start;
        self.spans.extend(spans);
        self.add(Placed { at, line, it })
    }

    fn add(&mut self, problem: Placed<Stated>) -> Result<(), ReadError> {
        check_cases(self.problems.len() + 1, problem.line)?;
        self.problems.push(problem);
        Ok(())
    }
}
