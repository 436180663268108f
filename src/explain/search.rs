//! Depth-first search for a tour, run once and recorded so that any step can be looked up.

use crate::Square;
use crate::tour::solvers::forecast::{Cost, Course, FatalMove, MAX_FORECAST_AREA};
use crate::tour::{Answer, MoveOrder, PlainProblem, Rule};

/// The search can run for ever. After this many moves and retreats it stops or, with a forecast, skips ahead.
pub const MAX_SEARCH_STEPS: usize = 20_000;
/// From then on, so many are shown after each fatal move.
const STEPS_ASTRAY: usize = 24;
/// Enough for the engine to settle an ordinary small board, without keeping the page waiting.
const QUICK_BUDGET: u64 = 20_000;

/// A search needs a start: the chosen one, or else the first square from which a tour is soon found.
pub fn search_start(problem: &PlainProblem) -> Option<Square> {
    let fits = |&start: &Square| {
        problem.end.is_none_or(|end| if problem.closed { start.is_knight_move_from(end) } else { start != end })
    };
    let from = |&start: &Square| PlainProblem { start: Some(start), clues: Vec::new(), ..problem.clone() };
    let works = |start: &Square| match problem.board.area() {
        ..=MAX_FORECAST_AREA => matches!(from(start).solve_within(QUICK_BUDGET, &mut |_| ()), Ok(Answer::Found(_))),
        _ => from(start).passes_counting(),
    };
    let starts = || problem.open_squares().filter(fits);
    problem.start.or_else(|| starts().take(MAX_FORECAST_AREA).find(works)).or_else(|| starts().next())
}

/// The end of a path that the search has tried. Paths share their beginnings, so the nodes form a tree.
pub struct Node {
    pub square: Square,
    parent: Option<usize>,
    /// In the order tried, each with its number of onward moves.
    pub moves: Vec<(Square, usize)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Next {
    Move(Square),
    Retreat,
    Found,
    Exhausted,
    CutShort,
}

/// Where the search stands, and what it is about to do.
#[derive(Clone, Copy)]
pub struct Step {
    node: usize,
    /// The length of the path.
    pub visited: usize,
    /// How many of the node's moves have failed.
    pub failed: usize,
    pub placed: Cost,
    pub next: Next,
    /// Which of the course's fatal moves the path holds.
    pub astray: Option<usize>,
    /// Whether steps before this one are left out.
    pub follows_gap: bool,
}

impl Step {
    /// Moves and retreats so far.
    pub fn effort(&self) -> f64 {
        2.0 * self.placed.placed - self.visited as f64
    }
}

pub struct TextbookSearch {
    nodes: Vec<Node>,
    /// Never empty.
    pub steps: Vec<Step>,
}

/// A fatal move that has yet to be taken back.
#[derive(Clone, Copy)]
struct Astray {
    turn: usize,
    /// The path's length with it, the step from which to skip, and the placements by the time that it is taken back.
    depth: usize,
    skip_at: usize,
    until: Cost,
}

impl TextbookSearch {
    /// It keeps its own stack, so no board is too deep for it.
    pub fn run(problem: &PlainProblem, start: Square, order: MoveOrder, rule: Rule, course: Option<&Course>) -> Self {
        let board = problem.board;
        let count = problem.open_count();
        let mut is_visited = vec![false; board.area()];
        let place = |is_visited: &mut [bool], square, parent, visited: usize| {
            is_visited[board.cell(square)] = true;
            let is_free = |it| board.contains(it) && !is_visited[board.cell(it)] && !problem.is_blocked(it);
            let mut moves = rule.rank(order, board, square, &is_free);
            // A chosen end is kept for last.
            moves.retain(|&(to, _)| visited + 1 == count || Some(to) != problem.end);
            Node { square, parent, moves }
        };
        let mut nodes = vec![place(&mut is_visited, start, None, 1)];
        let mut steps = Vec::new();
        let mut turns = course.iter().flat_map(|it| &it.fatal_moves).enumerate().peekable();
        let mut placed = Cost::exactly(1);
        let mut astray = None::<Astray>;
        // Each node of the path, and how many of its moves have been tried.
        let mut stack = vec![(0, 0)];
        loop {
            let gap = astray.filter(|it| steps.len() >= it.skip_at);
            if let Some(Astray { depth, until, .. }) = gap {
                stack.drain(depth..).for_each(|(node, _)| is_visited[board.cell(nodes[node].square)] = false);
                stack[depth - 1].1 = nodes[stack[depth - 1].0].moves.len();
                placed = Cost { placed: until.placed.max(placed.placed), ..until };
            }
            let visited = stack.len();
            let (node, failed) = stack[stack.len() - 1];
            let here = nodes[node].square;
            let next = match nodes[node].moves.get(failed) {
                _ if visited == count && (!problem.closed || here.is_knight_move_from(start)) => Next::Found,
                None if visited == 1 => Next::Exhausted,
                _ if steps.len() == MAX_SEARCH_STEPS && course.is_none() => Next::CutShort,
                Some(&(to, _)) => Next::Move(to),
                None => Next::Retreat,
            };
            let turn = astray.map(|it| it.turn);
            let follows_gap = gap.is_some();
            steps.push(Step { node, visited, failed, placed, next, astray: turn, follows_gap });
            match next {
                Next::Move(to) => {
                    let is_this = |it: &FatalMove| astray.is_none() && (it.step, it.square) == (visited, to);
                    if let Some((turn, wrong)) = turns.next_if(|(_, it)| is_this(it)) {
                        let skip_at = (steps.len() + STEPS_ASTRAY).max(MAX_SEARCH_STEPS + 1);
                        astray = Some(Astray { turn, depth: visited + 1, skip_at, until: placed.plus(wrong.cost) });
                    }
                    stack[visited - 1].1 += 1;
                    stack.push((nodes.len(), 0));
                    nodes.push(place(&mut is_visited, to, Some(node), visited + 1));
                    placed.placed += 1.0;
                }
                Next::Retreat => {
                    is_visited[board.cell(here)] = false;
                    stack.pop();
                    astray = astray.filter(|it| it.depth < visited);
                }
                Next::Found | Next::Exhausted | Next::CutShort => return TextbookSearch { nodes, steps },
            }
        }
    }

    pub fn node(&self, step: Step) -> &Node {
        &self.nodes[step.node]
    }

    /// From the start to the knight.
    pub fn path(&self, step: Step) -> Vec<Square> {
        let back = std::iter::successors(Some(self.node(step)), |node| Some(&self.nodes[node.parent?]));
        let mut path: Vec<Square> = back.map(|node| node.square).collect();
        path.reverse();
        path
    }
}
