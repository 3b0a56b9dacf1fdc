//! Pictures for shops and for other people's designs: `export --listing` and `--transparent`.

use crate::support::*;

#[test]
fn a_listing_has_the_front_some_pages_and_a_mockup() {
    let top = "page.size = '6x9in'\ncover = { design = 'bold', background = '#c02020' }";
    let folder =
        folder_with(&[("book.toml", spec(&(top.to_owned() + &section("count = 6; size = 8"))).as_bytes())]);
    run(folder.path(), "export --listing -o shop", 0);
    // Its size, and the shares of it that are the cover's red and paper's white.
    let read = |name: &str| {
        let picture = image::open(folder.path().join("shop").join(name)).unwrap().into_rgb8();
        let share = |color: [u8; 3]| {
            let probes = picture.chunks(3).step_by(97);
            let matching =
                probes.clone().filter(|pixel| (0..3).all(|part| pixel[part].abs_diff(color[part]) < 14));
            matching.count() as f32 / probes.len() as f32
        };
        (picture.dimensions(), share([0xc0, 0x20, 0x20]), share([255; 3]))
    };
    let [front, inside, mockup] = ["front.jpg", "inside.jpg", "mockup.jpg"].map(read);
    assert!(front.0 == (2000, 3000) && front.1 > 0.4 && front.2 < 0.1, "{front:?}");
    assert!(inside.0 == (2000, 2000) && inside.1 > 0.2 && inside.2 > 0.4, "{inside:?}");
    assert!(mockup.0 == (2000, 2000) && (0.1..0.4).contains(&mockup.1) && mockup.2 > 0.1, "{mockup:?}");
    assert_says(&run(folder.path(), "export --listing --format png -o shop", 2), "cannot be used with");
    assert_says(&run(folder.path(), "export -o shop", 2), "--format");
}

#[test]
fn a_transparent_answer_is_the_route_alone_and_lies_over_its_maze() {
    let text = spec(&format!("page.size = 'a6'{}", section("count = 2; size = 7; style = ['line', 'tube']")));
    let folder = folder_with(&[("book.toml", text.as_bytes())]);
    run(folder.path(), "export --format png --dpi 100 --transparent -o clear", 0);
    for number in [1, 2] {
        let read = |suffix: &str| {
            image::open(folder.path().join(format!("clear/maze-00{number}{suffix}.png")))
                .unwrap()
                .into_rgba8()
        };
        let (maze, route) = (read(""), read("-answer"));
        assert_eq!(maze.dimensions(), route.dimensions());
        let solid =
            |picture: &image::RgbaImage| picture.pixels().map(|pixel| pixel[3] > 200).collect::<Vec<_>>();
        let (walls, way) = (solid(&maze), solid(&route));
        let count = |pixels: &[bool]| pixels.iter().filter(|is_solid| **is_solid).count();
        assert!(count(&walls) > 1000 && count(&way) > 1000 && count(&walls) < walls.len() / 4);
        assert!(maze.pixels().all(|pixel| pixel[3] < 128 || pixel[0] < 128), "white is left");
        // They meet only at the arrows.
        let shared = walls.iter().zip(&way).filter(|(wall, way)| **wall && **way).count();
        assert!(shared < count(&way) / 10, "{shared}");
    }
    run(folder.path(), "export --format svg --transparent -o clear", 0);
    for name in ["maze-001.svg", "maze-001-answer.svg"] {
        assert!(
            !std::fs::read_to_string(folder.path().join("clear").join(name)).unwrap().contains("#ffffff")
        );
    }
}

#[test]
fn a_listing_is_the_same_whoever_is_in_the_class() {
    let listing = |[first, second]: [&str; 2]| {
        let given = first.split(' ').next().unwrap();
        let top = format!(
            "page.size = 'a6'\nsubtitle = 'For {first}'\nlabels.instruction = 'Go, {{name}}'\nfront.title_page = true\n\
             class.names = ['{first}', '{second}']\ncover.design = 'showcase'"
        );
        let sections = [
            "count = 1; size = 14; mask = { text = '{initial}' }; caption = 'Help {name}!'",
            "count = 1; trail = { text = '{name}' }; text = 'Spell it, {name}'",
            &format!(
                "count = 1; trail = {{ text = '{}' }}; caption = 'Well done, {given}'",
                given.to_uppercase()
            ),
        ];
        crate::remedies::draft(&spec(&(top + &sections.map(section).concat()))).unwrap().listing().unwrap()
    };
    assert!(listing(["Ines Moreau", "Tom Okafor"]) == listing(["Bartholomew Li", "Zoë Hart"]));
}
