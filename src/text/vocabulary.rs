//! The names that the readers know, as labels in running text and as a table's columns.

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(rename_all = "kebab-case"), tsify(rename = "TextLabel"))]
pub(crate) enum Label {
    Kx,
    Ky,
    Knight,
    Pawns,
    ToMove,
    Rows,
    Cols,
    M,
    N,
    R,
    C,
    Start,
    End,
    Closed,
    Blocked,
    Seed,
    Style,
    Symmetry,
    Clues,
    Path,
    Input,
    Output,
    Expected,
    Explanation,
    Stdout,

    // Only columns have the rest.
    Name,
    /// An ID or an email address, which names the row if no Name column does.
    Id,
    Step,
    /// A column such as `Result`, which is the output if there is no Output column.
    Outcome,
    /// A serial number, a time or a note.
    Remark,
}

/// A name in the form in which it is looked up: lower case, with only letters and digits. `Your Output` is
/// `youroutput`.
pub fn key(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Label {
    pub fn of(key: &str) -> Option<Label> {
        use Label::*;
        Some(match key {
            "kx" => Kx,
            "ky" => Ky,
            "knight" | "knightposition" => Knight,
            "positions" | "pawns" | "pawnpositions" => Pawns,
            "tomove" => ToMove,
            "rows" => Rows,
            "cols" | "columns" => Cols,
            "m" => M,
            "n" => N,
            "r" => R,
            "c" => C,
            "start" => Start,
            "end" => End,
            "closed" => Closed,
            "blocked" => Blocked,
            "seed" => Seed,
            "style" => Style,
            "symmetry" => Symmetry,
            "clues" => Clues,
            "path" => Path,
            "input" | "yourinput" | "lastexecutedinput" | "testcase" | "testcaseexample" => Input,
            "输入" | "测试用例" | "最后执行的输入" => Input,
            "output" | "youroutput" | "myoutput" | "actualoutput" | "actual" | "got" => Output,
            "answer" | "youranswer" | "myanswer" => Output,
            "输出" | "答案" | "测试结果" | "实际输出" | "我的答案" => Output,
            "expected" | "expectedoutput" | "expectedanswer" | "expectedresult" | "want" => Expected,
            "correctanswer" | "correctoutput" | "rightanswer" => Expected,
            "预期结果" | "期望结果" | "预期输出" | "期望输出" | "正确答案" | "标准答案" => {
                Expected
            }
            "explanation" | "constraints" | "解释" | "提示" => Explanation,
            "stdout" | "标准输出" => Stdout,
            _ => return None,
        })
    }

    /// The label of a table's column. Everyday words such as `x` or `test` count here, though they would mislead in
    /// prose. A tour's `m`, `n`, `r` and `c` become `Rows`, `Cols`, `Kx` and `Ky`.
    fn of_column(key: &str) -> Option<Label> {
        use Label::*;
        Some(match key {
            "name" | "student" | "studentname" | "studentsname" | "yourname" | "fullname" => Name,
            "firstname" | "lastname" | "surname" | "姓名" | "名字" | "学生" | "学生姓名" => Name,
            "studentid" | "email" | "emailaddress" | "username" | "学号" | "邮箱" => Id,
            "x" | "row" | "knightx" | "knightrow" | "startrow" | "行" => Kx,
            "y" | "col" | "column" | "knighty" | "knightcol" | "knightcolumn" | "startcol" | "列" => Ky,
            "马" => Knight,
            "listofpawns" | "兵" => Pawns,
            "case" | "test" | "problem" | "用例" => Input,
            "step" | "move" => Step,
            "studentanswer" | "studentsanswer" | "studentoutput" | "学生答案" => Output,
            "tour" | "board" | "yourtour" | "yourboard" => Output,
            "result" | "res" | "out" | "ans" | "mine" | "结果" => Outcome,
            "maxmoves" | "answerkey" => Expected,
            "id" | "no" | "index" | "time" | "timestamp" | "date" | "note" | "notes" | "comment" => Remark,
            "序号" | "备注" => Remark,
            _ if key.starts_with("expected") => Expected,
            _ => match Label::of(key)? {
                R => Kx,
                C => Ky,
                Start => Knight,
                M => Rows,
                N => Cols,
                Path => Output,
                Explanation | Stdout => Remark,
                Seed | Style | Symmetry | Clues => return None,
                label => label,
            },
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Column {
    pub name: String,
    /// `None` if the column is not read.
    #[cfg_attr(feature = "web", tsify(type = "TextLabel | undefined"))]
    pub label: Option<Label>,
}

impl Column {
    pub fn named(name: &str) -> Column {
        // A remark in brackets is ignored, as in `Answer (moves)`.
        let bare = name.split(['(', '[', '{']).find(|part| !part.trim().is_empty()).unwrap_or_default();
        // A quiz of Google Forms adds two columns to each question.
        let is_remark = name == "#" || name.ends_with("[Score]") || name.ends_with("[Feedback]");
        let label = if is_remark { Some(Label::Remark) } else { Label::of_column(&key(bare)) };
        Column { name: name.to_owned(), label }
    }

    /// The column's name, cut to fit a message.
    pub fn short_name(&self) -> String {
        self.name.chars().take(60).collect()
    }
}

fn has_any(key: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| key.contains(part))
}

/// Whether a key or a column of this name may hold an answer, even if no reader takes it for one.
pub fn suggests_answer(key: &str) -> bool {
    const PARTS: [&str; 11] =
        ["answer", "output", "result", "expect", "actual", "submi", "response", "solution", "答案", "输出", "结果"];
    matches!(Label::of_column(key), Some(Label::Output | Label::Outcome | Label::Expected))
        || matches!(key, "total" | "moves" | "totalmoves" | "returned" | "guess")
        || has_any(key, &PARTS)
}

/// Whether this is the name of a note, a timing or a count, and not of a student.
pub fn suggests_remark(key: &str) -> bool {
    const PARTS: [&str; 12] = [
        "explored",
        "visited",
        "states",
        "time",
        "elapsed",
        "memory",
        "nodes",
        "backtrack",
        "steps",
        "calls",
        "用时",
        "内存",
    ];
    matches!(Label::of_column(key), Some(Label::Remark | Label::Id))
        || matches!(key, "accepted" | "submissions" | "valid" | "closed" | "seed")
        || has_any(key, &PARTS)
}

/// Whether a number after this word numbers a heading, as in `Case 2`.
pub fn is_heading(key: &str) -> bool {
    matches!(key, "case" | "example" | "hint" | "test" | "problem" | "question" | "week" | "part")
}

/// Whether a row of this name may sum up the others.
pub fn is_summary(key: &str) -> bool {
    let key = ["class", "grand", "班级"].iter().find_map(|word| key.strip_prefix(word)).unwrap_or(key);
    matches!(key, "average" | "avg" | "mean" | "median" | "sum" | "total" | "count" | "minimum" | "maximum")
        || matches!(key, "stdev" | "standarddeviation" | "pointspossible")
        || matches!(key, "平均" | "平均分" | "平均值" | "合计" | "总计")
}

/// Whether an answer says that there is no tour, and nothing else.
pub fn says_no_tour(answer: &str) -> bool {
    let key = key(answer);
    let claim = key.strip_prefix("thereis").unwrap_or(&key);
    let claim = ["exists", "found", "possible"].iter().find_map(|word| claim.strip_suffix(word)).unwrap_or(claim);
    matches!(claim, "notour" | "nosolution" | "noknightstour" | "solutiondoesnotexist" | "tourdoesnotexist")
        || matches!(&*key, "impossible" | "notpossible" | "无解" | "不存在")
}
