//! The module that draws, solves and teaches: all that Watch, Play and Explain need.

mod advice;
mod backdrop;
mod canvas;
mod capture;
mod lessons;
mod library;
mod picture;
mod tour;
