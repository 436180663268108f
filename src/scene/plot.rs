//! A line plot of shares against a board's side. Each line has its own dashes and is named at its end, so that the plot
//! can be read without colour.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::pen::text_width;
use super::shape::{Align, Colour, Point, Scene, Segment, Shape, polyline, rectangle};
use super::theme::{DARK, LIGHT, Theme};

/// Each line's dash and gap, in widths of the line. The first three suit lines that lie on one another at the bottom.
const DASHES: [Option<[f64; 2]>; 7] =
    [Some([6.0, 6.0]), Some([0.1, 4.0]), Some([2.0, 5.0]), None, Some([0.1, 2.0]), Some([2.0, 2.2]), Some([7.0, 2.5])];
/// The gaps that may lie between the sides that are labelled.
const TICK_STEPS: [usize; 6] = [1, 2, 5, 10, 20, 50];

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Plot {
    width: f64,
    height: f64,
    font_size: f64,
    dark: bool,
    x_title: String,
    y_title: String,
    /// The least and the greatest side on the axis.
    sides: [usize; 2],
    lines: Vec<PlotLine>,
    /// The place of a line, and the side at which it gets a ring.
    #[tsify(optional, type = "[line: number, side: number] | undefined")]
    chosen: Option<(usize, usize)>,
}

#[derive(Deserialize, Tsify)]
pub struct PlotLine {
    name: String,
    /// Picks the colour and the dashes.
    look: usize,
    /// Sides in order, each with a share from 0 to 1.
    #[tsify(type = "[side: number, share: number][]")]
    points: Vec<(usize, f64)>,
}

#[derive(Serialize, Tsify)]
pub struct DrawnPlot {
    svg: String,
    /// Where each point of each line is, in pixels.
    points: Vec<Vec<Point>>,
}

/// A plot that is being drawn. The lines lie between `left` and `right`, and `top` and `bottom`.
struct Sheet<'a> {
    plot: &'a Plot,
    theme: &'static Theme,
    left: f64,
    right: f64,
    top: f64,
    bottom: f64,
    shapes: Vec<Shape>,
}

impl Plot {
    pub fn draw(&self) -> DrawnPlot {
        let em = self.font_size;
        let longest_name = self.lines.iter().map(|line| text_width(&line.name, em)).fold(0.0, f64::max);
        // The width is an estimate, and the reader's font may be a wider one.
        let names_width = 1.15 * longest_name;
        let theme = if self.dark { &DARK } else { &LIGHT };
        let ground = Shape::Fill { path: rectangle([0.0; 2], [self.width, self.height]).into(), colour: theme.card };
        let mut sheet = Sheet {
            plot: self,
            theme,
            left: 3.7 * em,
            right: self.width - names_width - 1.5 * em,
            top: 2.2 * em,
            bottom: self.height - 2.9 * em,
            shapes: vec![ground],
        };
        sheet.axes();
        let places = |line: &PlotLine| line.points.iter().map(|&(side, share)| sheet.place(side, share)).collect();
        let points: Vec<Vec<Point>> = self.lines.iter().map(places).collect();
        self.lines.iter().zip(&points).for_each(|(line, points)| sheet.line(line, points));
        sheet.names(&points);
        sheet.ring_chosen();
        let scene = Scene { width: self.width, height: self.height, shapes: sheet.shapes };
        DrawnPlot { svg: scene.svg(&|_| String::new()), points }
    }
}

