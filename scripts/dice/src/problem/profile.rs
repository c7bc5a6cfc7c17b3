//! Which online judge's profile a problem is judged by.

use super::description::{ComparisonKind, Format, Problem, Profile};
use super::online_judge::OnlineJudges;
use super::overrides::Overrides;
use crate::base::Checkout;
use anyhow::Result;

impl Problem {
    /// The problem with the profile that `--judge` names, if the caller gave that flag.
    pub fn under(mut self, checkout: &Checkout, overrides: &Overrides) -> Result<Problem> {
        if let Some(name) = &overrides.judge {
            let judge = OnlineJudges::load(checkout)?.named(name)?.clone();
            self.take_profile(Profile { judge, origin: "from the command line" });
        }
        Ok(self)
    }

    /// Takes the profile of the judge that the problem is on, or else the usual one for its format.
    pub(super) fn take_own_profile(&mut self, checkout: &Checkout) -> Result<()> {
        let of_format =
            |format| anyhow::Ok(OnlineJudges::load(checkout)?.of_format(format).cloned());
        let (judge, origin) = match self.format {
            Format::Icpc => (of_format("icpc")?, "assumed for an ICPC package"),
            Format::Polygon => (of_format("polygon")?, "assumed for a Polygon package"),
            Format::Ours | Format::Bare => {
                (self.online_place.online_judge.clone(), "from problem.toml")
            }
        };
        if let Some(judge) = judge {
            self.take_profile(Profile { judge, origin });
        }
        Ok(())
    }

    /// Makes `profile` the problem's, and compares as it does wherever the problem does not say
    /// how.
    fn take_profile(&mut self, profile: Profile) {
        let settings = &mut self.check_settings;
        let judge = &profile.judge;
        if !settings.states_comparison {
            settings.comparison =
                if judge.compares_tokens { ComparisonKind::Tokens } else { ComparisonKind::Exact };
        }
        if !settings.states_case {
            settings.ignores_case = judge.ignores_case;
        }
        let has_a_program = !settings.checkers.is_empty() || settings.is_interactive;
        if !(settings.states_comparison || settings.states_case || has_a_program) {
            settings.origin = format!("as on {}", judge.title);
        }
        self.profile = Some(profile);
    }
}
