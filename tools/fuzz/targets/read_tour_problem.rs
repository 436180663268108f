//! No text makes the reader of problems and drawn boards panic or stall.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = knightwork::text::read_tour_problem(text);
});
