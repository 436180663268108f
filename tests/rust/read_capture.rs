//! Capture cases in pasted text.

use knightwork::text::read_capture_cases;
use knightwork::{Error, Square};
use proptest::prelude::*;

use crate::reference::seeded;

/// The cases in short: `3,4: 5,5 0,7 out 7 want 5`, with ` | ` between cases.
fn read(text: &str) -> String {
    let cases = match read_capture_cases(text) {
        Ok(cases) => cases,
        Err(error) => return error.to_string(),
    };
    let cases = cases.iter().map(|case| {
        let mut parts = vec![format!("{},{}:", case.knight.row, case.knight.col)];
        parts.extend(case.pawns.iter().map(|pawn| format!("{},{}", pawn.row, pawn.col)));
        parts.extend(case.output.map(|output| format!("out {output}")));
        parts.extend(case.expected.map(|expected| format!("want {expected}")));
        parts.extend(case.rows.zip(case.cols).map(|(rows, cols)| format!("{rows}x{cols}")));
        parts.extend(case.to_move.map(|player| player.to_string()));
        parts.extend(case.name.iter().map(|name| format!("by {name}")));
        parts.join(" ")
    });
    cases.collect::<Vec<_>>().join(" | ")
}

#[track_caller]
fn all_read(wanted: &str, texts: &[&str]) {
    let results = texts.iter().map(|text| (text, read(text)));
    let wrong: Vec<_> = results.filter(|result| result.1 != wanted).collect();
    assert!(wrong.is_empty(), "wanted {wanted}: {wrong:#?}");
}

#[test]
fn reads_a_position() {
    all_read(
        "3,4: 5,5 0,7",
        &[
            r"**Input:** `kx` \= 3, ky \= 4, positions \= \[\[5,5],\[0,7]]",
            "ＫＸ＝3，ky＝4，positions＝【【5，5】，【0，7】】",
            "\u{feff}3\r\n4\r\n[[5,5],[0,7]]\r\n",
            "Test 1\n3\n4\n[[5,5],[0,7]]",
            "Runtime Error\nLine 5\nLast Executed Input\nUse Testcase\nkx =\n3\nky =\n4\npositions =\n[[5,5],[0,7]]",
            r" * Testcase Example:  '3\n4\n[[5,5],[0,7]]'",
            "[3,4,[[5,5],[0,7]]]",
            "3,4,[[5,5],[0,7]]",
            r#"{"positions": [[5, 5], [0, 7]], "ky": 4, "kx": 3}"#,
            "int kx = 3, ky = 4;\nvector<vector<int>> positions = {{5, 5}, {0, 7}};",
            "int kx = 3, ky = 4; int positions[2][2] = {{5, 5}, {0, 7},};",
            "std::vector<std::vector<int>> p{{5, 5}, {0, 7}};\ns.maxMoves(3, 4, p);",
            "int[][] positions = new int[2][2] {{5, 5}, {0, 7}};\ns.maxMoves(3, 4, positions);",
            "s.MaxMoves(3, 4, new int[][] { new int[] {5, 5}, new[] {0, 7} })",
            "maxMoves(3, 4, arrayOf(intArrayOf(5, 5), intArrayOf(0, 7)))",
            "maxMoves(3, 4, Array[Array[Int]](Array(5, 5), Array(0, 7)))",
            "maxMoves(3, 4, List.of(List.of(5, 5), Arrays.asList(0, 7)))",
            "kx, ky := 3, 4\npositions := [][]int{{5, 5}, []int{0, 7}}",
            "kx, ky, positions = 3, 4, [[5, 5], [0, 7]]",
            "let kx: Int = 3\nlet ky: Int = 4\nlet positions: [[Int]] = [[5, 5], [0, 7]]",
            "let kx = 3i32; let ky = 4_i32; let positions: Vec<Vec<i32>> = vec![vec![5, 5], vec![0, 7]];",
            "maxMoves(3, 4, positions=np.array([[5, 5], [0, 7]]))",
            "maxMoves(\n  3, // row 1\n  4, /* 2 */\n  [\n    [5, 5], # pawn 1\n    [0, 7],\n  ],\n)",
            "$kx = 3; $ky = 4; $positions = array(array(5, 5), array(0, 7));",
            "3 4 2\n5 5\n0 7",
            "3 4\n2\n5 5\n0 7",
            "3 4\n2\n5 5 0 7",
            "3 4 2 5 5 0 7",
            "2\n3 4\n5 5\n0 7",
            "Test 1:\n3 4 2\n5 5\n0 7",
            "let (kx, ky) = (3, 4); let positions = [[5, 5], [0, 7]];",
            "1\n3 4 2\n5 5\n0 7",
            "kx = 3\nky = 4\npos = [[5, 5], [0, 7]]\nprint(maxMoves(kx, ky, pos))",
            "kx = 3, ky = 4, positions = [[5, 5], [0, 7]]\nfunction maxMoves(x, y, positions) {}",
            "kx, ky = 3, 4\nmaxMoves(kx, ky, [[5, 5], [0, 7]])",
            "int x = 3, y = 4;\nint[][] p = {{5, 5}, {0, 7}};\ns.maxMoves(x, y, p);",
            "let p = vec![vec![5, 5], vec![0, 7]];\nSolution::max_moves(3, 4, p.clone());",
            r#"s.maxMoves(3, 4, Utils.convert("[[5,5],[0,7]]"));"#,
            "kx,ky,positions,expected\n3,4,\"[[5,5],[0,7]]\",",
        ],
    );
    all_read("3,4:", &["3\n4\n[]", "max_moves(3, 4, vec![])", "maxMoves(3, 4, [][]int{})", "3 4 0"]);
    all_read("-1,50: 259,0", &["kx = -1, ky = 50, positions = [[259,0]]"]);
}

