//! Tests an ordinary program, which prints a tour and may be told its size and its start.

use super::outcome::Outcome;
use super::plan::Whole;
use super::protocol::{CHESSBOARD, Input, Program};
use super::tour::{self, TourCase};
use super::trial::{Limits, Trial};
use crate::Square;
use crate::tour::check::Asked;

/// The time limits for a program that runs only once. The first is short, as a program that lacks its input may prompt
/// for ever. The second is long enough for plain backtracking in Python, from a corner that suits it.
const ONE_RUN: Limits = Limits { first: 4.0, again: 36.0 };
const EACH_START: Limits = Limits::patient(8.0);

const SIZE_KEYS: [&str; 2] = ["{m}", "{n}"];
const START_KEYS: [&str; 4] = ["{r}", "{c}", "{r1}", "{c1}"];

fn has_key(texts: &[String], keys: &[&str]) -> bool {
    texts.iter().any(|text| keys.iter().any(|key| text.contains(key)))
}

pub fn names_board(texts: &[String]) -> bool {
    has_key(texts, &SIZE_KEYS) || has_key(texts, &START_KEYS)
}

/// One run for each start that has a tour, or just one if the program is not told its start.
pub async fn test<P: Program>(trial: &mut Trial<P>, whole: &Whole, command: &[String]) -> Result<Outcome, P::Error> {
    let texts = [command, std::slice::from_ref(&whole.template)].concat();
    let has_start = has_key(&texts, &START_KEYS);
    let size = whole.size.or(names_board(&texts).then_some(CHESSBOARD));
    let (rows, cols) = size.unwrap_or(CHESSBOARD);
    let (count, limits) = if has_start { (rows * cols, EACH_START) } else { (1, ONE_RUN) };

    // A line end is hard to type in a one-line field or a shell, so `\n` stands for one.
    let text = whole.template.replace("\\n", "\n");
    let template: String = text.lines().map(|line| format!("{}\n", line.trim())).collect();
    // Even a blank input has a character, or nothing would show that the program read it.
    let template = if template.is_empty() { "\n".into() } else { template };
    let case = |(square, board): (Square, Vec<Vec<i32>>)| {
        let stdin = Input::Tour(rows, cols, square.row, square.col).fill(&template);
        let start = has_start.then_some(square);
        let asked = Asked { size, start, ..Asked::default() };
        TourCase { input: Input::Run { stdin, size, start }, asked, board: size.map(|_| board), limits }
    };
    tour::test(trial, tour::starts(rows, cols).take(count).map(case), count).await
}
