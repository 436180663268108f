//! Finds the functions and classes in a text, which are set aside, as code is never interpreted.

use std::iter::Peekable;

use super::lines::{Line, Span, lines};

pub fn programs(text: &str) -> Vec<Span> {
    find(text, |_| true)
}

/// Only the functions that solve the capture game, known by a parameter `kx` or `positions`. Tests are not included,
/// since their calls are cases.
pub fn solutions(text: &str) -> Vec<Span> {
    find(text, |heading| heading.split_once('(').is_some_and(|(_, it)| it.contains("kx") || it.contains("positions")))
}

fn find(text: &str, is_unwanted: impl Fn(&str) -> bool) -> Vec<Span> {
    let mut lines = lines(text).peekable();
    let mut spans = Vec::new();
    while let Some(first) = lines.next() {
        let heading = first.text.trim();
        let has_brace_below = lines.peek().is_some_and(|next| next.text.trim() == "{");
        if is_python_heading(heading) && is_unwanted(heading) {
            spans.push(first.start..end_of_indent(first, &mut lines));
        } else if (heading.ends_with('{') || has_brace_below) && is_heading(heading) && is_unwanted(heading) {
            spans.push(first.start..end_of_braces(first, &mut lines));
        }
    }
    spans
}

fn is_python_heading(line: &str) -> bool {
    line.starts_with("def ") && line.contains('(') || line.starts_with("class ") && line.ends_with(':')
}

/// Whether the line heads a function or a class. A brace after a call's open bracket or after `=` begins a list
/// instead.
fn is_heading(line: &str) -> bool {
    let follows_parameters = |(_, rest): (&str, &str)| !rest.replace("=>", "").contains(['(', '=', ',']);
    line.rsplit_once(')').is_some_and(follows_parameters)
        || line.split(' ').any(|word| matches!(word, "class" | "impl" | "object"))
}

fn end_of_indent<'a>(first: Line, lines: &mut Peekable<impl Iterator<Item = Line<'a>>>) -> usize {
    let indent = |line: &Line| line.text.find(|letter| !matches!(letter, ' ' | '\t' | ')')).unwrap_or(usize::MAX);
    std::iter::from_fn(|| lines.next_if(|line| indent(line) > indent(&first))).last().unwrap_or(first).span().end
}

fn end_of_braces<'a>(first: Line<'a>, lines: &mut impl Iterator<Item = Line<'a>>) -> usize {
    let mut depth = 0;
    let mut last = first;
    for line in std::iter::once(first).chain(lines) {
        depth += line.text.matches('{').count() as isize - line.text.matches('}').count() as isize;
        last = line;
        if depth <= 0 && line.start > first.start {
            break;
        }
    }
    last.span().end
}
