//! A class's answers to one exercise: a table of names and totals, with no position.

use super::columns::{Knight, output_column, pawns_column};
use crate::capture::Position;
use crate::text::MAX_CASES;
use crate::text::capture::CaptureCase;
use crate::text::capture::answer::{Output, output};
use crate::text::error::{Cause, ReadError};
use crate::text::sheet::Sheet;

pub struct Class {
    line: usize,
    answers: Vec<(Option<String>, Option<Output>)>,
}

pub fn find(text: &str) -> Option<Class> {
    let sheet = Sheet::find(text, |sheet| {
        let has_position = Knight::of(sheet).is_some() || pawns_column(sheet).is_some();
        // Where spaces part the cells, a name of two words would shift its answer.
        let is_aligned = || sheet.records().all(|row| row.filled_width() <= sheet.names.len());
        sheet.name_column().is_some() && output_column(sheet).is_some() && !has_position && is_aligned()
    })?;
    let columns = [sheet.name_column(), output_column(&sheet)];
    let rows = sheet.records().take(MAX_CASES + 1).map(|row| {
        let [name, answer] = columns.map(|column| Some(row.cell(column)).filter(|cell| !cell.is_empty()));
        (name.map(str::to_owned), answer.map(output))
    });
    let answers: Vec<_> = rows.collect();
    // The answers may be tours.
    let given = || answers.iter().filter_map(|(_, answer)| answer.as_ref());
    let is_totals = 2 * given().flatten().count() > given().count() && !text.contains('[');
    is_totals.then(|| Class { line: 1 + sheet.title.matches('\n').count(), answers })
}

impl Class {
    /// A case for each row, if there is a position that they can answer.
    pub fn answering(self, position: Option<&Position>) -> Result<Vec<CaptureCase>, ReadError> {
        let position = position.ok_or(ReadError::at(self.line, Cause::NoPosition))?;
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
