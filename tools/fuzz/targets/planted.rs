//! A class with one wrong answer is never all right, and no right answer is called wrong.

#![no_main]

libfuzzer_sys::fuzz_target!(|choices: &[u8]| knightwork::assert_marked_fairly(choices));