#[test]
fn reads_an_asserted_answer() {
    all_read(
        "3,4: 5,5 want 5",
        &[
            "assertEquals(5, new Solution().maxMoves(3, 4, new int[][] {{5, 5}}));",
            "assert maxMoves(3, 4, [(5, 5)]) == 5",
            "assert 5 == Solution().maxMoves(kx=3, ky=4, positions=[[5, 5]])",
            "self.assertEqual(s.maxMoves(kx=3, ky=4, positions=[[5, 5]]), 5)",
            "assert_eq!(Solution::max_moves(3, 4, vec![vec![5, 5]]), 5);",
            "expect(maxMoves(3, 4, [[5, 5]])).toBe(5);",
            "XCTAssertEqual(maxMoves(kx: 3, ky: 4, positions: [[5, 5]]), 5)",
            "int p[1][2] = {{5, 5}}, q[1][2] = {{1, 1}};\nassert(maxMoves(3, 4, p, 1, sizes) == 5);",
            "kx = 3\nky = 4\npositions = [[5, 5]]\nassert maxMoves(3, 4, positions) == 5",
            "assert_eq!(5, Solution::max_moves(3, 4, to_grid([[5, 5]])));",
            "assert_equal 5, max_moves(3, 4, [[5, 5]])",
            "assert.Equal(t, 5, maxMoves(3, 4, [][]int{{5, 5}}))",
            "vector<vector<int>> p = {{5, 5}};\nEXPECT_EQ(s.maxMoves(3, 4, p), 5);",
            "int kx = 3, ky = 4;\nint[][] positions = {{5, 5}};\nassertEquals(5, s.maxMoves(kx, ky, positions));",
            "{kx: 3, ky: 4, positions: [][]int{{5, 5}}, want: 5},",
            ">>> Solution().maxMoves(3, 4, [[5, 5]])\n5",
            "s.MaxMoves(3, 4, [[5, 5]]).Should().Be(5);",
            "int kx = 3, ky = 4;\nvector<vector<int>> v = {{5, 5}};\nassert(s.maxMoves(kx, ky, v) == 5);",
        ],
    );
}

#[test]
fn reads_a_failed_submission() {
    all_read(
        "3,4: 5,5 out 7 want 5",
        &[
            "Wrong Answer\n21 / 40 testcases passed\nInput\nkx =\n3\nky =\n4\npositions =\n[[5,5]]\nUse Testcase\n\
         Stdout\nkx = 1 (\n1 2 [[3,4]]\nOutput\n7\nExpected\n5",
            "输入\nkx =\n3\nky =\n4\npositions =\n[[5,5]]\n添加到测试用例\n标准输出\n9\n输出\n7\n预期结果\n5",
            "✘ Wrong Answer\n✘ 2/9 cases passed (N/A)\n✘ Testcase: '3\\n4\\n[[5,5]]'\n✘ Answer: 7\n✘ Expected Answer: 5\n✘ Stdout: 1",
            "Your Input\n3\n4\n[[5,5]]\nOutput (0 ms)\n7\nExpected Answer\n5",
            "解答失败:\n\t测试用例:3\n\t4\n\t[[5,5]]\n\t测试结果:7\n\t期望结果:5\n\tstdout:\n",
        ],
    );
}

