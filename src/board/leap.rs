//! The knight's eight leaps, and the directions that name them.

/// An offset of so many rows and columns, such as two down and one right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(from = "[i32; 2]", into = "[i32; 2]"), tsify(type = "[down: number, right: number]"))]
pub(crate) struct Leap {
    pub down: i32,
    pub right: i32,
}

impl Leap {
    /// Clockwise from one o'clock, so that opposite leaps are four apart.
    pub const ALL: [Leap; 8] = [
        Leap { down: -2, right: 1 },
        Leap { down: -1, right: 2 },
        Leap { down: 1, right: 2 },
        Leap { down: 2, right: 1 },
        Leap { down: 2, right: -1 },
        Leap { down: 1, right: -2 },
        Leap { down: -1, right: -2 },
        Leap { down: -2, right: -1 },
    ];

    /// The knight's leaps that a table of moves does not hold.
    pub fn lacking_in(table: &[Leap]) -> impl Iterator<Item = Leap> {
        Leap::ALL.into_iter().filter(|leap| !table.contains(leap))
    }
}

impl From<[i32; 2]> for Leap {
    fn from([down, right]: [i32; 2]) -> Leap {
        Leap { down, right }
    }
}

impl From<Leap> for [i32; 2] {
    fn from(leap: Leap) -> [i32; 2] {
        [leap.down, leap.right]
    }
}

/// A leap's place in [`Leap::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Direction(u8);

/// A set of directions, with the [`Direction::bit`] of each. It is a plain byte, so that loops over a board vectorise.
pub(crate) type Directions = u8;

impl Direction {
    /// The directions from one o'clock to five o'clock. Each other direction is the opposite of one of these.
    pub const RIGHTWARD: Directions = 0x0f;

    /// An index past 7 goes round the clock again.
    #[inline]
    pub const fn new(index: usize) -> Direction {
        Direction((index % 8) as u8)
    }

    pub fn all() -> impl Iterator<Item = Direction> + Clone {
        (0..8).map(Direction::new)
    }

    /// The members of a set, in order.
    #[inline]
    pub fn each_in(mut set: Directions) -> impl Iterator<Item = Direction> {
        std::iter::from_fn(move || {
            (set != 0).then(|| {
                let first = Direction(set.trailing_zeros() as u8);
                set &= set - 1;
                first
            })
        })
    }

    /// From 0 to 7. The remainder changes nothing, and spares its users a bounds check.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0 % 8)
    }

    #[inline]
    pub fn bit(self) -> Directions {
        1 << self.index()
    }

    #[inline]
    pub fn leap(self) -> Leap {
        Leap::ALL[self.index()]
    }

    #[inline]
    pub fn opposite(self) -> Direction {
        Direction(self.0 ^ 4)
    }

    /// This direction after so many quarter turns clockwise.
    #[inline]
    pub fn turned(self, quarters: usize) -> Direction {
        Direction::new(self.index() + 2 * quarters)
    }

    /// Whichever of this direction and its opposite is in [`Direction::RIGHTWARD`].
    #[inline]
    pub fn rightward(self) -> Direction {
        Direction(self.0 % 4)
    }
}
