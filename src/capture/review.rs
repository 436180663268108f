//! A game as it was played, with the worth of every choice along the way.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::line::Game;
use super::rationale::Rationale;
use super::{Player, Position, Turn};
use crate::Error;

/// A game as it was played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Review {
    pub turns: Vec<Turn>,
    /// Before each turn, and after the last.
    pub choices: Vec<Choices>,
}

/// What the player to move can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Choices {
    pub player: Player,
    /// How many moves the knight has made so far.
    pub step: u32,
    /// For each pawn that remains, the game's final total if it is taken now.
    pub totals: Vec<Option<u32>>,
    /// For each pawn that remains, the moves that reach it.
    pub moves: Vec<Option<u32>>,
    /// A pawn that is as good as any, and why.
    pub best: Option<usize>,
    #[serde(deserialize_with = "crate::wire::ignored")]
    pub rationale: Option<Rationale>,
    /// How much worse the pawn was that the player took.
    pub cost: u32,
}

/// Takes the pawns in `taken`, then plays perfectly for as long as one of `computers` is to move.
///
/// `known` is an earlier review of this position. Its totals are reused while the two lines agree.
pub fn review(
    position: &Position,
    taken: &[usize],
    computers: &[Player],
    known: &Review,
    progress: &mut dyn FnMut(f64),
) -> Result<Review, Error> {
    let mut game = Game::new(position);
    let mut choices = Vec::new();
    loop {
        let turn = game.turns.len();
        let player = game.to_move();
        let totals = match known.choices.get(turn) {
            Some(choices) if known.turns.starts_with(&game.turns) => choices.totals.clone(),
            _ => game.outcomes(progress)?,
        };
        let best = game.best(&totals);
        let next = match taken.get(turn) {
            Some(&pawn) => game.remains(pawn).then_some(pawn),
            None => best.filter(|_| computers.contains(&player)),
        };
        let cost = next.zip(best).and_then(|(next, best)| Some(totals[next]?.abs_diff(totals[best]?))).unwrap_or(0);
        let moves: Vec<_> = (0..totals.len()).map(|pawn| totals[pawn].and(game.moves_to(pawn))).collect();
        let these = Choices { player, step: game.total(), totals, moves, best, rationale: None, cost };
        choices.push(Choices { rationale: these.rationale(), ..these });
        match next {
            Some(pawn) => game.take(pawn),
            None => return Ok(Review { turns: game.turns, choices }),
        }
    }
}

/// For each cell, the game's final total if the knight started there.
pub fn totals_by_start(position: &Position, review: &Review) -> Vec<Option<u32>> {
    let Some(choices) = review.choices.first() else { return Vec::new() };
    let distances = position.distances();
    let knight = position.knight;
    let total_from = |square| {
        let left = distances.iter().zip(&choices.totals).filter_map(|(to_pawn, &total)| Some((to_pawn, total?)));
        let through = left.map(|(to_pawn, total)| {
            let hop = to_pawn.from(square).filter(|&hop| hop > 0)?;
            Some(total - to_pawn.from(knight)? + hop)
        });
        choices.player.pick(through.collect::<Option<Vec<u32>>>()?, |&total| total)
    };
    position.board.squares().map(total_from).collect()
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
        super::review(&Position::new(setup()).unwrap(), taken, computers, known, &mut |_| ()).unwrap()
    }

    #[test]
    fn outcomes_agree_with_solving_each_position_afresh() {
        let played = review(&[4, 0, 7, 2, 5], &BOTH, &Review::default());
        assert_eq!((played.turns.len(), played.choices.len()), (8, 9));
        let mut rest = setup();
        let mut so_far = 0;
        for (turn, choices) in played.turns.iter().zip(&played.choices) {
            let afresh = Position::new(rest.clone()).unwrap().solve().unwrap().total_if_taken;
            assert_eq!((choices.step, choices.player), (so_far, turn.player));
            let best = turn.player.pick(afresh.iter(), |&&total| total).unwrap() + so_far;
            assert_eq!(choices.totals[choices.best.unwrap()], Some(best));
            assert_eq!(choices.cost, best.abs_diff(choices.totals[turn.pawn].unwrap()));
            assert!(choices.totals.iter().flatten().map(|total| total - so_far).eq(afresh));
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
        marked.choices[1].totals[0] = Some(999);
        assert_eq!(review(&[4], &[], &marked).choices[1].totals[0], Some(999));
    }

    #[test]
    fn totals_by_start_agree_with_moving_the_knight() {
        let position = Position::new(setup()).unwrap();
        let played = review(&[4, 0], &[], &Review::default());
        for (knight, total) in position.board.squares().zip(totals_by_start(&position, &played)) {
            let solution = Position::new(Setup { knight, ..setup() }).and_then(|it| it.solve());
            assert_eq!(total, solution.ok().map(|it| it.total), "from {knight}");
        }
    }
}
