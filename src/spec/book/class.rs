//! The keys of `[class]`.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::spec::values::{Count, Flag, Names};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ClassSpec {
    /// A class list file (CSV, or one name a line), or a list of names.
    pub names: Option<Names>,
    /// Instead of names: this many different sets, each with a code.
    pub copies: Option<Count>,
    /// Starts each set on a new sheet when printed two-sided (default). False leaves out the blank backs.
    pub two_sided: Option<Flag>,
}
