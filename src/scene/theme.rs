//! The colours of a picture: light, dark, and black on white for a printer.

use super::shape::{Colour, hex};
use crate::capture::Player;

pub struct Theme {
    pub paper: Colour,
    /// The background of a label.
    pub card: Colour,
    pub light_square: Colour,
    pub dark_square: Colour,
    /// The outline of the board, and of a plain label.
    pub edge: Colour,
    pub ink: Colour,
    pub muted: Colour,
    pub pawn: Colour,
    pub blocked: Colour,
    pub alice: Colour,
    pub bob: Colour,
    pub good: Colour,
    pub bad: Colour,
    /// The row and the column that are aimed at.
    pub glow: Colour,
    /// A light and a dark square in stronger contrast, for a proof that counts the squares of each colour.
    pub colours: [Colour; 2],
    /// The gradient from a tour's first step to its last.
    pub order: [Colour; 5],
    /// The `order` gradient for filling whole squares. It differs in monochrome, where all black would show nothing.
    pub order_wash: [Colour; 5],
    /// For a lesson's paths and loops (a cover's pieces, not chessmen). They differ clearly from each other, and from
    /// `good` and `bad`.
    pub pieces: [Colour; 7],
    /// The gradient from a low total of the capture game to a high one, in neither player's colour.
    pub heat: [Colour; 3],
}

const LIGHT_ORDER: [Colour; 5] = [hex(0x174a96), hex(0x5b3fb3), hex(0xb5379a), hex(0xde5062), hex(0xe08e0b)];
const DARK_ORDER: [Colour; 5] = [hex(0x4f92e3), hex(0x9282ec), hex(0xe778cf), hex(0xff9878), hex(0xffc857)];

pub const LIGHT: Theme = Theme {
    paper: hex(0xf7f4ec),
    card: hex(0xffffff),
    light_square: hex(0xfbf9f3),
    dark_square: hex(0xeee9dc),
    edge: hex(0xd6cebc),
    ink: hex(0x22242b),
    muted: hex(0x6b675e),
    pawn: hex(0x4f5565),
    blocked: hex(0x55524c),
    alice: hex(0xbf3f14),
    bob: hex(0x1460b8),
    good: hex(0x17754a),
    bad: hex(0xc21f45),
    glow: hex(0xf2b632),
    colours: [hex(0xfff6dc), hex(0x8fa9c9)],
    order: LIGHT_ORDER,
    order_wash: LIGHT_ORDER,
    pieces: [hex(0x2470d6), hex(0xe8850c), hex(0x9a45cf), hex(0x11a3ad), hex(0xd9529c), hex(0x8a6a2f), hex(0x5a6070)],
    heat: [hex(0xfdfbee), hex(0xd5e8bf), hex(0x84c4a2)],
};

pub const DARK: Theme = Theme {
    paper: hex(0x15171c),
    card: hex(0x15171c),
    light_square: hex(0x262a33),
    dark_square: hex(0x1f222a),
    edge: hex(0x3a3f4b),
    ink: hex(0xf1eee7),
    muted: hex(0x9da3b0),
    pawn: hex(0xb4bac8),
    blocked: hex(0x08090b),
    alice: hex(0xff9366),
    bob: hex(0x6db4ff),
    good: hex(0x56d19a),
    bad: hex(0xff7590),
    glow: hex(0xe0a526),
    colours: [hex(0x8b8672), hex(0x233651)],
    order: DARK_ORDER,
    order_wash: DARK_ORDER,
    pieces: [hex(0x56a0ff), hex(0xffb040), hex(0xbf8cf8), hex(0x3fd6e0), hex(0xff9ad2), hex(0xd6c489), hex(0xc3c8d4)],
    heat: [hex(0x1c2026), hex(0x24473a), hex(0x2c7458)],
};

pub const MONOCHROME: Theme = Theme {
    paper: hex(0xffffff),
    light_square: hex(0xffffff),
    dark_square: hex(0xececec),
    edge: hex(0xbbbbbb),
    ink: hex(0),
    muted: hex(0x555555),
    pawn: hex(0x555555),
    blocked: hex(0x555555),
    alice: hex(0),
    bob: hex(0x777777),
    good: hex(0x333333),
    bad: hex(0),
    order: [hex(0); 5],
    order_wash: [hex(0x222222), hex(0x505050), hex(0x7e7e7e), hex(0xacacac), hex(0xdadada)],
    heat: [hex(0xffffff), hex(0xcccccc), hex(0x888888)],
    ..LIGHT
};

impl Theme {
    pub fn player(&self, player: Player) -> Colour {
        match player {
            Player::Alice => self.alice,
            Player::Bob => self.bob,
        }
    }
}

/// The colour a `share` of the way along evenly spaced stops.
pub fn along(stops: &[Colour], share: f64) -> Colour {
    let place = share.clamp(0.0, 1.0) * (stops.len() - 1) as f64;
    let index = (place as usize).min(stops.len() - 2);
    stops[index].towards(stops[index + 1], place - index as f64)
}
