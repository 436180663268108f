//! Colours each square by the capture game's total, with best play, if the knight had started there.

use super::Phrase;
use super::aim::Aim;
use super::chrome::Legend;
use super::pen::Pen;
use super::theme::along;
use crate::Square;

pub struct Heat {
    totals: Vec<Option<u32>>,
    low: u32,
    high: u32,
}

impl Heat {
    /// `totals` has an entry for each cell, which is empty where the knight cannot start, as on a pawn. Returns `None`
    /// if all are empty.
    pub fn new(totals: Vec<Option<u32>>) -> Option<Heat> {
        Some(Heat { low: *totals.iter().flatten().min()?, high: *totals.iter().flatten().max()?, totals })
    }

    /// Whether the squares are large enough to hold their totals.
    pub fn has_numbers(&self, pen: &Pen) -> bool {
        pen.number_size(self.high as usize).is_some()
    }

    pub fn draw_colours(&self, pen: &mut Pen) {
        let theme = pen.theme;
        let board = pen.board;
        let share = |total: u32| f64::from(total - self.low) / f64::from((self.high - self.low).max(1));
        pen.wash(|square| self.totals[board.cell(square)].map(|total| along(&theme.heat, share(total))));
    }

    /// Each square's total or, where the squares are too small for that, the total of the one that is aimed at.
    pub fn draw_numbers(&self, pen: &mut Pen, aim: Option<Aim>) {
        let theme = pen.theme;
        let board = pen.board;
        let total_at = |square: Square| self.totals[board.cell(square)];
        if let Some(size) = pen.number_size(self.high as usize) {
            for (square, total) in pen.squares().filter_map(|square| Some((square, total_at(square)?))) {
                pen.label(total.to_string(), pen.view.centre(square), size * 0.8, theme.ink);
            }
        } else if let Some((aim, total)) = aim.and_then(|aim| Some((aim, total_at(aim.square)?))) {
            let [x, y] = pen.view.centre(aim.square);
            let side = if x + 50.0 > pen.view.width { -1.0 } else { 1.0 };
            let at = [x + side * (pen.view.cell / 2.0 + 22.0), y - 4.0];
            pen.faded(aim.opacity, |pen| pen.badge(total.to_string(), at, 12.0, theme.ink));
        }
    }

    pub fn legend(&self, pen: &Pen) -> Legend {
        let low = (pen.say)(Phrase::LowestTotal { total: self.low });
        Legend { stops: pen.theme.heat.to_vec(), low, high: self.high.to_string(), needed: true }
    }
}
