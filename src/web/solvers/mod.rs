//! The module that draws, solves and teaches: all that Watch, Play and Explain need.

mod advice;
mod capture;
mod counts;
mod lessons;
mod library;
mod limits;
mod picture;
mod tour;
