//! The preview's routes. No path in a request ever names a file on disk.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{Path, Query, Request, State as Shared};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::State;
use crate::book::Book;
use crate::cli::summary::Summary;
use crate::color::Color;
use crate::diagnostic::Error;
use crate::export::svg;
use crate::frame::{Content, Page};
use crate::geom::{INCH, Rect};
use crate::layout;

const OVERLAY: Color = Color::Rgb([0.87, 0.16, 0.2]);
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

fn pages<'a>(book: &'a Book, part: &str) -> &'a [Page] {
    let pages = match part {
        "book" => Some(book.typeset.interior.pages.as_slice()),
        "answers" => book.typeset.key.as_ref().map(|key| key.pages.as_slice()),
        "cover" => book.typeset.cover.as_ref().map(|cover| std::slice::from_ref(&cover.page)),
        _ => None,
    };
    pages.unwrap_or_default()
}

fn describe(book: &Book, version: u64) -> Value {
    let (stock, summary) = (&book.plan.stock, Summary::of(book));
    let cover_zones = book.typeset.cover.iter().flat_map(|cover| {
        let panels = [cover.back, cover.front].map(|panel| panel.inset(stock.printer.cover.safe_zone * INCH));
        panels.into_iter().chain([cover.spine]).chain(cover.barcode)
    });
    let cover_zones: Vec<Rect> = cover_zones.collect();
    let list = |part: &str| -> Vec<Value> {
        let area = |area: &Rect| [area.x, area.y, area.width, area.height];
        let describe = |(index, page): (usize, &Page)| {
            let zones = if part == "cover" {
                cover_zones.clone()
            } else {
                vec![stock.safe_area(page.trim, index, summary.pages)]
            };
            let inserted = page.frame.items.iter().find_map(|item| {
                if let Content::Foreign(page) = &item.content { Some(&page.name) } else { None }
            });
            json!({ "size": [page.size.width, page.size.height], "trim": area(&page.trim), "zones": zones.iter().map(area).collect::<Vec<_>>(), "inserted": inserted })
        };
        pages(book, part).iter().enumerate().map(describe).collect()
    };
    let parts = json!({ "cover": list("cover"), "book": list("book"), "answers": list("answers") });
    json!({ "version": version, "facts": summary.print.rows(summary.pages), "parts": parts, "summary": summary })
}

/// Draws off the server's thread, so that one large page delays no other request.
async fn with_book(
    app: &App,
    kind: &'static str,
    make: impl FnOnce(&Book) -> Result<Option<Vec<u8>>, Error> + Send + 'static,
) -> Response {
    let book: Option<Arc<Book>> = app.state.borrow().book.clone();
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
    let draw = move |book: &Book| {
        let Some(mut page) = pages(book, &part).get(index).cloned() else { return Ok(None) };
        let overlaid = book
            .typeset
            .puzzles
            .iter()
            .enumerate()
            .filter(|(_, spot)| wanted.answers == Some(true) && part == "book" && spot.page == index);
        for (puzzle, spot) in overlaid {
            page.frame
                .items
                .extend(layout::route_in_place(&book.plan, &book.mazes[puzzle], puzzle, spot, OVERLAY).items);
        }
        Ok(Some(svg::render(&page, &book.plan.title)?))
    };
    with_book(&app, "image/svg+xml", draw).await
}

async fn pdf(Shared(app): Shared<App>, Path(part): Path<String>) -> Response {
    let name = if part == "book" { format!("{}.pdf", app.name) } else { format!("{}-{part}.pdf", app.name) };
    let make = move |book: &Book| {
        // As with `build`, a file that breaks the printer's rules is not handed out.
        if let Some(violation) = book.violations().next() {
            return Err(violation.clone().into());
        }
        match part.as_str() {
            "book" => book.pdf().map(Some),
            "answers" => book.answers_pdf(),
            "cover" => book.cover_pdf(),
            _ => Ok(None),
        }
    };
    let mut response = with_book(&app, "application/pdf", make).await;
    let encoded: String = name.bytes().map(|byte| format!("%{byte:02X}")).collect();
    if let (StatusCode::OK, Ok(disposition)) =
        (response.status(), HeaderValue::try_from(format!("attachment; filename*=UTF-8''{encoded}")))
    {
        response.headers_mut().insert(header::CONTENT_DISPOSITION, disposition);
    }
    response
}
