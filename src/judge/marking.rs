//! Marks the answers in a text, for the page and the command alike. An answer is right only once it is checked.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::mistakes::{self, Mistake};
use crate::Error;
use crate::capture::Position;
use crate::text::{CaptureCase, Content, Reading};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Right,
    Wrong,
    NoAnswer,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Mark {
    pub grade: Grade,
    /// A capture case's true total.
    pub total: Option<u32>,
    /// The grade of the expected total, where it stands beside an answer.
    pub key: Option<Grade>,
    /// Every known mistake that gives the wrong answer.
    pub mistakes: Vec<Mistake>,
    /// Why a case cannot be solved.
    pub error: Option<Error>,
}

impl From<Grade> for Mark {
    fn from(grade: Grade) -> Mark {
        Mark { grade, total: None, key: None, mistakes: Vec::new(), error: None }
    }
}

/// A class answers the same few positions, so each is solved once, and played out by each mistake at most once.
type Solved = HashMap<String, (u32, Option<Vec<(Mistake, u32)>>)>;

/// A mark for each item.
pub fn mark(reading: &Reading) -> Vec<Mark> {
    let mut solved = Solved::new();
    let has_output =
        |content: &Content| matches!(content, Content::Case(it) if it.output.is_some() || it.odd_output.is_some());
    // With no output anywhere, as in a test, the expected total is the answer.
    let is_test = !reading.needs_column && !reading.items.iter().any(|item| has_output(&item.content));
    let one = |content: &Content| match content {
        Content::Case(case) => mark_case(case, is_test, &mut solved)
            .unwrap_or_else(|error| Mark { error: Some(error), ..Grade::NoAnswer.into() }),
        Content::Tour(entry) => grade(entry.report.fault.is_none()).into(),
        Content::Problem(_) | Content::Drawing(_) | Content::Blank | Content::Broken(_) => Grade::NoAnswer.into(),
    };
    reading.items.iter().map(|item| &item.content).map(one).collect()
}

fn grade(is_right: bool) -> Grade {
    if is_right { Grade::Right } else { Grade::Wrong }
}

fn mark_case(case: &CaptureCase, is_test: bool, solved: &mut Solved) -> Result<Mark, Error> {
    let (answer, key) = if is_test { (case.expected, None) } else { (case.output, case.expected) };
    let is_odd = case.odd_output.as_ref().is_some_and(|text| !text.is_empty());
    if answer.or(key).is_none() && !is_odd {
        return Ok(Grade::NoAnswer.into());
    }
    let position = Position::new(case.setup())?;
    let (total, wrong_totals) = match solved.entry(format!("{position:?}")) {
        Entry::Occupied(entry) => entry.into_mut(),
        entry => entry.or_insert((position.solve()?.total, None)),
    };
    let grade_of = |number: i64| grade(number == i64::from(*total));
    let grade = answer.map_or(if is_odd { Grade::Wrong } else { Grade::NoAnswer }, grade_of);
    let mut mistakes = Vec::new();
    if let Some(answer) = answer.filter(|_| grade == Grade::Wrong) {
        let all = wrong_totals.get_or_insert_with(|| mistakes::totals(&position));
        mistakes.extend(all.iter().filter(|&&(_, it)| i64::from(it) == answer).map(|&(mistake, _)| mistake));
        mistakes.dedup();
    }
    Ok(Mark { grade, total: Some(*total), key: key.map(grade_of), mistakes, error: None })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Choices, read};

    /// What the page and the command make of each text in the file, whose format is that of the readers' examples.
    #[test]
    fn each_text_gets_its_marks() {
        let mut wrong = String::new();
        for group in include_str!("../../tests/data/texts/marks.txt").trim_end().split("\n==== ").skip(1) {
            let (wanted, texts) = group.split_once('\n').unwrap();
            for text in texts.split("\n~~~~\n") {
                let got = read(text, &Choices::default()).map(|reading| described(&reading));
                if !got.as_ref().map_or_else(|error| error.to_string().starts_with(wanted), |got| got == wanted) {
                    wrong += &format!(
                        "{text:?}\n    wanted {wanted}\n    got    {}\n",
                        got.unwrap_or_else(|it| it.to_string())
                    );
                }
            }
        }
        assert!(wrong.is_empty(), "\n{wrong}");
    }

    fn described(reading: &Reading) -> String {
        let kind = |content: &Content| match content {
            Content::Case(_) => "case",
            Content::Tour(_) => "tour",
            Content::Problem(_) => "problem",
            Content::Drawing(_) => "drawing",
            Content::Blank => "blank",
            Content::Broken(_) => "broken",
        };
        let items = reading.items.iter().zip(mark(reading)).map(|(item, mark)| {
            let key = mark.key.map_or(String::new(), |key| format!(", key {key:?}"));
            format!("{} {:?}{key}", item.name.as_deref().unwrap_or(kind(&item.content)), mark.grade)
        });
        let mut parts: Vec<String> = items.collect();
        parts.extend(reading.others.iter().map(|other| format!("or {}", kind(other))));
        parts.extend(reading.needs_column.then(|| "which column?".into()));
        parts.extend(reading.unread.iter().map(|lines| format!("unread {lines:?}")));
        parts.join(" | ")
    }

    #[test]
    fn a_chosen_column_and_position_are_marked() {
        let position = Some(CaptureCase::new([1, 1].into(), vec![[0, 0].into()]));
        let reading = read("Name,Q1,Q2\nAna,2,4\nBo,4,", &Choices { column: Some(2), position }).unwrap();
        assert_eq!(described(&reading), "Ana Right | Bo NoAnswer");
    }

    #[test]
    fn every_mistake_that_gives_the_answer_is_named() {
        let reading = read("kx = 0, ky = 0, positions = [[6,9],[2,8],[0,10]], output = 11", &Choices::default());
        let mistakes = mark(&reading.unwrap()).remove(0).mistakes;
        assert!(mistakes.contains(&Mistake::WrongFirstPlayer) && mistakes.contains(&Mistake::TurnFromPawnsLeft));
        assert!(!mistakes.contains(&Mistake::BothMaximise));
    }
}
