//! Where the finished mazes fall short of what was asked.

use std::any::Any;
use std::collections::{HashMap, HashSet};

use rayon::prelude::*;

use super::Mazes;
use super::cache::Maker;
use crate::basics::limits;
use crate::diagnostic::{Diagnostic, Phrase, Remedy};
use crate::grid::{Dimensions, Origin};
use crate::maze::{Maze, Recipe, Sizing};
use crate::plan::{PENCIL, Plan, Puzzle};

/// A maze this far from its target earns a warning.
pub const MISS: f64 = 0.25;
/// A word lower than this many cells cannot be read.
const LEGIBLE_HEIGHT: f32 = 9.0;
/// As a share of a shape.
const MUCH_STRANDED: f32 = 0.15;
/// A drawing looks right with a hat or a leaf left white, so it takes more to earn a warning.
const MUCH_OF_DRAWING: f32 = 0.3;
/// Targets that no maze reaches, to find the easiest and the hardest that one does.
const FAR_TARGETS: [f64; 2] = [-10.0, 40.0];
/// The reach of a maze with fewer cells is the worst of several trials, since luck matters more there.
const FEW_CELLS: u64 = 5000;
const TRIALS: u64 = 3;

/// Specks dropped, and masks too coarse, too thin or scattered. Each is said once for a shape.
pub fn shapes(plan: &Plan, mazes: &Mazes) -> Vec<Diagnostic> {
    let (mut remarks, mut said) = (Vec::new(), HashSet::new());
    let mut scattered = HashMap::new();
    for (puzzle, maze) in plan.puzzles.iter().zip(&mazes.list) {
        let Some(shape) = puzzle.recipe.shape() else { continue };
        let (grid, specks) = (maze.grid(), maze.specks);
        let is_coarse = grid.fitted.is_none()
            && grid.bounds.height < LEGIBLE_HEIGHT
            && grid.bounds.width > 2.0 * grid.bounds.height;
        // Cells along a smooth outline have fewer neighbours.
        let least_sides = if grid.fitted.is_some() { 1.0 } else { 1.1 };
        let is_thin = (grid.inner_sides().len() as f64) < least_sides * grid.len() as f64;
        let is_own = shape.origin == Origin::File;
        let inverting = || {
            let (key, is_on) =
                (format!("section.{}.invert", puzzle.section), plan.sections[puzzle.section].is_inverted);
            (
                phrase!(
                    "if its inside and outside are swapped, <use invert = {invert}>",
                    invert = (!is_on).to_string()
                ),
                Remedy::set("Swap inside and outside", key, !is_on),
            )
        };
        let is_scattered =
            is_own && *scattered.entry(shape.fingerprint).or_insert_with(|| shape.is_scattered());
        let found = [
            is_scattered.then(|| {
                let (hint, remedy) = inverting();
                warning!("scattered-shape", "in scattered parts, which only long bridges join")
                    .fix(hint)
                    .with_remedy(remedy)
            }),
            grid.fitted.as_ref().is_some_and(|fitted| fitted.stranded > MUCH_STRANDED).then(|| {
                warning!(
                    "narrow-neck",
                    "a part of it lies behind too narrow a neck, and stays empty",
                    "use a larger size, or <outline = \"steps\">"
                )
            }),
            (specks > 0)
                .then(|| note!("specks-dropped", "dropped {specks:#speck} too small to hold a maze", specks)),
            is_coarse.then(|| {
                warning!(
                    "shape-too-coarse",
                    "only {cells:#cell} tall, so it is hard to recognise",
                    "use a larger size, or a landscape page",
                    cells = grid.bounds.height.round() as usize
                )
            }),
            (is_thin && !is_coarse && !is_scattered).then(|| {
                let doubt =
                    warning!("shape-too-thin", "so thin that the maze is little more than one corridor");
                let (fix, (hint, remedy)) = ("fill the shape in, or use a larger size", inverting());
                if is_own {
                    doubt.fix(phrase!("{fix}; or {hint}", fix = Phrase::from(fix), hint)).with_remedy(remedy)
                } else {
                    doubt.fix(fix)
                }
            }),
        ];
        for (kind, remark) in found.into_iter().enumerate() {
            let remark = remark.filter(|_| said.insert((kind, shape.fingerprint)));
            remarks.extend(remark.map(|remark| {
                remark.about(phrase!("`{shape}`", shape = shape.name)).at(plan.at_section(puzzle.section))
            }));
        }
    }
    remarks
}

