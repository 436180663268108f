//! A label and its value in running text: `kx = 1`, `"rows": 8`, or `Output` on a line of its own.

use super::lines::BREAKS;
use super::token::{Cursor, QUOTES, Token};
use super::vocabulary::Label;

const MAX_LABEL_WORDS: usize = 3;
const MAX_TYPE_LENGTH: usize = 40;

/// What joins a label to its value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joint {
    Equals,
    Colon,
    LineEnd,
    /// Only a space follows, so the label may be just a word in a sentence.
    Space,
}

impl Joint {
    pub fn is_written(self) -> bool {
        matches!(self, Joint::Equals | Joint::Colon)
    }
}

pub struct Labelled<'a> {
    /// Usually one label, but two in `kx, ky = 3, 4`.
    pub labels: Vec<Label>,
    pub joint: Joint,
    /// Whether the label is in quotes, as a key of JSON is.
    pub is_quoted: bool,
    pub value: Cursor<'a>,
}

impl Labelled<'_> {
    /// Whether the label can head a section: it has `:` or `=`, or a line to itself. `is_first` says that it begins its
    /// line.
    pub fn is_heading(&self, is_first: bool) -> bool {
        self.joint.is_written() || is_first && self.joint == Joint::LineEnd
    }
}

/// The label that begins at the cursor.
pub fn labelled(cursor: Cursor) -> Option<Labelled> {
    let (label, after) = longest_label(cursor)?;
    let mut labels = vec![label];
    let mut ahead = after;
    while labels.len() < 4
        && ahead.eat(",")
        && let Some((label, after)) = longest_label(ahead)
    {
        labels.push(label);
        ahead = after;
    }
    ahead.eat(")");
    if labels.len() > 1 && eat_equals(&mut ahead) {
        ahead.eat("(");
        return Some(Labelled { labels, joint: Joint::Equals, is_quoted: false, value: ahead });
    }
    let mut value = after;
    let is_quoted = value.rest().starts_with(QUOTES) && value.eat_quote();
    skip_annotation(label, &mut value);
    let joint = match () {
        () if eat_equals(&mut value) => Joint::Equals,
        () if value.eat(":") => Joint::Colon,
        () if value.is_at_line_end() => Joint::LineEnd,
        () => Joint::Space,
    };
    Some(Labelled { labels: vec![label], joint, is_quoted, value })
}

/// The longest run of words that is a label, such as `Expected Output` rather than `Expected`, and the cursor after it.
fn longest_label(mut cursor: Cursor) -> Option<(Label, Cursor)> {
    let mut name = String::new();
    let mut found = None;
    for _ in 0..MAX_LABEL_WORDS {
        let Token::Word(word) = cursor.take() else { break };
        name.extend(word.chars().filter(|&letter| letter != '_').map(|letter| letter.to_ascii_lowercase()));
        found = Label::of(&name).map(|label| (label, cursor)).or(found);
    }
    found
}

fn eat_equals(cursor: &mut Cursor) -> bool {
    cursor.eat(":=") || !cursor.ahead().starts_with("==") && cursor.eat_any(&["=>", "="])
}

/// Moves past the `: Int` or `[2][2]` of a declaration, or the `(0 ms)` of a judge.
fn skip_annotation(label: Label, cursor: &mut Cursor) {
    let rest = cursor.rest();
    let up_to = |end: u8| Some(&rest[..rest.bytes().take(MAX_TYPE_LENGTH).position(|byte| byte == end)?]);
    let is_type = |text: &&str| {
        let is_name = |it: &str| it.contains(['i', 'I', 'n']) && !it.trim().contains([',', ':', ' ']);
        text.strip_prefix(':').is_some_and(is_name) || text.starts_with('[') && text.trim_end().ends_with("][2]")
    };
    let length = match label {
        Label::Output | Label::Expected => up_to(b')').filter(|it| it.ends_with(" ms")).map(|it| it.len() + 1),
        Label::Kx | Label::Ky | Label::Pawns => up_to(b'=').filter(is_type).map(str::len),
        _ => None,
    };
    cursor.at += length.filter(|&length| !rest[..length].contains(BREAKS)).unwrap_or(0);
}

/// Each label in a text that is given a value.
pub fn labels_in(text: &str) -> impl Iterator<Item = Labelled<'_>> {
    let mut cursor = Cursor::new(text, 1);
    let words = std::iter::from_fn(move || {
        let start = cursor;
        (cursor.take() != Token::End).then_some(start)
    });
    words.filter_map(labelled).filter(|it| it.joint.is_written())
}

pub fn has_label(text: &str, wanted: &[Label]) -> bool {
    labels_in(text).any(|it| wanted.contains(&it.labels[0]))
}
