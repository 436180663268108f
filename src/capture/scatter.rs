use super::Position;
use crate::board::Distances;
use crate::random::Random;

const USUAL_PAWNS: usize = 8;
const TRIES: usize = 300;

/// The same board with its pieces placed at random. A board too small for as many pawns gets fewer.
pub fn scatter(position: Position, seed: u64) -> Position {
    let board = position.board;
    let mut random = Random::new(seed);
    let mut any_square = || board.square(random.below(board.area()));
    let knight = any_square();
    let mut pawns = Vec::new();
    let count = if position.pawns.is_empty() { USUAL_PAWNS } else { position.pawns.len() };
    let to_knight = Distances::to(board, knight);
    for pawn in (0..TRIES).map(|_| any_square()) {
        if pawns.len() < count && !pawns.contains(&pawn) && to_knight.from(pawn).is_some_and(|moves| moves > 0) {
            pawns.push(pawn);
        }
    }
    Position { knight, pawns, ..position }
}
