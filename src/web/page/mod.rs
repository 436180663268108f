//! The WebAssembly module that the page loads first. It draws, and solves what Watch, Play and Explain open with.

mod capture;
mod lessons;
mod limits;
mod picture;
mod tour;
