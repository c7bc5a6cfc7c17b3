//! What users stored with an earlier release still opens.

use crate::desk::{Desk, Outcome};

/// As the last release had it. A team may have kept its own edited copy.
const LANGUAGES: &str = include_str!("../released/languages.toml");

#[test]
fn each_version_of_problem_toml_opens_whole() {
    let first =
        "title = 'P'\njudge = 'aoj'\nid = '1'\n[limits]\ntime_seconds = 3\nmemory_mib = 64\n";
    let second = format!("url = 'http://a/'\n{first}[checker]\ntokens = false\nprogram = 'talk'\nprotocol = 'icpc'\ninteractive = true");
    let desk = Desk::new();
    desk.write_all("p", &[("1.in", "1\n"), ("1.out", "1\n"), ("problem.toml", first)]);
    desk.script("echo", "read n; echo $n");
    desk.run("test ./p echo").expect(0, &["(3 s, 64 MiB)"]).without_warnings();
    desk.write("p/problem.toml", second);
    desk.script("p/talk", "echo 7; read n; [ $n = 7 ] && exit 42");
    desk.run("test ./p echo").expect(0, &["by the interactor talk"]).without_warnings();
}

#[test]
#[ignore = "needs g++, a JDK and python3, and builds the template's crates"]
fn the_released_table_of_languages_still_builds_and_runs() {
    let desk = Desk::with_checkout();
    desk.write("scripts/languages.toml", LANGUAGES);
    desk.write_all("p", &[("1.in", "5\n"), ("1.out", "5\n")]);
    let solutions = [
        ("a.rs", "fn main() { proconio::input!(n: u8); println!(\"{n}\") }"),
        ("a.cpp", "#include <bits/stdc++.h>\nint main() { std::cout << 5; }"),
        ("a.c", "#include <stdio.h>\nint main() { puts(\"5\"); }"),
        ("A.java", "class A { public static void main(String[] a) { System.out.println(5); } }"),
        ("a.py", "print(5)"),
        ("folder/run", "#!/bin/sh\necho 5"),
    ];
    desk.write_all(".", &solutions);
    for (file, _) in solutions {
        let solution = file.trim_end_matches("/run");
        Outcome::of(&mut desk.rooted(&format!("test ./p {solution} --time-limit 9")))
            .expect(0, &["1 AC"]);
    }
}
