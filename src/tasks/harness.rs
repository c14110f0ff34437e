//! What every task works with: the workspace, and the engine that runs its solutions.

use std::sync::mpsc::Sender;

use crate::cache::Cache;
use crate::exec::Engine;
use crate::model::{Diagnostic, Event, Exit};
use crate::workspace::Workspace;

pub struct Harness {
    pub workspace: Workspace,
    pub engine: Engine,
}

impl Harness {
    pub fn new(workspace: Workspace, events: Sender<Event>) -> Result<Harness, Diagnostic> {
        Ok(Harness { workspace, engine: Engine::new(Cache::open()?, events) })
    }

    pub fn refuse(&self, problems: Vec<Diagnostic>) -> Exit {
        let exit = if problems.is_empty() { Exit::Success } else { Exit::Unusable };
        problems.into_iter().for_each(|problem| self.engine.emit(Event::Problem(problem)));
        exit
    }
}
