//! Why an answer to the capture game may be wrong: what each known mistake gives on the same position.

mod detour;
mod wrong_game;

use serde::Serialize;
use tsify::Tsify;

use crate::capture::{Player, Position};
use crate::{Error, Square};

/// Each mistake is played out by plain memoised recursion, which is too slow beyond this.
const MOST_PAWNS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    BothMaximise,
    WrongFirstPlayer,
    TurnFromPawnsLeft,
    Greedy,
    FromStart,
    EndlessBoard,
    ChessBoard,
    PawnsBlock,
    PawnsFall,
}

impl Mistake {
    const ALL: [Mistake; 9] = [
        Mistake::BothMaximise,
        Mistake::WrongFirstPlayer,
        Mistake::TurnFromPawnsLeft,
        Mistake::Greedy,
        Mistake::FromStart,
        Mistake::EndlessBoard,
        Mistake::ChessBoard,
        Mistake::PawnsBlock,
        Mistake::PawnsFall,
    ];
}

/// One turn of a game played by mistaken rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct WrongTurn {
    player: Player,
    pawn: usize,
    moves: u32,
}

/// What one mistake does on the position.
#[derive(Serialize, Tsify)]
pub struct Suspect {
    pub mistake: Mistake,
    pub total: u32,
    line: Vec<WrongTurn>,
    /// Looked for only if the mistake gives the answer in question.
    smaller: Option<SmallerCase>,
}

/// Fewer pawns, on which the mistake still gives a wrong total.
#[derive(Serialize, Tsify)]
struct SmallerCase {
    pawns: Vec<Square>,
    total: u32,
}

/// The mistakes that can be played out on this position; none if it has too many pawns.
pub fn suspects(position: &Position, answer: i64) -> Result<Vec<Suspect>, Error> {
    let mut suspects = Vec::new();
    for mistake in Mistake::ALL.into_iter().filter(|_| position.pawns.len() <= MOST_PAWNS) {
        if let Some(line) = wrong_game::play(position, mistake) {
            let total = total_of(&line);
            let smaller = if i64::from(total) == answer { shrink(position, mistake)? } else { None };
            suspects.push(Suspect { mistake, total, line, smaller });
        }
    }
    Ok(suspects)
}

fn total_of(line: &[WrongTurn]) -> u32 {
    line.iter().map(|turn| turn.moves).sum()
}

/// Removes pawns for as long as the mistake still shows.
fn shrink(position: &Position, mistake: Mistake) -> Result<Option<SmallerCase>, Error> {
    // Code that counts the pawns left goes wrong for one parity only, so that must not change.
    let lengths: &[usize] = if mistake == Mistake::TurnFromPawnsLeft { &[2] } else { &[2, 1] };
    let mut smallest: Option<SmallerCase> = None;
    'shrinking: loop {
        let pawns = smallest.as_ref().map_or(&position.pawns, |smaller| &smaller.pawns).clone();
        let runs = lengths.iter().flat_map(|&run| (run..=pawns.len()).map(move |end| end - run..end));
        for removed in runs {
            let fewer = Position { pawns: [&pawns[..removed.start], &pawns[removed.end..]].concat(), ..*position };
            let right = fewer.solve()?.total;
            if let Some(total) =
                wrong_game::play(&fewer, mistake).as_deref().map(total_of).filter(|&total| total != right)
            {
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
            (&position([1, 1], &[[0, 0]]), Mistake::EndlessBoard, Some(2)),
            (&position([6, 6], &[[7, 7]]), Mistake::ChessBoard, Some(4)),
            (&in_line, Mistake::PawnsFall, Some(2)),
            (&in_line, Mistake::PawnsBlock, Some(4 + 1)),
        ] {
            assert_eq!(wrong_game::play(position, mistake).as_deref().map(total_of), total, "{mistake:?}");
        }
    }

    #[test]
    fn a_smaller_position_still_fails() {
        let crowded = position([1, 1], &[[9, 9], [0, 0], [20, 3], [4, 30], [2, 2]]);
        for mistake in Mistake::ALL {
            if let Some(SmallerCase { pawns, total }) = shrink(&crowded, mistake).unwrap() {
                assert!(pawns.len() < 5 && pawns.iter().all(|pawn| crowded.pawns.contains(pawn)));
                assert_ne!(Position { pawns, ..crowded }.solve().unwrap().total, total);
            }
        }
        let pawns_left = |mistake| shrink(&crowded, mistake).unwrap().unwrap().pawns.len();
        assert_eq!((pawns_left(Mistake::FromStart), pawns_left(Mistake::TurnFromPawnsLeft)), (2, 3));
    }
}
