//! The page's JavaScript modules as one list, for web/loader.js.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;
use serde_json::Value;

/// The start of an `import` or `export … from` statement, up to the path in its quotes.
const IMPORT: &str = r#"(?m)^(?:import\s*|(?:import|export)\s[\w\s$,*{}]*?\bfrom\s*)"([^"]+)""#;

/// Every module that `entry` needs, each after those that it imports. A module is a list of pieces: its text, but
/// with the place in the list of each module that it imports where that one's path stood.
pub fn in_order(assets: &Path, entry: &str) -> Result<Vec<Vec<Value>>> {
    let mut list =
        List { import: Regex::new(IMPORT)?, paths: Vec::new(), modules: Vec::new(), importers: Vec::new() };
    list.add(&assets.join(entry))?;
    Ok(list.modules)
}

struct List {
    import: Regex,
    /// The path of each of `modules`.
    paths: Vec<PathBuf>,
    modules: Vec<Vec<Value>>,
    /// The chain of modules that are being added now.
    importers: Vec<PathBuf>,
}

impl List {
    /// Gives the module's place in the list.
    fn add(&mut self, path: &Path) -> Result<usize> {
        let path = path.canonicalize().with_context(|| format!("cannot find {}", path.display()))?;
        if let Some(place) = self.paths.iter().position(|known| *known == path) {
            return Ok(place);
        }
        ensure!(!self.importers.contains(&path), "{path:?} imports itself, by way of {:?}", self.importers);
        let source = super::read(&path)?;
        let imports: Vec<_> = self.import.captures_iter(&source).filter_map(|found| found.get(1)).collect();

        self.importers.push(path.clone());
        let (mut pieces, mut start) = (Vec::new(), 0);
        for import in imports {
            pieces.push(source[start..import.start()].into());
            pieces.push(self.add(&path.with_file_name(import.as_str()))?.into());
            start = import.end();
        }
        pieces.push(source[start..].into());
        self.importers.pop();

        self.paths.push(path);
        self.modules.push(pieces);
        Ok(self.modules.len() - 1)
    }
}
