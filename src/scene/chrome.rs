//! What every picture has: the squares, the axes and the caption.

use super::pen::{Pen, text_width};
use super::phrase::Phrase;
use super::shape::{Align, Colour, Segment, rectangle};
use super::theme::along;
use crate::Square;

const AXIS_TEXT: f64 = 10.5;
const CAPTION_TEXT: f64 = 13.0;
const MIN_FOOTER: f64 = 24.0;

/// A scale of colours, with a word at each end.
pub struct Legend {
    pub stops: Vec<Colour>,
    pub low: String,
    pub high: String,
    /// Whether the picture cannot be read without the legend, which then takes room before the caption does.
    pub needed: bool,
}

pub fn paper(pen: &mut Pen) {
    pen.fill(rectangle([0.0; 2], [pen.view.width, pen.view.height]), pen.theme.paper);
}

pub fn squares(pen: &mut Pen, is_chequered: bool) {
    let view = pen.view;
    let theme = pen.theme;
    paper(pen);
    let [rows, cols] = view.visible(pen.board, 1);
    let [left, top] = view.corner(Square::new(rows.start, cols.start));
    let [width, height] = [cols.len(), rows.len()].map(|count| count as f64 * view.cell);
    let outline = rectangle([left, top], [width, height]);
    pen.stroke(outline, theme.edge, 2.0);
    pen.fill(outline, theme.light_square);
    if !is_chequered || view.cell < 4.0 {
        return;
    }
    // Odd rows wind one way and odd columns the other, so they cancel where they cross and leave the dark squares.
    let odd = |line: &i32| line % 2 == 1;
    let edge = |origin: f64, line: i32| origin + f64::from(line) * view.cell;
    let across = rows.filter(odd).flat_map(|row| rectangle([left, edge(view.y, row)], [width, view.cell]));
    let down = cols.filter(odd).flat_map(|col| rectangle([edge(view.x, col + 1), top], [-view.cell, height]));
    pen.fill(across.chain(down).collect::<Vec<Segment>>(), theme.dark_square);
}

/// Hides what has slid under the margins, and labels the axes.
pub fn margins(pen: &mut Pen) {
    let view = pen.view;
    let theme = pen.theme;
    let [top, _, bottom, left] = view.margins;
    if top == 0.0 {
        return;
    }
    if view.y < top - 1.0 {
        pen.fill(rectangle([0.0; 2], [view.width, top]), theme.paper);
    }
    if view.x < left - 1.0 {
        pen.fill(rectangle([0.0; 2], [left, view.height]), theme.paper);
    }

    let [label_x, label_y] = [view.x.max(left) - 6.0, view.y.max(top) - top / 2.0];
    let longest = (pen.board.rows.max(pen.board.cols) - 1).to_string();
    let size = pen.scaled(0.2, AXIS_TEXT).min(14.0).min((left - 7.0) / text_width(&longest, 1.0));
    let widest = text_width(&longest, size);
    let fits = |&every: &i32| f64::from(every) * view.cell >= widest + 9.0;
    let every = [1, 5, 10, 20, 50, 100, 200, 500].into_iter().find(fits).unwrap_or(1000);
    let [rows, cols] = view.visible(pen.board, 0);
    for line in (rows.start.min(cols.start)..rows.end.max(cols.end)).filter(|line| line % every == 0) {
        let [x, y] = view.centre(Square::new(line, line));
        if rows.contains(&line) && y >= top {
            pen.text(line.to_string(), [label_x, y], size, Align::End, theme.muted);
        }
        if cols.contains(&line) && x >= left && x + widest / 2.0 <= view.width {
            pen.text(line.to_string(), [x, label_y], size, Align::Middle, theme.muted);
        }
    }

    if view.y + pen.board.rows as f64 * view.cell > view.height - bottom + 1.0 {
        pen.fill(rectangle([0.0, view.height - bottom], [view.width, bottom]), theme.paper);
    }
}

/// Draws the caption under the board, with the legend at its right end. If both will not fit, the legend is left out,
/// unless it is `needed`: then the caption shrinks or goes.
pub fn footer(pen: &mut Pen, caption: Option<Phrase>, legend: Option<Legend>) {
    const BAR_WIDTH: usize = 72;
    let view = pen.view;
    let theme = pen.theme;
    let [_, right, bottom, left] = view.margins;
    if bottom < MIN_FOOTER {
        return;
    }
    let ([board_left, _], [board_right, board_bottom]) = view.shown(pen.board);
    let last = view.width - right;
    let y = board_bottom + bottom / 2.0 + 1.0;
    let start = board_left.min((last - 360.0).max(left));
    let end = board_right.max(start + 360.0).min(last);
    let caption = caption.map(pen.say).unwrap_or_default();
    let mut room = end - start;
    if let Some(Legend { stops, low, high, needed }) = legend {
        let bar = end - text_width(&high, 11.0) - 6.0 - BAR_WIDTH as f64;
        let beside = bar - start - text_width(&low, 11.0) - 12.0;
        if needed || beside >= text_width(&caption, CAPTION_TEXT) {
            for offset in (0..BAR_WIDTH).step_by(3) {
                let colour = along(&stops, offset as f64 / BAR_WIDTH as f64);
                pen.fill(rectangle([bar + offset as f64, y - 4.0], [3.5, 8.0]), colour);
            }
            pen.text(low, [bar - 6.0, y], 11.0, Align::End, theme.muted);
            pen.text(high, [bar + BAR_WIDTH as f64 + 6.0, y], 11.0, Align::Start, theme.muted);
            room = beside;
        }
    }
    let size = CAPTION_TEXT.min(room / text_width(&caption, 1.0));
    if size >= 10.0 && !caption.is_empty() {
        pen.text(caption, [start, y], size, Align::Start, theme.ink);
    }
}
