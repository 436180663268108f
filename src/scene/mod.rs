//! Turns a solution, a moment and a viewport into shapes, and says which piece a drag takes hold of. The screen and
//! every exported picture draw from these.
//!
//! A [`Subject`] is what is shown: a game (`capture`), a `tour` or a `lesson`. A [`Frame`] says when and where. The
//! subject draws with a `pen`, which collects the shapes of a [`Scene`] (`shape`), for `crate::paint` or `svg` to
//! render.
//!
//! A picture has two layers. The [`lasting`] one only grows during a replay, so a painter can cache it: the board, and
//! a tour's line so far. The [`passing`] one is drawn afresh in each frame.
//!
//! - Any subject uses `view`, `theme`, `chrome`, `phrase`, `aim`, and `piece` with its `outlines`, `hop` and `label`.
//! - A game adds `route` and `heat`.
//! - A tour adds `line` for its steps, `walk` to pack them, `strand` to draw them, and `weave` for their crossings.
//! - `poster` and `sheet` write their SVG directly, without a scene.

mod aim;
mod capture;
mod chrome;
mod heat;
mod hop;
mod label;
mod lesson;
mod line;
mod outlines;
mod pen;
mod phrase;
mod piece;
mod plot;
mod poster;
mod route;
mod shape;
mod sheet;
mod strand;
mod svg;
#[cfg(test)]
mod tests;
mod theme;
mod tour;
mod view;
mod walk;
mod weave;

pub use capture::{CaptureNotes, CaptureScene};
pub use lesson::LessonScene;
pub use line::TourLine;
pub use phrase::Phrase;
pub use piece::Grip;
pub use plot::{DrawnPlot, Plot};
pub use poster::line_svg;
pub use shape::{Align, Point, Raster, Scene, Segment, Shape};
pub use sheet::sheet_svg;
pub use tour::{MAX_WOVEN_AREA, TourNotes, TourScene};
pub use view::View;
pub use walk::Walk;

use crate::Square;
use crate::board::{Board, Distances};
use aim::Aim;
use chrome::Legend;
use pen::Pen;
use piece::{Piece, Target};

/// Everything about a picture except its subject.
#[derive(Clone, Copy, serde::Deserialize, tsify::Tsify)]
pub struct Frame {
    /// The moment on the timeline, in steps. At 2.5 the knight is in the air between steps 2 and 3.
    pub time: f64,
    pub view: View,
    pub dark: bool,
    /// Black on white, for a printer.
    #[serde(default)]
    pub monochrome: bool,
    pub medium: Medium,
    /// The squares are too small for a line, so each is coloured by its step.
    #[serde(default)]
    pub coarse: bool,
    /// Show the whole tour or game at once, as a replay does while it waits at its start.
    #[serde(default)]
    pub whole: bool,
    /// Where the pointer or the keyboard's cursor is.
    #[tsify(optional)]
    pub aim: Option<Aim>,
    /// A piece in hand, and the point that it is held over.
    #[tsify(optional)]
    pub held: Option<(Target, Point)>,
    /// The ends of a shortest route to draw over everything else.
    #[tsify(optional)]
    pub route: Option<[Square; 2]>,
}

#[derive(Clone, Copy, PartialEq, Eq, serde::Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Medium {
    Screen,
    /// An exported picture. Nothing in it can be pointed at, so a pawn's label adds its square: `A (4, 5)`.
    File,
    /// Without the pawns' labels, which would hide the squares under a finger or crowd a thumbnail.
    Bare,
}

/// Something that unfolds on a board, step by step.
pub trait Subject {
    fn board(&self) -> Board;

    /// The timeline runs from 0 to this.
    fn steps(&self) -> usize;

    /// Draws the ground: the board, and perhaps a faint preview of a tour's line. The preview leaves out the first
    /// `inked` steps, which are about to be drawn over it in full.
    fn draw_ground(&self, pen: &mut Pen, _frame: &Frame, _inked: usize) {
        chrome::squares(pen, true);
    }

    /// How many steps have left a mark on the ground that will stay. `None` for a subject that leaves none.
    fn lasting_steps(&self, _frame: &Frame) -> Option<usize> {
        None
    }

    fn draw_lasting(&self, _pen: &mut Pen, _steps: std::ops::Range<usize>) {}

    /// Draws the rest of what lies under the pieces.
    fn draw(&self, pen: &mut Pen, frame: &Frame);

    /// The pieces, from back to front. Drawing and dragging both use this list, so they always agree.
    fn pieces(&self, pen: &Pen, frame: &Frame) -> Vec<Piece>;

