//! Classes that are made from bytes, for the property test and the fuzzer alike.

use super::{Grade, mark};
use crate::text::{Choices, read};

struct Task {
    problem: &'static str,
    right: &'static [&'static str],
    wrong: &'static [&'static str],
}

const NO_TOTALS: &[&str] = &["13", "0", "-1", "inf", "1.2", "[]", "null", "2 moves", "99999999999999999999"];
const NO_TOURS: &[&str] = &[
    "[[0,1,2,3],[4,5,6,7],[8,9,10,11]]",
    "[[0,3,6,9],[11,8,1,4],[2,5,7,10]]",
    "[[0,0,0,0],[0,0,0,0],[0,0,0,0]]",
    "[[0,x,x,x],[x,x,1,x],[2,x,x,x]]",
    "[[0,1],[2,3]]",
    "[[0]]",
    "[]",
    "None",
    "no tour",
];
const TOURS: &[&str] = &["[[0,3,6,9],[11,8,1,4],[2,5,10,7]]", "[[0, 3, 6, 9], [11, 8, 1, 4], [2, 5, 10, 7]]"];

const TASKS: [Task; 6] = [
    Task { problem: "kx = 0, ky = 0, positions = [[6,9],[2,8],[0,10]]", right: &["12", "12.0"], wrong: NO_TOTALS },
    Task { problem: "kx = 1, ky = 1, positions = [[0,0]]\nExpected: 4", right: &["4", "4 moves"], wrong: NO_TOTALS },
    Task { problem: "rows = 8, cols = 8\nkx = 7, ky = 7, positions = [[6,6]]", right: &["4"], wrong: &["2"] },
    Task { problem: "kx = 0, ky = 0, positions = [[1,2],[2,4]]\ntoMove = bob", right: &["2"], wrong: &["3"] },
    Task { problem: "m = 3, n = 4, r = 0, c = 0", right: TOURS, wrong: NO_TOURS },
    Task { problem: "rows = 3, cols = 4\nstart = (0, 0)", right: TOURS, wrong: NO_TOURS },
];

/// Parted by commas. Many are words that the readers know.
const NAMES: &str = "Ann,Bo Ray,S01,a1,No. 7,Student 12,O'Neil,Anne-Marie,李娜,Zoë,Mary Jane van Dyke,X,M,N,Alice,Bob,\
    Sum,Mean,Total,Average Joe,Total Recall,Max,Count Basie,Start,End,Result,Knight,Closed,Seed,Step,Board,Case,Test,\
    Name,Student,No,Time,Date,Justin Time,Path,Problem 2,Style,Size,First";
const HEADERS: [[&str; 2]; 4] = [["Name", "Answer"], ["Student", "Output"], ["姓名", "答案"], ["Email", "Result"]];
const SEPARATORS: [&str; 9] = [",", "\t", ";", " | ", "   ", ": ", " - ", " ", ", "];
/// Each is a student's part of the text, with `N` for the name and `A` for the answer.
const RECORDS: [&str; 7] =
    ["N\nA\n\n", "N:\nA\n", "N\nOutput: A\n", "Name: N\nAnswer: A\n\n", "- N: A\n", "N = A\n", "## N\n\nA\n\n"];

struct Dice<'a>(std::slice::Iter<'a, u8>);

impl Dice<'_> {
    fn below(&mut self, count: usize) -> usize {
        self.0.next().map_or(0, |&byte| usize::from(byte) % count)
    }

    fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.below(all.len())]
    }
}

/// A class with one wrong answer is never all right, and no right answer is called wrong.
pub fn assert_marked_fairly(bytes: &[u8]) {
    let dice = &mut Dice(bytes.iter());
    let (task, size) = (&TASKS[dice.below(TASKS.len())], 2 + dice.below(4));
    let planted = (dice.below(4) > 0).then(|| dice.below(size));
    let names: Vec<&str> = NAMES.split(',').collect();
    let student = |at| [dice.pick(&names), dice.pick(if Some(at) == planted { task.wrong } else { task.right })];
    let mut students: Vec<[&str; 2]> = (0..size).map(student).collect();
    // Lines of `Time: 4` and `Seed: 13` alone are no class.
    students[dice.below(size)][0] = "Cy";
    let class = if dice.below(3) > 0 { as_table(&students, dice) } else { as_records(&students, dice) };
    let text = format!("{}\n{}{class}", task.problem, dice.pick(&["", "\n"]));

    let Ok(reading) = read(&text, &Choices::default()) else { return };
    let grades: Vec<Grade> = mark(&reading).into_iter().map(|mark| mark.grade).collect();
    let is_all_right = grades.iter().all(|grade| matches!(grade, Grade::Right | Grade::Question));
    assert!(planted.is_none() || !is_all_right, "all right:\n{text}");
    let wrong = grades.iter().filter(|&&grade| grade == Grade::Wrong).count();
    assert!(wrong <= usize::from(planted.is_some()), "{wrong} wrong:\n{text}");
}

fn as_table(students: &[[&str; 2]], dice: &mut Dice) -> String {
    let (separator, header) = (dice.pick(&SEPARATORS), (dice.below(3) > 0).then(|| dice.pick(&HEADERS)));
    let (is_reversed, line_end) = (header.is_some() && dice.below(4) == 0, dice.pick(&["\n", "\r\n", "\n\n"]));
    let cell = |text: &str| match separator.starts_with(',') && text.contains(',') {
        true => format!("\"{text}\""),
        false => text.to_owned(),
    };
    let line = |&[name, answer]: &[&str; 2]| {
        let cells = if is_reversed { [answer, name] } else { [name, answer] };
        cells.map(cell).join(separator) + line_end
    };
    header.iter().chain(students).map(line).collect()
}

fn as_records(students: &[[&str; 2]], dice: &mut Dice) -> String {
    let layout = dice.pick(&RECORDS);
    let fill = |[name, answer]: &[&str; 2]| {
        let (before, after) = layout.rsplit_once('A').expect("a record has an answer");
        let (lead, between) = before.rsplit_once('N').expect("a record has a name");
        format!("{lead}{name}{between}{answer}{after}")
    };
    students.iter().map(fill).collect()
}
