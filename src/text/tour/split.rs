//! Cuts a text into blocks, one for each tour.

use std::collections::HashSet;

use super::block::{Block, Layout, Row, is_blank, is_count};
use super::layouts::{algebraic, in_brackets, in_lines};
use super::piece::{Piece, Pieces};
use crate::text::error::Cause;

/// The blocks that hold data or a map, in the text's order. Without data, the largest run of numbers stands in.
/// `closes_later` excuses a bracket that is left open.
pub fn blocks(pieces: &Pieces, closes_later: bool) -> Vec<Block> {
    let pass = |layout: fn(Pieces) -> Vec<Block>, is_sign: fn(u8) -> bool| {
        if pieces.has(is_sign) { layout(pieces.clone()) } else { Vec::new() }
    };
    let squares = pass(algebraic, |byte| byte.is_ascii_alphabetic());
    let brackets = pass(in_brackets, |byte| matches!(byte, b'[' | b'(' | b'{'));
    let mut found = contest(in_lines(pieces.clone()), contest(squares, brackets));
    if found.iter().any(Block::is_data) {
        found.retain(|block| block.is_data() || block.is_map_of_a_board());
    } else {
        found = found.into_iter().max_by_key(|block| (block.rank(), weight(block))).into_iter().collect();
    }
    if pieces.has(|byte| matches!(byte, b'[' | b'(' | b'{' | b'.' | b'>' | 0x80..)) {
        mark_cut_short(pieces.clone(), closes_later, &mut found);
    }
    found.into_iter().flat_map(boards).collect()
}

/// Which blocks show a puzzle before its answer. An empty board among answers, or after them, is a failed answer.
pub fn maps(blocks: &[Block]) -> Vec<bool> {
    let is_map: Vec<bool> = blocks.iter().map(|block| block.is_map(&block.rows)).collect();
    let Some(last_tour) = is_map.iter().rposition(|is_map| !is_map) else { return vec![false; blocks.len()] };
    let each_has_one = is_map.iter().filter(|&&is_map| is_map).count() * 2 >= blocks.len();
    let precedes = |at, block: &Block| at < last_tour && (each_has_one || at == 0 && block.layout == Layout::Lines);
    (0..).zip(blocks).map(|(at, block)| is_map[at] && (precedes(at, block) || !block.is_map_of_a_board())).collect()
}

/// A challenger takes its lines from the holders on them, if it outweighs them together.
fn contest(challengers: Vec<Block>, mut holders: Vec<Block>) -> Vec<Block> {
    holders.sort_by_key(|block| *block.lines().start());
    let (mut winners, mut has_lost) = (Vec::new(), vec![false; holders.len()]);
    for challenger in challengers {
        let (first, last) = challenger.lines().into_inner();
        let end = holders.partition_point(|block| *block.lines().start() <= last);
        let start = holders[..end].partition_point(|block| *block.lines().end() < first);
        let mut sums = holders[start..end].iter().scan(0, |sum, block| {
            *sum += weight(block);
            Some(*sum)
        });
        if sums.all(|sum| sum < weight(&challenger)) {
            has_lost[start..end].fill(true);
            winners.push(challenger);
        }
    }
    winners.extend(holders.into_iter().zip(has_lost).filter(|holder| !holder.1).map(|holder| holder.0));
    winners.sort_by_key(|block| *block.lines().start());
    winners
}

/// How well a layout explains its lines. Lines also count labels and move numbers, so they weigh less.
fn weight(block: &Block) -> usize {
    match block.layout {
        Layout::Lines if block.rows.len() > 1 => block.size() * 4 + 1,
        Layout::Lines => block.size() * 4 - 1,
        // One bracket around everything, as in MATLAB, or one around each cell, marks no rows.
        Layout::Brackets { .. } if block.rows.len() == 1 || block.width() == 1 => block.size() * 4,
        Layout::Brackets { .. } => block.size() * 8,
        Layout::Algebraic => block.size() * 2 + 2,
    }
}

