//! The files that a spec names. Each is remembered, even if it cannot be read, so that it can be watched.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::art;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::Files;
use crate::font::names::Installed;
use crate::limits;
use crate::text_file::{self, Decoded};

#[derive(Debug)]
pub struct Inputs {
    files: Arc<dyn Files>,
    folder: PathBuf,
    used: Mutex<Vec<PathBuf>>,
    installed_fonts: OnceLock<Installed>,
    /// By the name of the file.
    picture_warnings: Mutex<BTreeMap<String, Diagnostic>>,
}

impl Inputs {
    pub fn new(files: Arc<dyn Files>, folder: &Path) -> Self {
        Self {
            files,
            folder: folder.to_owned(),
            used: Mutex::default(),
            installed_fonts: OnceLock::new(),
            picture_warnings: Mutex::default(),
        }
    }

    pub fn used(&self) -> Vec<PathBuf> {
        self.used.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// They are looked for only if a spec names a font that is neither built in nor a file.
    pub fn installed_fonts(&self) -> &Installed {
        self.installed_fonts.get_or_init(|| Installed::read(&*self.files))
    }

    pub fn bytes(&self, name: impl AsRef<Path>) -> Result<Vec<u8>> {
        self.read(name.as_ref(), limits::ASSET_BYTES)
    }

    /// The bytes of a picture, for whatever use. What its owner should know is kept for [`Self::picture_warnings`].
    pub fn picture(&self, name: &str) -> Result<Vec<u8>> {
        let data = self.bytes(name)?;
        if let Some(warning) = art::live_text_warning(&data) {
            let mut warnings = self.picture_warnings.lock().unwrap_or_else(PoisonError::into_inner);
            warnings.insert(name.to_owned(), warning.about(name));
        }
        Ok(data)
    }

    pub fn picture_warnings(&self) -> Vec<Diagnostic> {
        self.picture_warnings.lock().unwrap_or_else(PoisonError::into_inner).values().cloned().collect()
    }

    pub fn text(&self, name: impl AsRef<Path>) -> Result<Decoded> {
        self.read(name.as_ref(), limits::SPEC_BYTES).map(|data| text_file::decode(&data))
    }

    fn read(&self, name: &Path, limit: u64) -> Result<Vec<u8>> {
        let (path, spelling) = (self.folder.join(name), name.to_string_lossy());
        let mut read = self.read_within(&path, limit);
        // A spec that was written on Windows finds its files elsewhere too.
        if read.is_err() && spelling.contains('\\') {
            read = self.read_within(&self.folder.join(spelling.replace('\\', "/")), limit);
        }
        let failure = match read {
            Ok(Some(data)) => return Ok(data),
            Ok(None) => Diagnostic::error(format!("over the limit of {} MB", limit / 1_000_000))
                .fix("check that it is the right file"),
            Err(_) if spelling.contains(char::is_control) => return Err(backslash_as_escape(&spelling)),
            Err(cause) if cause.kind() == ErrorKind::NotFound => Diagnostic::error("no such file")
                .fix("check the name; a path in a spec starts from the spec's folder"),
            Err(cause) => Diagnostic::error(format!("cannot be read ({cause})"))
                .fix("check that it is a file that you may read"),
        };
        Err(failure.about(path.display()))
    }

    /// `None` if the file is longer than `limit`.
    fn read_within(&self, path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
        let mut used = self.used.lock().unwrap_or_else(PoisonError::into_inner);
        if !used.iter().any(|known| known == path) {
            used.push(path.to_owned());
        }
        drop(used);
        if self.files.length(path).is_some_and(|length| length > limit) {
            return Ok(None);
        }
        let mut data = Vec::new();
        self.files.open(path)?.take(limit + 1).read_to_end(&mut data)?;
        Ok((data.len() as u64 <= limit).then_some(data))
    }
}

/// In "art\new.png", TOML reads `\n` as a line break.
fn backslash_as_escape(name: &str) -> Diagnostic {
    let escapes =
        [('\u{8}', "/b"), ('\t', "/t"), ('\n', "/n"), ('\u{c}', "/f"), ('\r', "/r"), ('\u{1b}', "/e")];
    let meant = escapes.iter().fold(name.to_owned(), |name, (letter, typed)| name.replace(*letter, typed));
    Diagnostic::error(
        "no such file: in double quotes, a backslash and the letter after it mean something else",
    )
    .fix(format!("use / in paths: \"{meant}\""))
}
