//! Answers the studio's page, both in a Web Worker and behind `mazepress studio`.
//!
//! Every request names the whole project that it is about. What is kept between requests only saves time, so a
//! restarted engine, or one that several tabs share, gives the same replies. Nothing here reads a disk.

mod archive;
mod downloads;
mod drafts;
mod messages;
mod projects;
mod register;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde_json::{Value, json};

use crate::edit::Edit;
use crate::{Diagnostic, Draft, Error, Part, Picture, Spec, edit};
use drafts::{Drafts, Slice};
use messages::{Reply, Request, Subject};
pub use projects::PROJECT_BYTES;
use projects::{FileStore, PROJECT_FILES, Project, SPEC_NAME};

/// The licences of all that is built in.
pub const NOTICES: &str = include_str!("../../NOTICES.txt");

/// The time since some fixed moment.
pub type Clock = fn() -> Duration;

/// One engine, with its caches.
pub struct Studio {
    clock: Clock,
    store: FileStore,
    books: Drafts,
    /// Apart from the books, so that a row of small pictures does not push one out.
    thumbnails: Drafts,
}

impl Studio {
    /// The clock decides only when a build pauses to report its progress.
    pub fn new(clock: Clock) -> Self {
        Self { clock, store: FileStore::default(), books: Drafts::default(), thumbnails: Drafts::default() }
    }

    /// The reply to a request. Each is a line of JSON, and then the bytes of a file if it carries one.
    pub fn answer(&self, message: &[u8]) -> Vec<u8> {
        let reply = Request::read(message).and_then(|(request, body)| self.handle(request, body));
        reply.unwrap_or_else(|error| json!({ "refused": error.diagnostics() }).into()).into_bytes()
    }

    fn handle(&self, request: Request, body: &[u8]) -> Result<Reply, Error> {
        let missing = request.project().map(|project| self.store.missing(project)).unwrap_or_default();
        if !missing.is_empty() {
            return Ok(json!({ "missing": missing }).into());
        }
        match request {
            Request::About => Ok(about().into()),
            Request::Store { id } => self.store.insert(id, body).map(|()| json!({}).into()),
            Request::Values { text } => Ok(values(&text).into()),
            Request::Edit { text, edits } => {
                let cuttings = cuttings(&text, &edits);
                let text = edit::apply(&text, &edits)?;
                Ok(json!({ "values": edit::values(&text)?, "text": text, "cuttings": cuttings }).into())
            }
            Request::Build { project } => Ok(self.build(&project).into()),
            Request::Page { project, part, index, answers } => {
                let draft = self.books.whole(&project, &self.store)?;
                let has_routes = answers && part == Part::Book;
                svg(if has_routes { draft.page_with_routes(index) } else { draft.page(part, index) })
            }
            Request::Thumbnail { project, subject } => {
                let draft = self.thumbnails.whole(&project, &self.store)?;
                svg(match subject {
                    Subject::Page { part, index } => draft.page(part, index),
                    Subject::Maze { maze } => draft.maze_pictures(maze).map(|[puzzle, _answer]| puzzle),
                })
            }
            Request::Picture { name } => svg(Some(Picture::built_in(&name)?)),
            Request::Download { project, what } => {
                downloads::make(&*self.books.whole(&project, &self.store)?, what)
            }
            Request::Pupils { project } => Ok(self.pupils(&project).into()),
            Request::Inherited { project } => {
                // A base that is missing or broken is reported by the build.
                let whole = Spec::with_inherited(self.store.memory_of(&project)?, SPEC_NAME, &project.text);
                Ok(values(&whole.unwrap_or(project.text)).into())
            }
            Request::Questions { project, name } => {
                Ok(questions(&self.store.spec_of(&project)?, &name).into())
            }
            Request::Pack { project } => archive::pack(&project.text, &self.store.files_of(&project)?),
            Request::Unpack { name } => archive::unpack(&name, body),
        }
    }

    fn build(&self, project: &Project) -> Value {
        match self.books.slice(project, &self.store, self.clock) {
            Ok(Slice::Finished(draft)) => json!({ "book": describe(&draft), "errors": [] }),
            Ok(Slice::Paused { done, total }) => json!({ "progress": { "done": done, "total": total } }),
            Err(error) => json!({ "book": null, "errors": error.diagnostics() }),
        }
    }

    fn pupils(&self, project: &Project) -> Value {
        match self.store.spec_of(project).and_then(|spec| Ok((spec.pupils()?, spec.roster()?))) {
            Ok((list, roster)) => {
                json!({ "pupils": list.pupils, "lines": roster.lines, "diagnostics": list.diagnostics })
            }
            Err(error) => json!({ "pupils": [], "lines": [], "diagnostics": error.diagnostics() }),
        }
    }
}

/// All that the page viewer needs to know of a book, in the studio and in the preview.
pub fn describe(draft: &Draft) -> Value {
    let summary = draft.summary();
    json!({
        "facts": summary.print.rows(summary.pages),
        "modelMade": summary.selling.as_ref().map(|selling| selling.model_made.rows()),
        "isLoose": summary.is_loose,
        "parts": {
            "cover": draft.pages(Part::Cover),
            "book": draft.pages(Part::Book),
            "answers": draft.pages(Part::Answers),
        },
        "summary": summary,
    })
}

fn about() -> Value {
    json!({
        "version": env!("CARGO_PKG_VERSION"),
        "schema": Spec::schema(),
        "choices": crate::choices(),
        "notices": NOTICES,
        "limits": { "projectBytes": PROJECT_BYTES, "projectFiles": PROJECT_FILES },
    })
}

fn values(text: &str) -> Value {
    match edit::values(text) {
        Ok(values) => json!({ "values": values, "diagnostics": [] }),
        Err(error) => json!({ "values": null, "diagnostics": error.diagnostics() }),
    }
}

/// The lines that some edits remove, by key, for the page to put back later.
fn cuttings(text: &str, edits: &[Edit]) -> Value {
    let cut = |edit: &Edit| match edit {
        Edit::Set { key, value: Value::Null } => Some((key.clone(), json!(edit::cutting(text, key)?))),
        _ => None,
    };
    edits.iter().filter_map(cut).collect()
}

fn questions(spec: &Spec, file: &str) -> Value {
    match crate::spec::questions::read(&spec.inputs, file) {
        Ok(questions) => {
            let rows = questions.into_iter().map(|one| [vec![one.prompt, one.answer], one.wrong].concat());
            json!({ "questions": rows.collect::<Vec<_>>(), "diagnostics": spec.inputs.remarks() })
        }
        Err(cause) => json!({ "questions": [], "diagnostics": [cause] }),
    }
}

fn svg(picture: Option<Picture>) -> Result<Reply, Error> {
    let picture = picture.ok_or_else(|| refusal("the book has no such page or maze", "choose another"))?;
    Ok(Reply::file("page.svg", "image/svg+xml", picture.svg()?.into_bytes()))
}

fn refusal(cause: impl Into<String>, fix: impl Into<String>) -> Error {
    Diagnostic::error(cause).fix(fix).into()
}

/// What is behind the locks here is only ever a cache, so it stays usable after a panic elsewhere.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
