//! A puzzle as a scene: the picture fills its room, and the words stand on white plates above and below the roads.

use std::sync::Arc;

use super::heading::{caption, heading};
use super::scene_heading::DISC;
use super::squeeze::Squeeze;
use super::{Room, cell_marks, check_room, footing, hunt, spine_signs, spread, tasks, too_fine};
use crate::basics::color::Color;
use crate::basics::geom::{Rect, Size, point, rect, size};
use crate::basics::limits;
use crate::diagnostic::Result;
use crate::frame::{Frame, Layer, Paint};
use crate::layout::checks::crowding::with_room_advice;
use crate::layout::figure::Figure;
use crate::layout::scene::{self, Edge, Roads, Stage};
use crate::layout::signs::legend;
use crate::layout::spot::{Country, Spot};
use crate::layout::styles::StyleSheet;
use crate::layout::symbols::rounded;
use crate::layout::text::{Align, Block, Type};
use crate::plan::{Puzzle, ROAD_WIDTH, Visit};

/// In points at full scale: from a frame to the plates at the sides and above, and from a plate's edge to its words.
const INSIDE_FRAME: [f32; 2] = [20.0, 14.0];
const PADDING: [f32; 2] = [8.0, 6.0];
const CORNER: f32 = 20.0;
const PLATE_LINE: f32 = 1.2;
/// In black ink. It is pale enough to colour over.
const LAND_TINT: f32 = 0.12;
/// In points: what the page's number may take, under a corner of the picture's room.
const FOLIO: Size = size(64.0, 22.0);
/// A legend under the heading, as a share of its usual size.
const LEGEND_SCALE: f32 = 0.9;
/// The roads never take this much of the top of their room, so a legend may hang there.
const LEAST_SKY: f32 = 0.03;
/// The room that is kept free of scenery round a rule's thing, in its widths.
const BAY_ROUND_THING: f32 = 1.25;
/// The words on a spread's signs take at most this share of a heading's width.
const SIGNS_SHARE: f32 = 0.75;
/// The roads shrink to no less than this share of their size, to make room for things to spot.
const LEAST_BESIDE_HUNT: f32 = 0.9;
/// The type on a pad's tag, as a share of the tag's height.
const TAG_TYPE: f32 = 0.72;

pub struct ScenePage<'a> {
    pub styles: StyleSheet<'a>,
    pub puzzle: &'a Puzzle,
    pub figure: &'a Figure<'a>,
    pub visit: &'a Visit,
    pub roads: &'a Arc<Roads>,
}

fn above_plate(room: Rect, plate: Rect) -> Rect {
    Rect { height: room.bottom().min(plate.y - PLATE_LINE) - room.y, ..room }
}

