//! Walks a rule from every start of a board, and never steps back.
//!
//! The board has a margin, so that no leap needs a test for the edge. One byte for each of its cells holds the cell's
//! onward moves, and whether it is visited.

use super::order::MoveOrder;
use super::rule::{Candidate, Rule, nearness_to_centre};
use crate::board::Board;
use crate::random::Random;
use crate::tour::proofs::counting;
use crate::tour::{Answer, MAX_SIDE, PlainProblem, Setup};
use crate::{Error, Role, Square};

/// The most squares of a board whose every start is tried. The time grows with the square of this.
const MAX_WALKED_AREA: usize = 150 * 150;
/// Added to the byte of a visited cell, and of one in the margin. It is more than any score.
const VISITED: u8 = 64;
/// With both sides at least this long, a tour starts from every square that the colours allow.
const ROOMY_SIDE: usize = 5;

/// How a rule fares on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EveryStart {
    /// How many squares the walk from each start visits, row by row.
    pub reached: Vec<u32>,
    /// From how many starts it visits them all.
    pub tours: usize,
    /// From how many starts a tour exists.
    pub possible: usize,
    /// For each start, whether one does.
    pub(crate) has_tour: Vec<bool>,
}

/// Walks a rule from each square of a board of up to 22,500 squares. `seed` drives the random rules.
///
/// ```
/// use knightwork::tour::{MoveOrder, Rule, try_every_start};
///
/// let result = try_every_start(5, 5, Rule::Roth, MoveOrder::default(), 0)?;
/// assert_eq!((result.tours, result.possible), (13, 13));
/// # Ok::<(), knightwork::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::EmptyBoard`], [`Error::BoardTooLarge`] and [`Error::TooLargeToWalk`].
pub fn try_every_start(rows: usize, cols: usize, rule: Rule, moves: MoveOrder, seed: u64) -> Result<EveryStart, Error> {
    let mut field = Field::new(rows, cols, moves, seed)?;
    let board = field.board;
    let reached: Vec<u32> = board.squares().map(|start| field.walk(rule, start, |_| ())).collect();
    let is_tour = |start: Square| reached[board.cell(start)] as usize == board.area();
    let has_tour = board.squares().map(|start| Ok(is_tour(start) || has_tour_from(board, start)?));
    let has_tour = has_tour.collect::<Result<Vec<bool>, Error>>()?;
    let tours = board.squares().filter(|&start| is_tour(start)).count();
    Ok(EveryStart { tours, possible: has_tour.iter().filter(|&&it| it).count(), reached, has_tour })
}

/// The squares of one of those walks.
pub(crate) fn walk_by_rule(
    board: Board,
    rule: Rule,
    moves: MoveOrder,
    seed: u64,
    start: Square,
) -> Result<Vec<Square>, Error> {
    let mut field = Field::new(board.rows, board.cols, moves, seed)?;
    board.check(Role::Start, start)?;
    let mut places = Vec::new();
    field.walk(rule, start, |place| places.push(place));
    Ok(places.into_iter().map(|place| field.square_at(place)).collect())
}

fn has_tour_from(board: Board, start: Square) -> Result<bool, Error> {
    let problem = PlainProblem::new(Setup { start: Some(start), ..Setup::new(board.rows, board.cols) })?;
    Ok(match board.rows.min(board.cols) {
        ROOMY_SIDE.. => counting::check(&problem).is_ok(),
        _ => matches!(problem.solve()?, Answer::Found(_)),
    })
}

/// A board with its margin. A *place* is an index into it.
struct Field {
    board: Board,
    seed: u64,
    /// How far each leap goes, in places and in the order tried. Those backwards wrap round.
    strides: [usize; 8],
    /// Each place's byte before a walk.
    empty: Vec<u8>,
    /// The same, during one.
    bytes: Vec<u8>,
    nearness: Vec<u32>,
}

impl Field {
    fn new(rows: usize, cols: usize, moves: MoveOrder, seed: u64) -> Result<Field, Error> {
        let board = Board::new(rows, cols, MAX_SIDE)?;
        if board.area() > MAX_WALKED_AREA {
            return Err(Error::TooLargeToWalk { squares: board.area(), limit: MAX_WALKED_AREA });
        }
        // The two columns between one row and the next are the margin of both.
        let width = cols as isize + 2;
        let strides = moves.leaps().map(|leap| (leap.down as isize * width + leap.right as isize) as usize);
        let size = ((rows + 4) * (cols + 2) + 2).next_power_of_two();
        let empty = vec![VISITED + 8; size];
        let mut field = Field { board, seed, strides, bytes: empty.clone(), empty, nearness: vec![0; size] };
        for square in board.squares() {
            let place = field.place_of(square);
            field.empty[place] = board.neighbours(square).count() as u8;
            field.nearness[place] = nearness_to_centre(board, square);
        }
        Ok(field)
    }

    fn place_of(&self, Square { row, col }: Square) -> usize {
        (row as usize + 2) * (self.board.cols + 2) + col as usize + 2
    }

    fn square_at(&self, place: usize) -> Square {
        let width = self.board.cols + 2;
        Square::new((place / width) as i32 - 2, (place % width) as i32 - 2)
    }

    /// Calls `visit` with each place of the walk, and returns how many there are.
    fn walk(&mut self, rule: Rule, start: Square, visit: impl FnMut(usize)) -> u32 {
        // With the rule as a constant, the compiler leaves out what the other rules need.
        match rule {
            Rule::Warnsdorff => self.walk_inlined(Rule::Warnsdorff, start, visit),
            Rule::Roth => self.walk_inlined(Rule::Roth, start, visit),
            _ => self.walk_inlined(rule, start, visit),
        }
    }

