//! What the page asks beyond a tour or a proof, once its first screen is past. Nothing else in `tour` depends on this.

mod ends;
mod finish;
mod numbering;
mod offer;
mod random_start;
mod remainder;
mod setback;
mod stages;

pub(crate) use ends::{Chance, possible_ends};
pub(crate) use finish::{Finish, finish, longest_finishable};
pub(crate) use numbering::tour_along;
pub(crate) use offer::{Change, Offer, nearest_with_tour};
pub(crate) use random_start::random_start;
pub(crate) use setback::Setback;
pub(crate) use stages::{Stage, record_stages, stages};
