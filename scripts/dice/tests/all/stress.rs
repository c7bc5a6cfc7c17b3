//! stress.sh, and the proof that the kits' generators and the committed cases are well aimed.

use crate::desk::{checkout, Desk, Outcome, CUBE, DICE};

/// Builds a problem's kit, and gives its path.
fn kit(desk: &Desk, problem: &str) -> String {
    let mut cargo = desk.command("cargo");
    cargo.current_dir(checkout()).args(["build", "--release", "--message-format=json"]);
    let built = Outcome::of(cargo.args(["--package", &format!("{problem}-kit")])).expect(0, &[]);
    let messages = built.stdout.lines().flat_map(serde_json::from_str::<serde_json::Value>);
    messages.filter_map(|message| Some(message["executable"].as_str()?.into())).next_back().unwrap()
}

/// Each mistake fails the committed cases, and a default run shrinks it to a board of few cells.
fn assert_caught(problem: &str, only: Option<&str>) {
    let desk = Desk::new();
    let kit = kit(&desk, problem);
    let all = Outcome::of(desk.command(&kit).arg("mistakes")).stdout;
    assert!(all.lines().count() >= 5);
    for mistake in only.unwrap_or(&all).lines() {
        desk.script(mistake, &format!("exec '{kit}' wrong {mistake}"));
        desk.run(&format!("test {problem} --solution {mistake}")).expect(1, &[" WA"]);
        desk.run(&format!("stress {problem} {mistake} -o small.in"))
            .expect(1, &["Answer: ", "replay: "]);
        let input = desk.read("small.in");
        let cells: usize = input.split_whitespace().take(2).flat_map(str::parse::<usize>).product();
        assert!(cells <= 48 && input.lines().count() <= 14, "{mistake}:\n{input}");
        desk.run(&format!("test {problem} --case small.in")).expect(0, &[]);
        desk.run(&format!("test {problem} --case small.in --solution {mistake}"))
            .expect(1, &[" WA"]);
        for file in ["small.in", "small.out"] {
            std::fs::remove_file(desk.path(file)).unwrap();
        }
    }
}

#[test]
#[ignore = "builds a kit"]
fn a_mistake_is_found_shrunk_and_saved_with_the_right_answer() {
    assert_caught(CUBE, Some("first-arrival-only"));
}

#[test]
#[ignore = "slow"]
fn every_known_mistake_is_caught() {
    assert_caught(CUBE, None);
    assert_caught(DICE, None);
}

#[test]
#[ignore = "slow"]
fn our_solutions_agree_with_the_references() {
    for problem in [CUBE, DICE] {
        Desk::new().run(&format!("stress {problem} --runs 1000")).expect(0, &["on 1000 inputs"]);
    }
}

#[test]
fn any_two_programs_can_stand_in_for_a_kit() {
    let desk = Desk::new();
    desk.script("generator", "echo $1");
    desk.script("reference", "cat");
    desk.script("mine", "sed s/13/oops/");
    desk.script("broken", "echo why >&2; exit 3");
    let stress = |flags| {
        desk.run(&format!("stress {CUBE} mine --generator generator -o found/x.in {flags}"))
    };
    stress("--reference reference --runs 5").expect(0, &["No difference on 5 inputs"]);
    stress("--reference reference --seed 10").expect(1, &["input 4 (seed 13)", "oops"]);
    assert_eq!([desk.read("found/x.in"), desk.read("found/x.out")], ["13\n", "13\n"]);
    stress("--reference broken").expect(2, &["the reference failed", "why"]);
}

#[test]
fn an_own_generator_gives_its_shortest_failure_under_the_callers_rules() {
    let desk = Desk::new();
    desk.write("p/unused.in", "");
    desk.script("generator", "seq $((20 - $1 % 9))");
    desk.script("constant", "echo 0 0");
    desk.script("cat", "cat");
    desk.script("spaced", "tr '\\n' ' '");
    desk.script("slow", "exec sleep 600");
    let stress = |flags| {
        desk.run(&format!(
            "stress ./p --generator generator --reference cat --runs 12 -o x.in {flags}"
        ))
    };
    stress("spaced").expect(1, &["PE", "input 1 (seed 1)", "Seed 8 fails too", "test.sh ./p "]);
    assert_eq!(desk.read("x.in").lines().count(), 12);
    stress("spaced --tokens").expect(0, &[]);
    stress("slow --time-limit 0.02").expect(1, &["TLE", "--time-limit 0.02"]);
    desk.script("quiet", "");
    desk.run(&format!("stress ./p quiet --generator constant --reference {CUBE} --runs 3"))
        .expect(0, &["all inputs were the same"]);
}

