//! What the words of a text mean.

use std::borrow::Cow;

use super::code::Token;
use crate::capture::Player;
use crate::text::error::{Cause, ReadError};

pub fn player(name: Token) -> Result<Player, ReadError> {
    match name.text {
        "alice" => Ok(Player::Alice),
        "bob" => Ok(Player::Bob),
        _ => Err(ReadError::at(name.line, Cause::UnknownPlayer)),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    Kx,
    Ky,
    Knight,
    Pawns,
    Rows,
    Cols,
    ToMove,
    Output,
    Expected,
    /// Heads a case's arguments.
    Input,
    /// Heads a case, with a number after it.
    Example,
    /// Heads whatever the user's program printed.
    Stdout,
    /// The problem's function.
    Call,
    /// Starts or goes on with an assertion.
    Assert,
}

/// A word's meaning. Underscores and a serial number make no difference: `to_move`, `kx2`.
pub fn label(word: &str) -> Option<Label> {
    use Label::*;
    if word.len() < 2 {
        return None;
    }
    let stem = word.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let stem =
        if stem.bytes().any(|byte| byte == b'_') { Cow::Owned(stem.replace('_', "")) } else { Cow::Borrowed(stem) };
    Some(match &*stem {
        "kx" | "knightx" | "startx" => Kx,
        "ky" | "knighty" | "starty" => Ky,
        "knight" => Knight,
        "positions" | "pawns" => Pawns,
        "rows" => Rows,
        "cols" | "columns" => Cols,
        "tomove" => ToMove,
        "output" | "answer" | "actual" | "got" | "codeoutput" => Output,
        "输出" | "输出结果" | "实际输出" | "测试结果" | "你的输出" => Output,
        "want" => Expected,
        "input" | "stdin" | "输入" | "最后执行的输入" => Input,
        "example" | "case" | "示例" | "样例" => Example,
        "stdout" | "标准输出" => Stdout,
        "maxmoves" => Call,
        "check" | "require" | "eq" | "tobe" => Assert,
        _ if stem.len() < "equal".len() => return None,
        _ if ["expected", "预期", "期望"].iter().any(|start| stem.starts_with(start)) => Expected,
        _ if ["assert", "expect", "should", "equal"].iter().any(|part| stem.contains(part)) => Assert,
        _ => return None,
    })
}
