//! The search from both ends, against Floyd-Warshall and the search from one.

use crate::search::{all_pairs, cost_of_route, graphs, some_nodes, Graph, NODES};
use dice_core::search::{self, Cells, Hashed};
use dice_core::{surface::Surface, Cell, Face, Grid, Spin};
use fastrand::Rng;
use itertools::iproduct;

/// The nodes of a graph, and many more that have no move.
const ALL_NODES: usize = NODES + 5000;

fn moves_in(graph: &Graph) -> impl Fn(usize) -> Vec<usize> + Copy + '_ {
    move |from| match graph.get(from) {
        Some(edges) => (0..NODES).filter(|&to| edges[to].is_some()).collect(),
        None => Vec::new(),
    }
}

/// The goals' end sets out only once the starts' end has seen some thousands of states. These
/// further starts make it do so in a small graph too.
fn with_idle_starts(starts: &[usize]) -> Vec<usize> {
    starts.iter().copied().chain(NODES..ALL_NODES).collect()
}

#[test]
fn both_ends_meet_at_the_least_distance_within_the_bound() {
    let mut rng = Rng::with_seed(5);
    for mut graph in graphs(1, 1) {
        iproduct!(0..NODES, 0..NODES).for_each(|(a, b)| graph[a][b] = graph[a.min(b)][a.max(b)]);
        let next = moves_in(&graph);
        let starts = some_nodes(&mut rng);
        let goals = some_nodes(&mut rng);
        let pairs = all_pairs(graph);
        let best = iproduct!(&starts, &goals).filter_map(|(&a, &b)| pairs[a][b]).min();
        for bound in [0, 1, 2, 3, usize::MAX] {
            let expected = best.map(|moves| moves as usize).filter(|&moves| moves <= bound);
            assert_eq!(
                search::from_both_ends(
                    &ALL_NODES,
                    with_idle_starts(&starts),
                    goals.clone(),
                    next,
                    bound
                ),
                expected
            );
            assert_eq!(
                search::from_both_ends(&Hashed::new(), starts.clone(), goals.clone(), next, bound),
                expected
            );
        }
    }
}

/// Random graphs whose moves can all be undone, but for those out of the nodes in `walls`, which no
/// move enters.
fn graphs_with_walls(walls: &[usize]) -> impl Iterator<Item = Graph> + '_ {
    graphs(1, 1).map(move |mut graph| {
        iproduct!(0..NODES, 0..NODES).for_each(|(a, b)| graph[a][b] = graph[a.min(b)][a.max(b)]);
        iproduct!(0..NODES, walls).for_each(|(from, &wall)| graph[from][wall] = None);
        graph
    })
}

#[test]
fn the_route_is_shortest_even_if_an_end_is_inside_a_wall() {
    let mut rng = Rng::with_seed(7);
    for graph in graphs_with_walls(&[]).chain(graphs_with_walls(&[0, 1, 2])) {
        let next = moves_in(&graph);
        let starts = some_nodes(&mut rng);
        let goals = some_nodes(&mut rng);
        let pairs = all_pairs(graph);
        let best = iproduct!(&starts, &goals).filter_map(|(&a, &b)| pairs[a][b]).min();

        let moves = search::from_both_ends(
            &ALL_NODES,
            with_idle_starts(&starts),
            goals.clone(),
            next,
            NODES,
        );
        assert_eq!(moves.map(|moves| moves as u64), best);
        let route = search::route_from_both_ends(
            &Hashed::new(),
            with_idle_starts(&starts),
            goals.clone(),
            next,
            NODES,
        );
        assert_eq!(route.is_some(), best.is_some());
        let Some(route) = route else { continue };
        assert!(starts.contains(&route[0]) && goals.contains(&route[route.len() - 1]));
        assert_eq!(cost_of_route(&graph, &route), best);
    }
}

#[test]
fn a_goal_inside_a_wall_is_not_entered() {
    let board = Grid::from_rows(vec![b"...".to_vec(), b"..#".to_vec()]);
    let next = |at| board.neighbours(at).filter(|&to| board[to] != b'#');
    let floor = Cell::new(0, 0);
    let wall = Cell::new(1, 2);
    assert_eq!(search::from_both_ends(&Cells(&board), [floor], [wall], next, 9), None);
    assert_eq!(search::from_both_ends(&Cells(&board), [wall], [floor], next, 9), Some(3));
}

/// The answer with `route_from_both_ends`, or `Err` if it panics for a move that cannot be undone.
fn route_or_refusal(
    graph: &Graph,
    starts: &[usize],
    goals: &[usize],
) -> Result<Option<Vec<usize>>, ()> {
    let search = || {
        search::route_from_both_ends(
            &ALL_NODES,
            starts.to_vec(),
            goals.to_vec(),
            moves_in(graph),
            NODES,
        )
    };
    std::panic::catch_unwind(search).map_err(|panic| {
        assert!(panic.downcast_ref::<String>().unwrap().contains("a move cannot be undone"));
    })
}

#[test]
fn one_way_moves_give_a_refusal_or_a_real_route_and_in_a_small_space_the_shortest() {
    let mut rng = Rng::with_seed(13);
    let mut refusals = 0;
    for graph in graphs(1, 1) {
        let starts = some_nodes(&mut rng);
        let goals = some_nodes(&mut rng);
        let pairs = all_pairs(graph);
        let best = iproduct!(&starts, &goals).filter_map(|(&a, &b)| pairs[a][b]).min();
        match route_or_refusal(&graph, &starts, &goals) {
            Ok(route) => {
                assert_eq!(route.map(|route| cost_of_route(&graph, &route).unwrap()), best)
            }
            Err(()) => refusals += 1,
        }
        if let Ok(Some(route)) = route_or_refusal(&graph, &with_idle_starts(&starts), &goals) {
            assert_eq!(cost_of_route(&graph, &route), Some(route.len() as u64 - 1));
        }
    }
    assert!(refusals > 0);
}

#[test]
#[should_panic(expected = "a move cannot be undone")]
fn twists_that_are_all_clockwise_are_refused() {
    let cube = Surface::new(2);
    let twists =
        [Face::Top, Face::East, Face::South].map(|side| cube.twist(side, 0, Spin::Clockwise));
    let solved: Vec<Face> = cube.spots().map(|spot| spot.face).collect();
    let mixed = twists[0].twisted(&solved);
    let next = |stickers: Vec<Face>| twists.iter().map(move |twist| twist.twisted(&stickers));
    search::from_both_ends(&Hashed::new(), [mixed], [solved], next, 10);
}
