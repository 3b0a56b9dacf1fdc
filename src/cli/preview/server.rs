//! The preview's routes. No path in a request ever names a file on disk.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{Path, Query, Request, State as Shared};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use mazepress::{Draft, Error, Part, PdfOptions};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::State;

const LONGEST_WAIT: Duration = Duration::from_secs(25);

#[derive(Clone)]
struct App {
    state: watch::Receiver<State>,
    /// The spec's name, for downloads.
    name: String,
    port: u16,
}

pub fn serve(
    listener: std::net::TcpListener,
    state: watch::Receiver<State>,
    name: String,
) -> std::io::Result<()> {
    let app = App { state, name, port: listener.local_addr()?.port() };
    let asset = |kind: &'static str, text: &'static str| {
        get(move || async move { ([(header::CONTENT_TYPE, kind)], text) })
    };
    let router = Router::new()
        .route("/", asset("text/html; charset=utf-8", include_str!("../../../assets/preview/index.html")))
        .route("/preview.css", asset("text/css", include_str!("../../../assets/preview/preview.css")))
        .route("/preview.js", asset("text/javascript", include_str!("../../../assets/preview/preview.js")))
        .route("/state", get(next_state))
        .route("/page/{part}/{index}", get(page))
        .route("/pdf/{part}", get(pdf))
        .layer(middleware::from_fn_with_state(app.clone(), guard))
        .with_state(app);
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await })
}

/// Another site could point a name of its own at this address; its requests would carry that name.
async fn guard(Shared(app): Shared<App>, request: Request, next: Next) -> Response {
    let host = request.headers().get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let name = host.strip_suffix(&format!(":{}", app.port)).or((app.port == 80).then_some(host));
    if !matches!(name, Some("127.0.0.1" | "localhost")) {
        return (StatusCode::FORBIDDEN, "The preview answers only at 127.0.0.1.").into_response();
    }
    let mut response = next.run(request).await;
    let headers = [
        ("content-security-policy", "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"),
        ("cross-origin-resource-policy", "same-origin"),
        ("x-content-type-options", "nosniff"),
        ("cache-control", "no-store"),
    ];
    for (name, value) in headers {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

#[derive(Deserialize)]
struct Wanted {
    /// The version that the browser already has.
    after: Option<u64>,
    answers: Option<bool>,
}

/// Answers as soon as there is something new, so a save shows without polling.
async fn next_state(Shared(mut app): Shared<App>, Query(wanted): Query<Wanted>) -> Response {
    let is_new = |state: &State| state.version > 0 && Some(state.version) != wanted.after;
    drop(tokio::time::timeout(LONGEST_WAIT, app.state.wait_for(is_new)).await);
    let state = app.state.borrow().clone();
    let book = state.book.map(|book| describe(&book, state.book_version));
    (
        [(header::CONTENT_TYPE, "application/json")],
        json!({ "version": state.version, "errors": state.errors, "book": book }).to_string(),
    )
        .into_response()
}

fn describe(draft: &Draft, version: u64) -> Value {
    let (summary, [cover, book, answers]) =
        (draft.summary(), [Part::Cover, Part::Book, Part::Answers].map(|part| draft.pages(part)));
    let parts = json!({ "cover": cover, "book": book, "answers": answers });
    json!({ "version": version, "facts": summary.print.rows(summary.pages), "parts": parts, "summary": summary })
}

/// Draws off the server's thread, so that one large page delays no other request.
async fn with_book(
    app: &App,
    kind: &'static str,
    make: impl FnOnce(&Draft) -> Result<Option<Vec<u8>>, Error> + Send + 'static,
) -> Response {
    let book: Option<Arc<Draft>> = app.state.borrow().book.clone();
    match tokio::task::spawn_blocking(move || book.map_or(Ok(None), |book| make(&book))).await {
        Ok(Ok(Some(file))) => ([(header::CONTENT_TYPE, kind)], file).into_response(),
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
    let draw = move |draft: &Draft| {
        let picture = match part.parse().ok() {
            Some(Part::Book) if wanted.answers == Some(true) => draft.page_with_routes(index),
            part => part.and_then(|part| draft.page(part, index)),
        };
        picture.map(|picture| picture.svg().map(String::into_bytes)).transpose()
    };
    with_book(&app, "image/svg+xml", draw).await
}

async fn pdf(Shared(app): Shared<App>, Path(part): Path<String>) -> Response {
    let Ok(part) = part.parse::<Part>() else { return StatusCode::NOT_FOUND.into_response() };
    let name = part.file_name(&app.name);
    let make = move |draft: &Draft| draft.pdf(part, &PdfOptions::from_environment()?);
    let mut response = with_book(&app, "application/pdf", make).await;
    let encoded: String = name.bytes().map(|byte| format!("%{byte:02X}")).collect();
    if let (StatusCode::OK, Ok(disposition)) =
        (response.status(), HeaderValue::try_from(format!("attachment; filename*=UTF-8''{encoded}")))
    {
        response.headers_mut().insert(header::CONTENT_DISPOSITION, disposition);
    }
    response
}
