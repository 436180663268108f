//! A random change that keeps a cover complete: drop a link, then add a move at the loose end and drop another link at
//! its target, again and again until the loose end meets the first.

use super::draft::Draft;
use super::prices::UNIT;
use crate::board::Direction;
use crate::random::Random;
use crate::tour::engine::cover::Move;

const MAX_STEPS: usize = 40;
/// A change is given up once its loose end is this far from where it began, as a squared distance.
const REACH: i32 = 70;
/// It is also given up once it has overspent by this much.
const SLACK: i32 = 25;
/// The steps are chosen at a higher temperature than the whole is judged at, so that they can leave a local minimum.
const BOLDNESS: f64 = 1.3;
/// The length of the tables of odds. Any higher price has the odds of the last.
const PRICES: usize = 8 * UNIT as usize;

/// A temperature, as the odds of paying each price. They are worked out by multiplying, since `exp` differs between platforms.
pub struct Temperature {
    /// The odds of taking a step that is dearer than the cheapest by so much.
    steps: [u32; PRICES],
    /// The odds of keeping a change that costs so much.
    changes: [u32; PRICES],
}

impl Temperature {
    pub fn new(temperature: f64) -> Temperature {
        let odds = |temperature: f64| {
            // e^-x, as (1 - x / 1024)^1024.
            let factor = (0..10).fold(1.0 - 1.0 / (1024.0 * temperature * f64::from(UNIT)), |it, _| it * it);
            let mut odds = f64::from(1 << 24) / factor;
            std::array::from_fn(|_| {
                odds *= factor;
                odds as u32
            })
        };
        Temperature { steps: odds(BOLDNESS * temperature), changes: odds(temperature) }
    }

    /// The most that the next change may cost: the Metropolis rule, drawn in advance.
    pub fn allowance(&self, random: &mut Random) -> i32 {
        let draw = random.below(1 << 24) as u32;
        self.changes[1..].iter().take_while(|&&odds| odds > draw).count() as i32
    }
}

enum Exchange {
    /// The move that ends the walk.
    Home(Move),
    Onward {
        added: Move,
        dropped: Move,
        cost: i32,
    },
}

/// Changes the draft around a cell. Returns false, with nothing changed, unless it finds a change that costs at most
/// `most` in each turned copy.
pub fn reroute(draft: &mut Draft, cell: usize, most: i32, heat: &Temperature, random: &mut Random) -> bool {
    let before = draft.cost;
    let copies = draft.cover.graph.symmetry.copies() as i32;
    let Some(mut link) = draft.cover.unfixed_links(cell).nth(random.below(2)) else { return false };
    let (mut down, mut right) = (0, 0);
    for _ in 0..MAX_STEPS {
        draft.toggle(link);
        let left = most - (draft.cost - before) / copies;
        match next_step(draft, link, left, heat, random) {
            Some(Exchange::Home(added)) => {
                draft.toggle(added);
                return true;
            }
            Some(Exchange::Onward { added, dropped, cost }) if cost <= left + SLACK => {
                for leap in [link, added].map(|step| step.direction.leap()) {
                    (down, right) = (down + leap.down, right + leap.right);
                }
                if down * down + right * right > REACH {
                    break;
                }
                draft.toggle(added);
                link = dropped;
            }
            _ => break,
        }
    }
    draft.revert();
    false
}

/// A way on from the loose end of the link that was just dropped: home, if that costs no more than is `left`, and
/// else one at random, the cheaper the likelier.
fn next_step(draft: &Draft, link: Move, left: i32, heat: &Temperature, random: &mut Random) -> Option<Exchange> {
    let cover = &draft.cover;
    let here = cover.links[link.to];
    let strides = cover.graph.strides;
    // Each choice is its cost, and the directions of the move to add and of the link to drop.
    let mut choices = [(0, Direction::new(0), Direction::new(0)); 16];
    let mut count = 0;
    let mut cheapest = i32::MAX;
    for added in strides.steps(link.to, cover.graph.moves[link.to] & !here & !link.direction.opposite().bit()) {
        let there = cover.links[added.to];
        let arrival = added.direction.opposite().bit();
        let cost = draft.price(added) + draft.bend(here | added.direction.bit()) - draft.bend(there);
        if cover.deficit(added.to) > 0 {
            if cost + draft.bend(there | arrival) <= left {
                return Some(Exchange::Home(added));
            }
            continue;
        }
        for dropped in cover.unfixed_links(added.to) {
            let bends = draft.bend(there ^ dropped.direction.bit() | arrival) - draft.bend(cover.links[dropped.to]);
            let cost = cost + bends - draft.price(dropped);
            choices[count % 16] = (cost as i16, added.direction, dropped.direction);
            (count, cheapest) = (count + 1, cheapest.min(cost));
        }
    }
    let mut running = [0; 16];
    let mut total = 0;
    for (sum, &(cost, ..)) in running.iter_mut().zip(&choices[..count]) {
        total += heat.steps[((i32::from(cost) - cheapest) as usize).min(PRICES - 1)];
        *sum = total;
    }
    let draw = random.below(total as usize) as u32;
    let &(cost, added, dropped) = choices[..count].get(running[..count].iter().filter(|&&sum| sum <= draw).count())?;
    let added = strides.step(link.to, added);
    Some(Exchange::Onward { added, dropped: strides.step(added.to, dropped), cost: cost.into() })
}
