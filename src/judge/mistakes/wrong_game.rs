//! The capture game, played perfectly by rules with one mistake in them.

use super::detour::{Detours, Hop};
use super::{Mistake, WrongTurn};
use crate::board::{Board, Distances, open_board_distance};
use crate::capture::{Player, Position};

const CHESS_BOARD: Board = Board { rows: 8, cols: 8 };

#[derive(Clone, Copy)]
struct State {
    /// The pawn that the knight took last, or the number of pawns at the start.
    at: usize,
    remaining: usize,
    player: Player,
}

struct WrongGame<'a> {
    mistake: Mistake,
    /// From each pawn, and last from the start, to each pawn.
    hops: Vec<Vec<Hop>>,
    detours: Detours<'a>,
    memo: Vec<Option<u16>>,
}

/// The best line under the mistake, or `None` where it does not apply or takes too long to work out.
pub fn play(position: &Position, mistake: Mistake) -> Option<Vec<WrongTurn>> {
    let count = position.pawns.len();
    let mut game = WrongGame {
        mistake,
        hops: hops(position, mistake)?,
        detours: Detours::new(position),
        memo: vec![None; (2 * (count + 1)) << count],
    };
    // Counting the pawns left is right for one parity of their number, and swaps the players for the other.
    let swapped = matches!(mistake, Mistake::WrongFirstPlayer | Mistake::TurnFromPawnsLeft);
    let mut state = State { at: count, remaining: (1 << count) - 1, player: position.to_move.after(swapped.into()) };
    let mut line = Vec::new();
    while let Some((_, moves, next)) = game.best(state) {
        line.push(WrongTurn { player: state.player, pawn: next.at, moves });
        state = next;
    }
    (!game.detours.gave_up()).then_some(line)
}

fn hops(position: &Position, mistake: Mistake) -> Option<Vec<Vec<Hop>>> {
    let board = if mistake == Mistake::ChessBoard { CHESS_BOARD } else { position.board };
    let starts = || position.pawns.iter().copied().chain([position.knight]);
    let hop = |from, to| {
        let from = if mistake == Mistake::FromStart { position.knight } else { from };
        let hop = Hop::along(&Distances::to(board, to).route_from(from), position);
        if mistake == Mistake::EndlessBoard { Hop { moves: open_board_distance(from, to), ..hop } } else { hop }
    };
    let all_fit = starts().all(|square| board.contains(square));
    all_fit.then(|| starts().map(|from| position.pawns.iter().map(|&to| hop(from, to)).collect()).collect())
}

impl WrongGame<'_> {
    /// The choice that the player to move makes: its score, its moves, and the state that it leads to.
    fn best(&mut self, state: State) -> Option<(u32, u32, State)> {
        let mut choices = Vec::new();
        for pawn in (0..self.hops.len() - 1).filter(|pawn| state.remaining >> pawn & 1 == 1) {
            let direct = self.hops[state.at][pawn];
            let hop = match self.mistake {
                Mistake::PawnsBlock => self.detours.around(state.at, pawn, direct, state.remaining),
                _ => Some(direct),
            };
            let Some(Hop { moves, passed }) = hop else { continue };
            let fallen = (1 << pawn) | if self.mistake == Mistake::PawnsFall { passed } else { 0 };
            let next = State { at: pawn, remaining: state.remaining & !fallen, player: state.player.opponent() };
            let rest = if self.mistake == Mistake::Greedy { 0 } else { self.value(next) };
            choices.push((moves + rest, moves, next));
        }
        let aim = if self.mistake == Mistake::BothMaximise { Player::Alice } else { state.player };
        aim.pick(choices, |&(score, ..)| score)
    }

    fn value(&mut self, state: State) -> u32 {
        let key = (state.remaining * self.hops.len() + state.at) * 2 + state.player as usize;
        let value = self.memo[key].map_or_else(|| self.best(state).map_or(0, |(score, ..)| score), u32::from);
        self.memo[key] = Some(value as u16);
        value
    }
}
