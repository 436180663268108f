//! The two colours of the squares. A knight changes colour with every move.

use std::ops::{Index, IndexMut};

/// The colour of a square. (0, 0) is light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Colour {
    Light,
    Dark,
}

impl Colour {
    pub const BOTH: [Colour; 2] = [Colour::Light, Colour::Dark];

    pub fn other(self) -> Colour {
        match self {
            Colour::Light => Colour::Dark,
            Colour::Dark => Colour::Light,
        }
    }

    /// The colour that a knight stands on after so many moves from this one.
    pub fn after(self, moves: usize) -> Colour {
        if moves.is_multiple_of(2) { self } else { self.other() }
    }
}

/// One value for each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ByColour<T> {
    pub light: T,
    pub dark: T,
}

impl ByColour<usize> {
    pub fn total(self) -> usize {
        self.light + self.dark
    }

    /// How many more there are of one colour than of the other.
    pub fn imbalance(self) -> usize {
        self.light.abs_diff(self.dark)
    }

    /// The colour of which there are more. Light, if they are even.
    pub fn commoner(self) -> Colour {
        if self.dark > self.light { Colour::Dark } else { Colour::Light }
    }
}

impl<T> Index<Colour> for ByColour<T> {
    type Output = T;

    fn index(&self, colour: Colour) -> &T {
        match colour {
            Colour::Light => &self.light,
            Colour::Dark => &self.dark,
        }
    }
}

impl<T> IndexMut<Colour> for ByColour<T> {
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        match colour {
            Colour::Light => &mut self.light,
            Colour::Dark => &mut self.dark,
        }
    }
}
