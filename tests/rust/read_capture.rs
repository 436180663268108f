//! Capture cases: limits, and whatever is printed reads back.

use knightwork::text::read_capture_cases;
use knightwork::{Error, Square};
use proptest::prelude::*;

use crate::examples::cases_in;
use crate::reference::seeded;

fn read(text: &str) -> String {
    cases_in(text).unwrap_or_else(|error| error.to_string())
}

#[test]
fn deep_nesting_holds_no_case() {
    assert!(matches!(read_capture_cases(&"[".repeat(1 << 20)), Err(Error::NothingToRead { .. })));
}

#[test]
fn refuses_too_many_cases() {
    let limit = knightwork::text::MAX_CASES;
    for (header, case) in [("", "1\n1\n[]\n"), ("", "1 1 1\n0 0\n"), ("kx,ky,pawns\n", "1,1,[]\n")] {
        let text = header.to_owned() + &case.repeat(limit);
        assert_eq!(read_capture_cases(&text).map(|cases| cases.len()), Ok(limit));
        assert!(read(&(text + case)).contains("more than 100000 cases"));
    }
}

const SOUP: &str = "kx~ky~positions~knight~output~expected~stdout~input~assert~maxMoves~int~输出~=~:~,~[~]~(~)~{~}~\
                    <~>~&#~;~\\~\\u~/*~//~\n~ ~ ~0~1~2~-~.~K~A1~é~\"~|~\t~#~+~!~e~<tr>~<td>~</tr>~inf~->~→";

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn reads_what_was_printed(
        cases in prop::collection::vec(any::<([i32; 2], Vec<[i32; 2]>)>(), 1..4),
        form in 0..4,
    ) {
        let text: String = cases.iter().map(|([kx, ky], pawns)| match form {
            0 => format!("Input: kx = {kx}, ky = {ky}, positions = {pawns:?}\n"),
            1 => format!("{kx}\n{ky}\n{pawns:?}\n"),
            2 => format!("{{\"positions\": {pawns:?}, \"ky\": {ky}, \"kx\": {kx}}}\n"),
            _ => format!("maxMoves({kx}, {ky}, {pawns:?});\n"),
        }).collect();
        let found = read_capture_cases(&text).unwrap();
        prop_assert_eq!(found.len(), cases.len());
        for (found, (knight, pawns)) in found.into_iter().zip(cases) {
            prop_assert_eq!(found.knight, Square::from(knight));
            prop_assert!(found.pawns.into_iter().eq(pawns.into_iter().map(Square::from)));
        }
    }

    #[test]
    fn never_panics(
        text in any::<String>(),
        soup in prop::collection::vec(prop::sample::select(SOUP.split('~').collect::<Vec<_>>()), 0..40),
    ) {
        let _ = read_capture_cases(&text);
        for header in ["", "kx,ky,positions,output\n1,1,[],4\n", "knight pawns\n", "maxMoves(1, 1, [[0, 0]]) "] {
            let _ = read_capture_cases(&(header.to_owned() + &soup.concat()));
        }
    }

    #[test]
    fn a_table_reads_the_same_in_any_layout(
        rows in prop::collection::vec((0..50u8, 0..50u8, prop::collection::vec([0..50, 0..50], 0..4), 0..99u8), 1..4),
        order in Just([0, 1, 2, 3, 4, 5]).prop_shuffle(),
        separator in prop::sample::select(&[",", ", ", ";", "\t", " | ", " ", "   "][..]),
        quote in prop::sample::select(&["", "\""][..]),
        title in prop::sample::select(&["", "\u{feff}", "sep=;\n", "Week 3, group 2\n\n"][..]),
    ) {
        let line = |cells: [String; 6]| order.map(|column| cells[column].clone()).join(separator) + "\r\n";
        let mut text = title.to_owned() + &line(["KX", "ky", "Positions", "Output", "Name", "mark"].map(String::from));
        let mut wanted = Vec::new();
        for (kx, ky, pawns, output) in rows {
            let list = format!("{quote}{pawns:?}{quote}");
            text += &line([kx.to_string(), ky.to_string(), list, output.to_string(), "Ann".into(), "7".into()]);
            wanted.push(read(&format!("kx = {kx}, ky = {ky}, positions = {pawns:?}, output = {output}")) + " by Ann");
        }
        prop_assert_eq!(read(&text), wanted.join(" | "), "{}", text);
    }
}
