//! Carries a diagnostic out of a `Deserialize`. Serde's errors hold only text, so the diagnostic itself waits here.

use std::cell::Cell;

use super::Diagnostic;

thread_local! {
    static WAITING: Cell<Option<Diagnostic>> = const { Cell::new(None) };
}

impl Diagnostic {
    pub(crate) fn into_serde<E: serde::de::Error>(self) -> E {
        let error = E::custom(self.message());
        WAITING.set(Some(self));
        error
    }

    /// The diagnostic that became the error with this text. `None` if the error is serde's own.
    pub(crate) fn from_serde(text: &str) -> Option<Self> {
        WAITING.take().filter(|waiting| waiting.message() == text)
    }
}
