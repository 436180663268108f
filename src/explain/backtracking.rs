//! Depth-first search for a tour, with or without Warnsdorff's rule.

use super::card::{Cell, Row};
use super::{Card, Lesson, Mark, Tone, counted, listed, moves_along};
use crate::Square;
use crate::board::ranked;
use crate::tour::Problem;

/// The search can run for ever, so it stops after this many moves and retreats.
const MOST_STEPS: usize = 20_000;

#[derive(Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    Warnsdorff,
    Fixed,
}

impl Order {
    fn code(self) -> &'static [&'static str] {
        const fn with(choice: &'static str) -> [&'static str; 6] {
            [
                "path = [start]",
                "until path is a tour:",
                "  if an untried move is left:",
                choice,
                "  else: step back",
                "stop",
            ]
        }
        match self {
            Order::Warnsdorff => const { &with("    take the fewest-onward one") },
            Order::Fixed => const { &with("    take the first, clockwise") },
        }
    }
}

/// The search keeps its own stack, so no board is too deep for it.
struct Search<'a> {
    problem: &'a Problem,
    order: Order,
    /// Visited or blocked.
    used: Vec<bool>,
    path: Vec<Square>,
    /// For each square of the path, how many of its moves have failed.
    failed: Vec<usize>,
    steps: usize,
    retreats: usize,
}

#[derive(PartialEq)]
enum Next {
    Move(Square),
    Retreat,
    Found,
    Exhausted,
    CutShort,
}

impl<'a> Search<'a> {
    /// The search after `steps` steps, or at its end if that comes sooner.
    fn run(problem: &'a Problem, start: Square, order: Order, steps: usize) -> Search<'a> {
        let mut used = vec![false; problem.board.area()];
        problem.blocked.iter().chain([&start]).for_each(|&square| used[problem.board.cell(square)] = true);
        let mut search = Search { problem, order, used, path: vec![start], failed: vec![0], steps: 0, retreats: 0 };
        while search.steps < steps {
            match search.next() {
                Next::Move(to) => search.advance(to),
                Next::Retreat => search.retreat(),
                _ => break,
            }
            search.steps += 1;
        }
        search
    }

    fn here(&self) -> Square {
        self.path[self.path.len() - 1]
    }

    fn failed_here(&self) -> usize {
        self.failed[self.failed.len() - 1]
    }

    fn free_from(&self, square: Square) -> impl Iterator<Item = Square> {
        self.problem.board.neighbours(square).filter(|&to| !self.used[self.problem.board.cell(to)])
    }

    /// The knight's moves in the order tried, each with its number of onward moves. A chosen end is kept for last.
    fn candidates(&self) -> Vec<(Square, usize)> {
        let is_last = self.path.len() + 1 == self.problem.open_count();
        let allowed = self.free_from(self.here()).filter(|&to| is_last || Some(to) != self.problem.end);
        let candidates: Vec<_> = allowed.map(|to| (to, self.free_from(to).count())).collect();
        if self.order == Order::Warnsdorff { ranked(&candidates, |&(_, onward)| onward) } else { candidates }
    }

    fn next(&self) -> Next {
        let closes = !self.problem.closed || self.here().is_knight_move_from(self.path[0]);
        match self.candidates().get(self.failed_here()) {
            _ if self.path.len() == self.problem.open_count() && closes => Next::Found,
            None if self.path.len() == 1 => Next::Exhausted,
            _ if self.steps == MOST_STEPS => Next::CutShort,
            Some(&(to, _)) => Next::Move(to),
            None => Next::Retreat,
        }
    }

    fn advance(&mut self, to: Square) {
        self.used[self.problem.board.cell(to)] = true;
        self.path.push(to);
        self.failed.push(0);
    }

    fn retreat(&mut self) {
        let cell = self.problem.board.cell(self.here());
        self.used[cell] = false;
        self.path.pop();
        self.failed.pop();
        self.failed[self.path.len() - 1] += 1;
        self.retreats += 1;
    }
}

pub struct Backtracking {
    problem: Problem,
    start: Square,
    order: Order,
    last_step: usize,
    /// How each order fares from this start.
    comparison: Vec<Row>,
    /// What the engine knows about this start, for when the search is cut short.
    known: String,
}

impl Backtracking {
    pub fn new(problem: Problem, start: Square, order: Order, known: String) -> Backtracking {
        let mut last_step = 0;
        let comparison = [(Order::Warnsdorff, "Warnsdorff"), (Order::Fixed, "Fixed order")].map(|(each, label)| {
            let search = Search::run(&problem, start, each, MOST_STEPS);
            let outcome = match search.next() {
                Next::Found => "a tour",
                Next::Exhausted => "no tour",
                _ => "cut short",
            };
            let tone = if each == order { Tone::Source } else { Tone::Plain };
            last_step = if each == order { search.steps } else { last_step };
            let cells = vec![Cell::new(search.steps, tone), Cell::new(search.retreats, tone), Cell::new(outcome, tone)];
            Row { label: label.to_owned(), player: None, cells }
        });
        Backtracking { problem, start, order, last_step, comparison: comparison.to_vec(), known }
    }

