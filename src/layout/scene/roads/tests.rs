//! Roads made from seeded mazes, measured line by line.

use super::*;
use crate::basics::random::Random;
use crate::grid::clearings;

const STEPS: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/// A maze round clearings, with its doors in the rim and far apart.
pub fn plot(columns: u32, rows: u32, weave: bool, seed: u64) -> Plot {
    let key = Fingerprint(seed);
    let kept = clearings(columns, rows, key);
    let all = (0..rows).flat_map(|row| (0..columns).map(move |column| [column, row]));
    let cells: Vec<[u32; 2]> = all.zip(kept).filter_map(|(cell, is_kept)| is_kept.then_some(cell)).collect();
    let beside = |cell: usize, [across, down]: [i32; 2]| {
        let place = [cells[cell][1].checked_add_signed(down)?, cells[cell][0].checked_add_signed(across)?];
        cells.binary_search_by_key(&place, |&[column, row]| [row, column]).ok()
    };
    let mut random = Random::new(key);
    let (mut passages, mut tunnels) = (Vec::new(), Vec::new());
    let mut joined = vec![Vec::new(); cells.len()];
    let mut growing = vec![0];
    while !growing.is_empty() {
        let index = if random.chance(0.12) { random.below(growing.len()) } else { growing.len() - 1 };
        let from = growing[index];
        let ways = STEPS.into_iter().filter_map(|step| {
            let next = beside(from, step)?;
            if joined[next].is_empty() {
                return Some((None, next));
            }
            let sides = [beside(next, [step[1], step[0]])?, beside(next, [-step[1], -step[0]])?];
            let is_across = joined[next].len() == 2 && sides.iter().all(|side| joined[next].contains(side));
            beside(next, step)
                .filter(|&to| weave && is_across && joined[to].is_empty())
                .map(|to| (Some(next), to))
        });
        let Some((above, to)) = random.pick(&ways.collect::<Vec<_>>()) else {
            growing.remove(index);
            continue;
        };
        match above {
            Some(above) => tunnels.push([from, above, to]),
            None => passages.push([from, to]),
        }
        growing.retain(|&cell| Some(cell) != above);
        joined[from].push(to);
        joined[to].push(from);
        growing.push(to);
    }
    let outward = |cell: usize| {
        let is_out = |step: &[i32; 2]| {
            cells[cell][0].wrapping_add_signed(step[0]) >= columns
                || cells[cell][1].wrapping_add_signed(step[1]) >= rows
        };
        STEPS.into_iter().find(is_out).map(|[across, down]| point(across as f32, down as f32))
    };
    let farthest = |from: usize| {
        let mut order = vec![(from, from)];
        for index in 0..cells.len() {
            let (cell, before) = order[index];
            order.extend(joined[cell].iter().filter(|&&next| next != before).map(|&next| (next, cell)));
        }
        order.into_iter().map(|(cell, _)| cell).rfind(|&cell| outward(cell).is_some()).unwrap()
    };
    let start = farthest(0);
    let doors = [start, farthest(start)].map(|cell| (cell, outward(cell)));
    Plot {
        columns,
        rows,
        cells,
        passages,
        tunnels,
        doors,
        starts: Vec::new(),
        things: Vec::new(),
        gap: 0.0,
        keeps_shape: false,
        seam: None,
        key,
    }
}

#[test]
fn roads_wind_and_never_touch() {
    for seed in 0..24 {
        let (columns, rows) = [(4, 4), (6, 6), (10, 11), (16, 12)][seed as usize % 4];
        let mut plot = plot(columns, rows, seed % 3 == 0, seed);
        if seed % 5 == 0 {
            plot.doors[1].1 = None;
        }
        let roads = Roads::new(&plot);
        assert!(roads.pads[0].radius > 0.38 || columns == 4, "seed {seed} fell back on straight roads");
        let passages = plot.passages.iter().map(|cells| &cells[..]).zip(&roads.passages);
        let ways: Vec<_> =
            passages.chain(plot.tunnels.iter().map(|cells| &cells[..]).zip(&roads.tunnels)).collect();
        for (index, (cells, line)) in ways.iter().enumerate() {
            assert_eq!(
                [line[0], line[line.len() - 1]],
                [cells[0], cells[cells.len() - 1]].map(|cell| roads.cells[cell])
            );
            assert!(plot.bounds().contains(Rect::around(line.iter().copied()).inset(-ROAD_WIDTH / 2.0)));
            for (_, other) in
                ways[..index].iter().filter(|(others, _)| !others.iter().any(|cell| cells.contains(cell)))
            {
                for (&at, piece) in line.iter().flat_map(|at| other.windows(2).map(move |piece| (at, piece)))
                {
                    let distance = (at - at.nearest_on([piece[0], piece[1]])).length();
                    assert!(distance >= ROAD_WIDTH + LEAST_GAP, "seed {seed}: {distance}");
                }
            }
        }
    }
}

#[test]
fn a_road_moved_onto_another_is_refused() {
    let plot = plot(8, 8, false, 1);
    let mut roads = Roads::new(&plot);
    assert!(check::is_sound(&roads, &plot));
    roads.curves[0] = roads.curves[20];
    assert!(!check::is_sound(&roads, &plot));
}
