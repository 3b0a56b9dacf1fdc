//! Drafting projects, in one go or in slices of time.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use super::projects::{FileStore, Project};
use super::{Clock, lock};
use crate::{Cache, Draft, DraftOptions, Error, Progress};

/// The book on the screen, and the one that is about to replace it.
const DRAFTS_KEPT: usize = 2;
const SHORTEST_SLICE: Duration = Duration::from_millis(200);
/// The page restarts an engine that goes on for much longer after its build was cancelled.
const LONGEST_SLICE: Duration = Duration::from_millis(800);
/// Each slice plans the book anew. Where that is slow, it carves for this many times as long, so little is wasted.
const CARVING_PER_PLANNING: u32 = 4;

pub enum Slice {
    Finished(Arc<Draft>),
    Paused { done: usize, total: usize },
}

#[derive(Default)]
pub struct Drafts {
    cache: Cache,
    /// The newest last.
    recent: Mutex<VecDeque<(Project, Arc<Draft>)>>,
}

impl Drafts {
    pub fn whole(&self, project: &Project, store: &FileStore) -> Result<Arc<Draft>, Error> {
        self.draft(project, store, &|_| ControlFlow::Continue(()))
    }

    /// Drafts for a short while, and always carves something, so slice after slice comes to an end.
    pub fn slice(&self, project: &Project, store: &FileStore, clock: Clock) -> Result<Slice, Error> {
        let start = clock();
        let (deadline, paused_at) = (OnceLock::new(), OnceLock::new());
        let pause_when_due = |Progress { done, total, .. }| {
            let now = clock();
            let deadline = deadline.get_or_init(|| {
                now + (now.saturating_sub(start) * CARVING_PER_PLANNING).clamp(SHORTEST_SLICE, LONGEST_SLICE)
            });
            if now < *deadline {
                return ControlFlow::Continue(());
            }
            paused_at.get_or_init(|| (done, total));
            ControlFlow::Break(())
        };
        match (self.draft(project, store, &pause_when_due), paused_at.get()) {
            (Err(error), Some(&(done, total))) if error.is_cancelled() => Ok(Slice::Paused { done, total }),
            (draft, _) => draft.map(Slice::Finished),
        }
    }

    fn draft(
        &self,
        project: &Project,
        store: &FileStore,
        progress: &(dyn Fn(Progress) -> ControlFlow<()> + Sync),
    ) -> Result<Arc<Draft>, Error> {
        if let Some((_, draft)) = lock(&self.recent).iter().find(|(known, _)| known == project) {
            return Ok(draft.clone());
        }
        let options = DraftOptions::new().cache(&self.cache).progress(progress);
        let draft = Arc::new(Draft::new(&store.spec_of(project)?, &options)?);
        let mut recent = lock(&self.recent);
        if recent.len() == DRAFTS_KEPT {
            recent.pop_front();
        }
        recent.push_back((project.clone(), draft.clone()));
        Ok(draft)
    }
}
