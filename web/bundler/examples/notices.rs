//! Prints NOTICES.txt: the licences of all that is built into the command and the studio's page.
//!
//!     cargo run -p mazepress-bundler --example notices > NOTICES.txt

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// What is released: each package with a target that it is built for.
const BUILDS: [(&str, &str); 5] = [
    ("mazepress", "x86_64-unknown-linux-gnu"),
    ("mazepress", "x86_64-pc-windows-msvc"),
    ("mazepress", "x86_64-apple-darwin"),
    ("mazepress", "aarch64-apple-darwin"),
    ("mazepress-engine", "wasm32-unknown-unknown"),
];
const OWN_LICENCES: [(&str, &str); 4] = [
    ("mazepress, at your choice", "LICENSE-MIT"),
    (
        "mazepress, at your choice; and the Rust standard library, copyright The Rust Project Developers",
        "LICENSE-APACHE",
    ),
    ("The built-in fonts", "fonts/OFL.txt"),
    ("The names of emoji", "assets/LICENSE-UNICODE"),
];
/// How the names of licence files start, in lower case.
const LICENCE_FILES: [&str; 5] = ["license", "licence", "copying", "copyright", "notice"];
const INTRODUCTION: &str = "Licence notices for mazepress

The books that you make are yours, and need none of these notices. If you pass on the program or mazepress.html,
pass these on with it. Where a part may be used under the Apache licence or another, it is used under the Apache licence.";

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    println!("{INTRODUCTION}");
    for (users, file) in OWN_LICENCES {
        print_notice(users, &fs::read_to_string(root.join(file))?);
    }

    let linked = linked_crates()?;
    let metadata: Value = serde_json::from_str(&cargo("metadata --locked --format-version 1")?)?;
    // Many crates have the same text, which is printed once.
    let mut users_by_text: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if linked.contains(&name) {
            for text in notices_of(package).with_context(|| name.clone())? {
                users_by_text.entry(text).or_default().insert(name.clone());
            }
        }
    }
    let mut notices: Vec<_> =
        users_by_text.into_iter().map(|(text, users)| (Vec::from_iter(users), text)).collect();
    notices.sort();
    for (users, text) in notices {
        print_notice(&users.join("\n"), &text);
    }
    Ok(())
}

fn print_notice(users: &str, text: &str) {
    println!("\n{}\n{users}\n\n{}", "=".repeat(80), text.trim());
}

fn cargo(arguments: &str) -> Result<String> {
    let output = Command::new(env!("CARGO")).args(arguments.split(' ')).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "cargo {arguments} failed");
    Ok(String::from_utf8(output.stdout)?)
}

/// Such as `png v0.18.1`. A package of this repository has its path after that, so it matches no name.
fn linked_crates() -> Result<BTreeSet<String>> {
    let mut crates = BTreeSet::new();
    for (package, target) in BUILDS {
        let tree = cargo(&format!(
            "tree --locked -p {package} --target {target} -e normal,no-proc-macro --prefix none"
        ))?;
        crates.extend(tree.lines().map(str::to_owned));
    }
    Ok(crates)
}

fn notices_of(package: &Value) -> Result<Vec<String>> {
    let licence = package["license"].as_str().context("it names no licence")?;
    let manifest = Path::new(package["manifest_path"].as_str().unwrap_or_default());
    // That licence is printed already, and asks only for a NOTICE file to be passed on.
    let is_apache = licence.contains("Apache-2.0") && !licence.contains(" AND ");
    let mut texts = Vec::new();
    for entry in fs::read_dir(manifest.parent().context("it has no folder")?)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_licence =
            LICENCE_FILES.iter().any(|start| name.starts_with(start)) && !name.contains("apache");
        if path.is_file() && is_licence && (!is_apache || name.starts_with("notice")) {
            texts.push(String::from_utf8_lossy(&fs::read(path)?).replace("\r\n", "\n").trim().to_owned());
        }
    }
    if is_apache {
        texts.push("Under the Apache License, Version 2.0, which is printed above.".into());
    }
    if texts.is_empty() {
        let authors = package["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let holders: Vec<&str> = authors.chain(package["repository"].as_str()).collect();
        texts.push(format!(
            "Under {licence}, whose text is printed here for other crates. Copyright {}",
            holders.join(", ")
        ));
    }
    Ok(texts)
}
