//! Marks a list of students' answers, made up from the fuzzer's bytes, with at most one wrong answer planted in it.
//! The list must not pass as all correct if it has that answer, and no other answer may be marked wrong.

#![no_main]

libfuzzer_sys::fuzz_target!(|choices: &[u8]| knightwork::assert_marked_fairly(choices));
