//! The capture game, played perfectly by rules with one mistake in them.

use super::detour::{Detours, Leg};
use super::{Mistake, Rules, WrongTurn};
use crate::board::{Board, Distances, open_board_distance};
use crate::capture::{Player, Position};

const CHESS_BOARD: Board = Board { rows: 8, cols: 8 };

#[derive(Clone, Copy)]
struct State {
    /// The index of the pawn that the knight took last. At the start it is the number of pawns.
    at: usize,
    /// The pawns still standing, as a bit mask.
    remaining: usize,
    player: Player,
}

struct WrongGame<'a> {
    rules: Rules,
    /// `legs[from][to]` is the route between two pawns. The last `from` is the knight's start.
    legs: Vec<Vec<Leg>>,
    detours: Detours<'a>,
    memo: Vec<Option<u16>>,
}

/// The total and the best line, or `None` where the rules do not apply or take too long to work out.
pub fn play(position: &Position, rules @ Rules { mistake, way }: Rules) -> Option<(u32, Vec<WrongTurn>)> {
    let count = position.pawns.len();
    let mut game = WrongGame {
        rules,
        legs: legs(position, rules)?,
        detours: Detours::new(position),
        memo: vec![None; (2 * (count + 1)) << count],
    };
    // Counting the pawns left is right for one parity of their number, and swaps the players for the other.
    let swapped = mistake == Mistake::WrongFirstPlayer || mistake == Mistake::TurnFromPawnsLeft && count % 2 != way;
    let mut state = State { at: count, remaining: (1 << count) - 1, player: position.to_move.after(swapped.into()) };
    if mistake == Mistake::MemoOnMask {
        return Some((game.value(state), Vec::new()));
    }
    let mut line = Vec::new();
    while let Some((_, moves, next)) = game.best(state) {
        line.push(WrongTurn { player: state.player, pawn: next.at, moves });
        state = next;
    }
    (!game.detours.gave_up()).then(|| (line.iter().map(|turn| turn.moves).sum(), line))
}

fn legs(position: &Position, Rules { mistake, way }: Rules) -> Option<Vec<Vec<Leg>>> {
    let Board { rows, cols } = position.board;
    let board = match mistake {
        Mistake::ChessBoard => CHESS_BOARD,
        Mistake::WideBoard => Board { rows: rows + usize::from(way != 1), cols: cols + usize::from(way != 2) },
        _ => position.board,
    };
    let starts = || position.pawns.iter().copied().chain([position.knight]);
    let leg = |from, to| {
        let from = if mistake == Mistake::FromStart { position.knight } else { from };
        let leg = Leg::along(&Distances::to(board, to).route_from(from), position);
        if mistake == Mistake::EndlessBoard { Leg { moves: open_board_distance(from, to), ..leg } } else { leg }
    };
    let all_fit = starts().all(|square| board.contains(square));
    all_fit.then(|| starts().map(|from| position.pawns.iter().map(|&to| leg(from, to)).collect()).collect())
}

impl WrongGame<'_> {
    /// The choice that the player to move makes: its score, its moves, and the state that it leads to.
    fn best(&mut self, state: State) -> Option<(u32, u32, State)> {
        let mistake = self.rules.mistake;
        let mut choices = Vec::new();
        if mistake == Mistake::MinimumFromZero && state.player == Player::Bob {
            return None;
        }
        for pawn in (0..self.legs.len() - 1).filter(|pawn| state.remaining >> pawn & 1 == 1) {
            let direct = self.legs[state.at][pawn];
            let leg = match mistake {
                Mistake::PawnsBlock => self.detours.around(state.at, pawn, direct, state.remaining),
                _ => Some(direct),
            };
            let Some(Leg { moves, passed }) = leg else { continue };
            let fallen = (1 << pawn) | if mistake == Mistake::PawnsFall { passed } else { 0 };
            let next = State { at: pawn, remaining: state.remaining & !fallen, player: state.player.opponent() };
            let next = if mistake == Mistake::MaskAsTurn { self.with_turn_from_mask(next) } else { next };
            let rest = if mistake == Mistake::Greedy { 0 } else { self.value(next) };
            choices.push((moves + rest, moves, next));
        }
        let aim = if mistake == Mistake::BothMaximise { Player::Alice } else { state.player };
        aim.pick(choices, |&(score, ..)| score)
    }

    /// Takes the turn from the mask's lowest bit. That is the first pawn's, or the last one's in a program that numbers
    /// its bits the other way.
    fn with_turn_from_mask(&self, state: State) -> State {
        let pawn = self.rules.way * (self.legs.len() - 2);
        State { player: if state.remaining >> pawn & 1 == 1 { Player::Alice } else { Player::Bob }, ..state }
    }

    fn value(&mut self, state: State) -> u32 {
        let at = if self.rules.mistake == Mistake::MemoOnMask { 0 } else { state.at };
        let key = (state.remaining * self.legs.len() + at) * 2 + state.player as usize;
        let value = match self.memo[key] {
            Some(value) => u32::from(value),
            None => self.best(state).map_or(0, |(score, ..)| score),
        };
        self.memo[key] = Some(value as u16);
        value
    }
}
