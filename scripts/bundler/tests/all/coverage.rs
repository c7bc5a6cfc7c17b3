//! A use of each public method, function and macro of itertools and proconio. Bundled, each must
//! print what it gives here with the real crates. Those that read standard input are in
//! `bundles.rs`.

#![allow(deprecated, unstable_name_collisions, clippy::unit_arg)]

use crate::desk::Desk;
use itertools::Itertools;

macro_rules! with_source {
    ($($item:item)*) => {
        $($item)*
        const HELPERS: &str = stringify!($($item)*);
    };
}

with_source! {
    fn numbers() -> std::vec::IntoIter<i32> { vec![3, 1, 1, 4, 5].into_iter() }
    fn results() -> impl Iterator<Item = Result<i32, u8>> { numbers().map(Ok) }
}

/// Each expression's source, and its value.
macro_rules! uses {
    ($($code:expr;)*) => { vec![$((stringify!($code), format!("{:?}\n", $code))),*] };
}

fn uses() -> Vec<(&'static str, String)> {
    uses! {
        numbers().interleave(0..2).collect::<Vec<_>>();
        numbers().interleave_shortest(0..2).collect::<Vec<_>>();
        numbers().merge(0..2).collect::<Vec<_>>();
        numbers().cartesian_product(0..2).collect::<Vec<_>>();
        numbers().zip_longest(0..2).collect::<Vec<_>>();
        numbers().intersperse(0).collect::<Vec<_>>();
        numbers().intersperse_with(|| 0).collect::<Vec<_>>();
        numbers().get(1..3).collect::<Vec<_>>();
        numbers().zip_eq(numbers()).collect::<Vec<_>>();
        numbers().batching(|rest| rest.nth(1)).collect::<Vec<_>>();
        numbers().chunk_by(|n| n % 2).into_iter().map(|(key, run)| (key, run.count())).collect::<Vec<_>>();
        numbers().group_by(|n| n % 2).into_iter().map(|(key, run)| (key, run.count())).collect::<Vec<_>>();
        numbers().chunks(2).into_iter().map(Iterator::count).collect::<Vec<_>>();
        numbers().tuple_windows().collect::<Vec<(_, _)>>();
        numbers().circular_tuple_windows().collect::<Vec<(_, _)>>();
        numbers().tuples().collect::<Vec<(_, _)>>();
        numbers().tuple_combinations().collect::<Vec<(_, _)>>();
        numbers().tee().1.collect::<Vec<_>>();
        numbers().map_into().collect::<Vec<i64>>();
        results().map_ok(|n| n + 1).collect::<Vec<_>>();
        results().filter_ok(|&n| n > 1).collect::<Vec<_>>();
        results().filter_map_ok(Some).collect::<Vec<_>>();
        results().map(|r| r.map(Some)).flatten_ok().collect::<Vec<_>>();
        results().process_results(|ok| ok.max());
        numbers().merge_by(0..2, |a, b| a > b).collect::<Vec<_>>();
        numbers().merge_join_by(0..2, Ord::cmp).collect::<Vec<_>>();
        vec![0..2, 1..3].into_iter().kmerge().collect::<Vec<_>>();
        vec![0..2, 1..3].into_iter().multi_cartesian_product().collect::<Vec<_>>();
        vec![0..2, 1..3].into_iter().kmerge_by(|a, b| a > b).collect::<Vec<_>>();
        numbers().coalesce(|a, b| if a == b { Ok(a) } else { Err((a, b)) }).collect::<Vec<_>>();
        numbers().dedup().collect::<Vec<_>>();
        numbers().dedup_with_count().collect::<Vec<_>>();
        numbers().duplicates().collect::<Vec<_>>();
        numbers().unique().collect::<Vec<_>>();
        numbers().powerset().collect::<Vec<_>>();
        numbers().with_position().collect::<Vec<_>>();
        numbers().sorted().collect::<Vec<_>>();
        numbers().sorted_unstable().collect::<Vec<_>>();
        numbers().multipeek().collect::<Vec<_>>();
        numbers().dedup_by(|a, b| a < b).collect::<Vec<_>>();
        numbers().dedup_by_with_count(|a, b| a < b).collect::<Vec<_>>();
        numbers().duplicates_by(|n| n % 3).collect::<Vec<_>>();
        numbers().unique_by(|n| n % 3).collect::<Vec<_>>();
        numbers().sorted_unstable_by_key(|n| n % 3).collect::<Vec<_>>();
        numbers().sorted_by_key(|n| n % 3).collect::<Vec<_>>();
        numbers().sorted_by_cached_key(|n| n % 3).collect::<Vec<_>>();
        numbers().peekable().peeking_take_while(|&n| n < 4).collect::<Vec<_>>();
        numbers().take_while_ref(|&n| n < 4).collect::<Vec<_>>();
        numbers().take_while_inclusive(|&n| n < 4).collect::<Vec<_>>();
        numbers().map(Some).while_some().collect::<Vec<_>>();
        numbers().array_combinations().collect::<Vec<[_; 2]>>();
        numbers().combinations(2).collect::<Vec<_>>();
        numbers().combinations_with_replacement(2).collect::<Vec<_>>();
        numbers().permutations(2).collect::<Vec<_>>();
        numbers().dropping(2).collect::<Vec<_>>();
        numbers().dropping_back(2).collect::<Vec<_>>();
        numbers().k_smallest(2).collect::<Vec<_>>();
        numbers().k_smallest_relaxed(2).collect::<Vec<_>>();
        numbers().k_largest(2).collect::<Vec<_>>();
        numbers().k_largest_relaxed(2).collect::<Vec<_>>();
        numbers().tail(2).collect::<Vec<_>>();
        numbers().pad_using(7, |_| 0).collect::<Vec<_>>();
        numbers().positions(|n| n == 1).collect::<Vec<_>>();
        numbers().update(|n| *n += 1).collect::<Vec<_>>();
        numbers().next_array::<2>();
        numbers().collect_array::<5>();
        numbers().next_tuple::<(_, _)>();
        numbers().collect_tuple::<(_, _)>();
        numbers().sum1::<i32>();
        numbers().product1::<i32>();
        numbers().find_position(|&n| n == 4);
        numbers().find_or_last(|&n| n == 4);
        numbers().find_or_first(|&n| n == 4);
        numbers().contains(&4);
        numbers().all_equal();
        numbers().all_equal_value();
        numbers().all_unique();
        numbers().collect_vec();
        numbers().min_set();
        numbers().max_set();
        numbers().minmax();
        numbers().position_max();
        numbers().position_min();
        numbers().position_minmax();
        numbers().exactly_one();
        numbers().at_most_one();
        numbers().try_len();
        numbers().map(|n| vec![n]).concat();
        results().try_collect::<_, Vec<_>, _>();
        [0; 3].iter_mut().set_from(numbers());
        numbers().join("-");
        numbers().format("-").to_string();
        numbers().format_with("-", |n, put| put(&n)).to_string();
        results().fold_ok(0, i32::max);
        numbers().map(Some).fold_options(0, i32::max);
        numbers().fold1(|a, b| a - b);
        numbers().tree_reduce(|a, b| a - b);
        numbers().tree_fold1(|a, b| a - b);
        numbers().fold_while(0, |a, b| itertools::FoldWhile::Continue(a + b));
        numbers().sorted_unstable_by(Ord::cmp).collect::<Vec<_>>();
        numbers().sorted_by(Ord::cmp).collect::<Vec<_>>();
        numbers().k_smallest_by(2, Ord::cmp).collect::<Vec<_>>();
        numbers().k_smallest_relaxed_by(2, Ord::cmp).collect::<Vec<_>>();
        numbers().k_largest_by(2, Ord::cmp).collect::<Vec<_>>();
        numbers().k_largest_relaxed_by(2, Ord::cmp).collect::<Vec<_>>();
        numbers().k_smallest_by_key(2, |n| -n).collect::<Vec<_>>();
        numbers().k_smallest_relaxed_by_key(2, |n| -n).collect::<Vec<_>>();
        numbers().k_largest_by_key(2, |n| -n).collect::<Vec<_>>();
        numbers().k_largest_relaxed_by_key(2, |n| -n).collect::<Vec<_>>();
        numbers().partition_map::<Vec<_>, Vec<_>, _, _, i32>(itertools::Either::Left);
        results().partition_result::<Vec<_>, Vec<_>, _, _>();
        numbers().map(|n| (1, n)).into_group_map()[&1].clone();
        numbers().into_group_map_by(|n| n % 2)[&1].clone();
        numbers().map(|n| (1, n)).into_grouping_map().max()[&1];
        numbers().into_grouping_map_by(|n| n % 2).sum()[&1];
        numbers().min_set_by(Ord::cmp);
        numbers().max_set_by(Ord::cmp);
        numbers().minmax_by(Ord::cmp);
        numbers().position_max_by(Ord::cmp);
        numbers().position_min_by(Ord::cmp);
        numbers().position_minmax_by(Ord::cmp);
        numbers().min_set_by_key(|n| -n);
        numbers().max_set_by_key(|n| -n);
        numbers().minmax_by_key(|n| -n);
        numbers().position_max_by_key(|n| -n);
        numbers().position_min_by_key(|n| -n);
        numbers().position_minmax_by_key(|n| -n);
        numbers().counts()[&1];
        numbers().counts_by(|n| n % 2)[&1];
        numbers().map(|n| (1, n)).multiunzip::<(Vec<_>, Vec<_>)>();
        itertools::iproduct!(0..2, 0..2, 0..2).collect::<Vec<_>>();
        itertools::izip!(0..2, 1..3, 2..4).collect::<Vec<_>>();
        itertools::chain!(0..2, 1..3, 2..4).collect::<Vec<_>>();
        itertools::intersperse(0..3, 9).collect::<Vec<_>>();
        itertools::intersperse_with(0..3, || 9).collect::<Vec<_>>();
        itertools::enumerate(1..3).collect::<Vec<_>>();
        itertools::rev(0..3).collect::<Vec<_>>();
        itertools::zip(0..2, 1..3).collect::<Vec<_>>();
        itertools::chain(0..2, 1..3).collect::<Vec<_>>();
        itertools::cloned(&[1, 2]).collect::<Vec<_>>();
        itertools::sorted(numbers()).collect::<Vec<_>>();
        itertools::sorted_unstable(numbers()).collect::<Vec<_>>();
        itertools::interleave(0..2, 1..3).collect::<Vec<_>>();
        itertools::put_back(0..2).with_value(9).collect::<Vec<_>>();
        itertools::kmerge(vec![0..2, 1..3]).collect::<Vec<_>>();
        itertools::kmerge_by(vec![0..2, 1..3], |a: &i32, b: &i32| a < b).collect::<Vec<_>>();
        itertools::merge(0..2, 1..3).collect::<Vec<_>>();
        itertools::merge_join_by(0..2, 1..3, Ord::cmp).collect::<Vec<_>>();
        itertools::multipeek(0..2).collect::<Vec<_>>();
        itertools::peek_nth(0..2).collect::<Vec<_>>();
        itertools::put_back_n(0..2).collect::<Vec<_>>();
        itertools::rciter(0..2).collect::<Vec<_>>();
        itertools::zip_eq(0..2, 1..3).collect::<Vec<_>>();
        itertools::cons_tuples(vec![((1, 2), 3)]).collect::<Vec<_>>();
        itertools::repeat_n(1, 2).collect::<Vec<_>>();
        itertools::iterate(1, |n| n * 2).take(3).collect::<Vec<_>>();
        itertools::unfold(1, |n| Some(*n)).take(2).collect::<Vec<_>>();
        itertools::multizip((0..2, 1..3)).collect::<Vec<_>>();
        itertools::equal(0..2, 0..2);
        itertools::assert_equal(0..2, 0..2);
        itertools::partition(&mut [1, 2], |&n| n > 1);
        itertools::fold(0..3, 0, i32::max);
        itertools::all(0..3, |n| n > 1);
        itertools::any(0..3, |n| n > 1);
        itertools::max(0..3);
        itertools::min(0..3);
        itertools::join(0..3, "-");
        itertools::concat(vec![vec![1], vec![2]]);
        itertools::diff_with(0..2, 0..3, |a, b| a == b).is_some();
        itertools::process_results(results(), |ok| ok.max());
        itertools::multiunzip::<(Vec<_>, Vec<_>), _>(vec![(1, 2)]);
        { proconio::input! { from proconio::source::once::OnceSource::from("2 1 2 3 4"), mut pairs: [(u8, u8)] } pairs.pop(); pairs };
        proconio::read_value!(from proconio::source::once::OnceSource::from("12"), proconio::marker::Chars);
        proconio::read_value!(from proconio::source::once::OnceSource::from("12"), proconio::marker::Bytes);
        proconio::read_value!(from proconio::source::once::OnceSource::from("12"), proconio::marker::Usize1);
        proconio::read_value!(from proconio::source::once::OnceSource::from("12"), proconio::marker::Isize1);
        proconio::source::Source::is_empty(&mut proconio::source::line::LineSource::from(" "));
        proconio::source::Source::next_token(&mut proconio::source::line::LineSource::from("a b")).map(String::from);
        proconio::source::Source::next_token_unwrap(&mut proconio::source::auto::AutoSource::from("a b")).len();
    }
}

