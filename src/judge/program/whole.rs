//! The runs of an ordinary program, which prints a tour and may read its size and its start.

use serde::Deserialize;
use tsify::Tsify;

use super::Input;
use super::tour::{TourCase, starts};
use crate::Square;
use crate::tour::check::Asked;

pub const CHESSBOARD: (usize, usize) = (8, 8);
/// A textbook search in Python needs most of this, from the corner that suits it.
const SECONDS_FOR_ONE_RUN: f64 = 24.0;
const SECONDS_A_START: f64 = 8.0;
/// It may only wait for a key at its end, but more likely it asks again for ever.
const SECONDS_STARVED: f64 = 4.0;

#[derive(Debug, Default, Deserialize, Tsify)]
pub struct Whole {
    #[tsify(optional, type = "[number, number] | undefined")]
    pub size: Option<(usize, usize)>,
    /// Its standard input, with `{m}`, `{n}`, `{r}` and `{c}`, or `{r1}` and `{c1}` counted from 1.
    pub template: String,
    /// Whether it reads input, and is given none.
    #[serde(default)]
    pub starved: bool,
}

impl Whole {
    /// One for each start that has a tour, or just one if the program is not told its start.
    pub(super) fn cases(&self) -> Vec<TourCase> {
        let names = |keys: &[&str]| keys.iter().any(|key| self.template.contains(key));
        let has_start = names(&["{r}", "{c}", "{r1}", "{c1}"]);
        let (rows, cols) = self.size.unwrap_or(CHESSBOARD);
        let size = (has_start || self.size.is_some() || names(&["{m}", "{n}"])).then_some((rows, cols));
        let seconds = if has_start { SECONDS_A_START } else { SECONDS_FOR_ONE_RUN };
        let seconds = if self.starved { SECONDS_STARVED } else { seconds };
        let case = |(square, board): (Square, Vec<Vec<i32>>)| {
            let start = has_start.then_some(square);
            let input = Input::Run { stdin: self.filled(rows, cols, square), size, start };
            TourCase { input, asked: Asked { size, start, ..Asked::default() }, board: size.map(|_| board), seconds }
        };
        starts(rows, cols).take(if has_start { usize::MAX } else { 1 }).map(case).collect()
    }

    /// A field of one line, or a shell, makes a line's end hard to type, so `\n` stands for it.
    fn filled(&self, rows: usize, cols: usize, Square { row, col }: Square) -> String {
        let (m, n) = (rows as i32, cols as i32);
        let values = [("{m}", m), ("{n}", n), ("{r}", row), ("{c}", col), ("{r1}", row + 1), ("{c1}", col + 1)];
        let text = self.template.replace("\\n", "\n") + "\n";
        values.iter().fold(text, |text, (key, value)| text.replace(key, &value.to_string()))
    }
}
