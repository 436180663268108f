//! A game as it was played, with the worth of every choice along the way.

use super::line::{Game, Outcomes};
use super::{Player, Position, Turn};
use crate::Error;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Review {
    pub turns: Vec<Turn>,
    /// The choices before each turn, and after the last.
    pub outcomes: Vec<Outcomes>,
}

impl Position {
    /// Takes the pawns in `taken`, then plays perfectly for as long as one of `computers` is to move.
    ///
    /// `known` is an earlier review of this position. Its outcomes are reused while the two lines agree.
    pub(crate) fn review(
        &self,
        taken: &[usize],
        computers: &[Player],
        known: &Review,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Review, Error> {
        let mut game = Game::new(self);
        let mut all_outcomes = Vec::new();
        loop {
            let turn = game.turns.len();
            let outcomes = match known.outcomes.get(turn) {
                Some(outcomes) if known.turns.starts_with(&game.turns) => outcomes.clone(),
                _ => game.outcomes(progress)?,
            };
            let next = match taken.get(turn) {
                Some(&pawn) => game.remains(pawn).then_some(pawn),
                None => game.best(&outcomes).filter(|_| computers.contains(&game.to_move())),
            };
            all_outcomes.push(outcomes);
            match next {
                Some(pawn) => game.take(pawn),
                None => return Ok(Review { turns: game.turns, outcomes: all_outcomes }),
            }
        }
    }

    /// For each cell, the game's total if the knight started there, given the outcomes of the first turn.
    pub(crate) fn totals_by_start(&self, first: &Outcomes) -> Vec<Option<u32>> {
        let distances = self.distances();
        let total_from = |start| {
            let through = distances.iter().zip(first).map(|(to_pawn, &total)| {
                let hop = to_pawn.from(start).filter(|&hop| hop > 0)?;
                Some(total? - to_pawn.from(self.knight)? + hop)
            });
            self.to_move.pick(through.collect::<Option<Vec<u32>>>()?, |&total| total)
        };
        self.board.squares().map(total_from).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::super::Setup;
    use super::*;
    use crate::Square;

    const BOTH: [Player; 2] = [Player::Alice, Player::Bob];

    fn setup() -> Setup {
        let pawns = [[0, 0], [6, 8], [2, 5], [5, 1], [3, 3], [0, 7], [6, 4], [4, 6]];
        Setup { rows: 7, cols: 9, ..Setup::new(Square::new(1, 1), pawns.map(Square::from).to_vec()) }
    }

    fn review(taken: &[usize], computers: &[Player], known: &Review) -> Review {
        Position::new(setup()).unwrap().review(taken, computers, known, &mut |_| ()).unwrap()
    }

    #[test]
    fn outcomes_agree_with_solving_each_position_afresh() {
        let played = review(&[4, 0, 7, 2, 5], &BOTH, &Review::default());
        assert_eq!((played.turns.len(), played.outcomes.len()), (8, 9));
        let (mut rest, mut so_far) = (setup(), 0);
        for (turn, outcomes) in played.turns.iter().zip(&played.outcomes) {
            let afresh = Position::new(rest.clone()).unwrap().solve().unwrap().total_if_taken;
            assert!(outcomes.iter().flatten().map(|total| total - so_far).eq(afresh));
            rest.knight = setup().pawns[turn.pawn];
            rest.pawns.retain(|&pawn| pawn != rest.knight);
            rest.to_move = turn.player.opponent();
            so_far += turn.moves();
        }
    }

    #[test]
    fn play_stops_at_a_person_or_at_a_pawn_that_is_not_there() {
        let turns = |taken: &[usize], computers: &[Player]| review(taken, computers, &Review::default()).turns;
        assert_eq!(turns(&[], &BOTH), Position::new(setup()).unwrap().solve().unwrap().turns);
        assert_eq!(turns(&[], &[Player::Bob]).len(), 0);
        assert_eq!(turns(&[3], &[Player::Bob]).len(), 2);
        assert_eq!(turns(&[3, 3, 1], &BOTH).len(), 1);
        assert_eq!(turns(&[3, 99], &BOTH).len(), 1);
    }

    #[test]
    fn known_outcomes_are_reused_only_while_the_lines_agree() {
        let known = review(&[4, 0, 7, 2], &[], &Review::default());
        for taken in [&[][..], &[4, 0], &[4, 1, 7], &[0, 4, 7], &[4, 0, 7, 2, 6]] {
            assert_eq!(review(taken, &BOTH, &known), review(taken, &BOTH, &Review::default()));
        }
        let mut marked = known;
        marked.outcomes[1][0] = Some(999);
        assert_eq!(review(&[4], &[], &marked).outcomes[1][0], Some(999));
    }

    #[test]
    fn totals_by_start_agree_with_moving_the_knight() {
        for to_move in BOTH {
            let position = Position::new(Setup { to_move, ..setup() }).unwrap();
            let first = Game::new(&position).outcomes(&mut |_| ()).unwrap();
            for (knight, total) in position.board.squares().zip(position.totals_by_start(&first)) {
                let moved = Position::new(Setup { knight, to_move, ..setup() }).and_then(|it| it.solve());
                assert_eq!(total, moved.ok().map(|solution| solution.total), "from {knight}");
            }
        }
    }
}
