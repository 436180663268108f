//! A cover gives every square its quota of moves, called links, so it is one path plus loops. It is
//! a tour once it is in one piece. A square that lacks a link is a free end.

mod augment;
mod graph;
mod knots;
mod links;
mod pattern;
mod pieces;
mod tiles;

pub use augment::{Augmenter, Shortage};
pub use graph::{Directions, Graph, Move, opposite};
pub use knots::Knots;
pub use links::Cover;
pub use pieces::Pieces;
pub use tiles::{Region, Tiling};
