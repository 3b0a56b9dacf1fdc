//! The puzzles of a section: each maze's keys are read once, into a recipe.

use std::sync::Arc;

use super::corridor::Corridor;
use super::shapes::Shapes;
use super::sizes::Slot;
use super::supplies::ForFamily;
use super::{Section, levels, seeds};
use crate::basics::choice::canonical;
use crate::basics::random::Fingerprint;
use crate::diagnostic::{Diagnostic, Remedy, Result};
use crate::family::{self, Kept, Request};
use crate::grid::{Cutting, Stencil, Tiling};
use crate::maze::{Briefing, GridCache, Legend, Outline, Recipe, Sizing, Wishes};
use crate::plan::artwork::{ArtCache, DoorPictures};
use crate::plan::class::Set;
use crate::plan::labels::Wording;
use crate::plan::theme::decor::Decor;
use crate::plan::typefaces::Typefaces;
use crate::spec::Spec;
use crate::spec::book::{Mix, Style};
use crate::spec::values::ShapeSource;

/// The height that a character above a maze and one below it take: large ones, and small ones.
const ROOM_FOR_CHARACTERS: [f32; 2] = [150.0, 90.0];

#[derive(Clone)]
pub struct Puzzle {
    pub recipe: Recipe,
    /// As printed. In a class, each set counts from 1.
    pub number: usize,
    pub section: usize,
    /// That section, with the keys of this maze's turn in a mix.
    pub variant: Arc<Section>,
    pub set: Option<usize>,
    pub style: Style,
    pub door_pictures: Option<DoorPictures>,
    pub decor: Decor,
    pub briefing: Briefing,
    /// The wall weight that the section's age asks for.
    pub wall: Option<f32>,
    pub corridor: Corridor,
    /// False if the target is only a default.
    pub is_level_asked: bool,
    /// False if its size had to be chosen, or was given, with corridors that are too narrow.
    pub has_room: bool,
    /// In a class where no level is asked for, all pupils aim at the one that is typical of mazes with this key.
    pub common_key: Option<Fingerprint>,
}

impl Puzzle {
    pub fn is_for_teaching(&self) -> bool {
        self.recipe.traits().is_for_teaching
    }

    pub fn has_several_starts(&self) -> bool {
        self.briefing.legend == Some(Legend::Starts)
    }

    /// Whether it is a whole picture, which takes no tint under it.
    pub fn has_own_ground(&self) -> bool {
        self.recipe.is_scene || self.recipe.is_on_terraces() || self.recipe.portrait.is_some()
    }

    pub fn has_marks(&self) -> bool {
        self.recipe.traits().marks.is_some()
    }
}

pub struct Planner<'a> {
    pub spec: &'a Spec,
    pub sections: &'a [Section],
    pub labels: &'a Wording,
    pub typefaces: &'a Typefaces,
    pub cache: &'a ArtCache,
    pub shapes: Shapes<'a>,
    pub grids: GridCache,
    pub has_color: bool,
    pub has_facing_pages: bool,
    /// The pupils of a class, and the one who is being planned for.
    pub sets: &'a [Set],
    pub pupil: Option<&'a Set>,
    pub kept: Kept,
    /// A note on the first section in which no drawing of its theme fits.
    pub lack_of_drawings: Option<Diagnostic>,
}

