//! What every part of a run shares: the cache, the toolchains, and where events go.

use std::sync::mpsc::Sender;

use crate::cache::Cache;
use crate::compile::Toolchains;
use crate::model::Event;

pub struct Engine {
    pub cache: Cache,
    pub toolchains: Toolchains,
    events: Sender<Event>,
    /// What runs in place of a source, by its path.
    #[cfg(test)]
    pub(super) fakes: std::collections::HashMap<String, super::fake::Fake>,
}

impl Engine {
    pub fn new(cache: Cache, events: Sender<Event>) -> Engine {
        Engine {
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
}
