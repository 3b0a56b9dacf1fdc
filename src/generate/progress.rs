//! Telling the caller how far a build is, and letting it stop the build.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use crate::diagnostic::{Result, cancelled};

/// How far a draft is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Progress {
    /// The mazes that are ready, besides the one just carved.
    pub done: usize,
    /// The mazes in the book.
    pub total: usize,
}

pub type Listener<'a> = &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync);

pub struct Reporter<'a> {
    listener: Option<Listener<'a>>,
    total: usize,
    done: AtomicUsize,
    is_cancelled: AtomicBool,
}

impl<'a> Reporter<'a> {
    pub fn new(listener: Option<Listener<'a>>, total: usize) -> Self {
        Self { listener, total, done: AtomicUsize::new(0), is_cancelled: AtomicBool::new(false) }
    }

    pub fn count_one(&self) {
        self.done.fetch_add(1, Ordering::Relaxed);
    }

    pub fn report(&self) {
        let progress = Progress { done: self.done.load(Ordering::Relaxed), total: self.total };
        if self.listener.is_some_and(|listener| listener(progress).is_break()) {
            self.is_cancelled.store(true, Ordering::Relaxed);
        }
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }

    /// Fails once the listener has asked to stop.
    pub fn check(&self) -> Result<()> {
        if self.is_cancelled() { Err(cancelled()) } else { Ok(()) }
    }
}
