//! The threads of a build.

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::{Outcome, failure};

/// The calling thread is one of them.
pub fn pool(jobs: Option<u16>) -> Outcome<ThreadPool> {
    let pool = ThreadPoolBuilder::new().num_threads(jobs.unwrap_or(0).into()).use_current_thread().build();
    let pool = pool.map_err(|cause| failure(format!("cannot start threads ({cause})"), "lower --jobs"))?;
    #[cfg(target_os = "linux")]
    spread(&pool);
    Ok(pool)
}

/// In a virtual machine, Linux often leaves a new thread on its parent's core for half of a short build. Each is
/// moved to a core of its own once, and is then free to move again.
#[cfg(target_os = "linux")]
fn spread(pool: &ThreadPool) {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

    let (Ok(allowed), here) = (sched_getaffinity(None), sched_getcpu()) else { return };
    let others: Vec<usize> =
        (0..CpuSet::MAX_CPU).filter(|&core| core != here && allowed.is_set(core)).collect();
    pool.broadcast(|thread| {
        if let Some(&core) = thread.index().checked_sub(1).and_then(|index| others.get(index)) {
            let mut only = CpuSet::new();
            only.set(core);
            let _ = sched_setaffinity(None, &only).and_then(|()| sched_setaffinity(None, &allowed));
        }
    });
}
