//! The pen that collects a scene's shapes. It draws in terms of squares, and skips those outside the picture.

use super::phrase::Phrase;
use super::shape::{Align, Colour, Point, Raster, Scene, Segment, Shape, polyline, rectangle};
use super::theme::Theme;
use super::view::View;
use super::walk::Walk;
use crate::Square;
use crate::board::Board;

/// With more squares than this in the picture, their colours are one image, which paints far faster.
const MAX_TINTS: usize = 900;

pub struct Pen<'a> {
    pub board: Board,
    pub view: View,
    pub theme: &'static Theme,
    pub say: &'a dyn Fn(Phrase) -> String,
    shapes: Vec<Shape>,
}

impl<'a> Pen<'a> {
    pub fn new(board: Board, view: View, theme: &'static Theme, say: &'a dyn Fn(Phrase) -> String) -> Pen<'a> {
        Pen { board, view, theme, say, shapes: Vec::new() }
    }

    pub fn finish(self) -> Scene {
        Scene { width: self.view.width, height: self.view.height, shapes: self.shapes }
    }

    /// A length that is a `share` of a square's side, but no less than `least`.
    pub fn scaled(&self, share: f64, least: f64) -> f64 {
        (self.view.cell * share).max(least)
    }

    /// Draws something at a share of its opacity.
    pub fn faded(&mut self, opacity: f64, draw: impl FnOnce(&mut Pen)) {
        let first = self.shapes.len();
        draw(self);
        for shape in &mut self.shapes[first..] {
            if let Shape::Fill { colour, .. } | Shape::Stroke { colour, .. } | Shape::Text { colour, .. } = shape {
                *colour = colour.faded(opacity);
            }
        }
    }

    /// The squares in the picture, and those near enough for a move to cross it.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let [rows, cols] = self.view.visible(self.board, 2);
        rows.flat_map(move |row| cols.clone().map(move |col| Square::new(row, col)))
    }

    pub fn fill(&mut self, path: impl Into<Vec<Segment>>, colour: Colour) {
        self.shapes.push(Shape::Fill { path: path.into(), colour });
    }

    pub fn stroke(&mut self, path: impl Into<Vec<Segment>>, colour: Colour, width: f64) {
        self.shapes.push(Shape::Stroke { path: path.into(), colour, width, dash: None });
    }

    pub fn walks(&mut self, walks: Vec<Walk>, colour: Colour, width: f64) {
        let origin = self.view.centre(Square::new(0, 0));
        self.shapes.push(Shape::Walks { walks, origin, cell: self.view.cell, colour, width });
    }

    pub fn dotted(&mut self, path: Vec<Segment>, colour: Colour, width: f64) {
        self.shapes.push(Shape::Stroke { path, colour, width, dash: Some([0.01, width * 2.0]) });
    }

    /// A route that nobody has taken, with a dot on each landing.
    pub fn trace(&mut self, route: &[Square]) {
        let points = self.centres(route);
        let width = self.scaled(0.045, 2.0);
        self.stroke(polyline(points.iter().copied()), self.theme.ink.faded(0.75), width);
        points.into_iter().for_each(|landing| self.disc(landing, width * 1.6, self.theme.ink));
    }

    /// The size at which numbers up to `largest` fit their squares, unless that is too small to read.
    pub fn number_size(&self, largest: usize) -> Option<f64> {
        let size = self.view.cell * (0.8 / text_width(&largest.to_string(), 1.0)).min(0.4);
        (size >= 8.5).then_some(size.min(26.0))
    }

    pub fn centres(&self, squares: &[Square]) -> Vec<Point> {
        squares.iter().map(|&square| self.view.centre(square)).collect()
    }

    pub fn disc(&mut self, at: Point, radius: f64, colour: Colour) {
        self.fill([Segment::Circle(at, radius)], colour);
    }

    /// Circles a square, visibly at any zoom.
    pub fn ring(&mut self, square: Square, colour: Colour) {
        let circle = [Segment::Circle(self.view.centre(square), self.scaled(0.46, 15.0))];
        self.fill(circle, colour.faded(0.14));
        self.stroke(circle, colour, self.scaled(0.04, 2.0));
    }

    /// Text whose middle height is at `at`.
    pub fn text(&mut self, text: String, at: Point, size: f64, align: Align, colour: Colour) {
        self.shapes.push(Shape::Text { text, at: baseline(at, size), size, align, colour, halo: None });
    }

    /// Centred text that stays readable over lines.
    pub fn label(&mut self, text: String, at: Point, size: f64, colour: Colour) {
        let halo = Some(self.theme.paper);
        self.shapes.push(Shape::Text { text, at: baseline(at, size), size, align: Align::Middle, colour, halo });
    }

    /// Text on a pill of `colour`.
    pub fn badge(&mut self, text: String, [x, y]: Point, size: f64, colour: Colour) {
        let [half_width, half_height] = badge_reach(&text, size);
        let reach = half_width - half_height;
        let pill = polyline([[x - reach, y], [x + reach, y]]);
        self.stroke(pill.clone(), self.theme.paper, 2.0 * half_height + 2.0);
        self.stroke(pill, colour, 2.0 * half_height);
        self.text(text, [x, y], size, Align::Middle, self.theme.paper);
    }

    /// Draws a badge above a square, or below it if it would cover the axes.
    fn tag(&mut self, text: String, square: Square, colour: Colour) {
        let [x, y] = self.view.centre(square);
        let size = self.scaled(0.2, 11.0).min(18.0);
        let lift = self.scaled(0.42, 14.0) + size * 0.75;
        let [half_width, half_height] = badge_reach(&text, size);
        let ([left, top], [right, _]) = self.view.shown(self.board);
        let is_shown = (left..=right).contains(&x);
        let x = if is_shown { x.min(right - half_width).max(left + half_width) } else { x };
        let y = if y - lift - half_height < top && y > top { y + lift } else { y - lift };
        self.badge(text, [x, y], size, colour);
    }

    /// Writes a name such as `Start` on a square. Where squares are large enough for numbers, the name is small and
    /// within the square, so as to hide none. Elsewhere it is a badge.
    pub fn name(&mut self, text: String, square: Square, colour: Colour) {
        let [x, y] = self.view.centre(square);
        let cell = self.view.cell;
        let size = (cell * 0.86 / text_width(&text, 1.0)).min(cell * 0.22).min(14.0);
        if self.number_size(self.board.area()).is_none() {
            self.tag(text, square, colour);
        } else if size >= 7.0 {
            self.label(text, [x, y - cell * 0.31], size, colour);
        }
    }

    /// Draws a frame inside each square, which leaves its colour to be seen.
    pub fn frame(&mut self, squares: impl IntoIterator<Item = Square>, colour: Colour) {
        let view = self.view;
        let width = (self.view.cell * 0.07).clamp(1.5, 3.5);
        let inset = |square| rectangle(view.corner(square).map(|edge| edge + width / 2.0), [view.cell - width; 2]);
        self.stroke(squares.into_iter().flat_map(inset).collect::<Vec<_>>(), colour, width);
    }

    /// Fills some squares, each at least a pixel wide.
    pub fn tint(&mut self, squares: impl IntoIterator<Item = Square>, colour: Colour) {
        let [rows, cols] = self.view.visible(self.board, 0);
        let side = self.scaled(1.0, 1.5);
        let shown = squares.into_iter().filter(|square| rows.contains(&square.row) && cols.contains(&square.col));
        let path: Vec<Segment> = shown.flat_map(|square| rectangle(self.view.corner(square), [side; 2])).collect();
        self.fill(path, colour);
    }

    /// Colours the whole board. The cost depends on the size of the picture, not of the board.
    pub fn wash(&mut self, colour_of: impl Fn(Square) -> Option<Colour>) {
        let [rows, cols] = self.view.visible(self.board, 0);
        if rows.len() * cols.len() > MAX_TINTS {
            return self.wash_pixels(colour_of);
        }
        let mut groups: Vec<(Colour, Vec<Square>)> = Vec::new();
        for (colour, square) in self.squares().filter_map(|square| Some((colour_of(square)?, square))) {
            match groups.iter_mut().rfind(|group| group.0 == colour) {
                Some(group) => group.1.push(square),
                None => groups.push((colour, vec![square])),
            }
        }
        groups.into_iter().for_each(|(colour, squares)| self.tint(squares, colour));
    }

    fn wash_pixels(&mut self, colour_of: impl Fn(Square) -> Option<Colour>) {
        let [rows, cols] = self.view.visible(self.board, 0);
        let at = self.view.corner(Square::new(rows.start, cols.start));
        let size = [cols.len(), rows.len()].map(|count| self.scaled(count as f64, 2.0));
        // An odd stride samples both colours of square alike.
        let stride = (1.0 / self.view.cell).round() as usize | 1;
        let (rows, cols) = (rows.step_by(stride), cols.step_by(stride));
        let mut pixels = Vec::with_capacity(rows.len() * cols.len());
        for row in rows {
            pixels.extend(cols.clone().map(|col| colour_of(Square::new(row, col)).map_or([0; 4], |colour| colour.0)));
        }
        if !pixels.is_empty() {
            self.shapes.push(Shape::Raster(Raster { at, size, width: cols.len(), pixels }));
        }
    }
}

fn baseline([x, y]: Point, size: f64) -> Point {
    [x, y + size * 0.36]
}

/// Estimates a text's width. It cannot be measured, since the painter picks the font.
pub fn text_width(text: &str, size: f64) -> f64 {
    let width = |letter| match letter {
        '0'..='9' => 0.64,
        'A'..='Z' => 0.74,
        '\u{2e80}'.. => 1.0,
        _ => 0.54,
    };
    text.chars().map(width).sum::<f64>() * size
}

/// Half the width and half the height of a badge.
pub fn badge_reach(text: &str, size: f64) -> Point {
    [(text_width(text, size) / 2.0 + size * 0.375).max(size * 0.751), size * 0.75]
}
