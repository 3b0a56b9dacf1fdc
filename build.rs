//! The command serves every file in assets/studio, so it must be built again when one is added.

fn main() {
    let watched = if cfg!(feature = "cli") { "assets/studio" } else { "build.rs" };
    println!("cargo::rerun-if-changed={watched}");
}