    /// Where the knight stands at this step, if it is on the board.
    fn knight(&self, step: usize) -> Option<Square>;

    /// The squares that a player may move to from this step.
    fn choices(&self, _step: usize) -> Vec<Square> {
        Vec::new()
    }

    /// The squares of a tour up to this step.
    fn walk(&self, _step: usize) -> Vec<Square> {
        Vec::new()
    }

    /// What stands beside the board at this step of a lesson.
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

/// The whole picture of a frame. `say` puts a phrase into the reader's language.
pub fn compose(subject: &dyn Subject, frame: Frame, say: &dyn Fn(Phrase) -> String) -> Scene {
    let mut scene = lasting(subject, frame, None, lasting_steps(subject, frame).unwrap_or(0));
    scene.shapes.extend(passing(subject, frame, say).shapes);
    scene
}

pub fn lasting_steps(subject: &dyn Subject, frame: Frame) -> Option<usize> {
    let (_, frame) = begin(subject, frame, &|_| String::new());
    subject.lasting_steps(&frame)
}

/// The lasting layer's steps from `done` up to `count`. If `done` is `None`, it begins with the ground.
pub fn lasting(subject: &dyn Subject, frame: Frame, done: Option<usize>, count: usize) -> Scene {
    let (mut pen, frame) = begin(subject, frame, &|_| String::new());
    if done.is_none() {
        subject.draw_ground(&mut pen, &frame, count);
    }
    subject.draw_lasting(&mut pen, done.unwrap_or(0)..count);
    pen.finish()
}

/// The passing layer: everything over the lasting one, for this frame alone.
pub fn passing(subject: &dyn Subject, frame: Frame, say: &dyn Fn(Phrase) -> String) -> Scene {
    let (mut pen, frame) = begin(subject, frame, say);
    let board = subject.board();
    subject.draw(&mut pen, &frame);
    if let Some([from, to]) = frame.route.filter(|ends| ends.iter().all(|&end| board.contains(end))) {
        pen.trace(&Distances::to(board, to).route_from(from));
    }
    let pieces = subject.pieces(&pen, &frame);
    let labels = label::shown(&pen, &pieces, &frame);
    label::draw_leaders(&mut pen, &labels);
    // A label that stands beside its piece lets the knight pass over it, and one within its square covers the piece.
    let (within, beside): (Vec<_>, Vec<_>) = labels.into_iter().partition(|label| label.is_within);
    label::draw(&mut pen, beside);
    piece::draw(&mut pen, &pieces, frame.aim);
    label::draw(&mut pen, within);
    chrome::margins(&mut pen);
    let legend = subject.legend(&pen);
    chrome::footer(&mut pen, subject.caption(frame.time as usize), legend);
    if let Some(aim) = frame.aim {
        pen.faded(aim.opacity, |pen| aim.draw(pen));
    }
    if let Some((target, point)) = frame.held {
        piece::draw_held(&mut pen, target, point);
    }
    pen.finish()
}

/// The piece that a drag from this point takes hold of.
pub fn grip(subject: &dyn Subject, frame: Frame, point: Point) -> Option<Grip> {
    let (pen, frame) = begin(subject, frame, &|_| String::new());
    piece::grip(&pen, &subject.pieces(&pen, &frame), point)
}

/// The square of the pawn whose label is at this point.
pub fn label_at(subject: &dyn Subject, frame: Frame, point: Point, say: &dyn Fn(Phrase) -> String) -> Option<Square> {
    let (pen, frame) = begin(subject, frame, say);
    let labels = label::shown(&pen, &subject.pieces(&pen, &frame), &frame);
    let spot = label::Area { middle: point, reach: [0.0; 2] };
    labels.into_iter().find(|label| label.area.meets(spot)).map(|label| label.square)
}

/// Makes the pen for a frame. The frame may date from before its subject changed, so its time is clamped, and an aim
/// off the board is dropped.
fn begin<'a>(subject: &dyn Subject, frame: Frame, say: &'a dyn Fn(Phrase) -> String) -> (Pen<'a>, Frame) {
    let board = subject.board();
    let theme = match frame {
        Frame { monochrome: true, .. } => &theme::MONOCHROME,
        Frame { dark: true, .. } => &theme::DARK,
        _ => &theme::LIGHT,
    };
    let time = frame.time.clamp(0.0, subject.steps() as f64);
    let aim = frame.aim.filter(|aim| board.contains(aim.square));
    (Pen::new(board, frame.view, theme, say), Frame { time, aim, ..frame })
}
