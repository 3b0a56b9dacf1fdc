//! The wrap-around cover: back, spine and front on one page.

use super::figure::{Figure, Inks};
use super::heroes;
use super::ornament::{Palette, Trellis};
use super::pages::display::centered;
use super::styles::StyleSheet;
use super::text::{Align, Block, Type};
use crate::color::Color;
use crate::diagnostic::{Diagnostic, Result};
use crate::frame::{ASCENT, Content, DESCENT, Frame, Page, Paint};
use crate::geom::{INCH, Point, Rect, Size, Transform, inches, rect, size};
use crate::plan::Cover;
use crate::spec::book::{AnswerPlace, Style};
use crate::spec::key_alone;

/// The page's first item is its background.
pub struct CoverSheet {
    pub page: Page,
    pub back: Rect,
    pub spine: Rect,
    pub front: Rect,
    pub barcode: Option<Rect>,
}

struct Designer<'a> {
    styles: StyleSheet<'a>,
    cover: &'a Cover,
    frame: Frame,
    /// From the trim to anything that is drawn.
    margin: f32,
    scale: f32,
}

pub fn draw(
    styles: StyleSheet,
    cover: &Cover,
    figures: &[Figure],
    pages: usize,
    remarks: &mut Vec<Diagnostic>,
) -> Result<CoverSheet> {
    let (stock, rules) = (&styles.plan.stock, &styles.plan.stock.printer.cover);
    let (trim, spine_width) = (stock.trim, cover.spine.unwrap_or_else(|| stock.spine(pages)));
    if rules.spine_is_estimate && cover.spine.is_none() {
        let doubt = format!(
            "{} publishes no spine formula, so {} in is an estimate",
            stock.printer.name,
            inches(spine_width)
        );
        remarks.push(
            Diagnostic::warning(doubt)
                .fix(format!("put the figure from its calculator for {pages} pages in `spine` under [cover]"))
                .at(key_alone("cover.spine")),
        );
    }
    let (expected, slack) = (stock.spine(pages), if rules.spine_is_estimate { 0.3 } else { 0.08 });
    if stock.printer.is_print_shop && (spine_width - expected).abs() > 0.015 * INCH + slack * expected {
        let doubt = format!(
            "the spine is {} in, but {pages} pages at {} make about {} in",
            inches(spine_width),
            stock.printer.name,
            inches(expected)
        );
        remarks.push(
            Diagnostic::warning(doubt)
                .fix("check it against the printer's calculator, or remove `spine`")
                .at(styles.plan.at("cover.spine")),
        );
    }
    if !(cover.text.shows_on(cover.background) && cover.accent.shows_on(cover.background)) {
        remarks.push(
            Diagnostic::warning("the cover's text hardly shows on its background")
                .fix("make `accent` and `text_color` much lighter or darker than `background`")
                .at(key_alone("cover.text_color")),
        );
    }
    let back = rect(cover.bleed, cover.bleed, trim.width, trim.height);
    let spine = Rect { x: back.right(), width: spine_width, ..back };
    let front = Rect { x: spine.right(), ..back };
    let whole = back.union(front).inset(-cover.bleed);
    if whole.width > crate::limits::PAGE_SIDE {
        return Err(Diagnostic::error("the cover would be over the limit of 200 in for a page side")
            .fix("use a smaller page or spine"));
    }
    let barcode = rules.barcode.map(|zone| zone.map(|length| length * INCH));
    let barcode = barcode.map(|[width, height, inset]| {
        rect(back.right() - inset - width, back.bottom() - inset - height, width, height)
    });

    let margin = (rules.safe_zone * INCH + 3.0).max(0.045 * trim.width.min(trim.height));
    let mut designer = Designer {
        styles,
        cover,
        frame: Frame::default(),
        margin,
        scale: trim.width.min(trim.height) / 612.0,
    };
    designer.frame.polygon(&whole.corners(), Paint::Fill(cover.background));
    designer.front(front)?;
    designer.back(back, barcode, figures)?;
    if pages >= rules.spine_text_from {
        designer.spine(spine, remarks);
    }
    Ok(CoverSheet {
        page: Page { size: whole.size(), trim: back.union(front), frame: designer.frame },
        back,
        spine,
        front,
        barcode,
    })
}

