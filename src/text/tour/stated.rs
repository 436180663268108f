//! The problems that a text states, and the headings that say what its boards are.

use std::ops::Range;

use crate::Square;
use crate::text::MAX_CASES;
use crate::text::error::{Cause, ReadError};
use crate::text::label::{Joint, Label, Labelled, key, labelled};
use crate::text::literal::{number, square, squares, starts_list};
use crate::text::token::{Cursor, Token};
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
    pub fn of_size(rows: usize, cols: usize, start: Option<Square>, is_leetcode: bool) -> Stated {
        let asked = Asked { size: Some((rows, cols)), start, from_zero: is_leetcode, ..Asked::default() };
        Stated { asked, blocked: is_leetcode.then(Vec::new), ..Stated::default() }
    }

    /// LeetCode 2664's four arguments, if the start is on the board.
    pub fn of_arguments(numbers: &[i32]) -> Option<Stated> {
        let &[m, n, r, c] = numbers else { return None };
        let is_possible = (0..m).contains(&r) && (0..n).contains(&c);
        is_possible.then(|| Stated::of_size(m as usize, n as usize, Some(Square::new(r, c)), true))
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
}

/// The values of one problem. They count only once a size or a list of blocked squares is among them.
#[derive(Default)]
struct Draft {
    labels: Vec<Label>,
    spans: Vec<Range<usize>>,
    line: u32,
    sides: [Option<usize>; 2],
    start: [Option<i32>; 2],
    stated: Stated,
    error: Option<ReadError>,
}

pub fn read(text: &str) -> Result<Statements, ReadError> {
    let (mut found, mut draft) = (Statements::default(), Draft::default());
    let (mut cursor, mut is_first) = (Cursor::new(text, 1), true);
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
                    found.labelled(it, is_first, start, &mut draft, &mut cursor)?;
                }
                is_first = false;
            }
            _ => {}
        }
    }
    found.finish(draft)?;
    found.problems.sort_by_key(|problem| problem.at);
    found.spans.sort_by_key(|span| span.start);
    Ok(found)
}

impl Statements {
    fn call<'a>(&mut self, start: Cursor<'a>, cursor: &mut Cursor<'a>) -> Result<(), ReadError> {
        let mut ahead = *cursor;
        ahead.take();
        if !matches!(ahead.peek(), Token::Number(_)) {
            return Ok(());
        }
        let mut argument = |end| {
            number(&mut ahead).and_then(|it: i32| ahead.eat(end).then_some(it).ok_or(ahead.error(Cause::Computed)))
        };
        let [m, n, r, c] = [argument(",")?, argument(",")?, argument(",")?, argument(")")?];
        self.spans.push(start.at..ahead.at);
        *cursor = ahead;
        self.add(
            start.at,
            start.line,
            Stated::of_size(m.max(0) as usize, n.max(0) as usize, Some(Square::new(r, c)), true),
        )
    }

    fn labelled<'a>(
        &mut self,
        found: Labelled<'a>,
        is_first: bool,
        start: Cursor,
        draft: &mut Draft,
        cursor: &mut Cursor<'a>,
    ) -> Result<(), ReadError> {
        use Label::*;
        let Labelled { labels, joint, is_quoted, mut value } = found;
        let from = start.at - usize::from(is_quoted && start.text[..start.at].ends_with(['"', '\'']));
        if matches!(labels[0], Input | Output | Expected | Explanation | Stdout | Path) {
            if joint.is_written() || is_first && joint == Joint::LineEnd {
                self.headings.push(Placed { at: from, line: start.line, it: labels[0] });
                self.spans.push(from..value.at);
                *cursor = value;
            }
            return Ok(());
        }
        for label in labels.into_iter().filter(|_| joint.is_written()) {
            let mut ahead = value;
            ahead.skip_line_ends();
            if !Draft::takes(label, ahead) {
                draft.doubt(label, joint, ahead);
                return Ok(());
            }
            if draft.labels.contains(&label) {
                self.finish(std::mem::take(draft))?;
            }
            draft.line = if draft.labels.is_empty() { start.line } else { draft.line };
            draft.labels.push(label);
            if let Err(error) = draft.take(label, &mut ahead) {
                draft.error.get_or_insert(error);
            }
            _ = ahead.eat(",") || ahead.eat(";");
            draft.spans.push(from..ahead.at);
            (value, *cursor) = (ahead, ahead);
        }
        Ok(())
    }

    fn finish(&mut self, draft: Draft) -> Result<(), ReadError> {
        let Draft { labels, spans, line, sides: [rows, cols], start: [r, c], mut stated, error } = draft;
        let has = |label| labels.contains(&label);
        let is_leetcode = has(Label::M) && has(Label::N);
        if !(is_leetcode || has(Label::Rows) && has(Label::Cols) || has(Label::Blocked)) {
            return Ok(());
        }
        if let Some(error) =
            error.or((r.is_some() != c.is_some()).then(|| ReadError::at(line, Cause::NotAPair { count: 1 })))
        {
            return Err(error);
        }
        stated.asked.size = rows.zip(cols);
        stated.asked.start = r.zip(c).map(|(row, col)| Square::new(row, col)).or(stated.asked.start);
        stated.asked.from_zero = is_leetcode;
        stated.blocked = stated.blocked.or(is_leetcode.then(Vec::new));
        let at = spans[0].start;
        self.spans.extend(spans);
        self.add(at, line, stated)
    }

    fn add(&mut self, at: usize, line: u32, it: Stated) -> Result<(), ReadError> {
        self.problems.push(Placed { at, line, it });
        if self.problems.len() > MAX_CASES {
            Err(ReadError::at(line, Cause::TooManyCases { limit: MAX_CASES }))
        } else {
            Ok(())
        }
    }
}

