//! Rules of thumb for a knight's next move, and how far each gets without stepping back.

mod every_start;
mod order;
mod rule;

pub(crate) use every_start::walk_by_rule;
pub use every_start::{EveryStart, try_every_start};
pub use order::MoveOrder;
pub use rule::Rule;
