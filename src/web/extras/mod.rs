//! What the page's first screen does without. The npm package is this module too.

mod advice;
mod arguments;
mod counting;
mod lessons;
mod library;
mod marking;
mod pasted;
mod shapes;
mod testing;
mod values;
mod written;
