//! Parts a block that holds several tours, and tells maps from tours.

use std::collections::BTreeSet;

use super::block::{Block, Row, is_blank, is_count};

/// Which blocks show a puzzle before its answer. One map for several tours must show holes, or it is a failed answer.
pub fn maps(blocks: &[Block]) -> Vec<bool> {
    let is_map: Vec<bool> = blocks.iter().map(|block| block.is_map(&block.rows)).collect();
    let Some(last_tour) = is_map.iter().rposition(|is_map| !is_map) else { return vec![false; blocks.len()] };
    let each_has_one = is_map.iter().filter(|&&is_map| is_map).count() * 2 >= blocks.len();
    let precedes = |at, block: &Block| at < last_tour && (each_has_one || shows_holes(block));
    let is_tiny = |block: &Block| !block.is_map_of_a_board() && !block.is_small_tour();
    (0..)
        .zip(blocks)
        .map(|(at, block)| is_map[at] && (precedes(at, block) && !block.is_small_tour() || is_tiny(block)))
        .collect()
}

/// An empty board has one sign on all its squares but the start.
fn shows_holes(map: &Block) -> bool {
    let signs = || map.rows.iter().flat_map(|&row| map.cells(row));
    signs().take(2).all(|usual| signs().filter(|&sign| sign != usual).count() > 1)
}

/// The tours of a block, which may stand below or beside each other.
pub fn tours(block: Block) -> impl Iterator<Item = Block> {
    below_each_other(block).into_iter().flat_map(beside_each_other)
}

/// Parts boards or lists that follow each other with no words between. A new one repeats the numbers of the last.
fn below_each_other(block: Block) -> Vec<Block> {
    let distances = block.rows.windows(2).map(|pair| pair[1].line - pair[0].line);
    let usual = distances.min().unwrap_or(0);
    let runs: Vec<&[Row]> = block.rows.chunk_by(|one, next| next.line - one.line == usual).collect();
    let mut cuts = vec![0];
    let (mut seen, mut count, mut at) = (BTreeSet::new(), 0, 0);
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
            (seen, count) = (BTreeSet::new(), 0);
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
        let mut tally = Tally::default();
        for at in ends[0]..ends[1] {
            block.cells(block.rows[at]).iter().for_each(|&cell| tally.add(cell));
            let rest = &block.rows[at + 1..ends[1]];
            let is_board = |rows: &[Row]| rows.len() > 2 && rows[0].width() > 2;
            if tally.is_whole()
                && is_board(&block.rows[all[all.len() - 1]..=at])
                && is_board(rest)
                && rest.iter().any(|&row| block.cells(row).contains(&2))
            {
                all.push(at + 1);
                tally = Tally::default();
            }
        }
        all.push(ends[1]);
    }
    all
}

/// Cuts between columns where each side has a step 2, and one side has all its numbers.
fn beside_each_other(block: Block) -> Vec<Block> {
    let (width, cells) = (block.width(), || block.rows.iter().map(|&row| block.cells(row)));
    let mut twos: Vec<usize> = cells().flat_map(|row| (0..row.len()).filter(|&col| row[col] == 2)).collect();
    if twos.len() < 2 || block.rows.len() < 3 || cells().any(|row| row.len() != width) {
        return vec![block];
    }
    twos.sort_unstable();
    let mut cuts = Vec::new();
    for is_from_left in [true, false] {
        let (mut tally, mut before) = (Tally::default(), 0);
        for passed in 1..width.saturating_sub(2) {
            let (col, cut) = if is_from_left { (passed - 1, passed) } else { (width - passed, width - passed) };
            cells().for_each(|row| tally.add(row[col]));
            if tally.is_whole() && passed >= before + 3 && twos[0] < cut && cut <= twos[twos.len() - 1] {
                cuts.push(cut);
                (tally, before) = (Tally::default(), passed);
            }
        }
    }
    cuts.extend([0, width]);
    cuts.sort_unstable();
    cuts.dedup();
    let part =
        |cols: &[usize]| block.part(&block.rows.iter().map(|row| row.cols(cols[0]..cols[1])).collect::<Vec<_>>());
    cuts.windows(2).map(part).collect()
}

/// Tells when the steps seen so far are 1 to some number, each once.
#[derive(Default)]
struct Tally {
    count: i64,
    sum: i64,
    most: i64,
}

impl Tally {
    fn add(&mut self, cell: i32) {
        if cell > 0 {
            *self = Tally { count: self.count + 1, sum: self.sum + i64::from(cell), most: self.most.max(cell.into()) };
        }
    }

    fn is_whole(&self) -> bool {
        self.count > 10 && self.most == self.count && self.sum == self.count * (self.count + 1) / 2
    }
}
