//! No text makes the reader of capture cases panic or stall.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = knightwork::text::read_capture_cases(text);
});
