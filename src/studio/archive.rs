//! Saving a project as one file, and opening one. No file is ever written to a disk here.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{Cursor, Read, Write};

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipArchive, ZipWriter};

use super::messages::Reply;
use super::projects::{NamedFiles, SPEC_NAME, check_size};
use super::register::without_registers;
use crate::basics::text_file;
use crate::{Error, edit};

pub const ZIP_TYPE: &str = "application/zip";
const ZIP_SIGNATURE: &[u8] = b"PK";

/// A zip that is being written. The same files always give the same bytes.
pub struct Zip(ZipWriter<Cursor<Vec<u8>>>);

impl Zip {
    pub fn new() -> Self {
        Self(ZipWriter::new(Cursor::default()))
    }

    pub fn add(&mut self, name: &str, content: &[u8]) -> Result<(), Error> {
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Deflated)
            .last_modified_time(DateTime::default());
        self.0.start_file(name, options).map_err(unwritable)?;
        self.0.write_all(content).map_err(unwritable)
    }

    pub fn finish(self) -> Result<Vec<u8>, Error> {
        Ok(self.0.finish().map_err(unwritable)?.into_inner())
    }
}

fn unwritable(cause: impl Display) -> Error {
    error!(
        "unwritable-zip",
        "the zip cannot be written ({cause})",
        "give the book's files plain, different names",
        cause = cause.to_string()
    )
    .into()
}

fn unreadable(cause: impl Display) -> Error {
    error!(
        "unreadable-zip",
        "the zip cannot be read ({cause})",
        "unpack it yourself, and open <the spec|the book's text> and its files",
        cause = cause.to_string()
    )
    .into()
}

/// Refuses a name that would lead out of the folder that a zip is unpacked in, on any system.
fn check_name(name: &str) -> Result<(), Error> {
    let is_plain = |part: &str| {
        !matches!(part, "" | "..") && !part.contains(['\\', ':']) && !part.contains(char::is_control)
    };
    if name.split('/').all(is_plain) {
        return Ok(());
    }
    Err(error!(
        "unsafe-file-name",
        "the file name \"{name}\" may lead out of the book's folder",
        "keep the file beside <the spec|the book's text> or in a folder there, with no `:` or `\\` in its \
         name",
        name
    )
    .into())
}

/// The spec alone, or a zip if it has files.
pub fn pack(text: &str, files: &NamedFiles) -> Result<Reply, Error> {
    let (text, files) = &without_registers(text, files);
    if files.is_empty() {
        return Ok(Reply::file(SPEC_NAME, "application/toml", text.as_bytes().into()));
    }
    // What is saved must open again.
    let bytes = text.len() + files.values().map(|content| content.len()).sum::<usize>();
    check_size(files.len() + 1, bytes as u64)?;
    let mut zip = Zip::new();
    zip.add(SPEC_NAME, text.as_bytes())?;
    for (name, content) in files {
        check_name(name)?;
        zip.add(name, content)?;
    }
    Ok(Reply::file("book.zip", ZIP_TYPE, zip.finish()?))
}

/// The spec's text, and the names and lengths of the files whose contents follow.
pub fn unpack(name: &str, content: &[u8]) -> Result<Reply, Error> {
    if !content.starts_with(ZIP_SIGNATURE) && !name.to_lowercase().ends_with(".zip") {
        return Ok(opened(name, content, Vec::new())?.into());
    }
    let entries = read_entries(content)?;
    let spec = find_spec(&entries)?;
    // Zipping a folder puts its name in front of everything in it.
    let folder = spec.trim_end_matches(|letter| letter != '/');
    let (mut files, mut body) = (Vec::<Value>::new(), Vec::new());
    for (name, content) in entries.iter().filter(|(name, _)| *name != spec) {
        if let Some(name) = name.strip_prefix(folder) {
            files.push(json!({ "name": name, "length": content.len() }));
            body.extend_from_slice(content);
        }
    }
    Ok(Reply { json: opened(spec, &entries[spec], files)?, body })
}

fn opened(name: &str, spec: &[u8], files: Vec<Value>) -> Result<Value, Error> {
    let mut reply = json!({ "text": edit::decode(spec)?, "files": files });
    // From here on the spec is Unicode, so no build could say how it was read.
    if let Some(doubt) = text_file::decode(spec).doubt() {
        reply["remark"] = json!(doubt.about_file(name));
    }
    Ok(reply)
}

fn read_entries(content: &[u8]) -> Result<BTreeMap<String, Vec<u8>>, Error> {
    let mut zip = ZipArchive::new(Cursor::new(content)).map_err(unreadable)?;
    // The sizes that it declares are checked before anything is unpacked, and it is then held to them.
    let mut declared: u64 = 0;
    for index in 0..zip.len() {
        declared = declared.saturating_add(zip.by_index_raw(index).map_err(unreadable)?.size());
    }
    check_size(zip.len(), declared)?;

    let mut entries = BTreeMap::new();
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(unreadable)?;
        // Some tools on Windows write their own separator.
        let name = entry.name().map_err(unreadable)?.replace('\\', "/");
        if !entry.is_file() || is_litter(&name) {
            continue;
        }
        check_name(&name)?;
        let (size, mut content) = (entry.size(), Vec::new());
        entry.take(size + 1).read_to_end(&mut content).map_err(unreadable)?;
        if content.len() as u64 != size {
            return Err(unreadable(format!("{name} is not of the size that it claims")));
        }
        entries.insert(name, content);
    }
    Ok(entries)
}

/// What macOS and Windows add to a folder by themselves.
fn is_litter(name: &str) -> bool {
    name.split('/').any(|part| matches!(part, "__MACOSX" | ".DS_Store" | "Thumbs.db"))
}

/// The topmost book.toml, or else the one TOML file that has sections, as a layout has not.
fn find_spec(entries: &BTreeMap<String, Vec<u8>>) -> Result<&String, Error> {
    let named = entries.keys().filter(|name| name.rsplit('/').next() == Some(SPEC_NAME));
    if let Some(name) = named.min_by_key(|name| name.matches('/').count()) {
        return Ok(name);
    }
    let is_spec = |name: &&String| {
        let values = || edit::values(&edit::decode(&entries[*name])?);
        name.to_lowercase().ends_with(".toml") && values().is_ok_and(|values| values.get("section").is_some())
    };
    match entries.keys().filter(is_spec).collect::<Vec<_>>()[..] {
        [name] => Ok(name),
        [] => Err(error!(
            "zip-without-spec",
            "the zip holds no <spec|book>",
            "open a zip that has a {spec_name} in it",
            spec_name = SPEC_NAME
        )
        .into()),
        _ => Err(error!(
            "zip-with-several-specs",
            "the zip holds several <specs|books>",
            "rename the one that you want to {spec_name}",
            spec_name = SPEC_NAME
        )
        .into()),
    }
}
