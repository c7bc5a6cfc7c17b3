//! Starting a program under limits, and ending it with all that it started.

use rustix::process::{self, Pid, Resource, Signal, WaitId, WaitIdOptions, WaitOptions};
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

/// A program with all that it starts. Dropping it kills them.
pub struct Group {
    pub leader: Pid,
    finished: bool,
}

pub struct Ending {
    pub status: ExitStatus,
    pub processor_seconds: f64,
    pub peak_bytes: u64,
}

impl Group {
    pub fn spawn(mut command: Command) -> io::Result<Group> {
        Ok(Group::of(&command.process_group(0).spawn()?))
    }

    /// The group that `child` leads, or `child` alone if it leads none.
    pub fn of(child: &Child) -> Group {
        Group { leader: Pid::from_child(child), finished: false }
    }

    /// Does not reap the leader, so that its number still names this group and no other.
    pub fn has_ended(&self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(self.leader), options)?.is_some())
    }

    pub fn finish(mut self) -> io::Result<Ending> {
        self.kill_and_reap()
    }

    fn kill_and_reap(&mut self) -> io::Result<Ending> {
        self.finished = true;
        // The leader can have moved to another group, so it gets a signal of its own. Either
        // call may find nobody left.
        let _ = process::kill_process_group(self.leader, Signal::KILL);
        let _ = process::kill_process(self.leader, Signal::KILL);
        let mut status = 0;
        // SAFETY: `rusage` is plain numbers, so zeroes are valid, and both pointers are to locals.
        let (reaped, usage) = unsafe {
            let mut usage: libc::rusage = std::mem::zeroed();
            (libc::wait4(self.leader.as_raw_pid(), &mut status, 0, &mut usage), usage)
        };
        if reaped < 0 {
            return Err(io::Error::last_os_error());
        }
        while process::waitpgid(self.leader, WaitOptions::empty()).is_ok() {}
        let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
        Ok(Ending {
            status: ExitStatus::from_raw(status),
            processor_seconds: seconds(usage.ru_utime) + seconds(usage.ru_stime),
            peak_bytes: usage.ru_maxrss as u64 * if cfg!(target_os = "macos") { 1 } else { 1024 },
        })
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if !self.finished {
            let _ = self.kill_and_reap();
        }
    }
}

/// Lets the program's stack and files grow to these sizes, and lets it dump no core.
///
/// Its address space is not limited: that would turn MLE into RE, and refuse large thread stacks.
pub fn limit_sizes(command: &mut Command, stack_bytes: u64, file_bytes: u64) {
    let allowed = |resource, bytes: u64| {
        let maximum = process::getrlimit(resource)
            .maximum
            .map_or(libc::RLIM_INFINITY, |it| it as libc::rlim_t);
        libc::rlimit { rlim_cur: maximum.min(bytes as libc::rlim_t), rlim_max: maximum }
    };
    let stack = allowed(Resource::Stack, stack_bytes);
    let files = allowed(Resource::Fsize, file_bytes);
    let core = allowed(Resource::Core, 0);
    // Each page of code that runs between fork and exec counts towards the program's peak memory.
    // Unoptimised, an iterator and rustix's wrappers lie on many, and added a whole MiB.
    // SAFETY: the closure makes system calls only, on its own values, and allocates nothing.
    unsafe {
        command.pre_exec(move || {
            let status = libc::setrlimit(libc::RLIMIT_STACK, &stack)
                | libc::setrlimit(libc::RLIMIT_FSIZE, &files)
                | libc::setrlimit(libc::RLIMIT_CORE, &core);
            if status == 0 {
                Ok(())
            } else {
                Err(io::Error::last_os_error())
            }
        })
    };
}

/// The caller's `ulimit -f`, which no limit of the judge's can raise.
pub fn file_size_limit() -> Option<u64> {
    process::getrlimit(Resource::Fsize).maximum
}

/// Makes a program's orphans the launcher's children, so that it can wait until they are gone.
/// Where the system cannot do that, they are killed all the same.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
}
