//! Values that suit only the book that they were written for, and that `extends` hands on to another.

use crate::diagnostic::Diagnostic;
use crate::spec::Spec;

/// Each key, the keys whose change outdates it, and the way out.
const PARTICULAR: [(&str, &[&str], &str); 2] = [
    (
        "cover.spine",
        &["page.printer", "page.binding", "page.paper", "page.ink", "page.one_sided", "section"],
        "give this book its own `spine` under [cover], from the printer's calculator",
    ),
    (
        "front.isbn",
        &["volume", "title", "page.binding", "page.size", "page.ink", "section"],
        "give this book its own `isbn` under [front]; each volume and each edition needs one",
    ),
];

pub fn warnings(spec: &Spec) -> impl Iterator<Item = Diagnostic> {
    PARTICULAR.into_iter().filter_map(|(key, changes, fix)| {
        let depth = spec.depth_of(key)?;
        let change = changes.iter().find(|change| spec.differs_from_base(change, depth))?;
        let doubt = format!("`{key}` is inherited from a book with another `{change}`");
        Some(Diagnostic::warning(doubt).fix(fix).at(spec.at(key)))
    })
}
