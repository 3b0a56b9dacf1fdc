//! `mazepress init`.

use std::path::PathBuf;

use super::{Outcome, files, fresh_seed, terminal};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Template {
    /// A book to print at home
    Book,
    /// A paperback to sell on Amazon KDP
    Kdp,
    /// A children's book
    Kids,
    /// Worksheets, different for each pupil
    Classroom,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// The spec to write; it is never overwritten
    #[arg(default_value = "book.toml")]
    file: PathBuf,
    /// What to start from
    #[arg(long, value_name = "NAME", default_value = "book", ignore_case = true)]
    template: Template,
}

pub fn run(Arguments { file, template }: &Arguments) -> Outcome {
    let text = match template {
        Template::Book => include_str!("../../assets/templates/book.toml"),
        Template::Kdp => include_str!("../../assets/templates/kdp.toml"),
        Template::Kids => include_str!("../../assets/templates/kids.toml"),
        Template::Classroom => include_str!("../../assets/templates/classroom.toml"),
    };
    let name = file.display().to_string();
    if file.symlink_metadata().is_ok() {
        return Err(error!(
            "spec-exists",
            "{name} already exists", "choose another name, such as `mazepress init second.toml`", name
        )
        .into());
    }
    files::create_new(file, text.replace("FRESH_SEED", &fresh_seed()).as_bytes())?;
    let argument = if name.contains(' ') { format!("\"{name}\"") } else { name.clone() };
    terminal::print(&format!("Wrote {name}. Edit it, then run:\n  mazepress build {argument}"))
}
