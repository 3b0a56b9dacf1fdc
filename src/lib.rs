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

// Data flows one way: a module imports only from those above it.
mod diagnostic;

mod basics;
mod format;

mod grid;

mod maze;

mod font;
mod frame;

mod art;

mod spec;

mod family;

mod plan;

mod generate;

mod layout;

mod export;
mod preflight;
mod proof;

mod draft;

pub mod edit;
mod public;

// Public only for the command and the web build; it is no part of the library's promise.
#[cfg(feature = "studio")]
#[doc(hidden)]
pub mod studio;

pub use basics::files::{Disk, Files, MemoryFiles};
pub use diagnostic::{Diagnostic, Error, Remedy, SetKey, Severity};
pub use draft::{Cache, Draft, DraftOptions, PageInfo, Part, PdfOptions, summary};
pub use export::picture::Picture;
pub use generate::Progress;
pub use public::book::Book;
pub use public::carving::carve;
pub use public::form_options::choices;
pub use public::single::Maze;
pub use spec::Spec;
pub use spec::class_list::{ClassList, Entry as PupilEntry, Pupil, Roster, RosterLine};
