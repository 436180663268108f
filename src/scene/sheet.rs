//! A puzzle or its solution in black on white, to print.

use std::fmt::Write;

use crate::Square;
use crate::tour::{PlainProblem, Tour};

/// A square's side, in pixels.
const CELL: i32 = 60;
const MARGIN: i32 = 20;

/// An SVG of the open squares, with the clues in bold, and the other steps of a solution. They count from `base`.
pub fn sheet_svg(problem: &PlainProblem, solution: Option<&Tour>, base: usize) -> String {
    let corner = |Square { row, col }: Square| [col, row].map(|line| MARGIN + line * CELL);
    let outline = |[x, y]: [i32; 2]| format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z");
    let squares: String = problem.open_squares().map(corner).map(outline).collect();
    // Blocked squares are filled grey: one inside the board would otherwise look open.
    let blocked: String = problem.blocked.iter().copied().map(corner).map(outline).collect();
    let mut numbers = String::new();
    for square in problem.open_squares() {
        let clue = problem.given().find(|clue| clue.square == square).map(|clue| clue.step);
        if let Some(step) = clue.or_else(|| solution?.step(square)) {
            let look = if clue.is_some() { r#"font-weight="700""# } else { r#"font-size="20""# };
            let [x, y] = corner(square).map(|edge| edge + CELL / 2);
            let _ = writeln!(numbers, r#"<text x="{x}" y="{y}" dy=".35em" {look}>{}</text>"#, step + base);
        }
    }
    let [width, height] = [problem.board.cols, problem.board.rows].map(|side| side as i32 * CELL + 2 * MARGIN);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n\
         <path fill=\"#aaa\" d=\"{blocked}\"/>\n<path fill=\"none\" stroke=\"#000\" stroke-width=\"1.5\" d=\"{squares}\"/>\n\
         <g font-family=\"sans-serif\" font-size=\"26\" text-anchor=\"middle\">\n{numbers}</g>\n</svg>\n"
    )
}
