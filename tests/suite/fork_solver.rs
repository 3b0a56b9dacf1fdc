//! A model of a person with a pencil, written without sight of the product's difficulty measure.
//!
//! The eye discards the last cells of every dead end; what remains is corridors between forks. The
//! pencil takes an untried corridor at random, leaning toward the exit, and backs up on meeting a
//! dead end or its own line. Effort is the mean cost of seeded attempts, in forks decided. The
//! weights are judgement, not fitted to people or to the product.

const SIGHT: usize = 3; // Cells of a dead end seen without drawing.
const LEAN: f64 = 1.2; // Toward the exit is about three times as likely as sideways.
const STEP: f64 = 0.05; // Following a corridor takes almost no thought.
const TURN: f64 = 0.08; // For a right angle.
const GLANCE: f64 = 0.15;
const CROSSING: f64 = 0.8;
const SETBACK: f64 = 2.0; // Noticing a mistake and finding where to resume.
const RETRACE: f64 = 0.3; // A drawn line is quicker to follow than a fresh corridor.

struct Corridor {
    to: usize,
    last_cell: usize,
    cost: f64,
    appeal: f64,
}

/// Mean effort of getting from `start` to `end` in a connected maze, whatever the unit of `centers`.
pub fn effort(centers: &[[f64; 2]], neighbors: &[Vec<usize>], start: usize, end: usize) -> f64 {
    if start == end {
        return 0.0;
    }
    let cells = centers.len();
    let delta = |a: usize, b: usize| [centers[b][0] - centers[a][0], centers[b][1] - centers[a][1]];
    let dot = |u: [f64; 2], v: [f64; 2]| u[0] * v[0] + u[1] * v[1];
    let cosine = |u, v| dot(u, v) / (dot(u, u) * dot(v, v)).sqrt().max(f64::MIN_POSITIVE);
    let length = |a, b| dot(delta(a, b), delta(a, b)).sqrt();
    let mut steps: Vec<_> =
        (0..cells).flat_map(|a| neighbors[a].iter().map(move |&b| length(a, b))).collect();
    let middle = steps.len() / 2;
    let unit = *steps.select_nth_unstable_by(middle, f64::total_cmp).1;
    let tunnel = |a, b| length(a, b) > 1.8 * unit;

    // Peel dead ends from their tips. A tunnel hides what lies beyond it, so peeling stops there.
    let mut open = neighbors.to_vec();
    for _ in 0..SIGHT {
        let tips: Vec<_> = (0..cells).filter(|&c| c != start && c != end && open[c].len() == 1).collect();
        for tip in tips {
            if let Some(stem) = open[tip].pop_if(|stem| !tunnel(tip, *stem)) {
                open[stem].retain(|&c| c != tip);
            }
        }
    }

    let stops = |c: usize| c == start || c == end || open[c].len() != 2;
    let follow = |from: usize, first: usize| {
        let (mut behind, mut here, mut heading, mut cost) = (from, first, delta(from, first), 0.0);
        loop {
            cost += STEP + GLANCE * (neighbors[here].len() - open[here].len()) as f64;
            cost += if tunnel(behind, here) { CROSSING } else { 0.0 };
            if stops(here) {
                let appeal = (LEAN * cosine(delta(from, first), delta(from, end))).exp();
                return Corridor { to: here, last_cell: behind, cost, appeal };
            }
            let next = open[here][usize::from(open[here][0] == behind)];
            // Two-step chords, because a straight corridor of triangles zigzags from centre to centre.
            cost += TURN * (1.0 - cosine(heading, delta(behind, next))) / (1.0 - 0.5_f64.sqrt()) / 2.0;
            (heading, behind, here) = (delta(behind, next), here, next);
        }
    };
    let corridors: Vec<Vec<_>> =
        (0..cells).map(|c| open[c].iter().filter(|_| stops(c)).map(|&n| follow(c, n)).collect()).collect();

    // Budget moves, not trials, so that every maze gets as many attempts as the time allows.
    let (mut seed, mut total, mut trial, mut moves) = (1_u64, 0.0, 0, 0);
    let (mut seen, mut drawn) = (vec![0; cells], vec![0_u64; cells]);
    while moves < 200_000 && trial < 4000 {
        trial += 1;
        let mut trail = vec![(start, 0.0)];
        (seen[start], drawn[start]) = (trial, 0);
        while let Some(&(here, way_in)) = trail.last().filter(|at| at.0 != end) {
            moves += 1;
            let untried = corridors[here].iter().enumerate().filter(|(i, _)| drawn[here] >> i & 1 == 0);
            let (mut choice, mut weight, mut options) = (None, 0.0, 0);
            for (i, corridor) in untried {
                seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
                (weight, options) = (weight + corridor.appeal, options + 1);
                if f64::from((seed >> 32) as u32) / 2.0_f64.powi(32) * weight < corridor.appeal {
                    choice = Some((i, corridor));
                }
            }
            let Some((i, &Corridor { to, last_cell, cost, .. })) = choice else {
                total += RETRACE * way_in + if corridors[here].len() == 1 { SETBACK } else { 0.0 };
                trail.pop();
                continue;
            };
            total += cost + f64::from(options - 1);
            drawn[here] |= 1 << i;
            if seen[to] == trial {
                total += SETBACK + RETRACE * cost; // Round a loop and back on the line.
            } else {
                (seen[to], drawn[to]) = (trial, 0);
                trail.push((to, cost));
            }
            drawn[to] |= open[to].iter().position(|&c| c == last_cell).map_or(0, |back| 1 << back);
        }
    }
    total / f64::from(trial)
}

#[test]
fn a_deep_branch_costs_more_than_a_stub_in_any_unit() {
    let with_branch = |depth: usize, unit: f64| {
        let route = (0..20).map(|x| [f64::from(x) * unit, 0.0]);
        let centers: Vec<_> = route.chain((0..depth).map(|x| [(x + 2) as f64 * unit, unit])).collect();
        let mut neighbors = vec![Vec::new(); centers.len()];
        for cell in 1..centers.len() {
            let parent = if cell == 20 { 2 } else { cell - 1 };
            neighbors[cell].push(parent);
            neighbors[parent].push(cell);
        }
        effort(&centers, &neighbors, 0, 19)
    };
    let [plain, stub, deep] = [0, 2, 15].map(|depth| with_branch(depth, 1.0));
    assert!(plain < stub && stub < 1.25 * plain && deep > 2.0 * plain, "{plain} {stub} {deep}");
    assert!((with_branch(15, 0.037) - deep).abs() < 1e-9);
}
