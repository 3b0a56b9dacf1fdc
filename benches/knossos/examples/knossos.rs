//! Prints the seconds that knossos takes to make 100 mazes of 40x40 with the algorithm named.

use knossos::maze::{Algorithm, Kruskal, OrthogonalMazeBuilder, RecursiveBacktracking};

fn main() {
    let is_kruskal = std::env::args().any(|argument| argument == "kruskal");
    let start = std::time::Instant::now();
    for seed in 0..100 {
        let algorithm: Box<dyn Algorithm> =
            if is_kruskal { Box::new(Kruskal) } else { Box::new(RecursiveBacktracking) };
        std::hint::black_box(
            OrthogonalMazeBuilder::new().width(40).height(40).algorithm(algorithm).seed(Some(seed)).build(),
        );
    }
    println!("{}", start.elapsed().as_secs_f64());
}
