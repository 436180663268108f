use super::*;
use crate::capture::review::{Review, review};
use crate::capture::{self, Player, Position};
use crate::tour::{self, Answer, Problem};

fn say(phrase: Phrase) -> String {
    format!("{phrase:?}")
}

fn frame(time: f64, cell: f64) -> Frame {
    let view = View { width: 600.0, height: 500.0, x: 40.0, y: 30.0, cell };
    Frame { time, view, dark: false, hover: None, held: None, route: None, reserved: 0.0 }
}

fn tour(side: usize) -> (TourScene, Vec<Square>) {
    let problem = Problem::new(tour::Setup::new(side, side)).unwrap();
    let Ok(Answer::Found(tour)) = problem.solve() else { panic!("no tour") };
    let (path, (length, milestones)) = (tour.path().collect(), Line::survey(tour.steps()));
    let line = Line::new(problem.board, move |cell| tour.steps()[cell], length, milestones);
    (TourScene { problem, line, shading: None, notes: TourNotes::default() }, path)
}

fn game(knight: [i32; 2], pawns: &[[i32; 2]], notes: CaptureNotes) -> CaptureScene {
    let position =
        Position::new(capture::Setup::new(knight.into(), pawns.iter().map(|&it| it.into()).collect())).unwrap();
    let played = review(&position, &[], &[Player::Alice, Player::Bob], &Review::default(), &mut |_| ()).unwrap();
    CaptureScene::new(position, played, notes)
}

/// What lies this many pixels right of and below the middle of a square.
fn hit_near(subject: &dyn Subject, frame: Frame, square: [i32; 2], [right, down]: Point) -> ([i32; 2], Option<Target>) {
    let [x, y] = frame.view.centre(square.into());
    let Hit { square, piece } = hit(subject, frame, &say, [x + right, y + down]).unwrap();
    (square.into(), piece)
}

/// How many segments, texts and pixels a scene has.
fn weight(scene: &Scene) -> usize {
    let weigh = |shape: &Shape| match shape {
        Shape::Fill { path, .. } | Shape::Stroke { path, .. } => path.len(),
        Shape::Text { .. } => 1,
        Shape::Raster(raster) => raster.pixels.len(),
    };
    scene.shapes.iter().map(weigh).sum()
}

#[test]
fn the_knight_is_on_the_tour_at_every_step() {
    let (scene, path) = tour(30);
    assert!((0..=scene.steps()).map(|step| scene.knight(step).unwrap()).eq(path.iter().copied()));
    assert_eq!(scene.walk(300), path[..=300]);
    let walked = TourScene { line: Line::along(scene.board(), &path[..=300]), ..scene };
    assert_eq!((walked.steps(), walked.knight(300)), (300, Some(path[300])));
}

#[test]
fn a_frame_weighs_what_the_window_holds_however_large_the_board() {
    let (scene, path) = tour(1500);
    for (cell, most) in [(0.3, 600 * 500), (2.0, 300 * 250), (40.0, 5000)] {
        assert!(weight(&compose(&scene, frame(path.len() as f64, cell), &say)) < most, "at {cell} pixels a square");
    }
}

#[test]
fn bobs_routes_are_dashed_and_a_pawn_that_is_passed_over_stays() {
    let scene = game([0, 0], &[[1, 2], [2, 4]], CaptureNotes::default());
    let svg = |time| compose(&scene, frame(time, 40.0), &say).svg(&|_| String::new());
    assert!(matches!(scene.caption(1), Some(Phrase::GoesFor { passing: Some(Square { row: 1, col: 2 }), .. })));
    assert!(!svg(1.0).contains("dasharray"));
    assert!(svg(2.0).contains(">Bob<") && svg(2.0).contains("dasharray"));
}

#[test]
fn a_piece_is_hit_wherever_it_is_drawn() {
    let (scene, start) = (game([10, 10], &[[20, 20]], CaptureNotes::default()), frame(0.0, 11.0));
    // The heads and the feet lie on other squares.
    for (square, offset, piece) in [([20, 20], [0.0, -8.0], Target::Pawn), ([10, 10], [8.0, 12.0], Target::Knight)] {
        assert_eq!(hit_near(&scene, start, square, offset), (square, Some(piece)));
    }
    assert_eq!(hit_near(&scene, start, [19, 19], [0.0; 2]), ([19, 19], None), "beside the pawn's head");
    assert_eq!(hit_near(&scene, frame(0.0, 20.0), [20, 20], [9.5, -9.5]), ([20, 20], Some(Target::Pawn)), "its square");
    assert_eq!(hit(&scene, start, &say, [5.0, 5.0]), None, "the margin");
}

#[test]
fn the_knight_is_hit_where_it_is_at_that_moment() {
    let scene = game([0, 2], &[[1, 1], [2, 2], [3, 3]], CaptureNotes::default());
    let last = scene.knight(8).unwrap().into();
    assert_eq!(hit_near(&scene, frame(8.0, 40.0), last, [0.0; 2]), (last, Some(Target::Knight)));
    assert_eq!(hit_near(&scene, frame(8.0, 40.0), [0, 2], [0.0; 2]), ([0, 2], Some(Target::Start)));
    assert_eq!(hit_near(&scene, frame(0.0, 40.0), last, [0.0; 2]), (last, Some(Target::Pawn)));
}

#[test]
fn pieces_that_overlap_each_keep_their_square_and_their_label() {
    let pawns = [[5, 5], [5, 6], [6, 5], [6, 6]];
    let scene = game([20, 20], &pawns, CaptureNotes::default());
    for pawn in pawns {
        assert_eq!(hit_near(&scene, frame(0.0, 8.0), pawn, [0.0; 2]), (pawn, Some(Target::Pawn)));
    }
    let labelled = game([20, 20], &[[9, 9]], CaptureNotes { values: true, ..CaptureNotes::default() });
    assert_eq!(hit_near(&labelled, frame(0.0, 11.0), [9, 9], [0.0, -22.0]), ([9, 9], Some(Target::Pawn)));
}

#[test]
fn text_stays_text_in_svg() {
    let mut pen = Pen::new(Board { rows: 1, cols: 1 }, frame(0.0, 1.0).view, &theme::LIGHT, &say);
    pen.label("<b>&", [0.0; 2], 10.0, theme::LIGHT.ink);
    assert!(pen.finish().svg(&|_| String::new()).contains(">&lt;b>&amp;</text>"));
}
