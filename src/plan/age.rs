//! What an `age` stands for. Formats freeze this.

use crate::geom::MM;
use crate::spec::values::Age;

/// Lengths are in points.
#[derive(Clone, Copy)]
pub struct Preset {
    /// From the first maze to the last.
    pub levels: [f64; 2],
    pub least_corridor: f32,
    pub least_wall: f32,
}

impl Preset {
    pub fn of(age: Age) -> Self {
        match age {
            Age::Preschool => Self { levels: [1.0, 1.5], least_corridor: 18.0 * MM, least_wall: 4.0 },
            Age::Early => Self { levels: [2.0, 3.2], least_corridor: 11.0 * MM, least_wall: 3.0 },
            Age::Junior => Self { levels: [3.5, 5.2], least_corridor: 8.0 * MM, least_wall: 2.0 },
            Age::Adult => Self { levels: [6.0, 8.5], least_corridor: 3.5 * MM, least_wall: 1.0 },
        }
    }
}
