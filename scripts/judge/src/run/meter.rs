//! What a running process group uses: all that differs between Linux and macOS.

use rustix::process::Pid;
use std::collections::HashMap;

#[derive(Default)]
pub struct Meter {
    /// The most memory seen, summed over the group so that a wrapper script hides nothing.
    pub peak_bytes: u64,
    last_bytes: u64,
    /// For each thread seen, the seconds that it ran and that it waited for a processor.
    threads: HashMap<i32, [f64; 2]>,
}

impl Meter {
    pub fn processor_seconds(&self) -> f64 {
        self.threads.values().map(|[ran, _]| ran).sum()
    }

    /// The time lost to whatever else the machine is doing. Only Linux tells.
    pub fn queued_seconds(&self) -> f64 {
        self.threads.values().map(|[_, queued]| queued).sum()
    }

    pub fn sample(&mut self, leader: Pid) {
        let members = system::members(leader);
        self.threads.extend(members.iter().flat_map(|&member| system::threads(member)));
        let bytes = system::memory_bytes(&members);
        // While a process forks or ends, shared pages can be seen twice. So a sum must last.
        let lasting = if members.len() > 1 { bytes.min(self.last_bytes) } else { bytes };
        self.peak_bytes = self.peak_bytes.max(lasting);
        self.last_bytes = bytes;
    }
}

#[cfg(target_os = "linux")]
mod system {
    use rustix::process::Pid;
    use std::fs::read_to_string;

    pub fn members(leader: Pid) -> Vec<i32> {
        // SAFETY: the call takes a number and touches no memory. rustix's version cannot give
        // the group 0 of kernel threads.
        let is_member = |&pid: &i32| unsafe { libc::getpgid(pid) } == leader.as_raw_pid();
        numbers_in("/proc").filter(is_member).collect()
    }

    pub fn threads(pid: i32) -> Vec<(i32, [f64; 2])> {
        let times = |thread: i32| {
            let line = read_to_string(format!("/proc/{pid}/task/{thread}/schedstat")).ok()?;
            let mut seconds = line.split(' ').flat_map(str::parse).map(|nanos: f64| nanos / 1e9);
            Some((thread, [seconds.next()?, seconds.next()?]))
        };
        numbers_in(&format!("/proc/{pid}/task")).filter_map(times).collect()
    }

    pub fn memory_bytes(members: &[i32]) -> u64 {
        match *members {
            [only] => kibibytes(only, "status", "VmRSS:"),
            // Each one's share of the pages that they have in common. It is slower to read.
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
    use rustix::process::Pid;

    pub fn members(leader: Pid) -> Vec<i32> {
        let mut members = [0; 1024];
        let room = size_of_val(&members) as i32;
        // SAFETY: the call writes at most `room` bytes, the size of the array.
        unsafe { libc::proc_listpgrppids(leader.as_raw_pid(), members.as_mut_ptr().cast(), room) };
        members.into_iter().filter(|&pid| pid != 0).collect()
    }

    pub fn threads(_: i32) -> Vec<(i32, [f64; 2])> {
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
