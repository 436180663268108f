//! Leftover numbers that may be a tour, or a part of one.

use std::collections::HashSet;

use super::found::Found;
use crate::text::cell::is_count;
use crate::text::error::{Cause, ReadError};
use crate::text::item::{Content, Item};
use crate::text::tour::{Block, Row};
use crate::text::written::{MIN_TOUR_AREA, WrittenTour};

/// Finds the unused grids and lists that have enough numbers to be a tour, if the text is about tours.
pub fn like_the_tours(blocks: &[Block], items: &[Item]) -> Vec<Found> {
    let area = |item: &Item| match &item.content {
        Content::Tour(tour) => Some(tour.area()),
        Content::Problem(setup) | Content::NoTour(setup) => Some(setup.rows.saturating_mul(setup.cols)),
        _ => None,
    };
    let Some(area) = items.iter().filter_map(area).min() else { return Vec::new() };
    let is_like = |block: &&Block| {
        let rows: Vec<Vec<i32>> = block.rows.iter().map(|row| row.numbers().collect()).collect();
        // A row that counts up or down labels a board's columns, and is left out.
        let numbers: usize = rows.iter().filter(|row| row.len() < 3 || !is_count(row)).map(Vec::len).sum();
        match &rows[..] {
            [row] => row.len() >= area.max(MIN_TOUR_AREA),
            _ if rows.iter().all(|row| row.len() < 3) => {
                numbers >= area.max(MIN_TOUR_AREA) && rows.iter().any(|row| row.len() == 2)
            }
            _ => numbers * 2 >= MIN_TOUR_AREA,
        }
    };
    let found = |block: &Block| {
        // A board with no move has -1 or 0 on its free squares, and at most a 1 on its start.
        let is_blank = block.numbers().all(|number| number <= 1);
        let cause = if is_blank { Cause::BlankBoard } else { Cause::LooseNumbers };
        Found { lines: block.lines(), name: None, cause }
    };
    blocks.iter().filter(is_like).map(found).collect()
}

/// The grids in a text that was read for its capture cases.
pub fn beside_cases(blocks: &[Block]) -> impl Iterator<Item = Found> {
    let is_grid = |block: &&Block| {
        let rows = || {
            block.rows.iter().filter(|row| row.cells.iter().all(|cell| cell.number().is_some()) && row.cells.len() > 2)
        };
        rows().count() > 2 && rows().flat_map(Row::numbers).collect::<HashSet<i32>>().len() + 2 >= MIN_TOUR_AREA
    };
    blocks.iter().filter(is_grid).map(|block| Found { lines: block.lines(), name: None, cause: Cause::OtherPuzzle })
}

/// Turns a grid into an error if the lines next to it hold more of its steps, since it may have been read only in part.
pub fn withhold_continued(blocks: &[Block], items: &mut [Item]) {
    let mut rest = blocks.iter().filter(|block| block.numbers().nth(1).is_some()).peekable();
    for item in items {
        let (Content::Tour(tour), Some(last)) = (&item.content, item.last_line) else { continue };
        while rest.next_if(|block| block.lines()[1] + 1 < item.line).is_some() {}
        let mut near = rest.clone().take_while(|block| block.lines()[0] <= last + 1).take(2);
        if let Some(block) = near.find(|block| continues(tour, block)) {
            item.content = Content::Broken(ReadError::at(block.lines()[0], Cause::StrayRow));
        }
    }
}

/// Whether the block's numbers are all different, and are steps that the grid lacks.
fn continues(tour: &WrittenTour, block: &Block) -> bool {
    let steps = block.numbers().collect::<HashSet<i32>>();
    let count = block.numbers().count();
    let is_step = |&step: &i32| (0..=(tour.area() + count) as i32).contains(&step);
    tour.is_grid() && steps.len() == count && steps.iter().all(is_step) && !tour.numbers().any(|it| steps.contains(&it))
}
