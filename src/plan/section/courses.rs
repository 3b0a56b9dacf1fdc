//! What a theme and `mix = "auto"` deal out: scenes, drawings, rules and other grids, in turn along one curve.
//!
//! `assets/courses.toml` has the choices. Each is planned as if the author had written its keys, and is kept only if it
//! brings no refusal or warning and can reach the level. Formats freeze this.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Deserialize;

use super::levels::hardest_default;
use super::{Planner, Puzzle, Section};
use crate::diagnostic::{Result, broken_built_in};
use crate::format::Format;
use crate::maze::{DoorRule, Sizing};
use crate::spec::age::GROWN_UP;
use crate::spec::book::{Mix, MixEntry, Style};
use crate::spec::readers::Many;
use crate::spec::theme::ThemeSpec;

const COURSES: &str = include_str!("../../../assets/courses.toml");
const SCENE: &str = "scene";
const DRAWING: &str = "drawing";
/// Its drawings serve a children's mix that has no theme.
const USUAL_THEME: &str = "animals";
/// A drawing is not used again within so many mazes.
const MAZES_BEFORE_REPEAT: usize = 60;
/// A dish may be this much easier than a level that nobody asked for. One that was asked for must lie this far within reach.
const EASIER_BY: f64 = 0.15;
const HEADROOM: f64 = 0.2;
/// A curve is lowered by at most so much to keep its scenes.
const MOST_LOWERED: f64 = 1.5;
/// A maze that cannot be changed a passage at a time is found by luck, and needs this much more room to be sure of it.
const ROOM_FOR_LUCK: f64 = 0.3;
/// A rule's signs and words need a slot of at least this side, in points.
const ROOM_FOR_A_RULE: f32 = 330.0;
/// With fewer cells a maze is no puzzle.
const LEAST_CELLS: u64 = 24;
/// A section of fewer mazes is a pause between others, and does not end on a scene.
const LEAST_FOR_A_FINALE: usize = 3;
/// The author's use of any other key says what kind of maze they want. A theme then only sets it in a scene or a drawing.
const KEYS_OF_LOOKS: [&str; 7] =
    ["scene", "drawing", "door_pictures", "caption", "heading", "border", "corridor"];

#[derive(Deserialize)]
struct Menu {
    rounds: HashMap<String, Vec<String>>,
    centrefolds: Centrefolds,
    rests: HashMap<String, usize>,
    fallback: HashMap<String, String>,
    dishes: HashMap<String, Vec<Dish>>,
}

/// The places in a section, from 1, of the mazes that lie across two pages.
#[derive(Deserialize)]
struct Centrefolds {
    in_first_section: usize,
    in_later_section: usize,
    every: usize,
}

#[derive(Deserialize)]
struct Dish {
    levels: Option<[f64; 2]>,
    keys: MixEntry,
}

/// It remembers what a book has had, from one section to the next.
#[derive(Default)]
pub struct Dealer {
    /// The number of the last maze with each dish, by its course and place, and with each drawing.
    dishes: HashMap<(String, usize), usize>,
    drawings: HashMap<String, usize>,
}

/// One section, while it is dealt to.
struct Table<'a, 'plan> {
    planner: &'a mut Planner<'plan>,
    dealer: &'a mut Dealer,
    menu: &'a Menu,
    section: &'a Section,
    drawings: Vec<&'a str>,
    has_scenes: bool,
}

