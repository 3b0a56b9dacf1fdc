//! Where this machine keeps its fonts.

use std::env;
use std::path::{Path, PathBuf};

const ENDINGS: [&str; 4] = ["ttf", "otf", "ttc", "otc"];
/// Links are followed, and may lead in a circle.
const DEEPEST: usize = 6;

/// Those of Linux, macOS and Windows, some under the folder that a variable names.
const OF_THE_SYSTEM: [&str; 4] =
    ["/usr/share/fonts", "/usr/local/share/fonts", "/Library/Fonts", "/System/Library/Fonts"];
const UNDER_VARIABLES: [(&str, &str); 6] = [
    ("XDG_DATA_HOME", "fonts"),
    ("HOME", ".local/share/fonts"),
    ("HOME", ".fonts"),
    ("HOME", "Library/Fonts"),
    ("WINDIR", "Fonts"),
    ("LOCALAPPDATA", "Microsoft/Windows/Fonts"),
];

pub fn fonts() -> Vec<PathBuf> {
    let under = |(variable, folder)| Some(Path::new(&env::var_os(variable)?).join(folder));
    let folders = UNDER_VARIABLES.into_iter().filter_map(under).chain(OF_THE_SYSTEM.map(PathBuf::from));
    let mut fonts = Vec::new();
    folders.for_each(|folder| gather(&folder, DEEPEST, &mut fonts));
    fonts
}

fn gather(folder: &Path, depth: usize, fonts: &mut Vec<PathBuf>) {
    for path in folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()) {
        let ending = path.extension().unwrap_or_default();
        if ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)) && path.is_file() {
            fonts.push(path);
        } else if depth > 0 && path.is_dir() {
            gather(&path, depth - 1, fonts);
        }
    }
}
