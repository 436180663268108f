//! Removes the differences between texts that never change their meaning.

use super::MAX_BYTES;
use crate::Error;

/// The text with `\n` for every line end, ASCII for its look-alikes, and nothing invisible.
pub fn clean(text: &str) -> Result<String, Error> {
    if text.len() > MAX_BYTES {
        return Err(Error::TextTooLarge { limit: MAX_BYTES });
    }
    let text = text.replace("\r\n", "\n");
    let is_plain = text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t'));
    Ok(if is_plain { text } else { text.chars().filter_map(plain).collect() })
}

fn plain(letter: char) -> Option<char> {
    Some(match letter {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{ad}' => {
            return None;
        }
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\n' | '\t' => letter,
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
