//! The generic searches on random graphs, against Floyd-Warshall.

use dice_core::search::{self, Hashed, Numbered, Reached, Space};
use dice_core::{Cell, Grid, State};
use fastrand::Rng;
use itertools::{iproduct, Itertools};
use std::collections::HashSet;

pub const NODES: usize = 12;

/// For each two nodes, the cost of the edge from the first to the second, if there is one.
pub type Graph = [[Option<u64>; NODES]; NODES];

pub fn graphs(min_cost: u64, max_cost: u64) -> impl Iterator<Item = Graph> {
    let mut rng = Rng::with_seed(3);
    let mut edge = move || (rng.u8(..6) == 0).then(|| rng.u64(min_cost..=max_cost));
    (0..100).map(move |_| [(); NODES].map(|_| [(); NODES].map(|_| edge())))
}

pub fn all_pairs(mut cost: Graph) -> Graph {
    (0..NODES).for_each(|node| cost[node][node] = Some(0));
    for (via, from, to) in iproduct!(0..NODES, 0..NODES, 0..NODES) {
        let through = cost[from][via].zip(cost[via][to]).map(|(a, b)| a + b);
        cost[from][to] = cost[from][to].into_iter().chain(through).min();
    }
    cost
}

#[test]
fn distances_and_routes_are_shortest() {
    for graph in graphs(1, 1) {
        let next = |from: usize| (0..NODES).filter(move |&to| graph[from][to].is_some());
        for (goal, best) in all_pairs(graph)[0].iter().enumerate() {
            let best = best.map(|moves| moves as usize);
            assert_eq!(search::distance(&NODES, 0, next, |node| node == goal), best);
            let route = search::route(&NODES, 0, next, |node| node == goal);
            assert_eq!(route.as_ref().map(|route| route.len() - 1), best);
            if let Some(route) = route {
                assert_eq!((route[0], route.last()), (0, Some(&goal)));
                assert!(route.iter().tuple_windows().all(|(&a, &b)| graph[a][b].is_some()));
            }
        }
    }
}

#[test]
fn costs_are_least_with_free_moves_too() {
    for graph in graphs(0, 9) {
        let next = |from: usize| (0..NODES).filter_map(move |to| Some((to, graph[from][to]?)));
        for (goal, &best) in all_pairs(graph)[0].iter().enumerate() {
            assert_eq!(search::cheapest(&NODES, 0, next, |node| node == goal), best);
        }
    }
}

/// One to three nodes, which may repeat.
pub fn some_nodes(rng: &mut Rng) -> Vec<usize> {
    (0..rng.usize(1..=3)).map(|_| rng.usize(..NODES)).collect()
}

/// Checks what a search of `graph` reached. `to_cost` turns its measure into the graph's.
fn check_reached<Measure: Copy>(
    reached: &Reached<usize, Measure>,
    to_cost: impl Fn(Measure) -> u64,
    graph: &Graph,
    starts: &[usize],
) {
    let pairs = all_pairs(*graph);
    let best = |node: usize| starts.iter().filter_map(|&start| pairs[start][node]).min();
    let listed = reached.iter().map(|(node, measure)| (node, to_cost(measure))).collect_vec();
    assert!(listed.iter().map(|(_, cost)| cost).tuple_windows().all(|(a, b)| a <= b));
    let reachable = (0..NODES).filter_map(|node| Some((node, best(node)?)));
    assert!(listed.into_iter().sorted().eq(reachable));
    for node in 0..NODES {
        assert_eq!(reached.get(node).map(&to_cost), best(node));
        assert_eq!(reached.route(node).is_some(), best(node).is_some());
        let Some(route) = reached.route(node) else { continue };
        assert!(starts.contains(&route[0]) && route.last() == Some(&node));
        assert_eq!(cost_of_route(graph, &route), best(node));
    }
}

/// The sum of the edges along `route`, or `None` if it takes one that the graph lacks.
pub fn cost_of_route(graph: &Graph, route: &[usize]) -> Option<u64> {
    route.iter().tuple_windows().map(|(&from, &to)| graph[from][to]).sum()
}

