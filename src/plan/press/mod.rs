//! What the book is printed on, and by whom: the printer's rules, the paper, the cost and a poster's sheets.

pub mod cost;
pub mod poster;
pub mod printer;
pub mod stock;
