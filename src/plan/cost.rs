//! What a book costs to print, and the least that it can be sold for.

use serde::Deserialize;

use crate::geom::{INCH, Size};

/// Dollars, for a regular and a large trim.
#[derive(Clone, Debug, Deserialize)]
pub struct Cost {
    flat_until: usize,
    flat: [f64; 2],
    base: f64,
    per_page: [f64; 2],
}

#[derive(Clone, Debug, Deserialize)]
pub struct Prices {
    dated: String,
    regular_trim: [f32; 2],
    royalty: [f64; 2],
    higher_royalty_from: f64,
}

pub struct Estimate {
    pub printing_cost: f64,
    pub least_list_price: f64,
    pub dated: String,
}

pub fn estimate(prices: &Prices, cost: &Cost, trim: Size, pages: usize) -> Estimate {
    let class = usize::from(
        trim.width > prices.regular_trim[0] * INCH || trim.height > prices.regular_trim[1] * INCH,
    );
    let exact = if pages <= cost.flat_until {
        cost.flat[class]
    } else {
        cost.base + cost.per_page[class] * pages as f64
    };
    let printing_cost = (exact * 100.0).round() / 100.0;
    let [low, high] = prices.royalty.map(|rate| (printing_cost / rate * 100.0 - 1e-6).ceil() / 100.0);
    let least_list_price =
        if low < prices.higher_royalty_from { low } else { high.max(prices.higher_royalty_from) };
    Estimate { printing_cost, least_list_price, dated: prices.dated.clone() }
}
