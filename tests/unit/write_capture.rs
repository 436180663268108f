//! A written game is as released, and pastes back. The writers are private, so their module takes this file in.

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
