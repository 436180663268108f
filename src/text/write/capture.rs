//! A capture game as text.

use super::{TextFormat, csv, joined, json_array, json_square, json_squares};
use crate::board::Board;
use crate::capture::{Player, Position, Turn};

/// `turns` are those played so far, which need not be all.
pub(crate) fn write_capture(format: TextFormat, position: &Position, turns: &[Turn]) -> String {
    match format {
        TextFormat::Json => json(position, turns),
        TextFormat::Csv => grid(position, turns),
        TextFormat::Txt => move_list(position, turns),
        TextFormat::Leetcode => format!("{}\n{}\n{}", position.knight.row, position.knight.col, pawns(position)),
    }
}

fn json(position: &Position, turns: &[Turn]) -> String {
    let Board { rows, cols } = position.board;
    let (knight, pawns, to_move) = (json_square(position.knight), pawns(position), key(position.to_move));
    let turn = |Turn { player, pawn, path }: &Turn| {
        format!(r#"{{"player":"{}","pawn":{pawn},"path":{}}}"#, key(*player), json_squares(path.iter().copied()))
    };
    let setup = format!(r#""rows":{rows},"cols":{cols},"knight":{knight},"pawns":{pawns},"toMove":"{to_move}""#);
    format!("{{{setup},\"total\":{},\"turns\":{}}}\n", total(turns), json_array(turns.iter().map(turn)))
}

fn grid(position: &Position, turns: &[Turn]) -> String {
    // The reader wants a turn on every pawn, so those still standing follow those taken.
    let taken: Vec<usize> = turns.iter().map(|turn| turn.pawn).collect();
    let standing = (0..position.pawns.len()).filter(|pawn| !taken.contains(pawn));
    let order: Vec<_> = taken.iter().copied().chain(standing).map(|pawn| position.pawns[pawn]).collect();
    csv(position.board, |square| match order.iter().position(|&pawn| pawn == square) {
        Some(turn) if position.to_move.after(turn) == Player::Alice => format!("A{}", turn + 1),
        Some(turn) => format!("B{}", turn + 1),
        None if square == position.knight => "K".to_owned(),
        None => ".".to_owned(),
    })
}

fn move_list(position: &Position, turns: &[Turn]) -> String {
    let Position { board: Board { rows, cols }, knight, .. } = *position;
    let (kx, ky, pawns, to_move) = (knight.row, knight.col, pawns(position), key(position.to_move));
    let line = |(number, turn): (usize, &Turn)| {
        let (player, pawn, moves) = (turn.player, position.pawns[turn.pawn], turn.moves());
        let unit = if moves == 1 { "move" } else { "moves" };
        format!("{number}. {player} takes {pawn} in {moves} {unit}: {}\n", joined(&turn.path, " -> "))
    };
    let setup = format!("kx = {kx}, ky = {ky}, positions = {pawns}, rows = {rows}, cols = {cols}, toMove = {to_move}");
    let lines: String = (1..).zip(turns).map(line).collect();
    format!("{setup}\n{lines}Total: {}\n", total(turns))
}

fn pawns(position: &Position) -> String {
    json_squares(position.pawns.iter().copied())
}

fn total(turns: &[Turn]) -> u32 {
    turns.iter().map(Turn::moves).sum()
}

fn key(player: Player) -> &'static str {
    match player {
        Player::Alice => "alice",
        Player::Bob => "bob",
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::TextFormat::*;
    use super::*;
    use crate::capture::Setup;
    use crate::text::{Choices, Content, Item, read};
    use crate::tour::reference::seeded;

    fn position(rows: usize, cols: usize, pawns: &[[i32; 2]], to_move: Player) -> Position {
        let setup = Setup::new([0, 0].into(), pawns.iter().map(|&pawn| pawn.into()).collect());
        Position::new(Setup { rows, cols, to_move, ..setup }).unwrap()
    }

    #[test]
    fn each_format_is_as_released() {
        let position = position(3, 4, &[[2, 0], [1, 2]], Player::Bob);
        let written = |format| write_capture(format, &position, &position.solve().unwrap().turns);
        let json = concat!(
            r#"{"rows":3,"cols":4,"knight":[0,0],"pawns":[[2,0],[1,2]],"toMove":"bob","total":2,"turns":["#,
            r#"{"player":"bob","pawn":1,"path":[[0,0],[1,2]]},{"player":"alice","pawn":0,"path":[[1,2],[2,0]]}]}"#,
            "\n"
        );
        assert_eq!(written(Json), json);
        assert_eq!(written(Csv), "K,.,.,.\n.,.,B1,.\nA2,.,.,.\n");
        assert_eq!(
            written(Txt),
            "kx = 0, ky = 0, positions = [[2,0],[1,2]], rows = 3, cols = 4, toMove = bob\n\
             1. Bob takes (1, 2) in 1 move: (0, 0) -> (1, 2)\n\
             2. Alice takes (2, 0) in 1 move: (1, 2) -> (2, 0)\n\
             Total: 2\n"
        );
        assert_eq!(written(Leetcode), "0\n0\n[[2,0],[1,2]]");
    }

    /// Boards of any shape, without the pawns that the knight cannot take.
    fn positions() -> impl Strategy<Value = Position> {
        let side = || prop_oneof![1..5usize, 1..=50usize];
        let squares = prop::collection::vec(any::<[Index; 2]>(), 1..8);
        (side(), side(), prop_oneof![Just(Player::Alice), Just(Player::Bob)], squares).prop_map(
            |(rows, cols, to_move, squares)| {
                let square = |[row, col]: &[Index; 2]| [row.index(rows) as i32, col.index(cols) as i32].into();
                let mut setup = Setup { rows, cols, to_move, ..Setup::new(square(&squares[0]), Vec::new()) };
                for pawn in &squares[1..] {
                    setup.pawns.push(square(pawn));
                    if Position::new(setup.clone()).is_err() {
                        setup.pawns.pop();
                    }
                }
                Position::new(setup).unwrap()
            },
        )
    }

    fn assert_pastes_back(format: TextFormat, position: &Position, turns: &[Turn]) {
        let text = write_capture(format, position, turns);
        let items = read(&text, &Choices::default()).expect(&text).items;
        let [Item { content: Content::Case(case), .. }] = &items[..] else { panic!("{text}") };
        assert_eq!((case.knight, case.output, case.expected), (position.knight, None, None), "{text}");
        if format == Csv {
            assert_eq!(case.pawns.len(), position.pawns.len());
            assert!(position.pawns.iter().all(|pawn| case.pawns.contains(pawn)), "{text}");
            assert!(turns.iter().zip(&case.pawns).all(|(turn, &pawn)| position.pawns[turn.pawn] == pawn));
        } else {
            assert_eq!(case.pawns, position.pawns, "{text}");
        }
        if format != Leetcode {
            assert_eq!(case.rows.zip(case.cols), Some((position.board.rows, position.board.cols)), "{text}");
            // A board shows who starts only on its pawns.
            let to_move = Some(position.to_move).filter(|_| format != Csv || !position.pawns.is_empty());
            assert_eq!(case.to_move, to_move, "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_game_pastes_back_after_any_number_of_turns(position in positions(), played: Index) {
            let turns = position.solve()?.turns;
            for format in [Json, Csv, Txt, Leetcode] {
                assert_pastes_back(format, &position, &turns[..played.index(turns.len() + 1)]);
            }
        }
    }
}
