//! Coloured clip art as a colouring page: its black stays, and a patch of colour keeps only a line round its edge.
//! Formats freeze this.

use super::raster::lightness;
use crate::basics::bitmap::Bitmap;

/// A colour is black if none of its three parts reaches this.
const BLACK_BELOW: u8 = 75;
/// A colour that is darker than this would be taken for ink.
const DARK_BELOW: u8 = 180;
/// A pale colour is a patch if its parts differ by this much. Shadows and tinted paper are duller.
const LEAST_VIVIDNESS: u8 = 50;
/// The weight of a patch's edge, as a share of the picture's longer side.
const EDGE_SHARE: f32 = 0.011;
/// In pixels, from its middle. JPEG drains the colour from beside a black line.
const WIDEST_SEAM: f32 = 8.0;
/// In a picture with a clean ground, this share of the pixels is white or clear.
const LEAST_WHITE_SHARE: f32 = 0.1;

/// Whether it was drawn on a computer or scanned clean, so that its colours can be trusted. In a photograph black is
/// grey, and paper has the colour of the lamp.
pub fn has_clean_ground(colors: &Bitmap<[u8; 3]>) -> bool {
    let white = colors.pixels.iter().filter(|&&color| color == [u8::MAX; 3]).count();
    white as f32 >= LEAST_WHITE_SHARE * colors.pixels.len() as f32
}

/// The lightness of each pixel of the colouring page.
pub fn uncolored(colors: &Bitmap<[u8; 3]>) -> Bitmap<u8> {
    let brightest = |[red, green, blue]: [u8; 3]| red.max(green).max(blue);
    let dimmest = |[red, green, blue]: [u8; 3]| red.min(green).min(blue);
    let is_vivid = |color| brightest(color) - dimmest(color) >= LEAST_VIVIDNESS;
    let dark = colors.map(|color| lightness(color) < DARK_BELOW);
    let painted = colors.derive(|pixel| dark[pixel] || is_vivid(colors[pixel]));
    let edge = EDGE_SHARE * colors.width.max(colors.height) as f32;
    let (within_dark, within_paint) =
        (dark.clearance(), without_seams(&painted, edge.max(WIDEST_SEAM)).clearance());
    colors.derive(|pixel| {
        let color = colors[pixel];
        let is_on_edge = within_paint[pixel] < edge || (dark[pixel] && within_dark[pixel] < edge);
        match (painted[pixel] && brightest(color) >= BLACK_BELOW, is_on_edge) {
            (true, false) => u8::MAX,
            (true, true) if is_vivid(color) => 0,
            // Greys keep their tone, which makes the edges of black lines smooth.
            _ => lightness(color),
        }
    })
}

/// With every gap filled that a disc of this radius does not fit.
fn without_seams(painted: &Bitmap<bool>, radius: f32) -> Bitmap<bool> {
    let to_paint = painted.clearance();
    let grown = painted.derive(|pixel| painted[pixel] || to_paint[pixel] < radius);
    let depths = grown.clearance();
    painted.derive(|pixel| painted[pixel] || (grown[pixel] && depths[pixel] > radius))
}
