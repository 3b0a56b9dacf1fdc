//! Reading an SVG file, and refusing by name what cannot be shown.

use std::io::Read;
use std::sync::{Arc, OnceLock};

use flate2::read::GzDecoder;
use image::ImageFormat;
use image::codecs::png::PngEncoder;
use usvg::roxmltree::{Document, Node, ParsingOptions};
use usvg::{ImageHrefResolver, ImageKind};

use super::effort::{self, WorstFilter};
use super::nesting;
use super::text::{self, BuiltInFonts};
use crate::art::raster::{self, ImageFile};
use crate::basics::geom::{Rect, rect};
use crate::basics::text_file::{self, Decoded};
use crate::diagnostic::{Diagnostic, Phrase, Result};

const BROWSER_FONT_SIZE: f32 = 16.0;
/// It is also the length of an em, on which the masks of format 1 depend. Those had no text.
const RELEASED_FONT_SIZE: f32 = 12.0;
const GZIP: [u8; 2] = [0x1F, 0x8B];
const MOST_UNPACKED_BYTES: u64 = 100_000_000;

pub struct SvgFile {
    pub(super) tree: usvg::Tree,
    /// Whether it has an `image` element, even one that is not shown.
    pub(super) has_images: bool,
    pub(super) has_text: bool,
    pub(super) worst_filter: WorstFilter,
    /// What a browser shows. In a file that names no size, that is all that it draws.
    pub(super) canvas: Rect,
    /// The part of the canvas that it draws on.
    pub(super) content: Rect,
}

pub fn draws_nothing() -> Diagnostic {
    error!(
        "empty-svg",
        "the SVG draws nothing", "give it at least one filled or stroked shape within its page"
    )
}

fn unreadable(cause: impl std::fmt::Display) -> Diagnostic {
    error!(
        "unreadable-svg",
        "not a readable SVG ({cause})",
        "save it again as plain SVG",
        cause = cause.to_string()
    )
}

fn text_of(data: &[u8]) -> String {
    decoded(data).text
}

/// For any picture's file: how it was read, if it is an SVG or a text mask that is not Unicode.
pub fn encoding_doubt(data: &[u8]) -> Option<Diagnostic> {
    (!raster::is_image(data)).then(|| decoded(data))?.doubt()
}

fn decoded(data: &[u8]) -> Decoded {
    let mut unpacked = Vec::new();
    let is_packed = data.starts_with(&GZIP)
        && GzDecoder::new(data).take(MOST_UNPACKED_BYTES).read_to_end(&mut unpacked).is_ok();
    text_file::decode(if is_packed { &unpacked } else { data })
}

fn document_of(text: &str) -> Result<Document<'_>> {
    let lenient = ParsingOptions { allow_dtd: true, ..Default::default() };
    nesting::check_text(text)?;
    let document = Document::parse_with_options(text.trim_start(), lenient).map_err(unreadable)?;
    nesting::check_references(&document)?;
    Ok(document)
}

/// For any picture's file: a warning if it is an SVG whose words will not look as their owner sees them.
pub fn live_text_warning(data: &[u8]) -> Option<Diagnostic> {
    let text = (!raster::is_image(data)).then(|| text_of(data))?;
    // This is asked on every build, and most files can be spared the parsing.
    text.contains("text").then_some(())?;
    let has_text = nesting::on_deep_stack(|| text::has_text(&document_of(&text)?)).ok()?;
    has_text.then(|| {
        warning!(
            "svg-live-text",
            "the SVG has live text, which is set in a built-in font, since the file holds none",
            "to keep its own letters, {convert}",
            convert = Phrase::from(text::CONVERT)
        )
    })
}

impl SvgFile {
    /// Whether a file is meant as one, whatever its name.
    pub fn is_one(data: &[u8]) -> bool {
        if raster::is_image(data) {
            return false;
        }
        let text = text_of(data);
        text.trim_start().starts_with('<') && (text.contains("<svg") || text.contains(":svg"))
    }

