//! Explains a wrong answer to the capture game, by working out what each known mistake gives on the same position.
//!
//! `wrong_game` plays the game with one mistake in its rules. `detour` finds the routes for the mistake in which pawns
//! block the knight.

mod detour;
mod wrong_game;

use serde::Serialize;
use tsify::Tsify;

use crate::capture::review::{Review, review};
use crate::capture::{Player, Position, Turn};
use crate::{Error, Square};

/// Each mistake is played out by plain memoised recursion, which is too slow beyond this.
const MAX_PAWNS: usize = 16;

/// A bug that solutions of the capture game are known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    /// Bob maximises the total too.
    BothMaximise,
    /// The other player picks first.
    WrongFirstPlayer,
    /// The turn is taken from the number of pawns left, and not from the number taken.
    TurnFromPawnsLeft,
    /// Alice takes the farthest pawn and Bob the nearest, without looking ahead.
    Greedy,
    /// Every distance is measured from the knight's first square.
    FromStart,
    /// Distances ignore the board's edges.
    EndlessBoard,
    /// Distances are those of an 8 × 8 board.
    ChessBoard,
    /// The knight may not land on other pawns on its way.
    PawnsBlock,
    /// The knight also takes the pawns that it lands on along its way.
    PawnsFall,
    /// The memo's key leaves out the knight's square.
    MemoOnMask,
    /// Bob's minimum starts at 0, so nothing counts from his first turn on.
    MinimumFromZero,
    /// The turn is taken from `mask % 2`, where `mask` has a bit for each pawn.
    MaskAsTurn,
    /// The board has a row or a column too many, or both.
    WideBoard,
}

impl Mistake {
    const ALL: [Mistake; 13] = [
        Mistake::BothMaximise,
        Mistake::WrongFirstPlayer,
        Mistake::TurnFromPawnsLeft,
        Mistake::Greedy,
        Mistake::FromStart,
        Mistake::EndlessBoard,
        Mistake::ChessBoard,
        Mistake::PawnsBlock,
        Mistake::PawnsFall,
        Mistake::MemoOnMask,
        Mistake::MinimumFromZero,
        Mistake::MaskAsTurn,
        Mistake::WideBoard,
    ];

    /// The mistake's variants. Programs differ in which parity of the pawns left is Alice's, in which end of the mask
    /// has the first pawn, and in which side of the board is too long.
    fn ways(self) -> impl Iterator<Item = Rules> {
        let count = match self {
            Mistake::TurnFromPawnsLeft | Mistake::MaskAsTurn => 2,
            Mistake::WideBoard => 3,
            _ => 1,
        };
        (0..count).map(move |way| Rules { mistake: self, way })
    }
}

/// One variant of a mistake. `way` picks among them, such as whether `WideBoard` adds a row, a column or both.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub mistake: Mistake,
    way: usize,
}

impl Rules {
    pub fn all() -> impl Iterator<Item = Rules> {
        Mistake::ALL.into_iter().flat_map(Mistake::ways)
    }

    /// The total that these rules give. `None` where they do not apply, or take too long to work out.
    pub fn total(self, position: &Position) -> Option<u32> {
        Some(wrong_game::play(position, self)?.0)
    }
}

/// One turn of a game played by mistaken rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct WrongTurn {
    player: Player,
    pawn: usize,
    moves: u32,
}

impl From<&Turn> for WrongTurn {
    fn from(turn: &Turn) -> WrongTurn {
        WrongTurn { player: turn.player, pawn: turn.pawn, moves: turn.moves() }
    }
}

/// What one mistake does on the position.
#[derive(Serialize, Tsify)]
pub struct Suspect {
    pub mistake: Mistake,
    pub total: u32,
    /// The turns that the mistaken program would play. Empty if no line of play adds up to the total.
    line: Vec<WrongTurn>,
    /// A best line that agrees with the wrong one for as long as possible. This and `smaller` are worked out only if
    /// the mistake gives the answer in question.
    best: Vec<WrongTurn>,
    smaller: Option<SmallerCase>,
}

/// Fewer pawns, on which the mistake still gives a wrong total.
#[derive(Serialize, Tsify)]
struct SmallerCase {
    pawns: Vec<Square>,
    /// The mistake's total on these pawns, not the right one.
    total: u32,
}

/// Every mistake that can be played out on this position, whether or not its total is the `answer` to be explained.
/// There are none if the position has too many pawns.
pub fn suspects(position: &Position, answer: i64) -> Result<Vec<Suspect>, Error> {
    let mut suspects = Vec::new();
    let right = position.solve()?.total;
    for mistake in Mistake::ALL.into_iter().filter(|_| position.pawns.len() <= MAX_PAWNS) {
        // Of a mistake's variants, prefer one that gives the answer, and then one that is at least wrong.
        let games = mistake.ways().filter_map(|rules| Some((rules, wrong_game::play(position, rules)?)));
        let likeliest = games.min_by_key(|&(_, (total, _))| (i64::from(total) != answer, total == right));
        if let Some((rules, (total, line))) = likeliest {
            let (best, smaller) = match i64::from(total) == answer {
                true => (best_beside(position, &line)?, shrink(position, rules)?),
                false => (Vec::new(), None),
            };
            suspects.push(Suspect { mistake, total, line, best, smaller });
        }
    }
    Ok(suspects)
}

