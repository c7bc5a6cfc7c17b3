//! Each verdict, earned by a small solution.

use crate::desk::{Desk, Outcome, CUBE};
use rustix::process::{test_kill_process, Pid};

fn judge(desk: &Desk, solution: &str, flags: &str) -> Outcome {
    desk.run(&format!("test {CUBE} --cases cases --solution {solution} --json {flags}"))
}

#[track_caller]
fn assert_earns(verdict: &str, script: &str, flags: &str) {
    let desk = Desk::new();
    desk.case("one", "", "1 2\n3\n");
    desk.script("solution", script);
    let outcome = judge(&desk, "solution", flags).expect(i32::from(verdict != "AC"), &[]);
    assert_eq!(outcome.column("verdict"), [verdict], "{script}");
}

#[test]
fn ac_ignores_how_either_side_was_saved() {
    for output in [r"1 2\n3\n", r"1 2\n3", r"1 2\r\n3\r\n", r"\357\273\2771 2\n3\n"] {
        assert_earns("AC", &format!("printf '{output}'"), "");
    }
    let desk = Desk::new();
    desk.case("windows", "1\n2\n", "\u{feff}1\r\n2");
    desk.case("powershell", "1\n", b"\xff\xfe1\0\r\0\n\0");
    desk.script("cat", "cat");
    assert_eq!(judge(&desk, "cat", "").column("verdict"), ["AC", "AC"]);
}

#[test]
fn wa_is_other_tokens() {
    for output in [r"1 2\n4\n", r"12\n3\n", r"1 2\n", r"1 2\n3\n4\n", "", r"1 2\n3\377\n"] {
        assert_earns("WA", &format!("printf '{output}'"), "");
    }
}

#[test]
fn pe_is_other_white_space() {
    for output in [r"1 2 3\n", r"1 2 \n3\n", r"1 2\n3\n\n", r"1\t2\n3\n"] {
        assert_earns("PE", &format!("printf '{output}'"), "");
    }
}

#[test]
fn re_outranks_the_right_output() {
    assert_earns("RE", r"printf '1 2\n3\n'; exit 3", "");
    assert_earns("RE", "kill -SEGV $$", "");
}

#[test]
fn tle_stops_loops_and_sleeps() {
    assert_earns("TLE", "trap '' TERM; while :; do :; done", "--time-limit 0.1");
    assert_earns("TLE", r"printf '1 2\n3\n'; exec sleep 600 >&-", "--time-limit 0.1");
}

#[test]
fn ole_stops_endless_output() {
    assert_earns("OLE", "exec yes", "");
    assert_earns("OLE", "yes >&2", "");
    assert_earns("OLE", "trap '' XFSZ; yes; sleep 600", "");
}

#[test]
fn an_input_with_no_expected_output_is_unchecked() {
    let desk = Desk::new();
    desk.write(&format!("cases/{CUBE}/alone.in"), "");
    desk.script("quiet", "");
    assert_eq!(judge(&desk, "quiet", "").expect(1, &[]).column("verdict"), ["UNCHECKED"]);
}

#[test]
fn ce_goes_to_every_case() {
    let desk = Desk::new();
    desk.case("a", "", "");
    desk.case("b", "", "");
    desk.write("bad.rs", "fn main() { missing() }");
    let outcome = judge(&desk, "bad.rs", "").expect(1, &["cannot find function `missing`"]);
    assert_eq!(outcome.column("verdict"), ["CE", "CE"]);
}

const MEMORY_USER: &str = r#"
use std::hint::black_box;
fn deep(n: u32) -> u8 { let frame = black_box([1; 1024]); if n > 0 { deep(n - 1); } black_box(&frame)[0] }
fn main() {
    proconio::input! { what: String }
    match what.as_str() {
        "crash" => { black_box(vec![1u8; 80 << 20]); panic!() }
        "hang" => { let _held = black_box(vec![1u8; 80 << 20]); loop { std::thread::park() } }
        "reserve" => std::thread::Builder::new().stack_size(1 << 30).spawn(|| ()).unwrap().join().unwrap(),
        _ => { deep(15_000); }
    }
}"#;

#[test]
fn mle_counts_resident_memory_and_outranks_re_and_tle() {
    let desk = Desk::new();
    for name in ["crash", "hang", "recurse", "reserve"] {
        desk.case(name, name, "");
    }
    desk.write("memory.rs", MEMORY_USER);
    let outcome = judge(&desk, "memory.rs", "--memory-limit 48");
    assert_eq!(outcome.column("verdict"), ["MLE", "MLE", "AC", "AC"]);
}

#[test]
fn a_childs_memory_counts() {
    assert_earns("MLE", "dd if=/dev/zero of=/dev/null bs=100000k & sleep 600", "--memory-limit 32");
}

