//! What somebody wants done with a text: its puzzles solved, or its answers marked.

use super::marking::{self, Grade, Mark};
use crate::text::{Content, Item, Reading};

#[derive(Clone, Copy, serde::Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    /// Nothing is marked, and a grid with gaps is a puzzle.
    Solve,
    /// Every answer is marked, and a grid with gaps is a tour.
    Check,
    /// A list is marked. A lone case is not, since the page solves it once it is on the board.
    Show,
}

impl Purpose {
    /// Adjusts a reading to this purpose: chooses how a single grid is read, and drops what is not wanted.
    pub fn adapt(self, reading: &mut Reading) {
        match self {
            Purpose::Solve => {
                reading.prefer(|content| matches!(content, Content::Drawing(_)));
                // Leftovers are dropped, since their lines are reported as unread anyway. A table keeps every row.
                reading.items.retain(|item| !item.is_leftover() || item.row.is_some());
            }
            Purpose::Check => reading.prefer(|content| matches!(content, Content::Tour(_))),
            Purpose::Show => {}
        }
    }

    /// A mark for each item.
    pub fn marks(self, reading: &Reading) -> Vec<Mark> {
        match self {
            Purpose::Check => marking::mark(reading),
            Purpose::Show if reading.is_list() => marking::mark(reading),
            Purpose::Show | Purpose::Solve => reading.items.iter().map(unmarked).collect(),
        }
    }
}

fn unmarked(item: &Item) -> Mark {
    match &item.content {
        Content::Broken(error) | Content::Leftover(error) => error.clone().into(),
        _ => Grade::Question.into(),
    }
}
