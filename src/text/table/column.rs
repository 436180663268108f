//! A column is what its name says, from a fixed list.

use crate::text::label::{Label, key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "kebab-case"))]
pub(crate) enum ColumnRole {
    Name,
    /// Names the row where no column does.
    Id,
    /// The knight's, a tour's start's, or a move's.
    Row,
    Col,
    /// A whole case or problem, written out or only numbered.
    Input,
    Knight,
    Pawns,
    Rows,
    Cols,
    ToMove,
    Step,
    Answer,
    /// The answer where no column is called so.
    Result,
    Expected,
    /// A serial number, a time or a note.
    Remark,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Column {
    pub name: String,
    pub role: Option<ColumnRole>,
}

impl Column {
    pub fn named(name: &str) -> Column {
        // As in `Answer (moves)`.
        let bare = name.split(['(', '[', '{']).find(|part| !part.trim().is_empty()).unwrap_or_default();
        // A quiz of Google Forms adds two columns to each question.
        let is_remark = name == "#" || name.ends_with("[Score]") || name.ends_with("[Feedback]");
        let role = if is_remark { Some(ColumnRole::Remark) } else { role(&key(bare)) };
        Column { name: name.chars().take(60).collect(), role }
    }
}

fn role(key: &str) -> Option<ColumnRole> {
    use ColumnRole::*;
    Some(match key {
        "name" | "student" | "studentname" | "studentsname" | "yourname" | "fullname" | "firstname" | "lastname"
        | "surname" | "姓名" | "名字" | "学生" | "学生姓名" => Name,
        "studentid" | "email" | "emailaddress" | "username" | "学号" | "邮箱" => Id,
        "kx" | "x" | "r" | "row" | "knightx" | "knightrow" | "startrow" | "行" => Row,
        "ky" | "y" | "c" | "col" | "column" | "knighty" | "knightcol" | "knightcolumn" | "startcol" | "列" => Col,
        "knight" | "knightposition" | "start" | "马" => Knight,
        "positions" | "pawns" | "pawnpositions" | "listofpawns" | "兵" => Pawns,
        "input" | "case" | "test" | "testcase" | "problem" | "输入" | "用例" | "测试用例" => Input,
        "rows" | "m" => Rows,
        "cols" | "columns" | "n" => Cols,
        "tomove" => ToMove,
        "step" | "move" => Step,
        "studentanswer" | "studentsanswer" | "studentoutput" | "学生答案" | "tour" | "board" | "yourtour"
        | "yourboard" => Answer,
        "result" | "res" | "out" | "ans" | "mine" | "结果" => Result,
        "maxmoves" | "answerkey" => Expected,
        "id" | "no" | "index" | "time" | "timestamp" | "date" | "note" | "notes" | "comment" | "序号" | "备注" => {
            Remark
        }
        _ if key.starts_with("expected") => Expected,
        _ => match Label::of(key)? {
            Label::Output => Answer,
            Label::Expected => Expected,
            _ => return None,
        },
    })
}
