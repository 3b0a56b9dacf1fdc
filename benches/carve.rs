//! Prints the seconds that mazepress takes to carve 100 mazes of 40x40 on one thread, the grid included.

fn main() {
    let is_kruskal = std::env::args().any(|argument| argument == "kruskal");
    let start = std::time::Instant::now();
    mazepress::carve_for_benchmark(if is_kruskal { "kruskal" } else { "backtracker" }, 40, 100);
    println!("{}", start.elapsed().as_secs_f64());
}
