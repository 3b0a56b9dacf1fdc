//! Files from an earlier run that could be taken for part of this one. They are named, and never deleted.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use mazepress::Diagnostic;

/// A warning names no more files than this.
const MOST_NAMED: usize = 3;

/// Warns of those of `suspects` that exist and were not `written` just now.
pub fn warning(suspects: impl IntoIterator<Item = PathBuf>, written: &[PathBuf]) -> Option<Diagnostic> {
    let written: HashSet<&PathBuf> = written.iter().collect();
    let mut old: Vec<PathBuf> =
        suspects.into_iter().filter(|path| path.is_file() && !written.contains(path)).collect();
    old.sort();
    let names: Vec<String> = old.iter().take(MOST_NAMED).map(|path| path.display().to_string()).collect();
    let more = old.len().saturating_sub(MOST_NAMED);
    let (subject, fix) = match old.len() {
        0 => return None,
        1 => (phrase!("{files} is", files = names), "delete it, so that it is not used by mistake"),
        _ if more == 0 => {
            (phrase!("{files} are", files = names), "delete them, so that they are not used by mistake")
        }
        _ => (
            phrase!("{files} and {more} more are", files = names, more),
            "delete them, or export to an empty folder",
        ),
    };
    Some(
        warning!("leftover-files", "{subject} from an earlier run and may not match this book", subject)
            .fix(fix),
    )
}

/// The files in `folder` that are named as `export` names its pictures.
pub fn pictures_in(folder: &Path) -> Vec<PathBuf> {
    let paths =
        std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| folder.join(entry.file_name()));
    paths.filter(|path| is_exported(path)).collect()
}

fn is_exported(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_numbered = stem.trim_end_matches("-answer").split_once('-').is_some_and(|(kind, number)| {
        matches!(kind, "maze" | "page" | "answers") && number.parse::<usize>().is_ok()
    });
    path.extension().is_some_and(|ending| ending == "svg" || ending == "png")
        && (is_numbered || stem == "cover")
}
