//! A tour's line alone, to print or to plot.

use super::walk::Walk;
use crate::tour::{PlainProblem, Tour};

/// The picture's longer side, in pixels.
const SIDE: usize = 1000;

/// An SVG of one black path and nothing else. A square is one unit, and each straight run is one segment.
pub fn line_svg(problem: &PlainProblem, tour: &Tour) -> String {
    let squares: Vec<_> = tour.path().collect();
    let mut path = String::new();
    if let Some((&start, rest)) = squares.split_first() {
        let mut walk = Walk::new(start);
        rest.iter().for_each(|&square| walk.push(square));
        walk.write_svg(1, &mut path);
    }
    let is_whole = squares.len() == problem.open_count();
    if problem.closed && is_whole && squares[0].is_knight_move_from(squares[squares.len() - 1]) {
        path.push('z');
    }
    let (across, down) = (tour.board.cols + 1, tour.board.rows + 1);
    let [width, height] = [across, down].map(|side| (side * SIDE).div_ceil(across.max(down)));
    let stroke = if across.max(down) > 20 { 0.14 } else { 0.07 };
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {across} {down}\">\n\
         <path fill=\"none\" stroke=\"#000\" stroke-width=\"{stroke}\" stroke-linecap=\"round\" \
         stroke-linejoin=\"round\" d=\"{path}\"/>\n</svg>\n"
    )
}
