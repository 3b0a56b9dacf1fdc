//! Gradients in the book's inks. The colours at their stops are converted, and blend as they did.

use lopdf::{Dictionary, Object, Stream};

use super::colors::{ColorModel, is_plain_range, plain_space};
use super::pack;
use super::resources::Copier;
use super::value::Value;

/// The kinds of function that give a gradient its colours.
const SAMPLED: i64 = 0;
const BLENDED: i64 = 2;
const JOINED: i64 = 3;
/// A function may be damaged into a circle.
const DEEPEST: usize = 4;
const MOST_FUNCTIONS: usize = 2000;
const SAMPLE_BYTES: usize = 1_000_000;

struct Converter<'c, 'a> {
    copier: &'c mut Copier<'a>,
    inks: ColorModel,
    /// How many numbers each of its own colours has.
    parts: usize,
    functions_left: usize,
}

/// A mesh, or one whose colours come from a program, stays as it is.
pub fn converted(copier: &mut Copier, shading: Value, inks: ColorModel) -> Object {
    let parts = plain_space(shading.get("ColorSpace")).and_then(|plain| inks.replaces(plain)).unwrap_or(0);
    let mut converter = Converter { copier, inks, parts, functions_left: MOST_FUNCTIONS };
    converter.shading(shading).map_or_else(|| shading.written.clone(), Object::from)
}

impl Converter<'_, '_> {
    fn shading(&mut self, shading: Value) -> Option<Dictionary> {
        let mut entries = shading.object().as_dict().ok()?.clone();
        if let Some(equivalent) = self.inks.equivalent(shading.get("ColorSpace")) {
            entries.set("ColorSpace", equivalent);
            return Some(entries);
        }
        if self.parts == 0 {
            return None;
        }
        entries.set("ColorSpace", self.inks.space());
        entries.set("Function", self.function(shading.get("Function").item(0), DEEPEST)?);
        if let Some(background) = self.color(shading.get("Background")) {
            entries.set("Background", background);
        }
        Some(entries)
    }

    fn color(&self, given: Value) -> Option<Object> {
        Some(Object::Array(self.inks.parts(&given.all_numbers()?)?.into_iter().map(Object::Real).collect()))
    }

    fn function(&mut self, function: Value, depth: usize) -> Option<Object> {
        let depth = depth.checked_sub(1)?;
        self.functions_left = self.functions_left.checked_sub(1)?;
        let mut entries = function.dictionary()?.clone();
        let range: Vec<Object> = (0..self.inks.count()).flat_map(|_| [0.into(), 1.into()]).collect();
        entries.set("Range", range);
        match function.get("FunctionType").whole_number()? {
            BLENDED => {
                entries.set("C0", self.color(function.get("C0"))?);
                entries.set("C1", self.color(function.get("C1"))?);
            }
            JOINED => {
                let parts = function.get("Functions").items().map(|part| self.function(part, depth));
                entries.set("Functions", parts.collect::<Option<Vec<_>>>()?);
            }
            SAMPLED => return self.samples(entries, function),
            _ => return None,
        }
        Some(entries.into())
    }

    fn samples(&mut self, mut entries: Dictionary, function: Value) -> Option<Object> {
        let range = function.get(if function.get("Decode").exists() { "Decode" } else { "Range" });
        let is_plain = range.items().count() == 2 * self.parts
            && is_plain_range(range)
            && function.get("BitsPerSample").whole_number() == Some(8);
        let given = function.unpacked(SAMPLE_BYTES).filter(|_| is_plain)?;
        entries.remove(b"Decode");
        let mut stream = Stream::new(entries, Vec::new());
        pack(&mut stream, &self.inks.pixels(&given, self.parts));
        self.copier.add(stream).ok().map(Object::from)
    }
}
