//! The tour searches against one breadth-first search that has the stops done in its state.

use dice_core::search;
use dice_core::tour::{self, Stop};
use dice_core::{Cell, Direction, Grid, Orientation, State};
use fastrand::Rng;
use itertools::{iproduct, Itertools};

struct Puzzle {
    open: Grid<bool>,
    start: State,
    stops: Vec<Target>,
}

#[derive(Clone, Copy)]
struct Target {
    cell: Cell,
    /// A bit for each orientation that counts there.
    accepted: u32,
}

impl Target {
    fn accepts(self, orientation: Orientation) -> bool {
        self.accepted >> orientation.index() & 1 == 1
    }
}

impl Puzzle {
    /// A random puzzle, whose stops may be open or closed, repeated, or on the start.
    fn random(rng: &mut Rng, height: usize, width: usize) -> Puzzle {
        let walls = rng.u8(..45);
        let open = (0..height * width).map(|_| rng.u8(..100) >= walls).collect();
        let cell = |rng: &mut Rng| Cell::new(rng.usize(..height), rng.usize(..width));
        let start = State { cell: cell(rng), orientation: Orientation::ALL[rng.usize(..24)] };
        let stops = (0..rng.u8(..5))
            .map(|_| Target { cell: cell(rng), accepted: rng.u32(..) & rng.u32(..) })
            .collect();
        Puzzle { open: Grid::new(height, width, open), start, stops }
    }

    /// A random puzzle on winding corridors, some of which are joined into a few loops. Its stops
    /// are on the corridors, and mostly open, since a closed one cuts its corridor in two.
    fn of_corridors(rng: &mut Rng, height: usize, width: usize) -> Puzzle {
        let mut open = Grid::filled(height, width, false);
        let mut trail = vec![Cell::new(rng.usize(..height), rng.usize(..width))];
        let mut heading = Direction::East;
        while let Some(&at) = trail.last() {
            open[at] = true;
            let mut ways = Direction::ALL;
            rng.shuffle(&mut ways);
            if rng.u8(..4) > 0 {
                ways.sort_by_key(|&way| way != heading);
            }
            let leads_on = |&way: &Direction| {
                let Some(to) = open.step(at, way) else { return false };
                !open[to] && open.neighbours(to).filter(|&beside| open[beside]).count() == 1
            };
            match ways.into_iter().find(leads_on) {
                Some(way) => {
                    heading = way;
                    trail.push(at.step(way));
                }
                None => trail.truncate(trail.len().saturating_sub(rng.usize(1..20))),
            }
        }
        let corridors = open.cells().filter(|&cell| open[cell]).collect_vec();
        let cell = |rng: &mut Rng| corridors[rng.usize(..corridors.len())];
        let opening_count = [0, 1, 3, 30][rng.usize(..4)];
        for _ in 0..opening_count {
            if let Some(beside) = open.step(cell(rng), Direction::ALL[rng.usize(..4)]) {
                open[beside] = true;
            }
        }
        let start = State { cell: cell(rng), orientation: Orientation::ALL[rng.usize(..24)] };
        let target = |_| Target { cell: cell(rng), accepted: rng.u32(..) | rng.u32(..) };
        let stops = (0..=height % 5).map(target).collect_vec();
        stops.iter().for_each(|stop| open[stop.cell] = rng.u8(..4) > 0);
        Puzzle { open, start, stops }
    }

    fn literal_answer(&self) -> Option<usize> {
        let next = |(state, done): (State, usize)| {
            let stop = self.stops[done];
            self.open.rolls(state).flat_map(move |to| {
                let passing = self.open[to.cell].then_some((to, done));
                let counts = to.cell == stop.cell && stop.accepts(to.orientation);
                let stopping = counts.then_some((to, done + 1));
                passing.into_iter().chain(stopping)
            })
        };
        let space = (&self.open, self.stops.len() + 1);
        search::distance(&space, (self.start, 0), next, |(_, done)| done == self.stops.len())
    }

    fn check(&self) -> Option<usize> {
        let stop = |target: &Target| Stop::new(target.cell, |turned| target.accepts(turned));
        let stops = self.stops.iter().map(stop).collect_vec();
        let expected = self.literal_answer();
        assert_eq!(tour::shortest(&self.open, self.start, &stops), expected);
        expected
    }
}

type Maker = fn(&mut Rng, usize, usize) -> Puzzle;

