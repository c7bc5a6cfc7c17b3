//! An element of `problem.xml`, with errors and warnings that say where it is.

use crate::base::files;
use crate::base::limits::Positive;
use crate::problem::formats::audit;
use anyhow::{anyhow, Result};
use itertools::Itertools;
use std::path::Path;

pub const FILE_NAME: &str = "problem.xml";

#[derive(Clone, Copy)]
pub struct Element<'a> {
    pub file: &'a Path,
    pub node: roxmltree::Node<'a, 'a>,
}

impl<'a> Element<'a> {
    pub fn children(self, name: &'a str) -> impl Iterator<Item = Element<'a>> {
        let nodes = self.node.children().filter(move |node| node.has_tag_name(name));
        nodes.map(move |node| Element { node, ..self })
    }

    pub fn child(self, name: &'a str) -> Option<Element<'a>> {
        self.children(name).next()
    }

    /// An empty attribute says nothing.
    pub fn attribute(self, name: &str) -> Option<&'a str> {
        self.node.attribute(name).filter(|value| !value.is_empty())
    }

    pub fn text_of(self, child: &'a str) -> Option<&'a str> {
        self.child(child)?.node.text().map(str::trim)
    }

    /// The number in a child, in units of `unit`.
    pub fn number_in(self, child: &'a str, unit: f64) -> Result<Option<f64>> {
        let Some(text) = self.text_of(child) else { return Ok(None) };
        let number = Positive::try_from(text.parse().unwrap_or(f64::NAN) / unit)
            .map_err(|_| self.error(&format!("{text:?} is no usable value for <{child}>")))?;
        Ok(Some(number.0))
    }

    /// Names each attribute and each child that is not one of the `known`. An attribute is
    /// written with `@` before its name.
    pub fn name_all_but(self, known: &[&str]) {
        let attributes = self.node.attributes().map(|attribute| format!("@{}", attribute.name()));
        let elements = self.node.children().filter(roxmltree::Node::is_element);
        let children = elements.map(|child| child.tag_name().name().to_string());
        for name in attributes.chain(children).filter(|name| !known.contains(&name.as_str())) {
            audit::unknown_key(self.file, &format!("{}/{name}", self.path()));
        }
    }

    pub fn error(self, cause: &str) -> anyhow::Error {
        let line = self.node.document().text_pos_at(self.node.range().start).row;
        anyhow!("{}: line {line}: {cause}", files::shown(self.file))
    }

    fn path(self) -> String {
        let elements = self.node.ancestors().filter(roxmltree::Node::is_element).collect_vec();
        elements.iter().rev().map(|node| node.tag_name().name()).join("/")
    }
}
