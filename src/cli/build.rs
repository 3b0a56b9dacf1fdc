//! `mazepress build`.

use std::path::{Path, PathBuf};

use mazepress::{Diagnostic, Part, Severity};

use super::terminal::counted;
use super::{Outcome, Source, files, leftovers, pdfs, terminal, threads};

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

/// Where a part goes, when the book goes to `output`.
fn path_of(part: Part, output: &Path) -> PathBuf {
    let stem = output.file_stem().unwrap_or_default().to_string_lossy();
    if part == Part::Book { output.to_owned() } else { output.with_file_name(part.file_name(&stem)) }
}

fn build(Arguments { source, output, manifest, quiet, .. }: &Arguments) -> Outcome {
    let spec = source.load()?;
    let output = output.clone().unwrap_or_else(|| format!("{}.pdf", source.stem()).into());
    if let Some(ending) = ["png", "svg"]
        .iter()
        .find(|ending| output.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending)))
    {
        return Err(error!(
            "output-is-no-pdf",
            "`build` writes a PDF, not {output}",
            "use `mazepress export --format {ending} -o FOLDER`",
            output,
            ending
        )
        .into());
    }
    let draft = terminal::draft(&spec, !quiet)?;
    let (mut parts, mut remarks) = (pdfs(&draft)?, draft.remarks().to_vec());
    if files::is_stream(&output) {
        remarks.extend(parts.drain(1..).map(|(part, _)| left_out(part, &output)));
    }
    let mut outputs: Vec<(PathBuf, Vec<u8>)> =
        parts.into_iter().map(|(part, file)| (path_of(part, &output), file)).collect();
    if let Some(path) = manifest {
        let answers = path_of(Part::Answers, &output);
        let json = draft.manifest(&answers.file_name().unwrap_or_default().to_string_lossy());
        outputs.push((path.clone(), json.into_bytes()));
    }
    let (paths, inputs): (Vec<PathBuf>, _) =
        (outputs.iter().map(|(path, _)| path.clone()).collect(), source.inputs(&spec));
    files::check_outputs(paths.iter().map(PathBuf::as_path), &inputs)?;
    files::replace(&outputs)?;

    let companions = [Part::Answers, Part::Cover].map(|part| path_of(part, &output));
    remarks.extend(leftovers::warning(companions, &[paths.as_slice(), &inputs].concat()));
    remarks.retain(|remark| !quiet || remark.severity() != Severity::Note);
    terminal::report(&remarks);
    if !quiet {
        draft.printing_advice().inspect(|advice| terminal::say(advice));
        let others: Vec<String> = paths[1..].iter().map(|other| other.display().to_string()).collect();
        let also = if others.is_empty() { String::new() } else { format!(" (also {})", others.join(", ")) };
        let (mazes, pages) = (counted(draft.maze_count(), "maze"), draft.extent());
        let size = terminal::file_size(outputs[0].1.len());
        terminal::say(&format!("{}: {mazes}, {pages}, {size}{also}", output.display()));
    }
    // The process is about to end, and freeing a long book page by page would only delay that.
    std::mem::forget((draft, outputs));
    Ok(())
}

fn left_out(part: Part, output: &Path) -> Diagnostic {
    warning!(
        "part-not-written",
        "{file:file} is a device or a pipe, so no file with the {part} was written beside it",
        "to get that too, give -o the name of a file",
        file = output,
        part = part.name()
    )
}