impl Sheet<'_> {
    fn place(&self, side: usize, share: f64) -> Point {
        let [least, greatest] = self.plot.sides;
        let along = side.saturating_sub(least) as f64 / greatest.saturating_sub(least).max(1) as f64;
        [self.left + along * (self.right - self.left), self.bottom + share * (self.top - self.bottom)]
    }

    fn colour(&self, line: &PlotLine) -> Colour {
        // Backwards, so that the later lines get the strongest colours.
        self.theme.pieces[self.theme.pieces.len() - 1 - line.look % self.theme.pieces.len()]
    }

    /// `at` is half way up the text.
    fn text(&mut self, text: String, [x, y]: Point, align: Align, colour: Colour) {
        let size = self.plot.font_size;
        self.shapes.push(Shape::Text { text, at: [x, y + 0.35 * size], size, align, colour, halo: None });
    }

    fn rule(&mut self, from: Point, to: Point, colour: Colour) {
        self.shapes.push(Shape::Stroke { path: polyline([from, to]), colour, width: 1.0, dash: None });
    }

    fn axes(&mut self) {
        let Plot { font_size: em, sides: [least, greatest], .. } = *self.plot;
        let Theme { edge, muted, ink, .. } = *self.theme;
        for percent in (0..=100).step_by(25) {
            let [_, y] = self.place(least, f64::from(percent) / 100.0);
            self.rule([self.left, y], [self.right, y], edge);
            self.text(format!("{percent}%"), [self.left - 0.4 * em, y], Align::End, muted);
        }
        let has_room = |step: &usize| self.place(least + step, 0.0)[0] - self.left >= 2.5 * em;
        let step = TICK_STEPS.into_iter().find(has_room).unwrap_or(100);
        for side in (least..=greatest).filter(|side| side % step == 0) {
            let [x, y] = self.place(side, 0.0);
            self.rule([x, y], [x, y + 0.35 * em], muted);
            self.text(side.to_string(), [x, y + em], Align::Middle, muted);
        }
        self.text(self.plot.y_title.clone(), [0.2 * em, 0.8 * em], Align::Start, ink);
        self.text(
            self.plot.x_title.clone(),
            [self.left.midpoint(self.right), self.bottom + 2.2 * em],
            Align::Middle,
            ink,
        );
    }

    fn line(&mut self, line: &PlotLine, points: &[Point]) {
        let colour = self.colour(line);
        let width = self.plot.font_size / 7.0;
        let dash = DASHES[line.look % DASHES.len()].map(|lengths| lengths.map(|length| length * width));
        self.shapes.push(match *points {
            [only] => Shape::Fill { path: vec![Segment::Circle(only, 2.0 * width)], colour },
            _ => Shape::Stroke { path: polyline(points.iter().copied()), colour, width, dash },
        });
    }

    /// Each name stands beside its line's end, or as near as the others let it, with a thread to that end.
    fn names(&mut self, points: &[Vec<Point>]) {
        let em = self.plot.font_size;
        let spacing = 1.15 * em;
        let mut ends: Vec<(&PlotLine, Point)> =
            self.plot.lines.iter().zip(points).filter_map(|(line, points)| Some((line, *points.last()?))).collect();
        ends.sort_by(|one, other| one.1[1].total_cmp(&other.1[1]));
        let mut heights: Vec<f64> = ends.iter().map(|(_, [_, y])| *y).collect();
        // Names are pushed down until none overlaps, and then back up from the bottom.
        for at in 1..heights.len() {
            heights[at] = heights[at].max(heights[at - 1] + spacing);
        }
        let mut lowest = self.bottom - 0.3 * em;
        for height in heights.iter_mut().rev() {
            *height = height.min(lowest);
            lowest = *height - spacing;
        }
        for ((line, [x, y]), height) in ends.into_iter().zip(heights) {
            self.rule([x + 0.2 * em, y], [x + em, height], self.colour(line));
            self.text(line.name.clone(), [x + 1.2 * em, height], Align::Start, self.theme.ink);
        }
    }

    fn ring_chosen(&mut self) {
        let Some((line, side)) = self.plot.chosen else { return };
        self.rule(self.place(side, 0.0), self.place(side, 1.0), self.theme.muted.faded(0.5));
        if let Some(&(_, share)) = self.plot.lines.get(line).and_then(|line| line.points.iter().find(|it| it.0 == side))
        {
            let path = vec![Segment::Circle(self.place(side, share), 0.4 * self.plot.font_size)];
            self.shapes.push(Shape::Stroke { path, colour: self.theme.ink, width: 2.0, dash: None });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_of_lines_that_end_together_stay_apart_and_on_the_sheet() {
        let line =
            |look: usize| PlotLine { name: format!("<{look}"), look, points: vec![(5, 0.5), (9, f64::from(look > 3))] };
        let lines = (0..7).map(line).collect();
        let plot = Plot {
            width: 300.0,
            height: 200.0,
            font_size: 12.0,
            dark: false,
            x_title: String::new(),
            y_title: String::new(),
            sides: [5, 9],
            lines,
            chosen: None,
        };
        let svg = plot.draw().svg;
        let height = |element: &str| element.split(" y=\"").nth(1)?.split('"').next()?.parse::<f64>().ok();
        let mut heights: Vec<f64> = svg.lines().filter(|it| it.contains("&lt;")).filter_map(height).collect();
        heights.sort_by(f64::total_cmp);
        assert_eq!(heights.len(), 7);
        assert!(heights.windows(2).all(|pair| pair[1] - pair[0] >= 12.0) && heights[0] > 12.0 && heights[6] < 200.0);
    }
}