/// Doubts the blocks that show signs of going on.
fn mark_cut_short(mut pieces: Pieces, closes_later: bool, blocks: &mut [Block]) {
    let Some(last_line) = blocks.iter().map(|block| *block.lines().end()).max() else { return };
    let mut doubt = |line: u32, cause: Cause| {
        let before = blocks.partition_point(|block| *block.lines().start() <= line);
        let block = &mut blocks[before.saturating_sub(1)];
        if cause != Cause::Ellipsis || before > 0 && line <= block.lines().end() + 1 {
            block.doubt = Some((line, cause));
        }
    };
    let (mut depth, mut end, mut ends_in_arrow) = (0_u32, 0, false);
    while let Some(piece) = pieces.next() {
        match piece {
            Piece::Open(_) if depth > 0 || pieces.line <= last_line + 1 => depth += 1,
            Piece::Close => depth = depth.saturating_sub(1),
            Piece::Ellipsis => doubt(pieces.line, Cause::Ellipsis),
            Piece::LineEnd => continue,
            _ => {}
        }
        ends_in_arrow = piece == Piece::Break && pieces.line == last_line && pieces.is_after_arrow();
        end = pieces.line;
    }
    let is_unclosed = depth > 0 && !closes_later;
    if is_unclosed || ends_in_arrow {
        doubt(end, if is_unclosed { Cause::UnclosedBracket } else { Cause::DanglingArrow });
    }
}

/// Parts boards or lists that follow each other with no words between. A new one repeats the numbers of the last.
fn boards(block: Block) -> Vec<Block> {
    let distances = block.rows.windows(2).map(|pair| pair[1].line - pair[0].line);
    let usual = distances.min().unwrap_or(0);
    let runs: Vec<&[Row]> = block.rows.chunk_by(|one, next| next.line - one.line == usual).collect();
    let mut cuts = vec![0];
    let (mut seen, mut count, mut at) = (HashSet::new(), 0, 0);
    let is_list = is_list(&block);
    for run in if runs.len() > 1 { &runs[..] } else { &[] } {
        let items = || {
            let rows = run.iter().map(|&row| block.cells(row));
            rows.flat_map(|cells| cells.rchunks(if is_list { 2 } else { 1 }).take(if is_list { 1 } else { usize::MAX }))
        };
        let items = || items().filter(|item| !is_blank(item[0]) && (is_list || item[0] > 1));
        let so_far = &block.rows[cuts[cuts.len() - 1]..at];
        let repeats = items().filter(|item| seen.contains(item)).count();
        let is_new = so_far.len() > 1
            && run.len() > 1
            && (repeats > if is_list { 4 } else { 1 } && repeats * 2 > count.min(items().count())
                || !is_list && (count == 0 && block.is_map(so_far) || block.is_map(run) && run.len() > 2)
                || so_far.len() > 2 && run.len() > 2 && (so_far[1].width() == 2) != (run[1].width() == 2));
        if is_new {
            cuts.push(at);
            (seen, count) = (HashSet::new(), 0);
        }
        if !block.is_map(run) || is_list {
            items().for_each(|item| count += usize::from(seen.insert(item)));
        }
        at += run.len();
    }
    cuts.push(block.rows.len());
    let cuts = if is_list { cuts } else { with_stacked_boards(&block, &cuts) };
    if cuts.len() == 2 {
        return vec![block];
    }
    let parts = cuts.windows(2).map(|ends| &block.rows[ends[0]..ends[1]]);
    parts.map(|rows| block.part(rows)).collect()
}

/// Whether the rows are pairs, perhaps after a move number.
fn is_list(block: &Block) -> bool {
    let numbers: Vec<i32> = block.rows.iter().take(6).map(|&row| block.cells(row)[0]).collect();
    block.has_width(2) || block.has_width(3) && is_count(&numbers)
}

/// Adds a cut wherever a board has all its numbers, and another begins.
fn with_stacked_boards(block: &Block, cuts: &[usize]) -> Vec<usize> {
    let mut all = vec![0];
    for ends in cuts.windows(2) {
        let (mut count, mut sum, mut most) = (0_i64, 0_i64, 0_i64);
        for at in ends[0]..ends[1] {
            for &cell in block.cells(block.rows[at]).iter().filter(|&&cell| cell > 0) {
                (count, sum, most) = (count + 1, sum + i64::from(cell), most.max(cell.into()));
            }
            let is_whole = count > 10 && most == count && sum == count * (count + 1) / 2;
            let rest = &block.rows[at + 1..ends[1]];
            let is_board = |rows: &[Row]| rows.len() > 2 && rows[0].width() > 2;
            if is_whole
                && is_board(&block.rows[all[all.len() - 1]..=at])
                && is_board(rest)
                && rest.iter().any(|&row| block.cells(row).contains(&2))
            {
                all.push(at + 1);
                (count, sum, most) = (0, 0, 0);
            }
        }
        all.push(ends[1]);
    }
    all
}
