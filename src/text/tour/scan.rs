//! Finds the table in a text. Each layout gets one pass, and the one that explains most wins.

use std::mem::take;

use super::table::{BLOCKED, Layout, Table, is_count};
use super::tokens::{Token, tokens};
use super::{NO_TOUR, unreadable};
use crate::text::error::{Cause, ReadError};
use crate::text::markup::SOFT_BREAK;

pub fn find_table(text: &str) -> Result<Table, ReadError> {
    let mut table = in_lines(text);
    let brackets = in_brackets(text);
    // One bracket around everything, as in MATLAB, or one around each cell, marks no rows.
    let is_flat = brackets.rows.len() == 1 || brackets.width() == 1;
    let lines_win = is_flat && table.rows.len() > 1 && table.size() >= brackets.size();
    // Lines also count labels and move numbers.
    if !lines_win && brackets.size() * 2 > table.size() {
        table = brackets;
    }
    let algebraic = algebraic(text);
    if algebraic.rows.len() >= table.size() {
        table = algebraic;
    }
    let (first, last) = match table.rows[..] {
        [] => return Err(NO_TOUR),
        [only] if only.aside && table.size() <= 2 => return Err(NO_TOUR),
        [first, ..] => (first.line, table.rows[table.rows.len() - 1].line),
    };
    match cut_short(text, first, last).or(table.doubt.take()) {
        Some((line, cause)) => unreadable(line, cause),
        None => Ok(table),
    }
}

/// Looks for signs that the table on lines `first` to `last` goes on.
fn cut_short(text: &str, first: u32, last: u32) -> Option<(u32, Cause)> {
    let (mut depth, mut end) = (0_u32, 0);
    for (token, line) in tokens(text) {
        match token {
            Token::Open(_) if depth > 0 || line <= last + 1 => depth += 1,
            Token::Close => depth = depth.saturating_sub(1),
            Token::Ellipsis if (first..=last + 1).contains(&line) => {
                return Some((line, Cause::Ellipsis));
            }
            Token::LineEnd => continue,
            _ => {}
        }
        end = line;
    }
    if depth > 0 {
        return Some((end, Cause::UnclosedBracket));
    }
    let arrow = ["->", "=>", "→"].iter().any(|arrow| text.trim_end().ends_with(arrow));
    arrow.then_some((end, Cause::DanglingArrow))
}

/// Keeps the largest of the tables in a text.
#[derive(Default)]
struct Largest {
    best: Table,
    current: Table,
}

impl Largest {
    fn end_table(&mut self) {
        let mut other = take(&mut self.current);
        let Some(line) = other.rows.first().map(|row| row.line) else { return };
        if other.size() > self.best.size() {
            std::mem::swap(&mut other, &mut self.best);
        }
        let is_rival = other.rows.len() > 1
            && other.size() * 3 > self.best.size()
            && other.rows.iter().any(|row| !row.aside)
            // A grid often comes with its moves.
            && (other.width() == 2) == (self.best.width() == 2);
        if is_rival && !other.has_cells_of(&self.best) {
            self.best.doubt = Some((line, Cause::SecondTable));
        }
    }

    fn finish(mut self) -> Table {
        self.end_table();
        self.best
    }
}

/// What has been seen of one line.
#[derive(Default)]
struct Line {
    cells: Vec<i32>,
    /// Where semicolons or arrows divide the cells into rows.
    breaks: Vec<usize>,
    field_start: usize,
    words: usize,
    /// Words after the first cell. One letter there is a row label, if no cell follows.
    inner_words: usize,
    letter: bool,
    labelled: bool,
    aside: bool,
    ruled: bool,
}

impl Line {
    fn add(&mut self, token: Token) {
        if matches!(token, Token::Number(_) | Token::Blocked) && take(&mut self.letter) {
            self.inner_words += 1;
        }
        match token {
            Token::Number(value) => self.cells.push(value),
            Token::Blocked | Token::Rule => {
                self.ruled |= token == Token::Rule;
                self.cells.push(BLOCKED);
            }
            Token::Colon if !self.labelled => {
                let aside = self.aside || self.words + self.inner_words > 0;
                *self = Line { labelled: true, aside, ..Line::default() };
            }
            Token::Break => {
                if self.cells.len() > self.field_start + 1 {
                    self.breaks.push(self.cells.len());
                }
                self.field_start = self.cells.len();
            }
            Token::Open(bracket) => self.aside |= bracket == '(',
            Token::Word(word) if word.len() == 1 => self.letter = !self.cells.is_empty(),
            Token::Word("row" | "step" | "move") if self.cells.is_empty() => self.aside = true,
            Token::Word("col" | "column") if self.aside && self.cells.len() == 1 => {}
            // The heading of a row or a column, as in `r1`.
            Token::Square(..) if self.cells.is_empty() => self.aside = true,
            Token::Word(_) | Token::Key(_) | Token::Square(..) | Token::Size(..) => {
                *if self.cells.is_empty() { &mut self.words } else { &mut self.inner_words } += 1;
            }
            _ => {}
        }
    }
}

