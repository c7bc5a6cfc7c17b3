//! Other people's text: reading it whatever saved it, and showing it so that it stays text.

use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::Path;

pub const MIB: f64 = (1 << 20) as f64;

pub fn read(file: &Path) -> Result<Vec<u8>> {
    std::fs::read(file).with_context(|| cannot("read", file))
}

/// Writes the whole file or nothing, and makes its folder.
pub fn write(file: &Path, content: &[u8]) -> Result<()> {
    let attempt = || -> Result<()> {
        let file = std::path::absolute(file)?;
        let folder = file.parent().context("it has no folder")?;
        std::fs::create_dir_all(folder)?;
        let usual_mode = std::os::unix::fs::PermissionsExt::from_mode(0o666);
        let mut staged = tempfile::Builder::new().permissions(usual_mode).tempfile_in(folder)?;
        std::io::Write::write_all(&mut staged, content)?;
        staged.persist(file).map_err(|failure| failure.error)?;
        Ok(())
    };
    attempt().with_context(|| cannot("write", file))
}

/// Drops what editors add or leave out: a byte order mark with its UTF-16, the CR of CRLF, and
/// the final newline.
pub fn normalise(mut bytes: Vec<u8>) -> Vec<u8> {
    let unit: Option<fn([u8; 2]) -> u16> = match bytes[..] {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
        _ => None,
    };
    if let Some(unit) = unit.filter(|_| bytes.len().is_multiple_of(2)) {
        let units = bytes.chunks(2).map(|two| unit([two[0], two[1]])).collect_vec();
        bytes = String::from_utf16_lossy(&units).into_bytes();
    }
    if bytes.starts_with("\u{feff}".as_bytes()) {
        bytes.drain(..3);
    }
    if bytes.contains(&b'\r') {
        let kept = (0..bytes.len()).filter(|&at| !bytes[at..].starts_with(b"\r\n"));
        bytes = kept.map(|at| bytes[at]).collect();
    }
    bytes.pop_if(|last| *last == b'\n');
    bytes
}

/// One line, with control and direction characters spelt out so that they cannot steer a terminal.
pub fn visible(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if steers(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
}

pub fn visible_lines(text: &str) -> String {
    text.lines().map(|line| visible(&line.replace('\t', "    "))).join("\n")
}

/// At most `most` characters of a line.
pub fn clip(line: &str, most: usize) -> String {
    match line.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into(),
    }
}

/// The first `most` lines, clipped and visible.
pub fn head(text: &[u8], most: usize) -> String {
    let text = String::from_utf8_lossy(text);
    let shown = text.lines().take(most).map(|line| visible_lines(&clip(line, 200)));
    let left_out = text.lines().count().saturating_sub(most);
    shown
        .chain((left_out > 0).then(|| format!("... and {}", count(left_out, "more line"))))
        .join("\n")
}

pub fn indent(text: &str) -> String {
    text.lines()
        .map(|line| if line.is_empty() { String::new() } else { format!("    {line}") })
        .join("\n")
}

/// A path as the caller would type it.
pub fn path(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let short = path.strip_prefix(here).unwrap_or(path);
    visible(&short.to_string_lossy())
}

pub fn shell_path(file: &Path) -> String {
    let typed = path(file);
    let needs_folder = typed.starts_with('-') || !typed.contains('/');
    shell_word(&format!("{}{typed}", if needs_folder { "./" } else { "" }))
}

pub fn shell_word(word: &str) -> String {
    shlex::try_quote(&visible(word)).expect("a visible word has no NUL").into()
}

pub fn cannot(verb: &str, file: &Path) -> String {
    format!("cannot {verb} {}", path(file))
}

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
