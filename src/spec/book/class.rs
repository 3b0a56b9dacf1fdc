//! The keys of `[class]`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::basics::choice::choice;
use crate::spec::class_list::{Entry, Names};
use crate::spec::readers::Many;
use crate::spec::values::{Count, Flag, Level, Text};

choice!(Show, "way to show names" { Full = "full", First = "first" });
choice!(Share, "way to share mazes" { Pupil = "pupil", Group = "group", Class = "class" });
choice!(Order, "order" { Pupil = "pupil", Maze = "maze" | "week" });

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ClassSpec {
    /// A class list file (CSV, .xlsx, .ods, or one name a line), or a list of names. A name may be a table: { name = "Ada Byron", group = "Red", level = 3 }.
    pub names: Option<Names>,
    /// Pupils of that list who get no sheet, each by their whole name or by a first name that nobody shares.
    #[serde(default)]
    pub leave_out: Many<Text>,
    /// Pupils to add to that list. A line such as "Red group" puts those after it in a group.
    #[serde(default)]
    pub add: Many<Entry>,
    /// Instead of names: this many different sets, each with a code.
    pub copies: Option<Count>,
    /// Whole names (default), or first names with as much of the surname as tells two apart.
    pub show: Option<Show>,
    /// A level for each value of a Group or Ability column, or for each subheading: { Red = 2, Blue = 4 }.
    #[serde(default)]
    pub groups: BTreeMap<String, Level>,
    /// Who gets the same mazes: nobody (pupil, the default), each group, or the whole class.
    pub share: Option<Share>,
    /// Each pupil's pages together (default), or by maze: everyone's first page, then everyone's second.
    pub order: Option<Order>,
    /// Starts each set on a new sheet when printed two-sided. False leaves out the blank backs. Default: true, but false in the order by maze.
    pub two_sided: Option<Flag>,
}
