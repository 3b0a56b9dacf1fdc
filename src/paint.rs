//! Frames to pixels.

use tiny_skia::{FillRule, FilterQuality, IntSize, LineCap, LineJoin, Pixmap, PixmapPaint, Stroke};

use crate::frame::{Content, Frame, Nib, Paint, Raster};
use crate::geom::Transform;

pub fn paint(frame: &Frame, pixmap: &mut Pixmap, view: Transform, anti_alias: bool) {
    for item in frame.layered() {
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
    let rgba = raster.rgb.chunks_exact(3).flat_map(|pixel| [pixel[0], pixel[1], pixel[2], 255]).collect();
    if let Some(picture) =
        IntSize::from_wh(raster.width, raster.height).and_then(|size| Pixmap::from_vec(rgba, size))
    {
        let smooth = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        let place = place.pre_scale(1.0 / raster.width as f32, 1.0 / raster.height as f32);
        pixmap.draw_pixmap(0, 0, picture.as_ref(), &smooth, place, None);
    }
}
