//! Shapes and clue grids, as people draw them.

use knightwork::text::read_tour_problem;

/// The board as `#` for blocked, `.` for open, and each given step from 0.
fn read(text: &str) -> String {
    let setup = read_tour_problem(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let cell = |row: usize, col: usize| {
        let square = [row as i32, col as i32].into();
        match setup.clues.iter().find(|clue| clue.square == square) {
            Some(clue) => clue.step.to_string(),
            None if setup.start == Some(square) => "0".to_owned(),
            None => if setup.blocked.contains(&square) { "#" } else { "." }.to_owned(),
        }
    };
    let row = |row| (0..setup.cols).map(|col| cell(row, col)).collect::<Vec<_>>().join(" ");
    (0..setup.rows).map(row).collect::<Vec<_>>().join("/")
}

#[test]
fn a_shape_reads_in_any_signs() {
    for text in [
        "#..#\n....\n....\n#..#",
        " ## \n####\n####\n ## ",
        "  ##\r\n ####\r\n ####\r\n  ##\r\n",
        ".XX.\nXXXX\nXXXX\n.XX.",
        "My board:\n\n```\nx o o x\no o o o\no o o o\nx o o x\n```\nIs there a tour?",
        "0110\n1111\n1111\n0110",
        "1 0 0 1\n0 0 0 0\n0 0 0 0\n1 0 0 1",
        "4 4\n#..#\n....\n....\n#..#",
        "  0 0\n0 0 0 0\n0 0 0 0\n  0 0",
        "x,,,x\n,,,\n,,,\nx,,,x",
        "board = [[-1,0,0,-1],[0,0,0,0],\n  [0,0,0,0],[-1,0,0,-1]]",
        "grid = [\n  \"#..#\",\n  \"....\",\n  \"....\",\n  \"#..#\",\n]",
        "[\"#..#\", \"....\", \"....\", \"#..#\"]",
        "⬛⬜⬜⬛\n⬜⬜⬜⬜\n⬜⬜⬜⬜\n⬛⬜⬜⬛",
    ] {
        assert_eq!(read(text), "# . . #/. . . ./. . . ./# . . #", "{text}");
    }
    for text in
        ["-10-\n0000\n0000\n-00-", ".sx.\nxxxx\nxxxx\n.xx.", "#K.#\n....\n....\n#..#", "  1 0\n0 0 0 0\n0 0 0 0\n  0 0"]
    {
        assert_eq!(read(text), "# 0 . #/. . . ./. . . ./# . . #", "{text}");
    }
}

#[test]
fn clues_read_in_any_layout() {
    for text in [
        ".  .  6  .\n.  .  . 12\n.  .  .  1",
        "Puzzle 7 (3 x 4):\n0 0 6 0\n0 0 0 12\n0 0 0 1",
        "3x4\n__ __ 06 __\n\n__ __ __ 12\n\n__ __ __ 01",
        ",,6,\r\n,,,12\r\n,,,1\r\n",
        "\t\t6\t\n\t\t\t12\n\t\t\t1",
        "\"\";\"\";\"6\";\"\"\n\"\";\"\";\"\";\"12\"\n\"\";\"\";\"\";\"1\"",
        "[[-1,-1,5,-1],[-1,-1,-1,11],[-1,-1,-1,0]]",
        "[[None, None, 6, None], [None, None, None, 12], [None, None, None, 1]]",
        "+--+--+--+--+\n|  |  | 6|  |\n+--+--+--+--+\n|  |  |  |12|\n+--+--+--+--+\n|  |  |  | 1|\n+--+--+--+--+",
        "| a | b | c | d |\n|---|---|---|---|\n| | | 6 | |\n| | | | 12 |\n| | | | 1 |",
        "  a b c d\n3 . . 6 .\n2 . . . 12\n1 . . . 1",
    ] {
        assert_eq!(read(text), ". . 5 ./. . . 11/. . . 0", "{text}");
        assert_eq!(read_tour_problem(text).unwrap().end, None);
    }
    assert_eq!(read("# . 6 .\n. . . .\n. . . 1"), "# . 5 ./. . . ./. . . 0");
    assert_eq!(read("#.6.\n....\n...1"), "# . 5 ./. . . ./. . . 0");
    assert!(read_tour_problem("rows = 3, cols = 4, closed = true\n. . 6 .\n. . . .\n. . . 1").unwrap().closed);
}

#[test]
fn a_doubtful_drawing_is_refused_by_its_line() {
    for (text, words) in [
        ("#..#\n...\n....", "Line 2"),
        ("....\n.12.\n....", "Line 2: Two digits"),
        (",,6,\n,,12\n,,,1", "Line 2"),
        (". . 6 .\n. . 1x .\n. . . 1", "Line 2"),
        ("#..#\n....\n....\n\n#..#\n....\n....", "Line 5: A second board"),
        ("[[0,0,6,0],\n[0,0,0,1],", "Line 2"),
        ("#..#\n....\n....\n\n#..#", "Line 5"),
        ("a knight on a big board", "holds no"),
    ] {
        let error = read_tour_problem(text).unwrap_err();
        assert!(error.code() == "unreadable" && error.to_string().contains(words), "{error}\n{text}");
    }
}
