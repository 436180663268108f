//! Capture games that a person can think through, as Alice against perfect play.
//!
//! A choice is as hard as the number of turns that one must look ahead to get it right. A game's difficulty is the number
//! of sequences of captures that this takes, over all of Alice's choices.

use super::{Rated, sort_by_difficulty};
use crate::Square;
use crate::board::Board;
use crate::capture::{Player, Position, Setup, scatter};
use crate::random::Random;

/// What a game is to be like: the board's side, the pawns, and how many turns ahead its first choice needs.
#[derive(Clone, Copy)]
struct Recipe(usize, usize, usize);

/// The first three levels have no trap, and so teach the rule. In each of the others, the farthest pawn is one.
/// Shallow traps are rare, and small boards have none, so `make` never ends on some other recipes.
#[rustfmt::skip]
const RECIPES: [Recipe; 30] = [
    Recipe(6, 2, 1), Recipe(6, 3, 1), Recipe(7, 3, 1),
    Recipe(8, 3, 3), Recipe(8, 3, 3), Recipe(9, 3, 3), Recipe(9, 3, 3),
    Recipe(9, 4, 3), Recipe(10, 4, 3), Recipe(10, 4, 3), Recipe(7, 4, 4), Recipe(8, 4, 4), Recipe(9, 4, 4), Recipe(10, 4, 4),
    Recipe(10, 5, 3), Recipe(11, 5, 3), Recipe(9, 5, 4), Recipe(10, 5, 4), Recipe(11, 5, 4), Recipe(9, 5, 5), Recipe(10, 5, 5),
    Recipe(11, 6, 4), Recipe(12, 6, 4), Recipe(11, 6, 5), Recipe(12, 6, 5), Recipe(11, 6, 6),
    Recipe(12, 7, 4), Recipe(12, 7, 5), Recipe(12, 7, 5), Recipe(12, 7, 6),
];
const TEACHING_LEVELS: usize = 3;
const DAILY: Recipe = Recipe(10, 5, 4);

pub fn levels() -> Vec<Rated<Setup>> {
    let mut levels: Vec<_> = (0..).zip(RECIPES).map(|(seed, recipe)| make(recipe, seed)).collect();
    sort_by_difficulty(&mut levels[TEACHING_LEVELS..]);
    levels
}

pub fn daily(seed: u64) -> Setup {
    make(DAILY, seed).problem
}

/// The first random position that fits a recipe, and has exactly one best first pawn.
fn make(Recipe(side, pawns, depth): Recipe, seed: u64) -> Rated<Setup> {
    let origin = Square::new(0, 0);
    let board = Board { rows: side, cols: side };
    let blank = Position { board, knight: origin, pawns: vec![origin; pawns], to_move: Player::Alice };
    let mut random = Random::new(seed);
    loop {
        let position = scatter(blank.clone(), random.below(1 << 30) as u64);
        let game = Game { hops: position.hops() };
        let all: Vec<usize> = (0..pawns).collect();
        let [best] = game.best_pawns(pawns, &all, pawns)[..] else { continue };
        let is_farthest = game.best_pawns(pawns, &all, 1).contains(&best);
        if game.depth_needed(pawns, &all) == depth && is_farthest == (depth == 1) {
            return Rated { difficulty: game.difficulty(), problem: position.setup() };
        }
    }
}

/// A game that is played out by plain minimax. A square is a row of [`Position::hops`].
struct Game {
    hops: Vec<Vec<u32>>,
}

impl Game {
    fn player(&self, left: &[usize]) -> Player {
        Player::Alice.after(self.hops.len() - 1 - left.len())
    }

    /// The moves of the next `depth` turns if the first takes `pawn`, and both players look no further than those.
    fn outlook(&self, at: usize, left: &[usize], pawn: usize, depth: usize) -> u32 {
        let rest: Vec<usize> = left.iter().copied().filter(|&other| other != pawn).collect();
        let replies = rest.iter().filter(|_| depth > 1).map(|&reply| self.outlook(pawn, &rest, reply, depth - 1));
        self.hops[at][pawn] + self.player(&rest).pick(replies, |&moves| moves).unwrap_or(0)
    }

    /// The pawns that look best to a player who sees `depth` turns ahead.
    fn best_pawns(&self, at: usize, left: &[usize], depth: usize) -> Vec<usize> {
        let outlooks: Vec<(usize, u32)> =
            left.iter().map(|&pawn| (pawn, self.outlook(at, left, pawn, depth))).collect();
        let best = self.player(left).pick(outlooks.iter().map(|&(_, moves)| moves), |&moves| moves);
        outlooks.into_iter().filter(|&(_, moves)| Some(moves) == best).map(|(pawn, _)| pawn).collect()
    }

    /// The least depth from which on every pawn that looks best really is.
    fn depth_needed(&self, at: usize, left: &[usize]) -> usize {
        let truly_best = self.best_pawns(at, left, left.len());
        let misleads = |&depth: &usize| self.best_pawns(at, left, depth).iter().any(|pawn| !truly_best.contains(pawn));
        (1..left.len()).rfind(misleads).map_or(1, |depth| depth + 1)
    }

    fn difficulty(&self) -> f64 {
        let mut at = self.hops.len() - 1;
        let mut left: Vec<usize> = (0..at).collect();
        let mut sequences = 0;
        while !left.is_empty() {
            if self.player(&left) == Player::Alice {
                sequences += (0..self.depth_needed(at, &left)).map(|turn| left.len() - turn).product::<usize>();
            }
            at = self.best_pawns(at, &left, left.len())[0];
            left.retain(|&pawn| pawn != at);
        }
        sequences as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_days_game_has_one_best_pawn_which_is_not_the_farthest() {
        for seed in 20_270_101..20_270_141 {
            let position = Position::new(daily(seed)).unwrap();
            let solution = position.solve().unwrap();
            let farthest = position.distances().iter().filter_map(|to| to.from(position.knight)).max();
            assert_eq!(solution.total_if_taken.iter().filter(|&&total| total == solution.total).count(), 1);
            assert!(Some(solution.turns[0].moves()) < farthest && position.pawns.len() == 5);
        }
    }
}
