//! For tests: checks that what a proof says is true of its board. It shares no code with the provers.

use std::collections::BTreeSet;

use crate::board::Colour;
use crate::tour::proofs::{Argument, Lines, Proof};
use crate::tour::reference::{all_tours, has_tour, open_squares};
use crate::tour::{Clue, Setup, Symmetry};
use crate::{Role, Square};

/// Knight moves, each in both directions.
type Moves = BTreeSet<(Square, Square)>;

struct Checker<'a> {
    setup: &'a Setup,
    open: Vec<Square>,
    marked: &'a [Square],
}

/// Whether a proof's numbers and marked squares are right, and rule out a tour. A proof by search is searched again,
/// so the board must be small.
pub fn holds(setup: &Setup, proof: &Proof) -> bool {
    let setup = &Setup { closed: setup.closed || setup.symmetry != Symmetry::None, ..setup.clone() };
    let is_distinct = proof.squares.iter().collect::<BTreeSet<_>>().len() == proof.squares.len();
    is_distinct && Checker { setup, open: open_squares(setup), marked: &proof.squares }.holds(&proof.argument)
}

fn colour_of(square: Square) -> Colour {
    if (square.row + square.col) % 2 == 0 { Colour::Light } else { Colour::Dark }
}

impl Checker<'_> {
    fn holds(&self, argument: &Argument) -> bool {
        let Checker { setup, ref open, marked } = *self;
        let is_part = |count: usize| count == marked.len() && (1..open.len()).contains(&count);
        let are_dead_ends = |squares: &[Square]| {
            squares == marked && marked.iter().all(|&at| self.neighbours(at).count() == 1 && !self.is_fixed_end(at))
        };
        match *argument {
            Argument::AllBlocked => open.is_empty(),
            Argument::LoopOfOne => setup.closed && open.len() == 1,
            Argument::EndsAlike { light, dark, colour } => {
                let ends: Vec<Square> = setup.start.into_iter().chain(setup.end).collect();
                self.has_colours(light, dark) && light == dark && ends == marked && self.marked_of(colour) == 2
            }
            Argument::UnevenLoop { light, dark } => {
                self.has_colours(light, dark) && light != dark && setup.closed && self.marks_commoner_colour()
            }
            Argument::EndOnWrongColour { light, dark, role, needed } => {
                let is_commoner = 2 * self.count(needed) > open.len();
                self.has_colours(light, dark) && is_commoner && self.marks_end(role) && self.marked_of(needed) == 0
            }
            Argument::ColourRunsOut { light, dark, scarce } => {
                self.has_colours(light, dark) && 2 * self.count(scarce) + 1 < open.len() && self.marks_commoner_colour()
            }
            Argument::FourWideLoop { lines } => setup.closed && self.outer_half(lines).is_some_and(|it| it == marked),
            Argument::FourWideInnerEnd { lines, role } => {
                self.marks_end(role) && self.outer_half(lines).is_some_and(|outer| !outer.contains(&marked[0]))
            }
            Argument::Isolated { square } => is_part(1) && marked == [square] && self.neighbours(square).count() == 0,
            Argument::Disconnected { count } => {
                is_part(count) && marked.iter().flat_map(|&at| self.neighbours(at)).all(|to| marked.contains(&to))
            }
            Argument::DeadEnds { ref squares } => {
                are_dead_ends(squares) && !marked.is_empty() && Colour::BOTH.map(|it| self.free_ends(it)) == [0, 0]
            }
            Argument::DeadEndsOfColour { ref squares, colour, free_ends } => {
                are_dead_ends(squares) && free_ends == self.free_ends(colour) && self.marked_of(colour) > free_ends
            }
            Argument::ForcedLoop { count } => {
                let forced = self.follow_forced_moves();
                is_part(count) && count > 2 && forced.has_chain(&[marked, &marked[..1]].concat())
            }
            Argument::ForcedPath { count } => {
                let forced = self.follow_forced_moves();
                let has_both_ends = forced.ends.contains(&marked[0]) && forced.ends.contains(&marked[count - 1]);
                is_part(count) && count > 1 && has_both_ends && forced.has_chain(marked)
            }
            Argument::ForcedIsolation { square } => self.is_starved(square, 0),
            Argument::ForcedDeadEnd { square } => self.is_starved(square, 1),
            Argument::Crowded { count, needed, room, free_ends } => {
                let colour = colour_of(marked[0]);
                let quota = |at: Square| 2 - usize::from(self.is_fixed_end(at));
                let room_on =
                    |&at: &Square| self.neighbours(at).filter(|to| marked.contains(to)).count().min(quota(at));
                (count, count, free_ends) == (marked.len(), self.marked_of(colour), self.free_ends(colour))
                    && needed + free_ends == marked.iter().map(|&at| quota(at)).sum()
                    && room == open.iter().map(room_on).sum()
                    && room < needed
            }
            Argument::Exhausted => {
                is_part(marked.len())
                    && !has_tour(&Setup { clues: Vec::new(), symmetry: Symmetry::None, ..setup.clone() })
            }
            Argument::QuarterTurn { moves, recolours } => {
                let turned = |at: Square| Square::new(at.col, setup.rows as i32 - 1 - at.row);
                setup.symmetry == Symmetry::Quarter
                    && 4 * moves == open.len()
                    && open.iter().all(|&at| (colour_of(at) != colour_of(turned(at))) == recolours)
                    && (moves % 2 == 1) != recolours
            }
            Argument::SymmetryExhausted { between_ends } => {
                setup.symmetry != Symmetry::None
                    && between_ends == (setup.start.is_some() && setup.end.is_some())
                    && all_tours(&Setup { clues: Vec::new(), ..setup.clone() }).is_empty()
            }
            Argument::CluesShareStep { one, other } => marked == [one, other] && self.are_given_apart(one, other, 0),
            Argument::CluesShareSquare { square } => {
                marked == [square] && (1..open.len()).any(|apart| self.are_given_apart(square, square, apart))
            }
            Argument::CluesTooFar { one, other, apart, needed } => {
                let is_shortest =
                    self.within(needed, one).contains(&other) && !self.within(needed - 1, one).contains(&other);
                marked == [one, other] && self.are_given_apart(one, other, apart) && is_shortest && needed > apart
            }
            Argument::CluesOffColour { one, other, apart } => {
                let is_off = (colour_of(one) == colour_of(other)) != (apart % 2 == 0);
                marked == [one, other] && self.are_given_apart(one, other, apart) && is_off
            }
            Argument::CluesExhausted { count } => {
                let keeping = |clues| all_tours(&Setup { clues, ..setup.clone() });
                let named = setup.clues.iter().copied().filter(|clue| marked.contains(&clue.square)).collect();
                // Clues are to blame only where there is a tour without them.
                count == marked.len() && keeping(named).is_empty() && !keeping(Vec::new()).is_empty()
            }
        }
    }

    fn neighbours(&self, square: Square) -> impl Iterator<Item = Square> {
        self.open.iter().copied().filter(move |to| to.is_knight_move_from(square))
    }

    /// The squares at most so many moves from `start`.
    fn within(&self, moves: usize, start: Square) -> BTreeSet<Square> {
        let grow = |near: BTreeSet<Square>, _| near.iter().flat_map(|&at| self.neighbours(at).chain([at])).collect();
        (0..moves).fold(BTreeSet::from([start]), grow)
    }

    fn count(&self, colour: Colour) -> usize {
        self.open.iter().filter(|&&at| colour_of(at) == colour).count()
    }

    fn has_colours(&self, light: usize, dark: usize) -> bool {
        Colour::BOTH.map(|colour| self.count(colour)) == [light, dark]
    }

    fn marked_of(&self, colour: Colour) -> usize {
        self.marked.iter().filter(|&&at| self.open.contains(&at) && colour_of(at) == colour).count()
    }

    fn marks_commoner_colour(&self) -> bool {
        let colour = colour_of(self.marked[0]);
        [self.marked_of(colour), self.count(colour)] == [self.marked.len(); 2]
            && 2 * self.marked.len() > self.open.len()
    }

    fn marks_end(&self, role: Role) -> bool {
        match role {
            Role::Start => self.marked == self.setup.start.as_slice(),
            _ => role == Role::End && self.marked == self.setup.end.as_slice(),
        }
    }

    /// The squares of the outer lines, if they are half of all, of both colours, and no move joins two of them.
    fn outer_half(&self, lines: Lines) -> Option<Vec<Square>> {
        let is_outer = |at: &Square| [0, 3].contains(if lines == Lines::Rows { &at.row } else { &at.col });
        let outer: Vec<Square> = self.open.iter().copied().filter(is_outer).collect();
        let is_apart = !outer.iter().flat_map(|&at| self.neighbours(at)).any(|to| is_outer(&to));
        let has_both_colours = outer.iter().any(|&at| colour_of(at) != colour_of(outer[0]));
        (2 * outer.len() == self.open.len() && is_apart && has_both_colours).then_some(outer)
    }

    /// A closed tour with both its ends given is a path between them, and so is one of two squares.
    fn is_path(&self) -> bool {
        !self.setup.closed || self.setup.start.and(self.setup.end).is_some() || self.open.len() == 2
    }

    fn is_fixed_end(&self, square: Square) -> bool {
        self.is_path() && [self.setup.start, self.setup.end].contains(&Some(square))
    }

    /// How many of the tour's ends lie on a colour.
    fn ends_on(&self, colour: Colour) -> usize {
        if self.is_path() { 2 * self.count(colour) + 1 - self.open.len() } else { 0 }
    }

    fn free_ends(&self, colour: Colour) -> usize {
        self.ends_on(colour) - self.open.iter().filter(|&&at| self.is_fixed_end(at) && colour_of(at) == colour).count()
    }

    /// The fewest moves that a square can do with, once these ends are known.
    fn fewest_moves(&self, square: Square, ends: &BTreeSet<Square>) -> usize {
        let rivals = ends.iter().filter(|&&end| end != square && colour_of(end) == colour_of(square)).count();
        if self.is_fixed_end(square) || rivals < self.ends_on(colour_of(square)) { 1 } else { 2 }
    }

    /// Applies three rules until they add nothing.
    fn follow_forced_moves(&self) -> Forced {
        let mut known = Forced::default();
        loop {
            let before = known.clone();
            for &from in &self.open {
                let left = || self.neighbours(from).filter(|&to| !before.lost.contains(&(from, to)));
                if self.is_fixed_end(from) || (self.is_path() && left().count() < 2) {
                    known.ends.insert(from);
                }
                for to in self.neighbours(from) {
                    if left().filter(|&other| other != to).count() < self.fewest_moves(from, &before.ends) {
                        known.used.extend([(from, to), (to, from)]);
                    }
                    let others =
                        self.neighbours(from).filter(|&other| other != to && before.used.contains(&(from, other)));
                    if others.count() + usize::from(before.ends.contains(&from)) >= 2 {
                        known.lost.extend([(from, to), (to, from)]);
                    }
                }
            }
            if known == before {
                return known;
            }
        }
    }

    /// Whether the square loses its moves to the other marked squares, and the `ways` that it keeps are too few.
    fn is_starved(&self, square: Square, ways: usize) -> bool {
        let forced = self.follow_forced_moves();
        self.marked[0] == square
            && self.marked[1..].iter().all(|&to| forced.lost.contains(&(square, to)))
            && self.neighbours(square).count() == ways + self.marked.len() - 1
            && ways < self.fewest_moves(square, &forced.ends)
    }

    /// Whether `other` is given a step that is `apart` after one given to `one`. A chosen end is a given step.
    fn are_given_apart(&self, one: Square, other: Square, apart: usize) -> bool {
        let is_given = |square: Square, step: usize| {
            self.setup.clues.contains(&Clue { step, square })
                || [(0, self.setup.start), (self.open.len() - 1, self.setup.end)].contains(&(step, Some(square)))
        };
        (0..self.open.len()).any(|step| is_given(one, step) && is_given(other, step + apart))
    }
}

/// What every tour would have to do.
#[derive(Clone, Default, PartialEq)]
struct Forced {
    ends: BTreeSet<Square>,
    used: Moves,
    lost: Moves,
}

impl Forced {
    fn has_chain(&self, squares: &[Square]) -> bool {
        squares.windows(2).all(|pair| self.used.contains(&(pair[0], pair[1])))
    }
}
