use super::*;
use crate::capture::{self, Player, Position, Review};
use crate::tour::{self, Answer, Problem};

fn frame(time: f64, cell: f64) -> Frame {
    let view = View { width: 600.0, height: 500.0, x: 40.0, y: 30.0, cell };
    Frame { time, view, dark: false, hover: None, route: None }
}

fn walk(side: usize) -> (Walk, Vec<Square>) {
    let problem = Problem::new(tour::Setup::new(side, side)).unwrap();
    let Ok(Answer::Found(tour)) = problem.solve() else { panic!("no tour") };
    let path = tour.path().collect();
    (Walk::new(problem, Some(tour), Vec::new(), Notes::default()), path)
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
    let (walk, path) = walk(30);
    assert!((0..=walk.steps()).map(|step| walk.knight(step).unwrap()).eq(path));
}

#[test]
fn a_frame_weighs_what_the_window_holds_however_large_the_board() {
    let (walk, path) = walk(1500);
    for (cell, most) in [(0.3, 600 * 500), (2.0, 300 * 250), (40.0, 5000)] {
        assert!(weight(&compose(&walk, frame(path.len() as f64, cell))) < most, "at {cell} pixels a square");
    }
}

#[test]
fn bobs_routes_are_dashed_and_a_pawn_that_is_passed_over_stays() {
    let setup = capture::Setup::new(Square::new(0, 0), vec![Square::new(1, 2), Square::new(2, 4)]);
    let position = Position::new(setup).unwrap();
    let review = position.review(&[], &[Player::Alice, Player::Bob], &Review::default(), &mut |_| ()).unwrap();
    let replay = Replay::new(position, review, Overlays::default());
    let svg = |time| compose(&replay, frame(time, 40.0)).svg(&|_| String::new());
    assert!(svg(1.0).contains("the pawn at (1, 2) stays") && !svg(1.0).contains("dasharray"));
    assert!(svg(2.0).contains(">Bob<") && svg(2.0).contains("dasharray"));
}

#[test]
fn text_stays_text_in_svg() {
    let mut pen = Pen::new(Board { rows: 1, cols: 1 }, frame(0.0, 1.0).view, &theme::LIGHT);
    pen.label("<b>&", [0.0; 2], 10.0, theme::LIGHT.ink);
    assert!(pen.finish().svg(&|_| String::new()).contains(">&lt;b>&amp;</text>"));
}
