//! Scene files: a place, its kind of way, its scenery and its characters. docs/scenes.md explains the keys.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::Deserialize;

use super::source::{Source, as_key};
use super::theme::PairSpec;
use crate::basics::choice::choice;
use crate::basics::color::Color;
use crate::diagnostic::{Diagnostic, Result};

macro_rules! scenes {
    ($($name:literal)+) => { [$(($name, include_str!(concat!("../../assets/scenes/", $name, ".toml")))),+] };
}

const MOST_PICTURES: usize = 200;
/// Of looks, groups, or the things in one group.
const MOST_ENTRIES: usize = 60;
const LEAST_PAIRS: usize = 4;
const SIZES: std::ops::RangeInclusive<f32> = 1.0..=20.0;
const SCALES: std::ops::RangeInclusive<f32> = 0.5..=2.0;
/// The size of a picture that no table names: about that of a sheep.
const USUAL_SIZE: f32 = 4.0;
/// Letters and pencil lines must show on a way.
const DARKEST_WAY: f32 = 0.6;
const PALEST_EDGE: f32 = 0.42;

choice!(
    /// What is drawn on a way.
    RoadMarks, "kind of marks" {
        Plain = "none", Specks = "specks", Dashes = "dashes", Ripples = "ripples", Planks = "planks",
        Cobbles = "cobbles", Stars = "stars", Confetti = "confetti",
    }
);
choice!(
    /// What lines a way on both sides.
    Bank, "bank" { Tufts = "tufts", Stones = "stones", Pavement = "pavement", Glow = "glow" }
);
choice!(
    /// The small marks all over the ground.
    Texture, "texture" {
        Grass = "grass", Sand = "sand", Snow = "snow", Seabed = "seabed", Rock = "rock", Stars = "stars",
        Confetti = "confetti",
    }
);
choice!(
    /// What grows in from the foot and the sides of the page.
    Fringe, "fringe" { Leaves = "leaves", Mounds = "mounds", Weeds = "weeds", Surf = "surf", Craters = "craters", Bare = "none" }
);
choice!(
    /// The broad pattern of the land, under all else.
    Terrain, "terrain" { Slopes = "slopes", Patchwork = "patchwork", Lawn = "lawn", Dunes = "dunes" }
);
choice!(
    /// What is grey in black ink. A night is the land in a darker grey.
    GrayPart, "grey part" { Land = "land", Way = "way", Night = "night" }
);
choice!(
    /// What is seen beyond the land. With none there is no land, and all floats in the sky.
    Skyline, "skyline" {
        Hills = "hills", Fields = "fields", Woods = "woods", Mountains = "mountains", Volcanoes = "volcanoes",
        City = "city", Battlements = "battlements", Fence = "fence", Sea = "sea", Reef = "reef", Open = "none",
    }
);
choice!(Weather, "kind of weather" {
    Sun = "sun", Clouds = "clouds", Moon = "moon", Stars = "stars", Rainbow = "rainbow", Snow = "snow",
    Rays = "rays", Bunting = "bunting",
});
choice!(
    /// The ground that a group stands on.
    Patch, "patch" { Bare = "none", Glade = "glade", Pond = "pond", Field = "field", Pen = "pen" }
);

