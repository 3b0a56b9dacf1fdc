//! What the preview's and the studio's servers share. They answer only on this machine, and only their own page.

use std::io;
use std::net::{Ipv4Addr, TcpListener};

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};
use mazepress::Error;

use super::{Outcome, terminal};

static STUDIO_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/studio");

/// A browser leaves this port out of the names that it sends.
const HTTP_PORT: u16 = 80;
/// The port that asks the system for any free one.
pub const ANY_PORT: u16 = 0;

const SAFETY_HEADERS: [(&str, &str); 4] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' blob: data:; \
         frame-src blob:; object-src blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("cache-control", "no-store"),
];

fn cannot_listen(cause: io::Error) -> Error {
    error!(
        "cannot-listen",
        "cannot listen on that port ({cause})",
        "choose another with --port, or leave it out",
        cause = cause.to_string()
    )
    .into()
}

pub fn listen(port: u16) -> Outcome<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(cannot_listen)
}

/// Says where `what` is, and serves it until the process is stopped.
pub fn serve(what: &str, listener: TcpListener, routes: Router, opens_browser: bool) -> Outcome {
    let address = listener.local_addr().map_err(cannot_listen)?;
    let url = format!("http://{address}/");
    terminal::print(&format!("{what} at {url} (Ctrl-C stops it)"))?;
    if opens_browser && open::that_detached(&url).is_err() {
        terminal::say("note: no browser could be started, so open that address yourself");
    }
    let routes = routes.layer(middleware::from_fn_with_state(address.port(), guard));
    run(listener, routes).map_err(cannot_listen)
}

fn run(listener: TcpListener, routes: Router) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await })
}

async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    if !is_from_own_page(request.headers(), port) {
        return (StatusCode::FORBIDDEN, "mazepress answers only its own page, at 127.0.0.1.").into_response();
    }
    let mut response = next.run(request).await;
    for (name, value) in SAFETY_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// Another site could point a name of its own at this address, or post to it. A browser tells on both.
fn is_from_own_page(headers: &HeaderMap, port: u16) -> bool {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let name = host.strip_suffix(&format!(":{port}")).or((port == HTTP_PORT).then_some(host));
    let is_own_origin = headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"));
    matches!(name, Some("127.0.0.1" | "localhost")) && is_own_origin
}

/// A file of assets/studio. They are compiled in, so no path ever reaches the disk.
pub fn studio_file(path: &str) -> Response {
    match STUDIO_FILES.get_file(path) {
        Some(file) => page_file(path, file.contents()),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

pub fn page_file(name: &str, content: &'static [u8]) -> Response {
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    ([(header::CONTENT_TYPE, media_type)], content).into_response()
}
