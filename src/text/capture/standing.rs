//! The settings that hold for all the cases under them, or within the same braces, until others replace them.

use crate::text::case::Settings;

/// The most levels of braces that get a scope. Closing each may cost a pass over the cases, and no real text nests
/// deeper.
const MAX_DEPTH: usize = 16;

#[derive(Default)]
pub struct Standing {
    /// The settings outside all braces, each with the line from which it applies.
    pub history: Vec<(u32, Settings)>,
    scopes: Vec<Scope>,
    /// How many braces are open.
    pub depth: usize,
}

/// The inside of a pair of braces.
pub struct Scope {
    settings: Settings,
    /// How many cases had begun before the opening brace.
    pub cases_before: usize,
    /// Settings that come after the scope's cases. They still apply to them, since JSON's keys have no order.
    pub trailing: Settings,
}

impl Standing {
    pub fn settings(&self) -> Settings {
        self.scopes.last().map(|scope| scope.settings).or(self.history.last().map(|it| it.1)).unwrap_or_default()
    }

    pub fn set(&mut self, line: u32, settings: Settings) {
        let settings = settings.or(self.settings());
        match self.scopes.last_mut() {
            Some(scope) => scope.settings = settings,
            None => self.history.push((line, settings)),
        }
    }

    pub fn set_trailing(&mut self, settings: Settings) {
        if let Some(scope) = self.scopes.last_mut() {
            scope.trailing = settings.or(scope.trailing);
        }
    }

    pub fn open(&mut self, cases_before: usize) {
        self.depth += 1;
        if self.depth <= MAX_DEPTH {
            self.scopes.push(Scope { settings: self.settings(), cases_before, trailing: Settings::default() });
        }
    }

    pub fn close(&mut self) -> Option<Scope> {
        self.depth = self.depth.checked_sub(1)?;
        if self.depth < MAX_DEPTH { self.scopes.pop() } else { None }
    }
}
