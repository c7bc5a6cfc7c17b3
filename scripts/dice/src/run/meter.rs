//! What a running process group uses. All that differs between Linux and macOS is here.
//!
//! The launcher takes a sample every 5 ms. A peak between two samples is not lost for a single
//! process, since the system records that too.

use rustix::process::Pid;
use std::collections::HashMap;

#[derive(Default)]
pub struct Meter {
    /// The most memory seen, summed over the group so that a wrapper script hides nothing.
    pub peak_bytes: u64,
    previous_sample_bytes: u64,
    /// Every thread that was seen, by its id. One that has ended keeps its last times.
    threads: HashMap<i32, ThreadTimes>,
}

struct ThreadTimes {
    running_seconds: f64,
    /// How long it was ready to run, and waited for a processor.
    queued_seconds: f64,
}

impl Meter {
    pub fn processor_seconds(&self) -> f64 {
        self.threads.values().map(|times| times.running_seconds).sum()
    }

    /// The time lost to whatever else the machine is doing. Only Linux tells.
    pub fn queued_seconds(&self) -> f64 {
        self.threads.values().map(|times| times.queued_seconds).sum()
    }

    pub fn sample(&mut self, leader: Pid) {
        let members = system::members(leader);
        self.threads.extend(members.iter().flat_map(|&member| system::threads(member)));
        let bytes = system::memory_bytes(&members);
        // While a process forks or ends, shared pages can be seen twice. So the sum over
        // several processes counts only as far as two samples in a row have it.
        let lasting = if members.len() > 1 { bytes.min(self.previous_sample_bytes) } else { bytes };
        self.peak_bytes = self.peak_bytes.max(lasting);
        self.previous_sample_bytes = bytes;
    }
}

#[cfg(target_os = "linux")]
mod system {
    use super::ThreadTimes;
    use rustix::process::Pid;
    use std::fs::read_to_string;

    pub fn members(leader: Pid) -> Vec<i32> {
        // SAFETY: the call takes a number and touches no memory. rustix's version cannot give
        // the group 0 of kernel threads.
        let is_member = |&pid: &i32| unsafe { libc::getpgid(pid) } == leader.as_raw_pid();
        numbers_in("/proc").filter(is_member).collect()
    }

    pub fn threads(pid: i32) -> Vec<(i32, ThreadTimes)> {
        let times = |thread: i32| {
            let line = read_to_string(format!("/proc/{pid}/task/{thread}/schedstat")).ok()?;
            let mut seconds = line.split(' ').flat_map(str::parse).map(|nanos: f64| nanos / 1e9);
            let running_seconds = seconds.next()?;
            let queued_seconds = seconds.next()?;
            Some((thread, ThreadTimes { running_seconds, queued_seconds }))
        };
        numbers_in(&format!("/proc/{pid}/task")).filter_map(times).collect()
    }

    pub fn memory_bytes(members: &[i32]) -> u64 {
        match *members {
            [only] => kibibytes(only, "status", "VmRSS:"),
            // Pss divides a shared page among the processes that have it. It is slower to read.
            _ => members.iter().map(|&pid| kibibytes(pid, "smaps_rollup", "Pss:")).sum(),
        }
        .saturating_mul(1024)
    }

    fn kibibytes(pid: i32, file: &str, label: &str) -> u64 {
        let text = read_to_string(format!("/proc/{pid}/{file}")).unwrap_or_default();
        let value = text.lines().find_map(|line| line.strip_prefix(label)?.strip_suffix("kB"));
        value.and_then(|value| value.trim().parse().ok()).unwrap_or(0)
    }

    fn numbers_in(folder: &str) -> impl Iterator<Item = i32> {
        let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
    }
}

#[cfg(target_os = "macos")]
mod system {
    use super::ThreadTimes;
    use rustix::process::Pid;

    pub fn members(leader: Pid) -> Vec<i32> {
        let mut members = [0; 1024];
        let room = size_of_val(&members) as i32;
        // SAFETY: the call writes at most `room` bytes, the size of the array.
        unsafe { libc::proc_listpgrppids(leader.as_raw_pid(), members.as_mut_ptr().cast(), room) };
        members.into_iter().filter(|&pid| pid != 0).collect()
    }

    pub fn threads(_: i32) -> Vec<(i32, ThreadTimes)> {
        Vec::new()
    }

    pub fn memory_bytes(members: &[i32]) -> u64 {
        // SAFETY: the record is plain numbers, and the call writes at most its size.
        let resident = |&pid: &i32| unsafe {
            let mut task: libc::proc_taskinfo = std::mem::zeroed();
            let room = size_of_val(&task) as i32;
            libc::proc_pidinfo(pid, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), room);
            task.pti_resident_size
        };
        members.iter().map(resident).sum()
    }
}
