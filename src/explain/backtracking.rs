//! Two lessons on one backtracking search: how it goes, beside its code, and why it is slow, in a race with another.
//!
//! A *step* here is a step of the lesson: one move or one retreat. A fatal move's own `step` is its place in the walk.

use std::cmp::Ordering;

use super::card::{Call, Doom, Figure, Label, Lane, Listing, RunningCode, Topic, Variable};
use super::foresight::Foresight;
use super::says::{Knowledge, Says};
use super::search::{Next, Node, Step, TextbookSearch};
use super::{Card, Lesson, Mark, Tone, moves_along};
use crate::Square;
use crate::tour::solvers::forecast::FatalMove;
use crate::tour::{MoveOrder, PlainProblem, Rule};

/// Of a deep stack, only the latest calls are shown.
const MAX_CALLS: usize = 3;

struct Racer {
    rule: Rule,
    search: TextbookSearch,
    foresight: Option<Foresight>,
}

pub struct Backtracking {
    problem: PlainProblem,
    order: MoveOrder,
    /// The search that is followed alone, or that and its rival in a race.
    racers: Vec<Racer>,
    followed: Rule,
    /// For when the search is cut short.
    known: Knowledge,
}

impl Racer {
    /// As it stands after the same effort as the followed search has made at `followed`.
    fn lane(&self, followed: Step, is_followed: bool) -> Lane {
        let steps = &self.search.steps;
        let level = steps[steps.partition_point(|it| it.effort() <= followed.effort()) - 1];
        let step = if is_followed { followed } else { level };
        let last = steps[steps.len() - 1];
        Lane {
            rule: self.rule,
            path: self.search.path(step),
            placed: step.placed,
            total: (last.next != Next::CutShort).then_some(last.placed),
            has_tour: last.next == Next::Found,
            has_ended: matches!(step.next, Next::Found | Next::Exhausted),
        }
    }
}

impl Backtracking {
    /// `searches` has a rule for each search, with what is known of it. One of them is `followed`.
    pub fn new(
        problem: PlainProblem,
        start: Square,
        order: MoveOrder,
        followed: Rule,
        searches: Vec<(Rule, Option<Foresight>)>,
        known: Knowledge,
    ) -> Backtracking {
        let racer = |(rule, foresight): (Rule, Option<Foresight>)| {
            let search = TextbookSearch::run(&problem, start, order, rule, foresight.as_ref().map(|it| &it.course));
            Racer { rule, search, foresight }
        };
        let racers = searches.into_iter().map(racer).collect();
        Backtracking { problem, order, racers, followed, known }
    }

    fn racer(&self) -> &Racer {
        self.racers.iter().find(|racer| racer.rule == self.followed).unwrap_or(&self.racers[0])
    }

    fn is_race(&self) -> bool {
        self.racers.len() > 1
    }

    /// The line of the code, and what to say about it.
    fn narrate(&self, step: Step) -> (&'static str, Says) {
        let Step { failed, placed, .. } = step;
        let &Node { square, ref moves, .. } = self.racer().search.node(step);
        let PlainProblem { closed, end, .. } = self.problem;
        let left = self.problem.open_count() - step.visited;
        match step.next {
            Next::Move(to) => {
                let onward = moves[failed..].iter().map(|it| it.1).collect();
                ("move", Says::Advances { from: square, to, failed, onward, rule: self.followed })
            }
            Next::Retreat if step.follows_gap => ("undo", Says::Skipped { square, placed }),
            Next::Retreat if left == 0 => ("undo", Says::NotClosed { square }),
            Next::Retreat if failed == 0 => {
                ("undo", Says::DeadEnd { square, left, end: end.filter(|end| end.is_knight_move_from(square)) })
            }
            Next::Retreat => ("undo", Says::AllFailed { square }),
            Next::Found => ("found", Says::Found { placed }),
            Next::Exhausted => ("none", Says::Exhausted { placed }),
            Next::CutShort => ("move", Says::CutShort { placed, known: self.known, closed, end }),
        }
    }

    fn doom(&self, index: usize) -> Option<Doom> {
        let Racer { search: TextbookSearch { steps, .. }, foresight, .. } = self.racer();
        let (ahead, turn) = steps[index..].iter().enumerate().find_map(|(ahead, it)| Some((ahead, it.astray?)))?;
        let left = || steps[index + 1..].iter().take_while(|it| it.astray == Some(turn)).count();
        let due = index + if ahead > 0 { ahead } else { left() };
        Some(Doom { turn, wrong: foresight.as_ref()?.course.fatal_moves[turn], is_made: ahead == 0, due })
    }

