//! A capture game as text.

use super::format::{TextFormat, csv, joined, json_array, json_square, json_squares};
use crate::board::Board;
use crate::capture::{Player, Position, Turn};

/// `turns` are those played so far, which need not be all.
pub(crate) fn write_capture(format: TextFormat, position: &Position, turns: &[Turn]) -> String {
    match format {
        TextFormat::Json => json(position, turns),
        TextFormat::Csv => grid(position, turns),
        TextFormat::Txt => move_list(position, turns),
        TextFormat::Leetcode => format!("{}\n{}\n{}", position.knight.row, position.knight.col, pawns(position)),
    }
}

fn json(position: &Position, turns: &[Turn]) -> String {
    let Board { rows, cols } = position.board;
    let knight = json_square(position.knight);
    let pawns = pawns(position);
    let to_move = key(position.to_move);
    let turn = |Turn { player, pawn, path }: &Turn| {
        format!(r#"{{"player":"{}","pawn":{pawn},"path":{}}}"#, key(*player), json_squares(path.iter().copied()))
    };
    let setup = format!(r#""rows":{rows},"cols":{cols},"knight":{knight},"pawns":{pawns},"toMove":"{to_move}""#);
    format!("{{{setup},\"total\":{},\"turns\":{}}}\n", total(turns), json_array(turns.iter().map(turn)))
}

fn grid(position: &Position, turns: &[Turn]) -> String {
    // The reader wants a turn on every pawn, so those still standing follow those taken.
    let taken: Vec<usize> = turns.iter().map(|turn| turn.pawn).collect();
    let standing = (0..position.pawns.len()).filter(|pawn| !taken.contains(pawn));
    let order: Vec<_> = taken.iter().copied().chain(standing).map(|pawn| position.pawns[pawn]).collect();
    csv(position.board, |square| match order.iter().position(|&pawn| pawn == square) {
        Some(turn) if position.to_move.after(turn) == Player::Alice => format!("A{}", turn + 1),
        Some(turn) => format!("B{}", turn + 1),
        None if square == position.knight => "K".to_owned(),
        None => ".".to_owned(),
    })
}

fn move_list(position: &Position, turns: &[Turn]) -> String {
    let Position { board: Board { rows, cols }, knight, .. } = *position;
    let kx = knight.row;
    let ky = knight.col;
    let pawns = pawns(position);
    let to_move = key(position.to_move);
    let line = |(number, turn): (usize, &Turn)| {
        let player = turn.player;
        let pawn = position.pawns[turn.pawn];
        let moves = turn.moves();
        let unit = if moves == 1 { "move" } else { "moves" };
        format!("{number}. {player} takes {pawn} in {moves} {unit}: {}\n", joined(&turn.path, " -> "))
    };
    let setup = format!("kx = {kx}, ky = {ky}, positions = {pawns}, rows = {rows}, cols = {cols}, toMove = {to_move}");
    let lines: String = (1..).zip(turns).map(line).collect();
    format!("{setup}\n{lines}Total: {}\n", total(turns))
}

fn pawns(position: &Position) -> String {
    json_squares(position.pawns.iter().copied())
}

fn total(turns: &[Turn]) -> u32 {
    turns.iter().map(Turn::moves).sum()
}

fn key(player: Player) -> &'static str {
    match player {
        Player::Alice => "alice",
        Player::Bob => "bob",
    }
}

#[cfg(test)]
#[path = "../../../tests/unit/write_capture.rs"]
mod tests;
