//! Turns the rows of HTML tables into tab-separated lines, each on the line where its `<tr>` stands.

use crate::text::markup::{SOFT_BREAK, displayed};

/// Cells are merged only among a row's first columns, so that a short text cannot stand for a huge table.
const MAX_MERGED_COLUMNS: usize = 64;

/// `None` if the text has no such rows.
pub fn with_plain_rows(text: &str) -> Option<String> {
    if !["<tr", "<TR", "\\u003ctr", "\\u003Ctr"].iter().any(|row| text.contains(row)) {
        return None;
    }
    let text = text.replace("\\u003c", "<").replace("\\u003C", "<").replace("\\u003e", ">").replace("\\u003E", ">");
    let lower = text.to_ascii_lowercase();
    let mut tags = lower.match_indices('<').filter_map(|(start, _)| table_tag(&lower, start)).peekable();
    let (mut out, mut copied) = (String::new(), 0);
    // For each column, how many more rows a cell above fills.
    let mut merged = [0_u16; MAX_MERGED_COLUMNS];
    while let Some(row) = tags.next() {
        out.push_str(&text[copied..row.start]);
        out.push(SOFT_BREAK);
        copied = row.end;
        let mut column = 0;
        while let Some(cell) = tags.next_if(|tag| row.name == "tr" && matches!(tag.name, "td" | "th" | "/td" | "/th")) {
            copied = cell.end;
            if cell.name.starts_with('/') {
                continue;
            }
            copied = tags.peek().map_or(text.len(), |next| next.start);
            while merged.get(column).is_some_and(|&rows| rows > 0) {
                out.push('\t');
                column += 1;
            }
            write_cell(&text[cell.end..copied], &mut out);
            let width = cell.span("colspan").min(MAX_MERGED_COLUMNS.saturating_sub(column)).max(1);
            let height = cell.span("rowspan").try_into().unwrap_or(u16::MAX);
            merged.iter_mut().skip(column).take(width).for_each(|rows| *rows = height);
            out.extend(std::iter::repeat_n('\t', width));
            column += width;
        }
        match row.name {
            "tr" => merged.iter_mut().for_each(|rows| *rows = rows.saturating_sub(1)),
            "/tr" => {}
            _ => merged.fill(0),
        }
        out.push(SOFT_BREAK);
        out.extend(text[row.start..copied].matches('\n'));
    }
    Some(out + &text[copied..])
}

fn write_cell(html: &str, out: &mut String) {
    if html.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return out.extend(["\"", html, "\""]);
    }
    let text = displayed(html).replace(['"', '\t'], " ");
    // A column's name may be wrapped, but the lines of a whole case in one cell mean something.
    let line_end = if text.contains(|letter: char| letter.is_ascii_digit()) { "\r" } else { " " };
    out.extend(["\"", &text.trim().replace(['\n', SOFT_BREAK], line_end), "\""]);
}

struct Tag<'a> {
    name: &'a str,
    attributes: &'a str,
    start: usize,
    end: usize,
}

impl Tag<'_> {
    fn span(&self, attribute: &str) -> usize {
        if self.attributes.is_empty() {
            return 1;
        }
        let value = self.attributes.split_once(attribute).map_or("", |parts| parts.1);
        let mut digits = value.trim_start_matches([' ', '=', '\\', '"', '\'']).split(|c: char| !c.is_ascii_digit());
        digits.next().and_then(|digits| digits.parse().ok()).unwrap_or(1)
    }
}

fn table_tag(text: &str, start: usize) -> Option<Tag<'_>> {
    let body = &text[start + 1..];
    let length = body.find(['<', '>']).filter(|&end| body[end..].starts_with('>'))?;
    let (name, attributes) = body[..length].split_once([' ', '\t', '\n']).unwrap_or((&body[..length], ""));
    matches!(name.trim_start_matches('/'), "table" | "thead" | "tbody" | "tfoot" | "tr" | "th" | "td").then_some(Tag {
        name,
        attributes,
        start,
        end: start + length + 2,
    })
}
