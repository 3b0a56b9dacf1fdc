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
    "airship" "ankylosaurus" "apple-tree" "asteroid" "autumn-tree" "baby-dinosaur" "balloons" "banner"
    "bare-tree" "barn" "bauble" "beach-ball" "beach-hut" "bear" "beehive" "bench" "berry-bush" "big-castle"
    "big-rex" "big-top" "big-volcano" "big-wheel" "blossom-tree" "blue-house" "blue-planet" "boulder"
    "bouncy-castle" "boy" "brain-coral" "bucket" "bunting" "burrow" "bush" "cabbage" "camper" "campfire"
    "candy-cane" "carousel" "cauldron" "clam" "cocoa-mug" "cottage" "crater" "cycad" "daisies" "deckchair"
    "dinosaur-footprint" "dinosaur-nest" "diver" "double-decker" "easter-egg" "fan-coral" "farmer" "fence"
    "fern" "fiery-comet" "fountain" "fox" "friendly-ghost" "friendly-shark" "frog-sitting" "gate"
    "gingerbread-man" "girl" "goldfish" "grass-tuft" "gravestone" "green-planet" "haunted-house" "hay-bale"
    "hen" "hen-house" "hot-air-balloon" "ice-block" "igloo" "iron-fence" "kelp" "knight" "lantern"
    "lighthouse" "lily-pad" "little-alien" "little-astronaut" "little-dragon" "little-monster" "log"
    "log-cabin" "long-neck" "magic-potion" "mitten" "moon-buggy" "oak-tree" "palm-tree" "parasol" "party-hat"
    "party-table" "pavilion" "pine-tree" "pirate" "pirate-ship" "plain-pumpkin" "plesiosaur" "polar-bear"
    "pony-unicorn" "poplar-tree" "princess" "pterodactyl" "puddle" "red-house" "red-planet" "reeds"
    "ring-planet" "road-barrier" "rock" "round-tree" "rowing-boat" "sandcastle" "scallop-shell" "scarecrow"
    "school-house" "seahorse" "seaweed" "shipwreck" "shop" "signpost" "silo" "sleigh" "slide" "snow-globe"
    "snowballs" "snowdrift" "snowy-cabin" "snowy-pine" "space-capsule" "space-shuttle" "space-station"
    "starfish" "stegosaurus" "stocking" "street-lamp" "stump" "submarine" "tall-cake" "tall-rocket"
    "toadstool" "toadstool-house" "tower" "toy-robot" "traffic-cone" "treasure-chest" "triceratops"
    "tube-sponge" "watermill" "well" "windmill" "witch" "witch-hat" "wolf" "yellow-house"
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
