//! The `mazepress` command.

fn main() -> std::process::ExitCode {
    mazepress::cli::run()
}
