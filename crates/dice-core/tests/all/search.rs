//! The generic searches on random graphs, against Floyd-Warshall.

use dice_core::search;
use fastrand::Rng;
use itertools::{iproduct, Itertools};

const NODES: usize = 12;

/// The cost of each edge that there is.
type Graph = [[Option<u64>; NODES]; NODES];

fn graphs(min_cost: u64, max_cost: u64) -> impl Iterator<Item = Graph> {
    let mut rng = Rng::with_seed(3);
    let mut edge = move || (rng.u8(..6) == 0).then(|| rng.u64(min_cost..=max_cost));
    (0..100).map(move |_| [(); NODES].map(|_| [(); NODES].map(|_| edge())))
}

fn all_pairs(mut cost: Graph) -> Graph {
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
