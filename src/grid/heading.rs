//! The direction of a side, coarse enough to compare exactly.

use crate::basics::geom::Point;

/// Each part runs from minus this to this, which tells apart the multiples of 30 and 45 degrees.
const STEPS: i8 = 2;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Heading {
    across: i8,
    down: i8,
}

impl Heading {
    pub fn of(unit: Point) -> Self {
        // Shifted above zero first, because a cast rounds toward it.
        let rounded = |part: f32| (part * f32::from(STEPS) + (f32::from(STEPS) + 0.5)) as i8 - STEPS;
        Self { across: rounded(unit.x), down: rounded(unit.y) }
    }

    pub fn reversed(self) -> Self {
        Self { across: -self.across, down: -self.down }
    }

    /// Whether it is within about 40 degrees of straight up or down.
    pub fn is_upright(self) -> bool {
        self.down.abs() == STEPS
    }
}
