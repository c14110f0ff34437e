//! What every part of a run shares: the workspace, the cache, the toolchains, and where events go.

use std::sync::mpsc::Sender;

use crate::cache::Cache;
use crate::compile::Toolchains;
use crate::model::{Diagnostic, Event, Exit};
use crate::workspace::Workspace;

pub struct Harness {
    pub workspace: Workspace,
    pub cache: Cache,
    pub toolchains: Toolchains,
    events: Sender<Event>,
    /// What runs in place of a source, by its path.
    #[cfg(test)]
    pub(super) fakes: std::collections::HashMap<String, super::fake::Fake>,
}

impl Harness {
    pub fn new(workspace: Workspace, events: Sender<Event>) -> Result<Harness, Diagnostic> {
        Ok(Harness::with_cache(workspace, Cache::open()?, events))
    }

    pub(super) fn with_cache(workspace: Workspace, cache: Cache, events: Sender<Event>) -> Harness {
        Harness {
            workspace,
            cache,
            toolchains: Toolchains::default(),
            events,
            #[cfg(test)]
            fakes: Default::default(),
        }
    }

    pub fn emit(&self, event: Event) {
        // With nobody left to listen, the exit code still tells the outcome.
        _ = self.events.send(event);
    }

    pub fn working(&self, text: String) {
        self.emit(Event::Working(text));
    }

    pub fn refuse(&self, problems: Vec<Diagnostic>) -> Exit {
        let exit = if problems.is_empty() { Exit::Success } else { Exit::Unusable };
        problems.into_iter().for_each(|problem| self.emit(Event::Problem(problem)));
        exit
    }
}
