//! All the tours of a board that has few, so that the page can step through them: "17 of 304".

use std::collections::HashSet;

use crate::tour::{Problem, Tour};
use crate::{Error, Square};

/// A board with more tours, or loops, than this is not stepped through.
pub const MAX_ALBUM_TOURS: usize = 1000;

/// Closed tours that differ only in their start and direction look the same, and are in the album once.
pub struct Album {
    pub tours: Vec<Tour>,
    are_loops: bool,
}

impl Album {
    /// The first [`MAX_ALBUM_TOURS`] of a problem's tours, which is all where a count has said so.
    pub fn of(problem: &Problem) -> Result<Album, Error> {
        let are_loops = problem.plain.numberings_per_loop().is_some();
        let plain = if are_loops { problem.plain.anchored() } else { problem.plain.clone() };
        let mut album = Album { tours: Vec::new(), are_loops };
        let mut seen = HashSet::new();
        // From one square, each loop comes in two directions.
        let mut tours = Problem { plain, ..*problem }.list_tours(MAX_ALBUM_TOURS << usize::from(are_loops))?;
        tours.retain(|tour| seen.insert(album.look_of(tour)));
        album.tours = tours;
        Ok(album)
    }

    pub fn place_of(&self, tour: &Tour) -> Option<usize> {
        let look = self.look_of(tour);
        self.tours.iter().position(|listed| self.look_of(listed) == look)
    }

    /// A tour's squares in order. A loop's begin at its least square, and go towards the lesser neighbour.
    fn look_of(&self, tour: &Tour) -> Vec<Square> {
        let mut path: Vec<Square> = tour.path().collect();
        if self.are_loops {
            let least = (0..path.len()).min_by_key(|&step| path[step]).unwrap_or(0);
            path.rotate_left(least);
            if path.last() < path.get(1) {
                path[1..].reverse();
            }
        }
        path
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tour::Setup;

    #[test]
    fn any_seed_gives_a_tour_of_the_album() {
        let corner = Some(Square::new(0, 0));
        let closed = Setup { closed: true, ..Setup::new(5, 6) };
        let open = Setup { start: corner, ..Setup::new(5, 5) };
        for (setup, size) in [(open, 304), (Setup { end: corner, ..closed.clone() }, 8), (closed, 8)] {
            let album = Album::of(&Problem::new(setup.clone()).unwrap()).unwrap();
            let place = |seed| {
                let tour = Problem::new(Setup { seed, ..setup.clone() }).unwrap().solve().unwrap().into_tour().unwrap();
                album.place_of(&tour).unwrap()
            };
            assert_eq!(album.tours.len(), size);
            assert!((0..20).map(place).collect::<HashSet<_>>().len() > 3);
        }
    }
}
