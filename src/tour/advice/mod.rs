//! What the page asks beyond a tour or a proof. Nothing else in `tour` depends on this.

mod ends;
mod finish;
mod measure;
mod misstep;
mod numbering;
mod offer;
mod remainder;
mod setback;
mod stages;

pub(crate) use ends::{Chance, possible_ends};
pub(crate) use finish::{Finish, finish, longest_finishable};
pub(crate) use measure::{crossings, turns};
pub(crate) use misstep::fault_in;
pub(crate) use numbering::tour_along;
pub(crate) use offer::{Offer, nearest_with_tour};
pub(crate) use stages::{Stage, stages};
