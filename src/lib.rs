//! mazepress turns a short TOML spec into a vector PDF maze book with answers.
//!
//! There are three things to do, and a type with an example for each:
//!
//! - load a spec: [`Spec`]
//! - build a book: [`Book`]
//! - make one maze: [`Maze`]
//!
//! Nothing here prints or writes a file. Whatever goes wrong comes back as an [`Error`] of
//! [`Diagnostic`]s, each with its cause and its fix.

// Data flows one way: a module imports only from its own group and those above it.

mod color;
mod diagnostic;
mod geom;
mod random;
mod sets;
mod text_file;

mod choice;
mod limits;

mod grid;

mod maze;

mod font;

mod frame;

mod paint;

mod art;

mod spec;

pub mod edit;
mod plan;

mod layout;

mod export;
mod preflight;

mod book;
mod manifest;
mod single;

// Public only so that the binary can call it; it is no part of the library's promise.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use book::Book;
pub use diagnostic::{Diagnostic, Error, Severity};
pub use single::Maze;
pub use spec::Spec;
