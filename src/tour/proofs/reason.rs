//! The public names for the kinds of proof.

/// The kinds of argument against a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Reason {
    /// Too few squares are left to make the tour.
    TooSmall,
    /// Some squares cannot be reached from the others.
    Disconnected,
    /// The numbers of light and dark squares do not fit the ends.
    Colours,
    /// On a board four squares wide, both ends must lie in the outer lines.
    FourWide,
    /// Too many squares have only one way in.
    DeadEnds,
    /// The moves that some squares leave no choice about contradict each other.
    ForcedMoves,
    /// A group of squares needs more moves than its neighbours can give.
    Crowded,
    /// A complete search found nothing.
    Exhausted,
    /// The colours, or a complete search, rule out the symmetry that was asked for.
    Symmetry,
    /// The clues cannot all be kept.
    Clues,
}

impl Reason {
    /// The name of the reason in the JavaScript package.
    pub fn code(self) -> &'static str {
        self.into()
    }
}
