//! A route as a chain of hops, which can be counted by its arcs or by its landings.

use super::pen::Pen;
use super::shape::{Point, Segment, between, minus};
use crate::Square;
use crate::capture::Player;

/// How far an arc is pulled aside, as a share of its length.
const BULGE: f64 = 0.26;

pub fn draw(pen: &mut Pen, path: &[Square], player: Player, opacity: f64) {
    draw_part(pen, path, f64::INFINITY, player, opacity);
}

/// Draws a route's first `hops` moves, of which the last may be a fraction. Alice's landings are solid and Bob's are
/// hollow, so that they differ without colour.
pub fn draw_part(pen: &mut Pen, path: &[Square], hops: f64, player: Player, opacity: f64) {
    let points = pen.centres(path);
    let colour = pen.theme.player(player).faded(opacity);
    let width = (pen.view.cell * 0.2).min(pen.scaled(0.045, 2.0)).max(1.2);
    let arcs = points.windows(2).zip(0..).take_while(|&(_, hop)| f64::from(hop) < hops);
    let line = arcs.flat_map(|(ends, hop)| arc(ends[0], ends[1], (hops - f64::from(hop)).min(1.0)));
    pen.stroke(line.collect::<Vec<_>>(), colour, width);
    for &landing in points.iter().skip(1).take(hops as usize) {
        pen.disc(landing, width * 1.6, colour);
        if player == Player::Bob {
            pen.disc(landing, width * 0.8, pen.theme.light_square);
        }
    }
}

/// The first `share` of a parabola that bulges upwards.
fn arc(from: Point, to: Point, share: f64) -> [Segment; 2] {
    let [x, y] = between(from, to, 0.5);
    let [across, down] = minus(to, from);
    let peak = [x + down * across.signum() * BULGE, y - across.abs() * BULGE];
    let control = between(from, peak, share);
    let end = between(control, between(peak, to, share), share);
    [Segment::Move(from), Segment::Curve(between(from, control, 2.0 / 3.0), between(end, control, 2.0 / 3.0), end)]
}
