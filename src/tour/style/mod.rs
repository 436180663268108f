//! Tours that are made to be looked at. A style is a price on every move and every bend. One mechanism serves them
//! all: lay a cover along the style's directions, anneal it, and join its pieces where that costs least.

mod anneal;
mod draft;
mod join;
mod loops;
mod prices;
mod reroute;

use super::answer::Tour;
use super::cover::{Augmenter, Cover, Graph, Move};
use super::numbering::number;
use super::problem::{Problem, Style};
use super::symmetry::Symmetry;
use crate::Square;
use crate::board::Board;
use crate::error::{Error, try_vec};
use crate::random::Random;
use draft::Draft;
use prices::Prices;

/// How often a first cover is shaken up where its copies get in each other's way.
const MAX_SHAKES: usize = 200;

/// A tour in the problem's style and symmetry, if one is found. `plain` is any tour of the problem.
pub fn restyle(problem: &Problem, plain: &Tour, attempts: usize) -> Result<Option<Tour>, Error> {
    let (prices, mut random) = (Prices::of(problem.style), Random::new(problem.seed));
    for attempt in 0..attempts {
        let pinned = with_ends(problem, plain, attempt == 0);
        let Some(draft) = first_cover(&pinned, &prices, attempt, &mut random)? else { continue };
        let Some(mut cover) = anneal::to_one_piece(draft, &prices, &mut random)? else { continue };
        if let Some(closing) = closing_move(&pinned, &cover.graph) {
            cover.unlink(closing);
        }
        return Ok(Some(number(&pinned, &cover, try_vec(-1, problem.board.area())?)));
    }
    Ok(None)
}

/// The problem with both ends of an open tour chosen: those that `suit` the style, or else those that are known to work.
fn with_ends(problem: &Problem, plain: &Tour, suit: bool) -> Problem {
    if problem.closed {
        return problem.clone();
    }
    let Board { rows, cols } = problem.board;
    let corner = Square::new(0, 0);
    // A spiral winds in from the rim. Other lines are least disturbed by ends in the corners.
    let goals = match problem.style {
        Style::Spiral => [corner, problem.board.centre()],
        _ => [corner, Square::new(rows as i32 - 1, cols as i32 - 1)],
    };
    let cell_at = |step: usize| plain.steps.iter().position(|&it| it == step as i32);
    let known = [0, problem.open_count() - 1].map(|step| cell_at(step).map(|cell| problem.board.square(cell)));
    let mut ends = [problem.start, problem.end];
    for (end, other) in [(0, 1), (1, 0)] {
        let fits =
            |square: &Square| known[end].map(Square::colour) == Some(square.colour()) && ends[other] != Some(*square);
        let nearest = || problem.open_squares().filter(fits).min_by_key(|square| square.squared_distance(goals[end]));
        ends[end] = ends[end].or_else(|| if suit { nearest() } else { known[end] });
    }
    Problem { start: ends[0], end: ends[1], ..problem.clone() }
}

/// A symmetric tour between two chosen ends is a loop with this move in it.
fn closing_move(problem: &Problem, graph: &Graph) -> Option<Move> {
    let (start, end) = problem.start.zip(problem.end).filter(|_| problem.symmetry != Symmetry::None)?;
    graph.moves_from(graph.board.cell(start)).find(|step| step.to == graph.board.cell(end))
}

fn graph_of(problem: &Problem) -> Result<Graph, Error> {
    if problem.symmetry == Symmetry::None {
        return Graph::new(problem);
    }
    let mut graph = Graph { symmetry: problem.symmetry, ..Graph::new(&Problem { end: None, ..problem.clone() })? };
    // A move from a square to its own copy would close a loop of four.
    for square in problem.board.within(2, problem.board.centre()) {
        let copy = problem.board.cell(problem.symmetry.turn(problem.board, square));
        let to_copy = graph.moves_from(problem.board.cell(square)).filter(|step| step.to == copy);
        to_copy.for_each(|step| step.remove_from(&mut graph.moves));
    }
    Ok(graph)
}

/// Takes every move that both its squares prefer, and completes the cover by the shortest augmenting paths.
/// Later attempts leave some of those moves out, to come to another cover.
fn first_cover(
    problem: &Problem,
    prices: &Prices,
    attempt: usize,
    random: &mut Random,
) -> Result<Option<Draft>, Error> {
    let mut cover = Cover::new(graph_of(problem)?)?;
    let axes = prices.axes(problem)?;
    if problem.symmetry != Symmetry::None && problem.chosen_ends().count() == 2 {
        let Some(closing) = closing_move(problem, &cover.graph) else { return Ok(None) };
        for copy in cover.graph.copies(closing) {
            cover.link(copy);
            copy.add_to(&mut cover.pinned);
        }
    }
    let skipped = attempt.min(8) * 10;
    for cell in 0..problem.board.area() {
        let mut preferred = cover.unused_moves(cell).filter(|step| step.direction == usize::from(axes[cell]));
        let has_room = |step: &Move| cover.lacks(step.from) > 0 && cover.lacks(step.to) > 0;
        if let Some(step) = preferred.find(|step| axes[step.to] == axes[cell] && has_room(step))
            && (skipped == 0 || random.below(cover.links.len()) >= skipped)
        {
            cover.graph.copies(step).for_each(|copy| cover.link(copy));
        }
    }
    let mut augmenter = Augmenter::new(problem.board.area())?;
    for _ in 0..MAX_SHAKES {
        let lacking = |cover: &Cover| (0..cover.links.len()).filter(|&cell| cover.lacks(cell) > 0).collect::<Vec<_>>();
        cover.needy = lacking(&cover);
        let is_short = augmenter.repair(&mut cover).is_err();
        match lacking(&cover)[..] {
            [] => return Draft::new(cover, prices, &axes).map(Some),
            _ if is_short && problem.symmetry == Symmetry::None => break,
            ref cells => shake(&mut cover, cells[random.below(cells.len())], random),
        }
    }
    Ok(None)
}

/// Drops the links around a cell, so that the next repair goes another way.
fn shake(cover: &mut Cover, cell: usize, random: &mut Random) {
    for near in cover.graph.moves_from(cell) {
        for link in cover.loose_links(near.to).filter(|_| random.below(2) == 0) {
            cover.graph.copies(link).for_each(|copy| cover.unlink(copy));
        }
    }
}
