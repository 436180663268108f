//! Takes HTML and string escapes off a cleaned text.

/// A line end that markup stands for. It parts lines like `\n`, but line numbers do not count it.
pub const SOFT_BREAK: char = '\r';

pub fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == SOFT_BREAK as u8
}

const ENTITIES: [(&str, char); 9] = [
    ("lt", '<'),
    ("gt", '>'),
    ("le", '≤'),
    ("ge", '≥'),
    ("lbrack", '['),
    ("rbrack", ']'),
    ("comma", ','),
    ("equals", '='),
    ("minus", '-'),
];

/// The text as it would be displayed, on the same lines and in lower case.
pub fn strip(text: &str) -> String {
    displayed(&text.to_ascii_lowercase())
}

/// The text as it would be displayed, on the same lines.
pub fn displayed(text: &str) -> String {
    if !text.contains(['\\', '<', '&']) {
        return text.to_owned();
    }
    // Escapes go first: JSON may hide a tag as `\u003cp\u003e`.
    rewrite(&rewrite(text, escape), |rest, out| tag(rest, out).or_else(|| entity(rest, out)))
}

/// Copies a text, except where `rule` writes something else and says how many bytes that replaces.
fn rewrite(mut rest: &str, rule: fn(&str, &mut String) -> Option<usize>) -> String {
    let mut out = String::with_capacity(rest.len());
    while let Some(letter) = rest.chars().next() {
        let length = rule(rest, &mut out).unwrap_or_else(|| {
            out.push(letter);
            letter.len_utf8()
        });
        rest = &rest[length..];
    }
    out
}

fn escape(rest: &str, out: &mut String) -> Option<usize> {
    let body = rest.strip_prefix('\\')?;
    match body.bytes().next()? {
        b'n' | b'r' => out.push(SOFT_BREAK),
        b't' => out.push(' '),
        b'u' => {
            push_code(u32::from_str_radix(body.get(1..5)?, 16).ok()?, out);
            return Some(6);
        }
        _ => return Some(1),
    }
    Some(2)
}

fn entity(rest: &str, out: &mut String) -> Option<usize> {
    let body = rest.strip_prefix('&')?;
    let name = &body[..body.bytes().take(9).position(|byte| byte == b';')?];
    if let Some(hex) = name.strip_prefix("#x") {
        push_code(u32::from_str_radix(hex, 16).ok()?, out);
    } else if let Some(decimal) = name.strip_prefix('#') {
        push_code(decimal.parse().ok()?, out);
    } else if let Some(known) = ENTITIES.iter().find(|known| known.0 == name) {
        out.push(known.1);
    } else if name.ends_with("sp") || matches!(name, "quot" | "apos" | "amp") {
        out.push(' ');
    } else {
        return None;
    }
    Some(name.len() + 2)
}

fn push_code(code: u32, out: &mut String) {
    let mut bytes = [0; 4];
    let letter = char::from_u32(code).unwrap_or(' ').encode_utf8(&mut bytes);
    let plain = super::clean::clean(letter).unwrap_or_default().to_ascii_lowercase();
    out.extend(plain.chars().map(|letter| if letter == '\n' { SOFT_BREAK } else { letter }));
}

fn tag(rest: &str, out: &mut String) -> Option<usize> {
    let body = rest.strip_prefix('<')?;
    // Stopping at the next `<` keeps the search linear.
    let end = body.find(['<', '>']).filter(|&end| body[end..].starts_with('>'))?;
    let inside = body[..end].trim_matches('/');
    let (name, attributes) = inside.split_once([' ', '\n']).unwrap_or((inside, ""));
    let is_tag = name.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && (attributes.trim().is_empty() || attributes.contains('='));
    if !is_tag {
        return None;
    }
    out.push(if matches!(name, "br" | "p" | "div" | "li" | "pre" | "tr") { SOFT_BREAK } else { ' ' });
    // A table's cells may each have a line of their own, so brackets mark its rows.
    if name == "tr" {
        out.push(if body.starts_with('/') { ']' } else { '[' });
    }
    out.extend(inside.matches('\n'));
    Some(end + 2)
}
