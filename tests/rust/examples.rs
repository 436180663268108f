//! The texts in `tests/data/texts`. A line `==== READING` stands over the texts that give it, and `~~~~` parts them.

use knightwork::text::{check_tour, check_tours, read_capture_cases, read_tour_problem};
use knightwork::tour::Symmetry;
use knightwork::{Error, Square};

/// Each text, after what it should give.
fn examples(file: &str) -> impl Iterator<Item = (&str, &str)> {
    file.trim_end_matches('\n').split("\n==== ").skip(1).flat_map(|group| {
        let (wanted, texts) = group.split_once('\n').unwrap();
        texts.split("\n~~~~\n").map(move |text| (wanted, text))
    })
}

fn join(parts: impl IntoIterator<Item = String>, between: &str) -> String {
    parts.into_iter().collect::<Vec<_>>().join(between)
}

pub fn layouts(kind: &str) -> impl Iterator<Item = &str> {
    examples(include_str!("../data/texts/layouts.txt")).filter(move |it| it.0 == kind).map(|it| it.1)
}

pub fn print_grid(layout: &str, rows: usize, cols: usize, path: &[Square], first: usize) -> String {
    let mut cells = vec![vec!["x".to_string(); cols]; rows];
    for (number, square) in (first..).zip(path) {
        cells[square.row as usize][square.col as usize] = format!("{number:02}");
    }
    print_cells(&with_ends(layout, path), cells, first)
}

/// A list that returns to its first square ends on the one before.
pub fn with_ends(layout: &str, path: &[Square]) -> String {
    let last = path.iter().rfind(|&&square| square != path[0]).unwrap_or(&path[0]);
    layout.replace("FIRST", &path[0].to_string()).replace("LAST", &last.to_string())
}

pub fn print_cells(layout: &str, cells: Vec<Vec<String>>, first: usize) -> String {
    let [start, row, gap, between, end] = layout.split('~').collect::<Vec<_>>()[..] else { panic!() };
    let cols = cells[0].len();
    let lines =
        (first..).zip(cells).map(|(label, cells)| row.replace('$', &label.to_string()).replace('@', &cells.join(gap)));
    let labels = join((first..first + cols).map(|label| label.to_string()), gap);
    format!("{start}{}{end}", join(lines, between)).replace('%', &labels)
}

pub fn print_list(layout: &str, rows: usize, path: &[Square], origin: i32) -> String {
    let layout = with_ends(layout, path);
    let [start, square, between, end] = layout.split('~').collect::<Vec<_>>()[..] else { panic!() };
    let squares = (origin..).zip(path).map(|(number, Square { row, col })| {
        square
            .replace('R', &(row + origin).to_string())
            .replace('C', &(col + origin).to_string())
            .replace('$', &number.to_string())
            .replace('@', &format!("{}{}", (b'a' + *col as u8) as char, rows as i32 - row))
    });
    format!("{start}{}{end}", join(squares, between))
}

/// A refusal need only begin as wanted. Each text is also tried as Windows saves it.
fn assert_reads(file: &str, read: fn(&str) -> Result<String, Error>) {
    let mut wrong = String::new();
    for (wanted, text) in examples(file) {
        let got = [text, &format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"))].map(read);
        let is_right = |got: &&Result<String, Error>| {
            got.as_ref().map_or_else(|it| it.to_string().starts_with(wanted), |it| it == wanted)
        };
        if let Some(got) = got.iter().find(|got| !is_right(got)) {
            wrong += &format!(
                "{text:?}\n    wanted {wanted}\n    got    {}\n",
                got.clone().unwrap_or_else(|it| it.to_string())
            );
        }
    }
    assert!(wrong.is_empty(), "\n{wrong}");
}

fn place(square: &Square) -> String {
    format!("{},{}", square.row, square.col)
}

pub fn cases_in(text: &str) -> Result<String, Error> {
    let cases = read_capture_cases(text)?.into_iter().map(|case| {
        let mut parts = vec![place(&case.knight) + ":"];
        parts.extend(case.pawns.iter().map(place));
        parts.extend(case.output.map(|output| format!("out {output}")));
        parts.extend(case.expected.map(|expected| format!("want {expected}")));
        parts.extend(case.rows.zip(case.cols).map(|(rows, cols)| format!("{rows}x{cols}")));
        parts.extend(case.to_move.map(|player| player.to_string()));
        parts.extend(case.name.iter().map(|name| format!("by {name}")));
        parts.join(" ")
    });
    Ok(cases.collect::<Vec<_>>().join(" | "))
}

fn tours_in(text: &str) -> Result<String, Error> {
    let reports = check_tours(text, None)?;
    assert_eq!(check_tour(text)?.fault.is_some(), reports.iter().any(|it| it.fault.is_some()), "{text}");
    let tours = reports.into_iter().map(|report| {
        let start = report.path.first().map_or("nowhere".into(), place);
        let verdict =
            report.fault.map_or("valid".into(), |it| format!("{} after {}", it.kind.code(), report.path.len()));
        let mut said = format!("{}x{} from {start} {verdict}", report.rows, report.cols);
        said.extend(report.valid_if_blocked.then_some(", valid if blocked"));
        said.extend(Some(report.blocked.len()).filter(|&it| it > 0).map(|count| format!(" with {count} blocked")));
        said.extend(report.name.map(|name| format!(" by {name}")));
        said
    });
    Ok(tours.collect::<Vec<_>>().join(" | "))
}

fn problem_in(text: &str) -> Result<String, Error> {
    let setup = read_tour_problem(text)?;
    let cell = |square: Square| match setup.clues.iter().find(|clue| clue.square == square) {
        Some(clue) => clue.step.to_string(),
        None if setup.start == Some(square) => "0".to_owned(),
        None if setup.end == Some(square) => "E".to_owned(),
        None => if setup.blocked.contains(&square) { "#" } else { "." }.to_owned(),
    };
    let row = |row| (0..setup.cols as i32).map(|col| cell(Square::new(row, col))).collect::<Vec<_>>().join(" ");
    let mut said = (0..setup.rows as i32).map(row).collect::<Vec<_>>().join("/");
    said.extend(setup.closed.then_some(" closed"));
    said.extend((setup.symmetry != Symmetry::None).then(|| format!(" {:?}", setup.symmetry)));
    Ok(said)
}

#[test]
fn cases() {
    assert_reads(include_str!("../data/texts/cases.txt"), cases_in);
}

#[test]
fn tours() {
    assert_reads(include_str!("../data/texts/tours.txt"), tours_in);
}

#[test]
fn problems() {
    assert_reads(include_str!("../data/texts/problems.txt"), problem_in);
}
