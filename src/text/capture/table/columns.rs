//! Which column holds what, by the names in a header.

use super::spare::{Spare, has};
use crate::text::capture::label::{Label, label};
use crate::text::error::Cause;
use crate::text::sheet::Sheet;

pub struct Columns {
    pub names: Vec<String>,
    pub knight: Knight,
    pub pawns: usize,
    pub rows: Option<usize>,
    pub cols: Option<usize>,
    pub to_move: Option<usize>,
    pub name: Option<usize>,
    pub output: Option<usize>,
    pub expected: Option<usize>,
}

#[derive(Clone, Copy)]
pub enum Knight {
    Apart(usize, usize),
    Together(usize),
}

impl Knight {
    pub fn columns(self) -> [usize; 2] {
        match self {
            Knight::Apart(kx, ky) => [kx, ky],
            Knight::Together(knight) => [knight; 2],
        }
    }

    pub fn of(sheet: &Sheet) -> Option<Knight> {
        let column = |label, names| labelled(sheet, label).or(sheet.column(names));
        let kx = column(Label::Kx, &["knightrow", "startrow", "kxrow", "knightkx"]);
        let ky = column(Label::Ky, &["knightcol", "knightcolumn", "startcol", "kycol", "kycolumn", "knightky"]);
        let together = || column(Label::Knight, &["knightposition", "knightsquare", "knightxy", "knightkxky", "kxky"]);
        kx.zip(ky).map(|(kx, ky)| Knight::Apart(kx, ky)).or_else(|| together().map(Knight::Together)).or_else(|| {
            Some(Knight::Apart(sheet.column(&["x", "row"])?, sheet.column(&["y", "col"])?))
                .filter(|_| labelled(sheet, Label::Pawns).is_some())
        })
    }
}

fn labelled(sheet: &Sheet, wanted: Label) -> Option<usize> {
    sheet.names.iter().position(|name| label(name) == Some(wanted))
}

/// The column with the usual name, or else the only one that speaks of pawns or positions.
pub fn pawns_column(sheet: &Sheet) -> Option<usize> {
    let mut columns = sheet.names.iter().enumerate().filter(|(_, name)| {
        (has(name, &["pawn", "position"]) || *name == "pos") && !has(name, &["knight", "start", "count", "num"])
    });
    labelled(sheet, Label::Pawns).or_else(|| Some(columns.next()?.0).filter(|_| columns.next().is_none()))
}

/// The column of the user's own answers.
pub fn output_column(sheet: &Sheet) -> Option<usize> {
    let own = [
        "youroutput",
        "youranswer",
        "myoutput",
        "myanswer",
        "studentoutput",
        "studentanswer",
        "actualoutput",
        "output",
        "你的答案",
        "答案",
    ];
    sheet.column(&own).or(labelled(sheet, Label::Output)).or(sheet.column(&["result", "mine", "res", "out", "ans"]))
}

impl Columns {
    /// None if the names are no header. Half a header is refused, since its columns may be in any order.
    pub fn of(sheet: &Sheet) -> Result<Option<Columns>, Cause> {
        let labelled = |wanted| labelled(sheet, wanted);
        let (knight, pawns) = match (Knight::of(sheet), pawns_column(sheet)) {
            (Some(knight), Some(pawns)) => (knight, pawns),
            (Some(Knight::Apart(..)), None) => return Err(Cause::NoPawns),
            (None, _) if labelled(Label::Pawns).is_some() && sheet.names.len() > 2 => return Err(Cause::NoKnight),
            _ => return Ok(None),
        };
        let given = ["correctanswer", "correctoutput", "rightanswer", "maxmoves", "totalmoves", "total"];
        Ok(Some(Columns {
            knight,
            pawns,
            rows: labelled(Label::Rows),
            cols: labelled(Label::Cols),
            to_move: labelled(Label::ToMove),
            name: sheet.name_column(),
            output: output_column(sheet),
            expected: labelled(Label::Expected).or(sheet.column(&given)),
            names: sheet.names.clone(),
        }))
    }

    /// The columns that may hold the answers, where no name says which does.
    pub fn spare(&self) -> Spare {
        if self.output.or(self.expected).is_some() {
            return Spare::default();
        }
        let [kx, ky] = self.knight.columns();
        let read = [Some(kx), Some(ky), Some(self.pawns), self.rows, self.cols, self.to_move, self.name];
        Spare::new(&self.names, |column| read.contains(&Some(column)))
    }
}
