//! A page as SVG at its real size, in nothing but paths with plain attributes, so that any design tool opens it.

use base64::Engine;

use super::{escape_xml, write_number};
use crate::diagnostic::Result;
use crate::frame::{Content, Nib, Page, Paint, Raster};
use crate::geom::{MM, Path, PathSegment, Rect, Size};

pub fn render(page: &Page, title: &str) -> Result<Vec<u8>> {
    let Size { width, height } = page.size;
    let mut out = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" \
         xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{:.3}mm\" height=\"{:.3}mm\" viewBox=\"0 0 {width:.3} {height:.3}\">\n\
         <title>{}</title>\n<path d=\"M0 0H{width:.3}V{height:.3}H0Z\" fill=\"#ffffff\"/>\n",
        width / MM,
        height / MM,
        escape_xml(title),
    )
    .into_bytes();
    for item in page.frame.layered() {
        if let Content::Image(raster) = &item.content {
            write_image(&mut out, raster, item.bounds())?;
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

fn write_image(out: &mut Vec<u8>, raster: &Raster, Rect { x, y, width, height }: Rect) -> Result<()> {
    let file = super::png::encode([raster.width, raster.height], png::ColorType::Rgb, &raster.rgb, 300)?;
    let data = base64::engine::general_purpose::STANDARD.encode(file);
    let place =
        format!("x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" preserveAspectRatio=\"none\"");
    out.extend_from_slice(
        format!("<image {place} xlink:href=\"data:image/png;base64,{data}\"/>\n").as_bytes(),
    );
    Ok(())
}
