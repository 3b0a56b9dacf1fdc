//! What an `age` stands for. Formats freeze this.

use crate::basics::geom::MM;
use crate::spec::age::{Age, AgeGroup};

/// Lengths are in points.
#[derive(Clone, Copy)]
pub struct Preset {
    /// From the first maze to the last.
    pub levels: [f64; 2],
    pub least_corridor: f32,
    pub least_wall: f32,
}

impl Preset {
    /// For the maze that is `along` the way through its section, from 0 to 1.
    pub fn of(age: Age, along: f64) -> Self {
        match age {
            Age::Group(group, _) => Self::of_group(group),
            Age::Range(years) => Self::in_range(years, along),
        }
    }

    fn of_group(group: AgeGroup) -> Self {
        match group {
            AgeGroup::Preschool => Self { levels: [1.0, 1.5], least_corridor: 18.0 * MM, least_wall: 4.0 },
            AgeGroup::Early => Self { levels: [2.0, 3.2], least_corridor: 11.0 * MM, least_wall: 3.0 },
            AgeGroup::Junior => Self { levels: [3.5, 5.2], least_corridor: 8.0 * MM, least_wall: 2.0 },
            AgeGroup::Adult => Self { levels: [6.0, 8.5], least_corridor: 3.5 * MM, least_wall: 1.0 },
            AgeGroup::Senior => Self { levels: [3.0, 5.5], least_corridor: 6.0 * MM, least_wall: 2.0 },
        }
    }

    /// Levels rise through the whole section. Corridors have narrowed to the oldest group's by its first year.
    fn in_range([youngest, oldest]: [u8; 2], along: f64) -> Self {
        let groups = [youngest, oldest].map(AgeGroup::of);
        let (youngest, oldest) = (youngest.max(groups[0].years()[0]), oldest.min(groups[1].years()[1]));
        let level = between(level_at(groups[0], youngest), level_at(groups[1], oldest + 1), along);
        let narrowing = f64::from(groups[1].years()[0] - youngest) / f64::from(oldest + 1 - youngest);
        let [first, last] = groups.map(Self::of_group);
        let narrowed =
            |from: f32, to: f32| between(from.into(), to.into(), (along / narrowing).min(1.0)) as f32;
        Self {
            levels: [level; 2],
            least_corridor: narrowed(first.least_corridor, last.least_corridor),
            least_wall: narrowed(first.least_wall, last.least_wall),
        }
    }
}

/// The least corridor of each year of a child's age, from the third, in millimetres.
const CORRIDORS_BY_YEAR: [f32; 10] = [17.0, 15.0, 13.0, 11.0, 9.5, 8.0, 7.0, 6.0, 5.0, 4.5];
const FIRST_YEAR: u8 = 3;

/// In points, for the maze that is `along` the way through its section.
pub fn corridor_by_year(age: Age, along: f64) -> f32 {
    let of_child = CORRIDORS_BY_YEAR.get(usize::from(age.year_at(along).saturating_sub(FIRST_YEAR)));
    of_child.map_or(Preset::of(age, along).least_corridor, |width| width * MM)
}

/// On a birthday, with a group's levels shared evenly among its years.
fn level_at(group: AgeGroup, birthday: u8) -> f64 {
    let ([low, high], [first, last]) = (Preset::of_group(group).levels, group.years());
    between(low, high, f64::from(birthday - first) / f64::from(last + 1 - first))
}

fn between(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}
