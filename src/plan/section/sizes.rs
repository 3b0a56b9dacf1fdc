//! The grid that a maze gets on its share of a page. Formats freeze this, so it never looks at the layout or printer.

use super::corridor::{Corridor, PENCIL};
use super::{Puzzle, Section};
use crate::basics::geom::{MM, Point, Size, point, size};
use crate::basics::limits;
use crate::grid::{Dimensions, Motif};
use crate::maze::{Recipe, Sizing};
use crate::spec::book::Style;
use crate::spec::values::MazeSizes;

/// Real margins can leave less room than the nominal area, so sizes are chosen with this much to spare.
const SPARE: f32 = 1.08;
/// A motif has its doors where there is paper to spare, so it also gets this much of the room for marks at its sides.
const MOTIF_GAIN: f32 = 15.0;
/// A tall shape may get a character above it and one below, which take this share of the height.
const CHARACTERS_SHARE: f32 = 0.16;
/// A tall drawing gets only labels there, and a caption.
const CAPTION_SHARE: f32 = 0.06;
const ROOMY_CELL: f32 = 4.0 * MM;
/// What a page typically loses to margins, and each maze to its heading and marks.
const MARGINS: Size = size(108.0, 106.0);
const FURNITURE: Size = size(38.0, 80.0);
const GAP: f32 = 18.0;
/// Headings and marks shrink before a maze gets less of its slot than this.
const LEAST_SHARE_OF_SLOT: f32 = 0.45;
/// The most of a small page that a layout's margins take, and a printer's, which do not shrink with the page.
const LAYOUT_MARGIN_SHARE: f32 = 0.19;
const PRINTER_MARGIN_SHARE: f32 = 0.3;

/// The white that a mark of one character needs, and what each further one adds.
const WHITE_FOR_A_MARK: f32 = 6.0 * MM;
const WHITE_FOR_A_CHARACTER: f32 = 1.3 * MM;
/// A road of this width has bays about 1 cm across.
const ROAD_WITH_BAYS: f32 = 4.6 * MM;
/// The heights that a lesson's instruction, and a character above and below its maze, take.
const INSTRUCTION: f32 = 20.0;
const CHARACTERS: f32 = 150.0;
/// In a scene, so much of a legend hangs in the sky and takes nothing from the roads.
const LEGEND_IN_SKY: f32 = 40.0;
/// What a theme's caption takes from the height, and its border from the width.
const CAPTION: f32 = 35.0;
const BORDER: f32 = 10.0;
/// A drawing is as tall or as wide as its page allows, so it must leave more, or the border would have to go.
/// Its doors may be at its sides on any page, so the width has room for a small character there.
const BORDER_ROUND_A_DRAWING: Size = size(80.0, 30.0);
const MOST_SHARE_FOR_BORDER: f32 = 0.18;
/// A slot that is so many times wider than high has its characters at the sides.
const WIDE: f32 = 1.25;
const WIDE_FOR_MOTIF: f32 = 0.95;
/// What margins, the foot and the heading take from a scene's page, and the shares of the rest that its roads get.
const AROUND_A_SCENE: Size = size(84.0, 148.0);
pub const ROADS_SHARE: [f32; 2] = [0.94, 0.83];
/// What the signs at the spine take from a maze across two pages.
const SIGNS_AT_SPINE: f32 = 40.0;

/// The columns and rows into which so many mazes divide a page.
pub fn arrangement(per_page: usize, trim: Size) -> (usize, usize) {
    let fewer = per_page.isqrt();
    if trim.width > trim.height { (per_page / fewer, fewer) } else { (fewer, per_page / fewer) }
}

fn nominal_area(trim: Size, per_page: usize, margin_share: f32) -> Size {
    let (across, down) = arrangement(per_page, trim);
    let side = |page: f32, margins: f32, parts: usize, furniture: f32| {
        let slot = (page - margins.min(margin_share * page) - GAP * (parts - 1) as f32) / parts as f32;
        (slot - furniture).max(LEAST_SHARE_OF_SLOT * slot)
    };
    size(
        side(trim.width, MARGINS.width, across, FURNITURE.width),
        side(trim.height, MARGINS.height, down, FURNITURE.height),
    )
}

/// About the room that a maze gets.
#[derive(Clone, Copy)]
pub struct Slot {
    pub area: Size,
    /// What is left at a printer. The finest grid is judged in this.
    tight: Size,
}

impl Slot {
    pub fn new(trim: Size, per_page: usize) -> Self {
        let [area, tight] =
            [LAYOUT_MARGIN_SHARE, PRINTER_MARGIN_SHARE].map(|share| nominal_area(trim, per_page, share));
        Self { area, tight }
    }

