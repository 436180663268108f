//! A tour as somebody asks for it, not yet checked.

use super::symmetry::Symmetry;
use crate::Square;
#[cfg(feature = "web")]
use crate::wire;

/// The longest side of a board for a tour.
pub const MAX_SIDE: usize = 4096;

/// A step of the tour that is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Clue {
    /// Steps count from 0.
    pub step: usize,
    /// Where the knight is at that step.
    pub square: Square,
}

/// What a tour's line should look like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, strum::VariantArray, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Style {
    /// Whatever is quickest to find.
    #[default]
    Any,
    /// Winding round the centre.
    Spiral,
    /// With few turns.
    Straight,
    /// With few crossings.
    Untangled,
}

/// A tour as the caller asks for it. [`Problem::new`] checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify), tsify(rename = "TourSetup"))]
#[non_exhaustive]
pub struct Setup {
    /// The board's height, up to 4096.
    pub rows: usize,
    /// The board's width, up to 4096.
    pub cols: usize,
    /// The first square, if it is chosen.
    #[cfg_attr(feature = "web", serde(skip_serializing_if = "Option::is_none"), tsify(type = "Square | undefined"))]
    pub start: Option<Square>,
    /// The last square, if it is chosen.
    #[cfg_attr(feature = "web", serde(skip_serializing_if = "Option::is_none"), tsify(type = "Square | undefined"))]
    pub end: Option<Square>,
    /// Whether the last square must be a knight move from the first.
    pub closed: bool,
    /// Squares that the tour leaves out. The knight may leap over them.
    pub blocked: Vec<Square>,
    /// Picks among the tours. The same seed gives the same tour.
    #[cfg_attr(feature = "web", serde(with = "wire::signed"))]
    pub seed: u64,
    /// What the tour's line should look like. It never changes whether a tour is found.
    #[cfg_attr(
        feature = "web",
        serde(default, skip_serializing_if = "wire::is_default", deserialize_with = "wire::or_default")
    )]
    pub style: Style,
    /// A turn after which the line must look the same. Any but `None` makes the tour closed.
    #[cfg_attr(
        feature = "web",
        serde(default, skip_serializing_if = "wire::is_default", deserialize_with = "wire::or_default")
    )]
    pub symmetry: Symmetry,
    /// Steps that the tour must keep. With any, the style is ignored.
    pub clues: Vec<Clue>,
}

impl Setup {
    /// Any tour of a full board.
    pub fn new(rows: usize, cols: usize) -> Setup {
        Setup {
            rows,
            cols,
            start: None,
            end: None,
            closed: false,
            blocked: Vec::new(),
            seed: 0,
            style: Style::Any,
            symmetry: Symmetry::None,
            clues: Vec::new(),
        }
    }
}
