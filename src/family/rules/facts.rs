//! What differs from rule to rule, but for how each is made.

use crate::maze::Legend;
use crate::spec::rules::RuleName;

#[derive(Clone, Copy)]
pub struct Facts {
    /// The labels of its instruction: the usual one, and that for the youngest readers.
    pub labels: [&'static str; 2],
    pub legend: Option<Legend>,
    /// A younger solver earns a warning.
    pub least_age: u8,
    /// The fewest and the most things that it has by itself, and the most that can be asked for, which is 0 if none can.
    pub counts: [usize; 2],
    pub most_asked: usize,
    /// By itself, a maze of so many cells has one thing. Their number grows with its side.
    pub cells_for_one: usize,
    /// The cells that are sure to hold it: so many, and so many more for each thing.
    pub least_cells: u64,
    pub cells_for_each: u64,
    /// The room that its signs need, counted in characters.
    pub sign_width: usize,
    pub usual_levels: [f64; 2],
    pub levels_gained: f64,
    /// The columns and rows of its example.
    pub example: [u32; 2],
    pub has_loops: bool,
    /// Whether it puts the doors where they suit the rule.
    pub has_own_doors: bool,
    /// Whether its things are pictures. In a scene those lie in bays of the road.
    pub has_pictures: bool,
    pub takes_scene: bool,
    pub takes_weave: bool,
    pub takes_shape: bool,
    pub needs_squares: bool,
    pub is_logic: bool,
}

const FOR_CHILDREN: Facts = Facts {
    labels: [""; 2],
    legend: None,
    least_age: 3,
    counts: [2, 8],
    most_asked: 12,
    cells_for_one: 4,
    least_cells: 12,
    cells_for_each: 5,
    sign_width: 1,
    usual_levels: [1.5, 5.0],
    levels_gained: 0.0,
    example: [6, 5],
    has_loops: false,
    has_own_doors: false,
    has_pictures: true,
    takes_scene: true,
    takes_weave: true,
    takes_shape: true,
    needs_squares: false,
    is_logic: false,
};

const FOR_OLDER: Facts = Facts {
    least_age: 6,
    sign_width: 2,
    usual_levels: [3.0, 7.0],
    has_pictures: false,
    takes_scene: false,
    takes_weave: false,
    ..FOR_CHILDREN
};

const LOGIC: Facts = Facts {
    least_age: 8,
    counts: [0; 2],
    most_asked: 0,
    least_cells: 16,
    sign_width: 3,
    usual_levels: [4.0, 8.0],
    levels_gained: 3.0,
    example: [4, 4],
    has_loops: true,
    has_own_doors: true,
    takes_shape: false,
    needs_squares: true,
    is_logic: true,
    ..FOR_OLDER
};

impl Facts {
    pub fn of(rule: RuleName) -> Self {
        match rule {
            RuleName::Count => Self {
                labels: ["rule_count", "rule_count_young"],
                legend: Some(Legend::Tally),
                counts: [3, 8],
                most_asked: 20,
                cells_for_each: 4,
                ..FOR_CHILDREN
            },
            RuleName::Avoid => Self {
                labels: ["rule_avoid", "rule_avoid_young"],
                legend: Some(Legend::Hazard),
                counts: [2, 12],
                most_asked: 20,
                cells_for_each: 6,
                levels_gained: -0.3,
                has_loops: true,
                ..FOR_CHILDREN
            },
            RuleName::Collect => Self {
                labels: ["rule_collect", "rule_collect_young"],
                legend: Some(Legend::Treasures),
                least_age: 4,
                counts: [3, 8],
                cells_for_one: 6,
                levels_gained: 0.5,
                has_loops: true,
                ..FOR_CHILDREN
            },
            RuleName::WhichWay => Self {
                labels: ["rule_which_way", "rule_which_way_young"],
                legend: Some(Legend::Starts),
                least_age: 4,
                counts: [3, 5],
                most_asked: 5,
                cells_for_one: 10,
                least_cells: 0,
                cells_for_each: 10,
                has_own_doors: true,
                has_pictures: false,
                ..FOR_CHILDREN
            },
            RuleName::Keys => Self {
                labels: ["rule_keys", "rule_keys_young"],
                counts: [1, 3],
                most_asked: 4,
                cells_for_one: 16,
                cells_for_each: 16,
                levels_gained: 1.0,
                takes_weave: true,
                ..FOR_OLDER
            },
            RuleName::OneWay => Self {
                labels: ["rule_one_way", "rule_one_way_young"],
                counts: [3, 30],
                most_asked: 0,
                cells_for_one: 1,
                sign_width: 1,
                has_loops: true,
                ..FOR_OLDER
            },
            RuleName::Warps => Self {
                labels: ["rule_warps", "rule_warps_young"],
                least_age: 7,
                counts: [2, 7],
                most_asked: 10,
                cells_for_one: 9,
                cells_for_each: 10,
                sign_width: 1,
                ..FOR_OLDER
            },
            RuleName::Floors => Self {
                labels: ["rule_floors"; 2],
                least_age: 7,
                counts: [2, 2],
                most_asked: 4,
                least_cells: 0,
                cells_for_each: 22,
                example: [9, 4],
                has_own_doors: true,
                takes_shape: false,
                needs_squares: true,
                ..FOR_OLDER
            },
            RuleName::Colors => Self { labels: ["rule_colors"; 2], legend: Some(Legend::Colors), ..LOGIC },
            RuleName::NoLeftTurn => {
                Self { labels: ["rule_no_left_turn"; 2], legend: Some(Legend::Turns), least_age: 9, ..LOGIC }
            }
            RuleName::Jumps => Self { labels: ["rule_jumps"; 2], ..LOGIC },
        }
    }
}
