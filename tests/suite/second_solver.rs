//! A simulated pencil solver. It searches depth first, picks at random at each fork with a lean toward the
//! exit, never enters a short dead end, and backs up at a long one or when a loop meets its own line.
//! Effort is the mean of cells traced, plus charges for turns, tunnels, choices and wrong turns.
//! Tracing gets cheaper the longer nothing has to be decided, so a bare corridor stays easy.

const GLANCE: usize = 3; // Dead ends this many cells deep are seen whole.
const LEAN: f64 = 1.0; // Straight at the exit beats sideways by e to one: a lean, not a rule.
const TURN: f64 = 0.3; // Per right angle: solving time rises with turns as well as length.
const TUNNEL: f64 = 2.0; // The hidden cell, and finding the path again beyond it.
const CHOICE: f64 = 1.0; // A pause to look down each way.
const WRONG: f64 = 3.0; // Lifting the pencil and finding an untried fork.
const BACK: f64 = 0.15; // Per cell: the eye runs back along a drawn line quickly.
const SPAN: f64 = 30.0; // Cells without a choice after which tracing takes half the effort.
const IDLE: f64 = 0.3; // Before the first choice nothing can have gone wrong.

/// Mean effort to get from `start` to `end`, in cells traced.
pub fn effort(centers: &[[f64; 2]], neighbors: &[Vec<usize>], start: usize, end: usize) -> f64 {
    if start == end {
        return 0.0;
    }
    let n = centers.len();
    let line = |a: usize, b: usize| {
        let (x, y) = (centers[b][0] - centers[a][0], centers[b][1] - centers[a][1]);
        let length = x.hypot(y).max(f64::MIN_POSITIVE);
        ([x / length, y / length], length)
    };
    let dot = |a: [f64; 2], b: [f64; 2]| a[0] * b[0] + a[1] * b[1];
    let mut lengths: Vec<_> = (0..n).flat_map(|a| neighbors[a].iter().map(move |&b| line(a, b).1)).collect();
    lengths.sort_by(f64::total_cmp);
    let usual = lengths[lengths.len() / 2];
    // Peeling leaves removes exactly the shallow dead ends, and never a loop or the route.
    let mut live = vec![true; n];
    for _ in 0..GLANCE {
        let leaf = |c: usize| neighbors[c].iter().filter(|&&b| live[b]).count() < 2;
        live = (0..n).map(|c| c == start || c == end || (live[c] && !leaf(c))).collect();
    }
    // Peeled cells of a deep dead end stay unwalked too: its end is seen coming.
    let way = |a: usize, b: usize| {
        let (heading, length) = line(a, b);
        let cost = if length > 1.7 * usual { 1.0 + TUNNEL } else { 1.0 };
        (b, heading, cost, (LEAN * dot(heading, line(a, end).0)).exp())
    };
    let ways: Vec<Vec<_>> =
        (0..n).map(|a| neighbors[a].iter().filter(|&&b| live[b]).map(|&b| way(a, b)).collect()).collect();
    let trials = (800_000 / n).clamp(64, 2000); // Small mazes can afford more trials.
    let (mut seed, mut total) = (0x9E37_79B9_7F4A_7C15_u64, 0.0);
    let (mut drawn, mut trail) = (vec![0; n], Vec::new());
    for trial in 1..=trials {
        let (mut at, mut facing, mut run, mut care, mut backing) = (start, None, 0.0, IDLE, false);
        trail.clear();
        while at != end {
            drawn[at] = trial;
            let (mut pick, mut sum, mut open) = (None, 0.0, 0);
            for way in ways[at].iter().filter(|way| drawn[way.0] != trial) {
                seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                (sum, open) = (sum + way.3, open + 1);
                if way.0 == end {
                    (pick, open) = (Some(way), 1); // Nobody walks past the exit.
                    break;
                }
                if open == 1 || (seed >> 32) as f64 * sum < way.3 * 4_294_967_296.0 {
                    pick = Some(way);
                }
            }
            let Some(&(next, heading, cost, _)) = pick else {
                total += BACK + if backing { 0.0 } else { WRONG };
                at = trail.pop().expect("the maze is connected");
                (facing, run, backing) = (None, 0.0, true);
                continue;
            };
            if open > 1 {
                total += CHOICE * f64::from(open - 1);
                (run, care) = (0.0, 1.0);
            }
            let turn = facing.map_or(0.0, |old| TURN * (1.0 - dot(old, heading)));
            total += (cost + turn) * care / (1.0 + run * run / (SPAN * SPAN));
            trail.push(at);
            (at, facing, run, backing) = (next, Some(heading), run + 1.0, false);
        }
    }
    total / trials as f64
}

#[test]
fn choices_cost_more_than_length() {
    let score = |side: usize, unit: f64, joined: &dyn Fn(usize, usize) -> bool| {
        let n = side * side;
        let centers: Vec<_> = (0..n).map(|c| [(c % side) as f64 * unit, (c / side) as f64 * unit]).collect();
        let near = |a: usize, b: usize| (a % side).abs_diff(b % side) + (a / side).abs_diff(b / side) == 1;
        let open = |a: usize| (0..n).filter(|&b| near(a, b) && joined(a.min(b), a.max(b))).collect();
        effort(&centers, &(0..n).map(open).collect::<Vec<_>>(), 0, n - 1)
    };
    let snake = |a: usize, b: usize| b == a + 1 || a % 15 == [14, 0][a / 15 % 2];
    let comb = |a: usize, b: usize| b == a + 15 || a < 15;
    assert!(score(15, 1.0, &comb) > 5.0 * score(15, 1.0, &snake), "a corridor is easy");
    assert!((score(15, 1.0, &comb) - score(15, 0.037, &comb)).abs() < 1e-6, "the unit is irrelevant");
    assert!((28.0..300.0).contains(&score(15, 1.0, &|_, _| true)), "loops do not trap the pencil");
}
