//! Where and why a program crashed, from what it printed.

use super::toolchain::Crash;
use super::toolchains;
use crate::base::text;

/// What `stderr` says of a crash of the program whose files have these names. Every toolchain is
/// asked, since an executable or a script may run code in any language.
pub fn read_crash(stderr: &str, file_names: &[String]) -> Crash {
    let mut reports = toolchains::ALL.iter().filter_map(|it| it.read_crash(stderr, file_names));
    let mut crash = reports.next().unwrap_or_default();
    crash.cause = crash.cause.map(|cause| text::clip(&cause, 100));
    // Most runtimes list the innermost call first.
    let first_place = || stderr.lines().find_map(|line| Crash::place_in(line, file_names));
    crash.place = crash.place.or_else(first_place);
    crash
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_place_is_the_innermost_in_the_solution() {
        let reports = [
            (
                "a.cc",
                "#1 in f /usr/stl_a.cc:9\n#2 in g /x/a.cc:12\n#3 in main /x/a.cc:20",
                "a.cc:12",
            ),
            ("A.java", "\tat java.util.List.get(List.java:4)\n\tat A.main(A.java:7)", "A.java:7"),
            (
                "a.py",
                "Traceback (most recent call last):\n\"/a.py\", line 9\n\"/a.py\", line 3,",
                "a.py:3",
            ),
            ("a.rs", "thread 'main' panicked at /x/part.rs:5:1:\n at /x/a.rs:2:3", "part.rs:5"),
            (
                "a.rs",
                "thread 'main' panicked at /rustc/1/library/x.rs:5:1:\n at /a.rs:2:3",
                "a.rs:2",
            ),
        ];
        for (file, report, expected) in reports {
            assert_eq!(read_crash(report, &[file.into()]).place.as_deref(), Some(expected));
        }
        assert_eq!(read_crash("a.cc: no line", &["a.cc".into()]).place, None);
    }

    #[test]
    fn the_cause_names_the_exception() {
        let reports = [
            ("Traceback (most recent call last):\n  File x\nKeyError: 7\n", "KeyError: 7"),
            ("Exception in thread \"main\" java.io.IOException\n\tat A", "java.io.IOException"),
            ("terminate called after throwing an instance of 'std::bad_alloc'\n", "std::bad_alloc"),
            ("thread 'main' panicked at a.rs:2:3:\nno route\nnote: run", "no route"),
            ("main: a.c:3: main: Assertion `n > 0' failed.\n", "Assertion `n > 0' failed."),
        ];
        for (report, expected) in reports {
            assert_eq!(read_crash(report, &[]).cause.as_deref(), Some(expected));
        }
        assert_eq!(read_crash("a line for debugging", &[]).cause, None);
    }
}
