//! A whole board as CSV: `.` is empty, `K` the knight, and `A1`, `B2`... a pawn's player and turn.

use super::CaptureCase;
use crate::Square;
use crate::capture::Player;
use crate::text::error::{Cause, ReadError};

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', ';', '\t', ' ', '"', '\'', '|']).filter(|cell| !cell.is_empty())
}

fn pawn(cell: &str) -> Option<(usize, Player)> {
    let (letter, turn) = cell.split_at_checked(1)?;
    let player = match letter {
        "a" => Player::Alice,
        "b" => Player::Bob,
        _ => return None,
    };
    Some((turn.parse().ok()?, player))
}

fn is_cell(cell: &str) -> bool {
    matches!(cell, "." | "k") || pawn(cell).is_some()
}

/// The case on the board; none if the text is no such board.
pub fn read(text: &str) -> Result<Option<CaptureCase>, ReadError> {
    let has = |line, wanted| cells(line).any(|cell| cell == wanted);
    // Dots alone may be a tour's blocked squares, and `a1, b3` alone its moves.
    let is_sign = |line| has(line, "k") || has(line, ".") && cells(line).any(|cell| cell != ".");
    let may_be_row = |line: &&[u8]| line.iter().any(|byte| b"k.".contains(byte));
    let mut lines = text.as_bytes().split(|&byte| byte == b'\n').filter(may_be_row).flat_map(str::from_utf8);
    if !lines.any(|line| cells(line).all(is_cell) && is_sign(line)) {
        return Ok(None);
    }
    let (mut rows, mut cols, mut last_line) = (0, 0, 1);
    let (mut knight, mut taken) = (None, Vec::new());
    for (line, row) in (1..).zip(text.lines()) {
        let width = cells(row).count();
        let known = cells(row).filter(|cell| is_cell(cell)).count();
        if known * 2 < width || width == 0 {
            continue;
        }
        if rows > 0 && width != cols {
            return Err(ReadError::at(line, Cause::RaggedBoard { width, first: cols }));
        }
        for (col, cell) in (0..).zip(cells(row)) {
            let square = Square::new(rows, col);
            match pawn(cell) {
                Some((turn, player)) => taken.push((turn, player, square, line)),
                None if cell == "k" && knight.is_none() => knight = Some(square),
                None if cell == "." => {}
                None => return Err(ReadError::at(line, Cause::UnknownPiece)),
            }
        }
        (rows, cols, last_line) = (rows + 1, width, line);
    }
    let knight = knight.ok_or_else(|| ReadError::at(last_line, Cause::NoKnight))?;
    let to_move = taken.iter().find(|pawn| pawn.0 == 1).map(|pawn| pawn.1);
    let mut pawns = vec![None; taken.len()];
    for (turn, player, square, line) in taken {
        let slot = pawns.get_mut(turn.wrapping_sub(1)).filter(|slot| slot.is_none());
        match slot {
            Some(slot) if to_move.map(|first| first.after(turn - 1)) == Some(player) => {
                *slot = Some(square);
            }
            _ => return Err(ReadError::at(line, Cause::PawnsOutOfTurn)),
        }
    }
    let pawns = pawns.into_iter().flatten().collect();
    let (rows, cols) = (Some(rows as usize), Some(cols));
    Ok(Some(CaptureCase {
        knight,
        pawns,
        output: None,
        expected: None,
        rows,
        cols,
        to_move,
        name: None,
        odd_output: None,
    }))
}
