//! What every part of a cover is drawn from: its measures, colours, faces and words.

use super::panels::Panels;
use super::samples::Inside;
use crate::basics::choice::canonical;
use crate::basics::color::Color;
use crate::basics::geom::{INCH, Rect};
use crate::font::{Font, Typeface};
use crate::layout::styles::StyleSheet;
use crate::layout::text::Type;
use crate::plan::{Cover, CoverColors, holds_answers};
use crate::spec::book::Design;

/// A background that cannot become this much lighter goes darker instead, by so many times the share.
const LEAST_GLOW: f32 = 0.3;
const DARKENING: f32 = 1.2;

/// Sizes are given for a cover whose shorter side is this long.
const LETTER_WIDTH: f32 = 8.5 * INCH;
const LEAST_MARGIN_SHARE: f32 = 0.045;
/// For routes and the first badge.
pub const SIGNAL_RED: Color = Color::Rgb([0.89, 0.15, 0.16]);
const CONDENSED_FONT: &str = "anton";
const ROUND_FONT: &str = "comfortaa-bold";
/// How much is added all round the strokes of a face, in ems, to give it a poster's weight.
const ROUND_GAIN: f32 = 0.034;
const USUAL_GAIN: f32 = 0.012;

/// A face for the largest words.
pub struct Poster {
    pub face: Typeface,
    pub gain: f32,
    pub has_capitals: bool,
}

impl Poster {
    /// A built-in font, if it has every letter of `text` and the author has chosen none of their own.
    fn built_in(styles: StyleSheet, name: &str, text: &str) -> Option<Typeface> {
        Font::built_in(&canonical(&styles.plan.layout.fonts.display))?;
        let mut face = Typeface(vec![Font::built_in(name)?]);
        face.check(text).ok()?;
        face.0.extend(styles.plan.typefaces.display.0.iter().cloned());
        Some(face)
    }

    fn of_layout(styles: StyleSheet) -> Self {
        Self::named(&styles.plan.layout.fonts.display, &styles.plan.typefaces.display)
    }

    fn named(name: &str, face: &Typeface) -> Self {
        let gain = if name == ROUND_FONT { ROUND_GAIN } else { USUAL_GAIN };
        Self { face: face.clone(), gain, has_capitals: false }
    }

    pub fn condensed(styles: StyleSheet, text: &str) -> Self {
        let face = Self::built_in(styles, CONDENSED_FONT, &text.to_uppercase());
        face.map_or_else(|| Self::of_layout(styles), |face| Self { face, gain: 0.0, has_capitals: true })
    }

    fn round(styles: StyleSheet, text: &str) -> Self {
        let face = Self::built_in(styles, ROUND_FONT, text);
        face.map_or_else(
            || Self::of_layout(styles),
            |face| Self { face, gain: ROUND_GAIN, has_capitals: false },
        )
    }

    pub fn cased(&self, text: &str) -> String {
        if self.has_capitals { text.to_uppercase() } else { text.to_owned() }
    }
}

pub struct Designer<'a> {
    pub styles: StyleSheet<'a>,
    pub cover: &'a Cover,
    pub colors: CoverColors,
    pub panels: &'a Panels,
    pub inside: Inside<'a>,
    /// The title's face.
    pub poster: Poster,
    /// From a panel's edge to any words.
    pub margin: f32,
    pub scale: f32,
}

impl<'a> Designer<'a> {
    pub fn new(styles: StyleSheet<'a>, cover: &'a Cover, panels: &'a Panels, inside: Inside<'a>) -> Self {
        let (plan, side) = (styles.plan, panels.front.width.min(panels.front.height));
        let chosen = cover.font.as_ref().map(|(name, face)| match name.as_str() {
            CONDENSED_FONT => Poster { face: face.clone(), gain: 0.0, has_capitals: true },
            _ => Poster::named(name, face),
        });
        let poster = match cover.design {
            Design::Frame => Poster { gain: 0.0, ..chosen.unwrap_or_else(|| Poster::of_layout(styles)) },
            Design::Bold => chosen.unwrap_or_else(|| Poster::condensed(styles, &plan.title)),
            Design::Hero | Design::Scene => chosen.unwrap_or_else(|| Poster::round(styles, &plan.title)),
            Design::Showcase => chosen.unwrap_or_else(|| Poster::of_layout(styles)),
        };
        let margin = (plan.stock.printer.cover.safe_zone * INCH + 3.0).max(LEAST_MARGIN_SHARE * side);
        Self {
            styles,
            cover,
            colors: cover.colors,
            panels,
            inside,
            poster,
            margin,
            scale: side / LETTER_WIDTH,
        }
    }

