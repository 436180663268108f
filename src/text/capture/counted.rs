//! Standard input: the knight and a count, then that many pawns.

use super::code::Token;
use super::draft::{Cases, too_many};
use super::value::{MAX_RUN, knight_square, pawn_square, whole};
use crate::Square;
use crate::text::MAX_CASES;
use crate::text::error::{Cause, ReadError};

/// How many numbers each line before the pawns holds, and which of the three numbers is the count.
type Layout = (&'static [usize], usize);
const LAYOUTS: [Layout; 4] = [(&[3], 2), (&[2, 1], 2), (&[1, 2], 0), (&[1, 1, 1], 2)];

/// Adds the cases in a run of numbers; none if it has another shape, as a tour's grid has.
pub fn read(numbers: &[Token], cases: &mut Cases) -> Result<(), ReadError> {
    let lines = lines_of(numbers);
    let mut fault = None;
    // The first line may count the cases.
    for skip in 0..=usize::from(lines[0].len() == 1) {
        for layout in LAYOUTS {
            let body = &lines[skip..];
            if !starts_case(body, layout) {
                continue;
            }
            if numbers.len() == MAX_RUN {
                return Err(too_many(numbers[MAX_RUN - 1].line));
            }
            match read_layout(body, layout) {
                Ok(found) if skip == 0 || whole(numbers[0]) == Ok(found.len()) => {
                    return found.into_iter().try_for_each(|(knight, pawns)| {
                        cases.set_knight(knight, numbers[0].line)?;
                        cases.set_pawns(pawns, numbers[0].line)
                    });
                }
                Ok(found) => {
                    fault = Some(ReadError::at(numbers[0].line, Cause::WrongCaseCount { listed: found.len() }))
                }
                Err(error) => fault = fault.or(Some(error)),
            }
        }
    }
    fault.map_or(Ok(()), Err)
}

/// The lines of a run. Where one line holds all of a case's pawns, it is broken up into the usual layout.
fn lines_of<'a>(numbers: &'a [Token<'a>]) -> Vec<&'a [Token<'a>]> {
    let lines: Vec<_> = numbers.chunk_by(|_, next| !next.starts_line).collect();
    let count_is_first = has_header(&lines, LAYOUTS[2]);
    match numbers.split_at_checked(3) {
        Some((header, pawns))
            if !pawns.is_empty()
                && !count_is_first
                && pawns[1..].iter().all(|number| !number.starts_line)
                && whole::<usize>(header[2]).is_ok_and(|count| count.checked_mul(2) == Some(pawns.len())) =>
        {
            std::iter::once(header).chain(pawns.chunks(2)).collect()
        }
        _ => lines,
    }
}

fn has_header(lines: &[&[Token]], (shape, _): Layout) -> bool {
    lines.iter().map(|line| line.len()).take(shape.len()).eq(shape.iter().copied())
}

/// Whether the first line of pawns, or a count of 0, bears the layout out.
fn starts_case(lines: &[&[Token]], layout: Layout) -> bool {
    let (shape, count_at) = layout;
    has_header(lines, layout)
        && (lines.get(shape.len()).is_some_and(|line| line.len() == 2)
            || lines[..shape.len()].concat()[count_at].text == "0"
                && lines[shape.len()..].iter().any(|line| line.len() == 2) == (lines.len() > shape.len()))
}

fn read_layout(mut lines: &[&[Token]], layout: Layout) -> Result<Vec<(Square, Vec<Square>)>, ReadError> {
    let mut found = Vec::new();
    while !lines.is_empty() {
        let (header, rest) = lines.split_at(layout.0.len());
        let mut knight = header.concat();
        let count = knight.remove(layout.1);
        let wanted: usize = whole(count)?;
        let (listed, rest) = rest.split_at(wanted.min(rest.len()));
        let pawns = listed.iter().map(|line| pawn_square(line, line[0].line));
        let pawns = pawns.collect::<Result<Vec<_>, _>>()?;
        if pawns.len() < wanted || !(rest.is_empty() || has_header(rest, layout)) {
            let more = rest.iter().take_while(|line| line.len() == 2).count();
            return Err(match rest.first() {
                Some(line) if more == 0 => ReadError::at(line[0].line, Cause::CaseCutShort),
                _ => ReadError::at(count.line, Cause::WrongPawnCount { listed: pawns.len() + more }),
            });
        }
        if found.len() == MAX_CASES {
            return Err(too_many(count.line));
        }
        found.push((knight_square(&knight, count.line)?, pawns));
        lines = rest;
    }
    Ok(found)
}
