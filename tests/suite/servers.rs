//! `mazepress studio` and `mazepress preview`, over HTTP.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Stdio};

use serde_json::Value;

use crate::support::*;

/// Far more changes of state than any one save causes.
const MOST_POLLS: usize = 12;

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(folder: &Path, name: &str) -> Self {
        let arguments = format!("{name} --no-open --port 0");
        let mut process = command(folder, &arguments).stdout(Stdio::piped()).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut greeting).unwrap();
        Self { process, address: greeting.split('/').nth(2).unwrap().to_owned() }
    }

    /// The status and the body.
    fn request(&self, line: &str, headers: &str, body: &str) -> (u16, Vec<u8>) {
        let (mut stream, mut response) = (TcpStream::connect(&self.address).unwrap(), Vec::new());
        let length = body.len();
        let request = format!(
            "{line} HTTP/1.1\r\n{headers}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n{body}"
        );
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_end(&mut response).unwrap();
        let head = response.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap();
        (String::from_utf8_lossy(&response[9..12]).parse().unwrap(), response[head + 4..].to_vec())
    }

    fn get(&self, path: &str) -> (u16, Vec<u8>) {
        self.request(&format!("GET {path}"), &format!("Host: {}", self.address), "")
    }

    /// Follows the preview's state, as its page does, until it is as wanted.
    #[track_caller]
    fn state_when(&self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let mut path = "/state".to_owned();
        for _ in 0..MOST_POLLS {
            let state: Value = serde_json::from_slice(&self.get(&path).1).unwrap();
            if is_wanted(&state) {
                return state;
            }
            path = format!("/state?after={}&building={}", state["version"], state["building"]);
        }
        panic!("the preview never reached that state");
    }

    #[track_caller]
    fn state_titled(&self, title: &str) -> Value {
        self.state_when(|state| state["book"]["summary"]["title"] == title && state["errors"][0].is_null())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

fn titled(title: &str, keys: &str) -> String {
    format!("title = '{title}'\n{}", section(keys))
}

#[test]
fn the_studio_answers_only_its_own_page_and_serves_no_file_from_disk() {
    let folder = folder_with(&[("book.toml", b"")]);
    let server = Server::start(folder.path(), "studio");
    let address = &server.address;
    assert!(address.starts_with("127.0.0.1:"));
    let post = |headers: &str| server.request("POST /engine", headers, r#"{ "do": "about" }"#);
    let (status, about) = post(&format!("Host: {address}\r\nOrigin: http://{address}"));
    assert_eq!(status, 200);
    assert_says(&String::from_utf8(about).unwrap(), "SIL OPEN FONT LICENSE");
    for origin in ["http://example.com", "null", "http://127.0.0.1"] {
        assert_eq!(post(&format!("Host: {address}\r\nOrigin: {origin}")).0, 403, "{origin}");
    }
    assert_eq!(post("Host: example.com\r\nOrigin: http://example.com").0, 403);
    let paths =
        ["/engine/index.js", "/book.toml", "/../../Cargo.toml", "/engine/%2e%2e/%2e%2e/%2e%2e/Cargo.toml"];
    assert_eq!(paths.map(|path| server.get(path).0), [200, 404, 404, 404]);
}

#[test]
fn the_preview_reports_a_broken_first_spec_and_tells_its_runs_apart() {
    let folder = folder_with(&[("book.toml", b"title = ")]);
    let [first, second] = [(); 2].map(|()| Server::start(folder.path(), "preview"));
    let [state, other] =
        [&first, &second].map(|server| server.state_when(|state| state["building"] == false));
    assert!(state["book"].is_null() && state["errors"][0]["line"] == 1, "{state}");
    assert_ne!(state["run"], other["run"]);

    fs::write(folder.path().join("book.toml"), titled("Bound", "count = 1")).unwrap();
    assert_eq!(first.state_titled("Bound")["book"]["isLoose"], false);
    fs::write(folder.path().join("book.toml"), titled("Loose", "count = 1;[class];copies = 2")).unwrap();
    assert_eq!(first.state_titled("Loose")["book"]["isLoose"], true);
}

#[test]
fn the_previews_download_is_of_what_the_spec_now_says() {
    let folder = folder_with(&[("book.toml", titled("Old", "count = 1").as_bytes())]);
    let server = Server::start(folder.path(), "preview");
    server.state_titled("Old");
    fs::write(folder.path().join("book.toml"), titled("New", "count = 40; size = 60")).unwrap();
    server.state_when(|state| state["building"] == true || state["book"]["summary"]["title"] == "New");
    let (_, downloaded) = server.get("/pdf/book");
    run(folder.path(), "build", 0);
    assert!(downloaded == fs::read(folder.path().join("book.pdf")).unwrap());

    fs::write(folder.path().join("book.toml"), "title = ").unwrap();
    server.state_when(|state| state["errors"][0].is_object());
    assert_eq!(server.get("/pdf/book").0, 409);
}

#[test]
fn the_preview_goes_on_watching_when_a_folder_is_renamed() {
    let folder =
        folder_with(&[("book.toml", titled("Shaped", "count = 1; mask = 'art/new/shape.txt'").as_bytes())]);
    let path = |name: &str| folder.path().join(name);
    fs::create_dir_all(path("art/new")).unwrap();
    fs::write(path("art/new/shape.txt"), "###\n###\n###\n").unwrap();
    let server = Server::start(folder.path(), "preview");
    let first = server.state_titled("Shaped");

    fs::rename(path("art"), path("old")).unwrap();
    server.state_when(|state| state["errors"][0].is_object());
    fs::rename(path("old"), path("art")).unwrap();
    server.state_titled("Shaped");
    fs::write(path("art/new/shape.txt"), "####\n####\n####\n").unwrap();
    let id = |state: &Value| state["book"]["summary"]["puzzles"][0]["id"].clone();
    server.state_when(|state| id(state) != id(&first));
}
