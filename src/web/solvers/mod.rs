//! The WebAssembly module behind `knightwork/solvers`. It also has the page's rarer jobs, so that they load on first use.

mod advice;
mod counts;
mod levels;
mod library;
mod rules;
