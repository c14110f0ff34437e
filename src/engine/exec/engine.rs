//! What every part of a run shares: the cache, the toolchains, and where events go.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::mpsc::Sender;

use crate::cache::Cache;
use crate::compile::Toolchains;
use crate::model::{Event, Lang};

pub struct Engine {
    pub cache: Cache,
    pub toolchains: Toolchains,
    /// Nobody waits for this engine: it builds what later runs will need.
    pub is_preparing: bool,
    pub(super) put_off: Mutex<BTreeSet<Lang>>,
    pub(super) events: Sender<Event>,
    /// What runs in place of a source, by its path.
    #[cfg(test)]
    pub(super) fakes: std::collections::HashMap<String, super::fake::Fake>,
}

impl Engine {
    pub fn new(cache: Cache, events: Sender<Event>) -> Engine {
        Engine {
            cache,
            toolchains: Toolchains::default(),
            is_preparing: false,
            put_off: Mutex::default(),
            events,
            #[cfg(test)]
            fakes: Default::default(),
        }
    }

    /// The languages for which a shortcut was not built, to spare this run the wait.
    pub fn put_off(&self) -> BTreeSet<Lang> {
        self.put_off.lock().expect("adding a language cannot panic").clone()
    }

    pub fn emit(&self, event: Event) {
        // With nobody left to listen, the exit code still tells the outcome.
        _ = self.events.send(event);
    }

    pub fn working(&self, text: String) {
        self.emit(Event::Working(text));
    }
}
