//! Checkers and interactors that print their verdict, and end with status 0 whatever it is.

use crate::contest::DOUBLES;
use crate::desk::Desk;

fn desk_with_solutions() -> Desk {
    let desk = Desk::new();
    desk.write_all("p", &[("1.in", "6\n"), ("1.out", "12\n")]);
    desk.script("right", DOUBLES);
    desk.script("wrong", "echo 13");
    desk
}

#[test]
fn only_full_marks_are_ac_under_each_protocol() {
    let desk = desk_with_solutions();
    let checkers = [
        ("tcframe", "echo AC", "echo WA", "WA"),
        ("tcframe", "echo AC", "echo OK; echo 50", "WA"),
        ("tcframe", "echo AC", "true", "JE"),
        ("cms", "echo 1.0", "echo 0.0", "WA"),
        ("cms", "echo 1", "echo 0.99", "WA"),
        ("cms", "echo 1", "echo nan", "JE"),
        ("testlib", "true", "echo 'partially correct (0) none' >&2", "WA"),
        ("testlib", "true", "echo 'partially correct (3) some' >&2; exit 3", "WA"),
    ];
    for (protocol, if_right, if_wrong, verdict) in checkers {
        desk.script("check", &format!("if cmp -s $2 $3; then {if_right}; else {if_wrong}; fi"));
        let verdict_of = |solution| {
            desk.run(&format!("test ./p {solution} --checker check --protocol {protocol} --json"))
                .column("verdict")
        };
        assert_eq!([verdict_of("right"), verdict_of("wrong")], [["AC"], [verdict]], "{if_wrong}");
    }
}

#[test]
fn a_checker_that_accepts_nonsense_is_stopped_unless_its_protocol_is_stated() {
    let desk = desk_with_solutions();
    desk.script("scorer", "cmp -s $2 $3 && echo AC || echo WA");
    desk.run("test ./p wrong --checker scorer")
        .expect(2, &["scorer accepts nonsense", "tcframe or cms"]);
    desk.run("test ./p wrong --checker scorer --protocol testlib").expect(0, &[]);
}

#[test]
fn a_communicator_is_named_tested_and_then_used() {
    let desk = desk_with_solutions();
    desk.script("p/communicator", "cat $1; read n; [ \"$n\" = 12 ] && echo AC >&2 || echo WA >&2");
    desk.run("test ./p right").expect(0, &["p/communicator looks like a checker or an interactor"]);
    let call = |rest| desk.run(&format!("test ./p --interactor p/communicator {rest}"));
    call("wrong").expect(2, &["accepts nonsense"]);
    call("wrong --protocol tcframe").expect(1, &["1 WA"]);
    call("right --protocol tcframe").expect(0, &["1 AC"]).without_warnings();
}
