//! Letters to glyphs by a font's own rules: joined, reordered, kerned and with their marks placed.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use harfrust::font::{Blob, Variation};
use harfrust::{Buffer, BufferFlags, Direction, Feature, ShapeOptions, ShapePlan, ShaperFont, Tag};

use super::span::Writing;
use super::{Font, Glyph, Span, Weight, marks};
use crate::basics::geom::{Rect, point};

/// Texts of up to this many bytes are remembered: labels, names and what is printed in cells come again and again.
const SHORT_TEXT: usize = 48;
/// A built-in font lasts as long as the studio runs, so what it remembers needs a limit.
const MOST_REMEMBERED: usize = 4000;

pub struct Shaper {
    pub font: harfrust::Font,
    /// The font's features for other forms of its letters, which are always turned on.
    pub variants: &'static [[u8; 4]],
    /// Making a plan takes far longer than following it.
    plans: Mutex<HashMap<Writing, Arc<ShapePlan>>>,
    remembered: Mutex<HashMap<Arc<str>, Remembered>>,
}

/// A span without its font, which would keep itself alive.
#[derive(Clone)]
struct Remembered {
    writing: Writing,
    glyphs: Arc<[Glyph]>,
    ink: Option<Rect>,
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shaper {
    pub fn new(data: Blob, index: u32, setting: Option<Weight>) -> Option<Self> {
        let mut font = harfrust::Font::new(data, index)?;
        if let Some(weight) = setting {
            let weight = Variation::new(Tag::new(b"wght"), weight.number().into());
            font = font.instance_builder().variations([weight]).build();
        }
        Some(Self { font, variants: &[], plans: Mutex::default(), remembered: Mutex::default() })
    }

    pub fn units_per_em(&self) -> f32 {
        self.font.units_per_em().max(1).into()
    }

    fn run(&self, text: &str, writing: Writing) -> Option<Buffer> {
        let direction =
            if writing.is_right_to_left { Direction::RightToLeft } else { Direction::LeftToRight };
        // Digits are as tall as capitals, and a child who is learning to read sees f and i as two letters.
        let mut features = vec![
            Feature::new(Tag::new(b"lnum"), 1, ..),
            Feature::new(Tag::new(b"liga"), (!writing.is_european()).into(), ..),
        ];
        features.extend(self.variants.iter().map(|tag| Feature::new(Tag::new(tag), 1, ..)));
        let new_plan =
            || Arc::new(ShapePlan::new(&self.font, direction, Some(writing.script), None, &features));
        let plan = locked(&self.plans).entry(writing).or_insert_with(new_plan).clone();
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.set_script(Some(writing.script));
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        let options = ShapeOptions::new().plan(Some(&plan)).features(&features);
        harfrust::shape(&ShaperFont::new(&self.font), &mut buffer, options).ok()?;
        Some(buffer)
    }
}

impl Font {
    pub(super) fn shape(self: &Arc<Self>, text: &str, writing: Writing) -> Span {
        if let Some((text, known)) = locked(&self.shaper.remembered).get_key_value(text)
            && known.writing == writing
        {
            let Remembered { glyphs, ink, .. } = known.clone();
            return Span { font: self.clone(), glyphs, ink, text: text.clone(), writing };
        }
        let mut glyphs =
            self.shaper.run(text, writing).map_or_else(Vec::new, |done| self.glyphs(&done, text));
        if writing.is_european() && !text.is_ascii() {
            marks::place_if_the_font_does_not(self, text, &mut glyphs);
        }
        let span = Span::new(self, text, writing, glyphs);
        if text.len() <= SHORT_TEXT {
            let mut remembered = locked(&self.shaper.remembered);
            if remembered.len() >= MOST_REMEMBERED {
                remembered.clear();
            }
            remembered.insert(
                span.text.clone(),
                Remembered { writing, glyphs: span.glyphs.clone(), ink: span.ink },
            );
        }
        span
    }

    fn glyphs(&self, shaped: &Buffer, text: &str) -> Vec<Glyph> {
        let in_ems = |units: i32| units as f32 / self.shaper.units_per_em();
        // The shaper says where the letters of each glyph start. They end where the next ones do.
        let mut starts: Vec<usize> = shaped.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();
        let end_of = |start: usize| starts.get(starts.partition_point(|&at| at <= start)).copied();
        let placed = shaped.glyph_infos().iter().zip(shaped.glyph_positions());
        placed
            .map(|(info, position)| {
                // A damaged font may name a glyph that it does not have.
                let id = if info.glyph_id < self.shaper.font.num_glyphs() { info.glyph_id as u16 } else { 0 };
                let (start, advance) = (info.cluster as usize, self.measures(id).advance);
                Glyph {
                    id,
                    letters: start..end_of(start).unwrap_or(text.len()),
                    advance,
                    kern: in_ems(position.x_advance) - advance,
                    offset: point(in_ems(position.x_offset), -in_ems(position.y_offset)),
                }
            })
            .collect()
    }
}
