//! Depth-first search for a tour, run once and recorded so that any step can be looked up.

use std::collections::BTreeSet;

use super::says::Effort;
use crate::Square;
use crate::sort::HeapSort;
use crate::tour::Problem;

/// The search can run for ever, so it stops after this many moves and retreats.
const MOST_STEPS: usize = 20_000;

/// Which move the search tries first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, tsify::Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    Warnsdorff,
    Fixed,
}

/// A search needs a start: the chosen one, or else the first square that can be one.
pub fn search_start(problem: &Problem) -> Option<Square> {
    let fits = |&start: &Square| {
        problem.end.is_none_or(|end| if problem.closed { start.is_knight_move_from(end) } else { start != end })
    };
    problem.start.or_else(|| problem.open_squares().find(fits))
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub to: Square,
    /// How many moves lead on from there.
    pub onward: usize,
}

/// The end of a path that the search has tried. Paths share their beginnings, so the nodes form a tree.
pub struct Node {
    pub square: Square,
    parent: Option<usize>,
    /// In the order tried.
    pub candidates: Vec<Candidate>,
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
    /// How many of the node's candidates have failed.
    pub failed: usize,
    pub effort: Effort,
    pub next: Next,
}

impl Step {
    /// The length of the path.
    pub fn visited(self) -> usize {
        1 + self.effort.moves - self.effort.retreats
    }
}

pub struct TextbookSearch {
    nodes: Vec<Node>,
    /// Never empty.
    pub steps: Vec<Step>,
}

impl TextbookSearch {
    /// It keeps its own stack, so no board is too deep for it.
    pub fn run(problem: &Problem, start: Square, order: Order) -> TextbookSearch {
        let mut visited = BTreeSet::new();
        visited.insert(start);
        let root = Node { square: start, parent: None, candidates: candidates(problem, &visited, start, order) };
        let (mut nodes, mut steps) = (vec![root], Vec::new());
        let mut effort = Effort { moves: 0, retreats: 0 };
        // Each node of the path, and how many of its candidates have been tried.
        let mut stack = vec![(0, 0)];
        while let Some((node, failed)) = stack.pop() {
            let here = nodes[node].square;
            let closes = !problem.closed || here.is_knight_move_from(start);
            let next = match nodes[node].candidates.get(failed) {
                _ if visited.len() == problem.open_count() && closes => Next::Found,
                None if here == start => Next::Exhausted,
                _ if steps.len() == MOST_STEPS => Next::CutShort,
                Some(candidate) => Next::Move(candidate.to),
                None => Next::Retreat,
            };
            steps.push(Step { node, failed, effort, next });
            match next {
                Next::Move(to) => {
                    visited.insert(to);
                    stack.extend([(node, failed + 1), (nodes.len(), 0)]);
                    let candidates = candidates(problem, &visited, to, order);
                    nodes.push(Node { square: to, parent: Some(node), candidates });
                    effort.moves += 1;
                }
                Next::Retreat => {
                    visited.remove(&here);
                    effort.retreats += 1;
                }
                Next::Found | Next::Exhausted | Next::CutShort => break,
            }
        }
        TextbookSearch { nodes, steps }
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

/// A chosen end is kept for last.
fn candidates(problem: &Problem, visited: &BTreeSet<Square>, from: Square, order: Order) -> Vec<Candidate> {
    let free_from =
        |square| problem.board.neighbours(square).filter(|to| !visited.contains(to) && !problem.is_blocked(*to));
    let is_last = visited.len() + 1 == problem.open_count();
    let allowed = free_from(from).filter(|&to| is_last || Some(to) != problem.end);
    let mut candidates: Vec<_> = allowed.map(|to| Candidate { to, onward: free_from(to).count() }).collect();
    if order == Order::Warnsdorff {
        candidates.heap_sort_by_key(|candidate| candidate.onward);
    }
    candidates
}
