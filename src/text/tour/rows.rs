//! Gathers a text's numbers into rows, and rows that follow each other into blocks.

use super::block::{Block, Row};
use super::squares::{Notation, bare_pairs, squares};
use crate::text::MAX_NUMBERS;
use crate::text::cell::{Cell, fields, is_nothing, is_rule, separator};
use crate::text::clean::BREAKS;
use crate::text::error::{Cause, ReadError};
use crate::text::label::key;
use crate::text::spelling::is_spelling;

const OPEN: [char; 3] = ['[', '(', '{'];
const BRACKETS: [char; 6] = ['[', '(', '{', ']', ')', '}'];
/// These join the squares of a list.
const LINKS: [&str; 4] = ["to", "then", "knight", "n"];

#[derive(Default)]
struct Gatherer<'a> {
    blocks: Vec<Block<'a>>,
    /// Whether the last block may grow.
    is_open: bool,
    /// The words before each of its rows.
    frame: String,
    /// Since the last row: the words on the line, a bracket that opens a list of lists, and a break.
    words: String,
    has_opener: bool,
    is_apart: bool,
    /// Open brackets that only wrap a row, as in `array([0, 3])`.
    wraps: usize,
    /// The last line of words, unless a row has come since.
    title: &'a str,
    /// The line at hand, and its place.
    text: &'a str,
    at: usize,
    line: u32,
    count: usize,
    has_words: bool,
}

/// The blocks, and whether any words stand beside them.
pub fn gather(text: &str, line: u32) -> Result<(Vec<Block<'_>>, bool), ReadError> {
    let mut all = Gatherer { line, ..Gatherer::default() };
    let mut start = 0;
    while start < text.len() {
        let end = start + text[start..].find(BREAKS).unwrap_or(text.len() - start);
        all.text = &text[start..end];
        all.at = end - all.text.trim_start().len();
        let end = match one_cell_each(all.text) {
            None if all.text.contains(BRACKETS) && !is_numbered(all.text) => all.brackets(text, start, end)?,
            Some(cells) => all.row(Notation::Numbers, cells, "").map(|()| end)?,
            None => all.plain(&text[start..end]).map(|()| end)?,
        };
        all.end_line();
        all.line += u32::from(text[end..].starts_with('\n'));
        start = end + 1;
    }
    all.close();
    Ok((all.blocks, all.has_words))
}

/// `3) 1 2`
fn is_numbered(line: &str) -> bool {
    !line.contains(OPEN)
        && line.trim_start().trim_start_matches(|it: char| it.is_ascii_digit()).starts_with(") ")
        && line.trim_start().starts_with(|it: char| it.is_ascii_digit())
}

/// `[ 0][ 3][ 6]`
fn one_cell_each(line: &str) -> Option<Vec<Cell>> {
    let inner =
        line.trim().strip_prefix('[')?.strip_suffix(']').filter(|it| !it.contains(',') && !it.starts_with('['))?;
    let cells: Vec<Cell> = inner.split(']').map(|cell| Cell::of(cell.trim_start_matches([' ', '\t', '[']))).collect();
    (cells.len() > 1 && !cells.contains(&Cell::Word)).then_some(cells)
}

fn cells(text: &str) -> Vec<Cell> {
    let spaced = |text: &str| text.split_whitespace().map(Cell::of).collect::<Vec<_>>();
    let Some(separator) = separator(text) else { return spaced(text) };
    let mut all = Vec::new();
    for field in fields(text, separator) {
        match Cell::of(field) {
            // Such as a rank's label before a bar, and the rank after it.
            Cell::Word if !spaced(field).iter().any(|cell| cell.is_word()) => all.extend(spaced(field)),
            cell => all.push(cell),
        }
    }
    all
}

/// Fewer than half of a row's cells are words.
fn is_row(cells: &[Cell]) -> bool {
    let count = |is_counted: fn(&Cell) -> bool| cells.iter().filter(|cell| is_counted(cell)).count();
    let is_size = matches!(cells, [Cell::Number(_), Cell::Sign('x' | '×'), Cell::Number(_), Cell::Word, ..]);
    !is_size && !cells.is_empty() && count(|cell| cell.is_word()) * 2 < count(|&cell| cell != Cell::Gap).max(1)
}

impl<'a> Gatherer<'a> {
    fn plain(&mut self, line: &'a str) -> Result<(), ReadError> {
        let trimmed = line.trim_matches(' ');
        if matches!(trimmed, "..." | "…") {
            self.doubt(Cause::Ellipsis);
        } else if trimmed.is_empty()
            || is_rule(trimmed)
            || trimmed.len() > 1 && trimmed.bytes().all(|it| b"-_*~".contains(&it))
        {
            self.is_apart = true;
        } else {
            self.data(line.split(" //").next().unwrap_or_default(), Notation::Numbers)?;
        }
        Ok(())
    }

