//! The threads of a build.

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::{Outcome, failure};

/// The calling thread is one of them.
pub fn pool(jobs: Option<u16>) -> Outcome<ThreadPool> {
    let pool = ThreadPoolBuilder::new().num_threads(jobs.unwrap_or(0).into()).use_current_thread().build();
    pool.map_err(|cause| failure(format!("cannot start threads ({cause})"), "lower --jobs"))
}
