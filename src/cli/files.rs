//! Writing files so that a failure leaves the old ones whole and nothing else behind.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, Once, PoisonError};

use mazepress::Error;
use tempfile::TempPath;

use super::{Outcome, failure};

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
    failure(format!("cannot write {} ({cause})", path.display()), fix)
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
        return Err(failure(format!("{} {clash}", output.display()), "choose another file name"));
    }
    Ok(())
}

/// Writes every file beside its place first, and renames them only when all are whole.
pub fn replace(files: &[(PathBuf, Vec<u8>)]) -> Outcome {
    guarded(|| {
        let mut staged = Vec::new();
        for (path, data) in files {
            // A pipe or a device must be written to, not replaced.
            if is_stream(path) {
                match fs::write(path, data) {
                    Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
                        return Err(cannot_write(path, &cause));
                    }
                    _ => continue,
                }
            }
            let real = resolved(path);
            staged.push((stage(&real, data).map_err(|cause| cannot_write(path, &cause))?, real));
        }
        staged.into_iter().try_for_each(|(temporary, path)| {
            temporary.persist(&path).map_err(|cause| cannot_write(&path, &cause.error))
        })
    })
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

fn stage(path: &Path, data: &[u8]) -> io::Result<TempPath> {
    fs::create_dir_all(folder_of(path))?;
    // Opened by hand so that it gets the user's usual permissions, not a temporary file's private ones.
    let open = |temporary: &Path| fs::File::create_new(temporary);
    let mut file = tempfile::Builder::new().prefix(".mazepress-").make_in(folder_of(path), open)?;
    file.as_file_mut().write_all(data)?;
    if let Ok(old) = fs::metadata(path) {
        file.as_file().set_permissions(old.permissions())?;
    }
    Ok(file.into_temp_path())
}