/// A picture is named as anywhere else: by an emoji, a built-in name, or a file.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SceneSpec {
    /// Who travels, and to what.
    pub pairs: Vec<PairSpec>,
    /// What lies on the roads under a rule: things to count or collect, and things to avoid.
    pub treasures: Vec<String>,
    pub hazards: Vec<String>,
    pub way: WaySpec,
    pub texture: Texture,
    pub terrain: Terrain,
    pub fringe: Fringe,
    pub gray: GrayPart,
    /// Seasons or times of day, which the pages take in turn.
    pub looks: Vec<SceneLook>,
    /// What stands in the clearings. The first has the largest, on every page.
    pub groups: Vec<Group>,
    /// What stands at dead ends.
    pub ends: Vec<String>,
    /// Animals and things that turn up once each, wherever there is room.
    pub strays: Vec<String>,
    /// Makes all the scenery larger or smaller. It is 1 unless it is given.
    pub scale: Option<f32>,
    /// About how many of the plants on a page are tall ones, such as trees.
    pub trees: Option<usize>,
    /// The share of the ground that is overgrown, from 0 to 1.
    pub thickets: f32,
    /// The longer side of each picture, where a house is 10.
    pub sizes: BTreeMap<String, f32>,
    /// Pictures that look to the left and have no lettering. No others are mirrored.
    pub faces_left: BTreeSet<String>,
    /// Pictures that fly or swim, and so cast no shadow.
    pub floats: BTreeSet<String>,
    /// Pictures whose line art is mostly black. They are scenery only in colour.
    pub color_only: BTreeSet<String>,
    /// Pictures that a child of eight would find babyish. They are scenery and characters only for younger ones.
    pub young_only: BTreeSet<String>,
    /// Sets of pictures that a child could take for each other. A page with one as a character has none as scenery.
    pub alike: Vec<BTreeSet<String>>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WaySpec {
    pub color: Color,
    /// The colour of the line on each side.
    pub edge: Color,
    pub marks: RoadMarks,
    pub bank: Bank,
    /// The ground's own colour, darkened, unless it is given.
    pub bank_color: Option<Color>,
}

impl Default for WaySpec {
    fn default() -> Self {
        let (color, edge) = (Color::from_bytes([251, 233, 186]), Color::from_bytes([122, 82, 43]));
        Self { color, edge, marks: RoadMarks::Specks, bank: Bank::Tufts, bank_color: None }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SceneLook {
    /// At the top of the page, and at the horizon.
    pub sky: [Color; 2],
    /// At the horizon, and at the foot of the page.
    pub land: [Color; 2],
    /// The colour of the skyline.
    pub far: Color,
    /// The colour of the fringe, of tufts and of shadows.
    pub shade: Color,
    /// The colours of thickets, of a patchwork's fields, or of the clouds and planets of space.
    pub tints: Vec<Color>,
    /// The colour of the flowers or berries on some of the thickets.
    pub blossom: Option<Color>,
    pub skyline: Skyline,
    pub weather: Vec<Weather>,
    /// Pictures in the sky.
    pub above: Vec<String>,
    /// Pictures that stand small on the horizon.
    pub horizon: Vec<String>,
    /// What grows in clumps on all ground that is left over, from trees to flowers.
    pub plants: Vec<String>,
}

impl Default for SceneLook {
    fn default() -> Self {
        Self {
            sky: [[126, 203, 245], [221, 243, 252]].map(Color::from_bytes),
            land: [[190, 226, 122], [150, 207, 96]].map(Color::from_bytes),
            far: Color::from_bytes([125, 192, 110]),
            shade: Color::from_bytes([62, 145, 70]),
            tints: Vec::new(),
            blossom: None,
            skyline: Skyline::Hills,
            weather: vec![Weather::Sun, Weather::Clouds],
            above: Vec::new(),
            horizon: Vec::new(),
            plants: Vec::new(),
        }
    }
}

impl SceneLook {
    /// Its tints in turn, or else its shade.
    pub fn tint(&self, turn: usize) -> Color {
        self.tints.get(turn % self.tints.len().max(1)).copied().unwrap_or(self.shade)
    }
}

/// Things that belong together, such as a pond and its ducks.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Group {
    /// One of these stands in the middle, and on no other part of the page.
    pub main: Vec<String>,
    /// These stand round it in turn, on the patch if there is one. A field is planted with one of them.
    pub with: Vec<String>,
    /// How many of those there may be.
    pub count: usize,
    pub patch: Patch,
    /// The patch's colour.
    pub color: Option<Color>,
}

impl Default for Group {
    fn default() -> Self {
        Self { main: Vec::new(), with: Vec::new(), count: 4, patch: Patch::Bare, color: None }
    }
}

/// The sizes and habits of the built-in pictures, which a scene need not repeat.
static KNOWN: LazyLock<SceneSpec> =
    LazyLock::new(|| toml::from_str(include_str!("../../assets/scenes/pictures.toml")).unwrap_or_default());

impl SceneSpec {
    pub const BUILT_IN: [(&str, &str); 12] = scenes!(
        "farm" "town" "forest" "river" "beach" "reef" "space" "snow" "haunted" "volcano" "castle" "party"
    );

