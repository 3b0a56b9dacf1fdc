//! The sides that meet at each vertex.

use super::{Grid, NONE, Side, Vertex};

#[derive(Clone, Copy)]
pub struct Spoke {
    /// A shared side goes by its lower name.
    pub side: Side,
    pub far: Vertex,
    /// This spoke's index among those of its far vertex.
    pub back: u8,
    /// The spoke that continues this one in a straight line, as a set of this vertex's spokes.
    pub opposite: u8,
}

pub struct Spokes {
    starts: Vec<u32>,
    list: Vec<Spoke>,
    ends: Vec<[(Vertex, u8); 2]>,
}

impl Spokes {
    pub fn of(grid: &Grid) -> Self {
        let sides = || grid.inner_sides.iter().chain(&grid.boundary).map(|&side| (side, grid.ends(side)));
        let mut starts = vec![0; grid.vertices.len() + 1];
        for (_, (from, to)) in sides() {
            starts[from as usize + 1] += 1;
            starts[to as usize + 1] += 1;
        }
        (1..starts.len()).for_each(|vertex| starts[vertex] += starts[vertex - 1]);
        let mut list =
            vec![Spoke { side: NONE, far: NONE, back: 0, opposite: 0 }; starts[grid.vertices.len()] as usize];
        let mut ends = Vec::with_capacity(list.len() / 2);
        let mut counts = vec![0_u8; grid.vertices.len()];
        for (side, (from, to)) in sides() {
            let indexes = [counts[from as usize], counts[to as usize]];
            ends.push([(from, 1 << indexes[0]), (to, 1 << indexes[1])]);
            for (near, far, index, back) in
                [(from, to, indexes[0], indexes[1]), (to, from, indexes[1], indexes[0])]
            {
                let own = &mut list[starts[near as usize] as usize..][..=usize::from(index)];
                let in_line =
                    own[..index.into()].iter().position(|other| grid.are_parallel(other.side, side));
                in_line.into_iter().for_each(|other| own[other].opposite = 1 << index);
                own[usize::from(index)] =
                    Spoke { side, far, back, opposite: in_line.map_or(0, |other| 1 << other) };
                counts[near as usize] += 1;
            }
        }
        Self { starts, list, ends }
    }

    /// For each inner side and then each boundary side: its two vertices, and its bit among the spokes of each.
    pub fn ends(&self) -> &[[(Vertex, u8); 2]] {
        &self.ends
    }

    pub fn at(&self, vertex: Vertex) -> &[Spoke] {
        &self.list[self.starts[vertex as usize] as usize..self.starts[vertex as usize + 1] as usize]
    }
}
