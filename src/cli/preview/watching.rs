//! The disk, with a watch on every file that is asked for.

use std::collections::HashSet;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mazepress::{Disk, Files};
use notify::event::ModifyKind;
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use crate::cli::Outcome;
use crate::cli::files::folder_of;

/// The paths at which a change matters, as the watcher reports them.
#[derive(Debug, Default)]
struct Watched {
    files: HashSet<PathBuf>,
    /// Those on the way to a file, whether they exist or not.
    folders: HashSet<PathBuf>,
}

impl Watched {
    fn is_changed_by(&self, event: &Event) -> bool {
        let touches = |paths: &HashSet<PathBuf>| event.paths.iter().any(|path| paths.contains(path));
        match event.kind {
            EventKind::Access(_) => false,
            EventKind::Create(_) | EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_)) => {
                touches(&self.files) || touches(&self.folders)
            }
            // Some systems call a folder modified whenever anything in it is.
            _ => touches(&self.files) || event.need_rescan(),
        }
    }
}

#[derive(Debug)]
pub struct WatchedDisk {
    spec_folder: PathBuf,
    watcher: Mutex<RecommendedWatcher>,
    watched: Arc<Mutex<Watched>>,
}

impl WatchedDisk {
    pub fn new(spec: &Path, on_change: impl Fn() + Send + 'static) -> Outcome<Self> {
        let watched = Arc::new(Mutex::new(Watched::default()));
        let wanted = watched.clone();
        let on_event = move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| lock(&wanted).is_changed_by(&event)) {
                on_change();
            }
        };
        let watcher = notify::recommended_watcher(on_event).map_err(|cause| {
            mazepress::Error::from(error!(
                "cannot-watch",
                "cannot watch files ({cause})",
                "close other programs that watch files",
                cause = cause.to_string()
            ))
        })?;
        Ok(Self { spec_folder: folder_of(spec).to_owned(), watcher: Mutex::new(watcher), watched })
    }

    fn watch(&self, file: &Path) {
        // The folders above the spec's are left alone, since they may be the whole of a busy disk.
        let top = self.spec_folder.canonicalize().unwrap_or_default();
        let is_above_spec = |folder: &PathBuf| *folder != top && top.starts_with(folder);
        let names: Vec<PathBuf> = reported_name(file).into_iter().chain(file.canonicalize()).collect();
        let whole_path = std::path::absolute(file).unwrap_or_default();
        let folders = whole_path.ancestors().skip(1).filter_map(reported_name);
        let folders: Vec<PathBuf> = folders.filter(|folder| !is_above_spec(folder)).collect();
        lock(&self.watched).files.extend(names.clone());
        lock(&self.watched).folders.extend(folders.clone());
        // The folder around each is watched: an editor that saves by renaming replaces the file itself. It is asked for
        // on every build, since a folder that is moved or made anew is no longer watched. One that may not be listed
        // cannot be watched, which is no reason to stop.
        for name in names.iter().chain(&folders) {
            let _ = lock(&self.watcher).watch(folder_of(name), RecursiveMode::NonRecursive);
        }
    }
}

impl Files for WatchedDisk {
    /// Watching comes first, so that no change after the reading is missed.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        self.watch(path);
        Disk.open(path)
    }

    fn length(&self, path: &Path) -> Option<u64> {
        self.watch(path);
        Disk.length(path)
    }

    /// Fonts are only looked through with this, so they are not watched.
    fn read_part(&self, path: &Path, part: std::ops::Range<u64>) -> io::Result<Vec<u8>> {
        Disk.read_part(path, part)
    }

    fn installed_fonts(&self) -> Vec<PathBuf> {
        Disk.installed_fonts()
    }
}

/// The path by which a watcher of its folder would report it, if that folder exists.
fn reported_name(path: &Path) -> Option<PathBuf> {
    Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?))
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
