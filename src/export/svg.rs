//! A page as SVG at its real size, in paths with plain attributes, so that any design tool opens it.

use base64::Engine;

use super::{escape_xml, write_number};
use crate::basics::color::Color;
use crate::basics::geom::{INCH, MM, Path, PathSegment, Size, Transform};
use crate::diagnostic::Result;
use crate::frame::{Content, Nib, Page, Paint, Raster};

/// A picture is not written much finer than this.
const DPI: u32 = 300;

/// With or without a white ground.
pub fn render(page: &Page, title: &str, has_ground: bool) -> Result<Vec<u8>> {
    let Size { width, height } = page.size;
    let mut out = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" \
         xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{:.3}mm\" height=\"{:.3}mm\" viewBox=\"0 0 {width:.3} {height:.3}\">\n\
         <title>{}</title>\n",
        width / MM,
        height / MM,
        escape_xml(title),
    )
    .into_bytes();
    if has_ground {
        out.extend(format!("<path d=\"M0 0H{width:.3}V{height:.3}H0Z\" fill=\"#ffffff\"/>\n").bytes());
    }
    let mut images = Vec::new();
    for item in page.frame.in_painting_order() {
        if let Content::Image(raster) = &item.content {
            let raster = raster.reduced_to(item.unit_width() / INCH * DPI as f32);
            write_image(&mut out, raster, item.place, &mut images)?;
        } else if let Some((path, paint)) = item.outline() {
            write_path(&mut out, &path, paint);
        }
    }
    out.extend_from_slice(b"</svg>\n");
    Ok(out)
}

fn write_path(out: &mut Vec<u8>, path: &Path, paint: Paint) {
    out.extend_from_slice(b"<path d=\"");
    for segment in path.segments() {
        let (letter, points) = match segment {
            PathSegment::MoveTo(to) => (b'M', &[to][..]),
            PathSegment::LineTo(to) => (b'L', &[to][..]),
            PathSegment::QuadTo(control, to) => (b'Q', &[control, to][..]),
            PathSegment::CubicTo(first, second, to) => (b'C', &[first, second, to][..]),
            PathSegment::Close => (b'Z', &[][..]),
        };
        out.push(letter);
        for (index, value) in points.iter().flat_map(|point| [point.x, point.y]).enumerate() {
            out.extend((index > 0).then_some(b' '));
            write_number(out, value, 3);
        }
    }
    let [red, green, blue] = paint.color().bytes();
    let color = format!("#{red:02x}{green:02x}{blue:02x}");
    let attributes = match paint {
        Paint::Fill(_) => format!("fill=\"{color}\""),
        Paint::EvenOdd(_) => format!("fill=\"{color}\" fill-rule=\"evenodd\""),
        Paint::Stroke(_, width, nib) => {
            let (cap, join) = match nib {
                Nib::Round => ("round", "round"),
                Nib::Square => ("square", "miter"),
                Nib::Flush => ("butt", "round"),
            };
            format!(
                "fill=\"none\" stroke=\"{color}\" stroke-width=\"{width:.3}\" stroke-linecap=\"{cap}\" stroke-linejoin=\"{join}\""
            )
        }
    };
    out.extend_from_slice(format!("\" {attributes}/>\n").as_bytes());
}

/// Each of the page's pictures is defined once, and `defined` lists those that are.
fn write_image<'a>(
    out: &mut Vec<u8>,
    raster: &'a Raster,
    place: Transform,
    defined: &mut Vec<&'a Raster>,
) -> Result<()> {
    let index = defined.iter().position(|&other| std::ptr::eq(other, raster)).unwrap_or(defined.len());
    if index == defined.len() {
        define_image(out, raster, index)?;
        defined.push(raster);
    }
    let Transform { sx, ky, kx, sy, tx, ty } =
        place.pre_scale(1.0 / raster.width as f32, 1.0 / raster.height as f32);
    out.extend(
        format!(
            "<use xlink:href=\"#picture-{index}\" transform=\"matrix({sx} {ky} {kx} {sy} {tx} {ty})\"/>\n"
        )
        .bytes(),
    );
    Ok(())
}

/// One unit to a pixel.
fn define_image(out: &mut Vec<u8>, raster: &Raster, index: usize) -> Result<()> {
    let (width, height, mut clip) = (raster.width, raster.height, String::new());
    out.extend_from_slice(b"<defs>");
    let to_pixels = Transform::from_scale(width as f32, height as f32);
    if let Some(outline) = raster.outline.clone().and_then(|outline| outline.transform(to_pixels)) {
        out.extend(format!("<clipPath id=\"outline-{index}\">").bytes());
        write_path(out, &outline, Paint::Fill(Color::BLACK));
        out.extend_from_slice(b"</clipPath>");
        clip = format!(" clip-path=\"url(#outline-{index})\"");
    }
    let file = super::png::encode([width, height], png::ColorType::Rgb, &raster.rgb, DPI)?;
    let data = base64::engine::general_purpose::STANDARD.encode(file);
    let image = format!("<image id=\"picture-{index}\" width=\"{width}\" height=\"{height}\"{clip}");
    out.extend(format!("{image} xlink:href=\"data:image/png;base64,{data}\"/></defs>\n").bytes());
    Ok(())
}
