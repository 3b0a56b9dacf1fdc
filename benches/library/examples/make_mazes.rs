//! Prints the seconds that mazepress takes to carve 100 mazes of 40x40 with the algorithm named.
//! benches/knossos does the same with its peer.

use mazepress::{Error, carve};

fn main() -> Result<(), Error> {
    let algorithm = std::env::args().nth(1).unwrap_or("backtracker".into());

    let start = std::time::Instant::now();
    for seed in 0..100 {
        std::hint::black_box(carve(seed, [40, 40], &algorithm)?);
    }
    println!("{}", start.elapsed().as_secs_f64());
    Ok(())
}