impl ScenePage<'_> {
    pub fn draw(
        &self,
        frame: &mut Frame,
        room: Room,
        answer_page: Option<usize>,
        squeeze: Squeeze,
    ) -> Result<Spot> {
        let Self { styles, puzzle, figure, visit, roads } = *self;
        let (grid, scale) = (figure.maze.grid(), styles.scale_for(room.slot.size()));
        // Across two pages the picture is painted as one. It spans the gutter, or else each page gives up a band there.
        let most_cell = room.slot.height / roads.rows as f32;
        let band = if room.half.is_some() && room.gutter.is_none() {
            spread::band(figure.maze.grid(), most_cell)
        } else {
            0.0
        };
        let (page, gutter) = (room.slot.inset_sides(0.0, 0.0, band, 0.0), room.gutter.unwrap_or(0.0));
        let slot =
            Rect { width: (page.width + gutter) * if room.half.is_some() { 2.0 } else { 1.0 }, ..page };
        let [at_sides, at_ends] =
            if room.bleed.is_some() { [PLATE_LINE; 2] } else { INSIDE_FRAME.map(|gap| gap * scale) };
        let (inner, padding) =
            (page.inset_sides(at_sides, at_ends, at_sides, at_ends), PADDING.map(|gap| gap * scale));
        let width = inner.width - 2.0 * padding[0];
        let is_worksheet = styles.plan.is_worksheet(puzzle.section);
        let head = squeeze.block(styles, (width, scale), |width, scale| match is_worksheet {
            true => self.sheet_heading(width, scale),
            false => self.book_heading(width, scale, answer_page),
        });
        // A legend hangs under the rule that it shows, and so leaves the foot of the picture free.
        let legend = squeeze.block(styles, (width, scale), |width, scale| {
            legend::block(styles, puzzle, figure.maze, width - 2.0 * CORNER * scale, LEGEND_SCALE * scale)
        });
        let task = squeeze.block(styles, (width, scale), |width, scale| match puzzle.briefing.legend {
            Some(_) => Block::default(),
            None => tasks::block(styles, puzzle, figure.maze, (width, scale), squeeze.is_compact),
        });
        let foot = footing(
            styles,
            puzzle,
            figure.maze,
            Block::default(),
            (width, scale),
            answer_page.filter(|_| is_worksheet),
        );
        let foot = Block::column([task, foot], Align::Left);
        let height = |words: &Block| {
            if words.frame.items.is_empty() { 0.0 } else { words.size.height + 2.0 * padding[1] }
        };
        let above = Rect { height: height(&head), ..inner };
        let below = rect(
            inner.x + slot.width - page.width,
            inner.bottom() - height(&foot),
            inner.width,
            height(&foot),
        );
        let floor = if below.height > 0.0 { below.y - padding[1] } else { slot.bottom() - at_ends / 2.0 };
        let tab_width = legend.size.width + 4.0 * padding[0];
        let tab = rect(
            inner.center().x - tab_width / 2.0,
            above.bottom() - 1.2 * padding[1],
            tab_width,
            height(&legend),
        );
        let top = above.bottom().max(tab.bottom() - LEAST_SKY * (floor - tab.bottom()));
        let between = rect(slot.x, top, slot.width - 2.0 * gutter, floor - top);
        check_room(styles, puzzle, between)?;
        let is_plain = legend.frame.items.is_empty() && below.height == 0.0 && !puzzle.has_marks();
        let hunt = (is_plain && !is_worksheet).then(|| self.place_of_hunt(room, between)).flatten();
        let between = hunt.map_or(between, |plate| above_plate(between, plate));
        // The seam must lie in the middle, as if both halves were as wide as the wider.
        let columns =
            grid.seam.map_or(roads.columns as f32, |seam| 2.0 * seam.max(roads.columns as f32 - seam));
        let place =
            scene::grid_place(between, columns, roads.rows as f32, puzzle.corridor.width() / ROAD_WIDTH);
        let place = place.pre_translate(grid.seam.map_or(0.0, |seam| columns / 2.0 - seam), 0.0);
        let spine = room.half.map(|_| Rect::centered(slot.center(), size(2.0 * gutter + 1.0, slot.height)));
        let parted = room.gutter.map(|gutter| figure.parted(&puzzle.recipe, 2.0 * gutter / place.sx));
        let figure = parted.as_ref().unwrap_or(figure);
        let roads = figure.roads.as_ref().unwrap_or(roads);
        let ground = room.bleed.map_or(slot, |sheet| {
            let outer = if room.half == Some(1) { sheet.right() - page.right() } else { page.x - sheet.x };
            if room.half.is_some() {
                Rect { x: slot.x - outer, width: slot.width + 2.0 * outer, ..sheet }
            } else {
                sheet
            }
        });
        if ROAD_WIDTH * place.sx < limits::PRINTED_CELL {
            return Err(too_fine(figure.maze.dimensions).at(styles.plan.at_section(puzzle.section)));
        }
        // The lower plate is only as wide as its words, so that a small legend hides little of the picture.
        let ink = foot.frame.bounds();
        let spare = (ink.x.min(width - ink.right()) - padding[0]).max(0.0);
        // The second page has no heading, so the words on the signs stand in that place.
        let signs =
            (band > 0.0).then(|| spine_signs::explanation(styles, figure, SIGNS_SHARE * width)).flatten();
        let signs = signs.filter(|words| height(words) <= above.height).unwrap_or_default();
        let signs_width = signs.size.width + 2.0 * padding[0];
        let beside =
            rect(above.center().x + page.width - signs_width / 2.0, above.y, signs_width, height(&signs));
        let plates = [
            (beside, 0.0, signs),
            (above, 0.0, head),
            (tab, -padding[0], legend),
            (below.inset_sides(spare, 0.0, spare, 0.0), spare, foot),
        ];
        let plates: Vec<(Rect, f32, Block)> =
            plates.into_iter().filter(|plate| plate.0.height > 0.0).collect();
        let has_color = styles.plan.stock.has_color;
        let side = BAY_ROUND_THING * figure.square_for_items() * place.sx;
        let items = figure.maze.marks.items.iter();
        let items =
            items.map(|item| Rect::centered(figure.center(item.cell).transformed(place), size(side, side)));
        let folios =
            [slot.x, slot.right() - FOLIO.width].map(|x| rect(x, slot.bottom(), FOLIO.width, FOLIO.height));
        let folios = folios.into_iter().filter(|_| room.bleed.is_some() && styles.plan.layout.pages.folios.0);
        let gray = styles.halo().filter(|_| !has_color).map(|_| styles.tint(LAND_TINT));
        let mut plain = Stage::of(visit, has_color, roads, place, ground);
        if gray.is_some() {
            plain.pictures = Box::new(|name, line| visit.toned_picture(name, line));
        }
        let keep_clear: Vec<Rect> =
            plates.iter().map(|plate| plate.0).chain(items).chain(spine).chain(folios).chain(hunt).collect();
        let things = puzzle.decor.item_pictures.iter().map(|picture| picture.0.as_str());
        let kept_out: Vec<&str> = things.chain(visit.elsewhere.iter().map(String::as_str)).collect();
        let stage = Stage {
            key: figure.maze.walls_key(),
            edge: if room.bleed.is_some() { Edge::Bleed } else { Edge::Framed },
            safe: slot,
            keep_clear: &keep_clear,
            kept_out: &kept_out,
            least_line: styles.weight(0.0),
            // A rule's things lie in bays of their own.
            has_letters: puzzle.has_marks() && figure.maze.marks.items.is_empty(),
            gray,
            ..plain
        };
        let painting = scene::paint(&stage);
        let mut art = painting.frame;
        art.restyle(|paint| paint.with_color(styles.printable(paint.color())));
        art.on_layer(Layer::Words, |art| self.name_the_pads(art, painting.tags));
        cell_marks::on_puzzle(styles, &mut art, puzzle, figure, place)
            .map_err(|cause| with_room_advice(cause, styles.plan, puzzle))?;
        let mut words = Frame::default();
        words.on_layer(Layer::Words, |frame| {
            // The tab's upper corners are hidden in the heading's plate.
            let shape = |area: Rect| {
                if area == tab { area.inset_sides(0.0, -2.0 * padding[1], 0.0, 0.0) } else { area }
            };
            self.plates(frame, plates.iter().map(|plate| shape(plate.0)), scale);
            for (plate, spare, words) in plates {
                words.put(frame, plate.origin() + point(padding[0] - spare, padding[1]));
            }
            if let Some((plate, finds)) =
                hunt.and_then(|at| Some((at, hunt::block(styles, &stage, &painting.scenery)?)))
            {
                self.plates(frame, [plate].into_iter(), scale);
                finds.put_centered(frame, plate.center());
            }
        });
        let to_grid = place.invert().unwrap_or_default();
        let scenery =
            painting.scenery.into_iter().map(|(name, area)| (name, area.transformed(to_grid))).collect();
        let country = Some(Country {
            roads: roads.clone(),
            scenery,
            characters: painting.characters.map(|area| area.transformed(to_grid)),
        });
        let pieces = match (grid.seam, room.gutter) {
            (Some(seam), Some(_)) => {
                spread::pieces_of_picture(seam + roads.gap / 2.0, slot.width - page.width)
            }
            (Some(_), None) => spread::pieces(grid, place, room.slot.width),
            (None, _) => Vec::new(),
        };
        let has_caption = puzzle.decor.caption.is_some();
        let spot = Spot { place, art, country, pieces, white: ROAD_WIDTH, has_caption, ..Spot::default() };
        let picture = match (room.half, room.bleed) {
            (Some(half), Some(sheet)) => spread::half_of_picture(&spot.art, spot.pieces[half].shift, sheet),
            (Some(half), None) => spread::half(styles, figure, &spot, half, room),
            (None, _) => spot.art.clone(),
        };
        frame
            .items
            .extend(picture.items.into_iter().chain(spot.part_on(room.half.unwrap_or(0), &words).items));
        Ok(spot)
    }

    /// At the foot of a whole page, if the roads `between` can give way to it and stay as wide as they must be.
    /// With bleed it stands between the places of the page's number.
    fn place_of_hunt(&self, room: Room, between: Rect) -> Option<Rect> {
        let (plan, slot, least) = (self.styles.plan, room.slot, self.puzzle.corridor.width() / ROAD_WIDTH);
        let is_whole_page = room.half.is_none() && plan.sections[self.puzzle.section].per_page == 1;
        let plate = hunt::plate(self.styles).filter(|_| is_whole_page)?;
        let is_by_folio = room.bleed.is_some() && plan.layout.pages.folios.0;
        let foot = slot.bottom() + if is_by_folio { self.styles.small().leading() + PADDING[1] } else { 0.0 };
        let plate = Rect::centered(point(slot.center().x, foot - plate.height / 2.0 - PLATE_LINE), plate);
        let cell =
            |room| scene::grid_place(room, self.roads.columns as f32, self.roads.rows as f32, least).sx;
        let has_room = plate.width <= slot.width - 2.0 * FOLIO.width
            && cell(above_plate(between, plate))
                >= cell(between).min(least).max(LEAST_BESIDE_HUNT * cell(between));
        has_room.then_some(plate)
    }

    /// Tags that would be too small to read are left out, since the arrow tells the start.
    fn name_the_pads(&self, frame: &mut Frame, tags: [Rect; 2]) {
        let styles = self.styles;
        for (area, (label, color)) in tags.into_iter().zip([("start", scene::GO), ("finish", scene::STOP)]) {
            let (name, unit) = (styles.labels.get(label), Type { size: 1.0, ..styles.strong() });
            let size = (TAG_TYPE * area.height).min((area.width - 0.6 * area.height) / unit.width(name));
            if size >= styles.least_mark() && !name.is_empty() {
                let color = if styles.plan.stock.has_color { color } else { Color::BLACK };
                rounded(frame, area, area.height / 2.0, Paint::Fill(color));
                Type { size, ..unit }
                    .colored(Color::WHITE)
                    .tight_line(name)
                    .put_centered(frame, area.center());
            }
        }
    }

    /// On a page in black ink they need a line, since the sky is white too. It runs round two that overlap as one.
    fn plates(&self, frame: &mut Frame, areas: impl Iterator<Item = Rect> + Clone, scale: f32) {
        let line = self.styles.weight(PLATE_LINE * scale);
        let coats = [(-line / 2.0, Color::BLACK), (line / 2.0, Color::WHITE)];
        for (inset, color) in coats.into_iter().skip(self.styles.plan.stock.has_color.into()) {
            for area in areas.clone() {
                let radius = (CORNER * scale).min(area.height / 2.0);
                let radius = if area.height > 2.0 * DISC * scale { radius / 2.0 } else { radius };
                rounded(frame, area.inset(inset), radius - inset, Paint::Fill(color));
            }
        }
    }

    fn sheet_heading(&self, width: f32, scale: f32) -> Block {
        let caption = caption(self.styles, self.puzzle, size(width, width), scale);
        heading(self.styles, self.puzzle, self.figure.maze.level(), Some(caption), (width, scale))
    }
}
