//! What a theme adds to the pages: borders, colouring pages, and its characters on the title page.

pub mod border;
pub mod heroes;
pub mod pages;
pub mod postcards;
