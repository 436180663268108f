//! Why the best pawn is the best.

use serde::Serialize;
use tsify::Tsify;

use super::review::Choices;

/// A pawn is *tempting* for Alice if it is far, and for Bob if it is near. Gains and losses are the player's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Rationale {
    OnlyPawn,
    /// It is the most tempting pawn, and the next best one is worse by `margin`.
    Greedy {
        runner_up: usize,
        margin: u32,
    },
    /// These `equals` lead to the same total, and no pawn is more tempting than all of them and it.
    Tie {
        equals: Vec<usize>,
    },
    /// The most tempting other pawn `gains` moves now, if any, and `loses` more than that later.
    Trap {
        bait: usize,
        gains: u32,
        loses: u32,
        equals: Vec<usize>,
    },
}

impl Choices {
    /// Why `best` is the best, unless no pawn is left.
    pub fn rationale(&self) -> Option<Rationale> {
        let player = self.player;
        let best = self.best?;
        let total = |&pawn: &usize| self.totals[pawn].unwrap_or(0);
        let moves = |&pawn: &usize| self.moves[pawn].unwrap_or(0);
        let left = || (0..self.totals.len()).filter(|&pawn| self.totals[pawn].is_some());
        let others = || left().filter(|&pawn| pawn != best);
        let Some(runner_up) = player.pick(others(), total) else { return Some(Rationale::OnlyPawn) };
        let loss = |pawn: &usize| total(pawn).abs_diff(total(&best));
        let equals: Vec<usize> = others().filter(|pawn| loss(pawn) == 0).collect();
        let temptation = moves(&player.pick(left(), moves)?);
        let bait = player.pick(others().filter(|pawn| moves(pawn) == temptation), total);
        Some(match bait.filter(|bait| loss(bait) > 0) {
            Some(bait) => {
                let gains = temptation.abs_diff(moves(&best));
                Rationale::Trap { bait, gains, loses: gains + loss(&bait), equals }
            }
            None if equals.is_empty() => Rationale::Greedy { runner_up, margin: loss(&runner_up) },
            None => Rationale::Tie { equals },
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::super::review::{Review, review};
    use super::super::{Player, Position, Setup, scatter};
    use super::*;
    use crate::Square;
    use crate::board::Board;

    /// The moves to each pawn and the moves after it, by breadth-first search and plain minimax.
    fn brute_force(board: Board, knight: Square, pawns: &[Square], player: Player) -> Vec<(i32, i32)> {
        let distances = board.distances(knight, |_| true);
        let split = |&pawn: &Square| {
            let rest: Vec<Square> = pawns.iter().copied().filter(|&other| other != pawn).collect();
            let sums = brute_force(board, pawn, &rest, player.opponent()).into_iter().map(|(now, later)| now + later);
            let later = if player == Player::Alice { sums.min() } else { sums.max() };
            (distances[board.cell(pawn)].unwrap() as i32, later.unwrap_or(0))
        };
        pawns.iter().map(split).collect()
    }

    #[test]
    fn every_kind_of_rationale_holds_against_brute_force() {
        let mut seen = HashSet::new();
        for seed in 0..150 {
            let pawns = (1..=5).map(|col| Square::new(0, col)).collect();
            let setup = Setup { rows: 4 + seed % 9, cols: 13, ..Setup::new(Square::new(0, 0), pawns) };
            let position = scatter(Position::new(setup).unwrap(), seed as u64);
            let game = review(&position, &[], &[Player::Alice, Player::Bob], &Review::default(), &mut |_| ()).unwrap();
            for (turn, choices) in game.choices.iter().enumerate() {
                let left: Vec<usize> = game.turns[turn..].iter().map(|turn| turn.pawn).collect();
                let squares: Vec<Square> = left.iter().map(|&pawn| position.pawns[pawn]).collect();
                let splits =
                    brute_force(position.board, position.knight_after(&game.turns[..turn]), &squares, choices.player);
                // With this sign, more is better for whoever is to move.
                let sign = if choices.player == Player::Alice { 1 } else { -1 };
                let split = |pawn: usize| splits[left.iter().position(|&it| it == pawn).unwrap()];
                let (now, later) = (|pawn| sign * split(pawn).0, |pawn| sign * split(pawn).1);
                let worth = |pawn| now(pawn) + later(pawn);
                let Some((&best, others)) = left.split_first() else {
                    assert_eq!(choices.rationale, None);
                    continue;
                };
                let mut tied: Vec<usize> = others.iter().copied().filter(|&it| worth(it) == worth(best)).collect();
                tied.sort();
                assert!(left.iter().all(|&it| worth(it) <= worth(best)));
                assert!(left.iter().all(|&it| choices.moves[it] == Some(split(it).0 as u32)));

                let rationale = choices.rationale.clone().unwrap();
                seen.insert((std::mem::discriminant(&rationale), choices.player));
                match rationale {
                    Rationale::OnlyPawn => assert!(others.is_empty()),
                    Rationale::Greedy { runner_up, margin } => {
                        assert!(others.iter().all(|&it| now(it) < now(best) && worth(it) <= worth(runner_up)));
                        assert!(margin > 0 && worth(best) - worth(runner_up) == margin as i32);
                    }
                    Rationale::Tie { equals } => {
                        assert!(!tied.is_empty() && equals == tied);
                        let most = tied.iter().map(|&it| now(it)).fold(now(best), i32::max);
                        assert!(left.iter().all(|&it| now(it) <= most));
                    }
                    Rationale::Trap { bait, gains, loses, equals } => {
                        assert!(left.iter().all(|&it| now(it) <= now(bait)) && equals == tied && loses > gains);
                        assert_eq!((now(bait) - now(best), later(best) - later(bait)), (gains as i32, loses as i32));
                    }
                }
            }
        }
        assert_eq!(seen.len(), 7, "each kind for each player, but that Alice has the last of five pawns");
    }
}
