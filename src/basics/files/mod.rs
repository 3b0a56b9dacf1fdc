//! Where a spec, and the files that it names, come from.

mod font_folders;

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, Read, Seek};
use std::ops::Range;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

/// A source of files. The engine reads nothing but through this.
pub trait Files: fmt::Debug + Send + Sync {
    /// Opens a file for reading. One that does not exist is [`io::ErrorKind::NotFound`].
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>>;

    /// A file's length in bytes, if that is known without reading it, so that one too large is refused at once.
    fn length(&self, _path: &Path) -> Option<u64> {
        None
    }

    /// As much of a range of a file's bytes as it has.
    fn read_part(&self, path: &Path, part: Range<u64>) -> io::Result<Vec<u8>> {
        let mut file = self.open(path)?;
        io::copy(&mut file.by_ref().take(part.start), &mut io::sink())?;
        read_up_to(file, part.end.saturating_sub(part.start))
    }

    /// The font files whose faces a spec may name without a path.
    fn installed_fonts(&self) -> Vec<PathBuf> {
        Vec::new()
    }
}

/// This machine's files.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disk;

impl Files for Disk {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(std::fs::File::open(path)?))
    }

    fn length(&self, path: &Path) -> Option<u64> {
        path.metadata().ok().map(|found| found.len())
    }

    fn read_part(&self, path: &Path, part: Range<u64>) -> io::Result<Vec<u8>> {
        let mut file = std::fs::File::open(path)?;
        file.seek(io::SeekFrom::Start(part.start))?;
        read_up_to(file, part.end.saturating_sub(part.start))
    }

    fn installed_fonts(&self) -> Vec<PathBuf> {
        font_folders::fonts()
    }
}

fn read_up_to(file: impl Read, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Files held in memory. A clone shares their bytes.
///
/// ```
/// use mazepress::{MemoryFiles, Spec};
///
/// let mut files = MemoryFiles::new();
/// files.insert("book.toml", "title = 'Friday'\nclass.names = 'class.csv'".as_bytes());
/// files.insert("class.csv", "Ada\nBen".as_bytes());
/// let spec = Spec::load_from(std::sync::Arc::new(files), "book.toml")?;
/// assert_eq!(spec.pupils()?.pupils[1].name, "Ben");
/// # Ok::<(), mazepress::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct MemoryFiles(BTreeMap<PathBuf, Arc<[u8]>>);

impl MemoryFiles {
    /// No files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file, or replaces the one at that path.
    pub fn insert(&mut self, path: impl AsRef<Path>, bytes: impl Into<Arc<[u8]>>) {
        self.0.insert(without_dots(path.as_ref()), bytes.into());
    }

    /// Takes a file out, if it is there.
    pub fn remove(&mut self, path: impl AsRef<Path>) {
        self.0.remove(&without_dots(path.as_ref()));
    }

    /// Each file with its path, in the order of their paths.
    pub fn iter(&self) -> impl Iterator<Item = (&Path, &[u8])> {
        self.0.iter().map(|(path, bytes)| (path.as_path(), &**bytes))
    }
}

impl Files for MemoryFiles {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        let bytes = self.0.get(&without_dots(path)).ok_or(io::ErrorKind::NotFound)?;
        Ok(Box::new(&**bytes))
    }

    fn length(&self, path: &Path) -> Option<u64> {
        self.0.get(&without_dots(path)).map(|bytes| bytes.len() as u64)
    }
}

impl fmt::Debug for MemoryFiles {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_set().entries(self.0.keys()).finish()
    }
}

/// `./art/../cat.png` is `cat.png`.
fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => drop(plain.pop()),
            _ => plain.push(part),
        }
    }
    plain
}
