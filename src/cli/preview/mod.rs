//! `mazepress preview`: rebuilds the book when a file of it is saved, and serves it on this machine only.

mod routes;
mod watching;

use std::ops::ControlFlow;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use mazepress::{Cache, Diagnostic, Draft, DraftOptions, Spec};
use tokio::sync::watch;

use super::{Outcome, Source, server};
use watching::WatchedDisk;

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
    /// Counts every finished build, and `book_version` is the last that gave a book.
    version: u64,
    book_version: u64,
    book: Option<Arc<Draft>>,
    /// Why the latest build gave none.
    errors: Vec<Diagnostic>,
    /// Counts the changes to the book's files, and `saves_built` is how many the latest build knew of.
    saves: u64,
    saves_built: Option<u64>,
}

impl State {
    fn is_building(&self) -> bool {
        self.saves_built != Some(self.saves)
    }

    fn record(&mut self, built: Outcome<Draft>, saves: u64) {
        self.version += 1;
        self.saves_built = Some(saves);
        match built {
            Ok(book) => {
                self.book = Some(Arc::new(book));
                self.book_version = self.version;
                self.errors.clear();
            }
            Err(error) => self.errors = error.diagnostics().to_vec(),
        }
    }
}

pub fn run(Arguments { source, port, no_open }: Arguments) -> Outcome {
    if !source.spec.is_file() {
        source.load()?;
    }
    let listener = server::listen(port.unwrap_or(server::ANY_PORT))?;
    let (states, state) = watch::channel(State::default());
    let (wake, woken) = mpsc::channel();
    let counter = states.clone();
    let disk = WatchedDisk::new(&source.spec, move || {
        counter.send_modify(|state| state.saves += 1);
        // It fails only if the builder has ended, and then there is nobody to tell.
        let _ = wake.send(());
    })?;
    let routes = routes::all(state, source.stem());
    std::thread::spawn(move || rebuild_on_change(&source, &Arc::new(disk), &woken, &states));
    server::serve("Preview", listener, routes, !no_open)
}

fn rebuild_on_change(
    source: &Source,
    disk: &Arc<WatchedDisk>,
    woken: &mpsc::Receiver<()>,
    states: &watch::Sender<State>,
) {
    let cache = Cache::default();
    loop {
        let saves = states.borrow().saves;
        // A newer save ends a build. The mazes that it has made stay in the cache.
        let until_saved = |_| {
            if states.borrow().saves == saves { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let built = Spec::load_from(disk.clone(), &source.spec).and_then(|spec| {
            let spec = source.seed.iter().fold(spec, Spec::with_seed);
            Draft::new(&spec, &DraftOptions::new().cache(&cache).progress(&until_saved))
        });
        if !built.as_ref().is_err_and(|error| error.is_cancelled()) {
            states.send_modify(|state| state.record(built, saves));
        }
        if woken.recv().is_err() {
            return;
        }
        while woken.recv_timeout(SETTLE).is_ok() {}
    }
}
