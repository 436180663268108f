//! Removes the differences between texts that never change their meaning.

use std::borrow::Cow;

use memchr::memchr;

use super::error::{Cause, ReadError};
use super::html;
use super::limits::{MAX_BYTES, MAX_LINES};
use super::lines::{SOFT_BREAK, breaks, lines};
use crate::Error;

/// What may begin a terminal's colour, an escape, or Markdown's emphasis.
const MARKUP: [char; 4] = ['\x1b', '\\', '*', '`'];

/// A text with invisible characters removed, and look-alikes such as `，` turned into ASCII. Line numbers are unchanged.
pub struct Cleaned<'a> {
    /// The text without markup. Every reader but the drawing's uses this.
    pub prose: Cow<'a, str>,
    /// A second copy that keeps its stars, backticks or backslashes, if a board seems to be drawn with them.
    pub drawn: Option<String>,
}

pub fn clean(text: &str) -> Result<Cleaned<'_>, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(Error::TextTooLarge { limit: MAX_BYTES }.into());
    }
    // Old exports are padded with NULs. Anywhere else they are the other halves of UTF-16's letters.
    let mut text = Cow::from(text.trim_end_matches('\0'));
    if let Some(at) = memchr(b'\0', text.as_bytes()) {
        return Err(ReadError::at(1 + text[..at].matches('\n').count() as u32, Cause::NotText));
    }
    if memchr(b'\r', text.as_bytes()).is_some() {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    let text = without_look_alikes(text);
    let has_markup = MARKUP.iter().any(|&mark| memchr(mark as u8, text.as_bytes()).is_some());
    let marks = if has_markup { drawn_marks(&text) } else { Vec::new() };
    let others: Vec<char> = MARKUP.into_iter().filter(|mark| !marks.contains(mark)).collect();
    let mut drawn = (!marks.is_empty()).then(|| without_markup(&others, &text));
    let mut prose = if has_markup { without_markup(&MARKUP, &text).into() } else { text };
    if html::is_html(&prose) {
        prose = without_look_alikes(html::text_of(&prose)?.into());
        drawn = drawn.map(|text| html::text_of(&text)).transpose()?;
    }
    if breaks(&prose).count() > MAX_LINES {
        return Err(ReadError::at(1, Cause::TooManyLines { limit: MAX_LINES }));
    }
    Ok(Cleaned { prose, drawn })
}

/// The markup characters that seem to draw a board: they repeat on a line that has no letter or digit. Real markup
/// stands round words or numbers, or is a fence of three backticks.
fn drawn_marks(text: &str) -> Vec<char> {
    let signs =
        lines(text).map(|line| line.text).filter(|it| !it.contains(char::is_alphanumeric) && it.trim() != "```");
    let runs = [('*', "**"), ('`', "``"), ('\\', r"\\\")];
    runs.into_iter().filter(|(_, run)| signs.clone().any(|line| line.contains(run))).map(|(mark, _)| mark).collect()
}

fn without_look_alikes(text: Cow<str>) -> Cow<str> {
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

/// Removes terminal colours and Markdown emphasis, and undoes escapes such as `\n`, where they begin with a character
/// of `markup`. An escaped line end becomes a `SOFT_BREAK`.
fn without_markup(markup: &[char], text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(at) = rest.find(markup) {
        plain.push_str(&rest[..at]);
        let before = plain.chars().next_back().unwrap_or(' ');
        let marked = &rest[at..];
        let (kept, length) = match marked.as_bytes() {
            [b'`', ..] => ("", 1),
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

/// Whether `**` between these characters is emphasis. In `2**3` it is a power, and on its own it fills a square.
fn is_emphasis(before: char, after: char) -> bool {
    let is_apart = |letter: char| letter.is_whitespace() || ",;|".contains(letter);
    !(before.is_ascii_digit() && after.is_ascii_digit() || is_apart(before) && is_apart(after))
}
