//! What the address of a problem's page says of the problem.

use ureq::http::Uri;

/// The part of `url` that tells a problem from the others on its site.
pub fn distinctive_part(url: &str) -> String {
    let Ok(uri) = url.parse::<Uri>() else { return String::new() };
    let last_segment = uri.path().trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    match last_segment {
        // AOJ's older site: description.jsp?id=ID.
        "description.jsp" => {
            let mut parameters = form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes());
            parameters.find(|(key, _)| key == "id").map(|(_, id)| id.into()).unwrap_or_default()
        }
        // AOJ's contests: room.html#CONTEST/problems/LETTER, which does not show the id.
        "room.html" => url.split_once('#').map(|(_, route)| route.into()).unwrap_or_default(),
        _ => last_segment.into(),
    }
}

/// What the judge calls the problem at `url`, such as `1999A` or `abc260_h`, and the label in that.
pub fn ids_in(url: &str) -> Vec<String> {
    let id = distinctive_part(url);
    let mut earlier_segments = url.trim_end_matches('/').rsplit('/').skip(1);
    if id.len() <= 2 {
        let contest = earlier_segments.find(|segment| segment.parse::<u32>().is_ok());
        return contest.map(|contest| format!("{contest}{id}")).into_iter().chain([id]).collect();
    }
    // A task that AtCoder shares with another round has that round's letter in its id.
    let is_of_this_round = |(round, _): &(&str, &str)| earlier_segments.any(|it| it == *round);
    let label = id.rsplit_once('_').filter(is_of_this_round).map(|(_, label)| label.to_string());
    label.into_iter().chain([id]).collect()
}

/// AOJ's id for the problem at `url`, which is one of AOJ's pages.
pub fn aoj_id(url: &str) -> Option<String> {
    Some(distinctive_part(url)).filter(|id| crate::problem::online_place::is_id(id))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_judges_ids_come_from_the_address() {
        let ids_at = |page: &str| ids_in(&format!("https://judge.example/{page}")).join(" ");
        assert_eq!(ids_at("problemset/problem/1999/A"), "1999A A");
        assert_eq!(ids_at("contest/1999/problem/G2?locale=en"), "1999G2 G2");
        assert_eq!(ids_at("contests/abc260/tasks/abc260_h"), "h abc260_h");
        assert_eq!(ids_at("contests/abc042/tasks/arc058_a"), "arc058_a");
    }

    #[test]
    fn the_id_is_found_in_each_address_that_shows_it() {
        let id_at = |page: &str| aoj_id(&format!("https://judge.u-aizu.ac.jp/{page}"));
        assert_eq!(id_at("courses/lesson/2/ITP1/1/ITP1_1_A").unwrap(), "ITP1_1_A");
        assert_eq!(id_at("challenges/sources/ICPC/Regional/1290/?year=2008#top").unwrap(), "1290");
        assert_eq!(id_at("onlinejudge/description.jsp?id=0502").unwrap(), "0502");
        assert_eq!(
            id_at("onlinejudge/description.jsp?lang=ja&id=DSL%5F1_A#top").unwrap(),
            "DSL_1_A"
        );
        assert_eq!(id_at("onlinejudge/description.jsp?id=../x"), None);
        assert_eq!(id_at("onlinejudge/description.jsp"), None);
        assert_eq!(id_at("services/room.html#Cup/problems/C"), None);
    }
}
