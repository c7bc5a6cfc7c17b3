//! Each online judge's profile, and the small environment that a solution runs in.

use crate::contest::DOUBLES;
use crate::desk::{Desk, Outcome};

/// A desk with the problem `p` on `judge`, whose one case asks for twice 6.
fn problem_on(judge: &str) -> Desk {
    let desk = Desk::new();
    let toml = format!(
        "title = 'Twice'\njudge = '{judge}'\nlimits = {{ time_seconds = 20, memory_mib = 2048 }}"
    );
    desk.write_all("p", &[("problem.toml", &toml), ("1.in", "6\n"), ("1.out", "12\n")]);
    desk
}

#[test]
fn the_judge_of_a_problem_or_of_the_flag_says_how_outputs_compare() {
    let desk = problem_on("aoj");
    desk.write("p/1.out", "Yes\n");
    desk.script("spaced", "echo ' Yes'");
    desk.script("loud", "echo YES");
    desk.run("test ./p spaced").expect(1, &["1 PE", "AOJ (from problem.toml)"]);
    desk.run("test ./p spaced --judge atcoder").expect(0, &["AtCoder (from the command line)"]);
    desk.run("test ./p loud --judge atcoder").expect(1, &["1 WA"]);
    desk.run("test ./p loud --judge kattis").expect(0, &[]);
    assert_eq!(
        desk.run("compare ./p loud --judge kattis --rounds 1 --json").column("verdict"),
        ["AC"]
    );
    desk.run("test ./p loud --judge nowhere").expect(2, &["is no judge \"nowhere\"", "domjudge"]);
}

#[test]
#[ignore = "needs gcc"]
fn online_judge_is_defined_only_where_the_judge_defines_it() {
    let desk = Desk::new();
    desk.write_all(
        "p",
        &[("problem.yaml", ""), ("data/secret/1.in", ""), ("data/secret/1.ans", "")],
    );
    desk.write("a.c", "#ifndef ONLINE_JUDGE\n#error here\n#endif\nint main() {}");
    desk.run("test ./p a.c").expect(
        1,
        &["CE", "DOMjudge (assumed for an ICPC package), which does not define ONLINE_JUDGE"],
    );
    desk.run("test ./p a.c --judge kattis").expect(1, &["CE"]);
    desk.run("test ./p a.c --judge codeforces").expect(0, &[]);
}

#[test]
#[ignore = "needs javac"]
fn java_has_the_judges_stack_and_is_warned_of_a_class_that_the_judge_would_not_start() {
    let desk = problem_on("kattis");
    let deep = "public class Deep {
        static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }
        public static void main(String[] a) { System.out.println(down(6000000) / 500000); }
    }";
    desk.write("Deep.java", deep);
    desk.run("test ./p Deep.java").expect(1, &["StackOverflowError"]).without_warnings();
    desk.run("test ./p Deep.java --judge atcoder")
        .expect(0, &["would not start on AtCoder", "class Main"]);
}