fn program(batch: &[(&str, String)]) -> String {
    let prints = batch.iter().map(|(code, _)| format!("println!(\"{{:?}}\", {code});")).join("\n");
    format!("use itertools::Itertools;\n{HELPERS}\nfn main() {{\n{prints}\n}}")
}

#[test]
fn the_list_has_every_method_of_itertools() {
    let mut metadata = cargo_metadata::MetadataCommand::new();
    let host = ["--filter-platform".into(), env!("HOST_PLATFORM").into()];
    let packages = metadata.other_options(host).exec().unwrap().packages;
    let itertools = packages.iter().find(|package| package.name == "itertools").unwrap();
    let source =
        std::fs::read_to_string(itertools.manifest_path.with_file_name("src/lib.rs")).unwrap();
    let methods =
        source.lines().filter_map(|line| line.strip_prefix("    fn ")?.split(['(', '<']).next());
    let all = uses().iter().flat_map(|(code, _)| code.split_whitespace()).join("");
    let is_used =
        |name: &&str| all.contains(&format!(".{name}(")) || all.contains(&format!(".{name}::"));
    let (used, unused): (Vec<_>, Vec<_>) = methods.partition(is_used);
    assert!(used.len() > 100 && unused.is_empty(), "not used: {unused:?}");
}

#[test]
#[ignore = "slow"]
fn in_batches_they_run_on_every_edition_and_compiler() {
    for batch in uses().chunks(16) {
        let desk = Desk::with("main.rs", &program(batch));
        let expected: String = batch.iter().map(|(_, value)| value.as_str()).collect();
        desk.assert_prints_everywhere(&desk.bundle("main.rs"), "", &expected);
    }
}

/// In a batch, one use can bring along what another lacks.
#[test]
#[ignore = "slow"]
fn each_compiles_alone() {
    for alone in uses().chunks(1) {
        let desk = Desk::with("main.rs", &program(alone));
        desk.write("bundle.rs", desk.bundle("main.rs"));
        desk.compile("rustc".as_ref(), "2021", "--emit=metadata");
    }
}
