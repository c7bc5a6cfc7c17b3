//! The test that each use of itertools and proconio compiles when nothing else is kept. In a
//! program with several, one use can bring along what another lacks.
//!
//! Reading the libraries takes most of a bundle's time. So this test is inside the crate, where it
//! can read one program that has a function for each use, and then keep one function at a time.

use crate::bundle::keep::{needed_from, Pruning};
use crate::bundle::read::{self, entry::Entry, workspace::Workspace};
use crate::bundle::write::Writer;
use crate::settings::online_judge::OnlineJudge;
use std::os::unix::process::CommandExt;
use std::process::Command;

macro_rules! listed {
    (helpers { $($helper:item)* } uses { $($code:expr;)* }) => {
        pub const HELPERS: &str = stringify!($($helper)*);
        pub const USES: &[&str] = &[$(stringify!($code)),*];
    };
}

#[path = "../../tests/all/bundle/coverage/list.rs"]
mod list;

/// Reading a program starts a launcher, which is whatever this process was called as. So unless
/// that is `dice`, the test runs itself again under that name, and this tells that it has.
fn has_run_as_dice() -> bool {
    let this_test = std::env::current_exe().unwrap();
    let dice = this_test.parent().unwrap().with_file_name("dice");
    if std::env::args_os().next().is_some_and(|name| name == dice) {
        return false;
    }
    let mut again = Command::new(this_test);
    assert!(again
        .arg0(dice)
        .args(["--ignored", "each_compiles_alone"])
        .status()
        .unwrap()
        .success());
    true
}

#[test]
#[ignore = "slow"]
fn each_compiles_alone() {
    if has_run_as_dice() {
        return;
    }
    let mut program = format!("use itertools::Itertools;\n{}\nfn main() {{}}\n", list::HELPERS);
    for (index, code) in list::USES.iter().enumerate() {
        program += &format!("pub fn listed_{index}() {{ println!(\"{{:?}}\", {code}); }}\n");
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("main.rs");
    std::fs::write(&path, program).unwrap();
    let entry = Entry::find(&path).unwrap();
    let workspace = Workspace::read(&entry, &Default::default()).unwrap();
    let tree = read::load(&workspace, &entry, &OnlineJudge::unknown()).unwrap();

    for (index, code) in list::USES.iter().enumerate() {
        let name = format!("listed_{index}");
        let kept = needed_from(&tree, Pruning::Everything, &name).unwrap();
        let bundle = Writer::new(&tree, &kept).bundle().unwrap();
        assert!(bundle.contains(&name) && bundle.matches("fn listed_").count() == 1, "{bundle}");

        std::fs::write(folder.path().join("bundle.rs"), bundle).unwrap();
        let mut rustc = Command::new("rustc");
        rustc.args(["bundle.rs", "--crate-type=lib", "--edition=2021", "--emit=metadata"]);
        let output = rustc.arg("-Awarnings").current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{code}\n{}", String::from_utf8_lossy(&output.stderr));
    }
}
