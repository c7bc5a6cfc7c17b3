//! The fast way to read lines that are written exactly as a judge writes them, as nearly all are.
//!
//! Such lines need not be looked for, decoded or trimmed: a board's rows each end `width` bytes
//! after they start. Nothing here explains a fault. Whatever is not taken is read again as an
//! ordinary line, which finds the fault if there is one.

/// What was made of the first lines of a text. Those must be printable ASCII, and none blank.
pub struct Taken<T> {
    pub value: T,
    pub lines: usize,
    pub bytes: usize,
}

/// Takes the first line of `text` for `value`, if it ends after `length` bytes.
#[inline]
pub fn one_line<T>(text: &[u8], length: usize, value: T) -> Option<Taken<T>> {
    (*text.get(length)? == b'\n').then_some(Taken { value, lines: 1, bytes: length + 1 })
}

/// Takes from 1 to `most` lines of `width` bytes, whatever those are, and adds them to `cells`.
#[inline]
pub fn rows(text: &[u8], most: usize, width: usize, cells: &mut Vec<u8>) -> Option<Taken<()>> {
    let end = *text.get(width).filter(|&&end| width > 0 && (end == b'\n' || end == b'\r'))?;
    let stride = width + 1 + usize::from(end == b'\r');
    let candidates = text.chunks_exact(stride).take(most);
    let first = cells.len();
    cells.resize(first + candidates.len() * width, 0);
    let mut lines = 0;
    for (row, line) in cells[first..].chunks_exact_mut(width).zip(candidates) {
        if line[width] != end || line[stride - 1] != b'\n' {
            break;
        }
        if (16..=32).contains(&width) {
            // Two copies of a fixed length are a few instructions, where any other is a call.
            row[..16].copy_from_slice(&line[..16]);
            row[width - 16..].copy_from_slice(&line[width - 16..width]);
        } else {
            row.copy_from_slice(&line[..width]);
        }
        lines += 1;
    }
    cells.truncate(first + lines * width);
    (lines > 0).then_some(Taken { value: (), lines, bytes: lines * stride })
}
