//! Scene files: a place, its kind of way, its scenery and its characters. docs/scenes.md explains the keys.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::Deserialize;

use super::theme::Pair;
use crate::basics::choice::choice;
use crate::basics::color::Color;
use crate::diagnostic::{Diagnostic, Result};

macro_rules! scenes {
    ($($name:literal)+) => { [$(($name, include_str!(concat!("../../assets/scenes/", $name, ".toml")))),+] };
}

const MOST_PICTURES: usize = 200;
/// Of looks, groups, or the things in one group.
const MOST_ENTRIES: usize = 60;
const SIZES: std::ops::RangeInclusive<f32> = 1.0..=20.0;
const SCALES: std::ops::RangeInclusive<f32> = 0.5..=2.0;
/// The size of a picture that no table names: about that of a sheep.
const USUAL_SIZE: f32 = 4.0;
/// Letters and pencil lines must show on a way.
const DARKEST_WAY: f32 = 0.6;
const PALEST_EDGE: f32 = 0.42;

choice!(
    /// What is drawn on a way.
    Marks, "kind of marks" {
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
    Texture, "texture" { Grass = "grass", Sand = "sand", Snow = "snow", Seabed = "seabed", Rock = "rock", Stars = "stars" }
);
choice!(
    /// What grows in from the foot and the sides of the page.
    Fringe, "fringe" { Leaves = "leaves", Mounds = "mounds", Weeds = "weeds", Surf = "surf", Bare = "none" }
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
    pub pairs: Vec<Pair>,
    pub way: Way,
    pub texture: Texture,
    pub fringe: Fringe,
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
    /// The share of the leftover ground that is overgrown, from 0 to 1.
    pub thickets: f32,
    /// The longer side of each picture, where a house is 10.
    pub sizes: BTreeMap<String, f32>,
    /// Pictures that look to the left and have no lettering. No others are mirrored.
    pub faces_left: BTreeSet<String>,
    /// Pictures that fly or swim, and so cast no shadow.
    pub floats: BTreeSet<String>,
    /// Pictures whose line art is mostly black. They are scenery only in colour.
    pub color_only: BTreeSet<String>,
    /// Sets of pictures that a child could take for each other. A page with one as a character has none as scenery.
    pub alike: Vec<BTreeSet<String>>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Way {
    pub color: Color,
    /// The colour of the line on each side.
    pub edge: Color,
    pub marks: Marks,
    pub bank: Bank,
    /// The ground's own colour, darkened, unless it is given.
    pub bank_color: Option<Color>,
}

impl Default for Way {
    fn default() -> Self {
        let (color, edge) = (Color::from_bytes([251, 233, 186]), Color::from_bytes([122, 82, 43]));
        Self { color, edge, marks: Marks::Specks, bank: Bank::Tufts, bank_color: None }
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
            skyline: Skyline::Hills,
            weather: vec![Weather::Sun, Weather::Clouds],
            above: Vec::new(),
            horizon: Vec::new(),
            plants: Vec::new(),
        }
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

    /// Reads a scene file's text. It loads no picture.
    pub fn parse(text: &str) -> Result<Self> {
        let scene: Self = toml::from_str(text).map_err(|cause| {
            let before = cause.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            Diagnostic::error(format!(
                "line {} of the scene: {}",
                before.split('\n').count(),
                cause.message()
            ))
            .fix("docs/scenes.md lists the keys of a scene file")
        })?;
        scene.check()?;
        Ok(scene)
    }

    fn check(&self) -> Result<()> {
        let refuse = |message: String, fix: &str| Err(Diagnostic::error(message).fix(fix));
        if self.picture_names().len() > MOST_PICTURES {
            return refuse(
                format!("a scene may have at most {MOST_PICTURES} pictures"),
                "split it into two scenes",
            );
        }
        let of_groups =
            self.groups.iter().flat_map(|group| [group.count, group.main.len(), group.with.len()]);
        let of_looks = (self.looks.iter())
            .flat_map(|look| [look.weather.len(), look.above.len(), look.horizon.len(), look.plants.len()]);
        let counts = [
            self.looks.len(),
            self.groups.len(),
            self.ends.len(),
            self.strays.len(),
            self.trees.unwrap_or(0),
        ];
        if of_groups.chain(of_looks).chain(counts).any(|count| count > MOST_ENTRIES) {
            return refuse(
                format!("a list or a count in a scene may be at most {MOST_ENTRIES}"),
                "make it smaller",
            );
        }
        if let Some((name, size)) = self.sizes.iter().find(|(_, size)| !SIZES.contains(size)) {
            let message = format!("the size of {name:?} is {size}, and must be from 1 to 20");
            return refuse(message, "a flower is 2, a sheep 4 and a house 10");
        }
        if self.scale.is_some_and(|scale| !SCALES.contains(&scale)) {
            return refuse(
                "a scene's `scale` must be from 0.5 to 2".into(),
                "leave it out for the usual size",
            );
        }
        if !(0.0..=1.0).contains(&self.thickets) {
            return refuse("`thickets` is a share, from 0 to 1".into(), "a wood has about 0.7");
        }
        if self.way.color.lightness() < DARKEST_WAY {
            return refuse(
                "the way is too dark for a pencil line to show".into(),
                "give [way] a paler `color`",
            );
        }
        if self.way.edge.lightness() > PALEST_EDGE {
            return refuse("the way's edge is too pale to be seen".into(), "give [way] a darker `edge`");
        }
        Ok(())
    }

    /// Every picture that a page of the scene may show, once each.
    pub fn picture_names(&self) -> Vec<&str> {
        let characters = self.pairs.iter().flat_map(|pair| [&*pair.start, &*pair.finish]);
        let names: BTreeSet<&str> = self.scenery().map(String::as_str).chain(characters).collect();
        names.into_iter().collect()
    }

    fn scenery(&self) -> impl Iterator<Item = &String> {
        let of_looks = self.looks.iter().flat_map(|look| [&look.above, &look.horizon, &look.plants]);
        let of_groups = self.groups.iter().flat_map(|group| [&group.main, &group.with]);
        of_looks.chain(of_groups).chain([&self.ends, &self.strays]).flatten()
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
            let scene = SceneSpec::parse(text).unwrap();
            assert!(
                scene.pairs.len() >= 8 && scene.pairs.iter().all(|pair| pair.caption.is_some()),
                "{name}"
            );
            assert!(scene.scenery().collect::<BTreeSet<_>>().len() >= 20, "{name}");
            assert!(scene.looks.len() >= 3 && !scene.ends.is_empty(), "{name}");
            for picture in scene.scenery() {
                let has_size = KNOWN.sizes.contains_key(picture) || scene.sizes.contains_key(picture);
                assert!(has_size, "{picture} in {name}");
            }
        }
    }

    #[test]
    fn a_wrong_scene_is_refused_with_its_reason() {
        let wrong = [
            ("\ntextur = 'grass'", "line 2"),
            ("sizes = { barn = nan }", "from 1 to 20"),
            ("scale = 0", "from 0.5 to 2"),
            ("way = { color = '#202020' }", "too dark"),
            ("way = { edge = '#eeeeee' }", "too pale"),
            ("groups = [{ count = 1000 }]", "at most 60"),
        ];
        for (text, reason) in wrong {
            assert!(SceneSpec::parse(text).unwrap_err().message().contains(reason), "{text}");
        }
    }
}