fn sweep(make: Maker, seed: u64, count: usize, sides: std::ops::RangeInclusive<usize>) {
    let mut rng = Rng::with_seed(seed);
    let answers = (0..count).map(|_| {
        let height = rng.usize(sides.clone());
        let width = rng.usize(sides.clone());
        make(&mut rng, height, width).check()
    });
    let solvable = answers.flatten().count();
    assert!((count / 5..count).contains(&solvable), "{solvable} of {count} are solvable");
}

#[test]
fn small_grids() {
    sweep(Puzzle::random, 1, 600, 1..=8);
}

#[test]
fn grids_around_one_tile() {
    sweep(Puzzle::random, 2, 20, 30..=34);
}

#[test]
fn corridors_with_few_loops_and_with_too_many() {
    sweep(Puzzle::of_corridors, 7, 150, 10..=32);
    sweep(Puzzle::of_corridors, 8, 60, 25..=50);
}

#[test]
fn a_ring_turns_the_cube_with_each_lap() {
    let mut open = Grid::filled(12, 14, true);
    iproduct!(1..11, 1..13).for_each(|(row, column)| open[Cell::new(row, column)] = false);
    let answers = (0..24).filter_map(|index| {
        let stops = vec![Target { cell: Cell::new(0, 0), accepted: 1 << index }];
        Puzzle { open: open.clone(), start: State::default(), stops }.check()
    });
    assert_eq!(answers.sorted().collect_vec(), [2, 48, 48]);
}

#[test]
fn the_distance_to_one_goal_is_that_of_the_plain_search_even_from_the_goal() {
    let mut rng = Rng::with_seed(10);
    let mut zeros = 0;
    for _ in 0..300 {
        let Puzzle { mut open, start, stops } = Puzzle::random(&mut rng, 2, 3);
        let Some(&goal) = stops.first() else { continue };
        open[goal.cell] = true;
        let next = |at| open.rolls(at).filter(|to| open[to.cell]);
        let is_goal = |at: State| at.cell == goal.cell && goal.accepts(at.orientation);
        let expected = search::distance(&open, start, next, is_goal);
        let stop = Stop::new(goal.cell, |turned| goal.accepts(turned));
        assert_eq!(tour::distance(&open, start, stop), expected);
        zeros += usize::from(expected == Some(0));
    }
    assert!(zeros > 0);
}

#[test]
#[ignore = "slow"]
fn many_grids_of_one_tile_and_of_several() {
    sweep(Puzzle::random, 6, 5000, 1..=8);
    sweep(Puzzle::random, 3, 300, 9..=32);
    sweep(Puzzle::random, 4, 100, 33..=100);
    sweep(Puzzle::of_corridors, 9, 3000, 8..=70);
}

/// A tile hears from its neighbours only along its edges, so the places are put beside those.
#[test]
fn stops_on_the_edges_of_tiles() {
    let mut rng = Rng::with_seed(5);
    let mut solvable = 0;
    for (height, width) in [(2, 66), (66, 3), (34, 34)].into_iter().cycle().take(45) {
        let mut puzzle = Puzzle::random(&mut rng, height, width);
        let mut near_edge = |side: usize| [0, 30, 31, 32, 33, 63, 64][rng.usize(..7)].min(side - 1);
        let mut cell = || Cell::new(near_edge(height), near_edge(width));
        puzzle.start.cell = cell();
        puzzle.stops.iter_mut().for_each(|stop| stop.cell = cell());
        solvable += usize::from(puzzle.check().is_some_and(|rolls| rolls > 0));
    }
    assert!(solvable >= 10, "only {solvable} are solvable");
}

/// The flood leaves the first tile, and comes back to it long after that has stopped changing.
#[test]
fn a_tile_is_woken_again() {
    let mut open = Grid::filled(5, 70, true);
    (0..68).for_each(|column| open[Cell::new(2, column)] = false);
    let stops = vec![Target { cell: Cell::new(4, 0), accepted: u32::MAX }];
    assert_eq!(Puzzle { open, start: State::default(), stops }.check(), Some(68 + 4 + 68));
}

/// The flood must not count as finished on the very move that reaches the stop.
#[test]
fn a_dead_end_of_every_length_is_followed_to_its_end() {
    for length in 1..32 {
        let open = Grid::new(1, 32, (0..32).map(|column| column < length).collect());
        let stops = vec![Target { cell: Cell::new(0, length), accepted: u32::MAX }];
        assert_eq!(Puzzle { open, start: State::default(), stops }.check(), Some(length));
    }
}

#[test]
fn a_lane_longer_than_a_tile_is_followed() {
    let lane = Grid::filled(1, 100, true);
    let end = Stop::new(Cell::new(0, 99), |_| true);
    assert_eq!(tour::shortest(&lane, State::default(), &[end]), Some(99));
}