    /// Reads a line or the inside of a bracket, and says whether it held a row.
    fn data(&mut self, text: &'a str, notation: Notation) -> Result<bool, ReadError> {
        let written = if text.contains(char::is_alphabetic) { squares(text) } else { Vec::new() };
        let (lead, rest) = text.rfind([':', '=']).map_or(("", text), |at| text.split_at(at + 1));
        let found = cells(rest);
        let is_cells = is_row(&found) && !written.iter().any(|it| it.notation == Notation::Pair);
        if let Some(pairs) = bare_pairs(rest) {
            self.glue(lead);
            self.several(pairs.len());
            pairs.into_iter().try_for_each(|pair| self.row(Notation::Pair, pair.map(Cell::Number).into(), ""))?;
        } else if is_cells
            && (written.is_empty()
                || found.iter().any(|cell| cell.number().is_some()) && !text.contains(['.', '>', '→', '-']))
        {
            self.glue(lead);
            let is_dotted = notation == Notation::Pair && matches!(found[..], [_, Cell::Sign('.'), _]);
            let found = if is_dotted { vec![found[0], found[2]] } else { found };
            let notation = if found.len() == 2 { notation } else { Notation::Numbers };
            self.row(notation, found, if lead.is_empty() && separator(text).is_none() { text } else { "" })?;
        } else if written.is_empty() {
            self.glue(text);
            return Ok(false);
        } else {
            self.several(written.len());
            let mut from = 0;
            for square in written {
                self.glue(&text[from.min(square.span.start)..square.span.start]);
                self.row(square.notation, square.pair.map(Cell::Number).into(), "")?;
                from = square.span.end;
            }
            self.after_last(&text[from..]);
        }
        Ok(true)
    }

    /// A line of several squares may be a tour of its own.
    fn several(&mut self, count: usize) {
        self.is_apart |= count > 1;
    }

    /// A line with brackets. One that holds no other may go on over more lines, so this gives the end of the last.
    fn brackets(&mut self, text: &'a str, mut at: usize, mut end: usize) -> Result<usize, ReadError> {
        let (first_count, line) = (self.count, &text[at..end]);
        let mut is_first = true;
        while let Some(found) = text[at..end].find(BRACKETS).map(|it| at + it) {
            let next = text[found + 1..].find(BRACKETS).map(|it| found + 1 + it);
            self.between(&text[at..found]);
            let is_opener = text[found..].starts_with(OPEN);
            at = found + 1;
            match next.filter(|&next| is_opener && !text[next..].starts_with(OPEN)) {
                Some(close) if is_subscript(&text[..found], &text[at..close]) => at = close + 1,
                Some(close) if close <= end || text[at..close].contains(|it: char| it.is_ascii_digit()) => {
                    self.is_apart |= std::mem::take(&mut is_first) && text[close.min(end)..end].contains(OPEN);
                    self.at = found;
                    self.flat(&text[at..close], text[found..].starts_with('('))?;
                    at = close + 1;
                    if at > end {
                        end = at + text[at..].find(BREAKS).unwrap_or(text.len() - at);
                    }
                }
                None if is_opener && next.is_none() && text[at..end].starts_with(|it: char| it.is_ascii_digit()) => {
                    self.doubt(Cause::UnclosedBracket);
                }
                _ if is_opener
                    && self.is_within()
                    && text[..found].ends_with(char::is_alphabetic)
                    && wraps_one(&text[at..]) =>
                {
                    self.wraps += 1
                }
                _ if is_opener => (self.is_open, self.has_opener) = (false, true),
                _ if self.wraps > 0 => self.wraps -= 1,
                _ => self.finish(),
            }
        }
        match self.count == first_count && at <= end {
            true if line.contains(|it: char| it.is_ascii_digit()) && !self.has_opener => {
                self.words.clear();
                let bare = line.split(BRACKETS).next().unwrap_or_default();
                self.plain(bare)?;
            }
            true => self.between(&text[at..end]),
            false => self.after_last(&text[at.min(end)..end]),
        }
        Ok(end)
    }

    /// Whether a list of lists is open.
    fn is_within(&self) -> bool {
        self.has_opener || self.is_open && self.blocks.last().is_some_and(|last| last.is_enclosed)
    }

    /// A lone bracket may hold a whole board, with its rows on lines or between semicolons.
    fn flat(&mut self, inside: &'a str, is_round: bool) -> Result<(), ReadError> {
        let notation = if is_round { Notation::Pair } else { Notation::Numbers };
        let is_within = self.is_within();
        let is_board = inside.contains(';')
            || !is_within && inside.contains(BREAKS) && squares(inside).iter().all(|it| it.notation != Notation::Pair);
        if !is_board {
            let inside = inside.trim().trim_end_matches(',');
            if inside.contains("...") || inside.contains('…') {
                self.doubt(Cause::Ellipsis);
            }
            // In a list of lists, whatever stands in a row's place is a row.
            let words = self.words.len();
            if !inside.is_empty() && !self.data(inside, notation)? && is_within && !self.has_opener {
                self.words.truncate(words);
                self.row(notation, cells(inside), "")?;
            }
            self.line += inside.matches('\n').count() as u32;
            return Ok(());
        }
        self.finish();
        for piece in inside.split_inclusive([';', BREAKS[0], BREAKS[1]]) {
            let row = piece.trim().trim_end_matches([';', ',']);
            if !row.trim_matches(['"', '\'', ' ']).is_empty() {
                self.data(row, Notation::Numbers)?;
            }
            self.line += u32::from(piece.ends_with('\n'));
        }
        self.finish();
        Ok(())
    }