impl Draft {
    /// Whether the value is of the label's kind. `Blocked: 0` and `Start: a1` are remarks.
    fn takes(label: Label, mut value: Cursor) -> bool {
        use Label::*;
        value.eat_quote();
        match label {
            M | N | R | C | Rows | Cols | Seed => matches!(value.peek(), Token::Number(_)),
            Start | End => square(&mut value).is_ok(),
            Blocked | Clues => starts_list(value),
            Closed | Style | Symmetry => matches!(value.peek(), Token::Word(_)),
            _ => false,
        }
    }

    fn doubt(&mut self, label: Label, joint: Joint, value: Cursor) {
        if matches!(label, Label::R | Label::C) && joint == Joint::Equals && !self.labels.contains(&label) {
            self.error.get_or_insert(value.error(Cause::Computed));
        }
    }

    fn take(&mut self, label: Label, value: &mut Cursor) -> Result<(), ReadError> {
        let is_quoted = value.eat_quote();
        let Stated { asked, blocked, look } = &mut self.stated;
        let unknown = value.error(Cause::UnknownOption { name: format!("{label:?}").to_lowercase() });
        match label {
            Label::M | Label::Rows => self.sides[0] = Some(number::<u32>(value)? as usize),
            Label::N | Label::Cols => self.sides[1] = Some(number::<u32>(value)? as usize),
            Label::R => self.start[0] = Some(number(value)?),
            Label::C => self.start[1] = Some(number(value)?),
            Label::Start => asked.start = Some(square(value)?),
            Label::End => asked.end = Some(square(value)?),
            Label::Blocked => *blocked = Some(squares(value)?),
            Label::Seed => look.0 = number(value)?,
            Label::Clues if squares(value).is_ok_and(|clues| clues.is_empty()) => {}
            _ => match (label, &*if let Token::Word(word) = value.take() { key(word) } else { String::new() }) {
                (Label::Closed, "true" | "yes") => asked.closed = true,
                (Label::Closed, "false" | "no") | (Label::Style, "any") | (Label::Symmetry, "none") => {}
                (Label::Style, "spiral") => look.1 = Style::Spiral,
                (Label::Style, "straight") => look.1 = Style::Straight,
                (Label::Style, "untangled") => look.1 = Style::Untangled,
                (Label::Symmetry, "half") => look.2 = Symmetry::Half,
                (Label::Symmetry, "quarter") => look.2 = Symmetry::Quarter,
                _ => return Err(unknown),
            },
        }
        _ = is_quoted && value.eat_quote();
        Ok(())
    }
}
