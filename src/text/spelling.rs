//! Skips the words with which programming languages build a list, such as `vec!` or `new int[][]`.

use super::token::{Cursor, Token};

/// The longest `<…>` or `[…]` that is taken for part of a type.
const MAX_GROUP_LENGTH: usize = 60;

/// Moves past `vec!`, `new int[2][]`, `Arrays.asList`, `[][]int` and their like.
pub fn skip_spelling(cursor: &mut Cursor) {
    loop {
        let mut ahead = *cursor;
        ahead.skip_spaces();
        ahead.at += go_dimensions(ahead.rest());
        match ahead.take() {
            Token::Word(word) if is_spelling(word) || ahead.rest().starts_with("![") => {
                ahead.at += suffix(ahead.rest());
                *cursor = ahead;
            }
            _ => return,
        }
    }
}

/// Whether a word names a type or builds a list.
pub fn is_spelling(word: &str) -> bool {
    const WORDS: [&str; 16] = [
        "int",
        "integer",
        "long",
        "i32",
        "int32",
        "new",
        "vec",
        "vector",
        "seq",
        "pair",
        "tuple",
        "make_pair",
        "std",
        "np",
        "of",
        "point",
    ];
    let holds = |part: &[u8]| word.as_bytes().windows(part.len()).any(|it| it.eq_ignore_ascii_case(part));
    WORDS.iter().any(|it| it.eq_ignore_ascii_case(word)) || holds(b"list") || holds(b"array")
}

/// The length of what clings to a type's name: `<Vec<i32>>`, `[2][]`, `::`, `!`.
fn suffix(text: &str) -> usize {
    let mut length = 0;
    loop {
        let rest = &text[length..];
        length += match rest.as_bytes() {
            [b'!', ..] => return length + 1,
            [b':', b':', ..] => 2,
            [b'.', b'a'..=b'z', ..] => 1,
            [b'<', ..] => group(rest, b'<', b'>'),
            [b'[', next, ..] if *next != b'[' => group(rest, b'[', b']'),
            _ => 0,
        };
        if length == text.len() - rest.len() {
            return length;
        }
    }
}

/// The length of the bracketed group that the text begins with, or 0 if it does not close soon.
fn group(text: &str, open: u8, close: u8) -> usize {
    let mut depth = 0;
    let end = text.bytes().take(MAX_GROUP_LENGTH).take_while(|&byte| byte >= b' ').position(|byte| {
        depth += i32::from(byte == open) - i32::from(byte == close);
        depth == 0
    });
    end.map_or(0, |end| end + 1)
}

/// The length of the dimensions that Go writes before a type: the `[][2]` of `[][2]int`.
fn go_dimensions(text: &str) -> usize {
    let end = text.bytes().take(10).position(|byte| !matches!(byte, b'[' | b']' | b'0'..=b'9' | b'.'));
    end.filter(|&end| text[..end].ends_with(']') && text[end..].starts_with("int")).unwrap_or(0)
}
