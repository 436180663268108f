//! A printed tour with one number changed is not valid, in any layout.

#![no_main]

#[allow(dead_code)]
#[path = "../../../tests/rust/examples.rs"]
mod examples;

use examples::{layouts, print_cells, print_list, with_ends};
use knightwork::Square;
use knightwork::text::check_tours;
use knightwork::tour::{Answer, Problem, Setup};

libfuzzer_sys::fuzz_target!(|input: ([u8; 6], bool, i8)| {
    let (choices, is_from_one, number) = input;
    let [rows, cols, seed, layout, step, kind] = choices.map(usize::from);
    let mut setup = Setup::new(3 + rows % 6, 3 + cols % 6);
    setup.seed = seed as u64;
    let Ok(Answer::Found(tour)) = Problem::new(setup.clone()).and_then(|problem| problem.solve()) else { return };
    let path: Vec<Square> = tour.path().collect();
    let misprint = Misprint { setup, step: step % path.len(), path, first: is_from_one.into(), number: number.into() };
    let pick = |kind| layouts(kind).nth(layout % layouts(kind).count()).unwrap();
    let text = if kind % 3 == 0 { misprint.grid(pick("grid")) } else { misprint.list(pick("list"), kind % 3 == 1) };
    if let Some(text) = text {
        assert!(!check_tours(&text, None).is_ok_and(|all| all.iter().all(|it| it.fault.is_none())), "\n{text}");
    }
});

/// A tour that counts from `first`, with `number` at one step. It prints nothing if that is a tour too.
struct Misprint {
    setup: Setup,
    path: Vec<Square>,
    first: i32,
    step: usize,
    number: i32,
}

impl Misprint {
    fn grid(&self, layout: &str) -> Option<String> {
        let mut steps: Vec<(i32, Square)> = (self.first..).zip(self.path.iter().copied()).collect();
        steps[self.step].0 = self.number;
        steps.sort();
        let follows = |pair: &[(i32, Square)]| pair[0].0 + 1 == pair[1].0 && pair[0].1.is_knight_move_from(pair[1].1);
        if steps.windows(2).all(follows) && matches!(steps[0].0, 0 | 1) {
            return None;
        }
        let mut cells = vec![vec![String::new(); self.setup.cols]; self.setup.rows];
        for (number, square) in steps {
            cells[square.row as usize][square.col as usize] = format!("{number:02}");
        }
        Some(print_cells(&with_ends(layout, &self.path), cells, self.first as usize))
    }

    fn list(&self, layout: &str, is_row: bool) -> Option<String> {
        let mut path = self.path.clone();
        *(if is_row { &mut path[self.step].row } else { &mut path[self.step].col }) = self.number;
        let has_letter = (0..26).contains(&path[self.step].col);
        (path != self.path && has_letter).then(|| print_list(layout, self.setup.rows, &path, self.first))
    }
}
