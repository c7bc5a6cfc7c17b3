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

/// AOJ's id for the problem at `url`, which is one of AOJ's pages.
pub fn aoj_id(url: &str) -> Option<String> {
    Some(distinctive_part(url)).filter(|id| crate::problem::online_place::is_id(id))
}

#[cfg(test)]
mod tests {
    use super::*;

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
