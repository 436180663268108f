//! Judges other people's answers and programs.
//!
//! - `marking` grades the answers that `text` has read, and `purpose` says whether a text is to be marked at all.
//! - `program` tests a program by running it on cases.
//! - `mistakes` plays the capture game with known bugs, so that both can say why a total is wrong.

pub mod marking;
pub mod mistakes;
pub mod program;
pub mod purpose;
