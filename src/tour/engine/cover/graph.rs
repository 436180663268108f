//! The knight's graph of a problem, at two bytes a square.

use crate::board::{Board, ByColour, Colour, Direction, Directions, Leap};
use crate::error::{Error, try_vec};
use crate::tour::problem::{PlainProblem, Symmetry};

/// A knight move between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: usize,
    pub to: usize,
    pub direction: Direction,
}

/// A set of moves is a [`Directions`] for each cell, which holds a move at both its ends.
impl Move {
    #[inline]
    pub fn add_to(self, sets: &mut [Directions]) {
        sets[self.from] |= self.direction.bit();
        sets[self.to] |= self.direction.opposite().bit();
    }

    #[inline]
    pub fn is_in(self, sets: &[Directions]) -> bool {
        sets[self.from] & self.direction.bit() != 0
    }

    #[inline]
    pub fn toggle_in(self, sets: &mut [Directions]) {
        sets[self.from] ^= self.direction.bit();
        sets[self.to] ^= self.direction.opposite().bit();
    }

    #[inline]
    pub fn remove_from(self, sets: &mut [Directions]) {
        sets[self.from] &= !self.direction.bit();
        sets[self.to] &= !self.direction.opposite().bit();
    }
}

/// How far each direction goes, in cells.
#[derive(Clone, Copy)]
pub struct Strides([isize; 8]);

impl Strides {
    #[inline]
    pub fn step(&self, from: usize, direction: Direction) -> Move {
        Move { from, to: from.wrapping_add_signed(self.0[direction.index()]), direction }
    }

    #[inline]
    pub fn steps(self, from: usize, directions: Directions) -> impl Iterator<Item = Move> {
        Direction::each_in(directions).map(move |direction| self.step(from, direction))
    }

    /// The cells of the path or loop that `links` make through `first`, outwards from it.
    pub fn chain(&self, links: &[Directions], first: usize) -> impl Iterator<Item = usize> {
        let mut ways = links[first];
        let mut here = first;
        let mut onward = 0;
        let rest = std::iter::from_fn(move || {
            // At the start, and at the end of a path, it sets out from `first` by its lowest unused link.
            if onward == 0 {
                (here, onward) = (first, ways & ways.wrapping_neg());
                ways ^= onward;
            }
            let step = self.step(here, Direction::each_in(onward).next()?);
            (here, onward) = (step.to, links[step.to] & !step.direction.opposite().bit());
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
    pub free_ends: ByColour<usize>,
    /// A turn of the board whose copies of a link are made and dropped with it. [`Graph::new`] leaves it at `None`.
    pub symmetry: Symmetry,
}

impl Graph {
    /// The problem must have passed the colour count.
    pub fn new(problem: &PlainProblem) -> Result<Graph, Error> {
        let board = problem.board;
        let strides = Strides(Leap::ALL.map(|leap| leap.down as isize * board.cols as isize + leap.right as isize));
        let mut graph = Graph {
            board,
            strides,
            moves: moves_on(board)?,
            quota: try_vec(2, board.area())?,
            free_ends: ByColour::default(),
            symmetry: Symmetry::None,
        };
        for cell in problem.blocked.iter().map(|&square| board.cell(square)) {
            graph.quota[cell] = 0;
            graph.moves_from(cell).for_each(|step| step.remove_from(&mut graph.moves));
        }
        if !problem.wants_loop() {
            // A path alternates in colour, so it has one end on each colour, or both on the commoner.
            let ByColour { light, dark } = problem.colour_counts();
            graph.free_ends = ByColour { light: light + 1 - dark, dark: dark + 1 - light };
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
            let direction = step.direction.turned(4 / symmetry.copies());
            strides.step(board.cell(symmetry.turn(board, board.square(step.from))), direction)
        };
        (0..symmetry.copies()).scan(step, move |step, copy| {
            *step = if copy == 0 { *step } else { turned(*step) };
            Some(*step)
        })
    }

    pub fn colour(&self, cell: usize) -> Colour {
        self.board.square(cell).colour()
    }

    pub fn open_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.quota.len()).filter(|&cell| self.quota[cell] > 0)
    }
}

/// The moves that stay on the board: those that a square's row and its column both allow.
fn moves_on(board: Board) -> Result<Vec<Directions>, Error> {
    let allowed = |place: usize, side: usize, shift: fn(Leap) -> i32| -> Directions {
        let stays = |direction: &Direction| (0..side as i32).contains(&(place as i32 + shift(direction.leap())));
        Direction::all().filter(stays).map(Direction::bit).sum()
    };
    let by_col: Vec<Directions> = (0..board.cols).map(|col| allowed(col, board.cols, |leap| leap.right)).collect();
    let mut moves = try_vec(0, board.area())?;
    for (row, cells) in moves.chunks_mut(board.cols).enumerate() {
        let by_row = allowed(row, board.rows, |leap| leap.down);
        cells.iter_mut().zip(&by_col).for_each(|(cell, by_col)| *cell = by_row & by_col);
    }
    Ok(moves)
}
