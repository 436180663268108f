use std::fmt;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, strum::VariantArray, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(rename_all = "lowercase"))]
pub enum Player {
    /// Wants the total high.
    Alice,
    /// Wants the total low.
    Bob,
}

impl Player {
    /// The other player.
    #[must_use]
    pub fn opponent(self) -> Player {
        match self {
            Player::Alice => Player::Bob,
            Player::Bob => Player::Alice,
        }
    }

    /// Who is to move after `turns` turns, if this player moves first.
    pub(crate) fn after(self, turns: usize) -> Player {
        if turns.is_multiple_of(2) { self } else { self.opponent() }
    }

    /// The option whose total this player likes best; the first of them on a tie.
    pub(crate) fn pick<T>(self, options: impl IntoIterator<Item = T>, total: impl Fn(&T) -> u32) -> Option<T> {
        options.into_iter().min_by_key(|option| match self {
            Player::Alice => u32::MAX - total(option),
            Player::Bob => total(option),
        })
    }
}

impl fmt::Display for Player {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Player::Alice => "Alice",
            Player::Bob => "Bob",
        })
    }
}
