//! The keys of `[answers]`.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::basics::choice::choice;
use crate::spec::values::AnswersPerPage;

choice!(AnswerPlace, "place for answers" { Appendix = "appendix", Separate = "separate", Back = "back", None = "none" });
choice!(AnswerStyle, "answer style" { Line = "line", DeadEndFill = "dead-end-fill" });

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AnswersSpec {
    /// In an appendix (default), in OUT-answers.pdf, behind each puzzle, or nowhere.
    pub place: Option<AnswerPlace>,
    /// Answers on a page. Absent: the most that stay readable. A maze that is too fine for so many gets more room.
    pub per_page: Option<AnswersPerPage>,
    /// A line along the route (default), or shading over the dead ends.
    pub style: Option<AnswerStyle>,
}
