//! The `mazepress` command. It is a crate of its own, so it can use only what the library makes public.

// For the macros that declare a diagnostic.
#[macro_use]
extern crate mazepress;

mod cli;

/// The system's allocator grows each thread's memory a page at a time, which takes a tenth of a build.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::run()
}
