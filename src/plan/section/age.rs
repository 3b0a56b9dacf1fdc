//! What an `age` stands for. Formats freeze this.

use crate::basics::geom::MM;
use crate::spec::age::{Age, AgeGroup, GROWN_UP};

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

/// For each year of a child's age from the third: the level on that birthday, the least corridor in millimetres, the
/// least wall in points, and the real wrong turns. The last line is where grown-ups start.
const YEARS: [(f64, f32, f32, usize); 11] = [
    (0.4, 17.0, 4.0, 1),
    (0.85, 15.0, 4.0, 2),
    (1.4, 13.0, 3.5, 2),
    (2.0, 11.0, 3.0, 3),
    (2.65, 9.5, 2.8, 3),
    (3.35, 8.0, 2.4, 4),
    (4.05, 7.0, 2.0, 4),
    (4.75, 6.0, 1.8, 5),
    (5.45, 5.0, 1.6, 5),
    (6.1, 4.5, 1.4, 6),
    (6.6, 3.5, 1.0, 6),
];
const FIRST_YEAR: u8 = 3;
/// Those of a senior, whose mazes are easier than other grown-ups'.
const SENIORS_WRONG_TURNS: usize = 4;

fn line_of(year: u8) -> usize {
    usize::from(year.clamp(FIRST_YEAR, GROWN_UP) - FIRST_YEAR)
}

impl Preset {
    /// As [`Self::of`], with a level for each year. The level is that `middle` of the way through, which for a short
    /// section keeps off the ends of its years.
    pub fn by_year(age: Age, along: f64, middle: f64) -> Self {
        let (Age::Group(_, years) | Age::Range(years)) = age;
        let [first, last] = years.map(line_of);
        if years[0] >= GROWN_UP {
            return Self::of(age, along);
        }
        let position = between(first as f64, last as f64 + 1.0, middle);
        let line = (position as usize).min(last);
        let next = YEARS.get(line + 1).map_or(Self::of_group(AgeGroup::Adult).levels[1], |year| year.0);
        let (_, corridor, wall, _) = YEARS[line_of(age.year_at(along))];
        Self {
            levels: [between(YEARS[line].0, next, position - line as f64); 2],
            least_corridor: corridor * MM,
            least_wall: wall,
        }
    }
}

pub fn real_wrong_turns(age: Age, along: f64) -> usize {
    if age.group_at(along) == AgeGroup::Senior {
        SENIORS_WRONG_TURNS
    } else {
        YEARS[line_of(age.year_at(along))].3
    }
}

/// The youngest age whose corridors are no wider than this.
pub fn youngest_with(corridor: f32) -> Option<u8> {
    (FIRST_YEAR..=GROWN_UP).find(|&year| YEARS[line_of(year)].1 * MM <= corridor)
}

/// On a birthday, with a group's levels shared evenly among its years.
fn level_at(group: AgeGroup, birthday: u8) -> f64 {
    let ([low, high], [first, last]) = (Preset::of_group(group).levels, group.years());
    between(low, high, f64::from(birthday - first) / f64::from(last + 1 - first))
}

fn between(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}