/// Follows a wrong line through its picks that tie for best, and goes on from there with best play.
fn best_beside(position: &Position, wrong: &[WrongTurn]) -> Result<Vec<WrongTurn>, Error> {
    let taken: Vec<usize> = wrong.iter().map(|turn| turn.pawn).collect();
    let played = review(position, &taken, &[], &Review::default(), &mut |_| ())?;
    let is_best = |&at: &usize| played.choices[at].cost == 0 && wrong[at] == WrongTurn::from(&played.turns[at]);
    let sound = (0..played.turns.len()).take_while(is_best).count();
    let best = review(position, &taken[..sound], &[Player::Alice, Player::Bob], &played, &mut |_| ())?;
    Ok(best.turns.iter().map(WrongTurn::from).collect())
}

/// Each mistake with every total that it can give; none if the position has too many pawns.
pub fn totals(position: &Position) -> Vec<(Mistake, u32)> {
    let all = Rules::all().filter(|_| position.pawns.len() <= MAX_PAWNS);
    all.filter_map(|rules| Some((rules.mistake, rules.total(position)?))).collect()
}

/// Removes pawns for as long as the mistake still gives a wrong total. Some mistakes need an odd or an even number of
/// pawns, so two that are adjacent in the list are also removed at once.
fn shrink(position: &Position, rules: Rules) -> Result<Option<SmallerCase>, Error> {
    let mut smallest: Option<SmallerCase> = None;
    'shrinking: loop {
        let pawns = smallest.as_ref().map_or(&position.pawns, |smaller| &smaller.pawns).clone();
        let runs = [2, 1].into_iter().flat_map(|run| (run..=pawns.len()).map(move |end| end - run..end));
        for removed in runs {
            let fewer = Position { pawns: [&pawns[..removed.start], &pawns[removed.end..]].concat(), ..*position };
            let right = fewer.solve()?.total;
            if let Some(total) = rules.total(&fewer).filter(|&total| total != right) {
                smallest = Some(SmallerCase { pawns: fewer.pawns, total });
                continue 'shrinking;
            }
        }
        return Ok(smallest);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::capture::Setup;

    fn position(knight: [i32; 2], pawns: &[[i32; 2]]) -> Position {
        Position::new(Setup::new(knight.into(), pawns.iter().map(|&pawn| pawn.into()).collect())).unwrap()
    }

    #[test]
    fn each_mistake_gives_its_known_total() {
        let tricky = position([0, 0], &[[6, 9], [2, 8], [0, 10]]);
        let in_line = position([0, 0], &[[1, 2], [2, 4]]);
        for (position, mistake, total) in [
            (&tricky, Mistake::BothMaximise, Some(13)),
            (&tricky, Mistake::TurnFromPawnsLeft, Some(11)),
            (&tricky, Mistake::WrongFirstPlayer, Some(11)),
            (&tricky, Mistake::FromStart, Some(5 + 4 + 6)),
            (&tricky, Mistake::Greedy, Some(6 + 3 + 3)),
            (&tricky, Mistake::ChessBoard, None),
            (&tricky, Mistake::MinimumFromZero, Some(6)),
            (&position([48, 48], &[[49, 49]]), Mistake::WideBoard, Some(2)),
            (&position([1, 1], &[[0, 0]]), Mistake::EndlessBoard, Some(2)),
            (&position([6, 6], &[[7, 7]]), Mistake::ChessBoard, Some(4)),
            (&in_line, Mistake::PawnsFall, Some(2)),
            (&in_line, Mistake::PawnsBlock, Some(4 + 1)),
        ] {
            assert_eq!(Rules { mistake, way: 0 }.total(position), total, "{mistake:?}");
        }
    }

    #[test]
    fn a_smaller_position_still_fails() {
        let crowded = position([1, 1], &[[9, 9], [0, 0], [20, 3], [4, 30], [2, 2]]);
        for rules in Rules::all() {
            if let Some(SmallerCase { pawns, total }) = shrink(&crowded, rules).unwrap() {
                assert!(pawns.len() < 5 && pawns.iter().all(|pawn| crowded.pawns.contains(pawn)));
                assert_ne!(Position { pawns, ..crowded }.solve().unwrap().total, total);
            }
        }
        let pawns_left = |mistake| shrink(&crowded, Rules { mistake, way: 0 }).unwrap().unwrap().pawns.len();
        assert_eq!((pawns_left(Mistake::FromStart), pawns_left(Mistake::TurnFromPawnsLeft)), (2, 3));
    }
}
