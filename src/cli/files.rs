//! Writing files so that all of them are replaced or none, and nothing else is left behind.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, Once, PoisonError};

use mazepress::Error;
use tempfile::TempPath;

use super::Outcome;

/// Held while temporary files exist. Ctrl-C waits for it, so it never strands one.
static WRITING: Mutex<()> = Mutex::new(());

fn cannot_write(path: &Path, cause: &io::Error) -> Error {
    let fix = match cause.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            "free some space, or write to another disk"
        }
        ErrorKind::AlreadyExists => "choose another name; it is never overwritten",
        _ => "choose a file in a folder that you may write to, and close it in other programs",
    };
    error!("cannot-write", "cannot write {path} ({cause})", path, cause = cause.to_string()).fix(fix).into()
}

/// The file that a path really means, whether or not it exists yet.
fn resolved(path: &Path) -> PathBuf {
    let mut real = std::env::current_dir().unwrap_or_default();
    for part in path.components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
            real = real.canonicalize().unwrap_or(real);
        }
    }
    real
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether it is a pipe or a device, or stands for one as /dev/stdout does, wherever that is sent.
pub fn is_stream(path: &Path) -> bool {
    let descriptors = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"];
    descriptors.iter().any(|descriptor| path.starts_with(descriptor))
        || fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// Refuses outputs that would replace an input, a folder or each other.
pub fn check_outputs<'a>(outputs: impl IntoIterator<Item = &'a Path>, inputs: &[PathBuf]) -> Outcome {
    let inputs: Vec<PathBuf> = inputs.iter().map(|input| resolved(input)).collect();
    let mut taken = std::collections::HashSet::new();
    for output in outputs {
        let real = resolved(output);
        let clash = if inputs.contains(&real) {
            "is one of the book's own inputs"
        } else if real.is_dir() || output.file_name().is_none() {
            "is a folder"
        } else if !taken.insert(real) {
            "is named for two outputs"
        } else {
            continue;
        };
        return Err(
            error!("output-clash", "{output} {clash}", "choose another file name", output, clash).into()
        );
    }
    Ok(())
}

/// Writes every file beside its place first, and renames them only when all are whole.
pub fn replace(files: &[(PathBuf, Vec<u8>)]) -> Outcome {
    guarded(|| {
        let (streams, files): (Vec<_>, Vec<_>) = files.iter().partition(|(path, _)| is_stream(path));
        let mut staged = Vec::new();
        for (path, data) in files {
            let real = resolved(path);
            staged.push((stage(&real, data).map_err(|cause| cannot_write(path, &cause))?, real));
        }
        // A pipe or a device must be written to, not replaced.
        for (path, data) in streams {
            match fs::write(path, data) {
                Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
                    return Err(cannot_write(path, &cause));
                }
                _ => {}
            }
        }
        put_in_place(staged)
    })
}

/// If one cannot be renamed, as when it is open in a viewer on Windows, those before it are put back.
fn put_in_place(staged: Vec<(TempPath, PathBuf)>) -> Outcome {
    let (count, mut replaced) = (staged.len(), Vec::new());
    for (index, (new, path)) in staged.into_iter().enumerate() {
        // Nothing can fail after the last.
        let old = if index + 1 < count { spare_of(&path) } else { Ok(None) };
        match old.and_then(|old| Ok(new.persist(&path).map(|()| old)?)) {
            Ok(old) => replaced.push((old, path)),
            Err(cause) => {
                put_back(replaced)?;
                return Err(cannot_write(&path, &cause));
            }
        }
    }
    Ok(())
}

/// A second name for a file, if it exists. A memory stick has no links, so there it is a copy.
fn spare_of(path: &Path) -> io::Result<Option<TempPath>> {
    if !path.is_file() {
        return Ok(None);
    }
    match temporary_beside(path, |spare| fs::hard_link(path, spare)) {
        Ok(link) => Ok(Some(link.into_temp_path())),
        Err(_) => stage(path, &fs::read(path)?).map(Some),
    }
}

/// Each path gets its old file again, or goes if it had none. An old file that cannot go back is kept and named.
fn put_back(replaced: Vec<(Option<TempPath>, PathBuf)>) -> Outcome {
    let mut outcome = Ok(());
    for (old, path) in replaced {
        let undone = match old {
            Some(old) => old.persist(&path).map_err(|mut refused| {
                refused.path.disable_cleanup(true);
                format!("the old one is {}", refused.path.display())
            }),
            None => fs::remove_file(&path).map_err(|_| "delete it".to_owned()),
        };
        if let Err(fix) = undone {
            outcome =
                Err(error!("written-in-part", "{path} was written, but not all that belongs with it", path)
                    .fix(fix)
                    .into());
        }
    }
    outcome
}

pub fn create_new(path: &Path, data: &[u8]) -> Outcome {
    guarded(|| {
        stage(path, data)
            .and_then(|temporary| Ok(temporary.persist_noclobber(path)?))
            .map_err(|cause| cannot_write(path, &cause))
    })
}

fn guarded(write: impl FnOnce() -> Outcome) -> Outcome {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // Without the handler a file is still whole or absent; only a temporary one could stay.
        let _ = ctrlc::set_handler(|| {
            let _waited = WRITING.lock();
            std::process::exit(130);
        });
        // Caught, a limit on file size fails the write like a full disk instead of killing the process.
        #[cfg(unix)]
        let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    });
    let _writing = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
    write()
}

fn temporary_beside<T>(
    path: &Path,
    make: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<tempfile::NamedTempFile<T>> {
    tempfile::Builder::new().prefix(".mazepress-").make_in(folder_of(path), make)
}

fn stage(path: &Path, data: &[u8]) -> io::Result<TempPath> {
    fs::create_dir_all(folder_of(path))?;
    // Opened by hand so that it gets the user's usual permissions, not a temporary file's private ones.
    let open = |temporary: &Path| fs::File::create_new(temporary);
    let mut file = temporary_beside(path, open)?;
    file.as_file_mut().write_all(data)?;
    if let Ok(old) = fs::metadata(path) {
        file.as_file().set_permissions(old.permissions())?;
    }
    Ok(file.into_temp_path())
}
