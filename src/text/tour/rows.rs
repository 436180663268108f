//! Finds the rows of boards and the squares of lists in a text's lines and brackets.

use memchr::memmem;

use super::block::Block;
use super::gatherer::Gatherer;
use super::squares::{Notation, bare_pairs, squares};
use crate::text::cell::{Cell, fields, is_rule, plain_numbers, separator};
use crate::text::error::{Cause, ReadError};
use crate::text::lines::{BREAKS, line_end};
use crate::text::token::{CLOSE, OPEN};

/// The blocks that hold numbers, and whether any words stand beside them.
pub fn blocks(text: &str, line: u32) -> Result<(Vec<Block<'_>>, bool), ReadError> {
    let mut all = Gatherer::default();
    let mut start = 0;
    all.line = line;
    while start < text.len() {
        let mut end = line_end(text, start);
        let line = without_row_index(&text[start..end]);
        all.begin_line(&text[start..end], end);
        match one_cell_each(line) {
            Some(cells) => all.row(Notation::Numbers, cells, "")?,
            None if find_bracket(line).is_some() && !is_numbered(line) => end = all.brackets(text, start, end)?,
            None => all.plain(line)?,
        }
        all.end_line();
        all.line += u32::from(text[end..].starts_with('\n'));
        start = end + 1;
    }
    all.close();
    let blocks = all.blocks.into_iter().flat_map(Block::split).filter(|block| block.numbers().next().is_some());
    Ok((blocks.collect(), all.has_words))
}

fn is_bracket(letter: char) -> bool {
    matches!(letter, '[' | ']' | '(' | ')' | '{' | '}')
}

/// The offset of the first bracket. Searching bytes is several times as fast as searching characters.
fn find_bracket(text: &str) -> Option<usize> {
    text.bytes().position(|byte| is_bracket(byte.into()))
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

fn has_ellipsis(text: &str) -> bool {
    ["...", "…"].iter().any(|dots| memmem::find(text.as_bytes(), dots.as_bytes()).is_some())
}

/// R prints `[2,]` before each row of a matrix, and `[,1] [,2]` above them.
fn without_row_index(line: &str) -> &str {
    match line.trim_start().strip_prefix('[').map(|rest| rest.trim_start_matches(is_digit)) {
        Some(rest) if rest.starts_with(",] ") => &rest[2..],
        Some(_) if line.trim_start().starts_with("[,1] ") => "",
        _ => line,
    }
}

/// Whether the line's bracket only follows its number, as in `3) 1 2`.
fn is_numbered(line: &str) -> bool {
    !line.contains(OPEN) && line.split_once(") ").is_some_and(|(number, _)| number.trim_start().parse::<u32>().is_ok())
}

/// Whether a bracket is code and not data, as in `board[5][5]`, `int[]` or `tour(8)`.
fn is_subscript(before: &str, inside: &str) -> bool {
    let is_short = inside.len() < 6 && inside.bytes().all(|it| it.is_ascii_alphanumeric());
    inside.is_empty() || is_short && before.ends_with(|it: char| it.is_alphanumeric() || it == ']')
}

/// Whether the bracket between two texts only wraps a row, as in `array([0, 3])`.
fn wraps_row(before: &str, after: &str) -> bool {
    let opens = after.matches(is_bracket).take(3).map(|bracket| bracket.starts_with(OPEN));
    before.ends_with(char::is_alphabetic) && after.starts_with(OPEN) && opens.eq([true, false, false])
}

/// The cells of a row that has brackets round each one: `[ 0][ 3][ 6]`.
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
        let has_word = || field.contains(char::is_alphabetic) && spaced(field).iter().any(|cell| cell.is_word());
        match Cell::of(field) {
            // A field may hold several cells, as the second does in `8 | 1 4 7`.
            Cell::Word if !has_word() => all.extend(spaced(field)),
            cell => all.push(cell),
        }
    }
    all
}

/// Whether the cells are a board's row: fewer than half are words, and they are not a title such as `8 x 8 board`.
fn is_row(cells: &[Cell]) -> bool {
    let count = |is_counted: fn(&Cell) -> bool| cells.iter().filter(|cell| is_counted(cell)).count();
    let is_size = matches!(cells, [Cell::Number(_), Cell::Sign('x' | '×'), Cell::Number(_), Cell::Word, ..]);
    !is_size && !cells.is_empty() && count(|cell| cell.is_word()) * 2 < count(|&cell| cell != Cell::Gap).max(1)
}

impl<'a> Gatherer<'a> {
    /// Reads a line that has no brackets.
    fn plain(&mut self, line: &'a str) -> Result<(), ReadError> {
        let trimmed = line.trim_matches(' ');
        let is_divider = trimmed.len() > 1 && trimmed.bytes().all(|it| b"-_*~".contains(&it));
        if matches!(trimmed, "..." | "…") {
            self.note_error(Cause::Ellipsis);
        } else if trimmed.is_empty() || is_divider || is_rule(trimmed) {
            self.is_apart = true;
        } else {
            let comment = memmem::find(line.as_bytes(), b" //");
            self.data(&line[..comment.unwrap_or(line.len())], Notation::Numbers)?;
        }
        Ok(())
    }

