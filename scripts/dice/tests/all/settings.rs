//! `dice.toml`, and the program as a team installs it, with no checkout.

use crate::desk::{checkout, Desk, Outcome};

/// A C program that prints which of the macros it was built with.
const TELLS_MACROS: &str = r#"#include <stdio.h>
int main() {
#ifdef LOCAL
    printf("local ");
#endif
#ifdef ONLINE_JUDGE
    printf("judge ");
#endif
    puts("end");
}"#;

/// A team's repository with the problem `week/a`, whose one case has this `answer`.
fn repository(settings: &str, answer: &str) -> Desk {
    let desk = Desk::new();
    desk.write("dice.toml", settings);
    desk.write(
        "week/a/problem.toml",
        "title = 'A'\nlimits = { time_seconds = 9, memory_mib = 256 }",
    );
    desk.write("week/a/1.in", "");
    desk.write("week/a/1.out", answer);
    desk
}

#[test]
fn the_layers_lie_over_each_other_key_by_key_and_a_flag_outweighs_them() {
    let desk = repository("[online_judge.ours]\ntitle = 'The Team Judge'", "1");
    desk.write(
        "config/dice/dice.toml",
        "judge = 'ours'\n[online_judge.ours]\ncompares_tokens = true",
    );
    desk.script("week/a.run", "echo '1 '");
    desk.dice("test week/a week/a.run").expect(0, &["1 AC", "The Team Judge (from dice.toml)"]);
    desk.dice("test week/a week/a.run --judge aoj").expect(1, &["1 PE"]);

    let toml = desk.read("week/a/problem.toml");
    desk.write("week/a/problem.toml", format!("judge = 'aoj'\n{toml}"));
    desk.dice("test week/a week/a.run").expect(1, &["1 PE", "AOJ (from problem.toml)"]);
}

#[test]
fn the_file_above_the_solution_comes_before_that_above_the_working_folder() {
    let desk = repository("judge = 'aoj'", "1");
    let elsewhere = Desk::new();
    elsewhere.script("a", "echo '1 '");
    let call = format!("test week/a {}", elsewhere.path("a").display());
    desk.dice(&call).expect(1, &["1 PE"]);
    elsewhere.write("dice.toml", "\u{feff}judge = 'codeforces'\r\n");
    desk.dice(&call).expect(0, &["1 AC"]);
}

#[test]
fn what_is_not_understood_is_named_with_its_place() {
    let faults = [
        ("juge = 'aoj'", 0, "dice.toml: the key juge is unknown"),
        ("[language.cpp]\nflag = []", 0, "the key language.cpp.flag is unknown"),
        ("\n[language.cpp]\ninclude = 'lib'", 2, "line 3"),
        ("judge = 'topcoder'", 2, "there is no judge \"topcoder\""),
        ("[language.python]\ntemplate = 'a.py'", 2, "no language has the extension python"),
        ("[online_judge.aoj]\nrust.editions = []", 2, "needs an edition"),
    ];
    for (settings, status, message) in faults {
        let desk = repository(settings, "1");
        desk.script("a", "echo 1");
        desk.dice("test week/a a").expect(status, &[message]);
    }
}

#[test]
fn a_team_can_add_a_language_and_give_a_format_to_another_judge() {
    let settings =
        "[language.text]\nrun = 'cat {source}'\n[online_judge.kattis]\nformats = ['icpc']";
    let desk = repository(settings, "1");
    desk.write_all(
        "p",
        &[("problem.yaml", ""), ("data/secret/1.in", ""), ("data/secret/1.ans", "1")],
    );
    desk.write("a.text", "1");
    desk.dice("test p a.text").expect(0, &["1 AC", "judge: Kattis"]);
}

#[test]
#[ignore = "needs gcc"]
fn local_flags_are_for_run_and_debug_and_only_run_hides_the_judge() {
    let desk =
        repository("judge = 'codeforces'\n[language.c]\nlocal_flags = ['-DLOCAL']", "judge end");
    desk.write("week/a.c", TELLS_MACROS);
    desk.dice("test week/a.c").expect(0, &["1 AC"]);
    desk.dice("bundle week/a.c").expect(0, &["1 AC"]);
    desk.dice("test week/a.c --debug").expect(1, &["local judge end"]);
    assert_eq!(desk.dice("run week/a.c").stdout, "local end\n");
    assert_eq!(desk.dice("run week/a.c --judge codeforces").stdout, "local judge end\n");
}

