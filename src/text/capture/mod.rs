//! Capture cases in text. The reader accepts:
//!
//! - the page's CSV board (`board`);
//! - labelled values, as in a problem page, a judge's panel, JSON or declarations (`labels`, `output`);
//! - a call with its arguments written out, and the total that a test asserts of it (`call`);
//! - two numbers and a list of pairs, or standard input (`bare`, `numbers`, `standard_input`).
//!
//! All but the CSV board are read in one pass. `scan` holds its state and `run` is its loop. Values collect in a
//! `draft` until the next case begins, `standing` keeps the settings that several cases share, and `export` skips the
//! turns in the page's own exports.

mod bare;
mod board;
mod call;
mod draft;
mod export;
mod labels;
mod numbers;
mod output;
mod run;
mod scan;
mod standard_input;
mod standing;

use super::case::Settings;
use super::error::ReadError;
use super::item::Reading;
use super::label::has_label;
use super::lines::blanked;
use super::program::{programs, solutions};
use super::vocabulary::Label;
use scan::Scan;

pub(super) struct Cases {
    pub reading: Result<Reading, ReadError>,
    /// Whether words, or cases before a broken one, show that the text is about this game.
    pub is_certain: bool,
    /// The default board size and first player, each with the line from which it applies.
    pub settings: Vec<(u32, Settings)>,
}

pub(super) fn read(text: &str) -> Cases {
    if let Some(reading) = board::read(text).transpose() {
        return Cases { is_certain: reading.is_ok(), reading, settings: Vec::new() };
    }
    // An article has its examples outside its code, so all of its code is skipped. A test file has its cases inside
    // functions, so only the solutions are skipped.
    let programs = programs(text);
    let is_article = !programs.is_empty() && has_label(&blanked(text, &programs, ' '), &[Label::Kx]);
    let aside = if is_article { programs } else { solutions(text) };
    let rest = blanked(text, &aside, ' ');
    let mut scan = Scan::new(&rest);
    scan.reading.ledger.aside = aside;
    let done = scan.run();
    let is_certain = scan.is_certain || done.is_err() && !scan.reading.items.is_empty();
    Cases { reading: done.map(|()| scan.reading), is_certain, settings: scan.standing.history }
}
