//! The drawings of `assets/drawings`, which a model drew to hold a maze. Formats freeze the shape of each.
//!
//! A file is like a prop's, with one element to a line. The maze fills the shapes that have `class="maze"`. All others,
//! such as a face or a wheel, keep their colours and stay clear of it.

use std::sync::OnceLock;

use super::svg;
use crate::basics::choice::canonical;
use crate::basics::color::Color;
use crate::basics::geom::{Rect, Transform, magnification};
use crate::frame::{Content, Frame, Item, Paint};

macro_rules! illustrations {
    ($($name:literal)+) => {
        [$(Illustration {
            name: concat!("giant-", $name),
            svg: include_str!(concat!("../../assets/drawings/giant-", $name, ".svg")),
            parts: OnceLock::new(),
        }),+]
    };
}

pub static ALL: [Illustration; 159] = illustrations!(
    "airplane" "alien" "ambulance" "ankylosaurus" "apple" "apple-tree" "astronaut" "barn" "basket" "bear"
    "beehive" "bell" "birdhouse" "birthday-cake" "birthday-crown" "birthday-cupcake" "bluebird"
    "bouncy-castle" "brontosaurus" "bubbling-cauldron" "bunny" "camel" "camper-van" "candy-apple" "car"
    "castle" "cat" "cement-mixer" "chick" "christmas-angel" "christmas-bell" "christmas-mitten"
    "christmas-ornament" "christmas-penguin" "christmas-reindeer" "christmas-stocking" "christmas-tree"
    "cocoa-mug" "comet" "cow" "crab" "crown" "crystal-ball" "dodo" "dog" "dragon" "duck" "duckbill"
    "dump-truck" "egg" "elephant" "fire-truck" "fish" "flying-saucer" "footprint" "frog" "gingerbread-house"
    "goat" "gumball-machine" "halloween-bat" "halloween-ghost" "halloween-monster" "halloween-mummy"
    "halloween-owl" "halloween-pumpkin" "halloween-spider" "halloween-vampire" "halloween-witch" "hatchling"
    "haunted-mansion" "hedgehog" "helicopter" "hen" "hippo" "hot-air-balloon" "ice-cream-sundae"
    "ice-cream-truck" "jellyfish" "knight" "koala" "lion" "magic-lamp" "magic-teapot" "mammoth" "milk-can"
    "moon" "moon-rover" "mouse" "mushroom-house" "narwhal" "observatory" "octopus" "panda" "party-balloon"
    "party-bear" "party-candy" "party-clown" "party-milkshake" "party-pinata" "party-pudding" "party-puppy"
    "pear" "pig" "plesiosaur" "pony" "potion" "potion-bottle" "princess" "pterodactyl" "pufferfish" "rhino"
    "ringed-planet" "robot" "rocket" "royal-carriage" "sailboat" "sandcastle" "santa" "santa-sleigh"
    "satellite" "school-bus" "sea-turtle" "seashell" "shark" "sheep" "sleepy-dinosaur" "snail" "snow-globe"
    "snowman" "space-capsule" "space-dog" "spell-book" "spinosaurus" "star" "starfish" "steam-train"
    "stegosaurus" "strawberry" "submarine" "sun" "teapot" "tortoise" "toy-sack" "treasure-chest" "triceratops"
    "trick-or-treat-bag" "troll" "tugboat" "tulip" "turkey" "tyrannosaurus" "unicorn" "volcano" "walrus"
    "watering-can" "whale" "witch-cat" "wizard" "wrapped-present"
);

/// The outline that a maze is fitted into, as a share of the longer side. It may be printed heavier, but not lighter.
const FINEST_LINE: f32 = 0.005;
/// A stroke that is wider than this, in the file's units, is a thing such as a pole, and gets an outline.
const WIDEST_LINE: f32 = 2.5;
/// An open line, such as a smile, as a share of the outline's weight.
const OPEN_LINE: f32 = 0.9;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Maze,
    Outlined,
    /// It shows only in colour.
    Shade,
}

