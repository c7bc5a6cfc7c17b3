//! The `constants` of an ICPC package, which its programs and settings refer to as `{{name}}`.

use std::collections::BTreeMap;

/// A package's constants, each by its name, which is `name` or `name.variant`.
#[derive(Clone, Default)]
pub struct Constants(pub BTreeMap<String, String>);

impl Constants {
    /// Puts the constants' values in `text`. An unknown name stays as it is, since C++ has double
    /// braces of its own.
    pub fn replace_in(&self, text: Vec<u8>) -> Vec<u8> {
        if self.0.is_empty() {
            return text;
        }
        let mut replaced = Vec::with_capacity(text.len());
        let mut rest = &text[..];
        while let Some((&first, after_first)) = rest.split_first() {
            if let Some((value, after_reference)) = self.reference_at_start(rest) {
                replaced.extend_from_slice(value.as_bytes());
                rest = after_reference;
            } else {
                replaced.push(first);
                rest = after_first;
            }
        }
        replaced
    }

    /// The value of the constant that `text` starts with a reference to, if any, and the text after
    /// it.
    fn reference_at_start<'a>(&self, text: &'a [u8]) -> Option<(&str, &'a [u8])> {
        let inside = text.strip_prefix(b"{{")?;
        self.0.iter().find_map(|(name, value)| {
            let after = inside.strip_prefix(name.as_bytes())?.strip_prefix(b"}}")?;
            Some((value.as_str(), after))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_known_names_are_replaced_and_only_once() {
        let values = [("n", "5"), ("n.word", "{{n}}")];
        let constants = Constants(values.map(|(name, value)| (name.into(), value.into())).into());
        let replaced = constants.replace_in(b"{{{n}}} {{n.word}} {{m}} {{n".into());
        assert_eq!(replaced, b"{5} {{n}} {{m}} {{n");
    }
}
