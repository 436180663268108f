//! The lab: Warnsdorff's rule and a fixed order race for a tour, and one of them is followed step by step.

use std::cmp::Ordering;

use super::card::{Call, Doom, Figure, Label, Lane, Listing, RunningCode, Variable};
use super::foresight::Foresight;
use super::says::{Knowledge, Says};
use super::search::{Next, Node, Step, TextbookSearch};
use super::{Card, Lesson, Mark, Tone, moves_along};
use crate::Square;
use crate::tour::solvers::forecast::FatalMove;
use crate::tour::{MoveOrder, PlainProblem, Rule};

pub const RULES: [Rule; 2] = [Rule::Warnsdorff, Rule::Fixed];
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
    racers: [Racer; 2],
    followed: Rule,
    /// For when the search is cut short.
    known: Knowledge,
}

impl Racer {
    /// As it stands after the same effort as `rival`.
    fn lane(&self, rival: Step, own: Option<Step>) -> Lane {
        let steps = &self.search.steps;
        let step = own.unwrap_or(steps[steps.partition_point(|it| it.effort() <= rival.effort()) - 1]);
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
    /// `foresights` are in the order of [`RULES`].
    pub fn new(
        problem: PlainProblem,
        start: Square,
        order: MoveOrder,
        followed: Rule,
        mut foresights: [Option<Foresight>; 2],
        known: Knowledge,
    ) -> Backtracking {
        let racers = [0, 1].map(|lane| {
            let (rule, foresight) = (RULES[lane], foresights[lane].take());
            let search = TextbookSearch::run(&problem, start, order, rule, foresight.as_ref().map(|it| &it.course));
            Racer { rule, search, foresight }
        });
        Backtracking { problem, order, racers, followed, known }
    }

    fn racer(&self) -> &Racer {
        &self.racers[usize::from(self.followed != RULES[0])]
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

    /// The fatal move that the path holds, or else the next.
    fn doom(&self, index: usize) -> Option<Doom> {
        let Racer { search: TextbookSearch { steps, .. }, foresight, .. } = self.racer();
        let (ahead, turn) = steps[index..].iter().enumerate().find_map(|(ahead, it)| Some((ahead, it.astray?)))?;
        let left = || steps[index + 1..].iter().take_while(|it| it.astray == Some(turn)).count();
        let due = index + if ahead > 0 { ahead } else { left() };
        Some(Doom { turn, wrong: foresight.as_ref()?.course.fatal_moves[turn], is_made: ahead == 0, due })
    }
}

impl Lesson for Backtracking {
    fn last_step(&self) -> usize {
        self.racer().search.steps.len() - 1
    }

    fn card(&self, index: usize) -> Card {
        let search = &self.racer().search;
        let step = search.steps[index];
        let ((line, says), path) = (self.narrate(step), search.path(step));
        let call = |(step, square): (usize, &Square)| Call {
            name: "visit",
            arguments: [square.row, square.col, step as i32].map(Label::text).into(),
        };
        let stack: Vec<Call> = path.iter().enumerate().rev().take(MAX_CALLS).map(call).collect();
        let moves: Vec<String> = search.node(step).moves.iter().map(|it| it.0.to_string()).collect();
        let code = RunningCode {
            listing: if self.followed == Rule::Fixed { Listing::Fixed } else { Listing::Warnsdorff },
            line,
            variables: vec![Variable::new("onward", format!("[{}]", moves.join(", ")))],
            deeper: path.len() - stack.len(),
            stack,
        };
        let lane = |racer: &Racer| racer.lane(step, (racer.rule == self.followed).then_some(step));
        let race = Figure::Race { lanes: self.racers.iter().map(lane).collect(), doom: self.doom(index) };
        Card { says, code, counters: Vec::new(), figure: Some(race) }
    }

    fn marks(&self, index: usize) -> Vec<Mark> {
        let search = &self.racer().search;
        let step = search.steps[index];
        let (node, path) = (search.node(step), search.path(step));
        let mut marks =
            vec![Mark::Blocked(self.problem.blocked.clone()), Mark::Piece { moves: moves_along(&path), colour: 0 }];
        if let Some((turn, Foresight { course, stranded, .. })) = step.astray.zip(self.racer().foresight.as_ref())
            && let Some(stranded) = stranded.get(turn).cloned()
        {
            let FatalMove { step, square, .. } = course.fatal_moves[turn];
            marks.push(Mark::Doom { leap: [path[step - 1], square], stranded });
        }
        match step.next {
            Next::Move(to) => marks.push(Mark::Moves(vec![[node.square, to]], Tone::Chosen)),
            Next::Retreat => marks.push(Mark::Moves(moves_along(&path[path.len() - 2..]), Tone::Failed)),
            _ => {}
        }
        marks.push(Mark::Numbers(path[..path.len() - 1].to_vec()));
        marks.extend(self.problem.end.map(Mark::End));
        let badge = |(rank, &(to, onward)): (usize, &(Square, usize))| {
            let place = 1 + self.order.from(node.square).take_while(|&it| it != to).count();
            let text = if self.followed == Rule::Fixed { place } else { onward }.to_string();
            match rank.cmp(&step.failed) {
                Ordering::Less => Mark::Badge(to, "×".to_owned(), Tone::Failed),
                Ordering::Equal => Mark::Badge(to, text, Tone::Chosen),
                Ordering::Greater => Mark::Badge(to, text, Tone::Plain),
            }
        };
        marks.extend(node.moves.iter().enumerate().map(badge));
        marks.push(Mark::Knight(node.square));
        marks
    }
}