fn check_all_costs(space: &impl Space<usize>, graph: &Graph, starts: &[usize]) {
    let priced = |from: usize| (0..NODES).filter_map(move |to| Some((to, graph[from][to]?)));
    let by_cost = search::costs(space, starts.iter().copied(), priced);
    check_reached(&by_cost, |cost| cost, graph, starts);

    let next = |from| priced(from).map(|(to, _)| to);
    let by_moves = search::distances(space, starts.iter().copied(), next);
    let all_ones = graph.map(|row| row.map(|edge| edge.and(Some(1))));
    check_reached(&by_moves, |moves| moves as u64, &all_ones, starts);
}

#[test]
fn all_costs_and_routes_from_several_starts_are_least_in_any_space() {
    let mut rng = Rng::with_seed(4);
    for graph in graphs(0, 9) {
        let starts = some_nodes(&mut rng);
        check_all_costs(&Numbered(100 * NODES, |node| 100 * node), &graph, &starts);
        check_all_costs(&Hashed::new(), &graph, &starts);
    }
}

fn check_nearest_goal(space: &impl Space<usize>, graph: &Graph, starts: &[usize], goals: &[usize]) {
    let priced = |from: usize| (0..NODES).filter_map(move |to| Some((to, graph[from][to]?)));
    let next = |from| priced(from).map(|(to, _)| to);
    let is_goal = |node| goals.contains(&node);
    let best_in = |graph: &Graph| {
        let pairs = all_pairs(*graph);
        iproduct!(starts, goals).filter_map(|(&start, &goal)| pairs[start][goal]).min()
    };
    let cost_in = |graph: &Graph, route: Vec<usize>| {
        assert!(starts.contains(&route[0]) && is_goal(route[route.len() - 1]));
        cost_of_route(graph, &route).unwrap()
    };

    let (cost, route) =
        search::cheapest_route_from_any(space, starts.to_vec(), priced, is_goal).unzip();
    assert_eq!(cost, best_in(graph));
    assert_eq!(search::cheapest_from_any(space, starts.to_vec(), priced, is_goal), cost);
    assert_eq!(route.map(|route| cost_in(graph, route)), cost);

    let all_ones = &graph.map(|row| row.map(|edge| edge.and(Some(1))));
    let moves = search::distance_from_any(space, starts.to_vec(), next, is_goal);
    assert_eq!(moves.map(|moves| moves as u64), best_in(all_ones));
    let route = search::route_from_any(space, starts.to_vec(), next, is_goal);
    assert_eq!(route.map(|route| cost_in(all_ones, route)), best_in(all_ones));
}

#[test]
fn the_nearest_goal_is_found_from_any_number_of_starts() {
    let mut rng = Rng::with_seed(9);
    for graph in graphs(0, 9) {
        let goals = some_nodes(&mut rng);
        for starts in [some_nodes(&mut rng), Vec::new()] {
            check_nearest_goal(&NODES, &graph, &starts, &goals);
            check_nearest_goal(&Hashed::new(), &graph, &starts, &goals);
        }
    }
}

#[test]
fn the_cheapest_route_ends_on_an_endless_line_whose_states_have_no_order() {
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    struct Place(i64);
    let next = |Place(n)| [(Place(n + 1), 2), (Place(n - 1), 2), (Place(n + 5), 3)];
    let found = search::cheapest_route(&Hashed::new(), Place(0), next, |at| at == Place(10));
    assert_eq!(found, Some((6, vec![Place(0), Place(5), Place(10)])));
    assert_eq!(search::cheapest(&Hashed::new(), Place(0), next, |at| at == Place(10)), Some(6));
}

#[test]
fn a_hashed_space_grows_under_the_searches_that_stop_early() {
    let next = |n: i64| [n + 1, n - 1];
    assert_eq!(search::distance(&Hashed::new(), 0, next, |n| n == -200), Some(200));
    assert_eq!(search::route(&Hashed::new(), 0, next, |n| n == 200), Some((0..=200).collect()));
    assert_eq!(
        search::cheapest(&Hashed::new(), 0, |n| next(n).map(|to| (to, 2)), |n| n == 200),
        Some(400)
    );
}

