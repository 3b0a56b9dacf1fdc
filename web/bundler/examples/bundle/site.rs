//! The folder for a web host: the page, and what lets a browser install it and open it offline.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use sha2::{Digest, Sha256};

pub const LINKS: &str = r#"
<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="icon-192.png">"#;

const SERVICE_WORKER: &str = include_str!("../../../site/service-worker.js");

pub fn write(page: &str, folder: &Path) -> Result<()> {
    let files: [(&str, &[u8]); 4] = [
        ("index.html", page.as_bytes()),
        ("manifest.webmanifest", include_bytes!("../../../site/manifest.webmanifest")),
        ("icon-192.png", include_bytes!("../../../site/icon-192.png")),
        ("icon-512.png", include_bytes!("../../../site/icon-512.png")),
    ];
    fs::create_dir_all(folder)?;
    let mut hashes = BTreeMap::new();
    for (name, content) in files {
        fs::write(folder.join(name), content)?;
        hashes.insert(name, format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(content))));
    }
    // A browser looks for a new release by comparing this script, which the hashes make differ.
    let script = format!("const HASHES = {};\n{SERVICE_WORKER}", serde_json::to_string(&hashes)?);
    Ok(fs::write(folder.join("service-worker.js"), script)?)
}
