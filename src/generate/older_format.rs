//! The one note that tells the author of an older spec what the newest format would mend.

use super::{MISS, Mazes};
use crate::diagnostic::{Diagnostic, Remedy, counted};
use crate::format::Format;
use crate::plan::{Plan, Section};
use crate::spec::key_alone;

/// What a book suffers from that depends on its format.
pub struct Faults {
    close_doors: usize,
    without_forks: usize,
    has_section_seed: bool,
    has_long_search: bool,
    has_narrow_white: bool,
    has_misread_mask: bool,
    has_flattened_curve: bool,
}

impl Faults {
    /// Only layout can tell whether an age's corridors have less white than it names.
    pub fn of(plan: &Plan, mazes: &Mazes, has_narrow_white: bool) -> Self {
        let made = || mazes.recipes.iter().zip(&mazes.list);
        let has_missed = made()
            .any(|(recipe, maze)| recipe.target.is_some_and(|target| (target - maze.level()).abs() > MISS));
        Self {
            close_doors: made()
                .filter(|(recipe, maze)| recipe.has_free_doors() && maze.has_close_doors())
                .count(),
            without_forks: made()
                .filter(|(recipe, maze)| recipe.has_choices() && maze.route.len() + 1 == maze.grid().len())
                .count(),
            has_section_seed: plan.sections.iter().any(|section| section.has_own_seed),
            has_long_search: has_missed || mazes.repeats > 0,
            has_narrow_white,
            has_flattened_curve: plan.sets.iter().any(|set| set.level().is_some())
                && plan.sections.iter().any(Section::has_curve),
            has_misread_mask: mazes
                .recipes
                .iter()
                .filter_map(|recipe| recipe.shape())
                .any(|shape| shape.is_misread),
        }
    }

    pub fn note(&self, format: Format) -> Option<Diagnostic> {
        let doors =
            format!("keep start and finish apart (they are close in {})", counted(self.close_doors, "maze"));
        let forks = format!(
            "give every maze wrong turns (there are none in {})",
            counted(self.without_forks, "maze")
        );
        let gains = [
            (self.has_misread_mask, "take the figure that a person sees in a mask's file"),
            (self.close_doors > 0 && !format.keeps_doors_apart, doors.as_str()),
            (self.without_forks > 0 && !format.needs_wrong_turns, forks.as_str()),
            (
                self.has_section_seed && !format.combines_seeds,
                "let the book's seed change a section that has its own",
            ),
            (
                self.has_narrow_white && !format.measures_white,
                "give the age its whole corridor between the walls",
            ),
            (
                self.has_long_search && !format.gives_up_early,
                "spend less time on repeats and on levels out of reach",
            ),
            (
                self.has_flattened_curve && !format.moves_curves,
                "let a section's levels rise from each pupil's own",
            ),
        ];
        let gains: Vec<&str> = gains.iter().filter(|(applies, _)| *applies).map(|(_, gain)| *gain).collect();
        let newest = Format::NEWEST.number;
        (!gains.is_empty()).then(|| {
            Diagnostic::note(format!("`format = {newest}` would {}", gains.join(", and ")))
                .fix("it changes the mazes, so leave a book that is already in print as it is")
                .with_remedy(Remedy::set("Switch, with new mazes", "format", newest))
                .at(key_alone("format"))
        })
    }
}
