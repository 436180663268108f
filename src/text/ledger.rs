//! Records which parts of a text its readers used, so that the rest can be checked and reported.

use super::lines::{PAGE_BREAK, Span, breaks};

#[derive(Default)]
pub(crate) struct Ledger {
    pub used: Vec<Span>,
    /// Parts that were skipped on purpose: a program, or what a judge shows beside the output.
    pub aside: Vec<Span>,
}

impl Ledger {
    pub fn extend(&mut self, other: Ledger) {
        self.used.extend(other.used);
        self.aside.extend(other.aside);
    }

    /// The text without the parts that were used.
    pub fn unread(&self, text: &str) -> String {
        without(text, self.used.clone())
    }

    /// The text without the parts that were used or set aside.
    pub fn unexplained(&self, text: &str) -> String {
        without(text, [&self.used[..], &self.aside].concat())
    }
}

/// The text with each span replaced by a `PAGE_BREAK`. Line ends are kept, so that line numbers still match.
fn without(text: &str, mut spans: Vec<Span>) -> String {
    spans.sort_by_key(|span| span.start);
    let mut left = String::new();
    let mut at = 0;
    for span in spans {
        let (start, end) = (span.start.max(at), span.end.max(at));
        left.push_str(&text[at..start]);
        left.push(PAGE_BREAK);
        for offset in breaks(&text[start..end]) {
            left.push_str(&text[start + offset..][..1]);
        }
        at = end;
    }
    left + &text[at..]
}
