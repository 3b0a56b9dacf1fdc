//! `mazepress studio`: the studio's page, with the native engine behind it.

use std::sync::{Arc, LazyLock};
use std::time::Instant;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use mazepress::studio::{PROJECT_BYTES, Studio};

use super::{Outcome, server, terminal};

/// A browser keeps the author's work under the page's address, so that should be the same every time.
/// These are the keys of MAZE on a telephone.
const USUAL_PORT: u16 = 6293;
/// More than a project may hold, so that it is the engine that refuses one, and names its limit.
const MESSAGE_BYTES: usize = 2 * PROJECT_BYTES;

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

#[derive(clap::Args)]
pub struct Arguments {
    /// The port on 127.0.0.1 [default: 6293, or any free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(&Arguments { port, no_open }: &Arguments) -> Outcome {
    let listener = match port {
        Some(port) => server::listen(port)?,
        None => server::listen(USUAL_PORT).or_else(|_| {
            terminal::say(&format!(
                "note: port {USUAL_PORT} is taken, so work that was left there will not show"
            ));
            server::listen(server::ANY_PORT)
        })?,
    };
    let routes = Router::new()
        .route("/", get(async || server::studio_file("index.html")))
        .route("/engine", post(answer))
        .route("/{*path}", get(async |Path(path): Path<String>| server::studio_file(&path)))
        .layer(DefaultBodyLimit::max(MESSAGE_BYTES))
        .with_state(Arc::new(Studio::new(|| START.elapsed())));
    server::serve("Studio", listener, routes, !no_open)
}

/// Works off the server's thread, so that a build delays no other request.
async fn answer(State(studio): State<Arc<Studio>>, message: Bytes) -> Response {
    match tokio::task::spawn_blocking(move || studio.answer(&message)).await {
        Ok(reply) => ([(header::CONTENT_TYPE, "application/octet-stream")], reply).into_response(),
        Err(fault) => (StatusCode::INTERNAL_SERVER_ERROR, fault.to_string()).into_response(),
    }
}
