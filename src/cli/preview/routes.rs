//! The preview's routes. No path in a request ever names a file on disk.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{Path, Query, State as Shared};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use mazepress::{Draft, Part, PdfOptions, studio};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::watch;

use super::State;
use crate::cli::server::{page_file, studio_file};
use crate::cli::{Outcome, fresh_seed};

/// A browser may give up a request that is held for longer.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

#[derive(Clone)]
struct App {
    state: watch::Receiver<State>,
    /// The spec's name, for downloads.
    name: String,
    /// Tells this server's versions from those of an earlier one on the same port.
    run: String,
}

pub fn all(state: watch::Receiver<State>, name: String) -> Router {
    let asset =
        |name: &'static str, content: &'static [u8]| get(move || async move { page_file(name, content) });
    Router::new()
        .route("/", asset("index.html", include_bytes!("../../../assets/preview/index.html")))
        .route("/preview.css", asset("preview.css", include_bytes!("../../../assets/preview/preview.css")))
        .route("/preview.js", asset("preview.js", include_bytes!("../../../assets/preview/preview.js")))
        .route(
            "/viewer/{*path}",
            get(async |Path(path): Path<String>| studio_file(&format!("viewer/{path}"))),
        )
        .route("/state", get(next_state))
        .route("/page/{part}/{index}", get(page))
        .route("/pdf/{part}", get(pdf))
        .with_state(App { state, name, run: fresh_seed() })
}

#[derive(Deserialize)]
struct Wanted {
    /// The version that the browser already has.
    after: Option<u64>,
    /// What the browser last heard of a running build, if it wants to hear when that changes.
    building: Option<bool>,
    answers: Option<bool>,
}

/// Answers as soon as there is something new, so a save shows without polling.
async fn next_state(Shared(mut app): Shared<App>, Query(wanted): Query<Wanted>) -> Response {
    let is_new = |state: &State| {
        let has_new_build = state.version > 0 && Some(state.version) != wanted.after;
        has_new_build || wanted.building.is_some_and(|building| building != state.is_building())
    };
    drop(tokio::time::timeout(LONGEST_WAIT, app.state.wait_for(is_new)).await);
    let state = app.state.borrow().clone();
    let book = state.book.as_ref().map(|book| {
        let mut description = studio::describe(book);
        description["version"] = state.book_version.into();
        description
    });
    let reply = json!({
        "run": app.run, "version": state.version, "building": state.is_building(), "errors": state.errors, "book": book,
    });
    ([(header::CONTENT_TYPE, "application/json")], reply.to_string()).into_response()
}

/// Draws off the server's thread, so that one large page delays no other request.
async fn draw(
    book: Option<Arc<Draft>>,
    media_type: &'static str,
    make: impl FnOnce(&Draft) -> Outcome<Option<Vec<u8>>> + Send + 'static,
) -> Response {
    match tokio::task::spawn_blocking(move || book.map_or(Ok(None), |book| make(&book))).await {
        Ok(Ok(Some(file))) => ([(header::CONTENT_TYPE, media_type)], file).into_response(),
        Ok(Ok(None)) => StatusCode::NOT_FOUND.into_response(),
        Ok(Err(error)) => (StatusCode::CONFLICT, error.to_string()).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

async fn page(
    Shared(app): Shared<App>,
    Path((part, index)): Path<(String, usize)>,
    Query(wanted): Query<Wanted>,
) -> Response {
    let book = app.state.borrow().book.clone();
    let make = move |book: &Draft| {
        let picture = match part.parse().ok() {
            Some(Part::Book) if wanted.answers == Some(true) => book.page_with_routes(index),
            part => part.and_then(|part| book.page(part, index)),
        };
        picture.map(|picture| picture.svg().map(String::into_bytes)).transpose()
    };
    draw(book, "image/svg+xml", make).await
}

/// A download is always of what the spec now says, so it waits for a running build and fails with it.
async fn pdf(Shared(mut app): Shared<App>, Path(part): Path<String>) -> Response {
    let Ok(part) = part.parse::<Part>() else { return StatusCode::NOT_FOUND.into_response() };
    let Ok(state) = app.state.wait_for(|state| !state.is_building()).await.map(|state| state.clone()) else {
        return StatusCode::INTERNAL_SERVER_ERROR.into_response();
    };
    if let Some(error) = state.errors.first() {
        return (StatusCode::CONFLICT, error.to_string()).into_response();
    }
    let mut response =
        draw(state.book, "application/pdf", move |book| book.pdf(part, &PdfOptions::from_environment()?))
            .await;
    let name = part.file_name(&app.name);
    let encoded: String = name.bytes().map(|byte| format!("%{byte:02X}")).collect();
    let disposition = HeaderValue::try_from(format!("attachment; filename*=UTF-8''{encoded}"));
    if let (StatusCode::OK, Ok(disposition)) = (response.status(), disposition) {
        response.headers_mut().insert(header::CONTENT_DISPOSITION, disposition);
    }
    response
}