#[test]
fn a_kit_that_never_stops_printing_is_stopped() {
    let desk = Desk::new();
    let manifest = "[package]\nname = 'endless'\nedition = '2021'\n[workspace]";
    let main = "fn main() { loop { print!(\"{}\", \"x\".repeat(1 << 20)) } }";
    let toml = "title = 'P'\nkit = 'endless'\nlimits = { time_seconds = 5, memory_mib = 64 }";
    desk.write_all(
        ".",
        &[
            ("Cargo.toml", manifest),
            ("src/main.rs", main),
            ("p/problem.toml", toml),
            ("p/1.in", ""),
        ],
    );
    Outcome::of(&mut desk.rooted("show ./p 1"))
        .expect(2, &["the kit endless is over the output limit"]);
}

/// A round whose problem A is to copy the input, with a solution that is wrong on 3.
fn round() -> Desk {
    let desk = Desk::new();
    desk.write_all("a-copy", &[("1.in", "old\n"), ("1.out", "old\n")]);
    desk.script("a", "sed s/^3$/oops/");
    desk
}

#[test]
fn the_tools_beside_a_solution_are_found_and_the_closest_name_wins() {
    let desk = round();
    desk.script("b_gen", "exit 1");
    desk.run("stress a").expect(2, &["--generator", "a_gen.py"]);
    desk.script("gen", "echo 1$1");
    desk.script("brute_b", "exit 1");
    desk.run("stress a").expect(2, &["--reference", "a_brute.py"]);
    desk.script("brute_a", "cat");
    desk.run("stress a --runs 4").expect(0, &["generator is gen\n", "reference is brute_a\n"]);
    desk.script("a_gen", "echo $1");
    desk.script("a_gen_big", "exit 1");
    desk.run("stress a --runs 4 -o x.in").expect(1, &["generator is a_gen\n", "seed 3"]);
    desk.script("copy-naive", "cat");
    desk.run("stress a").expect(2, &["brute_a and copy-naive", "--reference"]);
}

#[test]
fn a_generator_that_repeats_itself_is_named() {
    let desk = round();
    desk.script("brute", "cat");
    desk.script("gen", "echo $(($1 % 2))");
    desk.run("stress a --runs 8").expect(0, &["8 inputs, 2 of them distinct", "repeats itself"]);
}

#[test]
fn the_input_that_the_reference_fails_on_is_shown_and_saved() {
    let desk = round();
    desk.script("gen", "echo 77$1");
    desk.script("brute", "grep -v 772");
    desk.run("stress a -o x.in").expect(2, &["    772\n", "the reference failed", "run.sh"]);
    assert_eq!(desk.read("x.in"), "772\n");
    assert!(!desk.path("x.out").exists());
}

#[test]
fn a_saved_case_replaces_no_other_and_survives_a_closed_pipe() {
    let desk = round();
    desk.script("gen", "echo $1");
    desk.script("brute", "cat");
    let arguments = "stress a --runs 4 -o a-copy/1.in";
    // The second run finds the same case, which needs no second copy.
    for _ in 0..2 {
        desk.run(arguments).expect(1, &["saved: a-copy/1-2.in", "1.in is another case"]);
    }
    assert_eq!([desk.read("a-copy/1.in"), desk.read("a-copy/1.out")], ["old\n", "old\n"]);

    let (_, unread) = std::io::pipe().unwrap();
    let mut stress = desk.program("stress a --runs 4 -o piped.in");
    Outcome::of(stress.stdout(unread.try_clone().unwrap()).stderr(unread)).expect(1, &[]);
    assert_eq!(desk.read("piped.out"), "3\n");
}
