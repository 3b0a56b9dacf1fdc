//! `mazepress build`.

use std::path::{Path, PathBuf};

use super::{Outcome, Source, failure, files, pdfs, terminal, threads};
use crate::book::Book;
use crate::diagnostic::counted;
use crate::geom::size;
use crate::spec::book::AnswerPlace;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The PDF to write [default: the spec's name with .pdf, in the current folder]
    #[arg(short, long, value_name = "OUT.pdf")]
    output: Option<PathBuf>,
    /// Also write every maze's graph, solution and place as JSON
    #[arg(long, value_name = "FILE.json")]
    manifest: Option<PathBuf>,
    /// Threads to use; the book is the same with any number [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Print only errors and warnings
    #[arg(short, long)]
    quiet: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    threads::pool(arguments.jobs)?.install(|| build(arguments))
}

fn companion(output: &Path, suffix: &str) -> PathBuf {
    let stem = output.file_stem().unwrap_or_default().to_string_lossy();
    if suffix.is_empty() { output.to_owned() } else { output.with_file_name(format!("{stem}{suffix}.pdf")) }
}

fn build(Arguments { source, output, manifest, quiet, .. }: &Arguments) -> Outcome {
    let spec = source.load()?;
    let output = output.clone().unwrap_or_else(|| format!("{}.pdf", source.stem()).into());
    if let Some(ending) = ["png", "svg"]
        .iter()
        .find(|ending| output.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending)))
    {
        return Err(failure(
            format!("`build` writes a PDF, not {}", output.display()),
            format!("use `mazepress export --format {ending} -o FOLDER`"),
        ));
    }
    let book = terminal::draft(&spec, !quiet)?.approved()?;
    let mut outputs: Vec<(PathBuf, Vec<u8>)> =
        pdfs(&book)?.into_iter().map(|(suffix, file)| (companion(&output, suffix), file)).collect();
    if let Some(path) = manifest {
        let answers = companion(&output, "-answers");
        outputs.push((
            path.clone(),
            book.manifest(&answers.file_name().unwrap_or_default().to_string_lossy()).into_bytes(),
        ));
    }
    files::check_outputs(outputs.iter().map(|output| output.0.as_path()), &source.inputs(&spec))?;
    files::replace(&outputs)?;

    let is_shown = |remark: &&crate::Diagnostic| !quiet || remark.severity != crate::Severity::Note;
    terminal::report(&book.remarks().iter().filter(is_shown).cloned().collect::<Vec<_>>());
    if !quiet {
        printing_advice(&book).inspect(|advice| terminal::say(advice));
        let others: Vec<String> = outputs[1..].iter().map(|other| other.0.display().to_string()).collect();
        let also = if others.is_empty() { String::new() } else { format!(" (also {})", others.join(", ")) };
        let (mazes, pages) = (counted(book.maze_count(), "maze"), counted(book.page_count(), "page"));
        terminal::say(&format!(
            "{}: {mazes}, {pages}, {}{also}",
            output.display(),
            terminal::file_size(outputs[0].1.len())
        ));
    }
    // The process is about to end, and freeing a long book page by page would only delay that.
    std::mem::forget((book, outputs));
    Ok(())
}

fn printing_advice(book: &Book) -> Option<String> {
    let trim = book.plan.stock.trim;
    if book.plan.stock.is_booklet {
        let (sheet, edge) = (size(2.0 * trim.width, trim.height).in_inches(), book.booklet_flip().0);
        let fold = match book.typeset.interior.booklet_ends.first() {
            Some(pages) => {
                let rest = if book.plan.answers.place == AnswerPlace::Appendix {
                    "; the last are the answers"
                } else {
                    ""
                };
                format!("fold {} for each pupil{rest}", counted(pages / 4, "sheet"))
            }
            None => "fold and staple".into(),
        };
        return Some(format!(
            "Print two-sided, flipping on the {edge} edge, on sheets of {sheet} (or fit to your paper); then {fold}."
        ));
    }
    let edge = if trim.width > trim.height { "short" } else { "long" };
    let is_backed = book.plan.answers.place == AnswerPlace::Back && !book.plan.stock.printer.is_press;
    is_backed.then(|| {
        format!("Print two-sided, flipping on the {edge} edge, to get each answer behind its puzzle.")
    })
}