    /// Reads the text of the scene file with this name. It loads no picture.
    pub fn parse(name: &str, text: &str) -> Result<Self> {
        let source = Source::new(name, text);
        let (table, spans) = source.table()?;
        let mut scene: Self = source.read(table)?;
        // In `sizes` the pictures' names are keys, and so have been respelled.
        let sized = |name: &str| Some((name.to_owned(), *scene.sizes.get(&as_key(name))?));
        let sizes: Vec<_> = scene.picture_names().into_iter().filter_map(sized).collect();
        scene.sizes.extend(sizes);
        match scene.fault() {
            Some((key, cause)) => Err(cause.at(source.locate(spans.find(key))).about_file(name)),
            None => Ok(scene),
        }
    }

    /// The first value that is out of range, with its key.
    fn fault(&self) -> Option<(&'static str, Diagnostic)> {
        let of_groups =
            self.groups.iter().flat_map(|group| [group.count, group.main.len(), group.with.len()]);
        let of_looks = (self.looks.iter()).flat_map(|look| {
            [look.weather.len(), look.tints.len(), look.above.len(), look.horizon.len(), look.plants.len()]
        });
        let counts = [
            ("looks", of_looks.fold(self.looks.len(), usize::max)),
            ("groups", of_groups.fold(self.groups.len(), usize::max)),
            ("ends", self.ends.len()),
            ("treasures", self.treasures.len()),
            ("hazards", self.hazards.len()),
            ("strays", self.strays.len()),
            ("trees", self.trees.unwrap_or(0)),
        ];
        Some(if self.picture_names().len() > MOST_PICTURES {
            let cause = error!(
                "scene-has-too-many-pictures",
                "a scene may have at most {most} pictures",
                "split it into two scenes",
                most = MOST_PICTURES
            );
            ("groups", cause)
        } else if let Some((key, _)) = counts.into_iter().find(|(_, count)| *count > MOST_ENTRIES) {
            let cause = error!(
                "scene-list-too-long",
                "a list or a count in a scene may be at most {most}",
                "make it smaller",
                most = MOST_ENTRIES
            );
            (key, cause)
        } else if let Some((name, _)) = self.sizes.iter().find(|(_, size)| !SIZES.contains(size)) {
            let cause = error!(
                "scenery-size-out-of-range",
                "the size of `{name}` must be from 1 to 20", "a flower is 2, a sheep 4 and a house 10", name
            );
            ("sizes", cause)
        } else if self.scale.is_some_and(|scale| !SCALES.contains(&scale)) {
            let cause = error!(
                "scene-scale-out-of-range",
                "a scene's scale must be from 0.5 to 2", "leave it out for the usual size"
            );
            ("scale", cause)
        } else if !(0.0..=1.0).contains(&self.thickets) {
            let cause = error!(
                "thickets-out-of-range",
                "the share of thickets must be from 0 to 1", "a wood has about 0.7"
            );
            ("thickets", cause)
        } else if self.way.color.lightness() < DARKEST_WAY {
            let cause = error!(
                "way-too-dark",
                "the way is too dark for a pencil line to show", "give it a paler colour"
            );
            ("way.color", cause)
        } else if self.way.edge.lightness() > PALEST_EDGE {
            let cause = error!(
                "way-edge-too-pale",
                "the way's edge is too pale to be seen", "give it a darker colour"
            );
            ("way.edge", cause)
        } else {
            return None;
        })
    }

    /// Every picture that a page of the scene may show, once each.
    pub fn picture_names(&self) -> Vec<&str> {
        let characters = self.pairs.iter().flat_map(|pair| [&*pair.start, &*pair.finish]);
        let all = self.scenery().chain(&self.treasures).chain(&self.hazards);
        let names: BTreeSet<&str> = all.map(String::as_str).chain(characters).collect();
        names.into_iter().collect()
    }

