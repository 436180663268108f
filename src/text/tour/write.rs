//! A tour as text.

use crate::board::Board;
use crate::text::format::{TextFormat, csv, joined, json_array, json_squares};
use crate::tour::{Problem, Tour};

/// The tour may be only the beginning of a walk. A grid then has -1 on the squares not yet visited.
pub(crate) fn write_tour(format: TextFormat, problem: &Problem, tour: &Tour) -> String {
    match format {
        TextFormat::Json => json(problem, tour),
        TextFormat::Csv => grid(problem, tour),
        TextFormat::Txt => move_list(problem, tour),
        TextFormat::Leetcode => array(problem, tour),
    }
}

fn json(problem: &Problem, tour: &Tour) -> String {
    let (Board { rows, cols }, closed) = (problem.board, problem.closed);
    let (blocked, path) = (json_squares(problem.blocked.iter().copied()), json_squares(tour.path()));
    format!(r#"{{"rows":{rows},"cols":{cols},"closed":{closed},"blocked":{blocked},"path":{path}}}"#) + "\n"
}

fn grid(problem: &Problem, tour: &Tour) -> String {
    let step = |square| tour.steps()[problem.board.cell(square)];
    csv(problem.board, |square| if problem.is_blocked(square) { "x".to_owned() } else { step(square).to_string() })
}

fn move_list(problem: &Problem, tour: &Tour) -> String {
    let Board { rows, cols } = problem.board;
    format!("rows = {rows}, cols = {cols}\n{}path =\n{}\n", blocked_line(problem), joined(tour.path(), "\n"))
}

/// A -1 reads as a square that the knight missed, so the blocked ones are named first.
fn array(problem: &Problem, tour: &Tour) -> String {
    blocked_line(problem) + &json_array(tour.steps().chunks(problem.board.cols).map(json_array))
}

fn blocked_line(problem: &Problem) -> String {
    if problem.blocked.is_empty() { String::new() } else { format!("blocked = {}\n", joined(&problem.blocked, " ")) }
}

#[cfg(test)]
mod tests {
    use super::TextFormat::*;
    use super::*;
    use crate::Square;
    use crate::text::{FaultKind, Pasted, read_either};
    use crate::tour::{Answer, Setup};

    fn problem(rows: usize, cols: usize, blocked: &[[i32; 2]]) -> Problem {
        let blocked = blocked.iter().map(|&square| square.into()).collect();
        Problem::new(Setup { blocked, ..Setup::new(rows, cols) }).unwrap()
    }

    #[test]
    fn each_format_is_as_released() {
        let written = |format, problem: &Problem| {
            write_tour(
                format,
                problem,
                &crate::tour::advice::tour_along(problem.board, &[[0, 0], [1, 2]].map(Square::from)).unwrap(),
            )
        };
        let (full, holed) = (problem(2, 3, &[]), problem(2, 3, &[[0, 1], [1, 1]]));
        let json = r#"{"rows":2,"cols":3,"closed":false,"blocked":[[0,1],[1,1]],"path":[[0,0],[1,2]]}"#;
        assert_eq!(written(Json, &holed), format!("{json}\n"));
        assert_eq!(written(Csv, &holed), "0,x,-1\n-1,x,1\n");
        assert_eq!(written(Txt, &full), "rows = 2, cols = 3\npath =\n(0, 0)\n(1, 2)\n");
        assert_eq!(written(Txt, &holed), "rows = 2, cols = 3\nblocked = (0, 1) (1, 1)\npath =\n(0, 0)\n(1, 2)\n");
        assert_eq!(written(Leetcode, &full), "[[0,-1,-1],[-1,-1,1]]");
        assert_eq!(written(Leetcode, &holed), "blocked = (0, 1) (1, 1)\n[[0,-1,-1],[-1,-1,1]]");
    }

    #[test]
    fn a_walk_of_any_length_pastes_back() {
        for problem in [
            problem(1, 1, &[]),
            problem(3, 4, &[]),
            problem(4, 3, &[]),
            problem(7, 3, &[]),
            problem(5, 5, &[]),
            problem(3, 3, &[[1, 1]]),
            problem(3, 2, &[[0, 1], [1, 0], [1, 1], [2, 0]]),
            problem(2, 3, &[[0, 1], [0, 2], [1, 0], [1, 1]]),
            problem(8, 8, &[[0, 0], [3, 3], [3, 4], [7, 0]]),
        ] {
            let Ok(Answer::Found(tour)) = problem.solve() else { panic!("no tour of {problem:?}") };
            let path: Vec<Square> = tour.path().collect();
            for (length, format) in
                (1..=path.len()).flat_map(|length| [Json, Csv, Txt, Leetcode].map(|format| (length, format)))
            {
                let text = write_tour(
                    format,
                    &problem,
                    &crate::tour::advice::tour_along(problem.board, &path[..length]).unwrap(),
                );
                let Ok(Pasted::Tours(mut tours)) = read_either(&text) else { panic!("{text}") };
                assert_eq!(tours.len(), 1, "{text}");
                let report = tours.remove(0).report;
                assert_eq!(Board { rows: report.rows, cols: report.cols }, problem.board, "{text}");
                assert_eq!((&report.path[..], &report.blocked), (&path[..length], &problem.blocked), "{text}");
                let unfinished = (length < path.len()).then_some(FaultKind::Unvisited);
                assert_eq!(report.fault.map(|fault| fault.kind), unfinished, "{text}");
            }
        }
    }
}
