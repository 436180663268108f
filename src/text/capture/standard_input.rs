//! Cases as a program reads them from standard input.

use crate::Square;
use crate::text::case::CaptureCase;
use crate::text::error::{Cause, ReadError};

/// The cases, each with its line, if the numbers have that shape. `lines` has each number's line.
///
/// A count of cases may come first. A case is its knight and its count of pawns, in either order, and then the pawns.
pub fn read(numbers: &[i32], lines: &[u32]) -> Result<Vec<(u32, CaptureCase)>, ReadError> {
    let widths: Vec<usize> = lines.chunk_by(u32::eq).map(<[_]>::len).collect();
    // The count of numbers on each line tells the layouts apart: `kx ky n` and then a pawn a line is `[3, 2, ..]`.
    let counts_the_rest = || i64::from(numbers[2]) * 2 + 3 == numbers.len() as i64;
    let (has_case_count, is_count_first) = match widths[..] {
        _ if numbers.iter().any(|&number| number < 0) => return Ok(Vec::new()),
        [3] | [3, 2, ..] | [2, 1, _, ..] | [1, 1, 1, 2, ..] => (false, false),
        [1, 3, 2, ..] | [1, 2, 1, _, ..] => (true, false),
        [1, 1, 2, 2, ..] => (true, true),
        [1, 2, 2, ..] => (false, true),
        [3, _] | [(4..)] if counts_the_rest() => (false, false),
        _ => return Ok(Vec::new()),
    };
    let mut cases = Vec::new();
    let mut at = usize::from(has_case_count);
    while at < numbers.len() {
        let miscounted = ReadError::at(cases.last().map_or(lines[at], |(line, _)| *line), Cause::WrongPawnCount);
        let &[first, second, third, ref rest @ ..] = &numbers[at..] else { return Err(miscounted) };
        let (knight, count) = if is_count_first { ([second, third], first) } else { ([first, second], third) };
        let Some(pawns) = rest.get(..count as usize * 2) else { return Err(miscounted) };
        let end = at + 3 + pawns.len();
        let ends_a_line = lines.get(end) != Some(&lines[end - 1]);
        if !ends_a_line || pawns.is_empty() && numbers.len() > 3 {
            return Err(miscounted);
        }
        let pawns = pawns.chunks(2).map(|pair| Square::new(pair[0], pair[1])).collect();
        cases.push((lines[at], CaptureCase::new(knight.into(), pawns)));
        at = end;
    }
    if has_case_count && numbers[0] as usize != cases.len() {
        return Err(ReadError::at(lines[0], Cause::WrongCaseCount { listed: cases.len() }));
    }
    Ok(cases)
}
