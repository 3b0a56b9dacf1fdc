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
    "x"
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
