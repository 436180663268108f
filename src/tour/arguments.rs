//! Short arguments that rule a tour out. Each returns its proof as the error.

use std::collections::VecDeque;

use super::graph::Graph;
use super::{Problem, Proof, Reason};
use crate::Square;

const COLOURS: [&str; 2] = ["light", "dark"];

/// The arguments that need no graph.
pub fn by_counting(problem: &Problem) -> Result<(), Proof> {
    size(problem)?;
    colours(problem)?;
    four_wide(problem)
}

fn size(problem: &Problem) -> Result<(), Proof> {
    let message = match problem.open_count() {
        0 => "Every square is blocked, so the knight has nowhere to stand.",
        1 if problem.closed => "A closed tour ends with a move back to its start, and a single square allows no move.",
        _ => return Ok(()),
    };
    Err(Proof::new(Reason::TooSmall, message, problem.board.squares()))
}

fn colours(problem: &Problem) -> Result<(), Proof> {
    let counts @ [light, dark] = problem.colour_counts();
    let common = usize::from(dark > light);
    let refute = |conclusion: &str, squares: &mut dyn Iterator<Item = Square>| {
        let plural = |count: usize| if count == 1 { "" } else { "s" };
        let message = format!(
            "A knight changes colour with every move. This board has {light} light square{} and {dark} dark one{}, \
             so {conclusion}.",
            plural(light),
            plural(dark)
        );
        Err(Proof::new(Reason::Colours, message, squares))
    };
    let mut surplus = problem.open_squares().filter(|square| square.colour() == common);
    let mut misplaced = problem.chosen_ends().filter(|(_, square)| square.colour() != common);
    match (counts[common] - counts[1 - common], problem.start.zip(problem.end)) {
        (0, Some((start, end))) if start.colour() == end.colour() => refute(
            &format!(
                "a tour that starts on a {} one must end on a {} one",
                COLOURS[start.colour()],
                COLOURS[1 - start.colour()]
            ),
            &mut [start, end].into_iter(),
        ),
        (0, _) => Ok(()),
        (1, _) if problem.closed => {
            refute("no tour is closed: a loop has as many of one as of the other", &mut surplus)
        }
        (1, _) => misplaced.next().map_or(Ok(()), |(role, square)| {
            refute(&format!("a tour must {role} on a {} one", COLOURS[common]), &mut [square].into_iter())
        }),
        _ => refute(&format!("it runs out of {} ones", COLOURS[1 - common]), &mut surplus),
    }
}

/// Pósa's argument: no move joins two squares of the outer lines.
fn four_wide(problem: &Problem) -> Result<(), Proof> {
    let across = |lines: &str, line_of: fn(Square) -> i32| {
        let is_outer = |square: &Square| matches!(line_of(*square), 0 | 3);
        // On a full board, the outer lines hold a quarter of the squares in each colour.
        let mut outer = [problem.board.area() / 4; 2];
        problem.blocked.iter().copied().filter(is_outer).for_each(|square| outer[square.colour()] -= 1);
        if 2 * (outer[0] + outer[1]) != problem.open_count() || outer.contains(&0) {
            return Ok(());
        }
        let (tour, squares) = match problem.chosen_ends().find(|(_, square)| !is_outer(square)) {
            _ if problem.closed => ("a closed tour".to_owned(), problem.open_squares().filter(is_outer).collect()),
            Some((role, square)) => (format!("a tour that {role}s in an inner one"), vec![square]),
            None => return Ok(()),
        };
        let message = format!(
            "The two outer {lines} hold half of the squares, and a knight always leaves them for an inner one. So {tour} \
             must go out and in by turns. It also changes colour by turns, so it meets outer squares of one colour only."
        );
        Err(Proof::new(Reason::FourWide, message, squares))
    };
    if problem.board.rows == 4 {
        across("rows", |square| square.row)?;
    }
    if problem.board.cols == 4 {
        across("columns", |square| square.col)?;
    }
    Ok(())
}

/// A square with no moves is out of reach, and one with a single move must be an end.
pub fn dead_ends(graph: &Graph) -> Result<(), Proof> {
    let mut dead_ends = [Vec::new(), Vec::new()];
    for (cell, (&moves, &quota)) in graph.moves.iter().zip(&graph.quota).enumerate() {
        if moves & moves.wrapping_sub(1) != 0 || quota == 0 {
            continue;
        }
        let square = graph.board.square(cell);
        if moves == 0 {
            let message = format!("No knight move leads to {square} or away from it.");
            return Err(Proof::new(Reason::Disconnected, message, [square]));
        }
        if quota == 2 && dead_ends[square.colour()].len() < 100 {
            dead_ends[square.colour()].push(square);
        }
    }
    let Some(colour) = (0..2).find(|&colour| dead_ends[colour].len() > graph.free_ends[colour]) else {
        return Ok(());
    };
    let subject = match dead_ends[colour].as_slice() {
        [square] => square.to_string(),
        _ => "Each marked square".to_owned(),
    };
    let obstacle = match graph.free_ends {
        [0, 0] => "This tour has no end to spare".to_owned(),
        free => format!(
            "Going by the colours, this tour has {} to spare for {} squares",
            ["no end", "only one end", "only two ends"][free[colour]],
            COLOURS[colour]
        ),
    };
    let message = format!(
        "{subject} has only one way in, so a tour cannot pass through it and must start or end there. {obstacle}."
    );
    Err(Proof::new(Reason::DeadEnds, message, std::mem::take(&mut dead_ends[colour])))
}

/// Every square must be reachable from every other.
pub fn connected(graph: &Graph) -> Result<(), Proof> {
    let mut reached = vec![false; graph.board.area()];
    let mut frontier: VecDeque<usize> = graph.open_cells().take(1).collect();
    while let Some(cell) = frontier.pop_front() {
        reached[cell] = true;
        let onward = graph.moves_from(cell).map(|step| step.to);
        frontier.extend(onward.filter(|&to| !std::mem::replace(&mut reached[to], true)));
    }
    let outside = graph.open_cells().filter(|&cell| !reached[cell]).count();
    let inside = graph.open_cells().count() - outside;
    if outside == 0 {
        return Ok(());
    }
    let message =
        format!("No knight move leads from the {} marked squares to the rest of the board.", inside.min(outside));
    let smaller_side = graph.open_cells().filter(|&cell| reached[cell] == (inside < outside));
    Err(Proof::new(Reason::Disconnected, message, smaller_side.map(|cell| graph.board.square(cell))))
}

/// The proof for cells of one colour that need `missing` more moves than their neighbours can give.
pub fn crowded(graph: &Graph, cells: &[usize], missing: usize) -> Proof {
    let wanted: usize = cells.iter().map(|&cell| usize::from(graph.quota[cell])).sum();
    let free_ends = cells.first().map_or(0, |&cell| graph.free_ends[graph.colour(cell)]);
    let allowance = ["", ", even if it ends on one of them", ", even if it starts and ends on them"][free_ends];
    let message = format!(
        "To arrive at and leave each of the {} marked squares, a tour needs {} moves{allowance}. \
         The squares a knight move away have room for only {}.",
        cells.len(),
        wanted - free_ends,
        wanted - missing
    );
    Proof::new(Reason::Crowded, message, cells.iter().map(|&cell| graph.board.square(cell)))
}
