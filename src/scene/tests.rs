//! Tests of what a scene holds, how large it is, and what a drag takes hold of.

use std::collections::HashSet;

use super::*;
use crate::capture::review::{Review, review};
use crate::capture::{self, Player, Position};
use crate::random::Random;
use crate::tour::{self, Answer, Problem};

fn say(phrase: Phrase) -> String {
    format!("{phrase:?}")
}

fn frame(time: f64, cell: f64) -> Frame {
    let view = View { width: 600.0, height: 500.0, x: 40.0, y: 30.0, cell, margins: [22.0, 12.0, 36.0, 34.0] };
    Frame {
        time,
        view,
        dark: false,
        monochrome: false,
        medium: Medium::Screen,
        coarse: cell < 2.75,
        whole: false,
        aim: None,
        held: None,
        route: None,
    }
}

fn tour(side: usize) -> (TourScene, Vec<Square>) {
    let problem = Problem::new(tour::Setup::new(side, side)).unwrap();
    let Ok(Answer::Found(tour)) = problem.solve() else { panic!("no tour") };
    let path = tour.path().collect();
    let (length, milestones) = TourLine::survey(tour.steps());
    let line = TourLine::new(problem.plain.board, move |cell| tour.steps()[cell], length, milestones);
    (TourScene::new(problem, line, None, TourNotes::default()), path)
}

fn game(knight: [i32; 2], pawns: &[[i32; 2]], notes: CaptureNotes) -> CaptureScene {
    let position =
        Position::new(capture::Setup::new(knight.into(), pawns.iter().map(|&it| it.into()).collect())).unwrap();
    let played = review(&position, &[], &[Player::Alice, Player::Bob], &Review::default(), &mut |_| ()).unwrap();
    CaptureScene::new(position, played, notes)
}

/// What a drag takes hold of, this many pixels right of and below the middle of a square.
fn grip_near(
    subject: &dyn Subject,
    frame: Frame,
    square: [i32; 2],
    [right, down]: Point,
) -> Option<([i32; 2], Target)> {
    let [x, y] = frame.view.centre(square.into());
    grip(subject, frame, [x + right, y + down]).map(|Grip { piece, square }| (square.into(), piece))
}

fn texts(subject: &dyn Subject, frame: Frame) -> Vec<String> {
    let shapes = compose(subject, frame, &say).shapes.into_iter();
    shapes.filter_map(|shape| if let Shape::Text { text, .. } = shape { Some(text) } else { None }).collect()
}

fn with_totals() -> CaptureNotes {
    CaptureNotes { totals: true, ..CaptureNotes::default() }
}