    /// Reads a line or the inside of a bracket, and says whether it held a row.
    fn data(&mut self, text: &'a str, notation: Notation) -> Result<bool, ReadError> {
        if let Some(cells) = plain_numbers(text).filter(|cells| cells.len() > 2) {
            let is_spaced = text.trim_start().trim_start_matches(is_digit).starts_with(' ');
            return self.row(Notation::Numbers, cells, if is_spaced { text } else { "" }).map(|()| true);
        }
        let (lead, rest) = text.rfind([':', '=']).map_or(("", text), |at| text.split_at(at + 1));
        if let Some(pairs) = bare_pairs(rest) {
            self.note(lead);
            // A line of several squares may be a tour of its own.
            self.is_apart |= pairs.len() > 1;
            pairs.into_iter().try_for_each(|pair| self.row(Notation::Pair, pair.map(Cell::Number).into(), ""))?;
            return Ok(true);
        }
        let written = squares(text);
        let mut found = cells(rest);
        // A row's label or its stray word may look like a square's name.
        let is_list = || text.contains(['.', '>', '→', '-']) || found.iter().all(|it| it.number().is_none());
        let names_squares = written.iter().any(|it| it.notation == Notation::Pair) || !written.is_empty() && is_list();
        if is_row(&found) && !names_squares {
            self.note(lead);
            if notation == Notation::Pair && matches!(found[..], [_, Cell::Sign('.'), _]) {
                found.remove(1);
            }
            let notation = if found.len() == 2 { notation } else { Notation::Numbers };
            self.row(notation, found, if lead.is_empty() && separator(text).is_none() { text } else { "" })?;
        } else if written.is_empty() {
            self.note(text);
            return Ok(false);
        } else {
            self.is_apart |= written.len() > 1;
            let mut from = 0;
            for square in written {
                self.note(&text[from.min(square.span.start)..square.span.start]);
                self.row(square.notation, square.pair.map(Cell::Number).into(), "")?;
                from = square.span.end;
            }
            self.after_last(&text[from..]);
        }
        Ok(true)
    }

    /// Reads a line that has brackets. An innermost bracket may run over several lines, so this returns the end of the
    /// last line that it read.
    fn brackets(&mut self, text: &'a str, mut at: usize, mut end: usize) -> Result<usize, ReadError> {
        let count_before = self.count;
        let line = &text[at..end];
        let span = self.span.clone();
        let mut is_first = true;
        let mut is_wrapped = false;
        while let Some(found) = find_bracket(&text[at..end]).map(|it| at + it) {
            self.between(&text[at..found]);
            at = found + 1;
            if text[found..].starts_with(CLOSE) {
                if !std::mem::take(&mut is_wrapped) {
                    self.finish();
                }
                continue;
            }
            let next = find_bracket(&text[at..]).map(|it| at + it);
            match next.filter(|&next| text[next..].starts_with(CLOSE)) {
                Some(close) if is_subscript(&text[..found], &text[at..close]) => at = close + 1,
                Some(close) if close < end || text[at..close].contains(is_digit) => {
                    self.is_apart |= std::mem::take(&mut is_first) && text[close.min(end)..end].contains(OPEN);
                    self.span = found..close + 1;
                    self.innermost(&text[at..close], text[found..].starts_with('('))?;
                    at = close + 1;
                    if at > end {
                        end = line_end(text, at);
                    }
                }
                None if next.is_none() && text[at..].starts_with(is_digit) => self.note_error(Cause::UnclosedBracket),
                _ if self.is_within() && wraps_row(&text[..found], &text[at..]) => is_wrapped = true,
                _ => {
                    self.is_open = false;
                    self.has_opener = true;
                }
            }
        }
        if self.count > count_before {
            self.after_last(&text[at..end]);
        } else if line.contains(is_digit) && !self.has_opener {
            // The brackets hold a remark on the line.
            self.words.clear();
            self.span = span;
            self.plain(line.split(is_bracket).next().unwrap_or_default())?;
        } else {
            self.between(&text[at..end]);
        }
        Ok(end)
    }

    /// Reads the inside of a bracket that holds no other. That is usually one row, but may be a whole board with its
    /// rows on lines or between semicolons.
    fn innermost(&mut self, inside: &'a str, is_round: bool) -> Result<(), ReadError> {
        let is_named_pair = || squares(inside).iter().any(|it| it.notation == Notation::Pair);
        if inside.contains(';') || !self.is_within() && inside.contains(BREAKS) && !is_named_pair() {
            return self.board(inside);
        }
        let row = inside.trim().trim_end_matches(',');
        let words = self.words.len();
        let notation = if is_round { Notation::Pair } else { Notation::Numbers };
        // In a list of lists, whatever stands in a later row's place is a row.
        let must_be_row = self.is_within() && !self.has_opener;
        if has_ellipsis(row) {
            self.note_error(Cause::Ellipsis);
        }
        if !row.is_empty() && !self.data(row, notation)? && must_be_row {
            self.words.truncate(words);
            self.row(notation, cells(row), "")?;
        }
        self.line += inside.matches('\n').count() as u32;
        Ok(())
    }

    fn board(&mut self, inside: &'a str) -> Result<(), ReadError> {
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
        if has_ellipsis(text) {
            self.note_error(Cause::Ellipsis);
        }
        self.note(text);
    }

    /// Handles the text after a line's last row. Words there do not end the block, but a final colon makes the line a
    /// title.
    fn after_last(&mut self, text: &str) {
        if has_ellipsis(text.split(char::is_alphabetic).next().unwrap_or_default()) {
            self.note_error(Cause::Ellipsis);
        }
        self.has_words |= text.contains(char::is_alphabetic);
        if text.trim_end().ends_with(':') {
            self.take_title();
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::tour::reference::seeded;

    proptest! {
        #![proptest_config(seeded(5000))]

        #[test]
        fn the_short_cut_gives_the_cells_of_the_general_reading(line in r" ?([0-9]{1,10}( |  |, ?|;|\t)){2,3}[0-9]{1,3} ?") {
            if let Some(quick) = plain_numbers(&line) {
                prop_assert_eq!((quick, None), (cells(&line), bare_pairs(&line)));
            }
        }
    }
}
