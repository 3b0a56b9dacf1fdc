//! Pages of running text: copyright, contents, how to play, and the author's own.

use crate::diagnostic::Result;
use crate::frame::Frame;
use crate::geom::{Size, point, rect, size};
use crate::grid::{Dimensions, Tiling};
use crate::layout::answer::{Look, solved};
use crate::layout::figure::Figure;
use crate::layout::kit::Kit;
use crate::layout::marks::Setting;
use crate::layout::puzzle::linked;
use crate::layout::text::{Align, Block};
use crate::maze::{self, Boards, DoorRule, Grain, Kind, Recipe, Sizing};
use crate::spec::book::AnswerPlace;

/// Lines longer than this many ems are hard to read.
const MEASURE: f32 = 35.0;

fn measure(kit: Kit, live: Size) -> f32 {
    live.width.min(MEASURE * kit.body().size)
}

/// A heading and blocks in one centred column, over as many pages as they need.
fn flow(kit: Kit, live: Size, title: Option<&str>, blocks: Vec<Block>) -> Vec<Frame> {
    let width = measure(kit, live);
    let heading = title.map(|title| {
        kit.section().scaled(0.8 * kit.scale_for(live)).fitted(
            title,
            size(width, 0.3 * live.height),
            Align::Left,
        )
    });
    let heading = heading.map(|heading| {
        Block::column([Block::gap(0.07 * live.height), heading, Block::gap(0.03 * live.height)], Align::Left)
    });
    let (mut pages, mut page, mut y) = (Vec::new(), Frame::default(), 0.0);
    for block in heading.into_iter().chain(blocks) {
        if y + block.size.height > live.height && !page.items.is_empty() {
            if block.frame.items.is_empty() {
                continue;
            }
            pages.push(std::mem::take(&mut page));
            y = 0.0;
        }
        let at = point((live.width - width) / 2.0, y);
        y += block.size.height;
        block.put(&mut page, at);
    }
    pages.push(page);
    pages
}

fn lines(kit: Kit, live: Size, text: &str) -> Vec<Block> {
    let body = kit.body();
    let line =
        |line: &String| if line.is_empty() { Block::gap(0.6 * body.leading()) } else { body.line(line) };
    body.wrap(text, measure(kit, live)).iter().map(line).collect()
}

pub fn own_text(kit: Kit, live: Size, title: Option<&str>, text: &str) -> Vec<Frame> {
    flow(kit, live, title, lines(kit, live, text))
}

pub fn copyright(kit: Kit, live: Size, text: &str) -> Result<Frame> {
    let block = kit.body().scaled(0.8).fitted(text, size(measure(kit, live), live.height), Align::Left);
    let block = block.within(live, "the copyright page", || kit.plan.at("front.notice"))?;
    Ok(block.frame.transformed(point(0.0, live.height - block.size.height).translation()))
}

pub struct Entry {
    pub title: String,
    pub detail: Option<String>,
    pub page: usize,
}

/// The number of pages does not depend on the page numbers.
pub fn contents(kit: Kit, live: Size, entries: &[Entry]) -> Vec<Frame> {
    let (width, style) = (measure(kit, live), kit.heading().scaled(0.9 * kit.scale_for(live)));
    let number_width = style.width("000000");
    let entry = |entry: &Entry| {
        let title = style.caption(&entry.title, width - number_width);
        let number = style.line(&(entry.page + 1).to_string());
        let (from, to, y) = (title.size.width + 8.0, width - number.size.width - 8.0, style.baseline() - 1.0);
        let mut row = Block { size: size(width, title.size.height), ..title };
        let dots =
            (0..).map(|index| width - 5.0 * index as f32).skip_while(|&x| x > to).take_while(|&x| x > from);
        row.frame.dots(dots.map(|x| point(x, y)), 0.6, kit.quiet());
        number.put(&mut row.frame, point(to + 8.0, 0.0));
        let detail = entry.detail.as_ref().map(|detail| kit.small().scaled(1.1).caption(detail, width));
        Block::column(
            [linked(kit, row, entry.page), detail.unwrap_or_default(), Block::gap(0.9 * style.size)],
            Align::Left,
        )
    };
    flow(kit, live, Some(kit.plan.labels.get("contents")), entries.iter().map(entry).collect())
}

pub fn how_to_play(kit: Kit, live: Size) -> Result<Vec<Frame>> {
    let plan = kit.plan;
    let any = |has: fn(&Recipe) -> bool| plan.puzzles.iter().any(|puzzle| has(&puzzle.recipe));
    // A picture at an inner door, in it or in its legend, needs no explaining.
    let has_sign = |rule| {
        plan.puzzles.iter().any(|puzzle| puzzle.recipe.door_rule() == rule && puzzle.door_pictures.is_none())
    };
    let topics = [
        ("how_basics", true),
        ("how_weave", any(Recipe::is_woven)),
        ("how_braid", any(|recipe| recipe.kind == Kind::Braid)),
        ("how_single_braid", any(|recipe| recipe.kind == Kind::SingleBraid)),
        ("how_inside", has_sign(DoorRule::Inside)),
        ("how_center", has_sign(DoorRule::Center)),
        ("how_picture", any(|recipe| recipe.picture.is_some())),
        ("how_answers", plan.answers.place == AnswerPlace::Appendix && plan.theme.pages.folios.0),
    ];
    let text: Vec<&str> =
        topics.iter().filter(|topic| topic.1).map(|topic| plan.labels.get(topic.0)).collect();
    let mut blocks = lines(kit, live, &text.join("\n\n"));
    blocks.extend([Block::gap(0.03 * live.height), example(kit, live)?]);
    Ok(flow(kit, live, Some(plan.labels.get("how_to_play")), blocks))
}

/// A small maze beside its answer: a weave if the book has one, since that most needs showing.
fn example(kit: Kit, live: Size) -> Result<Block> {
    let puzzles = &kit.plan.puzzles;
    let model = puzzles.iter().find(|puzzle| puzzle.recipe.is_woven()).unwrap_or(&puzzles[0]);
    let recipe = Recipe {
        key: kit.plan.seed.bytes("example"),
        sizing: Sizing::Fixed(Dimensions { columns: 7, rows: 7 }),
        target: None,
        algorithm: None,
        grain: Grain::None,
        tiling: Tiling::Square,
        mask: None,
        picture: None,
        doors: Some(DoorRule::Opposite),
        ..model.recipe.clone()
    };
    let maze = maze::make(&recipe, &Boards::default())?;
    let figure = Figure::new(&maze, model.style);
    let width = measure(kit, live);
    let half = rect(0.0, 0.0, 0.48 * width, (0.56 * width).min(0.4 * live.height));
    let setting = Setting {
        kit,
        figure: &figure,
        pictures: model.door_pictures.as_ref(),
        wall: None,
        least_cell: 0.0,
        is_size_free: false,
        has_pictures_within: false,
        scale: kit.scale_for(half.size()),
    };
    let (mut frame, place) = setting.draw(half);
    let beside = maze
        .grid()
        .bounds
        .scaled_onto(place.sx, point(0.76 * width, maze.grid().bounds.center().transformed(place).y));
    let answer = solved(kit, &figure, Look::Line, beside);
    let inward = point((width - answer.bounds().right()).min(0.0), 0.0);
    frame.append(answer, inward.translation());
    Ok(Block { frame, size: size(width, half.height) })
}
