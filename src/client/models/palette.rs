//! The app's colours by name, from `assets/palette.ron`.

use std::collections::HashMap;

use bevy::{color::HexColorError, prelude::*};
use serde::Deserialize;

use crate::{
    base::{content, fault::Fault},
    t,
};

/// A colour that a content file writes as `#rrggbb`.
#[derive(Clone, Copy, Debug, Default, Deref, Deserialize)]
#[serde(try_from = "String")]
pub struct Hue(pub LinearRgba);

impl TryFrom<String> for Hue {
    type Error = HexColorError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Srgba::hex(text).map(|color| Self(color.into()))
    }
}

#[derive(Resource, Clone, Debug, Default)]
pub struct Palette(HashMap<String, LinearRgba>);

impl Palette {
    pub fn load() -> Result<Self, Fault> {
        let source = content::file("palette.ron")?;
        let written: HashMap<String, String> = source.parse()?;
        let read = |(name, hex): (String, String)| match Self::default().find(&hex) {
            Some(color) => Ok((name, color)),
            None => Err(source.fault(&name, t!("fault-unknown-color", name = hex))),
        };
        written.into_iter().map(read).collect::<Result<_, _>>().map(Self)
    }

    /// By name, or written out as `#rrggbb` or `#rrggbbaa`.
    pub fn find(&self, name: &str) -> Option<LinearRgba> {
        match name.starts_with('#') {
            true => Srgba::hex(name).ok().map(Into::into),
            false => self.0.get(name).copied(),
        }
    }

    /// An unknown name is logged as an error, and shows as magenta.
    pub fn color(&self, name: &str) -> LinearRgba {
        self.find(name).unwrap_or_else(|| {
            error!("{}", t!("fault-unknown-color", name = name));
            LinearRgba::rgb(1.0, 0.0, 1.0)
        })
    }
}
