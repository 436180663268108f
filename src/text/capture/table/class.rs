//! A class's answers to one exercise: a table of names and totals, with no position.

use super::columns::{Knight, output_column, pawns_column};
use super::row::SUMS;
use super::spare::has;
use crate::capture::Position;
use crate::text::MAX_CASES;
use crate::text::capture::CaptureCase;
use crate::text::capture::answer::{Output, output};
use crate::text::error::{Cause, ReadError};
use crate::text::sheet::{Record, Sheet};

pub struct Class {
    line: usize,
    /// Whether several columns hold answers, so that they are to several exercises.
    is_ambiguous: bool,
    answers: Vec<(Option<String>, Option<Output>)>,
}

fn answer_columns(sheet: &Sheet) -> Vec<usize> {
    let is_answer =
        |name: &str| has(name, &["answer", "答案"]) && !has(name, &["expected", "correct", "right", "正确"]);
    let named: Vec<usize> = (0..sheet.names.len()).filter(|&column| is_answer(&sheet.names[column])).collect();
    if named.is_empty() { output_column(sheet).into_iter().collect() } else { named }
}

pub fn find(text: &str) -> Option<Class> {
    let sheet = Sheet::find(text, |sheet| {
        let has_position = Knight::of(sheet).is_some() || pawns_column(sheet).is_some();
        // Where spaces part the cells, a name of two words would shift its answer.
        let is_aligned = || sheet.records().all(|row| row.filled_width() <= sheet.names.len());
        sheet.name_column().is_some() && !answer_columns(sheet).is_empty() && !has_position && is_aligned()
    })?;
    let answered = answer_columns(&sheet);
    let columns = [sheet.name_column(), Some(answered[0])];
    let is_pupil = |row: &Record| !SUMS.contains(&&*row.cell(columns[0]).to_lowercase());
    let rows = sheet.records().filter(is_pupil).take(MAX_CASES + 1).map(|row| {
        let [name, answer] = columns.map(|column| Some(row.cell(column)).filter(|cell| !cell.is_empty()));
        (name.map(str::to_owned), answer.map(output))
    });
    let answers: Vec<_> = rows.collect();
    // The answers may be tours.
    let given = || answers.iter().filter_map(|(_, answer)| answer.as_ref());
    let is_totals = 2 * given().flatten().count() > given().count() && !text.contains("[[");
    is_totals.then(|| Class { line: 1 + sheet.title.matches('\n').count(), is_ambiguous: answered.len() > 1, answers })
}

impl Class {
    /// A case for each row, if there is a position that they can answer.
    pub fn answering(self, position: Option<&Position>) -> Result<Vec<CaptureCase>, ReadError> {
        let position = position.ok_or(ReadError::at(self.line, Cause::NoPosition))?;
        if self.is_ambiguous {
            return Err(ReadError::at(self.line, Cause::SeveralAnswers));
        }
        if self.answers.len() > MAX_CASES {
            return Err(ReadError::at(self.line, Cause::TooManyCases { limit: MAX_CASES }));
        }
        let case = |(name, answer): (Option<String>, Option<Output>)| CaptureCase {
            knight: position.knight,
            pawns: position.pawns.clone(),
            output: answer.clone().and_then(Result::ok),
            expected: None,
            rows: Some(position.board.rows),
            cols: Some(position.board.cols),
            to_move: Some(position.to_move),
            name,
            odd_output: answer.and_then(Result::err),
        };
        Ok(self.answers.into_iter().map(case).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::capture::Setup;

    fn read(text: &str) -> Result<Vec<(String, Option<i64>)>, String> {
        let position = Position::new(Setup::new([1, 1].into(), vec![[0, 0].into()])).unwrap();
        let cases = find(text).unwrap().answering(Some(&position)).map_err(|error| error.to_string())?;
        Ok(cases.into_iter().map(|case| (case.name.unwrap(), case.output)).collect())
    }

    #[test]
    fn each_pupil_gets_their_own_answer() {
        for text in [
            "Name,Answer\nSumi,4\nBo,\nTotal,4",
            "Correct answer;Q1 answer;Student;Note\n5;4 moves;Sumi;see [1]\n5;;Bo;",
            "Week 3\n\nname\tresult\nSumi\t4\nBo",
        ] {
            assert_eq!(read(text), Ok(vec![("Sumi".to_owned(), Some(4)), ("Bo".to_owned(), None)]), "{text}");
        }
    }

    #[test]
    fn answers_to_several_exercises_are_refused() {
        assert!(read("Name,Answer 1,Answer 2\nAnn,8,4").unwrap_err().contains("several columns of answers"));
    }
}
