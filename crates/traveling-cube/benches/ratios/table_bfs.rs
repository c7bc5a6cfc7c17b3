//! The rival: one breadth-first search over (colours done, cell, orientation), with a table of
//! rolls and flat arrays. It trusts its input, and shares no code with the solution.

use std::io::{self, Write};

/// The colours of a cube: top, bottom, north, south, east, west.
type Faces = [u8; 6];

#[derive(Clone, Copy)]
struct State {
    cell: u32,
    pose: u8,
    done: u8,
}

struct Search {
    poses: Vec<Faces>,
    /// For each pose, the pose after a roll north, south, east and west.
    rolled: Vec<[u8; 4]>,
    /// A bit for each pose, by colours done and cell.
    seen: Vec<u32>,
    queue: Vec<State>,
}

impl Search {
    fn new() -> Search {
        let mut poses = vec![*b"rcgmby"];
        let mut rolled = Vec::new();
        while let Some(&[t, b, n, s, e, w]) = poses.get(rolled.len()) {
            let tipped =
                [[s, n, t, b, e, w], [n, s, b, t, e, w], [w, e, n, s, t, b], [e, w, n, s, b, t]];
            for pose in tipped {
                if !poses.contains(&pose) {
                    poses.push(pose);
                }
            }
            let number = |pose| poses.iter().position(|&known| known == pose).unwrap() as u8;
            rolled.push(tipped.map(number));
        }
        Search { poses, rolled, seen: Vec::new(), queue: Vec::new() }
    }

    /// The answer for one board. `board` has black cells all round, and is white where the cube
    /// starts.
    fn fewest_rolls(
        &mut self,
        board: &[u8],
        stride: usize,
        start: usize,
        order: &[u8],
    ) -> Option<usize> {
        let Search { poses, rolled, seen, queue } = self;
        seen.clear();
        seen.resize(6 * board.len(), 0);
        seen[start] = 1;
        queue.clear();
        queue.push(State { cell: start as u32, pose: 0, done: 0 });
        let mut level = 0..1;
        let mut rolls = 1;
        while !level.is_empty() {
            for at in level.clone() {
                let State { cell, pose, done } = queue[at];
                let cell = cell as usize;
                let beside = [cell - stride, cell + stride, cell + 1, cell - 1];
                for (to, pose) in beside.into_iter().zip(rolled[usize::from(pose)]) {
                    let mut done = done;
                    if board[to] != b'w' {
                        if board[to] != order[usize::from(done)]
                            || board[to] != poses[usize::from(pose)][0]
                        {
                            continue;
                        }
                        done += 1;
                        if done == 6 {
                            return Some(rolls);
                        }
                    }
                    let known = &mut seen[usize::from(done) * board.len() + to];
                    if *known & 1 << pose == 0 {
                        *known |= 1 << pose;
                        queue.push(State { cell: to as u32, pose, done });
                    }
                }
            }
            level = level.end..queue.len();
            rolls += 1;
        }
        None
    }
}

pub fn main() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let mut words = text.split_ascii_whitespace();
    let mut search = Search::new();
    let mut out = io::BufWriter::new(io::stdout().lock());
    loop {
        let width: usize = words.next().unwrap().parse().unwrap();
        let height: usize = words.next().unwrap().parse().unwrap();
        if width == 0 {
            return out.flush();
        }
        let mut board = vec![b'k'; width + 1];
        for row in words.by_ref().take(height) {
            board.extend(row.bytes().chain(*b"k"));
        }
        board.resize(board.len() + width + 1, b'k');
        let start = board.iter().position(|&cell| cell == b'#').unwrap();
        board[start] = b'w';
        match search.fewest_rolls(&board, width + 1, start, words.next().unwrap().as_bytes()) {
            Some(rolls) => writeln!(out, "{rolls}")?,
            None => writeln!(out, "unreachable")?,
        }
    }
}
