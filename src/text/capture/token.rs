//! Cuts text into tokens, leaving out what only a compiler needs: types, quotes and comments among values.

use crate::text::markup::SOFT_BREAK;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Number,
    Open,
    Close,
    Comma,
    /// `=`, `:` or `=>`, which give a name its value.
    Is,
    /// `==` or `!=`, which compare with an answer.
    Equals,
    Other,
    End,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub line: usize,
    pub starts_line: bool,
    /// How many brackets are open after this token.
    pub depth: usize,
}

/// A place in the text. Copy it to look ahead.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    rest: &'a str,
    /// The token that [`Tokens::take`] gives.
    pub next: Token<'a>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        let start = Token { kind: Kind::End, text: "", line: 1, starts_line: true, depth: 0 };
        let mut tokens = Tokens { rest: text, next: start };
        tokens.take();
        tokens
    }

    /// Takes the next token if it is of this kind.
    pub fn eat(&mut self, kind: Kind) -> Option<Token<'a>> {
        (self.next.kind == kind).then(|| self.take())
    }

    pub fn take(&mut self) -> Token<'a> {
        use Kind::*;
        let taken = self.next;
        let among_values = taken.depth > 0 && matches!(taken.kind, Open | Close | Comma | Number);
        let next = &mut self.next;
        next.starts_line = taken.kind == End;
        loop {
            // Other comments are read, because people keep examples in them.
            let (kind, length) = match comment(self.rest, among_values) {
                Some(length) => (None, length),
                None => scan(self.rest, next.starts_line),
            };
            (next.text, self.rest) = self.rest.split_at(length);
            if let Some(kind) = kind {
                next.kind = kind;
                break;
            }
            next.line += next.text.bytes().filter(|&byte| byte == b'\n').count();
            next.starts_line |= next.text.starts_with(['\n', SOFT_BREAK]);
        }
        next.depth = match next.kind {
            Open => next.depth + 1,
            Close => next.depth.saturating_sub(1),
            _ => next.depth,
        };
        taken
    }
}

fn comment(text: &str, among_values: bool) -> Option<usize> {
    match text.as_bytes() {
        _ if !among_values => None,
        [b'/', b'/', ..] | [b'#', ..] => Some(span(text, |c| c != '\n' && c != SOFT_BREAK)),
        // An unclosed comment ends soon, so that looking ahead stays cheap.
        [b'/', b'*', body @ ..] => body.windows(2).take(120).position(|pair| pair == b"*/").map(|end| end + 4),
        _ => None,
    }
}

/// The kind and length of what a text begins with; no kind if it means nothing.
fn scan(text: &str, starts_line: bool) -> (Option<Kind>, usize) {
    use Kind::*;
    let (kind, length) = match text.as_bytes() {
        [] => (End, 0),
        [b'0'..=b'9', ..] | [b'-' | b'+' | b'.', b'0'..=b'9', ..] => number(text),
        [b'a'..=b'z', ..] => {
            let (word, rest) = text.split_at(span(text, is_in_word));
            if is_type(word) {
                return (None, word.len() + type_suffix(rest));
            }
            (Word, word.len())
        }
        [b'[', ..] if is_go_type(text) => return (None, span(text, |c| c != 'i')),
        [b'[' | b'(' | b'{', ..] => (Open, 1),
        [b']' | b')' | b'}', ..] => (Close, 1),
        [b',', ..] => (Comma, 1),
        [b'=' | b'!', b'=', b'=', ..] => (Equals, 3),
        [b'=' | b'!', b'=', ..] => (Equals, 2),
        [b'=', b'>', ..] => (Is, 2),
        [b'=' | b':', ..] => (Is, 1),
        [b'<' | b'>', b'=', ..] => (Other, 2),
        [b'>' | b'-', ..] if starts_line => return (None, 1),
        [..=b' ' | b'"' | b'\'' | b'`' | b'*' | b'_' | b'$' | b'@' | b'&' | b'|', ..] => {
            return (None, 1);
        }
        _ if text.starts_with(is_chinese) => (Word, span(text, is_chinese)),
        _ => (Other, text.chars().next().map_or(0, char::len_utf8)),
    };
    (Some(kind), length)
}

/// A number with whatever sticks to it, so that `1.5` and `0x10` are never read in part.
fn number(text: &str) -> (Kind, usize) {
    let mut length = 1 + span(&text[1..], is_in_word);
    if let [b'.', b'0'..=b'9', ..] = text.as_bytes()[length..] {
        length += 1 + span(&text[length + 1..], is_in_word);
    }
    (Kind::Number, length)
}

/// Whether a word names a type or builds a list.
fn is_type(word: &str) -> bool {
    matches!(word, "int" | "integer" | "long" | "number" | "i32" | "i64" | "u8" | "usize" | "int32")
        || matches!(word, "new" | "vec" | "vector" | "seq" | "pair" | "tuple" | "make_pair")
        || matches!(word, "std" | "np" | "mut" | "of" | "from" | "to_vec")
        || word.contains("array")
        || word.contains("list")
}

/// The length of what belongs to a type's name: `<Vec<i32>>`, `[2][]`, `::`, `!`.
fn type_suffix(text: &str) -> usize {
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
fn is_go_type(text: &str) -> bool {
    let in_dimension = |byte| matches!(byte, b'[' | b']' | b'0'..=b'9' | b'.');
    let end = text.bytes().take(10).position(|byte| !in_dimension(byte));
    end.is_some_and(|end| text[..end].ends_with(']') && text[end..].starts_with("int"))
}

fn span(text: &str, belongs: fn(char) -> bool) -> usize {
    text.find(|letter| !belongs(letter)).unwrap_or(text.len())
}

fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

fn is_chinese(letter: char) -> bool {
    ('一'..='鿿').contains(&letter)
}
