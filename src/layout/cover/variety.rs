//! Which of the book's mazes to show, so that a few of them tell of the whole.

use std::sync::Arc;

use crate::grid::Tiling;
use crate::plan::{Plan, Puzzle};
use crate::spec::book::Style;

/// What sets a maze apart at a glance. Masks and door pictures are shared, so their addresses tell them apart.
#[derive(Default)]
struct Appearance<'a> {
    number: usize,
    drawing: Option<&'a str>,
    scene: Option<&'a str>,
    mask: Option<usize>,
    door_pictures: Option<usize>,
    tiling: Tiling,
    kind: &'static str,
    style: Style,
    is_woven: bool,
    /// Only a maze that teaches has this.
    teaching_section: Option<usize>,
}

impl<'a> Appearance<'a> {
    fn of(puzzle: &'a Puzzle) -> Self {
        let recipe = &puzzle.recipe;
        Self {
            number: puzzle.number,
            drawing: recipe.drawing.as_ref().map(|drawing| drawing.name.as_str()),
            mask: recipe.mask.as_ref().map(|mask| Arc::as_ptr(mask).addr()),
            door_pictures: puzzle.door_pictures.as_ref().map(|pictures| Arc::as_ptr(pictures).addr()),
            scene: puzzle.decor.scene.as_ref().map(|visit| visit.scene.name.as_str()),
            tiling: recipe.tiling,
            kind: recipe.traits().kind,
            style: puzzle.style,
            is_woven: recipe.is_woven(),
            teaching_section: puzzle.is_for_teaching().then_some(puzzle.section),
        }
    }

    /// How much the maze draws the eye.
    fn appeal(&self) -> f32 {
        let merits = [
            (self.scene.is_some(), 4.0),
            (self.drawing.is_some(), 3.0),
            (self.mask.is_some(), 2.0),
            (self.door_pictures.is_some(), 1.0),
            (self.tiling.lattice().is_round, 1.5),
            (!self.tiling.lattice().is_square || self.is_woven, 0.5),
        ];
        merits.iter().filter(|merit| merit.0).map(|merit| merit.1).sum()
    }

    /// How unlike two mazes look. Of two that are otherwise alike, those far apart in the book differ most.
    fn difference(&self, other: &Self, count: usize) -> f32 {
        let has_same_drawing = self.drawing.is_some() && self.drawing == other.drawing;
        let differences = [
            (has_same_drawing, -100.0),
            (self.drawing.is_some() != other.drawing.is_some(), 4.0),
            (self.scene != other.scene, 4.0),
            (self.mask != other.mask, 3.0),
            (self.tiling != other.tiling, 3.0),
            (self.is_woven != other.is_woven || self.style != other.style, 3.0),
            (self.drawing != other.drawing || self.door_pictures != other.door_pictures, 1.0),
            (self.kind != other.kind, 0.5),
            (self.teaching_section != other.teaching_section, 3.0),
        ];
        let apart = self.number.abs_diff(other.number) as f32 / count as f32;
        apart + differences.iter().filter(|way| way.0).map(|way| way.1).sum::<f32>()
    }
}

/// The indexes of up to `count` mazes that `suit`, each as unlike those before it as can be. None repeats a drawing.
pub fn most_varied(plan: &Plan, count: usize, suits: impl Fn(usize, &[usize]) -> bool) -> Vec<usize> {
    let mazes: Vec<Appearance> = plan.one_set().iter().map(Appearance::of).collect();
    choose(&mazes, count, suits)
}

fn choose(mazes: &[Appearance], count: usize, suits: impl Fn(usize, &[usize]) -> bool) -> Vec<usize> {
    let mut chosen = Vec::<usize>::new();
    for _ in 0..count {
        let merit = |index: usize| {
            let unlike = chosen.iter().map(|&other| mazes[index].difference(&mazes[other], mazes.len()));
            // The first is taken from the middle, where the mazes are neither bare nor dense.
            let centrality = 1.0 - (index as f32 / mazes.len() as f32 - 0.5).abs();
            unlike.reduce(f32::min).unwrap_or(centrality) + 0.5 * mazes[index].appeal()
        };
        let open = (0..mazes.len()).filter(|index| !chosen.contains(index) && suits(*index, &chosen));
        let best = open.map(|index| (merit(index), index)).max_by(|a, b| a.0.total_cmp(&b.0));
        chosen.extend(best.filter(|best| best.0 >= 0.0).map(|best| best.1));
    }
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain_mazes(count: usize) -> Vec<Appearance<'static>> {
        (1..=count).map(|number| Appearance { number, ..Appearance::default() }).collect()
    }

    #[test]
    fn no_drawing_is_shown_twice() {
        let mut mazes = plain_mazes(9);
        for (maze, name) in mazes.iter_mut().zip(["pig", "pig", "whale"].into_iter().cycle()) {
            maze.drawing = Some(name);
        }
        let shown = choose(&mazes, 3, |_, _| true);
        assert!(shown.len() == 2 && mazes[shown[0]].drawing != mazes[shown[1]].drawing);
    }

    #[test]
    fn the_rare_kinds_are_found() {
        let mut mazes = plain_mazes(32);
        mazes[0].tiling = Tiling::Hex;
        mazes[1].tiling = Tiling::Circle;
        let shown = choose(&mazes, 3, |_, _| true);
        let mut grids: Vec<&str> = shown.iter().map(|&index| mazes[index].tiling.name()).collect();
        grids.sort();
        assert_eq!(grids, ["circle", "hex", "square"]);
    }
}