#[test]
fn reads_several_cases() {
    all_read(
        "1,1: 0,0 out 4 | 3,4: 5,5 out 5",
        &[
            "There is a 50 x 50 board. You are given kx and ky, and a 2D array positions where positions[i] = [xi, yi].\n\
         Example 1:\nInput: kx = 1, ky = 1, positions = [[0,0]]\nOutput: 4\n\
         Explanation: The knight takes 4 moves: (1, 1) -> (2, 3).\n\
         Example 2:\nInput: kx = 3, ky = 4, positions = [[5,5]]\nOutput: 5\n\
         Constraints:\n0 <= kx, ky <= 49\n0 <= positions[i][0], positions[i][1] <= 49\npositions[i].length == 2",
            r#"{"content":"<p><b>Input:</b> <span class=\"io-2\">kx&nbsp;= 1, ky = 1, positions = &#91;[0,0]]</span></p>\n<p>Output: <i w=\"3\">4</i></p>\n<p>输入：kx = 3, ky = 4, positions = [[5,5]]<br />输出：5</p><li>0 &lt;= kx, ky &lt;= 49</li>"}"#,
            r#"[{"output":4,"input":{"kx":1,"ky":1,"positions":[[0,0]]}},{"input":[3,4,[[5,5]]],"output":5}]"#,
            "Your Input\n1\n1\n[[0,0]]\n3\n4\n[[5,5]]\nOutput (0 ms)\n4\n5",
            "Input:\n1 1 1\n0 0\nOutput:\n4\nInput:\n3 4 1\n5 5\nOutput:\n5",
        ],
    );
    all_read(
        "1,1: 0,0 want 4 | 3,4: 5,5 want 5",
        &[
            "[(1, 1, [[0, 0]], 4),\n (3, 4, [[5, 5]], 5)]",
            "void t() {\n  assertEquals(4, f(1, 1, {{0, 0}}));\n  assertEquals(5, f(3, 4, {{5, 5}}));\n}",
            "kx,ky,positions,expected\n1,1,\"[[0,0]]\",4\n3,4,\"[[5,5]]\",5",
            "| kx | ky | positions | expected |\n|---|---|---|---|\n| 1 | 1 | [[0,0]] | 4 |\n| 3 | 4 | [[5,5]] | 5 |",
            "<tr><th>kx</th><th>ky</th><th>positions</th><th>expected</th></tr>\n\
             <tr><td>1</td><td>1</td><td>[[0,0]]</td><td>4</td></tr><tr><td>3</td><td>4</td><td>[[5,5]]</td><td>5</td></tr>",
            ">>> maxMoves(1, 1, [[0, 0]])\n4\n>>> maxMoves(3, 4, [[5, 5]])\n5",
            "x = 1\ny = 1\np = [[0, 0]]\nassert maxMoves(x, y, p) == 4\nx = 3\ny = 4\np = [[5, 5]]\nassert maxMoves(x, y, p) == 5",
        ],
    );
    all_read(
        "1,1: 5,5 want 4 | 3,4: 5,5 want 1",
        &[
            "p = [[5, 5]]\nassert maxMoves(1, 1, p) == 4\nassert maxMoves(3, 4, p) == 1",
            "int[][] positions = {{5, 5}};\nassertEquals(4, maxMoves(1, 1, positions));\nassertEquals(1, maxMoves(3, 4, positions));",
            "kx = 1; ky = 1; positions = [[5, 5]]\nassert maxMoves(kx, ky, positions) == 4\n\
             kx = 3; ky = 4\nassert maxMoves(kx, ky, positions) == 1",
        ],
    );
    all_read(
        "1,1: 0,0 | 3,4: 5,5 want 5",
        &[r#"[{"kx":1,"ky":1,"positions":[[0,0]]},{"expected":5,"kx":3,"ky":4,"positions":[[5,5]]}]"#],
    );
    all_read(
        "1,1: 0,0 | 3,4: 5,5",
        &["1\n1\n[[0,0]]\n3\n4\n[[5,5]]", "[[1,1,[[0,0]]],\n[3,4,[[5,5]]]]", "2\n1 1\n1\n0 0\n3 4\n1\n5 5"],
    );
}

#[test]
fn reads_the_exports() {
    all_read(
        "0,2: 1,1 2,0 3x4 Bob",
        &[
            r#"{"rows":3,"cols":4,"knight":[0,2],"pawns":[[1,1],[2,0]],"toMove":"bob","total":4,"turns":[{"player":"bob","pawn":0,"path":[[0,2],[1,4]]},{"player":"alice","pawn":1,"path":[[0,2]]}]}"#,
            "kx = 0, ky = 2, positions = [[1,1],[2,0]], rows = 3, cols = 4, toMove = bob\n\
         1. Bob takes (1, 1) in 2 moves: (0, 2) -> (2, 3) -> (1, 1)\nTotal: 2",
            ".,.,K,.\n.,B1,.,.\nA2,.,.,.\n",
        ],
    );
}

#[test]
fn names_the_line_and_the_cause() {
    for (text, wanted) in [
        ("positions = [[5,5]]", "Line 1: The knight's square is missing"),
        ("kx = 3, ky = 4,\npositions = [[5,5],[0", "Line 2: The list of pawns is cut short"),
        ("kx = 3, ky = 4, positions = [[1,2,3]]", "Line 1: A pawn needs 2 numbers"),
        ("3\n4\n[[1.5,2]]", "Line 3: 1.5 is not a plain whole number"),
        ("3\n4294967297\n[[1,2]]", "Line 2: 4294967297 is out of range"),
        ("3\n4\n[[1,2]]\n1\n1", "Line 4: The list of pawns is missing"),
        ("3\n4\n[[1,2]]\n1\n[[0,0]]", "Line 4: The knight needs 2 numbers"),
        ("3\n4\n[[1,2]]\n[[0,0]]", "Line 4: The knight's square is missing"),
        ("maxMoves(3, 4, unknown)", "Line 1: The list of pawns is missing"),
        ("p = [[5, 5]]\np = load()\nmaxMoves(3, 4, p)", "Line 3: Code computes"),
        ("p = [[5, 5]]\nmaxMoves(3, 4, p + q)", "Line 2: Code computes"),
        ("p = [[5, 5]]\nmaxMoves(3, 4, p.concat(q))", "Line 2: Code computes"),
        ("maxMoves(3, 4, load())", "Line 1: Code computes"),
        ("x = 1 + 2\nmaxMoves(x, 4, [[5, 5]])", "Line 2: The knight"),
        ("x = 0\nx, y = 3, 4\nmaxMoves(1, y, [[5, 5]])", "Line 3: The "),
        ("kx = 3, ky = 4, positions = [[5,5]],[0,7]]", "Line 1: The list of pawns is cut short"),
        ("3 4 3\n5 5\n0 7", "Line 1: The count of pawns"),
        ("3 4 1\n5 5\n0 7", "Line 1: The count of pawns"),
        ("K,.,.\n.,A1", "Line 2: This row has 2 squares"),
    ] {
        assert!(read(text).starts_with(wanted), "{text}: {}", read(text));
    }
}

#[test]
fn finds_no_case_in_tours_or_deep_nesting() {
    for text in [
        "",
        "Tour of 8 x 8 from (7, 0):\n[[7,0],[5,1]]",
        "Tour of 8 x 8 from (7, 0)\n(7, 0) (5, 1)",
        "5 2 0\n7 . 3\n1 4 6",
        "0 3 6 9\n11 8 1 4\n2 5 10 7",
        "0 0\n1 2\n2 0",
        "a1, b3, a5",
        "Input: m = 3, n = 4, r = 0, c = 0\nOutput: [[0,3,6,9],[11,8,1,4],[2,5,10,7]]",
        &"[".repeat(1 << 20),
    ] {
        assert!(matches!(read_capture_cases(text), Err(Error::NothingToRead { .. })), "{text:.80}");
    }
}

#[test]
fn many_calls_cannot_multiply_a_long_list() {
    let text = format!("p = [{}]\n{}", "[1,2],".repeat(5000), "maxMoves(0, 0, p)\n".repeat(5000));
    assert!(read(&text).contains("too many pawns in all"));
}

#[track_caller]
fn all_refused(wanted: &str, texts: &[&str]) {
    let wrong: Vec<_> =
        texts.iter().map(|text| (text, read(text))).filter(|result| !result.1.starts_with(wanted)).collect();
    assert!(wrong.is_empty(), "wanted {wanted}: {wrong:#?}");
}

#[test]
fn reads_a_list_in_a_helper_or_without_its_bracket() {
    all_read(
        "3,4: 5,5 0,7",
        &[
            "Solution::max_moves(3, 4, matrix![[5, 5], [0, 7]])",
            "solve(3, 4, util::matrix![[5, 5], [0, 7]])",
            "kx = 3\nky = 4\npositions = json.loads('[[5,5],[0,7]]')",
            "auto p = io::toGrid<int>(parse(\"[[5,5],[0,7]]\"));\ns.maxMoves(3, 4, p);",
            "kx = 3, ky = 4, positions = [5,5], [0,7]",
            "3\n4\n[5,5],[0,7]",
            "maxMoves(3, 4, [5, 5], [0, 7])",
            "pawns: (5, 5) (0, 7)\nknight: (3, 4)",
            "kx = 3, ky = 4, positions = [[5,5],[0,7]]\nAlice takes positions[0] = [5,5]",
            "kx = 3\nky = 4\npositions = [[5,5],[0,7]]\ndef maxMoves(self, kx, ky, positions):\n  dx = [1, 2, 2, 1]\n  \
             positions.append([kx, ky])\nprint(maxMoves(kx, ky, positions))",
        ],
    );
}

#[test]
fn refuses_a_list_that_code_computes() {
    all_refused(
        "Line 2: Code computes",
        &[
            "p = [[i, 3] for i in range(9)]\nmaxMoves(0, 0, p)",
            "kx = 0; ky = 0\npositions = [[i, 3] for i in range(9)]",
            "maxMoves(1, 1, [[0, 0]])\nmaxMoves(0, 0, [[3, i] for i in range(9)])",
            "maxMoves(1, 1, [[0, 0]])\nmaxMoves(0, 0, [[i, i] for i in range(9)])",
            "\nmaxMoves(0, 0, [[1, 2]] + more)",
            "\nmaxMoves(0, 0, [[1, 2]] * 3)",
            "p = np.zeros((15, 2))\nmaxMoves(0, 0, p)",
            "kx = 0; ky = 0\nval positions = Array(9) { intArrayOf(it, 3) }",
            "p = [[1, 2]]; p[i] = [3, 4]\nmaxMoves(0, 0, p)",
            "\nmaxMoves(0, 0, shift([[1, 2]], 3))",
            "p = [[1, 2]]; p.push([3, 4])\nmaxMoves(0, 0, p)",
            "kx = 0; ky = 0; positions = []\nfor i in range(9): positions.append([i, 3])",
            "kx = 0; ky = 0; positions = [[1, 2]]; positions += more\nmaxMoves(kx, ky, positions)",
            "kx = 0; ky = 0; positions = [[1, 2]]\nmaxMoves(kx, ky, positions + more)",
        ],
    );
}

#[test]
fn reads_answers_on_the_line_of_their_case() {
    all_read(
        "3,4: 5,5 want 5",
        &[
            "print(maxMoves(3, 4, [[5, 5]]))  # 5",
            "console.log(maxMoves(3, 4, [[5, 5]])); // => 5",
            "func main() {\n  fmt.Println(maxMoves(3, 4, [][]int{{5, 5}})) // 5\n}",
            "fun main() {\n  println(maxMoves(3, 4, [[5, 5]])) // Expected output: 5\n}",
            "maxMoves(3, 4, [[5, 5]]) # should return 5",
            "assertEqual(5, maxMoves(3, 4, [[5, 5]])) # 1",
            "kx = 3, ky = 4, positions = [[5,5]] -> 5",
        ],
    );
    all_read(
        "3,4: 5,5 out 7 want 5",
        &[
            "kx=3 ky=4 positions=[[5,5]] expected 5 but got 7",
            "kx=3 ky=4 positions=[[5,5]]: my output 7, correct answer 5",
            "maxMoves(3, 4, [[5, 5]]) // got 7, expected 5",
        ],
    );
    all_read(
        "3,4: 5,5",
        &[
            "maxMoves(3, 4, [[5, 5]]) # 1 pawn",
            "maxMoves(3, 4, [[5, 5]]) # case 2",
            "kx = 3; ky = 4; positions = [[5, 5]] # 1",
        ],
    );
}

#[test]
fn an_output_that_is_no_total_leaves_the_case() {
    for odd in ["inf", "-Infinity", "None", "abc", "1.5", "1e+18", "-9007199254740993", "99999999999999999999", ""] {
        let panel = format!("Input\n3\n4\n[[5,5]]\nOutput\n{odd}\nExpected\n5");
        all_read("3,4: 5,5 want 5", &[&panel, &format!("kx;ky;pawns;output;expected\n3;4;[[5,5]];{odd};5")]);
    }
    all_refused("Line 4: 9007199254740993 is out of range", &["3\n4\n[[5,5]]\nExpected: 9007199254740993"]);
    all_read("3,4: 5,5", &["assert maxMoves(3, 4, [[5, 5]]) == 9007199254740993"]);
}

#[test]
fn reads_a_table_by_its_names() {
    all_read(
        "3,4: 5,5 0,7 out 7 want 5 8x9 Bob by Li Na",
        &[
            "Student,Knight,Pawns,Answer,Expected output,Rows,Cols,To move\n,,,\nLi Na,(3,4),\"(5,5),(0,7)\",7,5,8,9,Bob\nTotal,,,7",
            "# Marks\n| name | kx | ky | pawns | output | expected | rows | cols | toMove |\n|--|--|\n\
             | Li Na | 3 | 4 | `[[5,5],[0,7]]` | **7** | 5 | 8 | 9 | bob |\n\nChecked on Monday.",
        ],
    );
    all_read(
        "1,2: 0,0 | 3,4: 5,5 | 6,7: 0,0",
        &[
            "maxMoves(1, 2, [[0, 0]])\nky,kx,positions\n4,3,[[5,5]]\n\nmaxMoves(6, 7, [[0, 0]])",
            "kx,ky,positions\n1,2,[[0,0]]\nkx = 3, ky = 4, positions = [[5,5]]\n6,7,[[0,0]]",
            "kx,ky,positions\n1,2,[[0,0]]\n3,4,[[5,5]]\n6\n7\n[[0,0]]",
            "kx,ky,positions\n1,2,[[0,0]]\n\nky,kx,positions\n4,3,[[5,5]]\nkx,ky,positions\n6,7,[[0,0]]",
        ],
    );
}

#[test]
fn reads_an_html_table_by_its_names() {
    let table = "<table>\n<thead><tr>\n<th>Name</th>\n<th>ky</th><th>kx</th><th>Output</th><th>Pawn<br>positions</th></tr></thead>\n\
                 <tbody><tr class=\"a\">\n<td>Li Na</td><td>4</td><td><b>3</b></td>\n<td>7</td><td>[[5,5],\n[0,7]]</td>\n</tr></tbody></table>";
    let far_down = "<meta>\n".repeat(2000) + table;
    all_read("3,4: 5,5 0,7 out 7 by Li Na", &[table, &table.replace('\n', ""), &table.replace('\n', "\\n"), &far_down]);
    all_read(
        "1,2: 0,0 out 7 want 4 | 3,4: 5,5 want 5 | 6,7: 0,0 want 2",
        &["<TR><TH>kx<TH>ky<TH>pawns<TH>output<TH>expected<TR><TD>1<TD>2<TD>[[0,0]]<TD rowspan=2>7<TD>4\
           <TR><TD>3<TD>4<TD>[[5,5]]<TD>5<TR><TD>6<TD>7<TD colspan=\"2\">[[0,0]]<TD>2"],
    );
    all_refused(
        "Line 4: The ky cell is empty",
        &["<tr><th>kx<th>ky<th>pawns</tr>\n<tr><td>1\n<td>1<td>[]</tr>\n<tr><td>1<td><td>[]</tr>"],
    );
}

#[test]
fn matches_other_names_or_refuses_the_header() {
    all_read(
        "3,4: 5,5 out 7 want 5",
        &[
            "Knight Y,Knight X,Pawn positions,Your answer,Expected output\n4,3,[[5,5]],7,5",
            "Knight position;Number of pawns;List of pawns;total;output\n(3,4);1;[[5,5]];5;7",
            "y,x,positions,output,expected\n4,3,[[5,5]],7,5",
            "ky,kx,positions[][],output,total\n4,3,[[5,5]],7,5",
        ],
    );
    all_refused("Line 2: The knight's square", &["\nb,a,pawns,note\n4,3,[[5,5]],7", "b,a,c,output\n4,3,[[5,5]],7"]);
    all_refused(
        "Line 3: The list of pawns is missing",
        &["\n\nky,kx,targets\n4,3,[[5,5]]", "kx,ky,pawns\n1,1,[]\nky,kx,targets\n4,3,[[5,5]]"],
    );
}

#[test]
fn an_answer_may_have_its_unit() {
    for answer in ["8 moves", "8 Moves", "8步", "8 步"] {
        all_read("3,4: 5,5 out 8", &[&format!("kx,ky,pawns,answer\n3,4,[[5,5]],{answer}")]);
    }
}

#[test]
fn never_reads_by_position_under_a_header() {
    all_read(
        "3,4: 5,5 want 5",
        &[
            "ky=,kx=,positions=,expected=\n4,3,[[5,5]],5",
            "{ky};{kx};{positions};{expected}\n4;3;[[5,5]];5",
            "| ky | kx | pawns {x,y} | expected (= moves) |\n|--|--|\n| 4 | 3 | [[5,5]] | 5 |",
            "My cases\n3 4 [[5,5]] 5",
            "Knight and some pawns:\n3 4 [[5,5]] 5",
            "# ky kx positions expected\n4 3 [[5,5]] 5",
            "// ky kx positions expected\n4 3 [[5,5]] 5",
            "# ky kx positions expected\n1 4 3 [[5,5]] 5",
            "Well, as asked, my cases:\n3,4,[[5,5]],5",
        ],
    );
    all_refused(
        "Line 2: The knight's square",
        &[
            "b,a,c,d\n4,3,[[5,5]],7",
            "b a c\n4 3 [[5,5]]",
            "列;行;兵\n4;3;\"[[5,5]]\"",
            "c\ta\tb\n[[5,5]]\t3\t4\n[[0,0]]\t1\t1",
            "b=col,a=row,{c}\n4,3,[[5,5]]",
            "[[\"ky\", \"kx\", \"positions\"],\n[4, 3, [[5, 5]]]]",
            "@parametrize('ky,kx,positions', [\n(4, 3, [[5, 5]])])",
            "from,targets\n(3,4),[[5,5]]",
            "<tr><th>b<th>a<th>c</tr>\n<tr><td>4<td>3<td>[[5,5]]</tr>",
            "b,a,c\n4,3,[[5,5]]\nkx,ky,pawns\n1,1,[]",
        ],
    );
    all_refused("Line 3: The knight's square", &["kx,ky,pawns\n1,1,[]\nb,a,c\n4,3,[[5,5]]"]);
}

#[test]
fn a_title_may_have_as_many_words_as_its_row_has_cells() {
    for title in [
        "Last Executed Input",
        "My test cases",
        "My third attempt",
        "Here is one",
        "A failing case",
        "**Weekly contest problem**",
        "## Failing input",
        "Knight and pawns",
        "Test two pawns",
        "Time Limit Exceeded",
    ] {
        all_read("3,4: 5,5 | 1,1: 0,0", &[&format!("{title}\n3 4 [[5,5]]\n\n{title}\n1 1 [[0, 0]]")]);
    }
    for title in ["Here are my cases", "Homework for Monday morning", "# Last executed input"] {
        all_read("3,4: 5,5 want 5", &[&format!("{title}\n3 4 [[5,5]] 5")]);
    }
    all_read("3,4: 5,5 | 1,1: 0,0", &["Last Executed Input\n3 4 [[5,5]]\nkx,ky,pawns\n1,1,[[0,0]]"]);
}

#[test]
fn a_header_may_have_the_words_of_a_title_over_its_other_columns() {
    all_read("3,4: 5,5", &["test ky kx pawns\n1 4 3 [[5,5]]", "case knight pawns\n1 (3,4) [[5,5]]"]);
    all_refused(
        "Line 2: The knight's square",
        &[
            "b a input\n4 3 [[5,5]]",
            "Spalte Zeile Bauern\n4 3 [[5,5]]",
            "second first data result\n4 3 [[5,5]] 5",
            "case b input a\n1 4 [[5,5]] 3",
            "my mx data\n4 3 [[5,5]]",
            "↔ ↕ data\n4 3 [[5,5]]",
            "last,executed,input\n4,3,[[5,5]]",
        ],
    );
    all_refused("Line 2: The kx cell does not hold", &["kx ky pawns test\nx 4 [[5,5]] 1"]);
}

#[test]
fn takes_a_spare_column_of_numbers_for_the_output() {
    let table = |name, [first, second]: [&str; 2]| {
        format!("{name},kx,ky,pawns,note\n{first},1,1,[[0,0]],late\n{second},3,4,[[5,5]],")
    };
    for name in ["score", "mine", "res", "Li", "Number of moves"] {
        all_read("1,1: 0,0 out 4 | 3,4: 5,5 out 7", &[&table(name, ["4", "7"])]);
    }
    all_read("1,1: 0,0 out 1 | 3,4: 5,5 out 2", &[&table("moves", ["1", "2"])]);
    for name in ["#", "Case ID", "Time (ms)", "Pawn count", "n"] {
        all_read("1,1: 0,0 | 3,4: 5,5", &[&table(name, ["4", "7"])]);
    }
    for values in [["1", "2"], ["1", "1"], ["20240017", "20240003"], ["0.25", "0.5"], ["9:30", "9:41"]] {
        all_read("1,1: 0,0 | 3,4: 5,5", &[&table("q", values)]);
    }
    all_read(
        "1,1: 0,0 out 4 | 3,4: 5,5 out 7",
        &["id,kx,ky,pawns,q\n9,1,1,[[0,0]],4\nq,ky,kx,pawns,ms\n7,4,3,[[5,5]],12"],
    );
}

#[test]
fn reads_answers_in_block_comments() {
    all_read(
        "1,1: 0,0 want 4 | 3,4: 5,5 want 5",
        &[
            "maxMoves(1, 1, [[0, 0]]) /* 4 */\nmaxMoves(3, 4, [[5, 5]]); /* expected 5 */",
            "maxMoves(1, 1, [[0, 0]]) /* expected 4 */; maxMoves(3, 4, [[5, 5]]) /* 5 */",
            "{\n  log(maxMoves(1, 1, [[0, 0]]) /* 4 */);\n  log(maxMoves(3, 4, [[5, 5]])) /* => 5 */\n}",
            "assert(maxMoves(1, 1, [[0, 0]]) /* 1 */ == 4)\nassertEqual(maxMoves(3, 4, [[5, 5]]), /* 2 */ 5)",
        ],
    );
}

#[test]
fn reads_rows_without_a_header() {
    all_read(
        "1,1: 0,0 want 4 | 3,4: 5,5 want 5",
        &[
            "1,1,[[0,0]],4\n3,4,[[5,5]],5",
            "1;1;[[0,0]];4\n3;4;\"[[5,5]]\";5",
            "<tr><td>1</td><td>1</td><td>[[0,0]]</td><td>4</td></tr><tr><td>3</td><td>4</td><td>[[5,5]]</td><td>5</td></tr>",
        ],
    );
}

#[test]
fn names_the_row_that_cannot_be_read() {
    for (row, wanted) in [
        ("3,,[[5,5]],5", "The ky cell is empty"),
        ("3,4", "The positions cell is empty"),
        (",,,5", "The kx cell is empty"),
        ("x,4,[[5,5]],5", "The kx cell does not hold"),
        ("3;4;[[5,5]];5", "The kx cell does not hold"),
        ("3,4,[[5,5]],=A1", "The expected cell does not hold"),
        ("3,4,[[5,5]],many", "The expected cell does not hold"),
        ("3,4,[[5,5]],5,\"late\n1,1,[[0,0]],4", "The note cell does not hold"),
        ("3,4,\"[[5,5],[0\",5", "The list of pawns is cut short"),
        ("3,4,[[5,5]],5,,6", "This row has 6 cells"),
    ] {
        all_refused(
            &format!("Line 5: {wanted}"),
            &[&format!("Marks\nkx,ky,positions,expected,note\n1,1,[],0\n\n{row}")],
        );
    }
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

#[test]
fn a_count_that_comes_first_is_not_taken_for_the_knight() {
    let cases = read_capture_cases("1\n3 1\n5 5").unwrap();
    assert_eq!(cases[0].knight, Square::new(3, 1));
}
