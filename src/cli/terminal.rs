//! Output for people. A closed pipe is never a reason to fail or to panic.

use std::io::{ErrorKind, IsTerminal, Write};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use miette::{GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteDiagnostic, NamedSource, Report};

use super::{Outcome, failure};
use crate::book::Book;
use crate::diagnostic::{Diagnostic, Severity};
use crate::spec::Spec;

/// A build that is done sooner shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(400);
/// A longer line is not quoted.
const LONGEST_EXCERPT: usize = 300;

/// A line on standard output.
pub fn print(text: &str) -> Outcome {
    match writeln!(std::io::stdout(), "{text}") {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(failure(format!("cannot write to standard output ({cause})"), "check where it is sent"))
        }
        _ => Ok(()),
    }
}

/// A line on standard error.
pub fn say(text: &str) {
    let _ = writeln!(std::io::stderr(), "{text}");
}

pub fn report(diagnostics: &[Diagnostic]) {
    let is_styled = std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    diagnostics.iter().for_each(|diagnostic| say(&describe(diagnostic, is_styled)));
}

pub fn severity_name(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Note => "note",
    }
}

/// One line with the place, the cause and the fix; under an error, the source that it points to.
pub fn describe(diagnostic: &Diagnostic, is_styled: bool) -> String {
    let mut text = format!("{}: {diagnostic}", severity_name(diagnostic.severity));
    let is_worth_quoting = |location: &&crate::diagnostic::Location| {
        let line = location.text.lines().nth(location.line() - 1).unwrap_or_default();
        diagnostic.severity == Severity::Error
            && location.span.end > 0
            && line.len().max(location.span.len()) <= LONGEST_EXCERPT
    };
    if let Some(location) = diagnostic.location.as_deref().filter(is_worth_quoting) {
        let excerpt = MietteDiagnostic::new("").with_label(LabeledSpan::underline(location.span.clone()));
        let report =
            Report::new(excerpt).with_source_code(NamedSource::new(&location.file, location.text.clone()));
        let theme = if is_styled { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
        let mut drawn = String::new();
        if GraphicalReportHandler::new_themed(theme)
            .with_context_lines(0)
            .render_report(&mut drawn, report.as_ref())
            .is_ok()
        {
            // miette's own first line would hold the message, which is printed above.
            drawn.trim_start_matches('\n').lines().skip(1).for_each(|line| text = format!("{text}\n{line}"));
        }
    }
    text
}

/// Drafts a book, with a progress bar on a terminal if that takes long.
pub fn draft(spec: &Spec, shows_progress: bool) -> Outcome<Book> {
    let (start, done, bar) = (Instant::now(), std::sync::atomic::AtomicU64::new(0), OnceLock::new());
    let draft = Book::draft(spec, &|total| {
        let done = 1 + done.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        if shows_progress && start.elapsed() > PATIENCE {
            let style = || {
                ProgressStyle::with_template("mazes {wide_bar} {pos}/{len}")
                    .unwrap_or_else(|_| ProgressStyle::default_bar())
            };
            bar.get_or_init(|| ProgressBar::new(total as u64).with_style(style())).set_position(done);
        }
    });
    bar.get().inspect(|bar| bar.finish_and_clear());
    Ok(draft?)
}

pub fn file_size(bytes: usize) -> String {
    if bytes < 1_000_000 {
        format!("{} KB", bytes.div_ceil(1000))
    } else {
        format!("{:.1} MB", bytes as f64 / 1e6)
    }
}
