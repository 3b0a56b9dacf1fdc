//! Imposition: each page over several sheets, with overlap and joining marks.

use crate::basics::color::Color;
use crate::basics::geom::{MM, Point, Rect, Transform, point};
use crate::frame::{Content, Frame, Item, Nib, Page, Paint};
use crate::layout::styles::StyleSheet;
use crate::plan::{Plan, Tiles};

/// How far a joining mark reaches into the margin, and how far it stays from the picture.
const MARK: f32 = 6.0 * MM;
const MARK_GAP: f32 = 1.0 * MM;
const DASH: f32 = 4.0;

/// Row by row, for each page in turn.
pub fn impose(plan: &Plan, tiles: Tiles, pages: &[Page]) -> Vec<Page> {
    let mut sheets = Vec::new();
    for (index, page) in pages.iter().enumerate() {
        let items: Vec<(&Item, Rect)> = page.frame.items.iter().map(|item| (item, item.bounds())).collect();
        for (row, column) in
            (0..tiles.rows).flat_map(|row| (0..tiles.columns).map(move |column| (row, column)))
        {
            let mut frame = part(&items, tiles, tiles.corner(column, row));
            let number = (pages.len() > 1).then_some(index + 1);
            marks(StyleSheet { plan, labels: &plan.wording() }, &mut frame, tiles, [column, row], number);
            sheets.push(Page::untrimmed(tiles.sheet, frame));
        }
    }
    sheets
}

/// What shows in the window of a sheet on which the page starts at `corner`.
fn part(items: &[(&Item, Rect)], tiles: Tiles, corner: Point) -> Frame {
    let (mut frame, shown) = (Frame::default(), tiles.window().transformed((corner * -1.0).translation()));
    for &(item, bounds) in items.iter().filter(|(_, bounds)| bounds.overlaps(shown)) {
        // Text lies above everything, so the margins can hide it only as outlines.
        let is_cut_text = matches!(item.content, Content::Text(..)) && !shown.contains(bounds);
        match is_cut_text.then(|| item.outline()).flatten() {
            Some((path, paint)) => frame.draw(&Some(path.into()), Transform::identity(), paint),
            None => frame.items.push(item.clone()),
        }
    }
    let mut frame = frame.transformed(corner.translation());
    frame.shape(Paint::EvenOdd(Color::WHITE), |path| {
        for area in [tiles.sheet.rect().inset(-MARK), tiles.window()] {
            path.move_to(area.x, area.y);
            area.corners()[1..].iter().for_each(|corner| path.line_to(corner.x, corner.y));
            path.close();
        }
    });
    frame
}

/// A dashed line to cut along at the left and the top, and at the right and the foot the marks that the next sheet's cut edge meets.
fn marks(
    styles: StyleSheet,
    frame: &mut Frame,
    tiles: Tiles,
    [column, row]: [usize; 2],
    page: Option<usize>,
) {
    let (window, pen) = (tiles.window(), Paint::Stroke(Color::BLACK, styles.weight(0.5), Nib::Flush));
    let [top_left, top_right, _, bottom_left] = window.corners();
    let (down, across) = (point(0.0, 1.0), point(1.0, 0.0));
    let edges = [
        (column, tiles.columns, [top_left, bottom_left], across, tiles.step().width),
        (row, tiles.rows, [top_left, top_right], down, tiles.step().height),
    ];
    for (index, count, [from, to], inward, step) in edges {
        let along = (to - from).unit();
        // The line lies just outside the picture, so that it goes with the strip that is cut off.
        let dashes = (0..((to - from).length() / (2.0 * DASH)) as usize).filter(|_| index > 0);
        for start in dashes.map(|dash| from - inward * 0.5 + along * (2.0 * DASH * dash as f32)) {
            frame.line(start, start + along * DASH, pen);
        }
        for (end, outward) in [(from, along * -1.0), (to, along)].into_iter().filter(|_| index + 1 < count) {
            let at = end + inward * step;
            frame.line(at + outward * MARK_GAP, at + outward * MARK, pen);
        }
    }
    let place = format!("→ {}/{}   ↓ {}/{}", column + 1, tiles.columns, row + 1, tiles.rows);
    let label = page.map_or(place.clone(), |page| format!("{page}:   {place}"));
    let style = crate::layout::text::Type { size: 8.0, ..styles.body() };
    style.line(&label).put(frame, point(window.x + MARK, window.bottom() + MARK_GAP));
}
