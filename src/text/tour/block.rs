//! A block is a run of rows of numbers. This splits one into its separate boards or lists.

use std::collections::{HashMap, HashSet};

use super::squares::Notation;
use crate::text::cell::{Cell, is_count};
use crate::text::error::ReadError;
use crate::text::lines::Span;
use crate::text::written::MIN_TOUR_AREA;

const MAX_NAME_LENGTH: usize = 60;

pub struct Row<'a> {
    pub cells: Vec<Cell>,
    pub line: u32,
    pub span: Span,
    /// The row's text if only spaces separate its cells, and otherwise empty. It shows how the columns line up.
    pub spaced: &'a str,
    /// Whether an empty line, a rule or a change of words comes before it.
    pub is_apart: bool,
}

pub struct Block<'a> {
    pub rows: Vec<Row<'a>>,
    pub notation: Notation,
    /// Whether an outer bracket encloses all the rows, as in `[[0, 3], [5, 2]]`.
    pub is_enclosed: bool,
    /// The words before the block, such as a student's name.
    pub title: &'a str,
    /// Why the block cannot be a whole tour, such as an ellipsis or an unclosed bracket.
    pub error: Option<Box<ReadError>>,
}

impl Row<'_> {
    pub fn numbers(&self) -> impl Iterator<Item = i32> {
        self.cells.iter().filter_map(|cell| cell.number())
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell != Cell::Gap).count()
    }
}

impl<'a> Block<'a> {
    /// The block's first and last line.
    pub fn lines(&self) -> [u32; 2] {
        [self.rows[0].line, self.rows[self.rows.len() - 1].line]
    }

    pub fn span(&self) -> Span {
        self.rows[0].span.start..self.rows[self.rows.len() - 1].span.end
    }

    pub fn numbers(&self) -> impl Iterator<Item = i32> {
        self.rows.iter().flat_map(Row::numbers)
    }

    pub fn name(&self) -> Option<String> {
        let name = self.title.trim_matches(|it: char| it.is_whitespace() || "#*:=,;\"".contains(it));
        (1..=MAX_NAME_LENGTH).contains(&name.chars().count()).then(|| name.to_owned())
    }

    /// Splits the block into its boards or lists, and the stray rows round them.
    pub fn split(mut self) -> Vec<Block<'a>> {
        if self.is_enclosed || self.rows.len() == 1 {
            return vec![self];
        }
        let is_list = self.notation != Notation::Numbers;
        let parts = group_across_breaks(std::mem::take(&mut self.rows), is_list);
        let parts = parts
            .into_iter()
            .flat_map(|rows| if is_list || rows.len() == 1 { vec![rows] } else { split_off_stray_rows(rows) });
        let mut blocks: Vec<Block> = parts.map(|rows| Block { rows, error: None, title: "", ..self }).collect();
        // A size or a count may stand between a title and its board.
        let titled = blocks.iter().position(|block| block.rows.len() > 1).unwrap_or(0);
        blocks[titled].title = self.title;
        blocks.last_mut().expect("a block has a row").error = self.error;
        blocks
    }
}

/// Groups the rows into boards or lists. A break such as an empty line ends a group only if the rows after it do not
/// continue it.
fn group_across_breaks(mut rows: Vec<Row>, is_list: bool) -> Vec<Vec<Row>> {
    break_after_whole_boards(&mut rows);
    if !rows[1..].iter().any(|row| row.is_apart) {
        return vec![rows];
    }
    let mut parts = Vec::<Vec<Row>>::new();
    let mut seen = HashSet::new();
    let mut rest = rows.into_iter().peekable();
    while let Some(first) = rest.next() {
        let mut next = vec![first];
        next.extend(std::iter::from_fn(|| rest.next_if(|it| !it.is_apart)));
        let places = places(&next);
        // A row that is not a pair stays in its list, so that it is reported as an error there.
        let is_broken_pair = is_list && next[0].cells.len() != 2;
        match parts.last_mut() {
            Some(last) if is_broken_pair && last.len() > 1 || continues(last, &seen, &next, &places) => {
                last.extend(next);
                seen.extend(places);
            }
            _ => {
                parts.push(next);
                seen = places;
            }
        }
    }
    parts
}

/// The squares of a list, or the steps of a board as `[step, step]`, for finding repeats.
fn places(rows: &[Row]) -> HashSet<[i32; 2]> {
    let mut places = HashSet::new();
    for row in rows {
        match row.cells[..] {
            [Cell::Number(row), Cell::Number(col)] => _ = places.insert([row, col]),
            _ => places.extend(row.numbers().filter(|&step| step > 0).map(|step| [step; 2])),
        }
    }
    places
}