/// The first maze of a section that leaves much of the author's drawing empty. A theme's choice is not theirs to mend.
pub fn empty_parts(plan: &Plan, section: usize, mazes: &Mazes) -> Option<Diagnostic> {
    let all = plan.puzzles.iter().zip(&mazes.list);
    let mut own = all.filter(|(puzzle, _)| puzzle.section == section && puzzle.variant.own_drawings > 0);
    let (number, drawing, share) = own.find_map(|(puzzle, maze)| {
        let share = Some(maze.grid().fitted.as_ref()?.stranded).filter(|&share| share > MUCH_OF_DRAWING)?;
        Some((puzzle.number, puzzle.recipe.drawing.as_ref()?, share))
    })?;
    let is_alone = plan.sections[section].own_drawings == 1;
    let remedy = Remedy::set("Use it as a shape", "mask", drawing.name.as_str()).and_remove("drawing");
    let warning = warning!(
        "drawing-partly-empty",
        "in maze {maze}, about {percent:.0}% of the white stays empty, behind lines that are too thick or \
         too close together to cut",
        "use it as a `mask`, which is filled whole, or choose another picture",
        maze = number,
        percent = 10.0 * (10.0 * share).round()
    )
    .with_remedy(is_alone.then(|| remedy.under(&format!("section.{section}"))));
    Some(warning.about(phrase!("`{drawing}`", drawing = drawing.name)).at(plan.at_section(section)))
}

/// The error for a maze that could only repeat another.
pub fn too_few_mazes(plan: &Plan, puzzle: &Puzzle, size: Dimensions) -> Diagnostic {
    let (place, more_room) = match puzzle.recipe.drawing {
        Some(_) => (phrase!("this drawing, at {size},", size), phrase!("use a drawing with more white room")),
        None => (phrase!("a {size} grid", size), phrase!("use a larger size")),
    };
    let cause = phrase!("{place} does not have enough different mazes", place);
    let fault = match puzzle.set {
        Some(1..) => error!(
            "too-few-mazes-for-class",
            "{cause} for every pupil to get another maze {maze}",
            "{more_room}, or give the whole class the same mazes with <share = \"class\">",
            cause,
            maze = puzzle.number,
            more_room
        )
        .with_remedy(Remedy::set("Give the whole class the same mazes", "class.share", "class")),
        _ => error!(
            "too-few-different-mazes",
            "{cause}: maze {maze} would repeat one",
            "{more_room} or a smaller count",
            cause,
            maze = puzzle.number,
            more_room
        ),
    };
    fault.at(plan.at_section(puzzle.section))
}

/// Doors that should stand apart, in a shape that does not allow it.
pub fn close_doors(plan: &Plan, section: usize, mazes: &Mazes) -> Option<Diagnostic> {
    let mut own = plan.puzzles.iter().zip(&mazes.list).filter(|(puzzle, _)| puzzle.section == section);
    // The author cannot change the doors of a drawing that was dealt out.
    let is_dealt = |puzzle: &Puzzle| {
        puzzle.recipe.wishes.door_axis.is_some()
            && puzzle.recipe.drawing.is_some()
            && puzzle.variant.own_drawings == 0
    };
    let (puzzle, maze) = own.find(|(puzzle, maze)| {
        puzzle.recipe.keeps_doors_apart() && maze.has_close_doors() && !is_dealt(puzzle)
    })?;
    let note = note!(
        "close-doors",
        "in the shape of maze {maze}, the longest route ends near its start",
        maze = puzzle.number
    )
    .at(plan.at_section(section));
    if puzzle.recipe.traits().has_loops || !maze.has_room_for_corner_doors() {
        return Some(note);
    }
    let remedy = Remedy::set(
        phrase!("Put <the doors|start and finish> in the corners"),
        format!("section.{section}.doors"),
        "corners",
    );
    Some(note.fix(phrase!("to part them, <use doors = \"corners\">")).with_remedy(remedy))
}

/// The easiest and the hardest level that the search reaches without luck.
fn reach(recipe: &Recipe, maker: &Maker) -> Option<[f64; 2]> {
    let trials = if recipe.expected_cells() < FEW_CELLS { TRIALS } else { 1 };
    let [easy, hard] = FAR_TARGETS.map(|target| {
        // A trial that comes to nothing is no fault of the book.
        let level = |trial: u64| {
            let recipe = Recipe { key: recipe.key.number(trial), target: Some(target), ..recipe.clone() };
            Some(maker.make(&recipe).ok()?.level())
        };
        (0..trials).into_par_iter().filter_map(level).collect::<Vec<f64>>()
    });
    let (easiest, hardest) = (easy.into_iter().reduce(f64::max)?, hard.into_iter().reduce(f64::min)?);
    Some([easiest.min(hardest), hardest.max(easiest)])
}

