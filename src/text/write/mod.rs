//! Writes solutions as text: `capture` and `tour` each write their puzzle in the formats of `format`.
//!
//! People keep these files, so the readers must always accept everything that has ever been written here.

mod capture;
mod format;
mod tour;

pub(crate) use capture::write_capture;
pub(crate) use format::TextFormat;
pub(crate) use tour::{write_puzzle, write_tour};

/// A table as CSV that a spreadsheet opens as Unicode, and in which no cell is taken for a formula.
pub(crate) fn write_sheet(rows: &[Vec<String>]) -> String {
    let as_text = |cell: &String| {
        let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']) && cell.parse::<i64>().is_err();
        if is_formula { format!("'{cell}") } else { cell.clone() }
    };
    let mut writer =
        csv::WriterBuilder::new().flexible(true).quote_style(csv::QuoteStyle::Always).from_writer(Vec::new());
    // Writing to memory cannot fail.
    let _ = rows.iter().try_for_each(|row| writer.write_record(row.iter().map(as_text)));
    format!("\u{feff}{}", String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()))
}