pub struct Illustration {
    pub name: &'static str,
    pub svg: &'static str,
    parts: OnceLock<Vec<(Part, Item)>>,
}

/// What an illustration is painted with.
#[derive(Clone, Copy)]
pub struct Paints {
    pub line: Color,
    /// Under the maze.
    pub floor: Color,
    /// For all other shapes, in place of their own colours.
    pub rest: Option<Color>,
}

pub fn find(name: &str) -> Option<&'static Illustration> {
    let name = canonical(name);
    ALL.iter().find(|illustration| illustration.name == name)
}

impl Illustration {
    fn parts(&self) -> &[(Part, Item)] {
        self.parts.get_or_init(|| {
            let mut lines = self.svg.lines();
            let opening = lines.next().unwrap_or_default();
            let of_line = |line: &str| {
                let classes = [("class=\"maze\"", Part::Maze), ("class=\"shade\"", Part::Shade)];
                let part = classes
                    .into_iter()
                    .find(|class| line.contains(class.0))
                    .map_or(Part::Outlined, |class| class.1);
                let shapes = svg::drawing(format!("{opening}{line}</svg>").as_bytes()).unwrap_or_default();
                shapes.items.into_iter().map(move |item| (part, item))
            };
            lines.flat_map(of_line).collect()
        })
    }

    /// The colour that its artist gave the maze.
    pub fn floor(&self) -> Option<Color> {
        self.parts()
            .iter()
            .find(|(part, _)| *part == Part::Maze)
            .and_then(|(_, item)| Some(item.outline()?.1.color()))
    }

    /// Black wherever the maze may not go, and yellow where it is meant to.
    pub fn room_for_maze(&self) -> Frame {
        let paints =
            Paints { line: Color::BLACK, floor: Color::Rgb([1.0, 1.0, 0.0]), rest: Some(Color::BLACK) };
        self.painted_at(Transform::identity(), self.finest_line(), paints)
    }

    fn finest_line(&self) -> f32 {
        let bounds =
            self.parts().iter().map(|(_, item)| item.bounds()).reduce(Rect::union).unwrap_or_default();
        FINEST_LINE * bounds.width.max(bounds.height)
    }

    /// Over the `area` that [`Self::room_for_maze`] was fitted into, with a line at least so heavy.
    pub fn painted(&self, area: Rect, line: f32, paints: Paints) -> Frame {
        let place = self.room_for_maze().bounds().fitted_into(area);
        self.painted_at(place, line.max(self.finest_line() * magnification(place)), paints)
    }

    /// Each shape hides the inner half of its own outline, so the room for the maze is the same with any `line`.
    fn painted_at(&self, place: Transform, line: f32, paints: Paints) -> Frame {
        let mut frame = Frame::default();
        for (part, item) in self.parts() {
            let Content::Shape(path, own) = &item.content else { continue };
            let mut draw =
                |paint| frame.push(Content::Shape(path.clone(), paint), item.place.post_concat(place));
            let (paint, width) = match *own {
                Paint::Stroke(color, width, _) => (Paint::line(color, width * magnification(place)), width),
                fill => (fill, 0.0),
            };
            let color = match part {
                Part::Shade => {
                    paints.rest.is_none().then(|| draw(paint));
                    continue;
                }
                _ if width > 0.0 && width <= WIDEST_LINE => {
                    draw(Paint::line(paints.line, OPEN_LINE * line));
                    continue;
                }
                _ if own.color() == Color::BLACK => {
                    draw(paint.with_color(paints.line));
                    continue;
                }
                Part::Maze => paints.floor,
                Part::Outlined => paints.rest.unwrap_or(own.color()),
            };
            draw(Paint::line(paints.line, width * magnification(place) + 2.0 * line));
            draw(paint.with_color(color));
        }
        frame
    }
}