/// Missing a level that nobody asked for, such as a default one, is only a note.
pub fn missed_levels(plan: &Plan, section: usize, mazes: &Mazes, maker: &Maker) -> Option<Diagnostic> {
    let own = (0..plan.puzzles.len()).filter(|&index| plan.puzzles[index].section == section);
    let misses = own.filter_map(|index| {
        mazes.recipes[index].target.map(|target| (index, target, mazes.list[index].level_for(target)))
    });
    let mut misses: Vec<_> = misses.filter(|(_, target, level)| (target - level).abs() > MISS).collect();
    // A lesson comes before a level that nobody asked for.
    misses.retain(|miss| plan.puzzles[miss.0].is_level_asked || !plan.puzzles[miss.0].has_marks());
    let was_asked = misses.iter().any(|miss| plan.puzzles[miss.0].is_level_asked);
    misses.retain(|miss| plan.puzzles[miss.0].is_level_asked == was_asked);
    let &(index, target, level) =
        misses.iter().max_by(|a, b| (a.1 - a.2).abs().total_cmp(&(b.1 - b.2).abs()))?;
    let puzzle = &plan.puzzles[index];
    let [easiest, hardest] = reach(&mazes.recipes[index], maker).unwrap_or([level; 2]);
    let whose = puzzle.set.map(|set| phrase!(" for {pupil}", pupil = plan.sets[set].pupil));
    let (limit, fix) = match (puzzle.recipe.sizing, target > level) {
        (Sizing::Fixed(size), _) if puzzle.variant.size.is_none() && puzzle.recipe.portrait.is_some() => {
            (phrase!("at {size}", size), phrase!("use another size of page"))
        }
        (Sizing::Fixed(size), _) => (phrase!("at {size}", size), phrase!("change or <remove `size`>")),
        (_, true) if plan.sections[section].own_corridor.is_some_and(|white| white > PENCIL) => {
            ("with such corridors".into(), phrase!("narrow the `corridor`"))
        }
        (_, true) if puzzle.wall.is_some() => ("with this age's corridors".into(), phrase!("<remove `age`>")),
        (_, true) => ("on this page".into(), "give each maze more room".into()),
        (_, false) => ("in this shape".into(), phrase!("give it a small `size`")),
    };
    // Rounded inward, so that the ends can be asked for.
    let [easiest, hardest] = [(easiest * 10.0).ceil(), (hardest * 10.0).floor()].map(|tenths| tenths / 10.0);
    let made = (level * 10.0).round() / 10.0;
    let range = match (easiest.min(made).max(limits::LEVELS[0]), hardest.max(made).min(limits::LEVELS[1])) {
        (easiest, hardest) if easiest < hardest => {
            phrase!("levels {easiest:.1} to {hardest:.1}", easiest, hardest)
        }
        _ => phrase!("only about level {level:.1}", level),
    };
    let furthest = phrase!(
        "the furthest is maze {maze}{whose}, at {level:.1} instead of {target:.1}. Such a maze {limit} can \
         reach {range}",
        maze = puzzle.number,
        whose,
        level,
        target,
        limit,
        range
    );
    let remark = if was_asked {
        let first = if (easiest..=hardest).contains(&target) {
            phrase!("<try again with `reroll`|click the maze and choose “Another one”>")
        } else {
            phrase!("ask for what it can reach")
        };
        let remedy = matches!(puzzle.recipe.sizing, Sizing::Fixed(_))
            .then(|| Remedy::remove("Let the size follow the level", format!("section.{section}.size")));
        warning!(
            "level-missed",
            "{mazes:#maze} missed the level asked for; {furthest}",
            "{first}, or {fix}",
            mazes = misses.len(),
            furthest,
            first,
            fix
        )
        .with_remedy(remedy)
    } else {
        note!(
            "default-level-missed",
            "{mazes:#maze} missed the default level; {furthest}",
            mazes = misses.len(),
            furthest
        )
    };
    Some(remark.at(plan.at_section(section)))
}

/// What each family in a section has to say of its mazes.
pub fn by_families(plan: &Plan, section: usize, mazes: &Mazes) -> Vec<Diagnostic> {
    let own = plan.puzzles.iter().zip(&mazes.list).filter(|(puzzle, _)| puzzle.section == section);
    let made: Vec<(&Recipe, &Maze)> = own.map(|(puzzle, maze)| (&puzzle.recipe, &**maze)).collect();
    let (table, mut asked) = (format!("section.{section}"), HashSet::new());
    let families = made.iter().flat_map(|(recipe, _)| recipe.family.with_bases());
    let families = families.filter(|&family| asked.insert((family as &dyn Any).type_id()));
    let located = |(key, remark): (&str, Diagnostic)| {
        let remedy = remark.remedy().map(|remedy| remedy.clone().under(&table));
        remark.with_remedy(remedy).at(plan.at(&format!("{table}.{key}")))
    };
    families.flat_map(|family| family.review(&made, plan.sections[section].count)).map(located).collect()
}
