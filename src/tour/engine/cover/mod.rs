//! A *cover* is a 2-factor of the knight's graph: a set of moves, called *links*, that gives each square its quota.
//! The quota is two links, or one at a chosen end. So a cover is one path and any number of loops, its *pieces*, and
//! it is a tour once it is in one piece. Where an end is not chosen, some square may lack a link: that is a *free end*.

mod augment;
mod graph;
mod knots;
mod links;
mod pattern;
mod pieces;
mod tiles;

pub use augment::{Augmenter, Shortage};
pub use graph::{Graph, Move};
pub use knots::Knots;
pub use links::Cover;
pub use pieces::Pieces;
pub use tiles::{Region, Tiling};