/// The states that `distance` asks about in `space`, on a search that finds no goal.
fn order_of_visits<S: Clone, Next: IntoIterator<Item = S>>(
    space: &impl Space<S>,
    start: S,
    next: impl FnMut(S) -> Next,
) -> Vec<S> {
    let mut visited = Vec::new();
    let note = |state| {
        visited.push(state);
        false
    };
    assert_eq!(search::distance(space, start, next, note), None);
    visited
}

#[test]
fn every_space_is_searched_in_the_order_of_a_plain_queue() {
    let mut rng = Rng::with_seed(6);
    let open = Grid::new(25, 31, (0..25 * 31).map(|_| rng.u8(..10) > 0).collect());
    let next = |at| open.rolls(at).filter(|to| open[to.cell]);
    let start = State::start(Cell::new(12, 15));

    let mut queue = vec![start];
    let mut seen = HashSet::from([start]);
    let mut done = 0;
    while let Some(&state) = queue.get(done) {
        queue.extend(next(state).filter(|&to| seen.insert(to)));
        done += 1;
    }
    assert!(queue.len() > 5000, "the levels must be longer than a batch");

    assert_eq!(order_of_visits(&open, start, next), queue);
    assert_eq!(order_of_visits(&Numbered(open.size(), |at| open.index(at)), start, next), queue);
    let hashed = Hashed::new();
    assert_eq!(order_of_visits(&hashed, start, next), queue);
    assert!(queue.iter().enumerate().all(|(number, &state)| hashed.index(state) == number));
    // A space that has numbered the states already serves a second search as well.
    assert_eq!(order_of_visits(&hashed, start, next), queue);
}

#[test]
fn a_hashed_space_has_met_the_states_beside_all_that_were_expanded() {
    let met = Hashed::new();
    assert_eq!(search::distance(&met, 0, |n: i32| [n + 1, n - 1], |n| n == -3), Some(3));
    assert_eq!(met.size(), (-3..=4).count());
}

#[test]
fn states_with_equal_hashes_keep_their_own_numbers() {
    #[derive(PartialEq, Eq)]
    struct Colliding(usize);
    impl std::hash::Hash for Colliding {
        fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
    }
    let space = Hashed::new();
    for number in (0..200).chain(0..200) {
        assert_eq!(space.index(Colliding(number)), number);
    }
}

#[test]
fn every_search_takes_states_that_own_memory() {
    let swaps = |word: Vec<u8>| {
        (1..word.len()).map(move |at| {
            let mut swapped = word.clone();
            swapped.swap(at - 1, at);
            swapped
        })
    };
    let priced = |word| swaps(word).map(|to| (to, 2));
    let start = || b"edcba".to_vec();
    let goal = || b"abcde".to_vec();
    let is_goal = |word| word == goal();
    // Each swap of neighbours mends one of the ten pairs that are out of order.
    let space = Hashed::new();
    assert_eq!(search::distance(&space, start(), swaps, is_goal), Some(10));
    assert_eq!(search::route(&space, start(), swaps, is_goal).unwrap().len(), 11);
    assert_eq!(search::cheapest(&space, start(), priced, is_goal), Some(20));
    assert_eq!(search::distances(&space, [start()], swaps).iter().last(), Some((goal(), 10)));
    assert_eq!(search::costs(&space, [start()], priced).get(goal()), Some(20));
    assert_eq!(search::from_both_ends(&space, [start()], [goal()], swaps, 10), Some(10));
    let route = search::route_from_both_ends(&space, [start()], [goal()], swaps, 10);
    assert_eq!(route.unwrap().len(), 11);

    let in_base_five = |word: Vec<u8>| word.iter().fold(0, |n, c| 5 * n + usize::from(c - b'a'));
    let numbered = Numbered(5usize.pow(5), in_base_five);
    assert_eq!(search::distance(&numbered, start(), swaps, is_goal), Some(10));
}
