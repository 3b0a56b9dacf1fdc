//! What inks look like on paper: a Neugebauer model, fitted to the printing condition CGATS TR 001 (SWOP).

/// In sRGB, each overprint of solid inks. The index has a bit for cyan, magenta, yellow and black, from the lowest.
/// A negative part is beyond what a screen shows.
#[rustfmt::skip]
const OVERPRINTS: [[f32; 3]; 16] = [
    [255.0, 255.0, 255.0], [-110.0, 169.0, 228.0], [228.0,  17.0, 137.0], [ 43.0,  47.0, 146.0],
    [255.0, 233.0,  24.0], [ -46.0, 167.0,  78.0], [235.0,  33.0,  37.0], [ 48.0,  51.0,  51.0],
    [ 34.0,  28.0,  30.0], [ -55.0,  17.0,  35.0], [ 30.0, -24.0,   3.0], [-16.0, -31.0,   5.0],
    [ 29.0,  27.0, -18.0], [ -49.0,  15.0, -10.0], [ 28.0, -22.0, -26.0], [-20.0, -21.0, -21.0],
];
/// For red, green and blue: how far a tint of each ink bends from a straight line between paper and solid.
const BENDS: [[f32; 4]; 3] =
    [[-0.37, 0.46, 0.69, -0.19], [0.35, -0.3, 0.5, -0.25], [0.71, 0.09, -0.18, -0.3]];

/// In sRGB, where a part may be below 0.
pub fn appearance(inks: [f32; 4]) -> [f32; 3] {
    [0, 1, 2].map(|part| {
        let mut corners = OVERPRINTS.map(|overprint| overprint[part]);
        // Blending along one ink halves the overprints that are left.
        for ink in (0..4).rev() {
            let (share, half) = (inks[ink], 1 << ink);
            let covered = share + BENDS[part][ink] * share * (1.0 - share);
            for corner in 0..half {
                corners[corner] += (corners[corner + half] - corners[corner]) * covered;
            }
        }
        corners[0] / 255.0
    })
}