    fn narrate(&self, search: &Search) -> (usize, String) {
        let (here, failed, candidates) = (search.here(), search.failed_here(), search.candidates());
        let tally =
            format!("{} and {}", counted(search.steps - search.retreats, "move"), counted(search.retreats, "retreat"));
        let left = self.problem.open_count() - search.path.len();
        match search.next() {
            Next::Move(to) => {
                let untried = &candidates[failed..];
                let setback = if failed > 0 { format!("{failed} failed and ") } else { String::new() };
                let counts = listed(untried.iter().map(|(_, onward)| onward.to_string()), "and");
                let reason = match self.order {
                    _ if untried.len() == 1 => ". The knight takes it".to_owned(),
                    Order::Warnsdorff => {
                        format!(", with {counts} onward. The knight takes the fewest")
                    }
                    Order::Fixed => ". The knight takes the first clockwise".to_owned(),
                };
                (3, format!("From {here}: {setback}{} to try{reason}, to {to}.", counted(untried.len(), "move")))
            }
            Next::Retreat if left == 0 => {
                (4, format!("Every square is visited, but {here} is no move from the start. Step back."))
            }
            Next::Retreat if failed == 0 => {
                (4, format!("{here} is a dead end, with {} still to visit. Step back.", counted(left, "square")))
            }
            Next::Retreat => (4, format!("Every move from {here} has failed. Step back.")),
            Next::Found => (5, format!("Every square is visited: a tour, after {tally}.")),
            Next::Exhausted => {
                (5, format!("Every move from the start has failed, after {tally}. There is no such tour."))
            }
            Next::CutShort => (5, format!("Cut short after {tally}. {}", self.known)),
        }
    }
}

impl Lesson for Backtracking {
    fn last_step(&self) -> usize {
        self.last_step
    }

    fn card(&self, step: usize) -> Card {
        let search = Search::run(&self.problem, self.start, self.order, step);
        let (line, sentence) = self.narrate(&search);
        let visited = format!("{} of {}", search.path.len(), self.problem.open_count());
        let counters =
            vec![("Visited", visited), ("Steps", step.to_string()), ("Retreats", search.retreats.to_string())];
        let head = ["Steps", "Retreats", "Result"].map(String::from).to_vec();
        Card { code: self.order.code(), line, sentence, counters, head, rows: self.comparison.clone() }
    }

    fn marks(&self, step: usize) -> Vec<Mark> {
        let search = Search::run(&self.problem, self.start, self.order, step);
        let (here, failed) = (search.here(), search.failed_here());
        let mut marks = vec![
            Mark::Blocked(self.problem.blocked.clone()),
            Mark::Piece { moves: moves_along(&search.path), colour: 0 },
        ];
        match search.next() {
            Next::Move(to) => marks.push(Mark::Moves(vec![[here, to]], Tone::Chosen)),
            Next::Retreat => marks.push(Mark::Moves(moves_along(&search.path[search.path.len() - 2..]), Tone::Failed)),
            _ => {}
        }
        marks.push(Mark::Numbers(search.path[..search.path.len() - 1].to_vec()));
        marks.extend(self.problem.end.map(|end| Mark::Tag(end, "end")));
        marks.extend(search.candidates().into_iter().enumerate().map(
            |(index, (to, onward))| match index.cmp(&failed) {
                std::cmp::Ordering::Less => Mark::Badge(to, "×".to_owned(), Tone::Failed),
                std::cmp::Ordering::Equal => Mark::Badge(to, onward.to_string(), Tone::Chosen),
                std::cmp::Ordering::Greater => Mark::Badge(to, onward.to_string(), Tone::Plain),
            },
        ));
        marks.push(Mark::Knight(here));
        marks
    }
}