impl Dealer {
    /// `puzzles` are those of one section, as its own keys make them.
    pub fn deal(
        &mut self,
        planner: &mut Planner,
        theme: Option<&ThemeSpec>,
        puzzles: &mut [Puzzle],
    ) -> Result<()> {
        let Some(section) = puzzles.first().map(|puzzle| puzzle.variant.clone()) else { return Ok(()) };
        let is_for_children = theme.is_some() || section.age.is_some_and(|age| age.year_at(0.0) < GROWN_UP);
        let round = match section.keys.mix {
            Some(Mix::Auto) if is_for_children => "children",
            Some(Mix::Auto) => "adults",
            None if theme.is_some() && planner.spec.format.deals_courses => "theme",
            _ => return Ok(()),
        };
        let menu: Menu = toml::from_str(COURSES).map_err(broken_built_in)?;
        let usual = (is_for_children && theme.is_none())
            .then(|| ThemeSpec::built_in(USUAL_THEME, Format::NEWEST))
            .transpose()?;
        let drawings = theme.or(usual.as_ref()).map_or(&[][..], |theme| &theme.drawings);
        let mut drawings: Vec<&str> = drawings.iter().map(|drawing| &*drawing.picture).collect();
        let first = (section.key.0 % drawings.len().max(1) as u64) as usize;
        drawings.rotate_left(first);
        let (round, count) = (&menu.rounds[round], puzzles.len());
        let turns = (0..count).filter(|place| round[place % round.len()] == DRAWING).count();
        planner.shapes.read_ahead(&drawings[..turns.min(drawings.len())]);
        let has_scenes = theme.map_or(is_for_children, |theme| !theme.scenes.0.is_empty());
        let mut table = Table { planner, dealer: self, menu: &menu, section: &section, drawings, has_scenes };
        for (place, puzzle) in puzzles.iter_mut().enumerate().filter(|(_, puzzle)| may_change(puzzle)) {
            // A children's book ends on its best kind of page, even if its last section is short.
            let is_finale = is_for_children
                && place + 1 == count
                && count >= LEAST_FOR_A_FINALE
                && puzzle.number > round.len() / 2;
            let first = if is_finale { SCENE } else { &round[place % round.len()] };
            let ceiling = table.lower_for_scenes(puzzle);
            let centrefold = table.centrefold(puzzle, is_for_children);
            for course in
                std::iter::successors(Some(first), |course| menu.fallback.get(*course).map(String::as_str))
            {
                let served =
                    if course == DRAWING { table.drawing(puzzle)? } else { table.dish(course, puzzle) };
                if let Some(mut served) = served {
                    served.recipe.target = served.recipe.target.map(|level| level.min(ceiling));
                    *puzzle = served;
                    break;
                }
            }
            // The usual dish was dealt all the same, so that no other maze depends on whether the pages face each other.
            if let Some(mut centrefold) = centrefold {
                centrefold.recipe.target = centrefold.recipe.target.map(|level| level.min(ceiling));
                *puzzle = centrefold;
            }
        }
        Ok(())
    }
}

/// A shape, a scene or a showpiece is the author's own choice, and a lesson has its own size.
fn may_change(puzzle: &Puzzle) -> bool {
    let recipe = &puzzle.recipe;
    let is_showpiece = recipe.portrait.is_some() || recipe.tiling.is_composed();
    recipe.shape().is_none()
        && recipe.drawing.is_none()
        && !recipe.is_scene
        && !is_showpiece
        && !puzzle.is_for_teaching()
}

impl Table<'_, '_> {
    /// On a small page a default curve stays within the reach of scenes, or they would drop out as it climbs. Returns
    /// the most that this puzzle may aim at.
    fn lower_for_scenes(&mut self, plain: &mut Puzzle) -> f64 {
        let dish = self
            .menu
            .dishes
            .get(SCENE)
            .and_then(|dishes| dishes.first())
            .filter(|dish| self.allows(&dish.keys));
        let scene = dish.and_then(|dish| self.attempt(self.section.under(&dish.keys, None), plain));
        let reach = scene
            .filter(|_| !self.is_level_asked(plain))
            .map_or(f64::MAX, |scene| hardest_default(&scene.recipe) + EASIER_BY);
        let ceiling = if plain.recipe.target.is_some_and(|level| level - reach <= MOST_LOWERED) {
            reach
        } else {
            f64::MAX
        };
        plain.recipe.target = plain.recipe.target.map(|level| level.min(ceiling));
        ceiling
    }

    fn is_level_asked(&self, plain: &Puzzle) -> bool {
        plain.is_level_asked || self.planner.pupils_level().is_some()
    }

    /// The level that a dish must reach to take a puzzle's place.
    fn wanted(&self, plain: &Puzzle) -> Option<f64> {
        if self.is_level_asked(plain) { self.planner.wanted_level(plain) } else { plain.recipe.target }
    }

    fn dish(&mut self, course: &str, plain: &Puzzle) -> Option<Puzzle> {
        let (dishes, level) = (self.menu.dishes.get(course)?, self.wanted(plain));
        let mut order: Vec<usize> = (0..dishes.len()).collect();
        order.sort_by_key(|&index| self.dealer.dishes.get(&(course.to_owned(), index)));
        let rest = self.menu.rests.get(course).copied().unwrap_or(0);
        order.retain(|&index| {
            self.dealer.dishes.get(&(course.to_owned(), index)).is_none_or(|last| plain.number - last >= rest)
        });
        order.into_iter().find_map(|index| {
            let Dish { levels, keys } = &dishes[index];
            let is_in_range =
                levels.zip(level).is_none_or(|([from, to], level)| (from..=to).contains(&level));
            (is_in_range && self.allows(keys)).then_some(())?;
            let served = self.planned(self.section.under(keys, None), plain)?;
            self.dealer.dishes.insert((course.to_owned(), index), plain.number);
            Some(served)
        })
    }

