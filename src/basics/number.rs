//! Numbers as people type them.

/// A finite number, with a decimal point or a decimal comma.
pub fn number(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}
