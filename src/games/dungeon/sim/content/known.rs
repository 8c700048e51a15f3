//! References to content, which files and saves write as string ids.

use std::{fmt, ops::Deref};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{base::fault::Fault, t};

/// A kind of content, read once from its file in `assets/dungeon/`.
pub trait Listed: Sized + 'static {
    fn list() -> Result<&'static [Self], Fault>;
    fn id(&self) -> &str;
}

/// An entry that is sure to exist: an unknown id fails when it is read.
pub struct Known<T: 'static>(&'static T);

impl<T: Listed> Known<T> {
    pub fn all() -> Result<Vec<Self>, Fault> {
        Ok(T::list()?.iter().map(Self).collect())
    }

    pub fn find(id: &str) -> Option<Self> {
        T::list().ok()?.iter().find(|entry| entry.id() == id).map(Self)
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

impl<T: Listed> PartialEq for Known<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0.id() == other.0.id()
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
        let id = String::deserialize(parser)?;
        let list = T::list().map_err(D::Error::custom)?;
        Self::find(&id).ok_or_else(|| {
            let known = list.iter().map(T::id).collect::<Vec<_>>().join(", ");
            D::Error::custom(t!("dungeon-fault-unknown", id = id.as_str(), known = known))
        })
    }
}
