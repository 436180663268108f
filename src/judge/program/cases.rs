//! Capture cases, aimed at the places where programs go wrong.

use super::answer::Answer;
use super::protocol::{Input, Observation, Reply};
use super::trial::{Case, Limits};
use crate::Square;
use crate::board::{Board, Direction};
use crate::capture::{Position, Setup};
use crate::random::Random;

const SIDE: i32 = crate::capture::LEETCODE_SIDE as i32;
const LAST: i32 = SIDE - 1;
const BOARD: Board = Board { rows: SIDE as usize, cols: SIDE as usize };
/// LeetCode's limit.
pub const MAX_PAWNS: usize = 15;
/// Even a program without a memo may be quick enough for this many.
pub const FEW_PAWNS: usize = 10;

/// A position within LeetCode's limits, and its right total.
#[derive(Clone)]
pub struct SolvedCase {
    pub position: Position,
    pub total: u32,
}

impl SolvedCase {
    /// Solves the position whose first piece is the knight. `None` if there is no pawn, two pieces share a square, or
    /// one is off the board.
    pub fn new(pieces: &[Square]) -> Option<SolvedCase> {
        let (&knight, pawns) = pieces.split_first().filter(|(_, pawns)| !pawns.is_empty())?;
        let position = Position::new(Setup::new(knight, pawns.to_vec())).ok()?;
        Some(SolvedCase { total: position.solve().ok()?.total, position })
    }

    pub fn pieces(&self) -> Vec<Square> {
        [&[self.position.knight], &self.position.pawns[..]].concat()
    }

    pub fn pawns(&self) -> usize {
        self.position.pawns.len()
    }
}

/// The whole number that a function returned, or that a program printed last.
pub fn total_in(seen: &Observation) -> Option<i64> {
    match &seen.reply {
        Reply::Returned { text } => text.parse().ok(),
        Reply::Ended => seen.printed.trim().lines().next_back()?.trim().parse().ok(),
        _ => None,
    }
}

impl Case for SolvedCase {
    fn input(&self) -> Input {
        Input::Capture(self.position.knight.row, self.position.knight.col, self.position.pawns.clone())
    }

    fn limits(&self) -> Limits {
        Limits::patient(if self.pawns() > 5 { 8.0 } else { 4.0 })
    }

    fn answer(&self, seen: &Observation) -> Answer {
        match total_in(seen) {
            Some(total) if total == self.total.into() => Answer::Right,
            Some(total) => Answer::WrongTotal(total),
            None if matches!(seen.reply, Reply::Returned { .. }) => Answer::WrongType,
            None => Answer::Unclear,
        }
    }
}

/// An endless supply of cases with this many pawns, the same on every run. Those likeliest to show a bug come first.
pub fn with_pawns(pawns: usize) -> impl Iterator<Item = SolvedCase> {
    let mut random = Random::new(pawns as u64);
    let fixed = if pawns == 1 { hard_pairs() } else { Vec::new() };
    let drawn = (0..).map(move |turn| {
        if turn == 2 && pawns <= FEW_PAWNS {
            return longest_game(pawns, &mut random);
        }
        let places: [Place; 7] = [near_start, on_rim, in_corner, anywhere, a_move_on, in_cluster, with_same_digits];
        draw(pawns, places[turn % places.len()], &mut random)
    });
    fixed.into_iter().chain(drawn).filter_map(|pieces| SolvedCase::new(&pieces))
}

/// One-pawn cases at each corner of the board: a single move, the diagonal neighbour that the edge puts four moves
/// away, two other near squares, and two far corners.
fn hard_pairs() -> Vec<Vec<Square>> {
    let pairs =
        [[0, 0, 1, 2], [1, 1, 0, 0], [0, 0, 1, 1], [0, 0, LAST, LAST], [0, 0, 0, 1], [2, 2, 0, 0], [0, 0, 0, LAST]];
    let at_corners =
        |[a, b, c, d]: [i32; 4]| [0, 3, 1, 2].map(|corner| vec![from_corner(corner, a, b), from_corner(corner, c, d)]);
    pairs.into_iter().flat_map(at_corners).collect()
}

/// The square `row` rows and `col` columns in from one of the four corners.
fn from_corner(corner: usize, row: i32, col: i32) -> Square {
    Square::new(if corner & 1 == 0 { row } else { LAST - row }, if corner & 2 == 0 { col } else { LAST - col })
}

/// Picks a square for the next piece, given those before it.
type Place = fn(&[Square], &mut Random) -> Square;

fn draw(pawns: usize, place: Place, random: &mut Random) -> Vec<Square> {
    let mut pieces = Vec::new();
    let mut misses = 0;
    while pieces.len() <= pawns {
        let square = if misses < 20 { place(&pieces, random) } else { anywhere(&pieces, random) };
        let is_free = BOARD.contains(square) && !pieces.contains(&square);
        misses = if is_free { 0 } else { misses + 1 };
        pieces.extend(is_free.then_some(square));
    }
    pieces
}

fn below(bound: i32, random: &mut Random) -> i32 {
    random.below(bound as usize) as i32
}

fn anywhere(_: &[Square], random: &mut Random) -> Square {
    Square::new(below(SIDE, random), below(SIDE, random))
}

fn near_start(_: &[Square], random: &mut Random) -> Square {
    Square::new(below(10, random), below(10, random))
}

fn in_corner(_: &[Square], random: &mut Random) -> Square {
    from_corner(random.below(4), below(3, random), below(3, random))
}

fn on_rim(_: &[Square], random: &mut Random) -> Square {
    let across = below(2, random);
    let along = below(SIDE, random);
    if random.below(2) == 0 {
        from_corner(random.below(4), across, along)
    } else {
        from_corner(random.below(4), along, across)
    }
}

fn in_cluster(pieces: &[Square], random: &mut Random) -> Square {
    let Some(knight) = pieces.first() else { return anywhere(pieces, random) };
    Square::new(knight.row + below(7, random) - 3, knight.col + below(7, random) - 3)
}

/// Places a piece a move on from the last, usually in line, so that pawns stand on each other's routes.
fn a_move_on(pieces: &[Square], random: &mut Random) -> Square {
    match *pieces {
        [.., before, last] if random.below(3) > 0 => Square::new(2 * last.row - before.row, 2 * last.col - before.col),
        [.., last] => BOARD.leap(last, Direction::new(random.below(8))).unwrap_or(last),
        [] => anywhere(pieces, random),
    }
}

/// Picks among squares such as (1, 11) and (11, 1), which a key made by joining the digits mixes up.
fn with_same_digits(_: &[Square], random: &mut Random) -> Square {
    let lines = [0, 1, 2, 10, 11, 12, 21];
    Square::new(lines[random.below(lines.len())], lines[random.below(lines.len())])
}

/// Hill-climbs to a position with a large total, which may overflow a small type or exceed a small "infinity".
fn longest_game(pawns: usize, random: &mut Random) -> Vec<Square> {
    let total = |pieces: &[Square]| SolvedCase::new(pieces).map_or(0, |case| case.total);
    let mut pieces = draw(pawns, in_corner, random);
    let mut best = total(&pieces);
    for _ in 0..12 * pawns {
        let mut changed = pieces.clone();
        let place = [in_corner, on_rim][random.below(2)];
        let square = place(&pieces, random);
        changed[random.below(pawns + 1)] = square;
        let changed_total = total(&changed);
        if changed_total > best {
            pieces = changed;
            best = changed_total;
        }
    }
    pieces
}
