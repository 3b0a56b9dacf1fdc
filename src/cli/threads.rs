//! The threads of a build.

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::Outcome;

/// As much as a main thread has, since reading a deeply nested SVG or PDF takes more than a thread's usual stack.
const STACK_BYTES: usize = 8 << 20;

pub fn pool(jobs: Option<u16>) -> Outcome<ThreadPool> {
    let pool = ThreadPoolBuilder::new().num_threads(jobs.unwrap_or(0).into()).stack_size(STACK_BYTES).build();
    pool.map_err(|cause| {
        error!(
            "cannot-start-threads",
            "cannot start threads ({cause})",
            "lower --jobs",
            cause = cause.to_string()
        )
        .into()
    })
}
