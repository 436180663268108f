//! Each square coloured by the game's total if the knight stood there.

use super::chrome::Legend;
use super::pen::Pen;
use super::theme::along;
use super::{Align, Phrase};
use crate::Square;

pub struct Heat {
    totals: Vec<Option<u32>>,
    low: u32,
    high: u32,
}

impl Heat {
    /// `totals` has one for each cell. Without any, there is nothing to colour.
    pub fn new(totals: Vec<Option<u32>>) -> Option<Heat> {
        Some(Heat { low: *totals.iter().flatten().min()?, high: *totals.iter().flatten().max()?, totals })
    }

    /// Where the squares are too small for their numbers, the one that is `aimed` at has its own written large.
    pub fn draw(&self, pen: &mut Pen, aimed: Option<Square>) {
        let (theme, board) = (pen.theme, pen.board);
        let total_at = |square| self.totals[board.cell(square)];
        let share = |total: u32| f64::from(total - self.low) / f64::from((self.high - self.low).max(1));
        pen.wash(|square| total_at(square).map(|total| along(&theme.heat, share(total))));
        if let Some(size) = pen.number_size(self.high as usize) {
            for (square, total) in pen.squares().filter_map(|square| Some((square, total_at(square)?))) {
                pen.text(total.to_string(), pen.view.centre(square), size * 0.8, Align::Middle, theme.ink.faded(0.7));
            }
        } else if let Some((square, total)) = aimed.and_then(|square| Some((square, total_at(square)?))) {
            let [x, y] = pen.view.centre(square);
            let side = if x + 50.0 > pen.view.width { -1.0 } else { 1.0 };
            pen.badge(total.to_string(), [x + side * (pen.view.cell / 2.0 + 22.0), y - 4.0], 12.0, theme.ink);
        }
    }

    pub fn legend(&self, pen: &Pen) -> Legend {
        let low = (pen.say)(Phrase::LowestTotal { total: self.low });
        Legend { stops: pen.theme.heat.to_vec(), low, high: self.high.to_string(), needed: true }
    }
}