impl Designer<'_> {
    fn styled<'a>(&self, style: Type<'a>, factor: f32) -> Type<'a> {
        style.scaled(factor * self.scale).colored(self.cover.text)
    }

    /// "100 mazes · with answers".
    fn promise(&self) -> String {
        let plan = self.styles.plan;
        let count = (plan.puzzles.len() > 1).then(|| plan.labels.numbered("maze_count", plan.puzzles.len()));
        let has_answers = matches!(plan.answers.place, AnswerPlace::Appendix | AnswerPlace::Back);
        count
            .into_iter()
            .chain(has_answers.then(|| plan.labels.get("with_answers").to_owned()))
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn titles(&self, room: Size) -> Result<[Block; 2]> {
        let (styles, plan, gap) = (self.styles, self.styles.plan, 10.0 * self.scale);
        let part = |share: f32| size(room.width, room.height * share);
        let subtitle = plan.subtitle.clone().unwrap_or_else(|| self.promise());
        let title_share = if plan.heroes.is_empty() { 0.34 } else { 0.3 };
        let title = [
            centered(Some(&plan.title), self.styled(styles.title(), 1.75), part(title_share), 0.0),
            centered(
                Some(&subtitle),
                self.styled(styles.subtitle(), 1.35).colored(self.cover.accent),
                part(0.14),
                gap,
            ),
            if plan.heroes.is_empty() {
                heroes::mascots(styles, self.cover, part(0.17))
            } else {
                Block::default()
            },
        ];
        Ok([
            Block::column(title, Align::Center)
                .within(part(0.85), "the front cover", || plan.at_longest_title())?,
            centered(plan.author.as_deref(), self.styled(styles.strong(), 1.7), part(0.1), 0.0).within(
                part(0.15),
                "the front cover",
                || plan.at("author"),
            )?,
        ])
    }

    fn front(&mut self, front: Rect) -> Result<()> {
        let (styles, cover) = (self.styles, self.cover);
        let trellis = Trellis::new(
            front.inset(self.margin),
            (1.45 * styles.plan.layout.pages.ornament_cell.0).min(27.0) * self.scale,
        );
        let room = trellis.widest(if trellis.area.width > 14.0 * trellis.cell { 2.0 } else { 1.0 });
        let [title, author] = self.titles(room)?;
        // Heroes need the lower half of the cover.
        let has_heroes = !styles.plan.heroes.is_empty() && cover.picture.is_none();
        let down = if has_heroes { 0.0 } else { 0.3 };
        let mut windows =
            vec![(trellis.window(size(room.width, title.size.height + 0.6 * trellis.cell), down), title)];
        let byline = trellis.window(author.size, 0.88);
        if !has_heroes
            && author.size.height > 0.0
            && !byline.overlaps(windows[0].0.inset(-trellis.cell / 2.0))
        {
            windows.push((byline, author));
        } else {
            let gap = Block::gap(if has_heroes { 0.4 * author.size.height } else { 0.0 });
            windows[0].1 = Block::column([std::mem::take(&mut windows[0].1), gap, author], Align::Center);
            windows[0].0 =
                trellis.window(size(room.width, windows[0].1.size.height + 0.6 * trellis.cell), down);
        }
        let Some(picture) = &cover.picture else {
            let has_tubes = styles.plan.layout.pages.ornament_style == Style::Tube;
            let palette = Palette {
                wall: cover.background.toward(cover.text, if has_tubes { 0.9 } else { 0.42 }),
                route: cover.accent,
                ground: if has_tubes {
                    cover.background.toward(cover.text.contrast(), 0.4)
                } else {
                    cover.background
                },
                weight: 0.11,
            };
            let top = windows[0].0.bottom();
            let stage = Rect { y: top, height: trellis.area.bottom() - top, ..trellis.area }
                .inset(trellis.cell / 4.0);
            trellis.draw(styles, &mut self.frame, windows, palette, "cover");
            if has_heroes && stage.height > trellis.cell {
                heroes::on_discs(styles, &mut self.frame, cover, stage);
            }
            return Ok(());
        };
        self.frame.stretch(
            front.inset_sides(0.0, -cover.bleed, -cover.bleed, -cover.bleed),
            Content::Image(picture.clone()),
        );
        for (window, block) in windows.into_iter().filter(|_| cover.has_title_on_picture) {
            self.frame.polygon(&window.corners(), Paint::Fill(cover.background));
            block.put_centered(&mut self.frame, window.center());
        }
        Ok(())
    }

    fn back(&mut self, back: Rect, barcode: Option<Rect>, figures: &[Figure]) -> Result<()> {
        let styles = self.styles;
        let margin = self.margin.max(0.1 * back.width.min(back.height));
        let floor = barcode.map_or(margin, |zone| back.bottom() - zone.y + 12.0).max(margin);
        let area = back.inset_sides(margin, margin, margin, floor);
        let part = |width: f32, height: f32| size(area.width * width, area.height * height);
        let gap = 0.035 * area.height;
        let blocks = [
            centered(Some(&styles.plan.title), self.styled(styles.section(), 1.1), part(1.0, 0.17), 0.0),
            centered(self.cover.blurb.as_deref(), self.styled(styles.body(), 1.35), part(0.9, 0.33), gap),
            Block::gap(1.5 * gap),
            self.samples(figures, part(1.0, 0.3)),
            centered(
                Some(&self.promise()),
                self.styled(styles.subtitle(), 1.1).colored(self.cover.accent),
                part(1.0, 0.075),
                gap,
            ),
        ];
        let all =
            Block::column(blocks, Align::Center)
                .within(part(1.001, 1.001), "the back cover", || styles.plan.at("cover.blurb"))?;
        all.put_centered(&mut self.frame, area.center());
        Ok(())
    }

    /// Up to three of the book's own mazes on white cards, as far apart as can be shown small.
    fn samples(&self, figures: &[Figure], room: Size) -> Block {
        let gap = 0.035 * room.width;
        let card = size((room.width - 2.0 * gap) / 3.0, (0.39 * room.width).min(room.height)).rect();
        let window = card.inset(0.07 * card.width.min(card.height));
        let is_legible = |figure: &&Figure| {
            figure.maze.grid().bounds.size().scale_into(window.size())
                > if figure.is_dense() { 5.0 } else { 3.2 }
        };
        // Drawings sell a book better than squares do.
        let in_drawings = figures
            .iter()
            .zip(&self.styles.plan.puzzles)
            .filter(|(_, puzzle)| puzzle.recipe.drawing.is_some());
        let mut legible: Vec<&Figure> = in_drawings.map(|(figure, _)| figure).filter(is_legible).collect();
        if legible.len() < 3 {
            legible = figures.iter().filter(is_legible).collect();
        }
        let count = legible.len().min(3);
        let cards = (0..count).map(|index| {
            let figure = legible[(2 * index + 1) * legible.len() / (2 * count)];
            let place = figure.maze.grid().bounds.fitted_into(window);
            let mut frame = Frame::default();
            frame.polygon(&card.corners(), Paint::Fill(Color::WHITE));
            figure.fill_holes(&mut frame, place, Paint::Fill(self.styles.tint(0.25)));
            figure.draw(
                &mut frame,
                place,
                Inks {
                    wall: Color::BLACK,
                    ground: Color::WHITE,
                    weight: self.styles.wall_weight(place.sx, None),
                    outer: 1.3,
                },
                None,
            );
            Block { frame, size: card.size() }
        });
        Block::row(cards, gap)
    }

    /// Reads from top to bottom.
    fn spine(&mut self, spine: Rect, remarks: &mut Vec<Diagnostic>) {
        let (styles, plan) = (self.styles, self.styles.plan);
        let thickness = spine.width - 2.0 * plan.stock.printer.cover.spine_clearance * INCH;
        let (length, least) =
            (spine.height - 2.0 * self.margin.max(0.6 * INCH), plan.stock.printer.least_text);
        let line = |size: f32| {
            let [title, author] = [styles.heading(), styles.strong()].map(|style| Type {
                size,
                color: self.cover.text,
                ..style
            });
            let author = Type { size: (0.75 * size).max(least), ..author.colored(self.cover.accent) };
            Block::row(
                [title.line(&plan.title), author.line(plan.author.as_deref().unwrap_or_default())],
                2.5 * size,
            )
        };
        let largest = (0.96 * thickness / (ASCENT + DESCENT)).min(26.0);
        let mut sizes = (0..40).map(|step| largest - 0.5 * step as f32).take_while(|&size| size >= least);
        let Some(block) = sizes.find_map(|size| Some(line(size)).filter(|block| block.size.width <= length))
        else {
            return remarks.push(Diagnostic::note(format!(
                "the spine has no room for the title at {least} pt, so it is left plain"
            )));
        };
        let mut level = Frame::default();
        block.put_centered(&mut level, Point::default());
        let center = spine.center();
        self.frame.append(level, Transform::from_row(0.0, 1.0, -1.0, 0.0, center.x, center.y));
    }
}
