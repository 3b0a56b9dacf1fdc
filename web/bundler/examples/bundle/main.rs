//! Puts the studio's page and its engine into one HTML file, and makes a site of that. web/build runs it.

mod letters;
mod modules;
mod site;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use regex_lite::Regex;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

/// The file must fit in an e-mail.
const MOST_BYTES: usize = 12_000_000;
const LOADER: &str = include_str!("../../../loader.js");

/// Where a page is to be opened from.
#[derive(Clone, Copy, PartialEq)]
enum Home {
    File,
    Site,
}

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [wasm, assets, output] = &arguments[..] else { bail!("usage: bundle ENGINE.wasm ASSETS OUTPUT") };
    fs::create_dir_all(output)?;
    let (bindings, module) = bind(wasm, output)?;
    let engine = letters::encode(&gzip(&module)?);
    site::write(&page(assets, &bindings, &engine, Home::Site)?, &output.join("site"))?;
    let page = page(assets, &bindings, &engine, Home::File)?;
    ensure!(page.len() <= MOST_BYTES, "the page has {} bytes, over its limit of {MOST_BYTES}", page.len());
    let path = output.join("mazepress.html");
    fs::write(&path, &page)?;
    println!("{}: {:.1} MB", path.display(), page.len() as f64 / 1e6);
    Ok(())
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// wasm-bindgen's script and module. They stay in the folder as well, where the checks find them.
fn bind(wasm: &Path, output: &Path) -> Result<(String, Vec<u8>)> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("engine").no_modules(true)?.typescript(false);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(output)?;
    Ok((read(&output.join("engine.js"))?, fs::read(output.join("engine_bg.wasm"))?))
}

fn page(assets: &Path, bindings: &str, engine: &str, home: Home) -> Result<String> {
    let mut page = read(&assets.join("index.html"))?;

    let mut style_hashes = Vec::new();
    let links = Regex::new(r#"<link rel="stylesheet" href="([^"]+)" ?/?>"#)?;
    for link in links.captures_iter(&page.clone()) {
        let style = read(&assets.join(&link[1]))?;
        style_hashes.push(hash(&style));
        page = page.replacen(&link[0], &element("style", "", &style)?, 1);
    }

    let mut script_hashes = vec![hash(LOADER)];
    for link in Regex::new(r#"<script src="([^"]+)"></script>"#)?.captures_iter(&page.clone()) {
        let script = read(&assets.join(&link[1]))?;
        script_hashes.push(hash(&script));
        page = page.replacen(&link[0], &element("script", "", &script)?, 1);
    }

    let charset = Regex::new("<meta charset[^>]*>")?.find(&page).context("index.html names no charset")?;
    let policy = format!(
        "\n<meta http-equiv=\"Content-Security-Policy\" content=\"{}\">{}",
        policy(&script_hashes.join(" "), &style_hashes.join(" "), home),
        if home == Home::Site { site::LINKS } else { "" },
    );
    page.insert_str(charset.end(), &policy);

    let script = Regex::new(r#"<script type="module" src="([^"]+)"></script>"#)?;
    let script = script.captures(&page).context("index.html has no module")?;
    // In JSON any letter may be escaped, so no text in a module can end its element.
    let sources = serde_json::to_string(&modules::in_order(assets, &script[1])?)?.replace('<', "\\u003c");
    let worker = format!("{bindings}\n{}", read(&assets.join("engine/worker.js"))?);
    let scripts = [
        element("script", r#" type="application/json" id="modules""#, &sources)?,
        element("script", r#" type="text/plain" id="engine-worker""#, &worker)?,
        element("script", r#" type="text/plain" id="engine-module""#, engine)?,
        element("script", r#" type="module""#, LOADER)?,
    ];
    // They go last, so that the page is drawn before the browser has read through the engine.
    let page = page.replacen(&script[0], "", 1);
    let (body, end) = page.rsplit_once("</body>").context("index.html has no </body>")?;
    Ok(format!("{body}{}\n</body>{end}", scripts.join("\n")))
}

/// Nothing may come from a network or go to one, and only the page's own code may run or make a `blob:`.
/// A site may also load its own manifest, icons and service worker.
fn policy(script_hashes: &str, style_hashes: &str, home: Home) -> String {
    let (own, manifest) = if home == Home::Site { (" 'self'", "'self'") } else { ("", "'none'") };
    format!(
        "default-src 'none'; script-src {script_hashes} blob: 'wasm-unsafe-eval'; worker-src blob:{own}; \
         style-src {style_hashes}; img-src blob: data:{own}; manifest-src {manifest}; frame-src blob:; \
         object-src blob:; base-uri 'none'; form-action 'none'"
    )
}

fn hash(text: &str) -> String {
    // A browser turns Windows line ends into plain ones before it hashes.
    format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text.replace("\r\n", "\n"))))
}

fn element(name: &str, attributes: &str, text: &str) -> Result<String> {
    let breaks_out = text.to_lowercase().contains(&format!("</{name}")) || text.contains("<!--");
    ensure!(!breaks_out, "the text of <{name}{attributes}> holds markup that would end it");
    Ok(format!("<{name}{attributes}>{text}</{name}>"))
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
