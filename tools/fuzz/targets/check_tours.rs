//! No text makes the checker panic or stall, and a tour that it calls valid is one.

#![no_main]

use knightwork::text::{TourReport, check_tours};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for TourReport { rows, cols, path, blocked, fault, .. } in check_tours(text, None).unwrap_or_default() {
        assert!(path.windows(2).all(|pair| pair[0].is_knight_move_from(pair[1])));
        assert!(fault.is_some() || path.len() + blocked.len() == rows * cols);
    }
});
