//! Conditions that no reader takes, but that a sentence or an unknown key plainly sets: `on 8x8`, `Bob moves first`.

use super::literal::{number, square};
use super::token::{Cursor, Token};
use super::values::{player, truth};
use crate::Square;
use crate::capture::Player;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Condition {
    Size(usize, usize),
    /// One side of the board, or its count of squares.
    Side(usize),
    Start(Square),
    /// The start's row, or its column.
    StartAt(i32),
    End(Square),
    Closed(bool),
    First(Player),
    /// Some blocked squares or clues.
    Squares,
}

/// The condition that an unknown key or column sets, such as `startRow: 2`.
pub fn condition_of(key: &str, value: &str) -> Option<Condition> {
    let value = value.trim_start_matches([' ', '\t', '"', '\'']);
    let word = value.split(|it: char| !it.is_alphanumeric()).next().unwrap_or_default();
    let place = || square(&mut Cursor::new(value, 1)).ok();
    let key = ["position", "square", "point", "cell", "pos"].iter().find_map(|it| key.strip_suffix(it)).unwrap_or(key);
    let ends_in = |words: &[&str]| words.iter().any(|word| key.ends_with(word));
    let holds = |words: &[&str]| words.iter().any(|word| key.contains(word));
    if let Ok(player) = player(word) {
        holds(&["first", "start", "begin", "turn", "player", "move", "先"]).then_some(Condition::First(player))
    } else if holds(&["start"]) && ends_in(&["row", "col", "column", "x", "y"]) {
        word.parse().ok().map(Condition::StartAt)
    } else if ends_in(&["start", "starting", "initial", "source", "起点"]) {
        place().map(Condition::Start)
    } else if ends_in(&["end", "ending", "final", "finish", "target", "终点"]) {
        place().map(Condition::End)
    } else if ends_in(&["closed", "reentrant"]) {
        truth(word).map(Condition::Closed)
    } else if ends_in(&["blocked", "holes", "obstacles", "walls", "clues"]) {
        let is_list = value.starts_with(['[', '(', '{']) && value.contains(|it: char| it.is_ascii_digit());
        is_list.then_some(Condition::Squares)
    } else if is_size(key) {
        let pair = place().and_then(|it| it.row.try_into().ok().zip(it.col.try_into().ok()));
        let size = size_in(value).or(pair).map(|(rows, cols)| Condition::Size(rows, cols));
        size.or_else(|| word.parse().ok().map(Condition::Side))
    } else {
        None
    }
}

/// Whether a key names the board's size. `Enter the board size` does, and `Class size` does not.
fn is_size(key: &str) -> bool {
    const SIDES: [&str; 9] = ["size", "dimension", "dimensions", "side", "width", "height", "rows", "columns", "大小"];
    let is_of_the_board = ["board", "grid", "enter", "numberof", "棋盘"].iter().any(|word| key.contains(word));
    key == "cols" || SIDES.iter().any(|side| key == *side || is_of_the_board && key.contains(side))
}

/// The conditions that a sentence sets in words, such as `A closed tour on 6 x 6`.
pub fn conditions_in(sentence: &str) -> Vec<Condition> {
    let lower = sentence.to_lowercase();
    let words: Vec<&str> = lower.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let has = |all: &[&str]| words.iter().any(|word| all.contains(word));
    // A function returns a board, and a knight returns to a square.
    let returns =
        words.windows(3).any(|it| matches!(it, ["return" | "returns", "to", _] | ["return" | "returns", _, "to"]));
    let is_closed = has(&["closed"]) && has(&["tour", "tours"]) || returns && has(&["start", "starting"]);
    let is_chessboard =
        has(&["standard", "normal", "ordinary"]) && has(&["chessboard", "board"]) || lower.contains("eight by eight");
    let side = words.windows(2).find_map(|pair| pair[0].parse().ok().filter(|_| matches!(pair[1], "rows" | "columns")));
    let all = [
        (is_chessboard && size_in(&lower).is_none()).then_some(Condition::Size(8, 8)),
        side.map(Condition::Side),
        square_after(&lower, &["start", "starts", "starting", "from", "起点"]).map(Condition::Start),
        square_after(&lower, &["end", "ends", "ending", "终点"]).map(Condition::End),
        (is_closed && !has(&["not", "no", "non", "open", "false"])).then_some(Condition::Closed(true)),
        first_player(&words).map(Condition::First),
    ];
    all.into_iter().flatten().chain(sizes_in(&lower).map(|(rows, cols)| Condition::Size(rows, cols))).collect()
}

