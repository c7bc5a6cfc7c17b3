//! Numbers as people read them.

pub const MIB: f64 = (1 << 20) as f64;

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn time(seconds: f64) -> String {
    if seconds < 1.0 {
        format!("{:.1} ms", seconds * 1e3)
    } else {
        format!("{seconds:.2} s")
    }
}

pub fn size(bytes: u64) -> String {
    match bytes as f64 {
        bytes if bytes < MIB => format!("{:.1} KiB", bytes / 1024.0),
        bytes => format!("{:.1} MiB", bytes / MIB),
    }
}
