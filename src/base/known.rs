//! References to content, which files and saves write as string ids.

use std::{fmt, ops::Deref};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::fault::Fault;
use crate::t;

/// A kind of content, read once from its file in `assets/`.
pub trait Listed: Sized + 'static {
    /// The text key of the fault for an id that is not listed. It is given `id` and `known`.
    const UNKNOWN: &'static str;

    fn list() -> Result<&'static [Self], Fault>;
    fn id(&self) -> &str;
}

/// An entry that is sure to exist: an unknown id fails when it is read.
pub struct Known<T: 'static>(&'static T);

impl<T: Listed> Known<T> {
    /// The entries of a list that is already loaded.
    pub fn each(list: &'static [T]) -> impl ExactSizeIterator<Item = Self> {
        list.iter().map(Self)
    }

    pub fn all() -> Result<Vec<Self>, Fault> {
        Ok(Self::each(T::list()?).collect())
    }

    pub fn find(id: &str) -> Option<Self> {
        T::list().ok()?.iter().find(|entry| entry.id() == id).map(Self)
    }

    /// As [`Self::find`], with the words for an id that is not listed.
    pub fn require(id: &str) -> Result<Self, String> {
        let list = T::list().map_err(|fault| fault.to_string())?;
        Self::find(id).ok_or_else(|| {
            let known: Vec<&str> = list.iter().map(T::id).collect();
            t!(T::UNKNOWN, id = id, known = known.join(", "))
        })
    }

    pub fn get(self) -> &'static T {
        self.0
    }
}

impl<T> Clone for Known<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Known<T> {}

impl<T> Deref for Known<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0
    }
}

impl<T> PartialEq for Known<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<T: Listed> fmt::Debug for Known<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.0.id())
    }
}

impl<T: Listed> Serialize for Known<T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.0.id())
    }
}

impl<'de, T: Listed> Deserialize<'de> for Known<T> {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        Self::require(&String::deserialize(parser)?).map_err(D::Error::custom)
    }
}