/// Whether the line seems to begin a new problem: `Problem 2`, or a position in words such as `knight at (0, 0)`.
pub fn begins_problem(line: &str) -> bool {
    let lower = line.to_lowercase();
    let mut cursor = Cursor::new(lower.trim_start_matches(['#', '"', ' ']), 1);
    matches!(
        cursor.take_several(),
        [Token::Word("problem" | "question" | "exercise" | "task" | "puzzle"), Token::Number(_)]
    ) || square_after(&lower, &["knight", "pawn", "pawns", "马", "兵"]).is_some()
}

/// The `8 x 8` of a title.
pub fn size_in(title: &str) -> Option<(usize, usize)> {
    sizes_in(title).next()
}

fn sizes_in(title: &str) -> impl Iterator<Item = (usize, usize)> {
    title.match_indices(['x', 'X', '×']).chain(title.match_indices("by")).filter_map(|(at, sign)| {
        let rows = title[..at].trim_end().rsplit(|it: char| !it.is_ascii_digit()).next()?;
        let cols = title[at + sign.len()..].trim_start().split(|it: char| !it.is_ascii_digit()).next()?;
        rows.parse().ok().zip(cols.parse().ok()).filter(|&(rows, cols)| rows > 0 && cols > 0)
    })
}

/// The first square that comes within a few tokens after one of `words`, as in `starts at (0, 0)`.
fn square_after(line: &str, words: &[&str]) -> Option<Square> {
    const MAX_DISTANCE: usize = 4;
    let mut cursor = Cursor::new(line, 1);
    let mut distance = usize::MAX;
    loop {
        let mut ahead = cursor;
        match cursor.take() {
            Token::End => return None,
            Token::Word(word) if words.contains(&word) => distance = 0,
            Token::Word("row") if distance < MAX_DISTANCE => return named_square(cursor),
            Token::Open(_) if distance < MAX_DISTANCE => match square(&mut ahead) {
                Ok(square) => return Some(square),
                Err(_) => distance += 1,
            },
            _ => distance = distance.saturating_add(1),
        }
    }
}

/// What follows `row` in `row 2, column 0`.
fn named_square(mut cursor: Cursor) -> Option<Square> {
    let row = number(&mut cursor).ok()?;
    cursor.eat_any(&[",", "and"]);
    if !cursor.eat_any(&["column", "col"]) {
        return None;
    }
    let col = number(&mut cursor).ok()?;
    Some(Square::new(row, col))
}

/// Who moves first, by a sentence such as `Bob starts` or `Alice and Bob play, and Alice goes second`. The player who is
/// meant is the last one named before the word for the turn, or else the first after it. Taking a pawn, as in
/// `Bob takes A first`, does not count.
fn first_player(words: &[&str]) -> Option<Player> {
    let (turn_at, turn) = (0..words.len()).find_map(|at| match words[at..] {
        ["first" | "starts" | "begins" | "先手" | "先走", ..] | ["to", "move"] => Some((at, 0)),
        ["second" | "后手", ..] => Some((at, 1)),
        _ => None,
    })?;
    let (name_at, player) = (0..turn_at).rev().chain(turn_at..words.len()).find_map(|at| match words[at] {
        "alice" | "maximizer" | "maximiser" => Some((at, Player::Alice)),
        "bob" | "minimizer" | "minimiser" => Some((at, Player::Bob)),
        _ => None,
    })?;
    let phrase = &words[name_at.min(turn_at)..words.len().min(name_at.max(turn_at) + 2)];
    let takes_a_pawn =
        phrase.iter().any(|it| matches!(*it, "pawn" | "takes" | "captures")) && !phrase.contains(&"turn");
    (!takes_a_pawn).then(|| player.after(turn))
}
