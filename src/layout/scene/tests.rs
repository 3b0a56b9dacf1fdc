//! Whole pages, painted with plain boxes for pictures.

use super::*;
use crate::basics::color::Color;
use crate::basics::geom::{Point, point, rect};
use crate::frame::{Content, Paint};

const PAGES: [[f32; 2]; 4] = [[612.0, 792.0], [360.0, 576.0], [792.0, 612.0], [280.0, 300.0]];

fn box_for(name: &str, _line: f32) -> Option<Arc<Frame>> {
    let mut frame = Frame::default();
    let height = 60.0 + 20.0 * (name.len() % 5) as f32;
    frame.polygon(&rect(0.0, 0.0, 100.0, height).corners(), Paint::Fill(Color::BLACK));
    Some(Arc::new(frame))
}

#[test]
fn scenery_keeps_off_the_roads_and_all_stays_on_the_page() {
    for (index, (name, text)) in SceneSpec::BUILT_IN.into_iter().enumerate() {
        let scene = SceneSpec::parse(name, text).unwrap();
        let [width, height] = PAGES[index % 4];
        let (columns, rows) = [(6, 6), (10, 11), (14, 12)][index % 3];
        let roads = Roads::new(&roads::tests::plot(columns, rows, index % 2 == 0, index as u64));
        let (sheet, is_framed) = (rect(0.0, 0.0, width, height), index % 5 < 2);
        let safe = sheet.inset(27.0);
        let heading = Rect { height: 30.0, ..safe };
        let stage = Stage {
            scene: &scene,
            pictures: Box::new(box_for),
            has_color: index < 7,
            is_for_older: index % 3 == 0,
            key: Fingerprint(index as u64),
            turn: index / 2,
            roads: &roads,
            place: grid_place(safe.inset_sides(0.0, 30.0, 0.0, 0.0), columns as f32, rows as f32, 0.0),
            characters: [Some(&scene.pairs[0].start), Some(&scene.pairs[0].finish)],
            ground: if is_framed { safe } else { sheet },
            edge: if is_framed { Edge::Framed } else { Edge::Bleed },
            safe,
            keep_clear: &[heading],
            least_line: 0.75,
            has_letters: false,
            gray: None,
            has_title: false,
            kept_out: &[],
        };
        let painting = paint(&stage);
        assert!(painting.scenery.len() >= 8, "{name} has {} pictures", painting.scenery.len());
        let lines = roads.passages.iter().chain(&roads.tunnels).chain(&roads.leads);
        let middles: Vec<Point> = lines.flatten().map(|at| at.transformed(stage.place)).collect();
        for (picture, area) in &painting.scenery {
            let limit = if is_framed { safe } else { sheet.inset(18.0) };
            assert!(limit.contains(*area) && !heading.overlaps(*area), "{picture} in {name}");
            assert!(!stage.characters.contains(&Some(picture)), "{picture} in {name}");
            for &at in &middles {
                let nearest = point(at.x.clamp(area.x, area.right()), at.y.clamp(area.y, area.bottom()));
                assert!((nearest - at).length() > stage.cell() * ROAD_WIDTH / 2.0, "{picture} in {name}");
            }
        }
        for item in &painting.frame.items {
            let limit = if item.layer == Layer::Ground { stage.ground } else { safe };
            assert!(
                limit.inset(-0.01).contains(item.bounds()),
                "{name}: {:?} {:?}",
                item.layer,
                item.bounds()
            );
            let Content::Shape(_, paint) = item.content else { continue };
            assert!(stage.has_color || [Color::BLACK, Color::WHITE].contains(&paint.color()), "{name}");
            assert!(paint.color().cmyk().iter().sum::<f32>() <= 2.401, "{name}: {:?}", paint.color());
            assert!(!matches!(paint, Paint::Stroke(_, width, _) if width < stage.least_line), "{name}");
        }
    }
}
