//! The parts of a text that its readers used, and so the parts that are left.

use super::lines::{PAGE_BREAK, Span, breaks};

#[derive(Default)]
pub(crate) struct Ledger {
    pub used: Vec<Span>,
    /// Not read, and known to be no answer or condition: a program, or what a judge shows beside the output.
    pub aside: Vec<Span>,
}

impl Ledger {
    pub fn extend(&mut self, other: Ledger) {
        self.used.extend(other.used);
        self.aside.extend(other.aside);
    }

    /// What no reader used.
    pub fn unread(&self, text: &str) -> String {
        without(text, self.used.clone())
    }

    /// What no reader used or set aside.
    pub fn unexplained(&self, text: &str) -> String {
        without(text, [&self.used[..], &self.aside].concat())
    }
}

/// The text with a page break for each span, and with all its lines.
fn without(text: &str, mut spans: Vec<Span>) -> String {
    spans.sort_by_key(|span| span.start);
    let mut left = String::new();
    let mut at = 0;
    for span in spans {
        let (start, end) = (span.start.max(at), span.end.max(at));
        left.push_str(&text[at..start]);
        left.push(PAGE_BREAK);
        breaks(&text[start..end]).for_each(|length| left.push_str(&text[start + length..][..1]));
        at = end;
    }
    left + &text[at..]
}