/// A row is a line without words. Blank lines and rules do not end the table.
fn in_lines(text: &str) -> Table {
    let (mut tables, mut line) = (Largest::default(), Line::default());
    // The line and width of a would-be row with one word in it.
    let mut spoilt = None;
    // Markdown may rule off its heading with `| -- | -- |`.
    let mut heading = None;
    let mut sources = text.split(['\n', SOFT_BREAK]);
    let last_line = text.matches('\n').count() as u32 + 1;
    for (token, number) in tokens(text).chain([(Token::LineEnd, last_line)]) {
        if token != Token::LineEnd {
            line.add(token);
            continue;
        }
        let Line { cells, mut breaks, words, inner_words, aside, ruled, .. } = take(&mut line);
        let table = &mut tables.current;
        let source = sources.next().unwrap_or("");
        let is_barred = source.trim_start().starts_with('|');
        let ruled = ruled || is_barred && heading == Some(true) && source.contains('-');
        heading = is_barred.then_some(heading.is_none() && (cells.is_empty() || is_count(&cells)));
        if words + inner_words > 0 {
            let width = cells.len() + 1;
            // "Start 0 0", "3 x 4 board" and "col 0 1 2" are titles.
            let is_title = width <= 2 + words || cells.contains(&BLOCKED) || is_count(&cells);
            spoilt = (words + inner_words == 1 && !is_title).then_some((number, width));
            if spoilt.is_some() && table.rows.last().is_some_and(|row| row.width() == width) {
                table.doubt = Some((number, Cause::NotAStep));
            } else {
                tables.end_table();
            }
        } else if cells.iter().any(|&cell| !ruled || cell != BLOCKED) {
            if let Some((number, _)) = spoilt.take().filter(|&(_, width)| width == cells.len()) {
                table.doubt = Some((number, Cause::NotAStep));
            }
            breaks.push(cells.len());
            let mut start = 0;
            for end in breaks {
                if start < end {
                    table.push(&cells[start..end], number, aside);
                }
                start = end;
            }
        }
    }
    tables.finish()
}

/// A row is an innermost bracket. Rows of one table have the same kind of bracket and depth.
fn in_brackets(text: &str) -> Table {
    let (mut tables, mut cells) = (Largest::default(), Vec::new());
    let (mut depth, mut shape, mut wrapped) = (0_u32, None, false);
    let (mut open, mut stray, mut left_parent, mut words) = (None, false, false, false);
    for (token, line) in tokens(text) {
        match token {
            Token::Open(bracket) => {
                (depth, open, stray) = (depth + 1, Some((bracket, line)), false);
                cells.clear();
            }
            Token::Close => {
                match open.take() {
                    None => left_parent |= depth > 0,
                    Some((bracket, line)) if !cells.is_empty() => {
                        // Each row may have a wrapper of its own, as in `array([0, 3])`.
                        if tables.current.rows.len() == 1 {
                            wrapped = left_parent;
                        }
                        let parted = take(&mut left_parent) && !wrapped;
                        if shape.replace((bracket, depth)) != Some((bracket, depth)) || parted {
                            tables.end_table();
                        }
                        let table = &mut tables.current;
                        table.layout = Layout::Brackets { nested: depth > 1, round: bracket == '(' };
                        table.push(&cells, line, words && depth == 1);
                        if stray {
                            table.doubt = Some((line, Cause::NotAStep));
                        }
                    }
                    Some(_) => {}
                }
                depth = depth.saturating_sub(1);
            }
            Token::Number(value) if open.is_some() => cells.push(value),
            Token::Blocked | Token::Rule if open.is_some() => cells.push(BLOCKED),
            Token::Word(_) if open.is_some() => stray = true,
            _ if open.is_none() => words = among_words(words, token, line, &tables.current),
            _ => {}
        }
    }
    tables.finish()
}

/// A row is a square such as `b3`.
fn algebraic(text: &str) -> Table {
    let mut table = Table::default();
    table.layout = Layout::Algebraic;
    let (mut words, mut bare_file) = (false, None);
    for (token, line) in tokens(text) {
        match token {
            Token::Square(rank, file) => {
                table.push(&[rank, file], line, words);
                table.doubt = table.doubt.or(bare_file.take());
            }
            Token::Word(word) | Token::Key(word) if word.len() > 1 => bare_file = None,
            Token::Word(word) if word != "n" && !words && !table.rows.is_empty() => {
                bare_file = Some((line, Cause::NoRank));
            }
            _ => {}
        }
        words = among_words(words, token, line, &table);
    }
    table.doubt = table.doubt.or(bare_file);
    table
}

/// Whether a row after `token` would stand among words, given that for a row before it.
fn among_words(before: bool, token: Token, line: u32, table: &Table) -> bool {
    match token {
        Token::Word("step" | "move") | Token::Key("step" | "move") => before,
        Token::Word(word) | Token::Key(word) => before || word.len() > 1,
        // The colon of "Start: a1" is part of a title, and that of "From a1: a1 b3" ends one.
        Token::Colon => before && table.rows.last().is_none_or(|row| row.line != line),
        Token::LineEnd => false,
        _ => before,
    }
}
