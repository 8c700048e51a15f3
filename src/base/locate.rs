//! Finds where a value stands in RON text, so that a broken rule can name its line.
//!
//! RON reports a position only with an error, so the search walks the text with RON's own
//! parser and fails on purpose when it arrives.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

/// The line of the value at the dotted `path`, or of the nearest enclosing value that exists.
pub fn line_of(text: &str, path: &str) -> Option<usize> {
    let steps: Vec<&str> = path.split('.').filter(|step| !step.is_empty()).collect();
    let arrival = ron::Options::default().from_str_seed(text, Search(&steps)).err()?;
    Some(arrival.span.end.line)
}

/// The identifier that the text begins with, after any comments.
pub fn leading_name(text: &str) -> Option<String> {
    (&mut ron::Deserializer::from_str(text).ok()?).deserialize_identifier(Name).ok()
}

/// The steps that are left to walk.
struct Search<'a>(&'a [&'a str]);

fn arrived<E: Error>() -> Result<(), E> {
    Err(E::custom("arrived"))
}

impl<'de> DeserializeSeed<'de> for Search<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        if self.0.is_empty() { arrived() } else { parser.deserialize_any(self) }
    }
}

impl<'de> Visitor<'de> for Search<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list, a map or a struct")
    }

    fn visit_some<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        self.deserialize(parser)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        for _ in 0..self.0[0].parse().unwrap_or(0_usize) {
            if items.next_element::<IgnoredAny>()?.is_none() {
                return arrived();
            }
        }
        items.next_element_seed(Search(&self.0[1..]))?;
        arrived()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while let Some(key) = entries.next_key::<ron::Value>()? {
            if matches!(key, ron::Value::String(name) if name == self.0[0]) {
                return entries.next_value_seed(Search(&self.0[1..]));
            }
            entries.next_value::<IgnoredAny>()?;
        }
        arrived()
    }
}

struct Name;

impl Visitor<'_> for Name {
    type Value = String;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a name")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<String, E> {
        Ok(name.to_owned())
    }
}
