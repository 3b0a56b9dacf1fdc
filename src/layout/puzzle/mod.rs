//! One puzzle in its share of a page: heading, caption, maze and footing.

pub mod alone;
pub mod cell_marks;
pub mod door_marks;
mod door_pictures;
pub mod door_tags;
pub mod heading;
mod hunt;
mod in_scene;
mod scene_heading;
mod spine_signs;
mod spread;
pub mod squeeze;
pub mod tasks;

use super::checks::crowding::with_room_advice;
use super::figure::Figure;
use super::spot::Spot;
use super::styles::StyleSheet;
use super::symbols::legend;
use super::text::{Align, Block};
use crate::basics::geom::{MM, Rect, Size, Transform, point, size};
use crate::basics::limits;
use crate::diagnostic::{Diagnostic, Result};
use crate::frame::{Content, Frame, Layer, Target};
use crate::grid::Dimensions;
use crate::maze::{Maze, Sizing, Stats};
use crate::plan::Puzzle;
use crate::spec::book::AnswerPlace;
use door_marks::{Setting, printable};
use heading::{caption, heading};
use squeeze::Squeeze;

/// The least square in a cell that a door's picture is drawn in, before the maze shrinks for its marks.
const ROOM_FOR_A_PICTURE: f32 = 10.0 * MM;
/// A picture that a caption names is drawn there even this small, and the legend shows it larger.
const ROOM_FOR_A_NAMED_PICTURE: f32 = 4.5 * MM;

/// Above and below a maze and its marks.
const AIR: f32 = 6.0;
const LEAST_ROOM: f32 = 50.0;
const PICTURE_AIR: f32 = 11.0;
/// Terraces come round at even steps in a mix, which would bring the same colours each time. So every so many mazes, one set is skipped.
const SHUFFLING_STEP: usize = 7;

/// No grid in the section that `first` opens gets more of a slot than this.
pub fn most_room(styles: StyleSheet, first: &Puzzle, slot: Size) -> Size {
    let (plan, scale) = (styles.plan, styles.scale_for(slot));
    let has_reference = plan.answers.place == AnswerPlace::Appendix && plan.layout.pages.folios.0;
    let foot = if has_reference { styles.small().scaled(scale).leading() } else { 0.0 };
    // Only on a narrow slot can the words change the heading's height, and there one line is counted.
    let is_wide = slot.width > 25.0 * styles.heading().scaled(scale).size;
    let head = if is_wide {
        heading(styles, first, 1.0, None, (slot.width, scale)).size.height
    } else {
        styles.heading().least
    };
    let band = 2.0 * door_marks::band(styles, scale);
    let side_bands = if first.recipe.motif().is_some() { 0.0 } else { band };
    size(slot.width - side_bands, slot.height - band - head - foot - 2.0 * AIR * scale)
}

/// Where a puzzle is to be drawn.
#[derive(Clone, Copy)]
pub struct Room {
    pub slot: Rect,
    /// For a maze across two pages, which of them this is. The other has a slot of the same size.
    pub half: Option<usize>,
    /// The whole sheet, if a ground may run to its edges.
    pub bleed: Option<Rect>,
    /// From the slot to the spine, if the ways of a maze across two pages run right over it.
    pub gutter: Option<f32>,
}

impl Room {
    pub fn of_slot(slot: Rect) -> Self {
        Self { slot, half: None, bleed: None, gutter: None }
    }
}

/// Draws the puzzle. The spot's `puzzle` and `page` are left for the caller to fill in.
pub fn draw(
    styles: StyleSheet,
    frame: &mut Frame,
    puzzle: &Puzzle,
    figure: &Figure,
    room: Room,
    answer_page: Option<usize>,
) -> Result<Spot> {
    squeeze::least(styles, frame, puzzle, styles.scale_for(room.slot.size()), |frame, squeeze| {
        let spot = match puzzle.decor.scene.as_ref().zip(figure.roads.as_ref()) {
            Some((visit, roads)) => in_scene::ScenePage { styles, puzzle, figure, visit, roads }.draw(
                frame,
                room,
                answer_page,
                squeeze,
            )?,
            None => draw_squeezed(styles, frame, puzzle, figure, room, answer_page, squeeze)?,
        };
        let marks = cell_marks::type_size(styles, figure, spot.place.sx);
        Ok((Spot { item_side: figure.square_for_items(), ..spot }, marks))
    })
}

