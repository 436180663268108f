//! How programming languages write the type of a list, which means nothing to a case.

/// Whether a word names a type or builds a list.
pub fn is_type(word: &str) -> bool {
    matches!(word, "int" | "integer" | "long" | "number" | "i32" | "i64" | "u8" | "usize" | "int32")
        || matches!(word, "new" | "vec" | "vector" | "seq" | "pair" | "tuple" | "make_pair")
        || matches!(word, "std" | "np" | "mut" | "of" | "from" | "to_vec")
        || word.as_bytes().windows(4).any(|part| part == b"list")
        || word.as_bytes().windows(5).any(|part| part == b"array")
}

/// The length of what belongs to a type's name: `<Vec<i32>>`, `[2][]`, `::`, `!`.
pub fn type_suffix(text: &str) -> usize {
    let mut length = 0;
    loop {
        let rest = text[length..].trim_start_matches(' ');
        let part = match rest.as_bytes() {
            [b'!', ..] => return text.len() - rest.len() + 1,
            [b':', b':', ..] => Some(2),
            [b'.', b'a'..=b'z', ..] | [b'>', ..] => Some(1),
            [b'<', ..] => group(rest, b'<', b'>'),
            [b'[', ..] if !text[length..].starts_with(' ') => dimension(rest),
            _ => None,
        };
        let Some(part) = part else { return length };
        length = text.len() - rest.len() + part;
    }
}

/// The length of `[]`, `[2]`, `[2,2]` or `[List[int]]` after a type.
fn dimension(text: &str) -> Option<usize> {
    group(text, b'[', b']').filter(|_| !text.starts_with("[["))
}

/// The length of a short bracketed group on one line.
fn group(text: &str, open: u8, close: u8) -> Option<usize> {
    let mut depth = 0;
    let end = text.bytes().take(60).take_while(|&byte| byte >= b' ').position(|byte| {
        depth += i32::from(byte == open) - i32::from(byte == close);
        depth == 0
    });
    end.map(|end| end + 1)
}

/// Go writes dimensions first: `[][2]int`.
pub fn is_go_type(text: &str) -> bool {
    let in_dimension = |byte| matches!(byte, b'[' | b']' | b'0'..=b'9' | b'.');
    let end = text.bytes().take(10).position(|byte| !in_dimension(byte));
    end.is_some_and(|end| text[..end].ends_with(']') && text[end..].starts_with("int"))
}
