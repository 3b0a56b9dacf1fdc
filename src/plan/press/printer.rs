//! Printers' rules, as assets/printers gives them.

use serde::Deserialize;

use super::cost::{Cost, Prices};
use crate::basics::choice::canonical;
use crate::basics::geom::INCH;
use crate::diagnostic::{Diagnostic, Phrase, Remedy, Result, broken_built_in, unknown};
use crate::spec::book::{Binding, Ink, PrinterName};
use crate::spec::measures;

/// Lengths are in inches, as printers publish them; lines and text are in points.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Printer {
    pub name: String,
    pub sources: Vec<String>,
    /// A print-on-demand service, which takes an even page count and no links or bookmarks.
    pub is_print_shop: bool,
    pub trims: Vec<[f32; 2]>,
    pub margin: f32,
    pub margin_with_bleed: f32,
    pub gutters: Vec<(usize, f32)>,
    /// The page count is a multiple of this, where that is more than being even.
    pub page_multiple: Option<usize>,
    pub bleed_at_spine: bool,
    pub least_line: f32,
    pub least_text: f32,
    pub least_tint: f32,
    pub ink_limit: f32,
    pub blank_run: Option<[usize; 2]>,
    pub blank_share: Option<f32>,
    pub blank_last_page: bool,
    pub pdfx: bool,
    pub most_megabytes: Option<usize>,
    pub cover: CoverRules,
    pub prices: Option<Prices>,
    pub paper: Vec<Paper>,
    pub policy: Vec<ContentRule>,
    /// The rest describes a paperback.
    pub binding: Vec<OtherBinding>,
}

/// What a printer asks of a book's content, which no program can check.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ContentRule {
    pub text: String,
    pub source: String,
    /// If it holds for only one.
    pub binding: Option<Binding>,
}

/// What differs from a paperback.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct OtherBinding {
    pub name: Binding,
    trims: Option<Vec<[f32; 2]>>,
    gutters: Option<Vec<(usize, f32)>>,
    page_multiple: Option<usize>,
    cover: CoverRules,
    paper: Vec<Paper>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct CoverRules {
    pub cmyk: bool,
    /// Around the panels: the bleed that is cut off, or the wrap that is turned in over a hardcover's boards.
    pub wrap: f32,
    /// How much wider and taller than the trim a panel is.
    pub overhang: [f32; 2],
    /// The strip of each panel beside the spine that bends, or is punched.
    pub hinge: f32,
    pub safe_zone: f32,
    pub spine_text_from: usize,
    spine_clearance: f32,
    /// A width, and the clearance on spines that are thinner.
    thin_spine: Option<[f32; 2]>,
    pub spine_is_estimate: bool,
    /// The zone's width and height, and its distances from the hinge and from the panel's foot.
    pub barcode: Option<[f32; 4]>,
    /// Whether the printer fills that zone itself.
    pub adds_barcode: bool,
}

impl CoverRules {
    /// What text keeps clear at each side of a spine so wide. Both are in points.
    pub fn spine_clearance(&self, width: f32) -> f32 {
        INCH * self
            .thin_spine
            .filter(|thin| width < thin[0] * INCH)
            .map_or(self.spine_clearance, |thin| thin[1])
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Paper {
    pub names: Vec<String>,
    pub ink: Option<Ink>,
    pub pages: [usize; 2],
    pub most_pages_from_width: Vec<(f32, usize)>,
    pub custom_trim: Option<[f32; 2]>,
    pub spine: Vec<(f32, f32)>,
    /// Each width holds up to its page count, with nothing in between.
    pub has_spine_steps: bool,
    pub costs: Vec<Cost>,
}

impl Printer {
    pub fn load(name: PrinterName) -> Result<Self> {
        let data = match name {
            PrinterName::Home => include_str!("../../../assets/printers/home.toml"),
            PrinterName::Kdp => include_str!("../../../assets/printers/kdp.toml"),
            PrinterName::IngramSpark => include_str!("../../../assets/printers/ingramspark.toml"),
            PrinterName::Lulu => include_str!("../../../assets/printers/lulu.toml"),
        };
        toml::from_str(data).map_err(broken_built_in)
    }

    /// Every binding that it offers, the paperback first.
    pub fn bindings(&self) -> impl Iterator<Item = Binding> {
        std::iter::once(Binding::Paperback).chain(self.binding.iter().map(|other| other.name))
    }

    /// Its rules for one binding.
    pub fn bound_as(self, binding: Binding) -> Result<Self> {
        if binding == Binding::Paperback {
            return Ok(self);
        }
        let Some(other) = self.binding.iter().find(|other| other.name == binding).cloned() else {
            return Err(self.lacks(binding));
        };
        Ok(Self {
            trims: other.trims.unwrap_or(self.trims),
            gutters: other.gutters.unwrap_or(self.gutters),
            page_multiple: other.page_multiple,
            cover: other.cover,
            paper: other.paper,
            ..self
        })
    }

    fn lacks(&self, binding: Binding) -> Diagnostic {
        let offers_it = |name: &&PrinterName| {
            Self::load(**name).is_ok_and(|printer| printer.bindings().any(|own| own == binding))
        };
        let others =
            PrinterName::ALL.iter().filter(offers_it).enumerate().map(|(index, other)| match index {
                0 => phrase!("<use printer = \"{printer}\">", printer = other.name()),
                _ => phrase!("<\"{printer}\">", printer = other.name()),
            });
        let others: Vec<Phrase> = others.collect();
        let otherwise = match binding {
            Binding::Saddle if !self.is_print_shop => phrase!("<write booklet = true> in place of `binding`"),
            _ => phrase!("<remove `binding`>"),
        };
        error!(
            "binding-not-offered",
            "{printer} has no {binding} binding",
            "{others:or}, or {otherwise}",
            printer = self.name,
            binding = binding.name(),
            others,
            otherwise
        )
        .with_remedy(Remedy::remove("Make it a paperback", "page.binding"))
    }

    pub fn paper(&self, name: &str, ink: Ink) -> Result<Paper> {
        if measures::page_size(name).is_ok() {
            return Err(error!(
                "paper-is-a-size",
                "`paper` is the printer's stock, such as white or cream",
                "<write size = \"{size}\">",
                size = name
            ));
        }
        let for_ink = || self.paper.iter().filter(|paper| paper.ink.is_none_or(|own| own == ink));
        // At home any paper will do.
        let found = for_ink().find(|paper| !self.is_print_shop || paper.names.contains(&canonical(name)));
        let priced = |mut paper: Paper| {
            paper.costs.retain(|cost| cost.is_for(&canonical(name), ink));
            paper
        };
        found.cloned().map(priced).ok_or_else(|| {
            let unknown = unknown(
                &format!("{} paper for {} ink:", self.name, ink.name()),
                name,
                for_ink().flat_map(|paper| &paper.names).map(String::as_str),
            );
            match self
                .paper
                .iter()
                .find(|paper| paper.names.contains(&canonical(name)))
                .and_then(|paper| paper.ink)
            {
                Some(ink) => unknown
                    .fix(phrase!("for that paper, <write ink = \"{ink}\">", ink = ink.name()))
                    .with_remedy(Remedy::set(
                        phrase!("Use {ink} ink", ink = ink.name()),
                        "page.ink",
                        ink.name(),
                    )),
                None => unknown.with_remedy(Remedy::remove("Use white paper", "page.paper")),
            }
        })
    }
}
