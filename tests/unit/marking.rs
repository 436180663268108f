use proptest::prelude::*;

use super::*;
use crate::text::{Choices, read};
use crate::tour::reference::seeded;

const MARKS: &str = include_str!("../data/texts/marks.txt");

/// Each text of a file in the format of the readers' examples, after what it should give.
fn examples(file: &str) -> impl Iterator<Item = (&str, &str)> {
    file.trim_end().split("\n==== ").skip(1).flat_map(|group| {
        let (wanted, texts) = group.split_once('\n').unwrap();
        texts.split("\n~~~~\n").map(move |text| (wanted, text))
    })
}

/// What the page and the command make of each text.
#[test]
fn each_text_gets_its_marks() {
    let mut wrong = String::new();
    for (wanted, text) in examples(MARKS) {
        let got = read(text, &Choices::default()).map(|reading| described(&reading));
        if !got.as_ref().map_or_else(|error| error.to_string().starts_with(wanted), |got| got == wanted) {
            let got = got.unwrap_or_else(|it| it.to_string());
            wrong += &format!("{text:?}\n    wanted {wanted}\n    got    {got}\n");
        }
    }
    assert!(wrong.is_empty(), "\n{wrong}");
}

#[test]
fn a_condition_counts_however_many_stand_before_it() {
    let case = "kx = 0, ky = 0, positions = [[6,9],[2,8],[0,10]]\nOutput: 12";
    for count in 0..40 {
        let repeated = vec!["The board is 50x50.".to_owned(); count];
        let different = (0..count).map(|row| format!("It starts at ({row}, 0).")).collect();
        for (before, separator) in [(&repeated, " "), (&repeated, "\n"), (&different, " "), (&different, "\n")] {
            let prose = [&before[..], &["Bob moves first.".to_owned()]].concat().join(separator);
            for text in [format!("{prose}\n{case}"), format!("{case}\n{prose}")] {
                assert!(read(&text, &Choices::default()).is_err(), "{text}");
            }
        }
        assert!(read(&format!("{}\n{case}", repeated.join(" ")), &Choices::default()).is_ok());
    }
}

fn described(reading: &Reading) -> String {
    let kind = |content: &Content| match content {
        Content::Case(_) => "case",
        Content::Tour(_) => "tour",
        Content::Problem(_) => "problem",
        Content::Drawing(_) => "drawing",
        Content::Blank => "blank",
        Content::Broken(_) => "broken",
        Content::NoTour(_) => "no tour",
        Content::Leftover(_) => "leftover",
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

/// Each example that is all right, with the size of its answers.
fn right_examples() -> Vec<(&'static str, usize)> {
    let files = [MARKS, include_str!("../data/texts/cases.txt"), include_str!("../data/texts/tours.txt")];
    let all: Vec<_> =
        files.into_iter().flat_map(examples).filter_map(|(_, it)| Some((it, size_if_all_right(it)?))).collect();
    assert!(all.len() > 100);
    all
}

/// How many totals and squares a text's answers have, if its check would find nothing amiss.
fn size_if_all_right(text: &str) -> Option<usize> {
    let reading = read(text, &Choices::default()).ok()?;
    let size = |item: &Item| if let Content::Tour(tour) = &item.content { tour.area() } else { 1 };
    let is_all_right = mark(&reading).iter().all(|it| it.grade == Grade::Right && it.key != Some(Grade::Wrong));
    is_all_right.then(|| reading.items.iter().map(size).sum())
}

#[test]
fn no_example_stays_all_right_by_losing_a_changed_answer() {
    for (text, size) in right_examples() {
        for (at, number) in numbers_in(text) {
            for wrong in [number + 1, 77] {
                let changed = format!("{}{wrong}{}", &text[..at.start], &text[at.end..]);
                assert!(
                    size_if_all_right(&changed).is_none_or(|it| it >= size),
                    "{text}\nloses an answer as\n{changed}"
                );
            }
        }
    }
}

#[test]
fn no_example_stays_all_right_with_a_wrong_answer_added() {
    for (text, _) in right_examples() {
        let is_of_cases = matches!(read(text, &Choices::default()).unwrap().items[0].content, Content::Case(_));
        let wrong = if is_of_cases { "777" } else { "[[0,1,2,3],[4,5,6,7],[8,9,10,11]]" };
        for lead in ["Zed: ", "Zed\t", "\nZed\n", "Output: ", "result = "] {
            let added = format!("{text}\n{lead}{wrong}");
            assert_eq!(size_if_all_right(&added), None, "{added}");
        }
    }
}

fn numbers_in(text: &str) -> Vec<(std::ops::Range<usize>, u64)> {
    let starts = text.match_indices(|it: char| it.is_ascii_digit()).map(|(at, _)| at);
    let starts = starts.filter(|&at| !text[..at].ends_with(|it: char| it.is_ascii_digit()));
    let span = |at: usize| at..at + text[at..].bytes().take_while(u8::is_ascii_digit).count();
    starts.map(span).filter_map(|at| Some((at.clone(), text[at].parse().ok()?))).collect()
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn a_planted_answer_is_found_and_no_other_is_blamed(choices: [u8; 32]) {
        planted::assert_marked_fairly(&choices);
    }
}
