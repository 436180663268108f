//! The calls of a recursion, laid out as a tree.

use std::ops::Range;

use super::Tone;
use super::card::{Level, Node};
use super::subsets::{State, Subsets};

/// With more pawns, only the open branch is unfolded.
const MAX_PAWNS_WHOLE: usize = 4;

/// One call, with all that becomes of it.
pub struct Call {
    pub state: State,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub value: u32,
    pub is_hit: bool,
    /// The pawn that the player to move takes.
    pub pick: Option<usize>,
}

/// One step of the lesson. Calls are named by their order.
#[derive(Clone, Copy)]
pub struct Moment {
    pub current: usize,
    /// Whether the current call has all its children's values.
    pub has_returned: bool,
    /// How many calls have been made.
    pub made: usize,
}

/// A finished run, as it stood at one moment.
pub struct Tree<'a> {
    pub game: &'a Subsets,
    pub calls: &'a [Call],
    pub moment: Moment,
}

/// A call, and the share of the tree's width that is its own.
type Placed = (usize, Range<f32>);

impl Tree<'_> {
    /// Every call has its last place from the start, so nothing moves as the tree grows.
    pub fn levels(&self) -> Vec<Level> {
        let mut row: Vec<Placed> = vec![(0, 0.0..1.0)];
        let mut levels = vec![Level { player: None, nodes: vec![self.node(&row[0], 0.5)] }];
        for depth in 0..self.game.count {
            let below = |parent: &Placed| {
                let middle = parent.1.start.midpoint(parent.1.end);
                self.children(parent).into_iter().map(move |child| (child, middle))
            };
            let children: Vec<(Placed, f32)> = row.iter().flat_map(below).collect();
            let nodes = children.iter().map(|(child, parent)| self.node(child, *parent)).collect();
            levels.push(Level { player: Some(self.game.player(self.game.start()).after(depth)), nodes });
            row = children.into_iter().map(|(child, _)| child).collect();
        }
        levels
    }

    /// Those of a call that has been made. They share its width, or the whole width where only one call a level is unfolded.
    fn children(&self, (call, share): &Placed) -> Vec<Placed> {
        let is_whole = self.game.count <= MAX_PAWNS_WHOLE;
        let children = &self.calls[*call].children;
        let is_unfolded = *call < self.moment.made && (is_whole || self.is_on_path(*call));
        let share = if is_whole { share.clone() } else { 0.0..1.0 };
        let edge = |index: usize| share.start + (share.end - share.start) * index as f32 / children.len() as f32;
        let placed = children.iter().enumerate().map(|(index, &child)| (child, edge(index)..edge(index + 1)));
        placed.filter(|_| is_unfolded).collect()
    }

    /// Whether it is the current call, or waits for it.
    fn is_on_path(&self, call: usize) -> bool {
        std::iter::successors(Some(self.moment.current), |&below| self.calls[below].parent).any(|open| open == call)
    }

    fn is_done(&self, call: usize) -> bool {
        let is_decided = self.moment.has_returned || self.calls[call].children.is_empty();
        call < self.moment.made && if call == self.moment.current { is_decided } else { !self.is_on_path(call) }
    }

    fn is_picked(&self, call: usize) -> bool {
        let picks = |parent: usize| self.is_done(parent) && self.calls[parent].pick == Some(self.calls[call].state.at);
        self.calls[call].parent.is_some_and(picks)
    }

    /// Whether it is on the best line from the current call.
    fn is_chosen(&self, call: usize) -> bool {
        let leads_here = |parent: usize| parent == self.moment.current || self.is_chosen(parent);
        self.is_picked(call) && self.calls[call].parent.is_some_and(leads_here)
    }

    fn node(&self, (index, share): &Placed, parent: f32) -> Node {
        let (index, call) = (*index, &self.calls[*index]);
        let tone = match call {
            _ if index >= self.moment.made => Tone::Faint,
            _ if index == self.moment.current => Tone::Current,
            _ if self.is_chosen(index) => Tone::Chosen,
            Call { is_hit: true, .. } => Tone::Hit,
            _ if self.is_on_path(index) => Tone::Source,
            _ => Tone::Plain,
        };
        Node {
            share: [share.start, share.end],
            parent,
            at: self.game.spot(call.state.at),
            hop: call.parent.map(|parent| self.game.hop(self.calls[parent].state.at, call.state.at)),
            value: self.is_done(index).then_some(call.value),
            tone,
            is_picked: self.is_picked(index),
        }
    }
}