/// Each row is a judge, a file, the words of the judge's own command line that bear on a verdict,
/// and after each `!` a text that it lacks. `online-judges.toml` names the sources.
const COMMAND_LINES: &str = "
    aoj             a.cpp  -O2 -std=gnu++2b -DONLINE_JUDGE
    aoj             a.rs   --edition=2021 --cfg=ONLINE_JUDGE
    aoj             a.py   python3 ONLINE_JUDGE=true
    atcoder         a.cpp  -O2 -std=gnu++2b -DONLINE_JUDGE -DATCODER -march=native
    atcoder         a.cpp  -fconstexpr-depth=1024 -fconstexpr-loop-limit=524288
    atcoder         a.cpp  -fconstexpr-ops-limit=2097152 -ftrivial-auto-var-init=zero
    atcoder         a.java --release=24 -Xss1024m -DONLINE_JUDGE=true
    atcoder         a.kt   -Xss1024m -DONLINE_JUDGE=true
    atcoder         a.py   python3 -Xint_max_str_digits=0
    atcoder         a.rs   --edition=2024 --cfg=atcoder !--cfg=ONLINE_JUDGE
    codeforces      a.c    -O2 -std=gnu17 -DONLINE_JUDGE -fno-asm -fno-strict-aliasing
    codeforces      a.cpp  -O2 -std=c++2b -DONLINE_JUDGE !-march
    codeforces      a.java --release=21 -Xmx2048m -Xss64m -XX:TieredStopAtLevel=1 -DONLINE_JUDGE=true
    codeforces      a.kt   -Xmx2048m -Xss64m -DONLINE_JUDGE=true
    codeforces      a.rs   --edition=2021 --cfg=ONLINE_JUDGE
    domjudge        a.c    -O2 -std=gnu17 -lm !ONLINE_JUDGE
    domjudge        a.cpp  -O2 -std=gnu++17 !ONLINE_JUDGE
    domjudge        a.java -Xmx1920m -Xss64m -XX:+UseSerialGC !ONLINE_JUDGE !--release
    domjudge        a.kt   -Xmx1920m -Xss64m -XX:+UseSerialGC !ONLINE_JUDGE
    domjudge        a.py   pypy3 !ONLINE_JUDGE
    domjudge        a.rs   --edition=2015 -Copt-level=3 !ONLINE_JUDGE
    kattis          a.c    -O2 -std=gnu17 -lm !ONLINE_JUDGE
    kattis          a.cpp  -O2 -std=gnu++2b !ONLINE_JUDGE
    kattis          a.java --release=21 -Xmx2048m -Xss64m -XX:+UseSerialGC !ONLINE_JUDGE
    kattis          a.kt   -Xmx2048m -Xss64m -XX:+UseSerialGC !ONLINE_JUDGE
    kattis          a.py   pypy3 !ONLINE_JUDGE
    kattis          a.rs   --edition=2021 -Copt-level=3 -Ctarget-cpu=native !ONLINE_JUDGE
    library-checker a.cpp  -O2 -std=c++2b -DEVAL -DONLINE_JUDGE -march=native !ONLINE_JUDGE=
    library-checker a.java --release=17 -Xmx1G -Xss1024m !ONLINE_JUDGE
    library-checker a.py   python3 !ONLINE_JUDGE
    library-checker a.rs   --edition=2024 -Copt-level=3 -Ctarget-cpu=native !ONLINE_JUDGE";

#[test]
fn each_profile_has_the_command_line_of_its_source() {
    let desk = problem_on("aoj");
    // In place of each tool is one that writes down how it was called, and makes a right program.
    let recorder = format!(
        r#"case $* in -version | --version) echo javac 99.0.0; exit; esac
        echo "${{0##*/}} $* ${{ONLINE_JUDGE:+ONLINE_JUDGE=$ONLINE_JUDGE}}" >>{}
        for word; do
            case $last in -o) made=$word ;; --out-dir) made=$word/main ;; esac
            last=$word
        done
        [ -z "$made" ] || cp {} "$made"
        echo 12"#,
        desk.quoted("calls"),
        desk.quoted("right")
    );
    desk.script("right", DOUBLES);
    for tool in ["gcc", "g++", "javac", "java", "kotlinc", "python3", "pypy3", "rustc"] {
        desk.script(&format!("bin/{tool}"), &recorder);
    }
    let path = format!("{}:/usr/bin:/bin", desk.path("bin").display());

    for row in COMMAND_LINES.trim().lines() {
        let words: Vec<&str> = row.split_whitespace().collect();
        let [judge, file, facts @ ..] = &words[..] else { panic!("{row}") };
        desk.write(file, format!("class Main {{ static void main(String[] a) {{}} }} // {row}"));
        desk.write("calls", "");
        let mut call = desk.installed(&format!("test ./p {file} --judge {judge}"));
        call.env_clear().env("PATH", &path).env("HOME", desk.path(""));
        Outcome::of(&mut call).expect(0, &["1 AC"]);

        let calls = desk.read("calls");
        for fact in facts {
            let holds = match fact.strip_prefix('!') {
                Some(lacked) => !calls.contains(lacked),
                None => calls.split_whitespace().any(|word| word == *fact),
            };
            assert!(holds, "{judge} {file}: {fact} fails in\n{calls}");
        }
    }
}

