//! The rules of a comparison that goes token by token.

/// What two tokens, and the white space between tokens, may differ by.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TokenRules {
    pub ignores_case: bool,
    pub minds_space: bool,
    pub absolute_tolerance: Option<f64>,
    pub relative_tolerance: Option<f64>,
}

impl TokenRules {
    /// These rules, with `tolerance` as both the absolute and the relative bound.
    pub fn within(self, tolerance: f64) -> TokenRules {
        TokenRules {
            absolute_tolerance: Some(tolerance),
            relative_tolerance: Some(tolerance),
            ..self
        }
    }

    /// The rules in words, as in "tokens, with numbers within 1e-6".
    pub fn describe(self) -> String {
        let mut parts = vec![String::from("tokens")];
        parts.extend(self.ignores_case.then(|| "in upper or lower case".into()));
        parts.extend(self.minds_space.then(|| "with the same white space".into()));
        parts.extend(
            match (self.absolute_tolerance, self.relative_tolerance) {
                (None, None) => None,
                (Some(both), Some(relative)) if both == relative => Some(format!("{both:e}")),
                (Some(absolute), None) => Some(format!("{absolute:e} absolute")),
                (None, Some(relative)) => Some(format!("{relative:e} relative")),
                (Some(absolute), Some(relative)) => {
                    Some(format!("{absolute:e} absolute or {relative:e} relative"))
                }
            }
            .map(|bound| format!("with numbers within {bound}")),
        );
        parts.join(", ")
    }
}
