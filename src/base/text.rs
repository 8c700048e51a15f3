//! All text that a player reads, looked up in the Fluent files under `assets/text/`.

use std::sync::LazyLock;

use bevy::log::error;
pub use fluent_bundle::FluentArgs;
use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use unic_langid::LanguageIdentifier;

use super::content;

const LANGUAGE: &str = "en";

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let (bundle, problems) = load();
    for problem in problems {
        error!("{problem}");
    }
    bundle
});

/// Formats a message: `t!("menu-play")` or `t!("age-days", count = 4)`.
#[macro_export]
macro_rules! t {
    ($key:expr $(,)?) => {
        $crate::base::text::format($key, None)
    };
    ($key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::base::text::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::base::text::format($key, Some(&arguments))
    }};
}

/// A missing message or argument is logged as an error and shows as its key.
pub fn format(key: &str, arguments: Option<&FluentArgs>) -> String {
    let Some(pattern) = BUNDLE.get_message(key).and_then(|message| message.value()) else {
        error!("no text for `{key}`");
        return key.to_owned();
    };
    let mut problems = Vec::new();
    let text = BUNDLE.format_pattern(pattern, arguments, &mut problems);
    for problem in problems {
        error!("text `{key}`: {problem}");
    }
    text.into_owned()
}

/// As `m:ss`.
pub fn minutes(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn exists(key: &str) -> bool {
    BUNDLE.has_message(key)
}

/// What is wrong with the text files, one line each.
pub fn problems() -> Vec<String> {
    load().1
}

fn load() -> (FluentBundle<FluentResource>, Vec<String>) {
    let language: LanguageIdentifier = LANGUAGE.parse().unwrap_or_default();
    let mut bundle = FluentBundle::new_concurrent(vec![language]);
    // The fonts have no glyphs for Unicode's direction marks.
    bundle.set_use_isolating(false);
    let mut problems = Vec::new();
    for source in content::folder(&format!("text/{LANGUAGE}")) {
        let file = source.name();
        let text = String::from_utf8_lossy(source.bytes()).into_owned();
        let resource = FluentResource::try_new(text).unwrap_or_else(|(partial, errors)| {
            problems.extend(errors.iter().map(|error| {
                let line = partial.source()[..error.pos.start].lines().count();
                format!("{file}:{line}: {error}")
            }));
            partial
        });
        if let Err(errors) = bundle.add_resource(resource) {
            problems.extend(errors.iter().map(|error| format!("{file}: {error}")));
        }
    }
    (bundle, problems)
}
