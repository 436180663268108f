//! Lines of play, read from the subset table.

use super::table::{TURNS_KEPT, Table};
use super::{Player, Position};
use crate::board::Distances;
use crate::{Error, Square};

/// The outcome of best play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(rename_all = "camelCase"), tsify(rename = "CaptureSolution"))]
#[non_exhaustive]
pub struct Solution {
    /// The number of knight moves in the whole game.
    pub total: u32,
    /// A best line. Among equally good pawns, a player takes the one listed first.
    pub turns: Vec<Turn>,
    /// For each pawn, the total if it is taken first and best play follows.
    pub total_if_taken: Vec<u32>,
}

/// One capture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Turn {
    /// Who picks the pawn.
    pub player: Player,
    /// An index into the setup's pawns.
    pub pawn: usize,
    /// A shortest route, from the knight's square to the pawn's.
    pub path: Vec<Square>,
}

impl Turn {
    /// The number of knight moves in this turn.
    pub fn moves(&self) -> u32 {
        self.path.len().saturating_sub(1) as u32
    }
}

/// For each pawn that remains at some turn, the game's final total if it is taken then.
pub(crate) type Outcomes = Vec<Option<u32>>;

/// A game in progress, which knows what each choice is worth.
pub(crate) struct Game<'a> {
    position: &'a Position,
    distances: Vec<Distances>,
    pub turns: Vec<Turn>,
    /// A bit for each pawn that those turns have taken. It spares `remains` a search of the turns.
    taken: u32,
    /// The latest table, and the pawn behind each of its bits.
    solved: Option<(Table, Vec<usize>)>,
    /// The size of the first pass, in sets.
    first_pass: Option<f64>,
}

impl<'a> Game<'a> {
    pub fn new(position: &'a Position) -> Game<'a> {
        Game { position, distances: position.distances(), turns: Vec::new(), taken: 0, solved: None, first_pass: None }
    }

    pub fn to_move(&self) -> Player {
        self.position.to_move.after(self.turns.len())
    }

    pub fn total(&self) -> u32 {
        self.turns.iter().map(Turn::moves).sum()
    }

    pub fn remains(&self, pawn: usize) -> bool {
        pawn < self.position.pawns.len() && self.taken & 1 << pawn == 0
    }

    /// How many moves the knight needs to reach a pawn.
    pub fn moves_to(&self, pawn: usize) -> Option<u32> {
        self.distances[pawn].from(self.knight())
    }

    pub fn take(&mut self, pawn: usize) {
        let path = self.distances[pawn].route_from(self.knight());
        self.turns.push(Turn { player: self.to_move(), pawn, path });
        self.taken |= 1 << pawn;
    }

    /// The pawn that the player to move should take, if any remains.
    pub fn best(&self, outcomes: &Outcomes) -> Option<usize> {
        let choices = outcomes.iter().enumerate().filter_map(|(pawn, &total)| Some((pawn, total?)));
        self.to_move().pick(choices, |&(_, total)| total).map(|(pawn, _)| pawn)
    }

    pub fn outcomes(&mut self, progress: &mut dyn FnMut(f64)) -> Result<Outcomes, Error> {
        let count = self.position.pawns.len();
        let remaining: Vec<usize> = (0..count).filter(|&pawn| self.remains(pawn)).collect();
        let (table, pawns) = match self.solved.take() {
            Some((table, pawns)) if pawns.len() - remaining.len() < TURNS_KEPT => (table, pawns),
            _ => (self.pass(&remaining, progress)?, remaining),
        };
        let bits = || (0..pawns.len()).filter(|&bit| self.remains(pawns[bit]));
        let set: usize = bits().map(|bit| 1 << bit).sum();
        let so_far = self.total();
        let mut outcomes = vec![None; count];
        for bit in bits() {
            let hop = self.moves_to(pawns[bit]);
            outcomes[pawns[bit]] = hop.map(|hop| so_far + hop + table.value(set ^ (1 << bit), bit));
        }
        self.solved = Some((table, pawns));
        Ok(outcomes)
    }

    /// Each pass is a fixed fraction of the one before, so its size tells how much of the whole game's work is left.
    fn pass(&mut self, pawns: &[usize], progress: &mut dyn FnMut(f64)) -> Result<Table, Error> {
        let size = f64::from(1 << pawns.len());
        let left = size / *self.first_pass.get_or_insert(size);
        let this_pass = left * (1.0 - 1.0 / f64::from(1 << TURNS_KEPT));
        let mut report = |share: f64| progress(1.0 - left + share * this_pass);
        let hop =
            |from: usize, to: usize| self.distances[pawns[to]].from(self.position.pawns[pawns[from]]).unwrap_or(0);
        Table::new(hop, pawns.len(), self.to_move(), &mut report)
    }

    fn knight(&self) -> Square {
        self.position.knight_after(&self.turns)
    }
}

impl Position {
    /// Where the knight stands once these turns are played.
    pub(crate) fn knight_after(&self, turns: &[Turn]) -> Square {
        turns.last().map_or(self.knight, |turn| self.pawns[turn.pawn])
    }

    /// Plays the game perfectly. Time and memory double with each pawn, up to 134 MB at 26.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfMemory`] if the table cannot be allocated.
    pub fn solve(&self) -> Result<Solution, Error> {
        let mut game = Game::new(self);
        let mut outcomes = game.outcomes(&mut |_| ())?;
        let total_if_taken = outcomes.iter().flatten().copied().collect();
        while let Some(pawn) = game.best(&outcomes) {
            game.take(pawn);
            outcomes = game.outcomes(&mut |_| ())?;
        }
        Ok(Solution { total: game.total(), turns: game.turns, total_if_taken })
    }
}
