//! Prints the seconds that the spec named takes to be drafted, and then to be drafted again under a new title.

use std::error::Error;
use std::path::PathBuf;
use std::time::Instant;

use mazepress::edit::{Edit, apply};
use mazepress::{Cache, Draft, DraftOptions, Spec};

fn main() -> Result<(), Box<dyn Error>> {
    let path = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: retitle SPEC")?);
    let first = std::fs::read_to_string(&path)?;
    let second = apply(&first, &[Edit::Set { key: "title".into(), value: "A New Title".into() }])?;
    let cache = Cache::default();
    for text in [first, second] {
        let start = Instant::now();
        let spec = Spec::parse(&text, path.with_file_name(""))?;
        std::hint::black_box(Draft::new(&spec, &DraftOptions::new().cache(&cache))?);
        println!("{}", start.elapsed().as_secs_f64());
    }
    Ok(())
}
