//! `mazepress preview`: rebuilds the book when a file of it is saved, and serves it on this machine only.

mod server;

use std::collections::HashSet;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use mazepress::{Cache, Diagnostic, Draft, DraftOptions};
use notify::{Event, EventKind, RecursiveMode, Watcher};
use tokio::sync::watch;

use super::{Outcome, Source, failure, files, terminal};

/// Editors save in several steps; this much quiet means that they are done.
const SETTLE: Duration = Duration::from_millis(25);

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The port on 127.0.0.1 [default: any free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

/// What the browser is shown.
#[derive(Clone, Default)]
struct State {
    /// Counts every build, and `book_version` is the last that gave a book.
    version: u64,
    book_version: u64,
    book: Option<Arc<Draft>>,
    /// Why the latest build gave none.
    errors: Vec<Diagnostic>,
}

pub fn run(Arguments { source, port, no_open }: Arguments) -> Outcome {
    if !source.spec.is_file() {
        source.load()?;
    }
    let cannot_listen = |cause: std::io::Error| {
        failure(
            format!("cannot listen on that port ({cause})"),
            "choose another with --port, or leave it out",
        )
    };
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port.unwrap_or(0))).map_err(cannot_listen)?;
    let address = format!("http://{}/", listener.local_addr().map_err(cannot_listen)?);
    let (changes, changed) = mpsc::channel();
    let watcher = notify::recommended_watcher(changes).map_err(|cause| {
        failure(format!("cannot watch files ({cause})"), "close other programs that watch files")
    })?;
    let (states, state) = watch::channel(State::default());
    let name = source.stem();
    std::thread::spawn(move || rebuild_on_change(&source, watcher, &changed, &states));

    terminal::print(&format!("Preview at {address} (Ctrl-C stops it)"))?;
    if !no_open && open::that_detached(&address).is_err() {
        terminal::say("note: no browser could be started, so open that address yourself");
    }
    server::serve(listener, state, name).map_err(cannot_listen)
}

/// The names under which a watcher may report a file: as given, and behind any link.
fn watched_names(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    // Where a folder is missing, its making is what to wait for.
    let in_folder = path
        .ancestors()
        .find_map(|path| Some(files::folder_of(path).canonicalize().ok()?.join(path.file_name()?)));
    in_folder.into_iter().chain(path.canonicalize())
}

fn rebuild_on_change(
    source: &Source,
    mut watcher: impl Watcher,
    changed: &mpsc::Receiver<notify::Result<Event>>,
    states: &watch::Sender<State>,
) {
    let (cache, mut inputs) = (Cache::new(), HashSet::new());
    // Folders are watched, not files: an editor that saves by renaming replaces the file itself.
    let mut watch = |paths: Vec<PathBuf>, inputs: &mut HashSet<PathBuf>| {
        for name in paths.iter().flat_map(|path| watched_names(path)) {
            // Asked for again on every build, since a folder that is deleted and made anew is no longer watched.
            let _ = watcher.watch(files::folder_of(&name), RecursiveMode::NonRecursive);
            inputs.insert(name);
        }
    };
    watch(vec![source.spec.clone()], &mut inputs);
    loop {
        let built = source.load().and_then(|spec| {
            let draft = Draft::new(&spec, &DraftOptions::new().cache(&cache));
            watch(source.inputs(&spec), &mut inputs);
            draft
        });
        states.send_modify(|state| {
            state.version += 1;
            match built {
                Ok(book) => {
                    (state.book, state.book_version, state.errors) =
                        (Some(Arc::new(book)), state.version, Vec::new())
                }
                Err(error) => state.errors = error.diagnostics().to_vec(),
            }
        });
        let is_save = |event: Event| {
            !matches!(event.kind, EventKind::Access(_))
                && event.paths.iter().any(|path| inputs.contains(path))
        };
        if !changed.iter().flatten().any(is_save) {
            return;
        }
        // Bounded, so that a busy neighbour in the same folder cannot hold the rebuild back.
        (0..8)
            .take_while(|_| changed.recv_timeout(SETTLE).is_ok())
            .for_each(|_| changed.try_iter().for_each(drop));
    }
}