    /// A scene has no arrows round it, and by itself it takes what it can of the margins.
    pub fn for_scene(trim: Size, per_page: usize) -> Self {
        let room = match per_page {
            1 => size(trim.width - AROUND_A_SCENE.width, trim.height - AROUND_A_SCENE.height),
            _ => Self::new(trim, per_page).tight,
        };
        let side =
            |room: f32, page: f32, share: f32| share * room.max(LEAST_SHARE_OF_SLOT * page / per_page as f32);
        let area = size(
            side(room.width, trim.width, ROADS_SHARE[0]),
            side(room.height, trim.height, ROADS_SHARE[1]),
        );
        Self { area, tight: area }
    }

    pub fn on_two_pages(self) -> Self {
        let [area, tight] =
            [self.area, self.tight].map(|room| size(2.0 * room.width - SIGNS_AT_SPINE, room.height));
        Self { area, tight }
    }

    /// The most of it that has this width over its height.
    pub fn in_proportion(self, aspect: f32) -> Self {
        let [area, tight] = [self.area, self.tight].map(|room| {
            let height = size(aspect, 1.0).scale_into(room);
            size(aspect * height, height)
        });
        Self { area, tight }
    }

    /// What the words and characters of a lesson or a rule leave for its maze.
    pub fn left_for(self, puzzle: &Puzzle, has_theme: bool) -> Self {
        if !puzzle.is_for_teaching() && !puzzle.has_marks() {
            return self;
        }
        let characters = if !puzzle.recipe.is_scene && (has_theme || puzzle.recipe.traits().is_a_track) {
            CHARACTERS
        } else {
            0.0
        };
        let in_sky =
            if puzzle.recipe.is_scene && puzzle.briefing.legend.is_some() { LEGEND_IN_SKY } else { 0.0 };
        self.without(size(0.0, INSTRUCTION + puzzle.briefing.height_below + characters - in_sky))
    }

    /// Less by what a page's decorations take. They shrink with a small slot, so they never take over a third.
    pub fn without(self, taken: Size) -> Self {
        let less = |side: f32, taken: f32| side - taken.min(side / 3.0);
        let [area, tight] = [self.area, self.tight]
            .map(|room| size(less(room.width, taken.width), less(room.height, taken.height)));
        Self { area, tight }
    }

    /// Any size that gives this corridor, between walls that are at least `wall` thick.
    fn free_size(self, recipe: &Recipe, corridor: Corridor, style: Style, wall: f32) -> Sizing {
        let least_cell = planned_cell(recipe, corridor, style, wall);
        let (area, tiling) = (self.area, recipe.tiling);
        let finest = tiling.most_columns(self.tight, PENCIL * SPARE);
        let columns_for = |cell: f32| tiling.most_columns(area, cell).min(finest);
        let for_corridor = self.most_columns(recipe, least_cell).min(finest);
        // A real maze, in a shape that can be recognised, matters more than an age's wide corridors.
        let needed = recipe.needed_columns(area);
        let needed = if needed > for_corridor + 1 { recipe.legible_columns(area) } else { needed };
        let mut most = for_corridor.max(needed.min(columns_for(PENCIL * SPARE)));
        while recipe.motif_side(recipe.filling(most, area)) > limits::CORRIDORS_ALONG_MOTIF
            && most > recipe.fewest_columns()
        {
            most -= 1;
        }
        Sizing::Free { area, roomy: columns_for(ROOMY_CELL.max(least_cell)), most }
    }

    fn most_columns(self, recipe: &Recipe, least_cell: f32) -> u32 {
        match recipe.motif() {
            Some(motif) => self.columns_for_motif(recipe, motif, least_cell),
            None => recipe.tiling.most_columns(self.area, least_cell),
        }
    }

    /// Whether the largest grid that a puzzle may get has its corridors here.
    pub fn has_room_for(self, puzzle: &Puzzle) -> bool {
        let (recipe, wall) = (&puzzle.recipe, puzzle.wall.unwrap_or(0.0));
        let least_cell =
            planned_cell(recipe, with_room_for_marks(puzzle.corridor, recipe), puzzle.style, wall);
        let (largest, most) = (recipe.largest(), self.most_columns(recipe, least_cell));
        largest.columns <= most && largest.rows <= recipe.filling(most, self.area).rows
    }