    fn between(&mut self, text: &str) {
        if text.contains("...") || text.contains('…') {
            self.doubt(Cause::Ellipsis);
        }
        self.glue(text);
    }

    /// Words after a line's last row say nothing, but a colon makes the line a title.
    fn after_last(&mut self, text: &'a str) {
        if text.trim_start_matches([' ', '-', '>', '→', ',']).starts_with(['…'])
            || text.contains("...") && !text.contains(char::is_alphabetic)
        {
            self.doubt(Cause::Ellipsis);
        }
        self.has_words |= text.contains(char::is_alphabetic);
        if text.trim_end().ends_with(':') {
            self.close();
            self.title = self.text;
        }
    }

    /// Notes the words before a row.
    fn glue(&mut self, text: &str) {
        let is_told = |word: &&str| {
            !is_spelling(word) && !is_nothing(word) && !LINKS.iter().any(|it| it.eq_ignore_ascii_case(word))
        };
        let words = text.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty());
        for word in words {
            self.has_words = true;
            if is_told(&word) && self.words.len() < 100 {
                self.words += &key(word);
            }
        }
        // As in `From a1 to c2: a1 b3`.
        if text.trim() == ":" {
            self.close();
        }
    }

    fn end_line(&mut self) {
        if !self.words.is_empty() && !self.has_opener {
            self.close();
            self.words.clear();
            self.title = self.text;
        }
    }

    fn row(&mut self, notation: Notation, cells: Vec<Cell>, spaced: &'a str) -> Result<(), ReadError> {
        self.count += cells.len().max(2);
        if self.count > MAX_NUMBERS {
            return Err(ReadError::at(self.line, Cause::TooManyNumbers { limit: MAX_NUMBERS }));
        }
        let (words, is_enclosed) = (std::mem::take(&mut self.words), std::mem::take(&mut self.has_opener));
        let is_alike = |last: &Block| match [last.notation, notation] {
            [one, other] if one == other || last.is_enclosed => true,
            [Notation::Pair, Notation::Numbers] => cells.len() == 2 || self.text.contains('('),
            [Notation::Numbers, Notation::Pair] => last.rows[last.rows.len() - 1].cells.len() == 2,
            _ => false,
        };
        let goes_on = self.is_open
            && self
                .blocks
                .last()
                .is_some_and(|last| is_alike(last) && (last.is_enclosed || words.is_empty() || words == self.frame));
        let is_apart = std::mem::take(&mut self.is_apart) || words != self.frame;
        if !goes_on {
            self.close();
            let lead = self
                .text
                .split_once(':')
                .map(|(lead, _)| lead)
                .filter(|it| it.contains(char::is_alphabetic) && !it.contains(OPEN));
            let title = lead.unwrap_or(self.title);
            self.blocks.push(Block { notation, is_enclosed, title, rows: Vec::new(), doubt: None });
        }
        (self.is_open, self.frame, self.title) = (true, words, "");
        let block = self.blocks.last_mut().expect("a block is open");
        block.rows.push(Row { cells, line: self.line, at: self.at, spaced, is_apart: is_apart && !block.is_enclosed });
        Ok(())
    }

    fn doubt(&mut self, cause: Cause) {
        if let Some(block) = self.blocks.last_mut().filter(|_| self.is_open) {
            block.doubt.get_or_insert(ReadError::at(self.line, cause));
        }
    }

    /// Ends the last block at a bracket.
    fn finish(&mut self) {
        (self.is_open, self.has_opener) = (false, false);
    }

    /// Ends the last block elsewhere.
    fn close(&mut self) {
        if let Some(block) = self.blocks.last_mut().filter(|last| self.is_open && last.is_enclosed) {
            let line = block.lines().end().to_owned();
            block.doubt.get_or_insert(ReadError::at(line, Cause::UnclosedBracket));
        }
        self.is_open = false;
    }
}

/// Whether one flat bracket follows, and then a closing one.
fn wraps_one(text: &str) -> bool {
    let mut brackets = text.matches(BRACKETS).map(|it| it.starts_with(OPEN));
    text.starts_with(OPEN) && [true, false, false].into_iter().all(|is_opener| brackets.next() == Some(is_opener))
}

/// `board[5][5]`, `int[]` or `tour(8)`.
fn is_subscript(before: &str, inside: &str) -> bool {
    let is_short = inside.len() < 6 && inside.bytes().all(|it| it.is_ascii_alphanumeric());
    inside.is_empty() || is_short && before.ends_with(|it: char| it.is_alphanumeric() || it == ']')
}