    fn code(&self, step: Step, line: &'static str) -> RunningCode {
        let search = &self.racer().search;
        let path = search.path(step);
        let call = |(step, square): (usize, &Square)| Call {
            name: "visit",
            arguments: [square.row, square.col, step as i32].map(Label::text).into(),
        };
        let stack: Vec<Call> = path.iter().enumerate().rev().take(MAX_CALLS).map(call).collect();
        let moves: Vec<String> = search.node(step).moves.iter().map(|(to, _)| to.to_string()).collect();
        let listing = match self.followed {
            Rule::Fixed => Listing::Fixed,
            Rule::Pohl => Listing::Pohl,
            Rule::Roth => Listing::Roth,
            _ => Listing::Warnsdorff,
        };
        let variables = vec![Variable::new("onward", format!("[{}]", moves.join(", ")))];
        RunningCode { listing, line, variables, deeper: path.len() - stack.len(), stack }
    }

    /// The fatal move that the path holds, if it holds one, with the squares at fault.
    fn fatal_mark(&self, step: Step, path: &[Square]) -> Option<Mark> {
        let Foresight { course, stranded, .. } = self.racer().foresight.as_ref()?;
        let stranded = stranded.get(step.astray?)?.clone();
        let FatalMove { step, square, .. } = course.fatal_moves[step.astray?];
        Some(Mark::Doom { leap: [path[step - 1], square], stranded })
    }

    /// A badge on each of the knight's moves: its place in the order, or else its number of onward moves.
    fn badges(&self, step: Step) -> impl Iterator<Item = Mark> {
        let node = self.racer().search.node(step);
        node.moves.iter().enumerate().map(move |(rank, &(to, onward))| {
            let place = 1 + self.order.from(node.square).take_while(|&it| it != to).count();
            let text = if self.followed == Rule::Fixed { place } else { onward }.to_string();
            match rank.cmp(&step.failed) {
                Ordering::Less => Mark::Badge(to, "×".to_owned(), Tone::Failed),
                Ordering::Equal => Mark::Badge(to, text, Tone::Chosen),
                Ordering::Greater => Mark::Badge(to, text, Tone::Plain),
            }
        })
    }
}

impl Lesson for Backtracking {
    fn last_step(&self) -> usize {
        self.racer().search.steps.len() - 1
    }

    fn card(&self, index: usize) -> Card {
        let step = self.racer().search.steps[index];
        let (line, says) = self.narrate(step);
        if !self.is_race() {
            return Card { code: Some(self.code(step, line)), ..Card::new(Topic::Search, says) };
        }
        let lanes = self.racers.iter().map(|racer| racer.lane(step, racer.rule == self.followed)).collect();
        Card { figure: Some(Figure::Race { lanes, doom: self.doom(index) }), ..Card::new(Topic::Cost, says) }
    }

    fn marks(&self, index: usize) -> Vec<Mark> {
        let search = &self.racer().search;
        let step = search.steps[index];
        let node = search.node(step);
        let path = search.path(step);
        let behind = path[..path.len() - 1].to_vec();
        let mut marks =
            vec![Mark::Blocked(self.problem.blocked.clone()), Mark::Piece { moves: moves_along(&path), colour: 0 }];
        marks.extend(self.fatal_mark(step, &path).filter(|_| self.is_race()));
        match step.next {
            Next::Move(to) => marks.push(Mark::Moves(vec![[node.square, to]], Tone::Chosen)),
            Next::Retreat => marks.push(Mark::Moves(moves_along(&path[path.len() - 2..]), Tone::Failed)),
            _ => {}
        }
        // A digit is a step in the race and in the finished tour, and otherwise a move's rank.
        let shows_steps = self.is_race() || step.next == Next::Found;
        marks.push(if shows_steps { Mark::Numbers(behind) } else { Mark::Unnumbered(behind) });
        marks.extend(self.problem.end.map(Mark::End));
        if !shows_steps {
            marks.extend(self.badges(step));
        }
        marks.push(Mark::Knight(node.square));
        marks
    }
}
