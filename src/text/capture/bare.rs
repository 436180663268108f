//! Numbers without labels: LeetCode's test-case box, and standard input.

use super::CaptureCase;
use crate::Square;
use crate::text::error::{Cause, ReadError};
use crate::text::literal::fitting;

/// The numbers that wait for a list of pawns, each with its line.
#[derive(Default)]
pub struct Numbers<'a> {
    pub all: Vec<(u32, &'a str)>,
    /// Whether more than spaces stand between them, as in a board but never in standard input.
    pub has_marks: bool,
}

impl Numbers<'_> {
    pub fn lines(&self) -> Option<std::ops::RangeInclusive<u32>> {
        Some(self.all.first()?.0..=self.all.last()?.0)
    }

    fn values(&self) -> Result<Vec<i32>, ReadError> {
        self.all.iter().map(|&(line, text)| fitting(text).map_err(|cause| ReadError::at(line, cause))).collect()
    }

    pub fn knight(&self) -> Result<Square, ReadError> {
        match self.values()?[..] {
            [row, col] => Ok(Square::new(row, col)),
            _ => Err(ReadError::at(self.all[0].0, Cause::KnightNotAPair { count: self.all.len() })),
        }
    }

    /// The cases, each with its line, if the lines have the shape of standard input.
    ///
    /// A count of cases may come first. A case is its knight and its count of pawns, in either order, and then the pawns.
    pub fn standard_input(&self) -> Result<Vec<(u32, CaptureCase)>, ReadError> {
        let is_plain = |values: &Vec<i32>| !self.has_marks && values.iter().all(|&it| it >= 0);
        let Some(values) = self.values().ok().filter(is_plain) else { return Ok(Vec::new()) };
        let widths: Vec<usize> = self.all.chunk_by(|one, next| one.0 == next.0).map(<[_]>::len).collect();
        let (has_total, is_count_first) = match widths[..] {
            [3] | [3, 2, ..] | [2, 1, _, ..] | [1, 1, 1, 2, ..] => (false, false),
            [1, 3, 2, ..] | [1, 2, 1, _, ..] => (true, false),
            [1, 1, 2, 2, ..] => (true, true),
            [1, 2, 2, ..] => (false, true),
            [3, pawns] if pawns % 2 == 0 && values[2] as usize == pawns / 2 => (false, false),
            [all] if all > 3 && all % 2 == 1 && values[2] as usize == all / 2 - 1 => (false, false),
            _ => return Ok(Vec::new()),
        };
        let (mut cases, mut at) = (Vec::new(), usize::from(has_total));
        let starts_line = |at: usize| at == 0 || at >= values.len() || self.all[at].0 != self.all[at - 1].0;
        while at < values.len() {
            let miscounted = |from: usize| ReadError::at(self.all[from].0, Cause::WrongPawnCount);
            let last = cases.last().map_or(at, |(from, _)| *from);
            let &[first, second, third, ref rest @ ..] = &values[at..] else { return Err(miscounted(last)) };
            let (knight, count) = if is_count_first { ([second, third], first) } else { ([first, second], third) };
            let is_possible = |count: &usize| *count <= rest.len() / 2 && (*count > 0 || values.len() == 3);
            let count = usize::try_from(count).ok().filter(is_possible).ok_or(miscounted(last))?;
            if !starts_line(at + 3 + 2 * count) {
                return Err(miscounted(last));
            }
            let pawns = rest.chunks(2).take(count).map(|pair| Square::new(pair[0], pair[1])).collect();
            cases.push((at, CaptureCase::new(knight.into(), pawns)));
            at += 3 + 2 * count;
        }
        if has_total && usize::try_from(values[0]) != Ok(cases.len()) {
            return Err(ReadError::at(self.all[0].0, Cause::WrongCaseCount { listed: cases.len() }));
        }
        Ok(cases.into_iter().map(|(from, case)| (self.all[from].0, case)).collect())
    }
}