/// Whether the rows `next` continue the board or list `last` across a break. `seen` and `places` are the places in
/// `last` and in `next`. Many repeats mean a new tour.
fn continues(last: &[Row], seen: &HashSet<[i32; 2]>, next: &[Row], places: &HashSet<[i32; 2]>) -> bool {
    let (above, below) = (&last[last.len() - 1], &next[0]);
    let repeats = places.iter().filter(|place| seen.contains(*place)).count() * 2 > places.len().min(seen.len());
    // A column of steps runs on across the break.
    let counts_on = |at: usize| {
        let near = last.iter().rev().take(2).rev().chain(next.iter().take(2));
        let steps: Vec<i32> = near.filter_map(|row| row.cells.get(at)?.number()).collect();
        steps.len() > 2 && steps.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
    };
    match (&above.cells[..], &below.cells[..]) {
        (&[Cell::Number(row), Cell::Number(col)], &[Cell::Number(to_row), Cell::Number(to_col)]) => match last.len() {
            1 if next.len() > 1 => !repeats && row.abs_diff(to_row).checked_mul(col.abs_diff(to_col)) == Some(2),
            // One or two repeated squares are a fault in this list. More begin another list.
            _ => !repeats || places.len() < 3,
        },
        ([_, _, _], [_, _, _]) if last.len() + next.len() > MIN_TOUR_AREA && (counts_on(0) || counts_on(2)) => true,
        _ if next.len() == 1 || last.len() == 1 => !repeats,
        _ => {
            let area = (last.len() + next.len()) * above.cells.len();
            let fits = places.iter().filter(|place| place[0] as usize <= area).count() * 2 > places.len();
            !repeats && fits && seen.len() > 1 && above.cells.len() == below.cells.len()
        }
    }
}

/// Marks a break where a complete board is followed directly by another.
fn break_after_whole_boards(rows: &mut [Row]) {
    let mut count = 0;
    let mut least = i32::MAX;
    let mut most = -1;
    for row in rows.iter_mut().filter(|row| row.cells.len() > 3) {
        let is_whole = count >= MIN_TOUR_AREA && least < 2 && count == (most - least) as usize + 1;
        if is_whole && row.numbers().filter(|step| (1..=most).contains(step)).count() * 2 > row.cells.len() {
            row.is_apart = true;
        }
        if row.is_apart && is_whole {
            count = 0;
            least = i32::MAX;
            most = -1;
        }
        for step in row.numbers().filter(|&step| step >= 0) {
            count += 1;
            least = least.min(step);
            most = most.max(step);
        }
    }
}

/// Splits off the rows above and below a board that are not part of it: the labels of its columns, and rows of another
/// width that hold none of its missing steps.
fn split_off_stray_rows(mut rows: Vec<Row>) -> Vec<Vec<Row>> {
    let mut weights = HashMap::new();
    for row in &rows {
        *weights.entry(row.filled()).or_insert(0) += row.filled().saturating_sub(1);
    }
    let usual_width = weights.iter().map(|(&width, &weight)| (weight, width)).max().map_or(0, |(_, width)| width);
    let is_labels = |row: &Row| row.numbers().count() > 2 && is_count(&row.numbers().collect::<Vec<_>>());
    let is_odd = |row: &&Row| {
        row.filled() != usual_width && row.filled() > 0
            || usual_width > 2 && is_labels(row) && (usual_width > 3 || rows.len() <= MIN_TOUR_AREA)
    };
    let top = rows.iter().take_while(is_odd).count();
    let bottom = rows.len() - rows[top..].iter().rev().take_while(is_odd).count();
    if top == bottom || (top, bottom) == (0, rows.len()) {
        return vec![rows];
    }
    let body = &rows[top..bottom];
    let steps: HashSet<i32> = body.iter().flat_map(Row::numbers).collect();
    let most = steps.iter().copied().max().unwrap_or(0);
    let is_even = body.iter().all(|row| row.filled() == usual_width);
    // Beside a board with even rows, a 0, its highest step or one more may be just a count, and not a missing step.
    let count = rows.iter().flat_map(Row::numbers).count() as i32;
    let wanted = if is_even { 1..=most.saturating_sub(1) } else { 0..=count.max(most.saturating_add(1)) };
    let is_lacking = |step: i32| usual_width > 2 && wanted.contains(&step) && !steps.contains(&step);
    let is_signs = |row: &Row| row.cells.len() == body[0].cells.len().max(3) && row.numbers().next().is_none();
    let belongs = |row: &Row| match is_labels(row) {
        true => !row.numbers().any(|step| steps.contains(&step)),
        false => row.numbers().any(is_lacking) || is_signs(row),
    };
    let top = rows[..top].iter().position(belongs).unwrap_or(top);
    let bottom = rows[bottom..].iter().rposition(belongs).map_or(bottom, |last| bottom + last + 1);
    let below = rows.split_off(bottom);
    let body = rows.split_off(top);
    [rows, body, below].into_iter().filter(|part| !part.is_empty()).collect()
}
