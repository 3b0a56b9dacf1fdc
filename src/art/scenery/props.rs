//! The props of `assets/scenery`, which a model drew.
//!
//! One file gives both forms. It holds opaque shapes and round strokes, with no outlines. Line art leaves out whatever
//! has `class="shade"`, and keeps what is pure black.

use crate::art::svg;
use crate::basics::choice::canonical;
use crate::frame::Frame;

macro_rules! props {
    ($($name:literal)+) => {
        &[$(Prop { name: $name, svg: include_str!(concat!("../../../assets/scenery/", $name, ".svg")) }),+]
    };
}

const PROPS: &[Prop] = props!(
    "airship" "ankylosaurus" "apple-tree" "asteroid" "autumn-leaf" "autumn-tree" "baby-dinosaur" "balloons"
    "banner" "bare-tree" "barn" "bauble" "beach-ball" "beach-hut" "bear" "beehive" "bench" "berry-bush"
    "big-castle" "big-rex" "big-top" "big-volcano" "big-wheel" "blossom-tree" "blue-fish" "blue-house"
    "blue-planet" "bluebells" "bluebird" "boulder" "bouncy-castle" "boy" "brain-coral" "branch-coral"
    "brass-trumpet" "brown-rabbit" "bucket" "bunting" "burrow" "bush" "busy-beaver" "cabbage" "camper"
    "campfire" "candy-cane" "carousel" "cauldron" "cherry-cupcake" "chestnut-pony" "clam" "cocoa-mug"
    "conch-shell" "cottage" "crater" "cratered-moon" "cycad" "daisies" "dangling-spider" "deckchair"
    "diamond-kite" "dinosaur-footprint" "dinosaur-nest" "diver" "double-decker" "easter-egg" "fan-coral"
    "farmer" "fence" "fern" "fiery-comet" "floppy-puppy" "fluffy-sheep" "flying-bat" "fountain" "fox"
    "friendly-ghost" "friendly-shark" "frog-sitting" "garden-snail" "gate" "ginger-cat" "gingerbread-man"
    "girl" "gliding-swan" "goldfish" "grass-tuft" "gravestone" "gray-seal" "green-planet" "green-turtle"
    "grinning-pumpkin" "haunted-house" "hay-bale" "hen" "hen-house" "honey-bee" "hot-air-balloon" "ice-block"
    "igloo" "iron-fence" "jolly-snowman" "kelp" "knight" "lantern" "lighthouse" "lily-pad" "little-alien"
    "little-astronaut" "little-dragon" "little-monster" "log" "log-cabin" "long-neck" "magic-potion" "mitten"
    "moon-buggy" "oak-tree" "orange-butterfly" "palm-tree" "parasol" "party-hat" "party-table" "pavilion"
    "pine-tree" "pink-jellyfish" "pink-tulip" "pirate" "pirate-ship" "plain-pumpkin" "plesiosaur" "plush-bear"
    "polar-bear" "pony-unicorn" "poplar-tree" "prickly-hedgehog" "princess" "pterodactyl" "puddle" "red-crab"
    "red-house" "red-ladybug" "red-planet" "red-rose" "red-squirrel" "reeds" "ring-planet" "river-otter"
    "road-barrier" "rock" "round-saucer" "round-tree" "rowing-boat" "sandcastle" "scallop-shell" "scarecrow"
    "school-house" "seahorse" "seaweed" "ship-anchor" "shipwreck" "shop" "signpost" "silo" "sleigh" "slide"
    "snow-globe" "snowballs" "snowdrift" "snowy-cabin" "snowy-pine" "space-capsule" "space-shuttle"
    "space-station" "spotted-deer" "starfish" "stegosaurus" "stocking" "street-lamp" "striped-fish"
    "striped-planet" "stump" "submarine" "swirl-lollipop" "tall-cake" "tall-rocket" "tall-sunflower"
    "tawny-owl" "toadstool" "toadstool-house" "tower" "toy-drum" "toy-robot" "traffic-cone" "treasure-chest"
    "triceratops" "tube-sponge" "twinkle-star" "waddling-penguin" "watermill" "well" "wheat-ears" "white-duck"
    "windmill" "winged-satellite" "witch" "witch-hat" "wolf" "wrapped-present" "yellow-flower" "yellow-house"
);

pub struct Prop {
    pub name: &'static str,
    svg: &'static str,
}

impl Prop {
    pub fn colored(&self) -> Option<Frame> {
        svg::drawing(self.svg.as_bytes()).ok()
    }

    /// Fitted into the square of 100.
    pub fn unshaded(&self) -> Option<Frame> {
        let plain = self.svg.replace(r#"class="shade""#, r#"display="none""#);
        svg::drawing(plain.as_bytes()).ok().map(svg::fitted)
    }
}

pub fn find(name: &str) -> Option<&'static Prop> {
    let name = canonical(name);
    PROPS.iter().find(|prop| prop.name == name)
}

/// In the order of the alphabet.
pub fn prop_names() -> impl Iterator<Item = &'static str> {
    PROPS.iter().map(|prop| prop.name)
}
