//! The module that reads and writes text, and judges programs. The page loads it into a worker, on first use.

mod fault;
mod library;
mod marking;
mod mistakes;
mod moves;
mod pasted;
mod testing;
mod written;
