//! Answers each case on standard input with a reply on standard error, and limits the program's memory.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::stdin;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const STACK: usize = 128 << 20;
const MOST_MEMORY: usize = 1 << 30;
const LONGEST_TEXT: usize = 2000;

struct Limited(AtomicUsize);

#[global_allocator]
static MEMORY: Limited = Limited(AtomicUsize::new(0));

unsafe impl GlobalAlloc for Limited {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let used = self.0.fetch_add(layout.size(), Relaxed) + layout.size();
        if used > MOST_MEMORY { std::ptr::null_mut() } else { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, place: *mut u8, layout: Layout) {
        self.0.fetch_sub(layout.size(), Relaxed);
        System.dealloc(place, layout)
    }
}

pub fn pawns(numbers: &[i32]) -> Vec<Vec<i32>> {
    numbers[3..].chunks(2).map(<[i32]>::to_vec).collect()
}

pub fn serve(is_capture: bool, answer: fn(&[i32]) -> String) {
    let work = move || {
        let mut numbers: Vec<i32> = Vec::new();
        for line in stdin().lines().flatten() {
            numbers.extend(line.split_whitespace().flat_map(str::parse::<i32>));
            if numbers.len() > 2 && (!is_capture || numbers.len() == 3 + 2 * numbers[2] as usize) {
                let text: String = answer(&std::mem::take(&mut numbers)).replace(' ', "").chars().take(LONGEST_TEXT).collect();
                eprintln!("\n@knightwork-reply {{\"kind\":\"returned\",\"text\":{text:?}}}");
            }
        }
    };
    let ended = std::thread::Builder::new().stack_size(STACK).spawn(work).unwrap().join();
    std::process::exit(ended.is_err().into());
}