    pub fn read(data: &[u8]) -> Result<Self> {
        let (file, missing) = Self::with_missing_picture(data)?;
        missing.map_or(Ok(file), Err)
    }

    /// The file, and why a picture in it cannot be shown, if one cannot.
    pub(super) fn with_missing_picture(data: &[u8]) -> Result<(Self, Option<Diagnostic>)> {
        let text = text_of(data);
        let document = document_of(&text)?;
        let has_text = text::has_text(&document)?;
        if document.descendants().any(effort::has_vast_curve) {
            return Err(unreadable("a curve in it is impossibly large"));
        }
        let (tree, missing) = tree_of(&document, has_text)?;
        let drawn = tree
            .root()
            .abs_layer_bounding_box()
            .map(|bounds| Rect::from(bounds.to_rect()))
            .unwrap_or_default();
        let page = rect(0.0, 0.0, tree.size().width(), tree.size().height());
        let canvas = if has_size(document.root_element()) { page } else { drawn };
        let has_images = document.descendants().any(|node| node.tag_name().name() == "image");
        let worst_filter = WorstFilter::of(&document);
        Ok((
            Self { tree, has_images, has_text, worst_filter, canvas, content: shared(drawn, canvas) },
            missing,
        ))
    }
}

/// It has no width or height if they do not meet.
pub fn shared(a: Rect, b: Rect) -> Rect {
    let (x, y) = (a.x.max(b.x), a.y.max(b.y));
    rect(x, y, (a.right().min(b.right()) - x).max(0.0), (a.bottom().min(b.bottom()) - y).max(0.0))
}

fn has_size(root: Node) -> bool {
    let is_fixed = |name: &str| root.attribute(name).is_some_and(|length| !length.ends_with('%'));
    root.has_attribute("viewBox") || (is_fixed("width") && is_fixed("height"))
}

/// No other file is ever read for it. Also gives the cause if a picture is missing.
fn tree_of(document: &Document, has_text: bool) -> Result<(usvg::Tree, Option<Diagnostic>)> {
    let fault = OnceLock::new();
    let refuse = |cause: Diagnostic| {
        fault.get_or_init(|| cause);
        None
    };
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, data, _, _| embedded(data).map_or_else(refuse, Some)),
        resolve_string: Box::new(|name, _, _| {
            let cause = error!(
                "svg-linked-picture",
                "the SVG links to the picture `{name}`",
                "embed it in your drawing program, or save the whole as a PNG",
                name
            );
            refuse(cause)
        }),
    };
    // Without anti-aliasing the fill is exact, so every platform gets the same mazes. Print is too fine to need it.
    let options = usvg::Options {
        shape_rendering: usvg::ShapeRendering::CrispEdges,
        text_rendering: usvg::TextRendering::OptimizeSpeed,
        font_size: if has_text { BROWSER_FONT_SIZE } else { RELEASED_FONT_SIZE },
        ..Default::default()
    };
    let fonts = BuiltInFonts::default();
    let tree = usvg::Tree::from_xmltree(document, &options, &usvg::Resolvers { image_href, font: &fonts });
    fonts.check()?;
    Ok((tree.map_err(unreadable)?, fault.into_inner()))
}

/// Known by its content, and decoded once on trial, since the renderer would silently leave out a damaged one.
fn embedded(data: Arc<Vec<u8>>) -> Result<ImageKind> {
    let about = |cause: Diagnostic| cause.about(phrase!("a picture within the SVG"));
    let pixels = ImageFile::open(&data).and_then(ImageFile::pixels).map_err(about)?;
    match image::guess_format(&data) {
        Ok(ImageFormat::Png) => Ok(ImageKind::PNG(data)),
        Ok(ImageFormat::Jpeg) => Ok(ImageKind::JPEG(data)),
        // The renderer does not know every format that is read here.
        _ => {
            let mut png = Vec::new();
            pixels.write_with_encoder(PngEncoder::new(&mut png)).map_err(raster::unreadable)?;
            Ok(ImageKind::PNG(Arc::new(png)))
        }
    }
}
