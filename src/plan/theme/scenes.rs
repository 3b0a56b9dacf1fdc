//! Which scene each maze is set in, with its characters. None of it decides a maze.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::turns::Turns;
use crate::art::library::{unknown_picture, usual_name};
use crate::art::scenery::{self, Inking, Tones};
use crate::basics::choice::canonical;
use crate::basics::random::Fingerprint;
use crate::diagnostic::{Result, unknown};
use crate::frame::Frame;
use crate::plan::artwork::{Artwork, Pair};
use crate::spec::scene::SceneSpec;
use crate::spec::theme::{PairSpec, ThemeSpec};
use crate::spec::{Inputs, is_path};

/// A scene, with the author's pictures that it names.
pub struct Scene {
    pub name: String,
    pub spec: SceneSpec,
    pub is_built_in: bool,
    files: HashMap<String, Arc<Frame>>,
}

/// One page's use of a scene.
#[derive(Clone)]
pub struct Visit {
    pub scene: Arc<Scene>,
    /// Counts the scene's pages, so that each looks unlike the last.
    pub turn: usize,
    pub characters: Option<Pair>,
    pub is_for_older: bool,
    /// Those of the book's story who must not stand about in the scenery.
    pub elsewhere: Vec<String>,
}

impl Visit {
    /// A picture of the scene or one of its characters. Line art has lines of so many hundredths of its side.
    pub fn picture(&self, name: &str, has_color: bool, line: f32) -> Option<Arc<Frame>> {
        let built_in =
            || if has_color { scenery::picture(name, Inking::Color) } else { scenery::line_art(name, line) };
        self.own_or(name, built_in)
    }

    /// The same in black ink, with the greys that suit the age.
    pub fn toned_picture(&self, name: &str, line: f32) -> Option<Arc<Frame>> {
        let tones = if self.is_for_older { Tones::Deep } else { Tones::Pale };
        self.own_or(name, || scenery::toned_art(name, line, tones))
    }

    fn own_or(&self, name: &str, built_in: impl FnOnce() -> Option<Arc<Frame>>) -> Option<Arc<Frame>> {
        let character = || {
            let Pair { names, pictures } = self.characters.as_ref()?;
            Some(Arc::new(pictures[names.iter().position(|own| own == name)?].clone()))
        };
        self.scene.files.get(name).cloned().or_else(built_in).or_else(character)
    }
}

impl Scene {
    fn load(name: &str, inputs: &Inputs, artwork: &mut Artwork) -> Result<Self> {
        if !is_path(name) {
            let known =
                SceneSpec::BUILT_IN.map(|scene| scene.0).into_iter().chain(["theme", "none", "a scene file"]);
            let built_in = SceneSpec::BUILT_IN.into_iter().find(|scene| scene.0 == canonical(name));
            let (name, text) = built_in.ok_or_else(|| unknown("scene", name, known))?;
            let spec = SceneSpec::parse(name, text)?;
            return Ok(Self { name: name.to_owned(), spec, is_built_in: true, files: HashMap::new() });
        }
        let (spec, path) = (SceneSpec::parse(name, &inputs.text(name)?)?, name.replace('\\', "/"));
        let (folder, mut files) = (Path::new(&path).parent().unwrap_or(Path::new("")), HashMap::new());
        for picture in spec.picture_names().into_iter().filter(|picture| !is_built_in(picture)) {
            if !is_path(picture) {
                return Err(unknown_picture(picture).about_file(name));
            }
            let file = folder.join(picture).to_string_lossy().replace('\\', "/");
            files.insert(picture.to_owned(), artwork.picture(&file)?);
        }
        Ok(Self { name: name.to_owned(), spec, is_built_in: false, files })
    }

    /// One of those that it names, in the book's ink.
    pub fn picture(&self, name: &str, artwork: &Artwork) -> Result<Arc<Frame>> {
        self.files.get(name).cloned().map_or_else(|| artwork.in_scene(name), Ok)
    }

    /// Two of its own characters.
    pub fn pair(&self, names: [&str; 2], artwork: &Artwork) -> Result<Pair> {
        let pictures =
            [self.picture(names[0], artwork)?, self.picture(names[1], artwork)?].map(Arc::unwrap_or_clone);
        Ok(Pair { names: names.map(str::to_owned), pictures: Arc::new(pictures) })
    }
}

fn is_built_in(picture: &str) -> bool {
    usual_name(picture).is_some() || scenery::prop_name(picture).is_some()
}

/// The scenes of a book as it is decorated from front to back, each with the number of its pages so far.
#[derive(Default)]
pub struct Tour {
    visited: HashMap<String, (Arc<Scene>, usize)>,
    /// For each scene, whose turn it is among its pairs.
    pairs: HashMap<String, Turns>,
    /// How many mazes a theme has chosen the scene for.
    dealt: usize,
}

impl Tour {
    /// The next of a theme's scenes.
    pub fn next_of<'a>(&mut self, theme: Option<&'a ThemeSpec>) -> Result<&'a str> {
        let scenes = theme.map_or(&[][..], |theme| &theme.scenes.0);
        let name = scenes.get(self.dealt % scenes.len().max(1)).ok_or_else(|| {
            error!(
                "no-theme-for-scene",
                "this section has no theme with scenes", "<use scene = \"farm\">, or add a `theme`"
            )
        })?;
        self.dealt += 1;
        Ok(name)
    }

    /// The next of all the built-in scenes.
    pub fn next_built_in(&mut self) -> &'static str {
        self.dealt += 1;
        SceneSpec::BUILT_IN[(self.dealt - 1) % SceneSpec::BUILT_IN.len()].0
    }

    /// The scene's characters who suit the age and have waited longest. Two books do not open with the same ones.
    pub fn next_pair<'a>(
        &mut self,
        scene: &'a Scene,
        is_for_older: bool,
        seed: Fingerprint,
    ) -> Option<&'a PairSpec> {
        let (all, suited) = (&scene.spec.pairs, scene.spec.pairs_for(is_for_older));
        let first = (seed.0 % all.len().max(1) as u64) as usize;
        let turns = self.pairs.entry(scene.name.clone()).or_insert_with(|| Turns::new(all.len(), first));
        turns
            .next(|place| suited.iter().any(|&pair| std::ptr::eq(pair, &all[place])))
            .map(|place| &all[place])
    }

    /// It has no characters yet.
    pub fn visit(&mut self, name: &str, inputs: &Inputs, artwork: &mut Artwork) -> Result<Visit> {
        let (scene, turn) = match self.visited.remove(name) {
            Some(known) => known,
            None => (Arc::new(Scene::load(name, inputs, artwork)?), 0),
        };
        self.visited.insert(name.to_owned(), (scene.clone(), turn + 1));
        Ok(Visit { scene, turn, characters: None, is_for_older: false, elsewhere: Vec::new() })
    }
}
