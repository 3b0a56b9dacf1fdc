//! The files that a spec names. Each is remembered, even if it cannot be read, so that it can be watched.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::book::Language;
use crate::art;
use crate::basics::files::Files;
use crate::basics::limits;
use crate::basics::text_file::{self, Decoded, Region};
use crate::diagnostic::{Diagnostic, Result, too_large};
use crate::font::names::Installed;

#[derive(Debug)]
pub struct Inputs {
    files: Arc<dyn Files>,
    folder: PathBuf,
    used: Mutex<Vec<PathBuf>>,
    installed_fonts: OnceLock<Installed>,
    /// The book's, once the spec has been read.
    language: OnceLock<Language>,
    /// By the name of the file.
    remarks: Mutex<BTreeMap<String, Vec<Diagnostic>>>,
}

impl Inputs {
    pub fn new(files: Arc<dyn Files>, folder: &Path) -> Self {
        Self {
            files,
            folder: folder.to_owned(),
            used: Mutex::default(),
            installed_fonts: OnceLock::new(),
            language: OnceLock::new(),
            remarks: Mutex::default(),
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

    /// The bytes of a picture or a mask, for whatever use.
    pub fn picture(&self, name: &str) -> Result<Vec<u8>> {
        let data = self.bytes(name)?;
        let remarks = art::encoding_doubt(&data).into_iter().chain(art::live_text_warning(&data));
        self.remark_on(name, remarks.map(|remark| remark.about_file(name)).collect());
        Ok(data)
    }

    pub fn text(&self, name: impl AsRef<Path>) -> Result<String> {
        let decoded = self.decode(&self.read(name.as_ref(), limits::SPEC_BYTES)?);
        let name = name.as_ref().to_string_lossy();
        self.remark_on(&name, decoded.doubt().map(|doubt| doubt.about_file(&name)).into_iter().collect());
        Ok(decoded.text)
    }

    pub fn decode(&self, data: &[u8]) -> Decoded {
        text_file::decode_from(
            data,
            if self.language() == Language::Polish { Region::Central } else { Region::West },
        )
    }

    pub fn language(&self) -> Language {
        self.language.get().copied().unwrap_or_default()
    }

    pub fn set_language(&self, language: Language) {
        self.language.get_or_init(|| language);
    }

    /// Keeps what the owner of a file should know about how it was read. A file that is read again says it once.
    pub fn remark_on(&self, name: &str, remarks: Vec<Diagnostic>) {
        self.remarks.lock().unwrap_or_else(PoisonError::into_inner).insert(name.to_owned(), remarks);
    }

    pub fn remarks(&self) -> Vec<Diagnostic> {
        self.remarks.lock().unwrap_or_else(PoisonError::into_inner).values().flatten().cloned().collect()
    }

    fn read(&self, name: &Path, limit: u64) -> Result<Vec<u8>> {
        let (path, spelling) = (self.folder.join(name), name.to_string_lossy());
        let mut read = self.read_within(&path, limit);
        // A spec that was written on Windows finds its files elsewhere too.
        if read.is_err() && spelling.contains('\\') {
            read = self.read_within(&self.folder.join(spelling.replace('\\', "/")), limit);
        }
        Err(match read {
            Ok(Some(data)) => return Ok(data),
            Ok(None) => too_large(limit).about_file(path),
            Err(_) if spelling.contains(char::is_control) => backslash_as_escape(&spelling),
            Err(cause) if cause.kind() == ErrorKind::NotFound => error!(
                "no-such-file",
                "<{file}: no such file|the file “{file:file}” has not been added yet>",
                "<check the name; a path in a spec starts from the spec's folder|add the file, or remove \
                 it from the book>",
                file = path
            ),
            Err(cause) => error!(
                "unreadable-file",
                "cannot be read ({cause})", "check that it is a file that you may read", cause
            )
            .about_file(path),
        })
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
    error!(
        "backslash-in-file-name",
        "no such file: in double quotes, a backslash and the letter after it mean something else",
        "use / in paths: \"{meant}\"",
        meant
    )
}
