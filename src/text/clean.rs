//! Removes the differences between texts that never change their meaning.

use super::error::{Cause, ReadError};
use super::html;
use super::limits::{MAX_BYTES, MAX_LINES};
use crate::Error;

/// Ends a line that the user sees no end of, such as a row of HTML. Line numbers do not count it.
pub const SOFT_BREAK: char = '\r';
pub const BREAKS: [char; 2] = ['\n', SOFT_BREAK];

/// What may begin an escape, Markdown's emphasis or a terminal's colour, and the padding of old exports.
const MARKUP: [char; 5] = ['\\', '*', '`', '\x1b', '\0'];

/// The text without markup or anything invisible, with ASCII for its look-alikes. Every line keeps its number.
pub fn clean(text: &str) -> Result<String, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(Error::TextTooLarge { limit: MAX_BYTES }.into());
    }
    let mut text = without_look_alikes(text.replace("\r\n", "\n").replace('\r', "\n"));
    if text.contains(MARKUP) {
        text = unescaped(&text);
    }
    if html::is_html(&text) {
        text = without_look_alikes(html::text_of(&text)?);
    }
    if text.bytes().filter(|byte| matches!(byte, b'\n' | b'\r')).count() > MAX_LINES {
        return Err(ReadError::at(1, Cause::TooManyLines { limit: MAX_LINES }));
    }
    Ok(text)
}

fn without_look_alikes(text: String) -> String {
    if text.is_ascii() { text } else { text.chars().filter_map(plain).collect() }
}

fn plain(letter: char) -> Option<char> {
    Some(match letter {
        '\u{feff}' | '\u{fe0f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{ad}' => {
            return None;
        }
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\n' | '\t' | SOFT_BREAK => letter,
        '！'..='～' => char::from_u32(letter as u32 - 0xfee0)?,
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '、' => ',',
        '。' => '.',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '−' | '‐'..='―' => '-',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    })
}

/// Without colours and emphasis, and with the escapes of Markdown and of a string undone.
fn unescaped(text: &str) -> String {
    let (mut plain, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(at) = rest.find(MARKUP) {
        plain.push_str(&rest[..at]);
        let (before, marked) = (plain.chars().next_back().unwrap_or(' '), &rest[at..]);
        let (kept, length) = match marked.as_bytes() {
            [b'`' | b'\0', ..] => ("", 1),
            [b'\x1b', b'[', code @ ..] => {
                let settings = code.iter().take_while(|byte| matches!(byte, b'0'..=b'9' | b';')).count();
                ("", 2 + settings + usize::from(code.get(settings).is_some_and(u8::is_ascii_alphabetic)))
            }
            [b'*', b'*', ..] if is_emphasis(before, marked[2..].chars().next().unwrap_or(' ')) => ("", 2),
            [b'\\', b'r', b'\\', b'n', ..] => ("\r", 4),
            [b'\\', b'n', ..] if !before.is_alphabetic() => ("\r", 2),
            [b'\\', b't', ..] if !before.is_alphabetic() => ("\t", 2),
            [b'\\', next, ..] if next.is_ascii_punctuation() => (&marked[1..2], 2),
            _ => (&marked[..1], 1),
        };
        plain.push_str(kept);
        rest = &marked[length..];
    }
    plain + rest
}

/// Two stars between digits are a power, and two that stand alone fill a square.
fn is_emphasis(before: char, after: char) -> bool {
    let is_apart = |letter: char| letter.is_whitespace() || ",;|".contains(letter);
    !(before.is_ascii_digit() && after.is_ascii_digit() || is_apart(before) && is_apart(after))
}
