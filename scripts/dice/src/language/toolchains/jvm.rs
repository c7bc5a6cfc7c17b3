//! Kotlin, and any other language whose table runs it on Java's virtual machine.

use super::general::General;
use crate::base::limits::Limits;
use crate::language::compilation::Compilation;
use crate::language::program::{LateFlags, Program};
use crate::language::toolchain::{Crash, Toolchain};
use crate::settings::Language;
use anyhow::Result;

/// The placeholder for the flags of the virtual machine.
const FLAGS: &str = "{jvm}";
/// What the virtual machine prints when its heap is full.
const FULL_HEAP: &str = "java.lang.OutOfMemoryError: Java heap space";
/// The largest stack that the virtual machine allows.
const LARGEST_STACK_MIB: u64 = 1024;

pub struct Jvm;

impl Toolchain for Jvm {
    fn serves(&self, language: &Language) -> bool {
        language.run_mentions(FLAGS)
    }

    fn build(&self, compilation: &mut Compilation) -> Result<Program> {
        Ok(with_runtime_flags(General.build(compilation)?, compilation))
    }

    /// Its `-D` sets a property, which a program can ask for as it would for a macro.
    fn has_flags_like_c(&self) -> bool {
        true
    }

    fn search_paths(&self) -> &'static [&'static str] {
        &["CLASSPATH"]
    }

    fn read_crash(&self, stderr: &str, _: &[String]) -> Option<Crash> {
        let is_out_of_memory = stderr.contains(FULL_HEAP);
        let after_thread = stderr.rsplit_once("Exception in thread \"").map(|(_, rest)| rest);
        let exception = after_thread.and_then(|rest| Some(rest.split_once("\" ")?.1));
        let cause = exception.or(is_out_of_memory.then_some(FULL_HEAP))?;
        Some(Crash { is_out_of_memory, ..Crash::caused_by(cause) })
    }
}

/// `program` with the flags of the virtual machine, which sets the size of the stack by itself.
pub fn with_runtime_flags(program: Program, compilation: &Compilation) -> Program {
    let reserve_mib = compilation.profile.heap_reserve_mib;
    let stack_mib = program.stack_mib.unwrap_or(LARGEST_STACK_MIB);
    let for_limits = Box::new(move |limits| runtime_flags(limits, stack_mib, reserve_mib));
    Program {
        late_flags: Some(LateFlags { placeholder: FLAGS, for_limits }),
        stack_mib: None,
        ..program
    }
}

/// The flags that `{jvm}` stands for.
///
/// Left alone, Java sizes its heap for the machine and fills it with garbage, and it writes text
/// and numbers as the caller's locale does. No judge's Java does either.
fn runtime_flags(limits: Limits, stack_mib: u64, reserve_mib: u64) -> Vec<String> {
    let memory_mib = (limits.memory_mib as u64).max(8);
    let heap_mib = memory_mib.saturating_sub(reserve_mib).max(8);
    let stack_mib = stack_mib.min(memory_mib).min(LARGEST_STACK_MIB);
    let young_mib = (heap_mib / 8).clamp(2, 64);
    let sizes = [
        format!("-Xmx{heap_mib}m"),
        format!("-Xms{}m", 2 * young_mib),
        format!("-Xmn{young_mib}m"),
        format!("-Xss{stack_mib}m"),
    ];
    let fixed = [
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        // A longer trace would push the exception out of the end of standard error that is read.
        "-XX:MaxJavaStackTraceDepth=64",
        "-Dfile.encoding=UTF-8",
        "-Dstdin.encoding=UTF-8",
        "-Dstdout.encoding=UTF-8",
        "-Dstderr.encoding=UTF-8",
        "-Duser.language=en",
        "-Duser.country=US",
    ];
    sizes.into_iter().chain(fixed.map(String::from)).collect()
}
