//! Turns a solution, a moment and a viewport into shapes. The screen and every picture draw from these.

mod chrome;
mod lesson;
mod pen;
mod pieces;
mod replay;
mod shape;
mod svg;
#[cfg(test)]
mod tests;
mod theme;
mod view;
mod walk;

pub use lesson::Blackboard;
pub use replay::{Overlays, Replay};
pub use shape::{Align, Raster, Scene, Segment, Shape};
pub use view::View;
pub use walk::{Notes, Walk};

use crate::Square;
use crate::board::{Board, Distances};
use crate::explain::Lesson;
use chrome::Legend;
use pen::Pen;

/// Everything about a picture except its subject.
#[derive(Clone, Copy, serde::Deserialize)]
pub struct Frame {
    /// In steps of the timeline; a fraction is a knight in the air.
    pub time: f64,
    pub view: View,
    pub dark: bool,
    /// The square under the pointer or the keyboard's cursor.
    pub hover: Option<Square>,
    /// The ends of a shortest route to draw over everything else.
    pub route: Option<[Square; 2]>,
}

/// Something that unfolds on a board, step by step.
pub trait Show {
    fn board(&self) -> Board;

    /// The timeline runs from 0 to this.
    fn steps(&self) -> usize;

    fn draw(&self, pen: &mut Pen, time: f64, hover: Option<Square>);

    /// What is happening at this step, in a line.
    fn caption(&self, step: usize) -> String;

    /// Where the knight stands at this step, if it is on the board.
    fn knight(&self, _step: usize) -> Option<Square> {
        None
    }

    fn lesson(&self) -> Option<&dyn Lesson> {
        None
    }

    fn legend(&self, _pen: &Pen) -> Option<Legend> {
        None
    }
}

pub fn compose(show: &dyn Show, frame: Frame) -> Scene {
    let time = frame.time.clamp(0.0, show.steps() as f64);
    let hover = frame.hover.filter(|&square| show.board().contains(square));
    let mut pen = Pen::new(show.board(), frame.view, if frame.dark { &theme::DARK } else { &theme::LIGHT });
    chrome::squares(&mut pen);
    show.draw(&mut pen, time, hover);
    if let Some([from, to]) = frame.route.filter(|ends| ends.iter().all(|&end| show.board().contains(end))) {
        pen.trace(&Distances::to(show.board(), to).route_from(from));
    }
    chrome::margins(&mut pen, hover);
    let legend = show.legend(&pen);
    chrome::footer(&mut pen, &show.caption(time as usize), legend);
    pen.finish()
}
