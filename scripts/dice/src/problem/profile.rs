//! Which online judge's profile a problem is judged by.

use super::description::{ComparisonKind, Format, Problem, Profile};

use super::overrides::Overrides;
use anyhow::Result;

impl Problem {
    /// The problem with the profile that `--judge` names, if the caller gave that flag.
    pub fn under(mut self, overrides: &Overrides) -> Result<Problem> {
        if let Some(name) = &overrides.judge {
            let judge = self.settings.online_judges.named(name)?.clone();
            self.take_profile(Profile { judge, origin: "from the command line".into() });
        }
        Ok(self)
    }

    /// Takes the profile of the judge that the problem is on. A package has the usual one for its
    /// format, and any other problem that names no judge has the team's.
    pub(super) fn take_own_profile(&mut self) {
        let of_format = |format| self.settings.online_judges.of_format(format).cloned();
        let place = &mut self.online_place;
        let (judge, origin) = match self.format {
            Format::Icpc => (of_format("icpc"), "assumed for an ICPC package".into()),
            Format::Polygon => (of_format("polygon"), "assumed for a Polygon package".into()),
            _ if place.judge_name.is_some() || place.online_judge.is_some() => {
                (place.online_judge.clone(), format!("from {}", place.origin))
            }
            _ => {
                place.online_judge = self.settings.judge.clone();
                (place.online_judge.clone(), "from dice.toml".into())
            }
        };
        if let Some(judge) = judge {
            self.take_profile(Profile { judge, origin });
        }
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
