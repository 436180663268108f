//! Works out which puzzle a text is about, and whether it asks or answers.

use super::capture::class::{self, Class};
use super::error::ReadError::{self, NothingToRead, Unreadable};
use super::error::Wanted;
use super::source::Source;
use super::tour::{Drawing, Entry};
use super::{CaptureCase, capture, tour};
use crate::tour::Setup;

pub(crate) enum Pasted {
    Cases(Vec<CaptureCase>),
    Class(Class),
    /// A lone grid with gaps may be a puzzle too.
    Tours(Vec<Entry>, Option<Drawing>),
    TourProblems(Vec<Setup>),
    /// The readings of a drawing, the likeliest first. It may be a tour that is stuck too.
    Drawn(Vec<Drawing>, Option<Box<Entry>>),
}

/// The first reading that holds: cases by their words, a class's totals, a drawing, tours or cases by their numbers, and a problem.
pub(crate) fn read_either(text: &str) -> Result<Pasted, ReadError> {
    let source = Source::new(text)?;
    let cases = capture::read(&source);
    // A broken list of pawns would also pass for a broken tour, so the words decide.
    if !matches!(cases, Err(NothingToRead { .. })) && speaks_of_capture(&source) {
        return cases.map(Pasted::Cases);
    }
    if let Some(class) = class::find(&source.cleaned) {
        return Ok(Pasted::Class(class));
    }
    let may_be_a_board = cases.iter().flatten().all(may_be_a_row) && !source.cleaned.contains("[]");
    let drawn = if may_be_a_board { tour::drawings_in(&source) } else { Ok(Vec::new()) };
    let (drawn, drawing_error) = drawn.map_or_else(|error| (Vec::new(), Some(error)), |drawn| (drawn, None));
    match (tour::read(&source, None), cases) {
        (Ok(tours), _) if !drawn.is_empty() => Ok(tour_or_puzzle(tours, drawn)),
        (Err(_), _) if drawn.first().is_some_and(|it| !is_mostly_numbers(it)) => Ok(Pasted::Drawn(drawn, None)),
        (Ok(tours), cases) if outrank(&tours, &cases, may_be_a_board) => Ok(Pasted::Tours(tours, None)),
        (Ok(_), cases) | (_, cases @ Ok(_)) => cases.map(Pasted::Cases),
        (Err(tour_error), Err(case_error)) => {
            let has_no_tour = matches!(tour_error, NothingToRead { .. });
            let problems = if has_no_tour { tour::problems_in(&source) } else { Vec::new() };
            if problems.is_empty() {
                return Err(most_telling([case_error, tour_error].into_iter().chain(drawing_error)));
            }
            Ok(Pasted::TourProblems(problems))
        }
    }
}

fn speaks_of_capture(source: &Source) -> bool {
    let lower = source.cleaned.to_ascii_lowercase();
    ["kx", "positions", "pawns", "maxmoves", "max_moves"].iter().any(|word| lower.contains(word))
}

/// A board's first numbers can pass for standard input: a knight, and a count of 0.
fn may_be_a_row(case: &CaptureCase) -> bool {
    case.rows.is_none() && (case.pawns.is_empty() || case.knight.row.min(case.knight.col) < 0)
}

/// Whether tours explain a text's numbers better than cases do.
fn outrank(tours: &[Entry], cases: &Result<Vec<CaptureCase>, ReadError>, may_be_a_board: bool) -> bool {
    // Any number is a tour of one square.
    let is_sound = |tour: &Entry| tour.report.fault.is_none() && (tour.report.path.len() > 1 || cases.is_err());
    let is_sure = |tour: &Entry| is_sound(tour) || tour.attempt.asked.size.is_some();
    let first = &tours[0];
    tours.iter().any(is_sure)
        || match cases {
            Ok(_) => may_be_a_board && first.is_grid(),
            // Numbers that break the rules of a case are a broken case, unless they make a start on a tour.
            Err(Unreadable { .. }) => first.report.path.len() + usize::from(first.attempt.assumed.is_some()) > 1,
            Err(_) => true,
        }
}

/// The error of the first reader that saw something.
fn most_telling(mut errors: impl Iterator<Item = ReadError>) -> ReadError {
    errors.find(|error| !matches!(error, NothingToRead { .. })).unwrap_or(NothingToRead { wanted: Wanted::Either })
}

fn is_mostly_numbers(Drawing { setup, .. }: &Drawing) -> bool {
    setup.clues.len() * 5 > (setup.rows * setup.cols - setup.blocked.len()) * 3
}

