//! The capture solver against breadth-first search and plain minimax.

use std::collections::{HashMap, VecDeque};

use knightwork::capture::{Player, Position, Setup, Solution};
use knightwork::{Square, max_moves};
use proptest::prelude::*;

use crate::reference::seeded;

/// The fewest moves to each square that can be reached.
fn distances(setup: &Setup, source: Square) -> HashMap<Square, u32> {
    let mut distances = HashMap::from([(source, 0)]);
    let mut queue = VecDeque::from([source]);
    while let Some(here) = queue.pop_front() {
        for (down, right) in [(1, 2), (2, 1), (1, -2), (2, -1)] {
            for sign in [1, -1] {
                let next = Square::new(here.row + sign * down, here.col + sign * right);
                let on_board = (0..setup.rows as i32).contains(&next.row) && (0..setup.cols as i32).contains(&next.col);
                if on_board && !distances.contains_key(&next) {
                    distances.insert(next, distances[&here] + 1);
                    queue.push_back(next);
                }
            }
        }
    }
    distances
}

struct Minimax {
    /// For each pawn.
    distances: Vec<HashMap<Square, u32>>,
    pawns: Vec<Square>,
    known: HashMap<(usize, Vec<usize>), u32>,
}

impl Minimax {
    /// For each pawn that is left, the moves to come if `player` takes it.
    fn choices(&mut self, knight: Square, left: &[usize], player: Player) -> Vec<u32> {
        let choice = |&pawn: &usize| {
            let state = (pawn, left.iter().copied().filter(|&other| other != pawn).collect::<Vec<_>>());
            if !self.known.contains_key(&state) {
                let replies = self.choices(self.pawns[pawn], &state.1, player.opponent());
                self.known.insert(state.clone(), best(player.opponent(), &replies));
            }
            self.distances[pawn][&knight] + self.known[&state]
        };
        left.iter().map(choice).collect()
    }
}

fn best(player: Player, totals: &[u32]) -> u32 {
    let best = if player == Player::Alice { totals.iter().max() } else { totals.iter().min() };
    best.copied().unwrap_or(0)
}

fn assert_is_best_play(setup: &Setup, solution: &Solution) {
    let distances = setup.pawns.iter().map(|&pawn| distances(setup, pawn)).collect();
    let mut minimax = Minimax { distances, pawns: setup.pawns.clone(), known: HashMap::new() };
    let mut left: Vec<usize> = (0..setup.pawns.len()).collect();
    let (mut knight, mut player) = (setup.knight, setup.to_move);
    assert_eq!(solution.total_if_taken, minimax.choices(knight, &left, player));
    assert_eq!(solution.total, best(player, &solution.total_if_taken));
    for turn in &solution.turns {
        let choices = minimax.choices(knight, &left, player);
        let first_best = choices.iter().position(|&total| total == best(player, &choices));
        assert_eq!((turn.player, turn.pawn), (player, left.remove(first_best.unwrap())));
        assert_eq!(turn.path[0], knight);
        assert!(turn.path.windows(2).all(|pair| pair[0].is_knight_move_from(pair[1])));
        let to_go = turn.path.iter().map(|square| minimax.distances[turn.pawn][square]);
        assert!(to_go.eq((0..=turn.moves()).rev()), "not a shortest route: {turn:?}");
        (knight, player) = (setup.pawns[turn.pawn], player.opponent());
    }
    assert_eq!(left, []);
}

fn setups() -> impl Strategy<Value = Setup> {
    let side = || prop_oneof![1..6usize, 1..25usize];
    (side(), side(), any::<bool>()).prop_flat_map(|(rows, cols, bob_first)| {
        let square = (0..rows as i32, 0..cols as i32).prop_map(|(row, col)| Square::new(row, col));
        prop::collection::vec(square, 1..13).prop_map(move |squares| {
            let mut setup = Setup::new(squares[0], Vec::new());
            (setup.rows, setup.cols) = (rows, cols);
            setup.to_move = if bob_first { Player::Bob } else { Player::Alice };
            for square in squares {
                if square != setup.knight && !setup.pawns.contains(&square) {
                    setup.pawns.push(square);
                }
            }
            setup
        })
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn solutions_agree_with_plain_minimax(mut setup in setups()) {
        let reachable = distances(&setup, setup.knight);
        if setup.pawns.iter().any(|pawn| !reachable.contains_key(pawn)) {
            prop_assert_eq!(Position::new(setup.clone()).unwrap_err().code(), "unreachable");
            setup.pawns.retain(|pawn| reachable.contains_key(pawn));
        }
        assert_is_best_play(&setup, &Position::new(setup.clone())?.solve()?);
    }
}

#[test]
fn small_examples_have_their_known_totals() {
    assert_eq!(max_moves(1, 1, &[[0, 0]]), Ok(4));
    assert_eq!(max_moves(0, 2, &[[1, 1], [2, 2], [3, 3]]), Ok(8));
    assert_eq!(max_moves(0, 0, &[[1, 2], [2, 4]]), Ok(3));
    assert_eq!(max_moves(0, 0, &[[6, 9], [2, 8], [0, 10]]), Ok(12));
    assert_eq!(max_moves(0, 0, &[]), Ok(0));
}

#[test]
fn seventeen_pawns_fill_a_third_vector_and_pass_a_byte() {
    #[rustfmt::skip]
    let pawns = [
        [47, 48], [3, 46], [47, 1], [1, 1], [47, 47], [0, 49], [48, 3], [3, 1], [46, 49],
        [2, 49], [46, 1], [2, 0], [46, 46], [0, 46], [48, 0], [0, 1], [48, 46],
    ];
    let setup = Setup::new(Square::new(0, 48), pawns.map(Square::from).to_vec());
    let solution = Position::new(setup).unwrap().solve().unwrap();
    assert_eq!((solution.total, best(Player::Alice, &solution.total_if_taken)), (311, 311));
}
