//! The English of every argument.

use std::fmt;

use super::argument::{Argument, Lines};
use crate::Square;

const FORCED: &str = "A square with no moves to spare must use all that it has. Here those forced moves";

impl fmt::Display for Argument {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&match *self {
            Argument::AllBlocked => "Every square is blocked, so the knight has nowhere to stand.".to_owned(),
            Argument::LoopOfOne => {
                "A closed tour ends with a move back to its start, and a single square allows no move.".to_owned()
            }
            Argument::EndsAlike { light, dark, colour } => {
                let other = colour.other();
                by_colours(light, dark, &format!("a tour that starts on a {colour} one must end on a {other} one"))
            }
            Argument::UnevenLoop { light, dark } => {
                by_colours(light, dark, "no tour is closed: a loop has as many of one as of the other")
            }
            Argument::EndOnWrongColour { light, dark, role, needed } => {
                by_colours(light, dark, &format!("a tour must {role} on a {needed} one"))
            }
            Argument::ColourRunsOut { light, dark, scarce } => {
                by_colours(light, dark, &format!("it runs out of {scarce} ones"))
            }
            Argument::FourWideLoop { lines } => four_wide(lines, "a closed tour"),
            Argument::FourWideInnerEnd { lines, role } => {
                four_wide(lines, &format!("a tour that {role}s in an inner one"))
            }
            Argument::Isolated { square } => format!("No knight move leads to {square} or away from it."),
            Argument::Disconnected { count } => {
                format!("No knight move leads from the {count} marked squares to the rest of the board.")
            }
            Argument::DeadEnds { ref squares } => dead_ends(squares, "This tour has no end to spare"),
            Argument::DeadEndsOfColour { ref squares, colour, free_ends } => {
                let ends = ["no end", "only one end", "only two ends"][free_ends];
                dead_ends(squares, &format!("Going by the colours, this tour has {ends} to spare for {colour} squares"))
            }
            Argument::CluesShareStep { one, other } => format!("The same step is given on both {one} and {other}."),
            Argument::CluesShareSquare { square } => format!("Two steps are given on {square}, which is visited once."),
            Argument::CluesTooFar { one, other, apart, needed } => format!(
                "The steps given on {one} and {other} differ by {apart}, but a knight needs {needed} moves between them."
            ),
            Argument::CluesOffColour { one, other, apart } => format!(
                "The steps given on {one} and {other} differ by {apart}. A knight changes colour with every move, \
                 so it would arrive on the wrong one."
            ),
            Argument::CluesExhausted { count: 1 } => "A complete search found no tour with the marked clue.".to_owned(),
            Argument::CluesExhausted { count } => {
                format!("A complete search found no tour that keeps the {count} marked clues together.")
            }
            Argument::ForcedLoop { count } => too_short("close into a loop", count),
            Argument::ForcedPath { count } => too_short("lead from the start to the end", count),
            Argument::ForcedIsolation { square } => starved(square, "out of reach"),
            Argument::ForcedDeadEnd { square } => starved(square, "with a way in but no way out"),
            Argument::Crowded { count, needed, room, free_ends } => {
                let even = ["", ", even if it ends on one of them", ", even if it starts and ends on them"][free_ends];
                format!(
                    "To arrive at and leave each of the {count} marked squares, a tour needs {needed} moves{even}. \
                     The squares a knight move away have room for only {room}."
                )
            }
            Argument::Exhausted => "A complete search tried every way to join the marked squares \
                                    to the rest of the board, and each one leaves some square out."
                .to_owned(),
            Argument::SymmetryExhausted { between_ends } => {
                let ends = if between_ends { " between these ends" } else { "" };
                format!("A complete search found no tour{ends} with this symmetry.")
            }
            Argument::QuarterTurn { moves, recolours } => {
                let (turn, count) = if recolours { ("changes", "even") } else { ("keeps", "odd") };
                format!(
                    "A quarter turn {turn} the colour of every square, and must take the tour {moves} moves along \
                     itself. But a knight changes colour with every move, and {moves} is {count}."
                )
            }
        })
    }
}

fn by_colours(light: usize, dark: usize, conclusion: &str) -> String {
    let plural = |count: usize| if count == 1 { "" } else { "s" };
    format!(
        "A knight changes colour with every move. This board has {light} light square{} and {dark} dark one{}, \
         so {conclusion}.",
        plural(light),
        plural(dark)
    )
}

fn four_wide(lines: Lines, tour: &str) -> String {
    format!(
        "The two outer {lines} hold half of the squares, and a knight always leaves them for an inner one. So {tour} \
         must go out and in by turns. It also changes colour by turns, so it meets outer squares of one colour only."
    )
}

fn dead_ends(squares: &[Square], conclusion: &str) -> String {
    let subject = match squares {
        [square] => square.to_string(),
        _ => "Each marked square".to_owned(),
    };
    format!(
        "{subject} has only one way in, so a tour cannot pass through it and must start or end there. {conclusion}."
    )
}

fn too_short(outcome: &str, count: usize) -> String {
    format!("{FORCED} {outcome} through the {count} marked squares, and leave the others out.")
}

fn starved(square: Square, outcome: &str) -> String {
    format!("{FORCED} use up the other marked squares, and leave {square} {outcome}.")
}
