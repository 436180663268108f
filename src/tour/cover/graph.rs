//! The knight's graph of a problem, at two bytes a square.

use crate::board::{Board, LEAPS};
use crate::error::{Error, try_vec};
use crate::tour::problem::Problem;
use crate::tour::symmetry::Symmetry;

/// A set of directions, one bit for each of [`LEAPS`].
pub type Directions = u8;

pub fn each(mut directions: Directions) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (directions != 0).then(|| {
            let direction = directions.trailing_zeros() as usize;
            directions &= directions - 1;
            direction
        })
    })
}

pub fn opposite(direction: usize) -> usize {
    direction ^ 4
}

/// A knight move between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: usize,
    pub to: usize,
    pub direction: usize,
}

impl Move {
    pub fn add_to(self, sets: &mut [Directions]) {
        sets[self.from] |= 1 << self.direction;
        sets[self.to] |= 1 << opposite(self.direction);
    }

    pub fn is_in(self, sets: &[Directions]) -> bool {
        sets[self.from] & (1 << self.direction) != 0
    }

    pub fn toggle_in(self, sets: &mut [Directions]) {
        sets[self.from] ^= 1 << self.direction;
        sets[self.to] ^= 1 << opposite(self.direction);
    }

    pub fn remove_from(self, sets: &mut [Directions]) {
        sets[self.from] &= !(1 << self.direction);
        sets[self.to] &= !(1 << opposite(self.direction));
    }
}

/// How far each direction goes, in cells.
#[derive(Clone, Copy)]
pub struct Strides([isize; 8]);

impl Strides {
    pub fn step(&self, from: usize, direction: usize) -> Move {
        Move { from, to: from.wrapping_add_signed(self.0[direction % 8]), direction }
    }

    pub fn steps(self, from: usize, directions: Directions) -> impl Iterator<Item = Move> {
        each(directions).map(move |direction| self.step(from, direction))
    }

    /// The cells of the path or loop that `links` make through `first`, outwards from it.
    pub fn chain(&self, links: &[Directions], first: usize) -> impl Iterator<Item = usize> {
        let mut ways = links[first];
        let (mut here, mut onward) = (first, 0);
        let rest = std::iter::from_fn(move || {
            if onward == 0 {
                (here, onward) = (first, ways & ways.wrapping_neg());
                ways ^= onward;
            }
            let step = self.step(here, each(onward).next()?);
            (here, onward) = (step.to, links[step.to] & !(1 << opposite(step.direction)));
            (here != first).then_some(here)
        });
        std::iter::once(first).chain(rest)
    }
}

pub struct Graph {
    pub board: Board,
    pub strides: Strides,
    /// The moves that each cell may use.
    pub moves: Vec<Directions>,
    /// How many of them a tour uses: 0 on a blocked square, 1 on a chosen end, otherwise 2.
    pub quota: Vec<u8>,
    /// For each colour, how many ends of the tour are free to fall on any square of it.
    pub free_ends: [usize; 2],
    /// A turn of the board whose copies of a link are made and dropped with it. [`Graph::new`] leaves it at `None`.
    pub symmetry: Symmetry,
}

impl Graph {
    /// The problem must have passed the colour count.
    pub fn new(problem: &Problem) -> Result<Graph, Error> {
        let board = problem.board;
        let strides = Strides(LEAPS.map(|(down, right)| down as isize * board.cols as isize + right as isize));
        let mut graph = Graph {
            board,
            strides,
            moves: moves_on(board)?,
            quota: try_vec(2, board.area())?,
            free_ends: [0, 0],
            symmetry: Symmetry::None,
        };
        for cell in problem.blocked.iter().map(|&square| board.cell(square)) {
            graph.quota[cell] = 0;
            graph.moves_from(cell).for_each(|step| step.remove_from(&mut graph.moves));
        }
        if !problem.wants_loop() {
            let [light, dark] = problem.colour_counts();
            graph.free_ends = [light + 1 - dark, dark + 1 - light];
            for (_, square) in problem.chosen_ends() {
                graph.quota[board.cell(square)] = 1;
                graph.free_ends[square.colour()] -= 1;
            }
        }
        Ok(graph)
    }

    pub fn moves_from(&self, cell: usize) -> impl Iterator<Item = Move> + use<> {
        self.strides.steps(cell, self.moves[cell])
    }

    /// A move and its turned copies.
    pub fn copies(&self, step: Move) -> impl Iterator<Item = Move> + use<> {
        let Graph { board, symmetry, strides, .. } = *self;
        let turned = move |step: Move| {
            let direction = (step.direction + 8 / symmetry.copies()) % 8;
            strides.step(board.cell(symmetry.turn(board, board.square(step.from))), direction)
        };
        (0..symmetry.copies()).scan(step, move |step, copy| {
            *step = if copy == 0 { *step } else { turned(*step) };
            Some(*step)
        })
    }

    pub fn colour(&self, cell: usize) -> usize {
        self.board.square(cell).colour()
    }

    pub fn open_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.quota.len()).filter(|&cell| self.quota[cell] > 0)
    }
}

/// The moves that stay on the board: those that a square's row and its column both allow.
fn moves_on(board: Board) -> Result<Vec<Directions>, Error> {
    let allowed = |place: usize, side: usize, shift: fn((i32, i32)) -> i32| -> Directions {
        let stays = |&direction: &usize| (0..side as i32).contains(&(place as i32 + shift(LEAPS[direction])));
        (0..8).filter(stays).map(|direction| 1 << direction).sum()
    };
    let by_col: Vec<Directions> = (0..board.cols).map(|col| allowed(col, board.cols, |leap| leap.1)).collect();
    let mut moves = try_vec(0, board.area())?;
    for (row, cells) in moves.chunks_mut(board.cols).enumerate() {
        let by_row = allowed(row, board.rows, |leap| leap.0);
        cells.iter_mut().zip(&by_col).for_each(|(cell, by_col)| *cell = by_row & by_col);
    }
    Ok(moves)
}
