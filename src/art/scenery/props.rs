//! The props of `assets/scenery` and `assets/vignettes`, which a model drew.
//!
//! One file gives both forms. It holds opaque shapes and round strokes, with no outlines. Line art leaves out whatever
//! has `class="shade"`, and keeps what is pure black.

use crate::art::{illustration, svg};
use crate::basics::choice::canonical;
use crate::frame::Frame;

macro_rules! props {
    ($folder:literal: $($name:literal)+) => {
        &[$(Prop { name: $name, svg: include_str!(concat!("../../../assets/", $folder, "/", $name, ".svg")) }),+]
    };
}

/// Each shows someone doing something, and fills a colouring page.
const VIGNETTES: &[Prop] = props!("vignettes":
    "alien-tea" "anglerfish-reading" "ankylosaurus-drum" "ankylosaurus-nap" "ankylosaurus-sandcastle"
    "astronaut-fishing" "astronaut-flag" "baby-bath" "baby-wagon" "bat-lantern" "bear-digger" "bear-honey"
    "beaver-canoe" "buggy-ride" "bunny-balloons" "bunny-decorating" "bunny-painter" "bunny-racer"
    "bunny-wheelbarrow" "cat-cauldron" "chick-hatching" "cow-daisy" "crab-maracas" "dimetrodon-sunbathing"
    "dinosaur-camping" "dinosaur-driver" "dolphin-hoop" "dome-head-reading" "donkey-apples"
    "dragon-marshmallow" "duck-parade" "duckbill-balloons" "duckbill-trumpet" "duckling-umbrella"
    "elephant-bubbles" "elephant-shower" "elephant-train" "elf-presents" "fairy-flower" "farmer-tractor"
    "fox-pinata" "fox-sledding" "frilled-dancer" "frog-juggling" "frog-prince" "frog-towtruck" "ghost-treats"
    "gingerbread-dance" "giraffe-bunting" "giraffe-bus" "giraffe-skating" "girl-egghunt" "gnome-snail"
    "goat-banjo" "hatching-twins" "hedgehog-apples" "hedgehog-tulips" "hen-storytime" "hippo-dumper"
    "horned-chef" "horse-jumping" "kitten-basket" "knight-hobbyhorse" "koala-cuddle" "koala-helicopter"
    "lamb-leaping" "lion-drummer" "lion-maracas" "lion-mixer" "long-neck-boat" "long-neck-lunch"
    "long-neck-scarf" "long-neck-slide" "mermaid-pearl" "monkey-cupcakes" "monster-wheelbarrow"
    "mouse-carriage" "mouse-stocking" "mummy-maracas" "nutcracker-drum" "octopus-juggler" "owl-lantern"
    "owl-spells" "penguin-presents" "penguin-sledding" "pig-mudbath" "pig-tractor" "piggy-hop" "planet-skater"
    "plesiosaur-ring" "polar-cocoa" "princess-songbird" "pterodactyl-mail" "pterodactyl-nest" "pumpkin-dancer"
    "puppy-firetruck" "puppy-present" "puss-boots" "rabbit-snowman" "raptor-butterfly" "raptor-explorer"
    "raptor-guitar" "raptor-skateboard" "reindeer-skating" "rex-brushing" "rex-hug" "rex-ice-cream"
    "rex-pirate" "rex-soccer" "robot-gardener" "robot-mechanic" "rocket-rider" "rooster-song" "santa-sack"
    "saucer-wave" "seahorse-bubbles" "seal-ball" "shark-treasure" "sheep-knitting" "skeleton-jumping"
    "sleepy-moon" "snowman-juggling" "space-cat" "space-dog" "spinosaurus-fishing" "spinosaurus-surfing"
    "stegosaurus-garden" "stegosaurus-kite" "stegosaurus-picnic" "stegosaurus-skating" "teddy-cake"
    "triceratops-cake" "triceratops-painter" "triceratops-scooter" "triceratops-umbrella" "turtle-delivery"
    "turtle-ride" "unicorn-rainbow" "vampire-balloons" "whale-spout" "witch-broom" "wizard-potion"
);

