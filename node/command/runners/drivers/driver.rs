//! Answers each case on standard input with a reply on standard error, and limits the program's memory.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{Write, stdin, stdout};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const STACK: usize = 128 << 20;
const MAX_MEMORY_BYTES: usize = 1 << 30;
const MAX_REPLY_TEXT_LENGTH: usize = 2000;

struct Limited(AtomicUsize);

#[global_allocator]
static MEMORY: Limited = Limited(AtomicUsize::new(0));

unsafe impl GlobalAlloc for Limited {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let used = self.0.fetch_add(layout.size(), Relaxed) + layout.size();
        if used > MAX_MEMORY_BYTES { std::ptr::null_mut() } else { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, place: *mut u8, layout: Layout) {
        self.0.fetch_sub(layout.size(), Relaxed);
        System.dealloc(place, layout)
    }
}

/// In whichever type of integer the solution takes.
pub fn pawns<Number: std::convert::TryFrom<i32>>(numbers: &[i32]) -> Vec<Vec<Number>> {
    numbers[3..].chunks(2).map(|pawn| pawn.iter().flat_map(|&it| Number::try_from(it)).collect()).collect()
}

/// An answer without the `Some` or the `Ok` round it.
fn unwrapped(text: &str) -> &str {
    text.strip_prefix("Some(").or(text.strip_prefix("Ok(")).and_then(|it| it.strip_suffix(')')).unwrap_or(text)
}

pub fn serve(is_capture: bool, answer: fn(&[i32]) -> String) {
    let work = move || {
        eprintln!("\n@knightwork-ready");
        let mut numbers: Vec<i32> = Vec::new();
        for line in stdin().lines().flatten() {
            numbers.extend(line.split_whitespace().flat_map(str::parse::<i32>));
            if numbers.len() > 2 && (!is_capture || numbers.len() == 3 + 2 * numbers[2] as usize) {
                let shown = answer(&std::mem::take(&mut numbers)).replace(' ', "");
                let text: String = unwrapped(&shown).chars().take(MAX_REPLY_TEXT_LENGTH).collect();
                let _ = stdout().flush();
                eprintln!("\n@knightwork-reply {{\"kind\":\"returned\",\"text\":{:?}}}", text);
            }
        }
    };
    let ended = std::thread::Builder::new().stack_size(STACK).spawn(work).unwrap().join();
    std::process::exit(ended.is_err().into());
}
