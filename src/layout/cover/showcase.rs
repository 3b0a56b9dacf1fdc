//! The `showcase` front: a fan of the book's real pages, over a slanting band.

use super::badges::{self, turn};
use super::designer::{Designer, SIGNAL_RED};
use super::headline::Headline;
use super::lettering::{Finish, as_shapes, one_line_if_near, stack};
use super::samples::is_legible;
use super::variety::most_varied;
use crate::basics::color::Color;
use crate::basics::geom::{Rect, Transform, point, size};
use crate::diagnostic::Result;
use crate::frame::{Frame, Paint};

const TITLE_SHARE: f32 = 0.29;
/// The outer pages' tilt in degrees, their size beside the middle one's, and their offset as shares of its size.
const TILT: f32 = 11.0;
const OUTER_SIZE: f32 = 0.86;
const OUTER_ACROSS: f32 = 0.46;
const OUTER_DOWN: f32 = 0.03;
/// In points on a Letter cover.
const SEAL: f32 = 132.0;
const SHADOW: f32 = 5.0;
const WIDEST_ROUTE: f32 = 5.0;
/// As a share of a cell.
const ROUTE: f32 = 0.46;

pub fn front(designer: &Designer, frame: &mut Frame) -> Result<()> {
    let (plan, colors, stage) = (designer.styles.plan, designer.colors, designer.stage());
    let (gap, part) = (11.0 * designer.scale, |share: f32| size(0.96 * stage.width, share * stage.height));
    let finish = Finish { gain: designer.poster.gain, ..Finish::default() };
    let headline = Headline {
        poster: &designer.poster,
        big_color: colors.accent,
        color: colors.text,
        finish,
        others: 0.6,
        largest: 200.0,
    };
    let tagline = designer.tagline().map(|text| one_line_if_near(&text, designer.strong(25.0), part(0.1)));
    let head = stack([headline.title(designer, part(TITLE_SHARE))?, tagline.unwrap_or_default()], gap);
    let head = head.within(part(0.6), "the front cover", || plan.at_longest_title())?;

    let on_band = designer.strong(24.0).colored(designer.ink_on(colors.accent));
    let byline: Vec<String> = designer.volume().into_iter().chain(plan.author.clone()).collect();
    let byline = (!byline.is_empty()).then(|| one_line_if_near(&byline.join(" · "), on_band, part(0.08)));
    let foot =
        stack([badges::labels(designer, 2, 20.0, stage.width)?, byline.unwrap_or_default()], gap / 2.0);
    let foot = foot.within(part(0.3), "the front cover", || plan.at("author"))?;

    let top = stage.y + gap;
    let scene = stage.inset_sides(0.0, head.size.height + 2.6 * gap, 0.0, foot.size.height + 1.4 * gap);
    let (edges, slant) = (designer.panels.front_to_edges(), 0.09 * scene.height);
    let level = scene.y + 0.6 * scene.height;
    let [_, _, bottom_right, bottom_left] = edges.corners();
    let band =
        [point(edges.x, level + slant), point(edges.right(), level - slant), bottom_right, bottom_left];
    frame.polygon(&band, Paint::Fill(colors.accent));
    // The pages may come nearer to the edges than words may.
    let reach = designer.margin - 0.025 * stage.width;
    let fan = fan(designer, frame, scene.inset_sides(-reach.max(0.0), 0.0, -reach.max(0.0), 0.0));

    let seal = SEAL * designer.scale;
    let across = (fan.width.min(stage.width) - 1.05 * seal) / 2.0;
    let corner = |side: f32| (point(stage.center().x + side * across, scene.bottom() - 0.5 * seal), seal);
    badges::seals(designer, frame, [corner(1.0), corner(-1.0)])?;
    let (head_y, foot_y) = (top + head.size.height / 2.0, stage.bottom() - foot.size.height / 2.0);
    head.put_centered(frame, point(stage.center().x, head_y));
    foot.put_centered(frame, point(stage.center().x, foot_y));
    Ok(())
}

/// Up to three pages, the middle one solved. Returns the area that they take.
fn fan(designer: &Designer, frame: &mut Frame, room: Rect) -> Rect {
    let (plan, inside) = (designer.styles.plan, designer.inside);
    let page = Rect::centered(point(0.0, 0.0), plan.stock.trim);
    let outer = |side: f32| {
        let tilted = turn(side * TILT).pre_scale(OUTER_SIZE, OUTER_SIZE);
        tilted.post_translate(side * OUTER_ACROSS * page.width, OUTER_DOWN * page.height)
    };
    let places = [Transform::identity(), outer(-1.0), outer(1.0)];
    let whole = places.iter().fold(page, |whole, &place| whole.union(page.transformed(place)));
    let fit = whole.fitted_into(room);

    let is_new = |index: usize, chosen: &[usize]| {
        chosen.iter().all(|&other| inside.spots[other].page != inside.spots[index].page)
    };
    let is_clear =
        |index: usize| is_legible(&inside.figures[index], OUTER_SIZE * fit.sx * inside.spots[index].place.sx);
    let mut chosen =
        most_varied(plan, places.len(), |index, chosen| is_new(index, chosen) && is_clear(index));
    if chosen.len() < places.len() {
        chosen = most_varied(plan, places.len(), is_new);
    }
    // The widest corridors show a route best.
    chosen.sort_by(|&a, &b| inside.spots[b].place.sx.total_cmp(&inside.spots[a].place.sx));
    for (order, (index, place)) in chosen.into_iter().zip(places).enumerate().rev() {
        let (spot, place) = (&inside.spots[index], place.post_concat(fit));
        let corners = page.corners().map(|corner| corner.transformed(place));
        let fall = point(0.6, 1.0) * (SHADOW * designer.scale);
        frame.polygon(&corners.map(|corner| corner + fall), Paint::Fill(designer.deep()));
        frame.polygon(&corners, Paint::line(designer.deep(), 2.0 * designer.scale));
        frame.polygon(&corners, Paint::Fill(Color::WHITE));
        let mut content = as_shapes(&inside.pages[spot.page].frame);
        if order == 0 {
            let width = ROUTE * spot.place.sx * inside.figures[index].maze.grid().pitch;
            let width = width.min(WIDEST_ROUTE * designer.scale / fit.sx);
            inside.figures[index].draw_route(&mut content, spot.place, SIGNAL_RED, width, width);
        }
        let middle = inside.pages[spot.page].trim.center();
        frame.append(content, place.pre_translate(-middle.x, -middle.y));
    }
    whole.transformed(fit)
}
