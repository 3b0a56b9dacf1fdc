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
    opposite: u8,
    /// The same at the other end, as a set of the far vertex's spokes.
    pub ahead: u8,
}

pub struct Spokes {
    starts: Vec<u32>,
    list: Vec<Spoke>,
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
        let blank = Spoke { side: NONE, far: NONE, back: 0, opposite: 0, ahead: 0 };
        let mut list = vec![blank; starts[grid.vertices.len()] as usize];
        let mut counts = vec![0_u8; grid.vertices.len()];
        for (side, (from, to)) in sides() {
            let indexes = [counts[from as usize], counts[to as usize]];
            for (near, far, index, back) in
                [(from, to, indexes[0], indexes[1]), (to, from, indexes[1], indexes[0])]
            {
                let own = &mut list[starts[near as usize] as usize..][..=usize::from(index)];
                let in_line =
                    own[..index.into()].iter().position(|other| grid.are_parallel(other.side, side));
                in_line.into_iter().for_each(|other| own[other].opposite = 1 << index);
                own[usize::from(index)] =
                    Spoke { side, far, back, opposite: in_line.map_or(0, |other| 1 << other), ..blank };
                counts[near as usize] += 1;
            }
        }
        for index in 0..list.len() {
            let Spoke { far, back, .. } = list[index];
            list[index].ahead = list[starts[far as usize] as usize + usize::from(back)].opposite;
        }
        Self { starts, list }
    }

    /// Of a set of a vertex's spokes, those that are not half of a straight pair.
    pub fn unpaired(&self, vertex: Vertex, set: u8) -> u8 {
        set & self.at(vertex).iter().rfold(0, |lone, spoke| lone << 1 | u8::from(set & spoke.opposite == 0))
    }

    /// For each vertex, the set of its spokes whose side `is_member`.
    pub fn sets(&self, is_member: impl Fn(Side) -> bool) -> Vec<u8> {
        let mut sets = vec![0; self.starts.len() - 1];
        for spoke in &self.list {
            sets[spoke.far as usize] |= u8::from(is_member(spoke.side)) << spoke.back;
        }
        sets
    }

    pub fn at(&self, vertex: Vertex) -> &[Spoke] {
        &self.list[self.starts[vertex as usize] as usize..self.starts[vertex as usize + 1] as usize]
    }
}
