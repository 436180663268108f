//! The search for a tour, with or without Warnsdorff's rule.

use std::cmp::Ordering;

use super::card::{Cell, Counter, Figure, Label, Pseudocode, Row};
use super::says::{Knowledge, Says};
use super::search::{Candidate, Next, Node, Order, Step, TextbookSearch};
use super::{Card, Lesson, Mark, Tone, moves_along};
use crate::Square;
use crate::tour::Problem;

pub struct Backtracking {
    problem: Problem,
    order: Order,
    search: TextbookSearch,
    /// How each order fares from this start.
    comparison: Vec<Row>,
    /// For when the search is cut short.
    known: Knowledge,
}

impl Backtracking {
    pub fn new(problem: Problem, start: Square, order: Order, known: Knowledge) -> Backtracking {
        let search = TextbookSearch::run(&problem, start, order);
        let comparison = [Order::Warnsdorff, Order::Fixed].map(|each| {
            if each == order {
                summary(each, &search, Tone::Source)
            } else {
                summary(each, &TextbookSearch::run(&problem, start, each), Tone::Plain)
            }
        });
        Backtracking { problem, order, search, comparison: comparison.into(), known }
    }

    /// The line of the pseudocode, and what to say about it.
    fn narrate(&self, step: Step) -> (usize, Says) {
        let Step { failed, effort, .. } = step;
        let &Node { square, ref candidates, .. } = self.search.node(step);
        let Problem { closed, end, .. } = self.problem;
        let left = self.problem.open_count() - step.visited();
        match step.next {
            Next::Move(to) => {
                let onward = candidates[failed..].iter().map(|candidate| candidate.onward).collect();
                (3, Says::Advances { from: square, to, failed, onward, order: self.order })
            }
            Next::Retreat if left == 0 => (4, Says::NotClosed { square }),
            Next::Retreat if failed == 0 => {
                (4, Says::DeadEnd { square, left, end: end.filter(|end| end.is_knight_move_from(square)) })
            }
            Next::Retreat => (4, Says::AllFailed { square }),
            Next::Found => (5, Says::Found { effort }),
            Next::Exhausted => (5, Says::Exhausted { effort }),
            Next::CutShort => (5, Says::CutShort { effort, known: self.known, closed, end }),
        }
    }
}

fn summary(order: Order, search: &TextbookSearch, tone: Tone) -> Row {
    let last = search.steps.len() - 1;
    let Step { effort, next, .. } = search.steps[last];
    let outcome = match next {
        Next::Found => Label::Tour,
        Next::Exhausted => Label::NoTour,
        _ => Label::CutShort,
    };
    let cells = [Label::text(last), Label::text(effort.retreats), outcome].map(|label| Cell::new(label, tone));
    Row { label: Label::Order { order }, player: None, cells: cells.into() }
}

impl Lesson for Backtracking {
    fn last_step(&self) -> usize {
        self.search.steps.len() - 1
    }

    fn card(&self, index: usize) -> Card {
        let step = self.search.steps[index];
        let code = match self.order {
            Order::Warnsdorff => Pseudocode::Warnsdorff,
            Order::Fixed => Pseudocode::Fixed,
        };
        let (line, says) = self.narrate(step);
        let counters = vec![
            Counter::Visited { count: step.visited(), total: self.problem.open_count() },
            Counter::Steps { count: index },
            Counter::Retreats { count: step.effort.retreats },
        ];
        let head = vec![Label::Steps, Label::Retreats, Label::Outcome];
        Card {
            code,
            line,
            says,
            counters,
            operation: None,
            figure: Some(Figure::Table { head, rows: self.comparison.clone() }),
        }
    }

    fn marks(&self, index: usize) -> Vec<Mark> {
        let step = self.search.steps[index];
        let (node, path) = (self.search.node(step), self.search.path(step));
        let mut marks =
            vec![Mark::Blocked(self.problem.blocked.clone()), Mark::Piece { moves: moves_along(&path), colour: 0 }];
        match step.next {
            Next::Move(to) => marks.push(Mark::Moves(vec![[node.square, to]], Tone::Chosen)),
            Next::Retreat => marks.push(Mark::Moves(moves_along(&path[path.len() - 2..]), Tone::Failed)),
            _ => {}
        }
        marks.push(Mark::Numbers(path[..path.len() - 1].to_vec()));
        marks.extend(self.problem.end.map(Mark::End));
        let badge = |(rank, &Candidate { to, onward }): (usize, &Candidate)| match rank.cmp(&step.failed) {
            Ordering::Less => Mark::Badge(to, "×".to_owned(), Tone::Failed),
            Ordering::Equal => Mark::Badge(to, onward.to_string(), Tone::Chosen),
            Ordering::Greater => Mark::Badge(to, onward.to_string(), Tone::Plain),
        };
        marks.extend(node.candidates.iter().enumerate().map(badge));
        marks.push(Mark::Knight(node.square));
        marks
    }
}
