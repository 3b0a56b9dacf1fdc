//! The colours of terraces. The ways are always by far the lightest part of the building.

use crate::basics::color::Color;
use crate::layout::styles::StyleSheet;

pub struct Palette {
    pub floor: Color,
    pub riser: Color,
    pub edge: Color,
    /// The platforms of the start and the finish.
    pub doors: [Color; 2],
    /// Each pair has the colour of what faces left, toward the light, and of what faces right.
    pub walls: [Color; 2],
    pub cornices: [Color; 2],
    pub towers: [Color; 2],
    pub roofs: [Color; 2],
    /// Within an arch or a window.
    pub hollow: Color,
    /// From the top of the sky to the horizon, and the sea. In black ink the paper stays bare.
    pub backdrop: Option<([Color; 2], Color)>,
}

/// The light wall, the dark one, the roofs, the sky's top and its horizon, and the sea.
const TOWNS: [[u32; 6]; 4] = [
    [0xdd8f5a, 0xa5553c, 0x2f8f9d, 0x7fc0ec, 0xe3f3fb, 0x8fd0dc],
    [0x7fa6c9, 0x46648f, 0xd9534a, 0xf6b98a, 0xfdeccf, 0xa9d6dd],
    [0xd98a97, 0x95527a, 0x3d9970, 0xb7a9e3, 0xfde3dc, 0xb2c4ec],
    [0x8fb08a, 0x4c7268, 0xd9803a, 0x9bd3e6, 0xf6f3d5, 0x9fd6cf],
];
const CREAM: Color = Color::Rgb([1.0, 0.97, 0.88]);
const DOORS: [Color; 2] = [Color::Rgb([0.45, 0.9, 0.5]), Color::Rgb([1.0, 0.78, 0.2])];
const NIGHT: Color = Color::Rgb([0.16, 0.12, 0.2]);

impl Palette {
    pub fn of(styles: StyleSheet, turn: usize) -> Self {
        if !styles.plan.stock.has_color {
            let grays = |blacks: [f32; 2]| blacks.map(|black| styles.tint(black));
            return Self {
                floor: Color::WHITE,
                riser: styles.tint(0.27),
                edge: Color::BLACK,
                doors: [Color::WHITE; 2],
                walls: grays([0.36, 0.6]),
                cornices: grays([0.26, 0.48]),
                towers: grays([0.22, 0.46]),
                roofs: grays([0.26, 0.55]),
                hollow: styles.tint(0.85),
                backdrop: None,
            };
        }
        let of_number = |rgb: u32| Color::from_bytes([16, 8, 0].map(|shift| (rgb >> shift) as u8));
        let [light, dark, roof, sky, horizon, sea] = TOWNS[turn % TOWNS.len()].map(of_number);
        Self {
            floor: CREAM,
            riser: CREAM.toward(light, 0.55),
            edge: dark.toward(NIGHT, 0.75),
            doors: DOORS,
            walls: [light, dark],
            cornices: [light, dark].map(|wall| wall.toward(CREAM, 0.22)),
            towers: [light.toward(CREAM, 0.42), dark.toward(light, 0.55)],
            roofs: [roof, roof.toward(NIGHT, 0.32)],
            hollow: dark.toward(NIGHT, 0.55),
            backdrop: Some(([sky, horizon], sea)),
        }
    }
}
