//! The checker of Cube on the Walk, called as testlib's are. It replays any route on a cube of its
//! own, so that it shares no mistake with the library.

use std::process::ExitCode;

fn square(name: &str) -> Result<[i32; 2], String> {
    match name.as_bytes() {
        &[file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Ok([file.into(), rank.into()]),
        _ => Err(format!("{name:?} is no square")),
    }
}

/// The cost of `route`, for faces to the south, north, top, east, bottom and west.
fn replay(mut faces: [u64; 6], route: &[&str]) -> Result<u64, String> {
    let mut cost = faces[4];
    for pair in route.windows(2) {
        let (from, to) = (square(pair[0])?, square(pair[1])?);
        let [south, north, top, east, bottom, west] = faces;
        faces = match [to[0] - from[0], to[1] - from[1]] {
            [0, 1] => [bottom, top, south, east, north, west],
            [0, -1] => [top, bottom, north, east, south, west],
            [1, 0] => [south, north, west, top, east, bottom],
            [-1, 0] => [south, north, east, bottom, west, top],
            _ => return Err(format!("{} is not beside {}", pair[1], pair[0])),
        };
        cost += faces[4];
    }
    Ok(cost)
}

fn check(input: &str, output: &str, answer: &str) -> Result<(), String> {
    let [input, output, answer] =
        [input, output, answer].map(|text| text.split_whitespace().collect::<Vec<_>>());
    let faces = std::array::from_fn(|at| input[2 + at].parse().expect("the input is legal"));
    let least: u64 = answer[0].parse().expect("the answer starts with its cost");
    let [stated, route @ ..] = &output[..] else { return Err("the output is empty".into()) };
    if [route.first(), route.last()] != [input.first(), input.get(1)] {
        return Err(format!("the route does not lead from {} to {}", input[0], input[1]));
    }
    let cost = replay(faces, route)?;
    assert!(cost >= least, "the route costs {cost}, which beats the expected {least}");
    if stated.parse() != Ok(cost) {
        return Err(format!("the route costs {cost}, not {stated}"));
    }
    if cost > least {
        return Err(format!("the route costs {cost}, and another only {least}"));
    }
    Ok(())
}

fn main() -> ExitCode {
    let read = |at| {
        let file = std::env::args_os().nth(at).expect("usage: INPUT OUTPUT ANSWER");
        String::from_utf8_lossy(&std::fs::read(file).expect("the judge's files can be read"))
            .into_owned()
    };
    let Err(cause) = check(&read(1), &read(2), &read(3)) else { return ExitCode::SUCCESS };
    eprintln!("{cause}");
    ExitCode::FAILURE
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_cheapest_route_is_right_and_nothing_else() {
        let check = |output| super::check("a1 b2 1 1 1 1 1 1", output, "3 a1 a2 b2");
        assert_eq!([check("3 a1 a2 b2"), check("3 a1 b1 b2")], [Ok(()), Ok(())]);
        let wrong = [
            ("", "empty"),
            ("3 a2 b2", "does not lead"),
            ("2 a1 b2", "not beside"),
            ("3 a1 a0 b2", "no square"),
            ("2 a1 a2 b2", "not 2"),
            ("5 a1 a2 a1 a2 b2", "another only 3"),
        ];
        for (output, cause) in wrong {
            assert!(check(output).unwrap_err().contains(cause), "{output}");
        }
    }
}
