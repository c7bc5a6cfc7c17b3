//! `Lines` against a plain split, wherever the reader's buffer happens to end.

use dice_core::input::Lines;
use itertools::Itertools;
use proconio::source::Source;
use std::io::BufReader;

#[test]
fn lines_and_their_numbers_do_not_depend_on_the_buffer() {
    const PIECES: [&str; 9] = ["\n", "\r", "\r\n", " ", "\t", "\u{3000}", "a", "黒", "wwwwwwwwwww"];
    let mut rng = fastrand::Rng::with_seed(6);
    for _ in 0..2000 {
        let text = (0..rng.usize(..30)).map(|_| PIECES[rng.usize(..PIECES.len())]).join("");
        let mut lines = Lines::new(BufReader::with_capacity(rng.usize(1..60), text.as_bytes()));
        let plain = text.replace("\r\n", "\n").replace('\r', "\n");
        for (line, number) in
            plain.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty())
        {
            assert_eq!(lines.next_token(), Some(line), "{text:?}");
            let located = lines.locate::<()>(Err(dice_core::input::Error::refuse("here")));
            assert_eq!(
                located.unwrap_err().to_string(),
                format!("line {number}: here"),
                "{text:?}"
            );
        }
        assert_eq!(lines.next_token(), None);
    }
}