    #[inline(always)]
    fn walk_inlined(&mut self, rule: Rule, start: Square, mut visit: impl FnMut(usize)) -> u32 {
        let mut at = self.place_of(start);
        // Each start has its own numbers, so that its walk can be made again alone.
        let mut random = Random::new(self.seed ^ (at as u64) << 40);
        self.bytes.copy_from_slice(&self.empty);
        // The size is a power of two. A mask by it changes no place, and spares the bounds checks.
        let mask = self.bytes.len() - 1;
        let strides = self.strides;
        let (bytes, empty, nearness) = (&mut self.bytes[..=mask], &self.empty[..=mask], &self.nearness[..=mask]);
        for reached in 1.. {
            visit(at);
            bytes[at & mask] += VISITED;
            let mut scores = [0; 8];
            let mut best = u64::MAX;
            for index in 0..8 {
                let place = at.wrapping_add(strides[index]) & mask;
                bytes[place] -= 1;
                let square = InField { place, bytes, empty, nearness, strides: &strides };
                scores[index] = u32::from(bytes[place] & VISITED) | rule.score(&square);
                // Roth's tie-break is only a lookup, so it is quicker to take it for every move than to find the ties.
                let tie_break = if rule == Rule::Roth { rule.tie_break(&square) } else { None };
                // The least key has the least score, then the least tie-break, and then comes first in the order.
                best = best.min(u64::from(scores[index]) << 40 | u64::from(tie_break.unwrap_or(0)) << 8 | index as u64);
            }
            let best_score = (best >> 40) as u32;
            if best_score >= VISITED.into() {
                return reached;
            }
            let place_by = |index: usize| at.wrapping_add(strides[index]) & mask;
            let tied = (0..8).filter(|&index| scores[index] == best_score).map(place_by);
            let tie_break =
                |&place: &usize| rule.tie_break(&InField { place, bytes, empty, nearness, strides: &strides });
            at = match rule {
                Rule::Random | Rule::WarnsdorffRandom => tied.clone().nth(random.below(tied.count())),
                Rule::Pohl => tied.min_by_key(tie_break),
                _ => None,
            }
            .unwrap_or(place_by(best as usize % 8));
        }
        unreachable!("a walk visits no square twice")
    }
}

/// A candidate whose figures are looked up.
struct InField<'a> {
    place: usize,
    bytes: &'a [u8],
    empty: &'a [u8],
    nearness: &'a [u32],
    strides: &'a [usize; 8],
}

impl Candidate for InField<'_> {
    fn all_moves(&self) -> u32 {
        self.empty[self.place].into()
    }

    fn onward_moves(&self) -> u32 {
        self.bytes[self.place].into()
    }

    fn onward_moves_beyond(&self) -> u32 {
        let beyond = self.strides.iter().map(|&stride| self.bytes[self.place.wrapping_add(stride)]);
        beyond.filter(|&byte| byte < VISITED).map(u32::from).sum()
    }

    fn nearness_to_centre(&self) -> u32 {
        self.nearness[self.place]
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::board::Leap;

    fn shuffled(random: &mut Random) -> MoveOrder {
        let mut left = Leap::ALL.to_vec();
        MoveOrder::of_leaps(&[(); 8].map(|()| left.swap_remove(random.below(left.len())))).unwrap()
    }

    #[test]
    fn each_move_is_the_one_that_a_search_ranks_first() {
        let random = &mut Random::new(1);
        for &rule in Rule::VARIANTS.iter().cycle().take(140) {
            let board = Board { rows: 1 + random.below(11), cols: 1 + random.below(11) };
            let order = shuffled(random);
            let result = try_every_start(board.rows, board.cols, rule, order, 7).unwrap();
            for start in board.squares() {
                let walk = walk_by_rule(board, rule, order, 7, start).unwrap();
                assert_eq!((walk[0], walk.len()), (start, result.reached[board.cell(start)] as usize));
                for step in 0..walk.len() {
                    let is_free = |square| board.contains(square) && !walk[..=step].contains(&square);
                    let ranked = rule.rank(order, board, walk[step], &is_free);
                    let taken = ranked.iter().find(|(to, _)| Some(to) == walk.get(step + 1));
                    match rule {
                        Rule::Random => assert_eq!(taken.is_some(), !ranked.is_empty()),
                        Rule::WarnsdorffRandom => assert_eq!(taken.map(|it| it.1), ranked.first().map(|it| it.1)),
                        _ => assert_eq!(taken, ranked.first(), "{rule:?} on {board:?}"),
                    }
                }
            }
        }
    }

    #[test]
    fn the_possible_starts_are_those_that_the_engine_solves() {
        for (rows, cols) in (1..=13).flat_map(|rows| (rows..=13).map(move |cols| (rows, cols))) {
            let result = try_every_start(rows, cols, Rule::Fixed, MoveOrder::default(), 0).unwrap();
            for (start, has_tour) in (Board { rows, cols }).squares().zip(result.has_tour) {
                assert_eq!(has_tour, crate::tour::tour_from(rows, cols, start).is_ok(), "{start} on {rows} × {cols}");
            }
        }
    }

    #[test]
    fn a_seed_changes_only_the_random_rules() {
        for &rule in Rule::VARIANTS {
            let [one, other] = [1, 2].map(|seed| try_every_start(9, 9, rule, MoveOrder::default(), seed).unwrap());
            assert_eq!(one != other, rule.is_random(), "{rule:?}");
        }
    }
}
