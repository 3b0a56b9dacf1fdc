//! Frames to pixels.

use tiny_skia::{
    FillRule, FilterQuality, IntSize, LineCap, LineJoin, Pattern, Pixmap, PixmapPaint, SpreadMode, Stroke,
};

use super::{Content, Frame, Nib, Paint, Raster};
use crate::basics::geom::{Transform, point};

pub fn paint(frame: &Frame, pixmap: &mut Pixmap, view: Transform, anti_alias: bool) {
    for item in frame.in_painting_order() {
        if let Content::Image(raster) = &item.content {
            paint_raster(raster, pixmap, item.place.post_concat(view));
        }
        let Some((path, paint)) = item.outline() else { continue };
        let [red, green, blue] = paint.color().bytes();
        let mut ink = tiny_skia::Paint { anti_alias, ..Default::default() };
        ink.set_color_rgba8(red, green, blue, 255);
        match paint {
            Paint::Fill(_) => pixmap.fill_path(&path, &ink, FillRule::Winding, view, None),
            Paint::EvenOdd(_) => pixmap.fill_path(&path, &ink, FillRule::EvenOdd, view, None),
            Paint::Stroke(_, width, nib) => {
                let (line_cap, line_join) = match nib {
                    Nib::Round => (LineCap::Round, LineJoin::Round),
                    Nib::Square => (LineCap::Square, LineJoin::Miter),
                    Nib::Flush => (LineCap::Butt, LineJoin::Round),
                };
                pixmap.stroke_path(
                    &path,
                    &ink,
                    &Stroke { width, line_cap, line_join, ..Stroke::default() },
                    view,
                    None,
                );
            }
        }
    }
}

fn paint_raster(raster: &Raster, pixmap: &mut Pixmap, place: Transform) {
    let raster = raster.reduced_to(point(place.sx, place.ky).length());
    let rgba = raster.rgb.chunks_exact(3).flat_map(|pixel| [pixel[0], pixel[1], pixel[2], 255]).collect();
    let size = IntSize::from_wh(raster.width, raster.height);
    let Some(picture) = size.and_then(|size| Pixmap::from_vec(rgba, size)) else { return };
    let to_unit = Transform::from_scale(1.0 / raster.width as f32, 1.0 / raster.height as f32);
    let Some(outline) = &raster.outline else {
        let smooth = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        return pixmap.draw_pixmap(0, 0, picture.as_ref(), &smooth, place.pre_concat(to_unit), None);
    };
    let shader = Pattern::new(picture.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, to_unit);
    pixmap.fill_path(
        outline,
        &tiny_skia::Paint { shader, ..Default::default() },
        FillRule::Winding,
        place,
        None,
    );
}
