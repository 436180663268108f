//! Turns a solution, a moment and a viewport into shapes, and says what lies under a point. The screen and every
//! exported picture draw from these.

mod capture;
mod chrome;
mod hop;
#[cfg(feature = "extras")]
mod lesson;
mod line;
mod outlines;
mod pen;
mod phrase;
mod piece;
#[cfg(feature = "extras")]
mod poster;
mod shape;
#[cfg(feature = "extras")]
mod sheet;
mod svg;
#[cfg(test)]
mod tests;
mod theme;
mod tour;
mod view;

pub use capture::{CaptureNotes, CaptureScene};
#[cfg(feature = "extras")]
pub use lesson::LessonScene;
pub use line::Line;
pub use phrase::Phrase;
pub use piece::Hit;
#[cfg(feature = "extras")]
pub use poster::line_svg;
pub use shape::{Align, Point, Raster, Scene, Segment, Shape};
#[cfg(feature = "extras")]
pub use sheet::sheet_svg;
pub use tour::{TourNotes, TourScene};
pub use view::View;

use crate::Square;
use crate::board::{Board, Distances};
use chrome::Legend;
use pen::Pen;
use piece::{Piece, Target};

/// Everything about a picture except its subject.
#[derive(Clone, Copy, serde::Deserialize, tsify::Tsify)]
pub struct Frame {
    /// In steps of the timeline; a fraction is a knight in the air.
    pub time: f64,
    pub view: View,
    pub dark: bool,
    /// What the pointer or the keyboard's cursor would hit.
    #[tsify(optional)]
    pub hover: Option<Hit>,
    /// A piece in hand, and the point that it is held over.
    #[tsify(optional)]
    pub held: Option<(Target, Point)>,
    /// The ends of a shortest route to draw over everything else.
    #[tsify(optional)]
    pub route: Option<[Square; 2]>,
    /// The width that buttons take at the right of the caption's line.
    #[serde(default)]
    pub reserved: f64,
}

/// Something that unfolds on a board, step by step.
pub trait Subject {
    fn board(&self) -> Board;

    /// The timeline runs from 0 to this.
    fn steps(&self) -> usize;

    /// Draws what lies under the pieces.
    fn draw(&self, pen: &mut Pen, time: f64, hover: Option<Hit>);

    /// From back to front. They are drawn and hit from this one list.
    fn pieces(&self, pen: &Pen, time: f64) -> Vec<Piece>;

    /// Where the knight stands at this step, if it is on the board.
    fn knight(&self, step: usize) -> Option<Square>;

    /// The squares of a tour up to this step.
    fn walk(&self, _step: usize) -> Vec<Square> {
        Vec::new()
    }

    /// What stands beside the board at this step of a lesson.
    #[cfg(feature = "extras")]
    fn card(&self, _step: usize) -> Option<crate::explain::Card> {
        None
    }

    /// What is happening at this step, in a line.
    fn caption(&self, _step: usize) -> Option<Phrase> {
        None
    }

    fn legend(&self, _pen: &Pen) -> Option<Legend> {
        None
    }
}

/// `say` puts a phrase into the reader's language.
pub fn compose(subject: &dyn Subject, frame: Frame, say: &dyn Fn(Phrase) -> String) -> Scene {
    let (mut pen, time) = begin(subject, frame, say);
    let board = subject.board();
    let hover = frame.hover.filter(|hit| board.contains(hit.square));
    chrome::squares(&mut pen);
    subject.draw(&mut pen, time, hover);
    if let Some([from, to]) = frame.route.filter(|ends| ends.iter().all(|&end| board.contains(end))) {
        pen.trace(&Distances::to(board, to).route_from(from));
    }
    let pieces = subject.pieces(&pen, time);
    piece::draw(&mut pen, &pieces, hover);
    chrome::margins(&mut pen);
    let legend = subject.legend(&pen);
    chrome::footer(&mut pen, subject.caption(time as usize), legend, frame.reserved);
    if let Some(hit) = hover {
        chrome::name_square(&mut pen, hit.square);
    }
    if let Some((target, point)) = frame.held {
        piece::draw_held(&mut pen, target, point);
    }
    pen.finish()
}

/// What the same frame shows at a point.
pub fn hit(subject: &dyn Subject, frame: Frame, say: &dyn Fn(Phrase) -> String, point: Point) -> Option<Hit> {
    let (pen, time) = begin(subject, frame, say);
    piece::hit(&pen, &subject.pieces(&pen, time), point)
}

/// What the same frame shows on a square.
pub fn hit_on(subject: &dyn Subject, frame: Frame, say: &dyn Fn(Phrase) -> String, square: Square) -> Hit {
    let (pen, time) = begin(subject, frame, say);
    piece::hit_on(&subject.pieces(&pen, time), square)
}

fn begin<'a>(subject: &dyn Subject, frame: Frame, say: &'a dyn Fn(Phrase) -> String) -> (Pen<'a>, f64) {
    let theme = if frame.dark { &theme::DARK } else { &theme::LIGHT };
    (Pen::new(subject.board(), frame.view, theme, say), frame.time.clamp(0.0, subject.steps() as f64))
}