    fn scenery(&self) -> impl Iterator<Item = &String> {
        let of_looks = self.looks.iter().flat_map(|look| [&look.above, &look.horizon, &look.plants]);
        let of_groups = self.groups.iter().flat_map(|group| [&group.main, &group.with]);
        of_looks.chain(of_groups).chain([&self.ends, &self.strays]).flatten()
    }

    /// An older child is spared the babyish ones, while enough are left to take turns.
    pub fn pairs_for(&self, is_older: bool) -> Vec<&PairSpec> {
        let suits =
            |pair: &&PairSpec| !self.is_for_the_young(&pair.start) && !self.is_for_the_young(&pair.finish);
        let suited: Vec<&PairSpec> = self.pairs.iter().filter(suits).collect();
        if is_older && suited.len() >= LEAST_PAIRS { suited } else { self.pairs.iter().collect() }
    }

    pub fn size_of(&self, name: &str) -> f32 {
        self.sizes.get(name).or(KNOWN.sizes.get(name)).copied().unwrap_or(USUAL_SIZE)
    }

    pub fn is_facing_left(&self, name: &str) -> bool {
        self.faces_left.contains(name) || KNOWN.faces_left.contains(name)
    }

    pub fn are_alike(&self, one: &str, other: &str) -> bool {
        one == other
            || self.alike.iter().chain(&KNOWN.alike).any(|set| set.contains(one) && set.contains(other))
    }

    pub fn needs_color(&self, name: &str) -> bool {
        self.color_only.contains(name) || KNOWN.color_only.contains(name)
    }

    pub fn is_for_the_young(&self, name: &str) -> bool {
        self.young_only.contains(name) || KNOWN.young_only.contains(name)
    }

    pub fn is_floating(&self, name: &str) -> bool {
        self.floats.contains(name) || KNOWN.floats.contains(name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_scene_is_full_and_in_scale() {
        for (name, text) in SceneSpec::BUILT_IN {
            let scene = SceneSpec::parse(name, text).unwrap();
            assert!(
                scene.pairs.len() >= 8 && scene.pairs.iter().all(|pair| pair.caption.is_some()),
                "{name}"
            );
            let older = scene.pairs_for(true);
            assert!(
                older.len() >= 5 && older.iter().all(|pair| !scene.is_for_the_young(&pair.start)),
                "{name}"
            );
            assert!(scene.scenery().collect::<BTreeSet<_>>().len() >= 20, "{name}");
            assert!(scene.looks.len() >= 3, "{name}");
            for pair in &scene.pairs {
                let always_suits = |end: &&String| {
                    let is_rival = scene.are_alike(end, &pair.start) || scene.are_alike(end, &pair.finish);
                    !is_rival && !scene.is_for_the_young(end) && !scene.needs_color(end)
                };
                assert!(scene.ends.iter().filter(always_suits).count() >= 2, "ends in {name}");
            }
            for picture in scene.scenery() {
                let has_size = KNOWN.sizes.contains_key(picture) || scene.sizes.contains_key(picture);
                assert!(has_size, "{picture} in {name}");
            }
        }
    }

    #[test]
    fn a_size_holds_for_a_picture_with_hyphens_or_capitals_in_its_name() {
        let text = "ends = ['traffic-cone', 'My Lion.svg']\nsizes = { traffic-cone = 7, 'My Lion.svg' = 9 }";
        let scene = SceneSpec::parse("zoo.toml", text).unwrap();
        assert_eq!(["traffic-cone", "My Lion.svg"].map(|name| scene.size_of(name)), [7.0, 9.0]);
    }

    #[test]
    fn a_wrong_scene_is_refused_with_its_reason() {
        let wrong = [
            ("\ntextur = 'grass'", "zoo.toml:2"),
            ("sizes = { barn = nan }", "from 1 to 20"),
            ("scale = 0", "from 0.5 to 2"),
            ("way = { color = '#202020' }", "too dark"),
            ("way = { edge = '#eeeeee' }", "too pale"),
            ("groups = [{ count = 1000 }]", "at most 60"),
        ];
        for (text, reason) in wrong {
            assert!(SceneSpec::parse("zoo.toml", text).unwrap_err().to_string().contains(reason), "{text}");
        }
    }
}
