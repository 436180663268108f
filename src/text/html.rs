//! HTML as the text that a browser would copy: a table's cells are parted by tabs.

use html5gum::{StartTag, Token, Tokenizer};

use super::error::{Cause, ReadError};
use super::lines::SOFT_BREAK;

const TELLTALE_TAGS: [&str; 10] =
    ["<tr>", "<tr ", "<br>", "<br/", "<br ", "</p>", "</pre>", "</div>", "</code>", "</strong>"];
const LINE_TAGS: [&[u8]; 10] = [b"br", b"p", b"pre", b"div", b"li", b"table", b"caption", b"h1", b"h2", b"h3"];
/// Caps `colspan`, so that a short tag cannot expand into a huge run of tabs.
const MAX_COLSPAN: usize = 16;

pub fn is_html(text: &str) -> bool {
    let starts =
        |rest: &[u8], sign: &str| rest.get(..sign.len()).is_some_and(|it| it.eq_ignore_ascii_case(sign.as_bytes()));
    memchr::memchr_iter(b'<', text.as_bytes())
        .any(|at| TELLTALE_TAGS.iter().any(|sign| starts(&text.as_bytes()[at..], sign)))
}

#[derive(Default)]
struct Page {
    text: String,
    /// How many tabs to write before the next cell. `None` outside a table's row.
    tabs: Option<usize>,
    /// Line ends within the row's HTML. They are written after the row, so that later lines keep their numbers.
    line_ends: usize,
    is_hidden: bool,
}

pub fn text_of(html: &str) -> Result<String, ReadError> {
    let mut page = Page::default();
    for Ok(token) in Tokenizer::new(&html.replace(SOFT_BREAK, "<br>")) {
        match token {
            Token::StartTag(tag) => page.open(&tag)?,
            Token::EndTag(tag) => page.close(&tag.name),
            Token::String(text) => page.write(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    page.close(b"tr");
    Ok(page.text)
}

impl Page {
    fn open(&mut self, tag: &StartTag<()>) -> Result<(), ReadError> {
        let span = |name: &[u8]| str::from_utf8(tag.attributes.get(name)?).ok()?.parse::<usize>().ok();
        match &tag.name[..] {
            b"td" | b"th" if span(b"rowspan") > Some(1) => {
                let line = 1 + self.text.matches('\n').count() + self.line_ends;
                return Err(ReadError::at(line as u32, Cause::MergedRows));
            }
            b"td" | b"th" => {
                let owed = self.tabs.replace(span(b"colspan").unwrap_or(1).clamp(1, MAX_COLSPAN));
                self.text.extend(std::iter::repeat_n('\t', owed.unwrap_or(0)));
            }
            b"script" | b"style" => self.is_hidden = true,
            name => self.close(name),
        }
        Ok(())
    }

    fn close(&mut self, name: &[u8]) {
        match name {
            b"script" | b"style" => self.is_hidden = false,
            b"tr" | b"table" => {
                self.tabs = None;
                self.text.extend(std::iter::repeat_n('\n', std::mem::take(&mut self.line_ends)));
                self.end_line();
            }
            _ if !LINE_TAGS.contains(&name) => {}
            _ if self.tabs.is_some() => self.text.push(' '),
            _ => self.end_line(),
        }
    }

    fn end_line(&mut self) {
        if !self.text.ends_with(['\n', SOFT_BREAK]) {
            self.text.push(SOFT_BREAK);
        }
    }

    fn write(&mut self, text: &str) {
        for letter in text.chars().filter(|&letter| !self.is_hidden || letter == '\n') {
            match letter {
                '\n' | '\t' if self.tabs.is_some() => {
                    self.line_ends += usize::from(letter == '\n');
                    self.text.push(' ');
                }
                '\n' if self.text.ends_with(SOFT_BREAK) => self.text.replace_range(self.text.len() - 1.., "\n"),
                _ => self.text.push(letter),
            }
        }
    }
}
