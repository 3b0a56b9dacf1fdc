//! Output for people. A closed pipe is never a reason to fail or to panic.

use std::io::{ErrorKind, Write};
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use mazepress::{Diagnostic, Draft, DraftOptions, Progress, Spec};

use super::Outcome;

/// A build that is done sooner shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(400);

/// A line on standard output.
pub fn print(text: &str) -> Outcome {
    match writeln!(std::io::stdout(), "{}", without_controls(text)) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => Err(error!(
            "cannot-print",
            "cannot write to standard output ({cause})",
            "check where it is sent",
            cause = cause.to_string()
        )
        .into()),
        _ => Ok(()),
    }
}

/// A line on standard error.
pub fn say(text: &str) {
    let _ = writeln!(std::io::stderr(), "{}", without_controls(text));
}

/// A file's name, for one, could otherwise steer the terminal. Tabs stay, for shell scripts.
fn without_controls(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), "\u{fffd}")
}

pub fn report(diagnostics: &[Diagnostic]) {
    diagnostics.iter().for_each(|diagnostic| say(&diagnostic.report()));
}

/// Drafts a book, with a progress bar on a terminal if that takes long.
pub fn draft(spec: &Spec, shows_progress: bool) -> Outcome<Draft> {
    let (start, bar) = (Instant::now(), OnceLock::new());
    let show = |progress: Progress| {
        if shows_progress && start.elapsed() > PATIENCE {
            bar.get_or_init(|| progress_bar(progress.total)).set_position(progress.done as u64);
        }
        ControlFlow::Continue(())
    };
    let draft = Draft::new(spec, &DraftOptions::new().progress(&show));
    bar.get().inspect(|bar| bar.finish_and_clear());
    draft
}

fn progress_bar(total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("mazes {wide_bar} {pos}/{len}");
    ProgressBar::new(total as u64).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

/// "1 maze", "2 mazes".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn file_size(bytes: usize) -> String {
    if bytes < 1_000_000 {
        format!("{} KB", bytes.div_ceil(1000))
    } else {
        format!("{:.1} MB", bytes as f64 / 1e6)
    }
}
