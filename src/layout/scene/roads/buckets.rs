//! Finds the points that are near each other, without comparing all with all.

use crate::basics::geom::{Point, Rect};

/// Calls `visit` once with the indices of each two points that are less than `reach` apart.
pub fn near_pairs(points: &[Point], reach: f32, mut visit: impl FnMut(usize, usize)) {
    const NONE: usize = usize::MAX;
    let area = Rect::around(points.iter().copied());
    // An empty bucket on every side saves asking where the edge is.
    let (columns, rows) = ((area.width / reach) as usize + 3, (area.height / reach) as usize + 3);
    let mut newest = vec![NONE; columns * rows];
    let mut older = vec![NONE; points.len()];
    for (index, &at) in points.iter().enumerate() {
        let (column, row) = (((at.x - area.x) / reach) as usize, ((at.y - area.y) / reach) as usize);
        for near_row in row..row + 3 {
            for &first in &newest[near_row * columns + column..][..3] {
                let mut other = first;
                while other != NONE {
                    let apart = points[other] - at;
                    if apart.dot(apart) < reach * reach {
                        visit(other, index);
                    }
                    other = older[other];
                }
            }
        }
        older[index] = std::mem::replace(&mut newest[(row + 1) * columns + column + 1], index);
    }
}
