//! Puts a grid's cells in their columns, where some of its squares are left empty.

use super::block::{Block, GAP};
use super::piece::Place;

/// The first and last position that a cell claims.
type Span = fn(&Place) -> (u16, u16);

/// A bound on the squares that a few cells can be spread over.
const MOST_SQUARES_A_CELL: usize = 16;
const MOST_CELLS: usize = 1 << 18;

/// The rows with a [`GAP`] in each empty square; `None` unless separators or alignment show the columns, and a gap.
pub fn with_gaps(block: &Block) -> Option<Block> {
    // On a large board, equal rows are taken to have no gaps, which spares four passes.
    if block.size() > MOST_CELLS && block.rows.windows(2).all(|pair| pair[0].width() == pair[1].width()) {
        return None;
    }
    let by_field = |place: &Place| (place.field, place.field);
    let by_right_end = |place: &Place| (place.right, place.right);
    let by_left_end = |place: &Place| (place.left, place.left);
    let by_overlap = |place: &Place| (place.left, place.right.saturating_sub(1));
    let ways: [Span; 4] = [by_field, by_right_end, by_left_end, by_overlap];
    let (columns, span) =
        ways.into_iter().filter_map(|span| Some((columns(block, span)?, span))).min_by_key(|way| way.0.len())?;
    let area = columns.len() * block.rows.len();
    let cells: usize = block.rows.iter().map(|row| row.width()).sum();
    if area == cells || area > cells * MOST_SQUARES_A_CELL {
        return None;
    }
    let mut filled = Block::default();
    filled.layout = block.layout;
    for &row in &block.rows {
        let mut cells = vec![GAP; columns.len()];
        for (&cell, place) in block.cells(row).iter().zip(block.places(row)) {
            cells[column_of(&columns, span(place).0)] = cell;
        }
        filled.push(&cells, &[], row.line, row.aside);
    }
    Some(filled)
}

/// Where each column begins, if spans that meet make columns with at most one cell from each row.
fn columns(block: &Block, span: Span) -> Option<Vec<u16>> {
    let mut reach = std::collections::BTreeMap::new();
    for (left, right) in block.rows.iter().flat_map(|&row| block.places(row)).map(span) {
        reach.entry(left).and_modify(|known| *known = right.max(*known)).or_insert(right);
    }
    let (mut starts, mut end) = (Vec::new(), None);
    for (left, right) in reach {
        if end < Some(left) {
            starts.push(left);
        }
        end = end.max(Some(right));
    }
    let is_apart = |pair: &[Place]| column_of(&starts, span(&pair[0]).0) < column_of(&starts, span(&pair[1]).0);
    (!starts.is_empty() && block.rows.iter().all(|&row| block.places(row).windows(2).all(is_apart))).then_some(starts)
}

fn column_of(starts: &[u16], left: u16) -> usize {
    starts.partition_point(|&start| start <= left) - 1
}