#[test]
#[ignore = "needs g++"]
fn a_file_that_needs_more_than_domjudge_is_shipped_with_is_told_the_setting() {
    let desk = problem_on("domjudge");
    desk.write(
        "a.cpp",
        "#include <cstdio>\nconsteval int n() { return 12; }\nint main() { printf(\"%d\", n()); }",
    );
    desk.write("a.rs", r#"fn main() { println!("{}", u8::try_from(12u32).unwrap()) }"#);
    let settings = [
        ("a.cpp", "has C++17", "standards = [\"C++20\"]", "[online_judge.domjudge.languages.cpp]"),
        ("a.rs", "has edition 2015", "editions = [\"2021\"]", "[online_judge.domjudge.rust]"),
    ];
    for (file, shipped, line, table) in settings {
        let calls = [format!("test ./p {file}"), format!("bundle {file} --problem ./p")];
        for call in &calls {
            desk.dice(call).expect(0, &["1 AC", shipped, line, table]);
        }
        desk.write("dice.toml", format!("{table}\n{line}"));
        for call in &calls {
            desk.dice(call).expect(0, &["1 AC"]).without_warnings();
        }
    }
}

#[test]
#[ignore = "needs g++ and clang++"]
fn a_flag_of_the_judges_that_this_compiler_lacks_is_named_and_the_others_hold() {
    let desk = problem_on("atcoder");
    let deep = "#include <cstdio>\nconstexpr int down(int n) { return n ? 1 + down(n - 1) : 0; }
        constexpr int depth = down(800); int main() { printf(\"%d\", depth - 788); }";
    desk.write("a.cpp", deep);
    desk.run("test ./p a.cpp").expect(0, &["1 AC"]);
    Outcome::of(desk.program("test ./p a.cpp").env("CXX", "clang++"))
        .expect(0, &["1 AC", "-fconstexpr-loop-limit=524288", "this compiler lacks it"]);
}

#[test]
#[ignore = "needs javac"]
fn java_has_the_judges_heap_version_and_file_name() {
    let desk = problem_on("domjudge");
    let with = |body: &str| {
        format!("public class Twice {{ public static void main(String[] a) {{ {body} }} }}")
    };
    desk.write("a.java", with("System.out.println(12 + (new byte[160 << 20])[7]);"));
    desk.dice("test ./p a.java --memory-limit 256").expect(1, &["1 MLE", "a full heap"]);
    desk.dice("test ./p a.java --memory-limit 256 --judge kattis").expect(0, &["1 AC"]);

    desk.write(
        "a.java",
        with("var n = 12; System.out.println(n);") + "class B { static void main(String[] a) {} }",
    );
    desk.dice("submit ./p a.java --base-url http://127.0.0.1:1")
        .expect(0, &["/Twice.java on", "under the name Twice.java", "several main methods"]);
    desk.write("dice.toml", "[online_judge.domjudge.languages.java]\njava_version = 8");
    desk.dice("test ./p a.java").expect(1, &["1 CE"]);
}

#[test]
#[ignore = "needs kotlinc"]
fn kotlin_is_sent_only_if_it_has_the_class_that_the_judge_starts() {
    let desk = problem_on("atcoder");
    desk.write("a.kt", "fun main() = println(12)");
    desk.dice("bundle a.kt --problem ./p").expect(0, &["1 AC"]);
    desk.write("a.kt", "package mine\nfun main() = println(12)");
    desk.dice("bundle a.kt --problem ./p").expect(1, &["main class MainKt"]);
}

#[test]
#[ignore = "needs python3"]
fn each_language_has_its_own_limits_in_a_boca_package() {
    let desk = Desk::new();
    let boca = [
        ("description/problem.info", "fullname=Twice\n"),
        ("limits/cpp", "echo 30\necho 1\necho 1\n"),
        ("limits/py3", "echo 40\necho 2\necho 512\n"),
        ("limits/java", "measure\n"),
        ("input/A_1", "6\n"),
        ("output/A_1", "12\n"),
    ];
    desk.write_all("p", &boca);
    desk.write("a.py", "print(12)");
    let told = ["1 AC", "Python has 20 s and 512 MiB", "limits/java does more than print numbers"];
    desk.run("test ./p a.py").expect(0, &told);
    assert_eq!(desk.run("compare ./p a.py --rounds 1 --json").column("verdict"), ["AC"]);
    desk.run("test ./p a.py --memory-limit 1").expect(1, &["1 MLE"]);
}

#[test]
fn a_solution_gets_only_the_variables_that_it_needs() {
    let desk = problem_on("aoj");
    desk.script("a", &format!("env >{}; {DOUBLES}", desk.quoted("seen")));
    let mut call = desk.program("test ./p a");
    call.env("PYTHONUNBUFFERED", "1").env("PYTHONPATH", "our lib").env("LANG", "de_DE");
    Outcome::of(&mut call).expect(0, &["PYTHONPATH='our lib'"]);

    let seen = desk.read("seen");
    assert!(seen.contains("PYTHONPATH=our lib") && !seen.contains("de_DE"), "{seen}");
    let needed = ["PATH", "HOME", "TMPDIR", "LANG", "ONLINE_JUDGE", "PYTHONPATH"];
    let set_by_the_shell = ["PWD", "OLDPWD", "SHLVL", "_"];
    for (name, _) in seen.lines().filter_map(|line| line.split_once('=')) {
        assert!(needed.contains(&name) || set_by_the_shell.contains(&name), "{name}");
    }
}

#[test]
fn a_case_with_crlf_reaches_the_solution_with_lf_and_stays_as_it_is() {
    let desk = problem_on("aoj");
    let input = format!("{}\nab\r\n", "x".repeat(20_000));
    desk.write_all("p", &[("1.in", &input), ("1.out", "20004\r\n")]);
    desk.script("a", "echo $(wc -c)");
    desk.run("test ./p a").expect(0, &[]);
    assert_eq!(desk.read("p/1.in"), input);
}

#[test]
fn the_layouts_of_boca_and_cf_tool_are_read() {
    let desk = Desk::new();
    let boca = [
        ("description/problem.info", "basename=A\nfullname=\"Twice\"\n"),
        ("limits/cpp", "#!/bin/bash\n# seconds\necho 6\necho 2\necho 512\necho 1024\nexit 0\n"),
        ("compare/cpp", "#!/bin/bash\ndiff -q \"$1\" \"$2\"\n"),
        ("tests/cpp", "#!/bin/bash\n"),
        ("input/A_1", "6\n"),
        ("output/A_1", "12\n"),
    ];
    desk.write_all("boca", &boca);
    desk.write_all(
        "cf",
        &[("in1.txt", "6\n"), ("ans1.txt", "12\n"), ("in2.txt", "1\n"), ("ans2.txt", "2\n")],
    );
    desk.script("a", DOUBLES);
    desk.run("test ./boca a").expect(0, &["Twice (3 s, 512 MiB", "1 AC"]).without_warnings();
    desk.run("test ./cf a").expect(0, &["2 AC"]).without_warnings();
}

#[test]
fn the_tables_of_earlier_releases_still_open_whole() {
    let desk = problem_on("kattis");
    desk.write_all(
        "q",
        &[("problem.yaml", ""), ("data/secret/1.in", "1"), ("data/secret/1.ans", "2")],
    );
    desk.script("a", DOUBLES);
    let tables = [
        include_str!("../released/online-judges.toml"),
        include_str!("../released/online-judges-with-languages.toml"),
    ];
    for table in tables {
        desk.write("scripts/online-judges.toml", table);
        for problem in ["./p", "./q"] {
            let outcome = Outcome::of(&mut desk.rooted(&format!("test {problem} a")));
            outcome.expect(0, &["1 AC"]).without_warnings();
        }
    }
}

#[test]
fn new_writes_the_judge_that_it_is_given() {
    let desk = Desk::new();
    desk.run("new sum --into round --judge nowhere").expect(2, &["is no judge"]);
    desk.run("new sum --into round --judge Kattis").expect(0, &[]);
    assert!(desk.read("round/sum/problem.toml").contains("judge = \"kattis\""));
}
