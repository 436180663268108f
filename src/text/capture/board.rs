//! The page's CSV of a game: `.` is empty, `K` is the knight, and `A1`, `B2`, `A3` give each pawn's player and turn.

use crate::Square;
use crate::capture::Player;
use crate::text::case::CaptureCase;
use crate::text::cell::{even_width, fields, separator};
use crate::text::error::{Cause, ReadError};
use crate::text::item::{Content, Item, Reading};
use crate::text::lines::lines;
use crate::text::token::QUOTES;

enum Piece {
    None,
    Knight,
    Pawn(usize, Player),
}

fn piece(cell: &str) -> Option<Piece> {
    let cell = cell.trim().trim_matches(QUOTES);
    match cell.as_bytes() {
        b"." => Some(Piece::None),
        b"K" | b"k" => Some(Piece::Knight),
        [b'A' | b'a', ..] => Some(Piece::Pawn(cell[1..].parse().ok()?, Player::Alice)),
        [b'B' | b'b', ..] => Some(Piece::Pawn(cell[1..].parse().ok()?, Player::Bob)),
        _ => None,
    }
}

/// Reads the board. `None` unless the text has rows of such cells, with exactly one knight among them.
pub fn read(text: &str) -> Result<Option<Reading>, ReadError> {
    // A quick search for the knight's letter saves cutting a large tour into cells.
    if memchr::memchr2(b'K', b'k', text.as_bytes()).is_none() {
        return Ok(None);
    }
    let mut reading = Reading::default();
    let mut widths = Vec::new();
    let mut knights = Vec::new();
    let mut pawns = Vec::new();
    for line in lines(text) {
        let cells = || fields(line.text, separator(line.text).unwrap_or(&[','])).filter(|cell| !cell.trim().is_empty());
        if !cells().any(|cell| piece(cell).is_some()) {
            continue;
        }
        for (col, cell) in (0..).zip(cells()) {
            let square = Square::new(widths.len() as i32, col);
            match piece(cell) {
                Some(Piece::None) => {}
                Some(Piece::Knight) => knights.push(square),
                Some(Piece::Pawn(turn, player)) => pawns.push((turn, player, square)),
                None => return Ok(None),
            }
        }
        reading.ledger.used.push(line.span());
        widths.push((line.number, cells().count()));
    }
    let (&[knight], &[(line, _), ..]) = (&knights[..], &widths[..]) else { return Ok(None) };
    let cols = even_width(widths.iter().copied())?;
    pawns.sort_by_key(|&(turn, ..)| turn);
    let to_move = pawns.first().map(|&(_, player, _)| player);
    let player_of_turn = |at: usize| to_move.map(|first| first.after(at));
    let is_in_turn = |(at, &(turn, player, _))| turn == at + 1 && player_of_turn(at) == Some(player);
    if !pawns.iter().enumerate().all(is_in_turn) {
        return Err(ReadError::at(line, Cause::PawnsOutOfTurn));
    }
    let case = CaptureCase::new(knight, pawns.into_iter().map(|(.., square)| square).collect());
    let case = CaptureCase { rows: Some(widths.len()), cols: Some(cols), to_move, ..case };
    reading.add(Item::new(line, Content::Case(case)))?;
    Ok(Some(reading))
}