    /// The part of the front that may hold words.
    pub fn stage(&self) -> Rect {
        self.panels.front.inset(self.margin)
    }

    /// One of the layout's types, `factor` times as large on a Letter cover.
    pub fn styled<'b>(&self, style: Type<'b>, factor: f32) -> Type<'b> {
        style.scaled(factor * self.scale).colored(self.colors.text)
    }

    /// A face at so many points on a Letter cover. Only the printer limits how small it gets.
    pub fn sized<'b>(&self, face: &'b Typeface, points: f32) -> Type<'b> {
        let least = self.styles.plan.stock.printer.least_text;
        Type { face, size: (points * self.scale).max(least), least, ..self.styled(self.styles.body(), 1.0) }
    }

    /// The bold face of the book's text.
    pub fn strong(&self, points: f32) -> Type<'a> {
        self.sized(&self.styles.plan.typefaces.bold, points)
    }

    pub fn is_dark(&self) -> bool {
        self.colors.background.contrast() == Color::WHITE
    }

    /// The background, darker.
    pub fn shade(&self, share: f32) -> Color {
        self.colors.background.toward(Color::BLACK, share)
    }

    /// A dark ink that belongs with the background.
    pub fn deep(&self) -> Color {
        self.shade(if self.is_dark() { 0.6 } else { 0.85 })
    }

    /// The background, a little apart from itself.
    pub fn tone(&self, share: f32) -> Color {
        let background = self.colors.background;
        if !self.is_dark() {
            return background.toward(self.colors.accent, share);
        }
        // Mixing in white alone would make it dull.
        let brightest = background.rgb().into_iter().fold(0.01, f32::max);
        let glowing = match background {
            Color::Gray(_) => Color::WHITE,
            _ => Color::Rgb(background.rgb().map(|part| part / brightest)).toward(Color::WHITE, 0.25),
        };
        // A vivid colour can glow no more, so it is darkened.
        if glowing.lightness() - background.lightness() < LEAST_GLOW {
            return background.toward(Color::BLACK, (DARKENING * share).min(1.0));
        }
        background.toward(glowing, share)
    }

    /// What reads on `ground`.
    pub fn ink_on(&self, ground: Color) -> Color {
        if ground.contrast() == Color::WHITE { Color::WHITE } else { self.deep() }
    }

    /// Red, unless the background is too like it.
    pub fn signal(&self) -> Option<Color> {
        let distance = |other: Color| -> f32 {
            SIGNAL_RED.rgb().iter().zip(other.rgb()).map(|(own, others)| (own - others).abs()).sum()
        };
        (distance(self.colors.background) > 0.6).then_some(SIGNAL_RED)
    }

    pub fn promise(&self) -> String {
        promise(self.styles)
    }

    /// The subtitle, or else the promise, unless there are badges to say as much.
    pub fn tagline(&self) -> Option<String> {
        let promise =
            || Some(self.promise()).filter(|promise| !promise.is_empty() && self.cover.badges.is_empty());
        self.styles.plan.subtitle.clone().or_else(promise)
    }

    /// "Volume 2".
    pub fn volume(&self) -> Option<String> {
        self.styles.plan.volume.map(|number| self.styles.labels.numbered("volume", number))
    }
}

/// "100 mazes with answers".
pub fn promise(styles: StyleSheet) -> String {
    let plan = styles.plan;
    let count = (plan.puzzles.len() > 1).then(|| styles.labels.numbered("maze_count", plan.puzzles.len()));
    let answers = holds_answers(plan.answers.place).then(|| styles.labels.get("with_answers").to_owned());
    count.into_iter().chain(answers).collect::<Vec<_>>().join(" ")
}
