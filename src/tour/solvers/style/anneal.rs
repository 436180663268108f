//! Simulated annealing of a draft, in which the price of each extra piece rises as the temperature falls.

use super::draft::Draft;
use super::join::join;
use super::prices::{Prices, UNIT};
use super::reroute::{Temperature, reroute};
use crate::board::Directions;
use crate::error::Error;
use crate::random::Random;
use crate::tour::engine::cover::Cover;

const STAGES: usize = 40;
/// Whatever pieces are left at this stage are joined. The later stages polish the seams.
const JOINED_AT: usize = 37;
/// What an extra piece costs by then.
const PIECE_PRICE: usize = 4 * UNIT as usize;

/// The cheapest cover of one piece that the annealing comes to, if it comes to any.
pub fn to_one_piece(mut draft: Draft, prices: &Prices, random: &mut Random) -> Result<Option<Cover>, Error> {
    let copies = draft.cover.graph.symmetry.copies();
    let tries = (draft.bends().len() * prices.effort[0]).min(prices.effort[1]) / copies / STAGES;
    let mut best: Option<(i32, Vec<Directions>)> = None;
    for stage in (0..prices.rounds).flat_map(|_| 0..STAGES) {
        if stage == JOINED_AT && !join(&mut draft, random)? {
            break;
        }
        let [hot, cold] = prices.heat;
        let heat = Temperature::new(hot + (cold - hot) * stage as f64 / (STAGES - 1) as f64);
        let price = (stage < JOINED_AT).then_some((1 + PIECE_PRICE * stage / JOINED_AT) as i32);
        let bends = draft.bends();
        for _ in 0..tries {
            try_change(&mut draft, bends[random.below(bends.len())] as usize, price, &heat, random);
        }
        if draft.pieces() == 1 && best.as_ref().is_none_or(|(cost, _)| draft.cost < *cost) {
            best = Some((draft.cost, draft.cover.links.clone()));
        }
    }
    Ok(best.map(|(_, links)| Cover { links, ..draft.cover }))
}

/// Tries one random change at `cell`. `price` is that of an extra piece; without one, no extra piece is allowed.
fn try_change(draft: &mut Draft, cell: usize, price: Option<i32>, heat: &Temperature, random: &mut Random) {
    let before = draft.cost;
    let pieces = draft.pieces();
    let allowance = heat.allowance(random);
    // A change may cost more, in the hope that it joins two pieces.
    let hope = price.filter(|_| pieces > 1).unwrap_or(0);
    if reroute(draft, cell, allowance + hope, heat, random) {
        let left = allowance * draft.cover.graph.symmetry.copies() as i32 - (draft.cost - before);
        draft.keep(pieces.saturating_add_signed(price.map_or(0, |price| left.div_euclid(price)) as isize));
    }
}
