//! Pairs a text's blocks with its problems, and reads those that are attempts.

use super::block::Block;
use super::candidate::{Candidate, Evidence, weigh};
use super::squares::Notation;
use super::stated::Stated;
use super::statements::{Heading, Statement};
use crate::text::error::ReadError;
use crate::text::item::{Content, Item, Reading};
use crate::text::lines::{Span, lines};
use crate::text::vocabulary::{Label, says_no_tour};

/// The rest of the text, which gives the blocks their meaning.
pub struct Around<'a> {
    /// The text, with its programs, problems and headings blanked.
    pub text: &'a str,
    pub problems: &'a [Statement],
    pub headings: &'a [Heading],
    pub given: Option<&'a Stated>,
}

pub struct Attempts {
    pub reading: Reading,
    pub evidence: Evidence,
    pub unproven: Vec<[u32; 2]>,
}

impl<'a> Around<'a> {
    pub fn read(&self, blocks: Vec<Block<'a>>, has_words: bool) -> Result<Attempts, ReadError> {
        let unstated = Stated::default();
        let stated = |at: usize| self.given.or(self.problems.get(at).map(|it| &it.stated)).unwrap_or(&unstated);
        let candidate = |block: Block<'a>| {
            let problem = self.problem_of(&block);
            let heading = self.heading_of(&block);
            Candidate::new(block, stated(problem), heading)
        };
        let mut candidates: Vec<Candidate> = blocks.into_iter().map(candidate).collect();
        weigh(&mut candidates, has_words);
        let evidence = candidates.iter().map(|it| it.evidence).max().unwrap_or(Evidence::None);

        let mut reading = Reading::default();
        let mut unproven = Vec::new();
        let mut may_be_retold = false;
        let mut is_answered = vec![false; self.problems.len().max(1)];
        for candidate in candidates {
            let Candidate { ref block, evidence, heading, .. } = candidate;
            if evidence == Evidence::None {
                // A single square such as `(0, 0)` is part of a sentence, and is not reported.
                if block.rows.len() > 1 || block.notation == Notation::Numbers {
                    unproven.push(block.lines());
                }
                if candidate.is_aside {
                    reading.ledger.aside.push(block.span());
                }
                continue;
            }
            reading.ledger.used.extend(heading.map(|it| it.span.clone()).into_iter().chain([block.span()]));
            let [line, last_line] = block.lines();
            let name = block.name();
            let problem = self.problem_of(block);
            let tour = candidate.read(stated(problem), &mut reading.allowance);
            may_be_retold &= is_answered[problem];
            is_answered[problem] = true;
            match (tour, reading.items.last_mut().map(|item| &mut item.content)) {
                // A grid next to the list of the same moves is one tour, and the grid is kept.
                (Ok(tour), Some(Content::Tour(last))) if may_be_retold && last.is_retold_by(&tour) => {
                    may_be_retold = false;
                    if tour.is_grid() {
                        **last = tour;
                    }
                }
                (tour, _) => {
                    may_be_retold = true;
                    let problem_line = self.problems.get(problem).map(|it| it.line);
                    reading.add(Item {
                        name,
                        last_line: Some(last_line),
                        problem_line,
                        ..Item::new(line, tour.into())
                    })?;
                }
            }
        }
        for (problem, _) in self.problems.iter().zip(is_answered).filter(|(_, is_answered)| !is_answered) {
            self.add_unanswered(problem, &mut reading)?;
        }
        // An Output heading with no tour under it stays unused, as what follows it may be a student's answer.
        let headings = self.headings.iter().filter(|it| it.label != Label::Output).map(|it| &it.span);
        reading.ledger.used.extend(self.problems.iter().flat_map(|it| &it.spans).chain(headings).cloned());
        reading.items.sort_by_key(|item| item.line);
        Ok(Attempts { reading, evidence, unproven })
    }

    /// The index of the problem that a block answers: the last before it, or else the first.
    fn problem_of(&self, block: &Block) -> usize {
        self.problems.partition_point(|it| it.start() <= block.span().start).saturating_sub(1)
    }

    /// The last heading above a block, unless a problem comes between them.
    fn heading_of(&self, block: &Block) -> Option<&'a Heading> {
        let at = block.span().start;
        let problem = self.problems.get(self.problem_of(block));
        let above = &self.headings[..self.headings.partition_point(|it| it.span.start <= at)];
        above.last().filter(|heading| !problem.is_some_and(|it| (heading.span.start..=at).contains(&it.start())))
    }

    fn add_unanswered(&self, problem: &Statement, reading: &mut Reading) -> Result<(), ReadError> {
        let Some(setup) = problem.stated.setup() else { return Ok(()) };
        let claim = self.no_tour_after(problem);
        let content = if claim.is_some() { Content::NoTour } else { Content::Problem };
        reading.ledger.used.extend(claim);
        reading.add(Item::new(problem.line, content(setup.into())))
    }

    /// The span of a claim such as `No tour exists`, if that is the first line of words after the problem.
    fn no_tour_after(&self, problem: &Statement) -> Option<Span> {
        let from = problem.spans.last()?.end;
        let next = self.problems.get(self.problems.partition_point(|it| it.start() < from));
        let below = &self.text[from..next.map_or(self.text.len(), Statement::start)];
        let words = lines(below).find(|line| line.text.contains(char::is_alphanumeric))?;
        says_no_tour(words.text).then(|| from..from + words.span().end)
    }
}