    fn centrefold(&mut self, plain: &Puzzle, is_for_children: bool) -> Option<Puzzle> {
        let Centrefolds { in_first_section, in_later_section, every } = self.menu.centrefolds;
        let first = if self.section.index == 0 { in_first_section } else { in_later_section };
        let has_room = self.planner.has_facing_pages && self.section.per_page == 1;
        let is_due =
            matches!(self.section.keys.mix, Some(Mix::Auto)) && (plain.recipe.place + 1) % every == first;
        let course = if is_for_children { "scene-centrefold" } else { "centrefold" };
        (has_room && is_due).then(|| self.dish(course, plain))?
    }

    /// Whether a dish leaves the author's own choices as they are.
    fn allows(&self, dish: &MixEntry) -> bool {
        let (own, has) =
            (self.section.keys.maze_keys(), |key: &str| dish.written.iter().any(|written| written == key));
        let is_only_scene = dish.written == [SCENE];
        let has_own_kind =
            self.section.keys.mix.is_none() && own.iter().any(|key| !KEYS_OF_LOOKS.contains(key));
        let room = self.section.slot.area;
        !own.iter().any(|key| has(key))
            && (is_only_scene || !has_own_kind)
            && (!has(SCENE) || (self.has_scenes && !own.contains(&"style")))
            && (!has("rule") || room.width.min(room.height) >= ROOM_FOR_A_RULE)
    }

    fn drawing(&mut self, plain: &Puzzle) -> Result<Option<Puzzle>> {
        let is_plain =
            plain.style == Style::Line && plain.recipe.door_rule() == DoorRule::Longest && !plain.has_marks();
        if !is_plain || !self.section.keys.drawing.0.is_empty() {
            return Ok(None);
        }
        let last_use = |name: &&str| self.dealer.drawings.get(*name).copied();
        let mut waiting = self.drawings.clone();
        waiting.retain(|name| last_use(name).is_none_or(|last| plain.number - last >= MAZES_BEFORE_REPEAT));
        waiting.sort_by_key(last_use);
        for name in waiting {
            // A fault in the theme's own file is the author's to hear of.
            self.planner.shapes.drawing(name)?;
            let mut variant = self.section.clone();
            variant.keys.drawing = Many(vec![name.to_owned().into()]);
            if let Some(served) = self.planned(variant, plain)
                && self.planner.holds_a_maze(&served.recipe)?
            {
                self.dealer.drawings.insert(name.to_owned(), plain.number);
                return Ok(Some(served));
            }
        }
        Ok(None)
    }

    /// The puzzle that other keys make in the place of a plain one, if they bring no trouble.
    fn attempt(&mut self, variant: Section, plain: &Puzzle) -> Option<Puzzle> {
        let (place, said) = (plain.recipe.place, self.planner.kept.remarks.len());
        let served = self.planner.puzzle(&Arc::new(variant), place, plain.number - place - 1).ok();
        let has_remarks = self.planner.kept.remarks.drain(said..).count() > 0;
        served.filter(|served| served.has_room && !has_remarks && served.recipe.most_cells() >= LEAST_CELLS)
    }

    /// The same, if it can also reach the level.
    fn planned(&mut self, variant: Section, plain: &Puzzle) -> Option<Puzzle> {
        let served = self.attempt(variant, plain)?;
        let Some(wanted) = self.wanted(plain) else { return Some(served) };
        let reach = hardest_default(&served.recipe)
            - if served.recipe.traits().can_vary { 0.0 } else { ROOM_FOR_LUCK };
        let is_in_reach = if self.is_level_asked(plain) {
            // A given size cannot shrink to an easy level, so only what is known to reach one is risked.
            (matches!(served.recipe.sizing, Sizing::Free { .. }) || served.recipe.portrait.is_some())
                && reach >= wanted + HEADROOM
        } else {
            reach + EASIER_BY >= wanted
        };
        is_in_reach.then_some(served)
    }
}
