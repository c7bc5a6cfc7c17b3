//! Where a problem is online.

use crate::base::text;
use crate::settings::online_judge::{OnlineJudge, OnlineJudges, AOJ};

/// Where a problem is online, as far as the problem says.
#[derive(Clone, Default)]
pub struct OnlinePlace {
    /// The judge's name as the problem gives it, which the table may not know.
    pub judge_name: Option<String>,
    pub id: Option<String>,
    pub url: Option<String>,
    pub online_judge: Option<OnlineJudge>,
    /// The file that says so.
    pub origin: &'static str,
}

impl OnlinePlace {
    /// Where a problem is online. One that names no judge is on the one that serves its page.
    pub fn new(
        judges: &OnlineJudges,
        judge_name: Option<String>,
        id: Option<String>,
        url: Option<String>,
    ) -> OnlinePlace {
        let online_judge = match &judge_name {
            Some(name) => judges.named(name).ok(),
            None => url.as_deref().and_then(|url| judges.of_page(url)),
        };
        OnlinePlace { judge_name, id, url, online_judge: online_judge.cloned(), origin: "" }
    }

    pub fn is_on(&self, judge_name: &str) -> bool {
        self.online_judge.as_ref().is_some_and(|judge| judge.name == judge_name)
    }

    pub fn is_on_aoj(&self) -> bool {
        self.is_on(AOJ)
    }

    /// Where to submit a solution to this problem, in words.
    pub fn destination(&self) -> String {
        let page = self.url.clone().or_else(|| self.page_by_id());
        let page = page.or_else(|| Some(self.online_judge.as_ref()?.submit_page.clone()));
        let place = page.unwrap_or_else(|| match (&self.judge_name, &self.id) {
            (Some(name), Some(id)) => format!("the judge {name:?}, as problem {id:?}"),
            (Some(name), None) => format!("the judge {name:?}"),
            (None, _) => "the problem's judge".into(),
        });
        text::visible(&place)
    }

    /// Where to submit a file that was made for `judge`, which may not be the problem's own.
    pub fn destination_on(&self, judge: &OnlineJudge) -> String {
        if self.is_on(&judge.name) {
            return self.destination();
        }
        text::visible(&judge.submit_page)
    }

    fn page_by_id(&self) -> Option<String> {
        let pattern = self.online_judge.as_ref()?.problem_page.as_ref()?;
        Some(pattern.replace("{id}", self.id.as_ref()?))
    }
}

/// Whether `id` can stand in a URL as it is.
pub fn is_id(id: &str) -> bool {
    !id.is_empty() && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-')
}
