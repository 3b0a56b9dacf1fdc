//! The command line: one file for each command, and the only code that prints or writes files.
//!
//! Each command reads its arguments, calls the public library as any other program would, and reports the diagnostics.

mod build;
mod check;
mod export;
mod files;
mod init;
mod leftovers;
mod maze;
mod pictures;
mod preview;
mod server;
mod shared;
mod studio;
mod terminal;
mod threads;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use mazepress::{Diagnostic, Draft, Error, Part, PdfOptions, Severity, Spec};

type Outcome<T = ()> = Result<T, Error>;

#[derive(Parser)]
#[command(name = "mazepress", version, about, after_help = "Example:\n  mazepress init && mazepress build")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Write a commented spec to start from
    #[command(after_help = "Example:\n  mazepress init friday.toml --template classroom")]
    Init(init::Arguments),
    /// Build the book as a PDF
    #[command(after_help = "Example:\n  mazepress build book.toml -o out/book.pdf --manifest out/book.json")]
    Build(build::Arguments),
    /// Check all that `build` does and report on the book, without writing it
    #[command(
        after_help = "Example:\n  mazepress check book.toml\n  mazepress check volume-1.toml volume-2.toml"
    )]
    Check(check::Arguments),
    /// Save each maze and answer, or each page, as SVG or PNG
    #[command(after_help = "Example:\n  mazepress export book.toml --format png --dpi 600 -o pictures")]
    Export(export::Arguments),
    /// Make one maze without a spec
    #[command(after_help = "Example:\n  mazepress maze --mask heart --difficulty easy -o heart.svg")]
    Maze(Box<maze::Arguments>),
    /// List the built-in themes and pictures, or those that match a word
    #[command(after_help = "Example:\n  mazepress pictures whale")]
    Pictures(pictures::Arguments),
    /// Show the book in a browser, rebuilt whenever you save
    #[command(after_help = "Example:\n  mazepress preview book.toml --port 8080")]
    Preview(preview::Arguments),
    /// Make a book in a browser, with a form beside its pages
    #[command(after_help = "Example:\n  mazepress studio")]
    Studio(studio::Arguments),
    /// Print the JSON Schema of a spec, for editors
    #[command(after_help = "Example:\n  mazepress schema > mazepress.schema.json")]
    Schema,
    /// Print completions for a shell
    #[command(
        after_help = "Example:\n  mazepress completions bash > ~/.local/share/bash-completion/completions/mazepress"
    )]
    Completions { shell: clap_complete::Shell },
}

/// The arguments of every command that builds a spec.
#[derive(clap::Args)]
struct Source {
    /// The book spec
    #[arg(default_value = "book.toml")]
    spec: PathBuf,
    /// Use this seed instead of the spec's
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<String>,
}

impl Source {
    fn load(&self) -> Outcome<Spec> {
        let spec = Spec::load(&self.spec)?;
        Ok(self.seed.iter().fold(spec, Spec::with_seed))
    }

    /// The spec's file name without its ending.
    fn stem(&self) -> String {
        self.spec.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The spec and every file that building it has read.
    fn inputs(&self, spec: &Spec) -> Vec<PathBuf> {
        spec.files_used().into_iter().chain([self.spec.clone()]).collect()
    }
}

/// Each PDF that the spec asks for, the book's first.
fn pdfs(draft: &Draft) -> Outcome<Vec<(Part, Vec<u8>)>> {
    let (options, mut files) = (PdfOptions::from_environment()?, Vec::new());
    for &part in Part::ALL {
        files.extend(draft.pdf(part, &options)?.map(|file| (part, file)));
    }
    Ok(files)
}

/// A draft's warnings and notes, without the printer's rules that it breaks.
fn advice(draft: &Draft) -> Vec<Diagnostic> {
    draft.remarks().iter().filter(|remark| remark.severity() != Severity::Error).cloned().collect()
}

/// Short enough to type, and different on every run.
fn fresh_seed() -> String {
    use std::hash::{BuildHasher, RandomState};
    (RandomState::new().hash_one(0) % 9_000_000_000 + 1_000_000_000).to_string()
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Init(arguments) => init::run(&arguments),
        Command::Build(arguments) => build::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Export(arguments) => export::run(&arguments),
        Command::Maze(arguments) => maze::run(&arguments),
        Command::Pictures(arguments) => pictures::run(&arguments),
        Command::Preview(arguments) => preview::run(arguments),
        Command::Studio(arguments) => studio::run(&arguments),
        Command::Schema => terminal::print(&format!("{:#}", Spec::schema())),

        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "mazepress", &mut script);
            terminal::print(&String::from_utf8_lossy(&script))
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::report(error.diagnostics());
            ExitCode::FAILURE
        }
    }
}