const PROPS: &[Prop] = props!("scenery":
    "airship" "ankylosaurus" "apple-tree" "artists-brush" "asteroid" "autumn-leaf" "autumn-tree"
    "baby-dinosaur" "baby-elephant" "balloons" "bamboo-panda" "banner" "bare-tree" "barn" "bauble"
    "beach-ball" "beach-hut" "bear" "beehive" "bench" "berry-bush" "big-castle" "big-rex" "big-top"
    "big-volcano" "big-wheel" "billy-goat" "blossom-tree" "blue-fish" "blue-house" "blue-planet" "blue-suv"
    "bluebells" "bluebird" "boulder" "bouncy-castle" "boy" "brain-coral" "branch-coral" "brass-trumpet"
    "bright-flame" "brown-rabbit" "bucket" "bunting" "burrow" "bush" "bushy-skunk" "busy-beaver"
    "busy-factory" "cabbage" "cable-gondola" "cake-slice" "camper" "campfire" "camping-flashlight"
    "camping-tent" "candy-cane" "carousel" "cauldron" "cheeky-chipmunk" "cheeky-monkey" "cherry-cupcake"
    "chestnut-pony" "chip-cookie" "city-ambulance" "city-skyline" "clam" "cocoa-mug" "coiled-snake"
    "conch-shell" "cottage" "crater" "cratered-moon" "crowing-rooster" "cuddly-koala" "curling-wave"
    "curly-octopus" "cycad" "dairy-cow" "daisies" "dangling-spider" "deckchair" "desert-cactus" "diamond-kite"
    "dinosaur-footprint" "dinosaur-nest" "disco-ball" "diver" "double-decker" "drowsy-crescent" "easter-egg"
    "fair-stall" "fan-coral" "fancy-peacock" "farm-pickup" "farmer" "fence" "fern" "fiery-comet"
    "floppy-puppy" "fluffy-sheep" "flying-bat" "folded-map" "fortune-ball" "fountain" "fox" "friendly-ghost"
    "friendly-shark" "friendly-skull" "frog-sitting" "garden-caterpillar" "garden-snail" "gate"
    "gentle-gorilla" "ginger-cat" "gingerbread-man" "girl" "gliding-swan" "glossy-chestnut" "golden-bell"
    "golden-crown" "golden-key" "goldfish" "grass-tuft" "gravestone" "gray-seal" "green-lizard" "green-planet"
    "green-tractor" "green-turtle" "grinning-pumpkin" "haunted-house" "hay-bale" "hen" "hen-house"
    "holey-cheese" "honey-bee" "honey-crock" "hot-air-balloon" "ice-block" "igloo" "iron-fence"
    "jolly-airplane" "jolly-santa" "jolly-snowman" "juice-box" "kelp" "knight" "lantern" "leafy-lettuce"
    "leaping-dolphin" "lighthouse" "lily-pad" "little-alien" "little-astronaut" "little-car" "little-dragon"
    "little-elf" "little-monster" "little-sailboat" "little-vampire" "log" "log-cabin" "long-neck"
    "long-truck" "magic-potion" "magicians-hat" "marching-ant" "masked-raccoon" "mint-moped" "mitten"
    "moon-buggy" "mother-rex" "mrs-santa" "mustard-hotdog" "oak-tree" "ocean-liner" "olive-dove"
    "orange-butterfly" "palm-tree" "pancake-stack" "parasol" "parcel-truck" "party-hat" "party-shoe"
    "party-table" "patrol-car" "pavilion" "perching-parrot" "piano-keys" "pine-tree" "pink-flamingo"
    "pink-hibiscus" "pink-jellyfish" "pink-piglet" "pink-tulip" "pirate" "pirate-ship" "pizza-slice"
    "plain-pumpkin" "playground-football" "plesiosaur" "plump-tomato" "plump-turkey" "plush-bear"
    "pocket-camera" "polar-bear" "pony-unicorn" "popcorn-tub" "poplar-tree" "prickly-hedgehog" "princess"
    "proud-lion" "pterodactyl" "puddle" "puffing-volcano" "puppy-prints" "purple-hyacinth" "push-scooter"
    "red-crab" "red-firetruck" "red-house" "red-ladybug" "red-motorbike" "red-planet" "red-rose"
    "red-squirrel" "reeds" "rescue-helicopter" "ribbon-bouquet" "ring-planet" "ripe-strawberry" "river-otter"
    "road-barrier" "rock" "round-earth" "round-saucer" "round-tree" "rowing-boat" "sandcastle" "scallop-shell"
    "scarecrow" "school-backpack" "school-house" "seahorse" "seaweed" "shaggy-wolfhead" "shining-star"
    "shiny-apple" "ship-anchor" "shipwreck" "shop" "signpost" "silo" "silver-spoon" "sleepy-star" "sleigh"
    "slide" "sly-foxhead" "smiling-crocodile" "smiling-sun" "snow-globe" "snowballs" "snowdrift" "snowy-cabin"
    "snowy-mountain" "snowy-pine" "soaring-eagle" "space-capsule" "space-shuttle" "space-station"
    "speedy-racer" "spiky-blowfish" "spiky-pineapple" "splashy-whale" "split-coconut" "sports-stadium"
    "spotted-deer" "spotted-leopard" "sprinkled-doughnut" "star-shield" "star-wand" "starfish" "steam-train"
    "stegosaurus" "stocking" "straw-sunhat" "strawberry-cone" "street-lamp" "striped-fish" "striped-planet"
    "striped-socks" "striped-tiger" "striped-zebra" "stripy-badger" "stump" "sturdy-rhino" "submarine"
    "summer-sunglasses" "sunny-beach" "sweet-corn" "swirl-lollipop" "tall-boot" "tall-cake" "tall-rocket"
    "tall-sunflower" "tawny-owl" "thread-spool" "tiny-mouse" "toadstool" "toadstool-house" "tower"
    "town-hospital" "toy-drum" "toy-robot" "traffic-cone" "trail-boot" "train-station" "treasure-chest"
    "triceratops" "trimmed-tree" "tube-sponge" "twig-nest" "twinkle-star" "waddling-penguin"
    "watermelon-slice" "watermill" "well" "wheat-ears" "white-duck" "wiggly-worm" "windmill"
    "winged-satellite" "winners-cup" "wishing-star" "witch" "witch-hat" "wolf" "wooden-canoe" "wooden-guitar"
    "wooden-sled" "woolly-mammoth" "woolly-scarf" "wrapped-chocolate" "wrapped-present" "yellow-banana"
    "yellow-bus" "yellow-chick" "yellow-flower" "yellow-house" "yellow-taxi" "young-surfer"
);

#[derive(Clone, Copy)]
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

/// A drawing that was made to hold a maze serves as a prop too.
pub fn find(name: &str) -> Option<Prop> {
    let spelled = canonical(name);
    let own = PROPS.iter().chain(VIGNETTES).copied().find(|prop| prop.name == spelled);
    own.or_else(|| illustration::find(name).map(|found| Prop { name: found.name, svg: found.svg }))
}

pub fn is_vignette(name: &str) -> bool {
    VIGNETTES.iter().any(|vignette| vignette.name == name)
}

/// One spelling for all the ways to name a prop.
pub fn prop_name(name: &str) -> Option<&'static str> {
    find(name).map(|prop| prop.name)
}

#[cfg(test)]
pub fn prop_names() -> impl Iterator<Item = &'static str> {
    PROPS.iter().chain(VIGNETTES).map(|prop| prop.name)
}
