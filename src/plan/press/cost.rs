//! What a book costs to print, and the least that it can be sold for.

use serde::Deserialize;

use crate::basics::geom::{INCH, Size};
use crate::spec::book::Ink;

/// Dollars, for a regular and a large trim.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Cost {
    /// Where one entry for paper stands for several stocks, the ink and the names that this is the cost of.
    ink: Option<Ink>,
    names: Vec<String>,
    /// Where the printer has several grades of ink, the one that is priced.
    grade: Option<String>,
    flat_until: usize,
    flat: [f64; 2],
    base: [f64; 2],
    per_page: [f64; 2],
}

impl Cost {
    pub fn is_for(&self, paper: &str, ink: Ink) -> bool {
        self.ink.is_none_or(|own| own == ink)
            && (self.names.is_empty() || self.names.iter().any(|own| own == paper))
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prices {
    seller: String,
    dated: String,
    regular_trim: [f32; 2],
    /// Only where the printer sets it. Elsewhere it depends on the discount and the shops that the author chooses.
    royalty: Option<Royalty>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Royalty {
    /// Below and from the list price `higher_from`.
    rates: [f64; 2],
    higher_from: f64,
}

impl Royalty {
    fn least_list_price(&self, printing_cost: f64) -> f64 {
        let [low, high] = self.rates.map(|rate| (printing_cost / rate * 100.0 - 1e-6).ceil() / 100.0);
        if low < self.higher_from { low } else { high.max(self.higher_from) }
    }
}

pub struct Estimate {
    pub printing_cost: f64,
    pub least_list_price: Option<f64>,
    /// Whose rates they are, and for what.
    pub rates: String,
    pub dated: String,
}

pub fn estimate(prices: &Prices, cost: &Cost, trim: Size, pages: usize) -> Estimate {
    let class = usize::from(
        trim.width > prices.regular_trim[0] * INCH || trim.height > prices.regular_trim[1] * INCH,
    );
    let exact = if pages <= cost.flat_until {
        cost.flat[class]
    } else {
        cost.base[class] + cost.per_page[class] * pages as f64
    };
    let printing_cost = (exact * 100.0).round() / 100.0;
    let grade = cost.grade.as_ref().map_or(String::new(), |grade| format!("{grade} "));
    Estimate {
        printing_cost,
        least_list_price: prices.royalty.as_ref().map(|royalty| royalty.least_list_price(printing_cost)),
        rates: format!("{}'s {grade}rates", prices.seller),
        dated: prices.dated.clone(),
    }
}
