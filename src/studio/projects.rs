//! A project is a spec's text and the files that the page has handed over.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex};

use serde::Deserialize;

use super::lock;
use crate::{Error, MemoryFiles, Spec};

/// The most that a project's files may hold together. A browser keeps several copies of each.
pub const PROJECT_BYTES: usize = 200_000_000;
pub const PROJECT_FILES: usize = 1000;
pub const SPEC_NAME: &str = "book.toml";

#[derive(Clone, PartialEq, Deserialize)]
pub struct Project {
    pub text: String,
    /// The id of each file, by its name. The page gives a new id to new content.
    files: BTreeMap<String, String>,
}

/// Contents by name.
pub type NamedFiles = BTreeMap<String, Arc<[u8]>>;

/// The files that were handed over, by id, with the most recently used last.
#[derive(Default)]
pub struct FileStore(Mutex<VecDeque<(String, Arc<[u8]>)>>);

impl FileStore {
    pub fn insert(&self, id: String, content: &[u8]) -> Result<(), Error> {
        check_size(1, content.len() as u64)?;
        let mut files = lock(&self.0);
        files.retain(|file| file.0 != id);
        files.push_back((id, content.into()));
        while check_size(files.len(), files.iter().map(|file| file.1.len() as u64).sum()).is_err() {
            files.pop_front();
        }
        Ok(())
    }

    fn get(&self, id: &str) -> Option<Arc<[u8]>> {
        let mut files = lock(&self.0);
        let place = files.iter().position(|file| file.0 == id)?;
        let (id, content) = files.remove(place)?;
        files.push_back((id, content.clone()));
        Some(content)
    }

    /// The ids of the project's files that have not been handed over, or have been forgotten since.
    pub fn missing<'a>(&self, project: &'a Project) -> Vec<&'a String> {
        project.files.values().filter(|id| self.get(id).is_none()).collect()
    }

    pub fn files_of(&self, project: &Project) -> Result<NamedFiles, Error> {
        let forgotten =
            || error!("files-evicted", "another tab has taken the room for this book's files", "try again");
        let files =
            project.files.iter().map(|(name, id)| Ok((name.clone(), self.get(id).ok_or_else(forgotten)?)));
        let files: NamedFiles = files.collect::<Result<_, Error>>()?;
        // One content may have many names.
        check_size(files.len(), files.values().map(|content| content.len() as u64).sum())?;
        Ok(files)
    }

    pub fn memory_of(&self, project: &Project) -> Result<Arc<MemoryFiles>, Error> {
        let mut files = MemoryFiles::new();
        for (name, content) in self.files_of(project)? {
            files.insert(name, content);
        }
        Ok(Arc::new(files))
    }

    pub fn spec_of(&self, project: &Project) -> Result<Spec, Error> {
        Spec::parse_in(self.memory_of(project)?, SPEC_NAME, &project.text)
    }
}

pub fn check_size(files: usize, bytes: u64) -> Result<(), Error> {
    let limit = if files > PROJECT_FILES {
        format!("{PROJECT_FILES} files")
    } else if bytes > PROJECT_BYTES as u64 {
        format!("{} MB of files", PROJECT_BYTES / 1_000_000)
    } else {
        return Ok(());
    };
    Err(error!(
        "project-too-large",
        "this is over the studio's limit of {limit} in a book",
        "use fewer or smaller files, or build the book with the mazepress command",
        limit
    )
    .into())
}