    /// The direction in which it has room to spare, and what is left when so much is taken from that.
    pub fn with_characters(self, recipe: &Recipe, taken: f32) -> (Point, Self) {
        // A grid takes the shape of whatever room is left, but a motif keeps its own.
        let own =
            recipe.motif().map_or(WIDE, |motif| WIDE_FOR_MOTIF * motif.size().width / motif.size().height);
        let border = if recipe.drawing.is_some() { BORDER_ROUND_A_DRAWING } else { size(BORDER, 0.0) };
        if self.area.width > own * self.area.height {
            (point(1.0, 0.0), self.without(size(taken, CAPTION + border.height)))
        } else {
            (
                point(0.0, 1.0),
                self.without(size(
                    border.width.min(MOST_SHARE_FOR_BORDER * self.area.width),
                    taken + CAPTION,
                )),
            )
        }
    }

    /// Only the motif has to fit the slot, and not the whole grid round it.
    fn columns_for_motif(self, recipe: &Recipe, motif: Motif, least_cell: f32) -> u32 {
        let taken = self.area.height
            * if matches!(motif, Motif::Silhouette(_)) { CHARACTERS_SHARE } else { CAPTION_SHARE };
        let printed = motif.size().scale_into(size(self.area.width + MOTIF_GAIN, self.area.height - taken));
        let cell = |columns: u32| {
            printed / motif.size().scale_into(recipe.tiling.extent(recipe.filling(columns, self.area)))
        };
        (recipe.fewest_columns()..)
            .take_while(|&columns| cell(columns) >= least_cell)
            .last()
            .unwrap_or(recipe.fewest_columns())
    }

    /// The size that lies `along` the way from the first of `sizes` to the second.
    fn given_size(self, recipe: &Recipe, sizes: MazeSizes, along: f64) -> Dimensions {
        let [from, to] = sizes.0;
        let step = if from == to { 1.0 } else { f64::from(recipe.traits().size_step) };
        let between = |from: u32, to: u32| {
            (((f64::from(from) + (f64::from(to) - f64::from(from)) * along) / step).round() * step) as u32
        };
        let columns = between(from.0, to.0);
        let rows_of = |(columns, rows): (u32, Option<u32>)| {
            rows.unwrap_or_else(|| recipe.filling(columns, self.area).rows)
        };
        let rows = if from.1.or(to.1).is_some() {
            between(rows_of(from), rows_of(to))
        } else {
            rows_of((columns, None))
        };
        Dimensions { columns, rows }
    }
}

impl Section {
    pub fn given_size(&self, recipe: &Recipe, slot: Slot) -> Option<Dimensions> {
        Some(slot.given_size(recipe, self.size?, self.progress(recipe.place)))
    }

    /// The size that is given, or else any that has the puzzle's corridors and room for its marks.
    pub fn sizing(&self, puzzle: &Puzzle, recipe: &Recipe, slot: Slot) -> Sizing {
        if let Some(size) = self.given_size(recipe, slot) {
            return Sizing::Fixed(size);
        }
        let corridor = with_room_for_marks(puzzle.corridor, recipe);
        match slot.free_size(recipe, corridor, puzzle.style, puzzle.wall.unwrap_or(0.0)) {
            Sizing::Free { area, most, .. } if matches!(puzzle.corridor, Corridor::Shaded(_)) => {
                Sizing::Fixed(self.size_of_portrait(recipe, area, most))
            }
            free => free,
        }
    }
}

fn with_room_for_marks(corridor: Corridor, recipe: &Recipe) -> Corridor {
    corridor.at_least(match recipe.traits().marks {
        None => 0.0,
        Some(needs) if needs.lie_in_bays && recipe.is_scene => ROAD_WITH_BAYS,
        Some(needs) => WHITE_FOR_A_MARK + WHITE_FOR_A_CHARACTER * needs.longest.saturating_sub(1) as f32,
    })
}

fn planned_cell(recipe: &Recipe, corridor: Corridor, style: Style, wall: f32) -> f32 {
    // The room of a scene is reckoned with the widest margins, so it needs nothing to spare.
    // A smooth shape of contours fills its box to the very edge, unlike one that a tiling is laid over.
    if (recipe.motif().is_some() && !recipe.tiling.is_composed()) || recipe.is_scene {
        corridor.least_cell(recipe.tiling, style, false, wall)
    } else {
        corridor.planned_cell(recipe.tiling, style, recipe.is_woven(), wall) * SPARE
    }
}

/// Of the sizes that are free, the one that suits a lesson's task. `level` is its solver's, if that is known.
pub fn suited_to_task(recipe: &Recipe, level: Option<f64>) -> Sizing {
    let Sizing::Free { area, most, .. } = recipe.sizing else { return recipe.sizing };
    let least =
        if recipe.traits().marks.is_some() { recipe.needed_columns(area) } else { recipe.fewest_columns() };
    let wanted = recipe.family.suited_columns(recipe, area, level).unwrap_or(least);
    Sizing::Fixed(recipe.filling(wanted.min(most).max(least), area))
}