#[test]
fn memory_is_the_solutions_own_even_after_a_large_output() {
    let desk = Desk::new();
    desk.case("1", &"x".repeat(30 << 20), "x".repeat(30 << 20));
    desk.case("2", "", "");
    desk.script("cat", "exec cat");
    let outcome = judge(&desk, "cat", "--memory-limit 12");
    assert_eq!(outcome.column("verdict"), ["AC", "AC"]);
}

#[test]
fn a_solution_need_not_read_its_input() {
    let desk = Desk::new();
    desk.case("large", &"x".repeat(1 << 20), "done");
    desk.script("deaf", "echo done");
    judge(&desk, "deaf", "").expect(0, &[]);
}

/// A solution that leaves a child behind, notes its number and goes on with `then`.
fn parent(then: &str) -> Desk {
    let desk = Desk::new();
    desk.case("one", "", "");
    let note = desk.path("child").display().to_string();
    desk.script(
        "parent",
        &format!("sleep 600 & echo $! >'{note}~'; mv '{note}~' '{note}'; {then}"),
    );
    desk
}

#[track_caller]
fn assert_child_is_gone(desk: &Desk) {
    let child = Pid::from_raw(desk.read("child").trim().parse().unwrap()).unwrap();
    if cfg!(target_os = "macos") {
        // There the system reaps it, not the launcher.
        std::thread::sleep(std::time::Duration::from_millis(500));
    }
    assert!(test_kill_process(child).is_err());
}

#[test]
fn no_child_outlives_the_run() {
    let desk = parent("");
    judge(&desk, "parent", "").expect(0, &[]);
    assert_child_is_gone(&desk);
}

#[test]
fn no_child_outlives_ctrl_c() {
    let desk = parent("wait");
    desk.interrupt(&format!("test {CUBE} --cases cases --solution parent --json"), "child");
    assert_child_is_gone(&desk);
}

#[test]
fn only_saved_files_are_decoded_from_utf16() {
    assert_earns("WA", r"printf '\377\3761\0 \0002\0\n\0003\0'", "");
    let desk = Desk::new();
    desk.case("saved", "", "1");
    desk.write(&format!("cases/{CUBE}/saved.in"), b"\xff\xfe1\0\n\0");
    desk.script("reader", "read n; echo $((n))");
    judge(&desk, "reader", "").expect(0, &[]);
}

#[test]
fn each_run_starts_in_an_empty_folder() {
    let desk = Desk::new();
    desk.case("1", "", "");
    desk.case("2", "", "");
    desk.script(
        "litter",
        "ls -A; ls .. | grep left; touch left ../left; mkdir locked; chmod 0 locked",
    );
    judge(&desk, "litter", "").expect(0, &[]);
}

#[test]
fn a_link_in_place_of_a_runs_folder_is_not_emptied() {
    let desk = Desk::new();
    desk.case("1", "", "");
    desk.write("mine/notes", "keep");
    let mine = desk.path("mine").display().to_string();
    desk.script(
        "relink",
        &format!("cd ..; run=$PWD; mv \"$run\" \"$run.old\"; ln -s '{mine}' \"$run\""),
    );
    judge(&desk, "relink", "");
    assert_eq!(desk.read("mine/notes"), "keep");
}

#[test]
fn a_tle_tells_both_times() {
    let desk = Desk::new();
    desk.case("one", "", "");
    desk.script("sleeper", "exec sleep 600");
    judge(&desk, "sleeper", "--time-limit 0.1").expect(1, &["ms elapsed, ", "of processor time"]);
}

#[test]
fn a_limit_on_file_sizes_is_not_the_solutions_fault() {
    let desk = Desk::new();
    desk.case("one", "", "");
    desk.script("long", "head -c 100000 /dev/zero");
    let call = format!(
        "ulimit -f 50; exec \"$0\" --project \"$1\" test {CUBE} --cases cases --solution long"
    );
    Outcome::of(
        desk.command("sh").args(["-c", &call, crate::PROGRAM]).arg(crate::desk::checkout()),
    )
    .expect(2, &["cannot write in"]);
}

#[test]
#[cfg(target_os = "linux")]
fn memory_shared_after_a_fork_counts_once() {
    let desk = Desk::new();
    desk.case("one", "", "");
    let source = r#"extern "C" { fn fork() -> i32; }
        fn main() {
            let held = std::hint::black_box(vec![1u8; 30 << 20]);
            unsafe { fork(); fork(); }
            std::thread::sleep(std::time::Duration::from_millis(200));
            std::hint::black_box(held);
        }"#;
    desk.write("forks.rs", source);
    judge(&desk, "forks.rs", "--memory-limit 56").expect(0, &[]);
}
