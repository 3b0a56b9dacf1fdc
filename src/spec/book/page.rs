//! The keys of `[page]`.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::basics::choice::choice;
use crate::spec::values::{Flag, PageSize};

choice!(PrinterName, "printer" { Home = "home", Kdp = "kdp" | "amazon", IngramSpark = "ingramspark" | "ingram-spark" | "ingram", Lulu = "lulu" });
choice!(Binding, "binding" {
    Paperback = "paperback" | "softcover" | "perfect-bound",
    Hardcover = "hardcover" | "hardback" | "casewrap" | "case-laminate",
    Coil = "coil" | "spiral",
    Saddle = "saddle" | "saddle-stitch",
});
choice!(Ink, "ink" { Black = "black", Color = "color" });
choice!(Orientation, "orientation" { Portrait = "portrait", Landscape = "landscape" });
choice!(Backs, "kind of back" { Blank = "blank", Coloring = "coloring" });

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PageSpec {
    /// The trim size: a name such as "letter" (default) or "a4", or "6x9in", "210x297mm".
    pub size: Option<PageSize>,
    /// The trim size that the mazes are chosen for, so that two editions can hold the same ones. Default: `size`.
    pub sized_for: Option<PageSize>,
    /// Turns the page, whichever way round its size was given.
    pub orientation: Option<Orientation>,
    /// Whose rules the files must meet.
    pub printer: Option<PrinterName>,
    /// How the printer binds it. Default: paperback.
    pub binding: Option<Binding>,
    /// The printer's stock, such as "white" (default) or "cream".
    pub paper: Option<String>,
    /// The interior's ink.
    pub ink: Option<Ink>,
    /// Adds the printer's bleed around each page.
    pub bleed: Option<Flag>,
    /// Nothing to solve on the back of a puzzle.
    pub one_sided: Option<Flag>,
    /// With one_sided: the back of each puzzle is blank (default), or a picture to colour.
    pub backs: Option<Backs>,
    /// Two pages to a sheet, in the order for folding and stapling.
    pub booklet: Option<Flag>,
    /// A paper size. Each page is split over such sheets, to be joined into a poster.
    pub tile: Option<PageSize>,
    /// Single sheets, such as a printable pack, with no blank pages. Default: true for worksheets.
    pub loose: Option<Flag>,
}
