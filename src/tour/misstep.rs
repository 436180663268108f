//! Whether a knight can walk a path at all.

use std::collections::HashSet;

use crate::Square;
use crate::tour::Problem;

/// Why the knight cannot step onto `square`.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Misstep {
    OffBoard { square: Square },
    Blocked { square: Square },
    Visited { square: Square },
    NotAMove { square: Square, from: Square },
}

/// The first step of `path` that breaks a rule, if one does.
pub fn fault_in(problem: &Problem, path: &[Square]) -> Option<Misstep> {
    let mut visited = HashSet::new();
    path.iter().enumerate().find_map(|(step, &square)| match path[..step].last() {
        _ if !problem.board.contains(square) => Some(Misstep::OffBoard { square }),
        _ if problem.is_blocked(square) => Some(Misstep::Blocked { square }),
        _ if !visited.insert(square) => Some(Misstep::Visited { square }),
        Some(&from) if !square.is_knight_move_from(from) => Some(Misstep::NotAMove { square, from }),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tour::Setup;

    #[test]
    fn names_the_first_bad_step() {
        let at = Square::new;
        let problem = Problem::new(Setup { blocked: vec![at(2, 4)], ..Setup::new(5, 5) }).unwrap();
        let third = |square| fault_in(&problem, &[at(0, 0), at(1, 2), square]);
        assert_eq!(third(at(3, 3)), None);
        assert_eq!(third(at(-1, 1)), Some(Misstep::OffBoard { square: at(-1, 1) }));
        assert_eq!(third(at(2, 4)), Some(Misstep::Blocked { square: at(2, 4) }));
        assert_eq!(third(at(0, 0)), Some(Misstep::Visited { square: at(0, 0) }));
        assert_eq!(third(at(1, 3)), Some(Misstep::NotAMove { square: at(1, 3), from: at(1, 2) }));
    }
}