fn draw_squeezed(
    styles: StyleSheet,
    frame: &mut Frame,
    puzzle: &Puzzle,
    figure: &Figure,
    whole @ Room { slot, half, .. }: Room,
    answer_page: Option<usize>,
    squeeze: Squeeze,
) -> Result<Spot> {
    let scale = styles.scale_for(slot.size());
    let room_in_cell = figure.maze.grid().bounds.size().scale_into(slot.size()) * figure.square_for_picture();
    let least = if puzzle.decor.caption.is_some() { ROOM_FOR_A_NAMED_PICTURE } else { ROOM_FOR_A_PICTURE };
    let has_pictures_within = puzzle.door_pictures.is_some() && room_in_cell > least;
    // A theme's caption names the pictures, so it cannot stand over a maze that has a dot or a star for one.
    let lacks_a_picture = puzzle.door_pictures.is_some()
        && !has_pictures_within
        && figure.maze.shown_inner_doors().next().is_some();
    let has_caption =
        puzzle.decor.caption.is_some() && !(lacks_a_picture && puzzle.decor.is_caption_optional);
    let head = squeeze.block(styles, (slot.width, scale), |width, scale| {
        let caption = has_caption.then(|| caption(styles, puzzle, size(width, slot.height), scale));
        heading(styles, puzzle, figure.maze.level(), caption, (width, scale))
    });
    let legends = match has_pictures_within && room_in_cell > ROOM_FOR_A_PICTURE {
        true => Block::default(),
        false => legends(styles, puzzle, figure.maze, has_pictures_within, scale),
    };
    let foot = footing(styles, puzzle, figure.maze, legends, (slot.width, scale), answer_page);
    let air = if puzzle.door_pictures.is_some() { PICTURE_AIR } else { AIR } * scale;
    let task = squeeze.block(styles, (slot.width, scale), |width, scale| {
        tasks::block(styles, puzzle, figure.maze, (width, scale), squeeze.is_compact)
    });
    let room = slot.inset_sides(0.0, head.size.height + air, 0.0, task.size.height + foot.size.height + air);
    check_room(styles, puzzle, room)?;
    let pictures = door_pictures::facing_the_maze(puzzle, figure.maze);
    let setting = Setting {
        styles,
        figure,
        pictures: pictures.as_ref(),
        has_pictures_within,
        has_characters: puzzle.decor.has_characters,
        has_room_for_characters: puzzle.recipe.wishes.door_axis.is_some(),
        // A drawing has no pictures at its doors to tell which is which.
        has_labels: styles.plan.layout.marks.labels.0
            || puzzle.recipe.drawing.is_some()
            || puzzle.has_own_ground(),
        wash: puzzle.decor.wash,
        wall: puzzle.wall,
        least_cell: least_cell(styles, puzzle, figure.maze),
        is_size_free: matches!(puzzle.recipe.sizing, Sizing::Free { .. }),
        scale,
    };
    let grid = figure.maze.grid();
    // Marks on a sky keep clear of its edge.
    let fit =
        |room: Rect| setting.fit_marks(room.inset(if figure.terraces.is_some() { AIR * scale } else { 0.0 }));
    let (marks, place) = match half {
        Some(_) => spread::fit(grid, Rect { width: 2.0 * room.width, ..room }, fit),
        None => fit(room),
    };
    if place.sx < limits::PRINTED_CELL {
        return Err(too_fine(figure.maze.dimensions).at(styles.plan.at_section(puzzle.section)));
    }
    let (mut art, inks) = (Frame::default(), setting.inks(place.sx));
    if let Some(wash) = puzzle.decor.wash {
        art.on_layer(Layer::Ground, |art| figure.fill_ground(art, place, wash.floor));
    }
    match &figure.terraces {
        Some(terraces) => {
            let area = if half.is_some() { spread::both_pages(grid, place, room) } else { room };
            art = terraces.paint(
                styles,
                figure.maze,
                place,
                area,
                puzzle.number + puzzle.number / SHUFFLING_STEP,
            );
        }
        None => art.on_layer(Layer::Maze, |art| {
            figure.draw_beacon(art, place, inks, styles.halo());
            setting.draw_maze(art, place);
            figure.draw_clearing(art, place, inks, styles.halo());
        }),
    }
    if puzzle.recipe.drawing.is_some() {
        art.restyle(|paint| paint.with_color(styles.printable(paint.color())));
    }
    art.append(marks, Transform::identity());
    cell_marks::on_puzzle(styles, &mut art, puzzle, figure, place)
        .map_err(|cause| with_room_advice(cause, styles.plan, puzzle))?;
    let white = figure.white_width(place.sx, inks.weight) / place.sx;
    let pieces = half.map(|_| spread::pieces(grid, place, slot.width)).unwrap_or_default();
    let spot = Spot { place, art, pieces, white, has_caption, ..Spot::default() };
    // Across two pages, the heading is on the first and all that stands under the maze on the second.
    if half != Some(1) {
        head.put(frame, slot.origin());
    } else if whole.gutter.is_none()
        && let Some(words) = spine_signs::explanation(styles, figure, slot.width)
        && words.size.height <= head.size.height
    {
        words.put_centered(frame, Rect { height: head.size.height, ..slot }.center());
    }
    frame.items.extend(
        half.map_or_else(|| spot.art.clone(), |page| spread::half(styles, figure, &spot, page, whole)).items,
    );
    if half != Some(0) {
        let below_task = room.bottom() + air + task.size.height;
        task.put(frame, point(slot.x, room.bottom() + air));
        foot.put(frame, point(slot.x, below_task));
    }
    Ok(spot)
}