/// How many segments, texts and pixels a scene has.
fn weight(scene: &Scene) -> usize {
    let weigh = |shape: &Shape| match shape {
        Shape::Fill { path, .. } | Shape::Stroke { path, .. } => path.len(),
        Shape::Walks { walks, .. } => walks.iter().map(|walk| walk.runs().count()).sum(),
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
    let walked = TourScene::new(
        scene.problem.clone(),
        TourLine::along(scene.board(), &path[..=300]),
        None,
        TourNotes::default(),
    );
    assert_eq!((walked.steps(), walked.knight(300)), (300, Some(path[300])));
}

#[test]
fn a_frame_weighs_what_the_window_holds_however_large_the_board() {
    let (scene, path) = tour(1500);
    for (cell, most) in [(0.3, 600 * 500), (2.0, 300 * 250), (3.0, 200 * 200), (40.0, 5000)] {
        assert!(weight(&compose(&scene, frame(path.len() as f64, cell), &say)) < most, "at {cell} pixels a square");
    }
}

#[test]
fn a_frame_of_a_replay_weighs_only_what_is_new() {
    let (mut scene, _) = tour(50);
    scene.notes.look = strand::TourLook::Line;
    let late = frame(2000.5, 9.0);
    let new = weight(&lasting(&scene, late, Some(1997), 2000)) + weight(&passing(&scene, late, &say));
    assert!(new * 10 < weight(&compose(&scene, late, &say)));
}

/// The moves of the walks in a scene, each with its ends in order.
fn walked_moves(scene: &Scene) -> HashSet<[Square; 2]> {
    let mut moves = HashSet::new();
    for shape in &scene.shapes {
        let Shape::Walks { walks, .. } = shape else { continue };
        for walk in walks {
            let mut from = walk.start;
            for (down, right) in walk.runs() {
                let length = down.abs().min(right.abs());
                for _ in 0..length {
                    let to = Square::new(from.row + down / length, from.col + right / length);
                    assert!(moves.insert([from, to]), "{from} to {to} is drawn twice");
                    from = to;
                }
            }
        }
    }
    moves
}

#[test]
fn small_squares_show_every_move_in_view_and_no_other() {
    let (mut scene, path) = tour(300);
    let mut random = Random::new(1);
    for round in 0..40 {
        scene.notes = TourNotes { look: strand::TourLook::Line, foreshadow: round % 2 == 0, ..TourNotes::default() };
        let now = random.below(path.len());
        let mut frame = frame(0.0, 3.0 + random.below(3) as f64);
        frame.time = now as f64;
        [frame.view.x, frame.view.y] = [(); 2].map(|()| -(random.below(400) as f64));
        let drawn = walked_moves(&compose(&scene, frame, &say));
        let shown = if scene.notes.foreshadow { &path[..] } else { &path[..=now] };
        let moves: HashSet<[Square; 2]> = shown.windows(2).map(|pair| [pair[0], pair[1]]).collect();
        let [rows, cols] = frame.view.visible(scene.board(), 0);
        let in_view = |it: &&[Square; 2]| it.iter().any(|end| rows.contains(&end.row) && cols.contains(&end.col));
        assert!(drawn.is_subset(&moves) && moves.iter().filter(in_view).all(|it| drawn.contains(it)), "round {round}");
    }
}

#[test]
fn a_label_belongs_to_its_own_pawn_wherever_the_pointer_is() {
    let pawns = [[20, 20], [21, 21], [20, 22], [22, 20], [21, 23], [5, 5], [23, 22]];
    let notes = |pointed| CaptureNotes { choosing: Some(0), pointed, ..with_totals() };
    let scene = game([26, 22], &pawns, notes(None));
    let (pen, frame) = begin(&scene, frame(0.0, 9.0), &say);
    for label in label::lay_out(&pen, &scene.pieces(&pen, &frame), frame.medium) {
        let pawn = usize::from(label.text.as_bytes()[0] - b'A');
        let pointed_at = game([26, 22], &pawns, notes(Some(pawn)));
        assert_eq!(label_at(&pointed_at, frame, label.area.middle, &say), Some(pawns[pawn].into()));
    }
}

#[test]
fn labels_give_the_totals_of_the_turn_on_screen_and_in_a_file_the_coordinates() {
    let scene = game([3, 3], &[[4, 5], [5, 7]], with_totals());
    let shows = |frame, wanted: [&str; 2]| wanted.iter().all(|&text| texts(&scene, frame).contains(&text.to_owned()));
    assert!(shows(frame(0.0, 40.0), ["A 2", "B 3"]));
    assert!(shows(frame(2.0, 40.0), ["A 3", "B"]));
    assert!(shows(frame(3.0, 40.0), ["B TakenAt { turn: 1 }", "A TakenAt { turn: 2 }"]));
    assert!(shows(Frame { medium: Medium::File, ..frame(0.0, 40.0) }, ["A (4, 5) 2", "B (5, 7) 3"]));
}

#[test]
fn labels_cover_neither_each_other_nor_a_piece_and_the_best_stays() {
    let mut random = Random::new(1);
    for round in 0..300 {
        let spread = [4, 8, 40][round % 3];
        let mut squares: Vec<[i32; 2]> = (0..13).map(|_| [(); 2].map(|_| 2 + random.below(spread) as i32)).collect();
        squares.sort();
        squares.dedup();
        let scene = game(squares.remove(random.below(squares.len())), &squares, with_totals());
        let (pen, frame) = begin(&scene, frame(random.below(scene.steps() + 1) as f64, [7.0, 10.0][round % 2]), &say);
        let pieces = scene.pieces(&pen, &frame);
        let labels = label::lay_out(&pen, &pieces, frame.medium);
        let bodies = label::bodies(&pen, &pieces);
        for (index, label) in labels.iter().enumerate() {
            let others = labels[..index].iter().map(|other| other.area).chain(bodies.iter().copied());
            assert!(others.into_iter().all(|other| !other.meets(label.area)), "{} in round {round}", label.text);
        }
        if let Some(Phrase::GoesFor { letter, .. }) = scene.caption(frame.time as usize) {
            assert!(labels[0].text.starts_with(letter), "in round {round}");
        }
    }
}

#[test]
fn on_large_squares_every_pawn_of_a_crowded_corner_has_its_label() {
    let mut random = Random::new(2);
    for round in 0..200 {
        let mut squares: Vec<[i32; 2]> = (0..9).map(|_| [(); 2].map(|_| random.below(3) as i32)).collect();
        squares.sort();
        squares.dedup();
        let scene = game(squares.remove(random.below(squares.len())), &squares, with_totals());
        let (pen, frame) = begin(&scene, frame(0.0, [50.0, 70.0, 100.0][round % 3]), &say);
        let labels = label::lay_out(&pen, &scene.pieces(&pen, &frame), frame.medium);
        assert_eq!(labels.len(), squares.len(), "in round {round}");
        for (index, label) in labels.iter().enumerate() {
            assert!(labels[..index].iter().all(|other| !other.area.meets(label.area)), "in round {round}");
        }
    }
}

#[test]
fn the_number_on_the_knight_stays_whole_at_the_edges_of_the_picture() {
    let on_edges = (0..50).flat_map(|along| [[49, along], [along, 49], [0, along], [along, 0]]);
    for (pawn, cell) in on_edges.zip([6.5, 11.0, 20.0].into_iter().cycle()) {
        let side = 30.0 + 50.0 * cell + 8.0;
        let view = View { width: side, height: side, x: 30.0, y: 30.0, cell, margins: [30.0, 8.0, 8.0, 30.0] };
        let scene = game([25, 25], &[pawn], with_totals());
        let last_hop = (1..).take_while(|&step| scene.knight(step) != Some(pawn.into())).count();
        let (mut pen, frame) = begin(&scene, Frame { view, ..frame(last_hop as f64 + 0.9, cell) }, &say);
        let pieces = scene.pieces(&pen, &frame);
        piece::draw(&mut pen, &pieces, None);
        let Some(Shape::Text { text, at: [x, baseline], size, .. }) = pen.finish().shapes.pop() else {
            panic!("the knight has no number on its way to {pawn:?}");
        };
        let half_width = pen::text_width(&text, size) / 2.0;
        let is_whole = (half_width..side - half_width).contains(&x) && baseline < side;
        assert!(is_whole, "on its way to {pawn:?}, with squares of {cell} px");
    }
}

#[test]
fn a_drag_takes_the_piece_whose_outline_or_square_holds_its_start() {
    let scene = game([10, 10], &[[20, 20]], with_totals());
    let start = frame(0.0, 11.0);
    // The heads and the feet lie on other squares.
    for (square, offset, piece) in [([20, 20], [0.0, -8.0], Target::Pawn), ([10, 10], [8.0, 12.0], Target::Knight)] {
        assert_eq!(grip_near(&scene, start, square, offset), Some((square, piece)));
    }
    assert_eq!(grip_near(&scene, start, [19, 19], [-2.0; 2]), None, "beside the pawn's head");
    assert_eq!(grip_near(&scene, start, [20, 23], [0.0; 2]), None, "its label");
    assert_eq!(
        grip_near(&scene, frame(0.0, 20.0), [20, 20], [9.5, -9.5]),
        Some(([20, 20], Target::Pawn)),
        "its square"
    );
    assert_eq!(grip(&scene, start, [5.0, 5.0]), None, "the margin");
}

#[test]
fn the_knight_is_gripped_where_it_is_at_that_moment() {
    let scene = game([0, 2], &[[1, 1], [2, 2], [3, 3]], CaptureNotes::default());
    let first = scene.knight(4).unwrap().into();
    assert_eq!(grip_near(&scene, frame(4.0, 40.0), first, [0.0; 2]), Some((first, Target::Knight)));
    assert_eq!(grip_near(&scene, frame(4.0, 40.0), [0, 2], [0.0; 2]), Some(([0, 2], Target::Start)));
    assert_eq!(grip_near(&scene, frame(8.0, 40.0), [3, 3], [0.0; 2]), Some(([3, 3], Target::Pawn)));
}

#[test]
fn of_pieces_that_overlap_a_drag_takes_the_nearest() {
    let pawns = [[5, 5], [5, 6], [6, 5], [6, 6]];
    let scene = game([7, 7], &pawns, CaptureNotes::default());
    for pawn in pawns {
        assert_eq!(grip_near(&scene, frame(0.0, 8.0), pawn, [2.0, -2.0]), Some((pawn, Target::Pawn)));
    }
}

#[test]
fn text_stays_text_in_svg() {
    let mut pen = Pen::new(Board { rows: 1, cols: 1 }, frame(0.0, 1.0).view, &theme::LIGHT, &say);
    pen.label("<b>&".into(), [0.0; 2], 10.0, theme::LIGHT.ink);
    assert!(pen.finish().svg(&|_| String::new()).contains(">&lt;b>&amp;</text>"));
}
