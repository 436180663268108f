//! A text as the readers take it.

use std::cell::OnceCell;

use super::clean::clean;
use super::markup::strip;
use crate::Error;

/// Several readers may try one text, and they share the work of taking its markup off.
pub(super) struct Source {
    /// With its markup and its capitals, which tables and titles need.
    pub cleaned: String,
    stripped: OnceCell<String>,
}

impl Source {
    pub fn new(text: &str) -> Result<Source, Error> {
        clean(text).map(Source::of_cleaned)
    }

    pub fn of_cleaned(cleaned: String) -> Source {
        Source { cleaned, stripped: OnceCell::new() }
    }

    /// As it would be displayed, in lower case.
    pub fn stripped(&self) -> &str {
        self.stripped.get_or_init(|| strip(&self.cleaned))
    }
}
