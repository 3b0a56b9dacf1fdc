//! mazepress turns a short TOML spec into a vector PDF maze book with answers.
//!
//! | To | Use |
//! |---|---|
//! | Load a spec, from disk or from any other [`Files`] | [`Spec`] |
//! | Build a book | [`Book`] |
//! | Show a book while it is edited, with progress and a [`Cache`] | [`Draft`] |
//! | Make one maze, or only its walls | [`Maze`], [`carve`] |
//!
//! Nothing here prints or writes a file. Whatever goes wrong comes back as an [`Error`] of
//! [`Diagnostic`]s, each with its cause and its fix.

// Data flows one way: a module imports only from its own group and those above it.
mod color;
mod diagnostic;
mod files;
mod format;
mod geom;
mod number;
mod random;
mod sets;
mod text_file;

mod bitmap;
mod choice;
mod limits;
mod memo;

mod grid;

mod maze;

mod font;
mod frame;
mod paint;

mod art;

mod spec;

mod plan;

mod generate;

mod layout;

mod export;
mod preflight;
mod proof;

mod picture;

mod draft;

mod book;
mod carving;
mod choices;
pub mod edit;
mod single;

// Public only for the command and the web build; it is no part of the library's promise.
#[cfg(feature = "studio")]
#[doc(hidden)]
pub mod studio;

pub use book::Book;
pub use carving::carve;
pub use choices::choices;
pub use diagnostic::{Diagnostic, Error, Remedy, SetKey, Severity};
pub use draft::{Cache, Draft, DraftOptions, PageInfo, Part, PdfOptions, summary};
pub use files::{Disk, Files, MemoryFiles};
pub use generate::Progress;
pub use picture::Picture;
pub use single::Maze;
pub use spec::Spec;
pub use spec::class_list::{ClassList, Entry as PupilEntry, Pupil, Roster, RosterLine};
