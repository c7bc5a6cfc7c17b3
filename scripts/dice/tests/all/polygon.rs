//! Polygon packages, testlib's protocol, and named files in place of the standard streams.

use crate::desk::Desk;

const XML: &str = r#"<?xml version="1.0" encoding="utf-8"?>
<problem short-name="p">
  <names><name language="english" value="Echo"/></names>
  <judging input-file="" output-file="">
    <testset name="tests">
      <time-limit>2500</time-limit>
      <memory-limit>67108864</memory-limit>
      <test-count>1</test-count>
      <input-path-pattern>tests/%02d</input-path-pattern>
      <answer-path-pattern>tests/%02d.a</answer-path-pattern>
    </testset>
  </judging>
  <files><resources><file path="files/testlib.h"/></resources></files>
  <assets>
    <checker type="testlib"><source path="files/check"/></checker>
    <solutions>
      <solution tag="main"><source path="solutions/right"/></solution>
      <solution tag="wrong-answer"><source path="solutions/wrong"/></solution>
    </solutions>
  </assets>
</problem>"#;

/// Its checker accepts any output that starts like the answer.
pub const PACKAGE: &[(&str, &str)] = &[
    ("problem.xml", XML),
    ("tests/01", "1\n"),
    ("tests/01.a", "1\n"),
    ("files/check", "#!/bin/sh\ngrep -q \"^$(cat \"$3\")\" \"$2\""),
    ("files/testlib.h", ""),
    ("files/tests/checker-tests/01", "no case"),
    ("files/tests/checker-tests/01.a", "no case"),
    ("solutions/right/run", "#!/bin/sh\ncat"),
    ("solutions/wrong/run", "#!/bin/sh\necho 2"),
    ("doall.sh", ""),
];

/// The package, with `old` replaced by `new` in its `problem.xml`.
fn package(old: &str, new: &str) -> Desk {
    let desk = Desk::new();
    desk.write_all("p", PACKAGE);
    desk.write("p/problem.xml", XML.replacen(old, new, 1));
    desk
}

#[test]
fn a_package_has_its_limits_its_checker_and_its_jury() {
    let desk = package("", "");
    desk.script("longer", "echo 1 and more");
    desk.run("test ./p longer").expect(0, &["Echo (2.5 s, 64 MiB)", "1 case: 1 AC"]);
    desk.run("compare ./p --rounds 1").expect(0, &["2 of the jury's 2"]);
}

#[test]
#[ignore = "needs g++"]
fn a_checker_finds_the_packages_headers() {
    let desk = package("files/check\"", "check.cpp\"");
    desk.write("p/check.cpp", "#include \"testlib.h\"\nint main() { return REJECTED; }");
    desk.write("p/files/testlib.h", "#define REJECTED 1");
    desk.script("cat", "cat");
    desk.run("test ./p cat").expect(1, &["1 WA"]);
}

#[test]
fn what_cannot_be_judged_is_refused_with_what_to_do() {
    let desk = package("<test-count>1", "<test-count>2");
    desk.script("cat", "cat");
    desk.run("test ./p cat").expect(2, &["1 of its 2 tests", "\"full\" package", "doall.sh"]);
    package("<judging ", "<judging run-count='2' ")
        .run("compare ./p")
        .expect(2, &["line 4", "twice"]);
    package("2500", "soon").run("compare ./p").expect(2, &["\"soon\" is no usable value"]);
}

#[test]
fn the_checker_judges_the_file_that_the_interactor_writes() {
    let desk =
        package("<solutions>", "<interactor><source path='files/talk'/></interactor><solutions>");
    desk.script("p/files/talk", "cat \"$3\"; read reply; echo $reply >\"$2\"");
    desk.script("right", "read n; echo $n");
    desk.script("wrong", "echo 2");
    desk.run("test ./p right")
        .expect(0, &["the interactor files/talk, then the checker"])
        .without_warnings();
    desk.run("test ./p wrong").expect(1, &["1 WA", "the checker rejects it"]);

    desk.write_all("bare", &[("1.in", ""), ("1.out", "1\n")]);
    desk.run("test ./bare wrong --interactor p/files/talk")
        .expect(0, &["that file goes unchecked"]);
    desk.run("test ./bare wrong --interactor p/files/talk --checker p/files/check")
        .expect(1, &["1 WA"]);
}

#[test]
fn partial_points_are_a_wa_that_says_so() {
    let desk = package("", "");
    desk.script("p/files/check", "echo 'points 0.5' >&2; exit 7");
    desk.script("cat", "cat");
    desk.run("test ./p cat").expect(1, &["1 WA", "partial points", "points 0.5"]);
}

#[test]
fn named_files_take_the_place_of_the_standard_streams() {
    let desk =
        package(r#"input-file="" output-file="""#, r#"input-file="in.txt" output-file="out.txt""#);
    let toml = "title = 'Q'\ninput_file = 'in.txt'\noutput_file = 'out.txt'\n\
        limits = { time_seconds = 5, memory_mib = 64 }";
    desk.write_all("q", &[("problem.toml", toml), ("1.in", "1\n"), ("1.out", "1\n")]);
    desk.script("files", "cp in.txt out.txt");
    desk.script("prints", "cat in.txt");
    desk.script("reads", "cat >out.txt");
    for problem in ["./p", "./q"] {
        desk.run(&format!("test {problem} files")).expect(0, &["reads in.txt and writes out.txt"]);
        desk.run(&format!("test {problem} prints")).expect(1, &["1 WA", "did not write out.txt"]);
        desk.run(&format!("test {problem} reads")).expect(1, &["1 WA"]);
    }
    desk.write("q/problem.toml", toml.replace("out.txt", "../out.txt"));
    desk.run("test ./q files").expect(2, &["needs a plain name"]);
}
