//! Conditions that no form reads, but which a title or an unknown key plainly sets: `on 8x8`, `Bob moves first`, `size: 8`.

use super::literal::square;
use super::token::{Cursor, Token};
use super::values::{player, truth};
use crate::Square;
use crate::capture::Player;

/// A longer line is prose, which mentions many boards.
const LONGEST_TITLE: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Condition {
    Size(usize, usize),
    /// One side of the board, or its count of squares.
    Side(usize),
    Start(Square),
    End(Square),
    Closed(bool),
    First(Player),
    /// Holes or clues.
    Squares,
}

/// What a key or a column that no reader knows asks for.
pub fn condition_of(key: &str, value: &str) -> Option<Condition> {
    let value = value.trim_start_matches([' ', '\t', '"', '\'']);
    let word = value.split(|it: char| !it.is_alphanumeric()).next().unwrap_or_default();
    let place = || square(&mut Cursor::new(value, 1)).ok();
    let key = ["position", "square", "point", "cell", "pos"].iter().find_map(|it| key.strip_suffix(it)).unwrap_or(key);
    match key.strip_prefix("board").or(key.strip_prefix("grid")).unwrap_or(key) {
        "size" | "dimension" | "dimensions" | "side" | "width" | "height" | "rows" | "cols" | "columns" | "大小" => {
            let pair = place().and_then(|it| it.row.try_into().ok().zip(it.col.try_into().ok()));
            let size = size_in(value).or(pair).map(|(rows, cols)| Condition::Size(rows, cols));
            size.or_else(|| word.parse().ok().map(Condition::Side))
        }
        "start" | "starting" | "initial" | "source" | "起点" => place().map(Condition::Start),
        "end" | "ending" | "final" | "finish" | "target" | "终点" => place().map(Condition::End),
        "closed" | "isclosed" | "reentrant" => truth(word).map(Condition::Closed),
        "first" | "player" | "firstplayer" | "firstmove" | "starts" | "starter" | "turn" | "tomove" | "先手" => {
            player(word).ok().map(Condition::First)
        }
        "blocked" | "holes" | "obstacles" | "walls" | "clues" => {
            let is_list = value.starts_with(['[', '(', '{']) && value.contains(|it: char| it.is_ascii_digit());
            is_list.then_some(Condition::Squares)
        }
        _ => None,
    }
}

/// What a title asks for in words.
pub fn conditions_in(line: &str) -> Vec<Condition> {
    let Some(lower) = Some(line.trim()).filter(|it| it.len() <= LONGEST_TITLE).map(str::to_lowercase) else {
        return Vec::new();
    };
    let words: Vec<&str> = lower.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty()).collect();
    let has = |all: &[&str]| words.iter().any(|word| all.contains(word));
    let is_closed = has(&["closed"]) && !has(&["not", "no", "non", "open", "false"]) && has(&["tour", "tours"]);
    let all = [
        size_in(&lower).map(|(rows, cols)| Condition::Size(rows, cols)),
        square_after(&lower, &["start", "starts", "starting", "from", "起点"]).map(Condition::Start),
        square_after(&lower, &["end", "ends", "ending", "终点"]).map(Condition::End),
        is_closed.then_some(Condition::Closed(true)),
        (0..words.len()).find_map(|at| first_player(&words[at..])).map(Condition::First),
    ];
    all.into_iter().flatten().collect()
}

/// `Problem 2`, or a position in words: `knight at (0, 0)`.
pub fn begins_problem(line: &str) -> bool {
    let lower = line.chars().take(LONGEST_TITLE).collect::<String>().to_lowercase();
    let mut cursor = Cursor::new(lower.trim_start_matches(['#', '"', ' ']), 1);
    matches!(
        cursor.take_several(),
        [Token::Word("problem" | "question" | "exercise" | "task" | "puzzle"), Token::Number(_)]
    ) || square_after(&lower, &["knight", "pawn", "pawns", "马", "兵"]).is_some()
}

/// The `8 x 8` of a title.
pub fn size_in(title: &str) -> Option<(usize, usize)> {
    let signs = title.match_indices(['x', 'X', '×']).chain(title.match_indices("by"));
    signs.into_iter().find_map(|(at, sign)| {
        let rows = title[..at].trim_end().rsplit(|it: char| !it.is_ascii_digit()).next()?;
        let cols = title[at + sign.len()..].trim_start().split(|it: char| !it.is_ascii_digit()).next()?;
        rows.parse().ok().zip(cols.parse().ok()).filter(|&(rows, cols)| rows > 0 && cols > 0)
    })
}

/// The first square that follows one of some words closely.
fn square_after(line: &str, words: &[&str]) -> Option<Square> {
    const FARTHEST: usize = 4;
    let (mut cursor, mut distance) = (Cursor::new(line, 1), usize::MAX);
    loop {
        let mut ahead = cursor;
        match cursor.take() {
            Token::End => return None,
            Token::Word(word) if words.contains(&word) => distance = 0,
            Token::Open(_) if distance < FARTHEST => match square(&mut ahead) {
                Ok(square) => return Some(square),
                Err(_) => distance += 1,
            },
            _ => distance = distance.saturating_add(1),
        }
    }
}

fn first_player(words: &[&str]) -> Option<Player> {
    match words {
        [name, "first" | "starts" | "begins" | "先手" | "先走", ..]
        | [name, "goes" | "moves" | "plays" | "picks" | "is", "first", ..]
        | [name, "to", "move" | "play", ..] => player(name).ok(),
        _ => None,
    }
}
