//! Reads tokens as code, leaving out what only a compiler needs: types, quotes and comments among values.

use super::types::{is_go_type, is_type, type_suffix};
use crate::text::markup::{SOFT_BREAK, is_line_end};
pub use crate::text::token::Kind;
use crate::text::token::{scan, span};

const MAX_REMARK_BYTES: usize = 120;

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
    /// The text from the next token on.
    rest: &'a str,
    /// The text from the comment on that was left out after the last token, on its line.
    comment: &'a str,
    /// The token that [`Tokens::take`] gives.
    pub next: Token<'a>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, line: usize) -> Self {
        let start = Token { kind: Kind::End, text: "", line, starts_line: true, depth: 0 };
        let mut tokens = Tokens { rest: text, comment: "", next: start };
        tokens.take();
        tokens
    }

    /// The text after the next token, with all that tokens leave out.
    pub fn beyond_next(&self) -> &'a str {
        &self.rest[self.next.text.len()..]
    }

    /// The text from the next token on.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// The text from the mark of a remark on, if one follows the last token.
    pub fn remark_onwards(&self) -> Option<&'a str> {
        let is_marked = || ["#", "//", "/*", "->", "=>", "→"].iter().any(|mark| self.rest.starts_with(mark));
        match self.comment {
            "" => (matches!(self.next.kind, Kind::Other | Kind::Is) && !self.next.starts_line && is_marked())
                .then_some(self.rest),
            comment => Some(comment),
        }
    }

    /// The short comment, or arrow and what follows, that ends the last token's line or statement.
    pub fn remark(&self) -> Option<&'a str> {
        let text = self.remark_onwards()?;
        if text.starts_with("/*") {
            let (remark, after) = text.split_at(comment(text, true)?);
            // In `f(1, /* 2 */ 3)` the comment is about what follows.
            let mut after = after.bytes().take(MAX_REMARK_BYTES).filter(|byte| !b" ,".contains(byte));
            return after.next().is_none_or(|byte| b";)}\n\r".contains(&byte)).then_some(remark);
        }
        let end = text.bytes().chain([b'\n']).take(MAX_REMARK_BYTES).position(is_line_end);
        end.filter(|&end| end > 0).map(|end| &text[..end])
    }

    /// Takes the [`remark`](Tokens::remark), unless it was left out already.
    pub fn skip_remark(&mut self) {
        if self.comment.is_empty() {
            self.skip(self.remark().map_or(0, str::len));
        }
    }

    /// Takes the tokens that start within so many bytes.
    pub fn skip(&mut self, bytes: usize) {
        let left = self.rest.len() - bytes;
        while self.rest.len() > left {
            self.take();
        }
    }

    /// Takes the next token if it is of this kind.
    pub fn eat(&mut self, kind: Kind) -> Option<Token<'a>> {
        (self.next.kind == kind).then(|| self.take())
    }

    #[inline]
    pub fn take(&mut self) -> Token<'a> {
        let taken = self.next;
        self.advance();
        taken
    }

    fn advance(&mut self) {
        use Kind::*;
        let rest = self.beyond_next();
        let Some(kind) = plain(rest.as_bytes()) else { return self.advance_past_noise() };
        let Token { line, depth, .. } = self.next;
        let (starts_line, depth) = (self.next.kind == End, depth_after(kind, depth));
        *self = Tokens { rest, comment: "", next: Token { kind, text: &rest[..1], line, starts_line, depth } };
    }

    #[inline(never)]
    fn advance_past_noise(&mut self) {
        use Kind::*;
        let taken = self.next;
        let among_values = taken.depth > 0 && matches!(taken.kind, Open | Close | Comma | Number);
        let next = &mut self.next;
        next.starts_line = taken.kind == End;
        self.comment = "";
        let mut rest = &self.rest[taken.text.len()..];
        loop {
            // Other comments are read, because people keep examples in them.
            let skipped = comment(rest, among_values);
            let (kind, length) = skipped.map_or_else(|| meaning(rest, next.starts_line), |length| (None, length));
            self.rest = rest;
            (next.text, rest) = rest.split_at(length);
            if skipped.is_some() && !next.starts_line {
                self.comment = self.rest;
            }
            if let Some(kind) = kind {
                // A row of a table: `1;1;[[0,0]];4`.
                let parts_cells = next.text == ";"
                    && taken.depth == 0
                    && matches!(taken.kind, Number | Close)
                    && matches!(rest.as_bytes(), [b'0'..=b'9' | b'[', ..] | [b'"', b'[', ..]);
                next.kind = if parts_cells { Comma } else { kind };
                break;
            }
            match next.text.as_bytes() {
                b" " => {}
                b"\n" => (next.line, next.starts_line) = (next.line + 1, true),
                &[byte] => next.starts_line |= byte == SOFT_BREAK as u8,
                skipped => next.line += skipped.iter().filter(|&&byte| byte == b'\n').count(),
            }
        }
        next.depth = depth_after(next.kind, next.depth);
    }
}

fn depth_after(kind: Kind, depth: usize) -> usize {
    match kind {
        Kind::Open => depth + 1,
        Kind::Close => depth.saturating_sub(1),
        _ => depth,
    }
}

/// A short cut to what [`meaning`] says of the one-byte tokens, which can be millions.
fn plain(text: &[u8]) -> Option<Kind> {
    let kind = match text {
        [b',', ..] => Kind::Comma,
        [b':', ..] | [b'=', b' ' | b'(' | b'[' | b'0'..=b'9' | b'a'..=b'z', ..] => Kind::Is,
        [b']' | b')' | b'}', ..] => Kind::Close,
        [b'(' | b'{', ..] | [b'[', b'[' | b'a'..=b'z', ..] | [b'[', _, b',', ..] => Kind::Open,
        [b'.', b'.' | b'a'..=b'z', ..] => Kind::Other,
        [first, b',' | b']' | b')' | b'[' | b'(' | b' ' | b'\n' | b'=' | b':', ..] => match first {
            b'0'..=b'9' => Kind::Number,
            b'a'..=b'z' => Kind::Word,
            _ => return None,
        },
        _ => return None,
    };
    Some(kind)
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
fn meaning(text: &str, starts_line: bool) -> (Option<Kind>, usize) {
    if let [..=b' ', ..] = text.as_bytes() {
        return (None, 1);
    }
    let (kind, length) = scan(text);
    let (token, rest) = text.split_at(length);
    match token.as_bytes() {
        _ if kind == Kind::Word && is_type(token) => (None, length + type_suffix(rest)),
        b"[" if is_go_type(text) => (None, span(text, |c| c != 'i')),
        // Programs print `-inf` and `1e+18`.
        b"-" | b"+" if rest.starts_with("inf") || rest.starts_with("nan") => (Some(Kind::Word), 1 + scan(rest).1),
        [.., b'e'] if kind == Kind::Number && matches!(rest.as_bytes(), [b'+' | b'-', b'0'..=b'9', ..]) => {
            (Some(kind), length + scan(rest).1)
        }
        b">" | b"-" if starts_line => (None, 1),
        [b'"' | b'\'' | b'`' | b'*' | b'_' | b'$' | b'@' | b'&' | b'|'] => (None, 1),
        _ => (Some(kind), length),
    }
}