fn check_room(styles: StyleSheet, puzzle: &Puzzle, room: Rect) -> Result<()> {
    if room.width.min(room.height) < LEAST_ROOM {
        let cause = error!(
            "no-room-under-heading",
            "there is no room for maze {maze} under its heading",
            maze = puzzle.number
        );
        return Err(cause
            .fix("put fewer mazes on a page, or use a larger page or a shorter title")
            .at(styles.plan.at_section(puzzle.section)));
    }
    Ok(())
}

/// The cell that gives a puzzle its least corridor.
pub fn least_cell(styles: StyleSheet, puzzle: &Puzzle, maze: &Maze) -> f32 {
    let cell_with =
        |wall| puzzle.corridor.least_cell(maze.grid().tiling, puzzle.style, maze.network.has_tunnels, wall);
    // Walls grow with the cell, but so slowly that two steps settle it.
    (0..2).fold(cell_with(0.0), |cell, _| cell_with(styles.wall_weight(cell, puzzle.wall)))
}

/// Names the signs, or the small pictures, of doors within the maze.
fn legends(styles: StyleSheet, puzzle: &Puzzle, maze: &Maze, has_pictures_within: bool, scale: f32) -> Block {
    let labels = styles.labels;
    let legends = maze.shown_inner_doors().map(|door| {
        let picture =
            puzzle.door_pictures.as_ref().map(|pictures| printable(styles, &pictures[door], 30.0 * scale));
        let (name, style) = (labels.get(["start", "finish"][door]), styles.label().scaled(scale));
        let name = if has_pictures_within { style.line(name) } else { legend(door, name, style) };
        Block::row([name, picture.unwrap_or_default()], 4.0)
    });
    Block::row(legends, 0.0)
}

fn footing(
    styles: StyleSheet,
    puzzle: &Puzzle,
    maze: &Maze,
    legends: Block,
    (width, scale): (f32, f32),
    answer_page: Option<usize>,
) -> Block {
    let (labels, small) = (styles.labels, styles.small().scaled(scale));
    let reference = answer_page
        .map(|page| linked(styles, small.caption(&labels.numbered("answer_on", page + 1), width), page));
    let time = tasks::time_box(styles, puzzle, width, scale);
    let (above, beside) = if time.size.width > 0.0 { (legends, time) } else { (Block::default(), legends) };
    let stats = styles.plan.sections[puzzle.section].has_stats.then(|| {
        let line = small.balanced_list(&statistics(styles, puzzle, maze), width);
        Block::column([line, Block { size: size(width, 3.0), ..Block::default() }], Align::Center)
    });
    Block::column(
        [stats.unwrap_or_default(), above, Block::apart(beside, reference.unwrap_or_default(), width)],
        Align::Left,
    )
}

/// Makes a block lead to a page, where the file may have links.
pub fn linked(styles: StyleSheet, mut block: Block, page: usize) -> Block {
    if styles.has_links() {
        block.frame.stretch(block.size.rect(), Content::Link(Target::Page(page)));
    }
    block
}

fn statistics(styles: StyleSheet, puzzle: &Puzzle, maze: &Maze) -> Vec<String> {
    let (labels, stats, dimensions) = (styles.labels, Stats::of(maze), maze.dimensions);
    let size = match puzzle.recipe.tiling.lattice().is_round {
        true => labels.numbered("stat_rings", dimensions.columns),
        false => format!("{} × {}", dimensions.columns, dimensions.rows),
    };
    let counts = [
        ("stat_dead_ends", stats.dead_ends),
        ("stat_passages", stats.passages),
        ("stat_forks", stats.forks),
        ("stat_crossroads", stats.crossroads),
        ("stat_decisions", stats.decisions),
        ("stat_branches", stats.branches),
        ("stat_corners", stats.corners),
    ];
    [size].into_iter().chain(counts.map(|(label, count)| labels.numbered(label, count))).collect()
}

pub fn too_fine(dimensions: Dimensions) -> Diagnostic {
    error!(
        "maze-too-fine",
        "at {size} a printed cell would be under the limit of 1 mm",
        "use a smaller size, a larger page, or fewer mazes on a page",
        size = dimensions
    )
}