/// A tour's numbers follow each other from its first, repeat by mistake, or nearly fill the board. A puzzle's are scattered.
fn tour_or_puzzle(mut tours: Vec<Entry>, mut drawn: Vec<Drawing>) -> Pasted {
    let (first @ Drawing { setup, base, open, .. }, tour) = (&drawn[0], &tours[0]);
    let is_walk = (0..).zip(&setup.clues).all(|(step, clue)| clue.step == step);
    let repeats = setup.clues.windows(2).any(|pair| pair[0].step == pair[1].step);
    // A lone 1 marks the start of a shape. A program that never left its start writes 0 or -1 too.
    let is_tour = match setup.clues.len() {
        0 => open == "-1" || *base == 0,
        _ => is_walk || repeats || is_mostly_numbers(first),
    };
    let is_stated = tour.attempt.asked.size.is_some() && setup.clues.len() < 2 || tour.attempt.asked.from_zero;
    if tours.len() > 1 || is_stated || !tour.is_grid() {
        Pasted::Tours(tours, None)
    } else if is_tour {
        Pasted::Tours(tours, (!repeats).then(|| drawn.remove(0)))
    } else {
        let has_begun = setup.clues.get(1).is_some_and(|second| second.step == 1);
        Pasted::Drawn(drawn, tours.pop().filter(|_| has_begun).map(Box::new))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The reading, and after `or` the other that the page offers.
    fn read(text: &str) -> String {
        match read_either(text) {
            Ok(Pasted::Cases(cases)) => format!("cases: {}", cases.len()),
            Ok(Pasted::Class(_)) => "class".to_owned(),
            Ok(Pasted::Tours(tours, None)) => format!("tours: {}", tours.len()),
            Ok(Pasted::Tours(_, Some(_))) => "tour or drawing".to_owned(),
            Ok(Pasted::Drawn(_, None)) => "drawing".to_owned(),
            Ok(Pasted::Drawn(_, Some(_))) => "drawing or tour".to_owned(),
            Ok(Pasted::TourProblems(setups)) => format!("problems: {}", setups.len()),
            Err(error) => error.to_string(),
        }
    }

    #[track_caller]
    fn assert_reads(examples: &[(&str, &str)]) {
        let wrong = examples.iter().filter(|(text, wanted)| !read(text).starts_with(wanted));
        let wrong: Vec<_> = wrong.map(|(text, wanted)| (text, wanted, read(text))).collect();
        assert!(wrong.is_empty(), "{wrong:#?}");
    }

    #[test]
    fn the_words_of_the_capture_game_come_first() {
        assert_reads(&[
            ("kx = 3, ky = 4, positions = [[0,0],[1,2],[2,0]]", "cases: 1"),
            ("positions = [[0,0],[1,2],[2,0]]", "Line 1: The knight's square is missing"),
            ("The knight's positions:\n0 3 6 9\n11 8 1 4\n2 5 10 7", "tours: 1"),
        ]);
    }

    #[test]
    fn names_with_totals_are_a_class_unless_they_have_positions_or_tours() {
        assert_reads(&[
            ("Name\tAnswer\nAnn\t8\nBen\t6 moves\nCy\t", "class"),
            ("Week 3\n\nanswer;Student ID\n8;1\n6;2", "class"),
            ("| 姓名 | 答案 |\n|--|--|\n| 小明 | 8步 |", "class"),
            ("name,answer,kx,ky,pawns\nAnn,8,1,1,[]", "cases: 1"),
            ("name,answer\nAnn,\"[[0,3,6,9],[11,8,1,4],[2,5,10,7]]\"", "tours: 1"),
        ]);
    }

    #[test]
    fn a_grid_with_gaps_is_a_tour_or_a_puzzle_by_its_numbers() {
        assert_reads(&[
            ("0 3 -1 -1\n-1 -1 1 4\n2 5 -1 -1", "tour or drawing"),
            ("4 1 6\n7 . 3\n2 5 8", "tour or drawing"),
            ("0 3 -1 -1\n-1 -1 1 3\n2 5 -1 -1", "tours: 1"),
            ("m = 3, n = 4, r = 0, c = 0\n0 -1 -1 -1\n-1 -1 -1 -1\n-1 5 -1 -1", "tours: 1"),
            ("0 0 6 0\n0 0 0 12\n0 0 0 1", "drawing"),
            ("1 . . .\n. 9 2 .\n. . . .", "drawing or tour"),
        ]);
    }

    #[test]
    fn a_drawing_stands_in_for_no_tour_but_not_for_a_broken_one() {
        assert_reads(&[
            ("#..#\n....\n....\n#..#", "drawing"),
            ("1 1 2 0\n3 -1 0 5\n4 2", "Line 3: the other rows have 4"),
        ]);
    }

    #[test]
    fn bare_numbers_are_a_case_unless_they_make_a_tour() {
        assert_reads(&[
            ("0 0\n[[0,0],[1,2],[2,0],[0,1],[1,3],[2,1],[0,2],[2,3],[1,1],[0,3],[2,2],[1,0]]", "tours: 1"),
            ("3 4\n[[0,0],[1,2],[2,0]]", "cases: 1"),
            ("3 4 2\n5 5\n0 7", "cases: 1"),
            ("3\n4\n[]", "cases: 1"),
            ("1,1,[]", "cases: 1"),
            ("1 2 0", "cases: 1"),
            ("1,-1,0", "tours: 1"),
            ("0 1 2\n3 4 5\n6 7 8", "tours: 1"),
            ("a1 b3 c3", "tours: 1"),
        ]);
    }

    #[test]
    fn a_broken_case_gives_way_to_a_tour_that_has_begun() {
        assert_reads(&[
            ("3 4 5\n[[0,0],[5,5],[2,0]]", "Line 1: The knight needs 2 numbers"),
            ("3 4 5\n[[0,0],[1,2],[2,0]]", "tours: 1"),
        ]);
    }

    #[test]
    fn a_problem_is_the_last_reading() {
        assert_reads(&[
            ("m = 3, n = 4, r = 0, c = 0\nm = 5, n = 5, r = 2, c = 2", "problems: 2"),
            ("m = 3, n = 4, r = 0, c = 0\n[[0,3,6,9],[11,8,1,4],[2,5,10,7]]", "tours: 1"),
        ]);
    }

    #[test]
    fn the_first_reader_that_saw_something_says_what_is_wrong() {
        assert_reads(&[
            ("3\n4\n[[1.5,2]]", "Line 3: 1.5 is not"),
            ("0 3 6 9\n11 8 1\n2 5 10 7", "Line 2: the other rows have 4"),
            ("⬛⬜⬜⬛\n⬜⬜⬜\n⬛⬜⬜⬛", "Line 2: the other rows have 4"),
            ("hello", "The text holds no test case or tour"),
        ]);
    }
}
