//! Tours that are made to be looked at. A style is a price on every move and every bend. One mechanism serves them
//! all: lay a cover along the style's directions, anneal it, and join its pieces where that costs least.

mod anneal;
mod draft;
mod join;
mod loops;
mod prices;
mod reroute;

use crate::Square;
use crate::board::Board;
use crate::error::{Error, try_vec};
use crate::random::Random;
use crate::tour::answer::Tour;
use crate::tour::engine::cover::{Augmenter, Cover, Graph, Move};
use crate::tour::engine::numbering::number;
use crate::tour::problem::{PlainProblem, Problem, Style, Symmetry};
use draft::Draft;
use prices::Prices;

/// How often some links of a symmetric cover are dropped and repaired again, when its turned copies get in each other's way.
const MAX_SHAKES: usize = 200;

/// A tour in the problem's style and symmetry, if one is found. `any_tour` solves the plain problem.
pub fn restyle(problem: &Problem, any_tour: &Tour, attempts: usize) -> Result<Option<Tour>, Error> {
    let Problem { ref plain, style, symmetry } = *problem;
    let prices = Prices::of(style);
    let mut random = Random::new(plain.seed);
    for attempt in 0..attempts {
        let ended = with_ends(plain, style, any_tour, attempt == 0);
        let Some(draft) = first_cover(&ended, symmetry, &prices, attempt, &mut random)? else { continue };
        let Some(mut cover) = anneal::to_one_piece(draft, &prices, &mut random)? else { continue };
        if let Some(closing) = closing_move(&ended, &cover.graph) {
            cover.unlink(closing);
        }
        return Ok(Some(number(&ended, &cover, try_vec(-1, plain.board.area())?)));
    }
    Ok(None)
}

/// The problem with both ends of an open tour chosen. If they are to `suit` the style, they are put where that looks
/// best, which may have no tour. Otherwise they are those of `any_tour`.
fn with_ends(problem: &PlainProblem, style: Style, any_tour: &Tour, suit: bool) -> PlainProblem {
    if problem.closed {
        return problem.clone();
    }
    let Board { rows, cols } = problem.board;
    let corner = Square::new(0, 0);
    // A spiral winds in from the rim. Other lines are least disturbed by ends in the corners.
    let goals = match style {
        Style::Spiral => [corner, problem.board.centre()],
        _ => [corner, Square::new(rows as i32 - 1, cols as i32 - 1)],
    };
    let cell_at = |step: usize| any_tour.steps.iter().position(|&it| it == step as i32);
    let known = [0, problem.open_count() - 1].map(|step| cell_at(step).map(|cell| problem.board.square(cell)));
    let mut ends = [problem.start, problem.end];
    for (end, other) in [(0, 1), (1, 0)] {
        let fits =
            |square: &Square| known[end].map(Square::colour) == Some(square.colour()) && ends[other] != Some(*square);
        let nearest = || problem.open_squares().filter(fits).min_by_key(|square| square.squared_distance(goals[end]));
        ends[end] = ends[end].or_else(|| if suit { nearest() } else { known[end] });
    }
    PlainProblem { start: ends[0], end: ends[1], ..problem.clone() }
}

/// A symmetric tour between two chosen ends is a loop with this move in it.
fn closing_move(problem: &PlainProblem, graph: &Graph) -> Option<Move> {
    let (start, end) = problem.start.zip(problem.end).filter(|_| graph.symmetry != Symmetry::None)?;
    graph.moves_from(graph.board.cell(start)).find(|step| step.to == graph.board.cell(end))
}

fn graph_of(problem: &PlainProblem, symmetry: Symmetry) -> Result<Graph, Error> {
    if symmetry == Symmetry::None {
        return Graph::new(problem);
    }
    let mut graph = Graph { symmetry, ..Graph::new(&PlainProblem { end: None, ..problem.clone() })? };
    // A move from a square to its own copy would close a loop of four.
    for square in problem.board.within(2, problem.board.centre()) {
        let copy = problem.board.cell(symmetry.turn(problem.board, square));
        let to_copy = graph.moves_from(problem.board.cell(square)).filter(|step| step.to == copy);
        to_copy.for_each(|step| step.remove_from(&mut graph.moves));
    }
    Ok(graph)
}

/// Takes every move that both its squares prefer, and completes the cover by the shortest augmenting paths.
/// Later attempts leave some of those moves out, to come to another cover.
fn first_cover(
    problem: &PlainProblem,
    symmetry: Symmetry,
    prices: &Prices,
    attempt: usize,
    random: &mut Random,
) -> Result<Option<Draft>, Error> {
    let mut cover = Cover::new(graph_of(problem, symmetry)?)?;
    let axes = prices.axes(problem.board, symmetry)?;
    if symmetry != Symmetry::None && problem.chosen_ends().count() == 2 {
        let Some(closing) = closing_move(problem, &cover.graph) else { return Ok(None) };
        for copy in cover.graph.copies(closing) {
            cover.link(copy);
            copy.add_to(&mut cover.fixed);
        }
    }
    let skipped = attempt.min(8) * 10;
    for cell in 0..problem.board.area() {
        let mut preferred = cover.unused_moves(cell).filter(|step| step.direction == axes[cell]);
        let has_room = |step: &Move| cover.deficit(step.from) > 0 && cover.deficit(step.to) > 0;
        if let Some(step) = preferred.find(|step| axes[step.to] == axes[cell] && has_room(step))
            && (skipped == 0 || random.below(cover.links.len()) >= skipped)
        {
            cover.graph.copies(step).for_each(|copy| cover.link(copy));
        }
    }
    let mut augmenter = Augmenter::new(problem.board.area())?;
    for _ in 0..MAX_SHAKES {
        let lacking =
            |cover: &Cover| (0..cover.links.len()).filter(|&cell| cover.deficit(cell) > 0).collect::<Vec<_>>();
        cover.deficient = lacking(&cover);
        let is_short = augmenter.repair(&mut cover).is_err();
        match lacking(&cover)[..] {
            [] => return Draft::new(cover, prices, &axes).map(Some),
            _ if is_short && symmetry == Symmetry::None => break,
            ref cells => shake(&mut cover, cells[random.below(cells.len())], random),
        }
    }
    Ok(None)
}

/// Drops the links around a cell, so that the next repair goes another way.
fn shake(cover: &mut Cover, cell: usize, random: &mut Random) {
    for near in cover.graph.moves_from(cell) {
        for link in cover.unfixed_links(near.to).filter(|_| random.below(2) == 0) {
            cover.graph.copies(link).for_each(|copy| cover.unlink(copy));
        }
    }
}
