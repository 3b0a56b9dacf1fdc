//! Notes, stamps, signatures and filled fields, which a viewer draws over a page.

use super::boxes::area;
use super::layers::Layers;
use super::operations::Operations;
use super::value::Value;
use crate::basics::geom::Transform;
use crate::diagnostic::Result;

/// Bits of an annotation's flags.
const HIDDEN: i64 = 2;
const PRINTS: i64 = 4;
/// Those that leave no mark on paper unless the file says how they look.
const ON_SCREEN: [&str; 7] = ["Link", "Popup", "Text", "FileAttachment", "Sound", "Movie", "Screen"];
const FIELD_BYTES: usize = 1_000_000;

/// The form that shows each one that prints, and where it is drawn.
pub fn printed<'a>(page: Value<'a>, layers: &Layers) -> Result<Vec<(Value<'a>, Transform)>> {
    let mut found = Vec::new();
    for annotation in page.get("Annots").items() {
        let flags = annotation.get("F").whole_number().unwrap_or(0);
        let prints = flags & (PRINTS | HIDDEN) == PRINTS && layers.prints(annotation.get("OC"));
        let Some(room) = area(annotation.get("Rect")).filter(|_| prints) else { continue };
        let form = appearance(annotation);
        check_is_drawn(annotation, form)?;
        let [a, b, c, d, e, f] = form.get("Matrix").numbers().unwrap_or([1.0, 0.0, 0.0, 1.0, 0.0, 0.0]);
        let Some(own) = area(form.get("BBox")) else { continue };
        let own = own.transformed(Transform::from_row(a, b, c, d, e, f));
        let place = Transform::from_translate(room.x, room.y)
            .pre_scale(room.width / own.width, room.height / own.height)
            .pre_translate(-own.x, -own.y);
        found.extend(place.is_finite().then_some((form, place)));
    }
    Ok(found)
}

/// A box that can be ticked has one for each of its states.
fn appearance(annotation: Value) -> Value {
    let usual = annotation.get("AP").get("N");
    if usual.object().as_stream().is_ok() { usual } else { usual.get(annotation.get("AS").name()) }
}

/// A file may leave it to the viewer to draw an annotation, and each does so in its own way.
fn check_is_drawn(annotation: Value, form: Value) -> Result<()> {
    let kind = annotation.get("Subtype");
    let what = if kind.is("Widget") {
        let value = annotation.inherited("V").item(0).object();
        let is_filled = lopdf::decode_text_string(value).is_ok_and(|text| !text.trim().is_empty());
        let content = form.unpacked(FIELD_BYTES).unwrap_or_default();
        let is_drawn =
            Operations::of(&content).any(|operation| operation.shows_text() || operation.operator == b"Do");
        (is_filled && !is_drawn && !annotation.inherited("FT").is("Btn")).then(|| "filled field".to_owned())
    } else {
        let is_drawn = annotation.get("AP").exists() || ON_SCREEN.iter().any(|name| kind.is(name));
        (!is_drawn).then(|| format!("{} annotation", String::from_utf8_lossy(kind.name())))
    };
    what.map_or(Ok(()), |what| {
        Err(error!(
            "pdf-annotation-not-drawn",
            "the PDF has a {annotation} that it leaves to the viewer to draw",
            "open it in a viewer and print it to a new PDF",
            annotation = what
        ))
    })
}
