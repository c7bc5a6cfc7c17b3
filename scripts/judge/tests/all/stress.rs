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