impl Planner<'_> {
    /// The puzzles of the section at `index`, numbered on from `before`.
    pub fn puzzles(&mut self, index: usize, before: usize) -> Result<Vec<Puzzle>> {
        let section = &self.sections[index];
        let entries = section.keys.mix.iter().flat_map(Mix::entries).enumerate();
        let mut variants: Vec<_> =
            entries.map(|(place, entry)| Arc::new(section.under(entry, Some(place)))).collect();
        if variants.is_empty() {
            variants.push(Arc::new(section.clone()));
        }
        let mut drawings: Vec<&str> =
            section.keys.drawing.0.iter().take(section.count).map(|name| &**name).collect();
        drawings.retain(|&name| name != "none");
        self.shapes.read_ahead(&drawings);
        (0..section.count)
            .map(|place| self.puzzle(&variants[place % variants.len()], place, before))
            .collect()
    }

    /// The own level of the pupil who is being planned for.
    pub fn pupils_level(&self) -> Option<f64> {
        self.pupil?.level()
    }

    /// Points a diagnostic, and its remedy, at a key.
    pub(super) fn blame(&self, section: &Section, key: &str, cause: Diagnostic) -> Diagnostic {
        let remedy = cause.remedy().map(|remedy| remedy.clone().under(&section.table_of(key)));
        cause.with_remedy(remedy).at(self.spec.at(&section.path_of(key)))
    }

    pub(super) fn puzzle(&mut self, section: &Arc<Section>, place: usize, before: usize) -> Result<Puzzle> {
        let keys = &section.keys;
        let mut recipe = self.recipe(section, place)?;
        self.choose_family(section, &mut recipe)?;
        let is_tube =
            recipe.is_woven() || recipe.traits().is_a_track || recipe.traits().needs_tubes || recipe.is_scene;
        let style = keys.style.cycled(place).unwrap_or(if is_tube { Style::Tube } else { Style::Line });
        let is_contour = recipe.tiling == Tiling::Contour;
        let may_be_smooth = recipe.format.smooths_masks && !recipe.is_scene && !recipe.has_seam;
        let is_smooth = is_contour || (may_be_smooth && style == Style::Line);
        recipe.outline = keys.outline.unwrap_or(if is_smooth { Outline::Smooth } else { Outline::Steps });
        let whole_slot = if recipe.is_scene { section.slot } else { section.slot_for(&recipe) };
        recipe.mask = self.mask(section, &recipe, whole_slot)?;
        recipe.wishes.real_wrong_turns = section.real_wrong_turns(&recipe);
        let mut puzzle = Puzzle {
            briefing: recipe.family.briefing(),
            number: before + place + 1,
            section: section.index,
            variant: section.clone(),
            set: None,
            style,
            door_pictures: None,
            decor: Decor::default(),
            wall: section.preset(place).map(|age| age.least_wall),
            corridor: section.corridor(&recipe),
            is_level_asked: section.is_level_asked(),
            has_room: true,
            common_key: None,
            recipe,
        };
        let mut slot = self.give_size(&mut puzzle);
        // An outline that nobody asked for never causes a refusal.
        if keys.outline.is_none()
            && is_smooth
            && !is_contour
            && puzzle.recipe.mask.is_some()
            && puzzle.recipe.check().is_err()
        {
            puzzle.recipe.outline = Outline::Steps;
            puzzle.recipe.mask = self.mask(section, &puzzle.recipe, slot)?;
            slot = self.give_size(&mut puzzle);
        }
        if !puzzle.has_room && self.shorten_name(&mut puzzle, slot)? {
            slot = self.give_size(&mut puzzle);
        }
        self.check(section, &puzzle.recipe, style)?;
        self.check_hidden_picture(&puzzle, slot)?;
        section.aim(&mut puzzle, self.pupils_level());
        Ok(puzzle)
    }

    /// Returns the room that the size was chosen for.
    fn give_size(&self, puzzle: &mut Puzzle) -> Slot {
        let section = puzzle.variant.clone();
        let has_theme = self.spec.book.theme.is_some() || section.keys.theme.is_some();
        let whole = section.slot_for(&puzzle.recipe).left_for(puzzle, has_theme);
        let mut slots = vec![whole];
        if self.spec.format.deals_courses
            && section.has_characters
            && !puzzle.recipe.is_scene
            && !puzzle.recipe.has_seam
        {
            let rooms = if puzzle.recipe.drawing.is_some() {
                &ROOM_FOR_CHARACTERS[1..]
            } else {
                &ROOM_FOR_CHARACTERS[..]
            };
            // A lesson or a rule has left its characters their room already, above and below.
            if puzzle.is_for_teaching() || puzzle.has_marks() {
                puzzle.recipe.wishes.door_axis = Some(section.slot.with_characters(&puzzle.recipe, 0.0).0);
            } else {
                puzzle.recipe.wishes.door_axis = Some(whole.with_characters(&puzzle.recipe, 0.0).0);
                slots = rooms.iter().map(|&taken| whole.with_characters(&puzzle.recipe, taken).1).collect();
                // Characters give way to a level that is asked for, and to a maze's own need of cells.
                slots.push(whole);
            }
        }
        let wanted = self.wanted_level(puzzle);
        let mut chosen = whole;
        for (index, &slot) in slots.iter().enumerate() {
            puzzle.recipe.sizing = section.sizing(puzzle, &puzzle.recipe, slot);
            (puzzle.has_room, chosen) = (slot.has_room_for(puzzle), slot);
            let may_be_easier =
                index + 2 == slots.len() && !puzzle.is_level_asked && self.pupils_level().is_none();
            let is_in_reach = wanted.is_none_or(|level| levels::hardest_default(&puzzle.recipe) >= level);
            if puzzle.has_room && (is_in_reach || may_be_easier) {
                break;
            }
        }
        chosen
    }

    /// The level of a puzzle's place on its section's one curve, for the pupil who is being planned for.
    pub(super) fn wanted_level(&self, puzzle: &Puzzle) -> Option<f64> {
        let on_curve = |place| puzzle.variant.level_on_shared_curve(place);
        let level = on_curve(puzzle.recipe.place);
        let rise = level.zip(on_curve(0)).map_or(0.0, |(level, first)| level - first);
        self.pupils_level().map(|own| levels::for_pupil(puzzle, own, rise)).or(level)
    }

    /// All but the family, the mask, the size and the level, which depend on the rest.
    fn recipe(&mut self, section: &Section, place: usize) -> Result<Recipe> {
        let keys = &section.keys;
        let drawing = keys
            .drawing
            .cycled(place)
            .filter(|name| &**name != "none")
            .map(|name| self.shapes.drawing(&name));
        let is_scene = keys.scene.cycled(place).is_some_and(|name| canonical(&name) != "none");
        let rerolls = keys.reroll.0.iter().filter(|rerolled| rerolled.0 == place as u64 + 1).count();
        Ok(Recipe {
            format: if is_scene { self.spec.format.at_least_third() } else { self.spec.format },
            key: seeds::of_maze(section.key, place, rerolls),
            place,
            sizing: Sizing::Free { area: section.slot.area, roomy: 0, most: 0 },
            target: None,
            algorithm: keys.algorithm.cycled(place),
            grain: keys.grain.cycled(place).unwrap_or_default(),
            family: family::usual(),
            weave: keys.weave.unwrap_or_default().0,
            tiling: keys.grid.cycled(place).unwrap_or_default(),
            mask: None,
            outline: Outline::Steps,
            drawing: drawing.transpose().map_err(self.spec.blame(&section.path_of("drawing")))?,
            cutting: Cutting::default(),
            portrait: self.portrait(section, place)?,
            doors: keys.doors.cycled(place),
            has_decoys: keys.decoys.unwrap_or_default().0,
            has_seam: keys.spread.unwrap_or_default().0,
            is_scene,
            wishes: Wishes::default(),
        })
    }

    fn choose_family(&mut self, section: &Section, recipe: &mut Recipe) -> Result<()> {
        let (place, mut kept) = (recipe.place, std::mem::take(&mut self.kept));
        let mut request = Request {
            spec: self.spec,
            keys: &section.keys,
            table_of: &|key| section.table_of(key),
            place,
            age: section.age.map(|age| age.group_at(section.progress(place))),
            years: section.age.map(|age| age.year_at(section.progress(place))),
            has_level: section.difficulty.is_some() || self.sets.iter().any(|set| set.level().is_some()),
            has_color: self.has_color,
            supplies: &mut ForFamily { planner: self, section },
            kept: &mut kept,
        };
        let chosen = family::choose(&mut request, recipe);
        self.kept = kept;
        chosen
    }

    fn mask(&mut self, section: &Section, recipe: &Recipe, slot: Slot) -> Result<Option<Arc<Stencil>>> {
        let source = section.keys.mask.cycled(recipe.place);
        let mask = source.map(|source| self.stencil(section, source, recipe.outline, slot));
        mask.transpose().map_err(self.spec.blame(&section.path_of("mask")))
    }

    pub(super) fn stencil(
        &mut self,
        section: &Section,
        source: ShapeSource,
        outline: Outline,
        slot: Slot,
    ) -> Result<Arc<Stencil>> {
        // Stored books whose class has only `copies` have such masks as they were typed.
        let has_names = self.spec.book.class.as_ref().is_some_and(|class| class.names.is_some());
        let source = match (source, self.pupil.filter(|_| has_names)) {
            (ShapeSource::Letters { text, font }, Some(pupil)) => {
                ShapeSource::Letters { text: pupil.spell(&text), font }
            }
            (source, _) => source,
        };
        let stencil = self.shapes.stencil(&source, outline, slot.area)?;
        if section.is_inverted { self.shapes.inverted(&stencil) } else { Ok(stencil) }
    }

    /// Refuses what cannot be made or drawn, at the key that is at fault.
    fn check(&self, section: &Section, recipe: &Recipe, style: Style) -> Result<()> {
        recipe
            .check()
            .map_err(|refusal| self.blame(section, refusal.key, refusal.cause.with_remedy(refusal.remedy)))?;
        if style != Style::Line && !recipe.traits().takes_style {
            let cause =
                error!("style-without-walls", "a grid without walls has no style", "<remove `style`>");
            return Err(self.blame(
                section,
                "style",
                cause.with_remedy(Remedy::remove("Leave this out", "style")),
            ));
        }
        if style != Style::Line && (recipe.tiling.is_composed() || recipe.portrait.is_some()) {
            let cause =
                error!("style-of-showpiece", "this maze is drawn in a way of its own", "<remove `style`>");
            return Err(self.blame(
                section,
                "style",
                cause.with_remedy(Remedy::remove("Leave this out", "style")),
            ));
        }
        if style == Style::Line || (recipe.motif().is_none() && !recipe.tiling.lattice().is_curved) {
            return Ok(());
        }
        let (what, or_else) = match recipe.drawing {
            Some(_) => (phrase!("a drawing"), phrase!("use the drawing as a `mask`")),
            None if recipe.motif().is_none() => {
                (phrase!("the <organic|hand-drawn> grid"), phrase!("<grid = \"cairo\">"))
            }
            None => (phrase!("a smooth outline"), phrase!("<outline = \"steps\">")),
        };
        let cause = error!(
            "style-needs-regular-cells",
            "{what} has cells of every shape, which only lines can draw",
            "<use style = \"line\">, or {or_else}",
            what,
            or_else
        )
        .with_remedy(Remedy::set("Draw it in lines", "style", "line"));
        Err(self.blame(section, "style", cause))
    }
}
