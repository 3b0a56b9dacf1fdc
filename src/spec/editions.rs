//! Values that suit only the book that they were written for, and that `extends` would hand on to another.

use super::Spec;
use super::values::Flag;
use crate::diagnostic::{Diagnostic, Remedy};

const ISBN: &str = "front.isbn";
const SPINE: &str = "cover.spine";
/// The keys whose change outdates each.
const OUTDATE_ISBN: [&str; 6] = ["volume", "title", "page.binding", "page.size", "page.ink", "section"];
const OUTDATE_SPINE: [&str; 6] =
    ["page.printer", "page.binding", "page.paper", "page.ink", "page.one_sided", "section"];

impl Spec {
    /// Which of `changes` this book has made since the one that it inherits `key` from.
    fn change_since(&self, key: &str, changes: &[&'static str]) -> Option<&'static str> {
        let depth = self.depth_of(key)?;
        changes.iter().copied().find(|change| self.differs_from_base(change, depth))
    }

    pub(super) fn inherits_foreign_isbn(&self) -> bool {
        self.change_since(ISBN, &OUTDATE_ISBN).is_some()
    }

    /// Shops would sell one book for the other. The page that it stood on stays.
    pub(super) fn without_foreign_isbn(mut self) -> Self {
        if self.inherits_foreign_isbn() {
            self.book.front.isbn = None;
            self.book.front.copyright.get_or_insert(Flag(true));
            self.book.cover.iter_mut().for_each(|cover| cover.barcode = None);
        }
        self
    }

    pub(crate) fn doubts_of_inherited(&self) -> impl Iterator<Item = Diagnostic> {
        let going_without = |key: &str, label: &str, doubt: Diagnostic| {
            let without: Vec<&str> = self.book.without.0.iter().map(String::as_str).chain([key]).collect();
            doubt.with_remedy(Remedy::set(label, "without", without)).at(self.at(key))
        };
        let spine = self.change_since(SPINE, &OUTDATE_SPINE).map(|change| {
            let doubt = warning!(
                "inherited-spine",
                "`cover.spine` is inherited from a book with another `{change:key}`",
                "give this book its own `spine`< under [cover]|>, from the printer's calculator",
                change
            );
            going_without(SPINE, "Work the spine out from the pages", doubt)
        });
        let isbn = self.change_since(ISBN, &OUTDATE_ISBN).map(|change| {
            let doubt = warning!(
                "inherited-isbn",
                "`front.isbn` is inherited from a book with another `{change:key}`, so it is left out",
                "give this book its own `isbn`< under [front]|>; each volume and each edition needs one",
                change
            );
            going_without(ISBN, "Go without an ISBN for now", doubt)
        });
        spine.into_iter().chain(isbn)
    }
}