#[test]
fn run_hides_the_judge_from_rust_and_from_the_environment_too() {
    let desk = repository("", "");
    let tells =
        r#"cfg!(ONLINE_JUDGE), option_env!("ONLINE_JUDGE"), std::env::var("ONLINE_JUDGE").ok()"#;
    desk.write("b.rs", format!(r#"fn main() {{ println!("{{}} {{:?}} {{:?}}", {tells}) }}"#));
    assert_eq!(desk.dice("run b.rs").stdout, "false None None\n");
    assert_eq!(desk.dice("run b.rs --judge aoj").stdout, "true Some(\"true\") Some(\"true\")\n");
}

#[test]
#[ignore = "needs gcc"]
fn the_warnings_that_were_asked_for_are_shown_by_run_and_not_by_a_verdict() {
    let desk = repository("", "");
    desk.write("week/a.c", "int main() { int spare; }");
    desk.write("week/a.rs", "fn main() { let spare = 1; }");
    for file in ["week/a.c", "week/a.rs"] {
        assert!(!desk.dice(&format!("run {file}")).stderr.contains("spare"));
    }
    desk.write(
        "dice.toml",
        "language.c.local_flags = ['-Wall']\nlanguage.rs.local_flags = ['-Wunused']",
    );
    for file in ["week/a.c", "week/a.rs"] {
        // The second run has a kept build.
        for _ in 0..2 {
            desk.dice(&format!("run {file}")).expect(0, &["warning", "spare"]);
        }
        desk.dice(&format!("test {file}")).expect(0, &["1 AC"]).without_warnings();
    }
}

#[test]
#[ignore = "needs gcc and python3"]
fn included_folders_start_from_the_file_and_their_headers_are_inlined() {
    let desk = repository("language.c.include = ['lib']\nlanguage.py.include = ['lib']", "7");
    desk.write_all("lib", &[("seven.h", "#define SEVEN 7"), ("seven.py", "SEVEN = 7")]);
    desk.write(
        "week/a.c",
        "#include <stdio.h>\n#include <seven.h>\nint main() { printf(\"%d\", SEVEN); }",
    );
    desk.write("week/a.py", "from seven import SEVEN\nprint(SEVEN)");
    let in_week = |call: &str| Outcome::of(desk.installed(call).current_dir(desk.path("week")));
    in_week("test a.c").expect(0, &["1 AC"]);
    in_week("test a.py").expect(0, &["1 AC"]);
    in_week("bundle a.c").expect(0, &["#define SEVEN 7", "1 AC"]);
    in_week("bundle a.py").expect(1, &["judged alone"]);
}

#[test]
#[ignore = "fetches crates"]
fn a_rust_file_has_dice_core_and_the_teams_crates_with_no_checkout() {
    let desk = repository("[language.rs.dependencies]\nteam = { path = 'team' }", "48");
    desk.write("team/Cargo.toml", "[package]\nname = 'team'\nedition = '2021'");
    desk.write("team/src/lib.rs", "pub const FACTOR: usize = 2;");
    let product = "team::FACTOR * dice_core::Orientation::ALL.len()";
    desk.write("week/a.rs", format!("fn main() {{ println!(\"{{}}\", {product}) }}"));
    desk.dice("test week/a.rs").expect(0, &["1 AC"]);
    desk.dice("bundle week/a.rs --judge codeforces")
        .expect(0, &["mod dice_core", "mod team", "1 AC"]);
    desk.write("team/src/lib.rs", "pub const FACTOR: usize = 3;");
    desk.dice("test week/a.rs").expect(1, &["1 WA"]);
}

#[test]
fn the_libraries_have_the_same_dependencies_outside_the_checkout() {
    let dependencies = |file: &str| {
        let manifest: toml::Table =
            std::fs::read_to_string(checkout().join(file)).unwrap().parse().unwrap();
        let table = manifest.get("dependencies").and_then(toml::Value::as_table);
        table.map_or(Vec::new(), |table| table.keys().cloned().collect())
    };
    for (name, folder) in [("dice-core", "crates"), ("kit-core", "scripts")] {
        let carried = dependencies(&format!("scripts/dice/assets/libraries/{name}/manifest.toml"));
        assert_eq!(carried, dependencies(&format!("{folder}/{name}/Cargo.toml")), "{name}");
    }
}

#[test]
fn the_crates_have_the_same_versions_outside_the_checkout() {
    let versions = |file: &str| {
        let lock: toml::Table =
            std::fs::read_to_string(checkout().join(file)).unwrap().parse().unwrap();
        let packages = lock["package"].as_array().unwrap().iter();
        packages.map(|it| format!("{} {}", it["name"], it["version"])).collect::<Vec<_>>()
    };
    let in_the_checkout = versions("Cargo.lock");
    for version in versions("scripts/dice/assets/versions.lock") {
        assert!(in_the_checkout.contains(&version), "{version}");
    }
}

#[test]
fn init_writes_settings_that_hold_when_they_are_uncommented_and_never_overwrites() {
    let desk = Desk::new();
    desk.dice("init").expect(0, &["dice.toml"]);
    let uncomment = |line: &str| match line.contains(" = ") {
        true => line.replacen("# ", "", 1) + "\n",
        false => String::new() + line + "\n",
    };
    let edited: String = desk.read("dice.toml").lines().map(uncomment).collect();
    desk.write("dice.toml", &edited);
    desk.dice("init").expect(2, &["there already"]);
    assert_eq!(desk.read("dice.toml"), edited);

    desk.dice("new a --language cpp").expect(2, &["`template` in dice.toml", "template.cpp"]);
    desk.write("template.cpp", "// ours");
    desk.dice("new a --language cpp").expect(0, &[]).without_warnings();
    assert_eq!(desk.read("week12/a.cpp"), "// ours");
}

#[test]
fn builds_go_in_the_cache_and_clean_empties_it() {
    let desk = repository("", "1");
    desk.write("week/a.rs", "fn main() { println!(\"1\") }");
    let dice =
        |call: &str| Outcome::of(desk.installed(call).env("XDG_CACHE_HOME", desk.path("cache")));
    dice("test week/a.rs").expect(0, &["1 AC"]);
    assert!(desk.path("cache/dice/solutions").exists() && !desk.path("target").exists());
    dice("clean").expect(0, &["Removed"]);
    assert_eq!(desk.path("cache").read_dir().unwrap().count(), 0);
    dice("clean").expect(0, &["0.0 KiB"]);
}

#[test]
fn it_tells_its_version_and_completes_its_commands() {
    let desk = Desk::new();
    desk.dice("--version").expect(0, &[concat!("dice ", env!("CARGO_PKG_VERSION"))]);
    desk.write("completions", desk.dice("completions bash").stdout);
    let complete = "source completions; COMP_WORDS=(dice str); COMP_CWORD=1; _dice dice str dice; echo $COMPREPLY";
    assert_eq!(Outcome::of(desk.command("bash").args(["-c", complete])).stdout, "stress\n");
}
