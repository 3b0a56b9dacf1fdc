//! The files that a spec names. Each is remembered, even if it cannot be read, so that it can be watched.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use crate::diagnostic::{Diagnostic, Result};
use crate::limits;
use crate::text_file::{self, Decoded};

#[derive(Debug)]
pub struct Inputs {
    folder: PathBuf,
    used: Mutex<Vec<PathBuf>>,
}

impl Inputs {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), used: Mutex::default() }
    }

    pub fn used(&self) -> Vec<PathBuf> {
        self.used.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn bytes(&self, name: impl AsRef<Path>) -> Result<Vec<u8>> {
        self.read(name.as_ref(), limits::ASSET_BYTES)
    }

    pub fn text(&self, name: impl AsRef<Path>) -> Result<Decoded> {
        self.read(name.as_ref(), limits::SPEC_BYTES).map(|data| text_file::decode(&data))
    }

    fn read(&self, name: &Path, limit: u64) -> Result<Vec<u8>> {
        let path = self.folder.join(name);
        self.used.lock().unwrap_or_else(PoisonError::into_inner).push(path.clone());
        let mut data = Vec::new();
        let read = File::open(&path).and_then(|file| match file.metadata()?.len() {
            length if length > limit => Ok(length),
            _ => file.take(limit + 1).read_to_end(&mut data).map(|length| length as u64),
        });
        let failure = match read {
            Ok(length) if length <= limit => return Ok(data),
            Ok(_) => Diagnostic::error(format!("over the limit of {} MB", limit / 1_000_000))
                .fix("check that it is the right file"),
            Err(cause) if cause.kind() == ErrorKind::NotFound => Diagnostic::error("no such file")
                .fix("check the name; a path in a spec starts from the spec's folder"),
            Err(cause) => Diagnostic::error(format!("cannot be read ({cause})"))
                .fix("check that it is a file that you may read"),
        };
        Err(failure.about(path.display()))
    }
}
