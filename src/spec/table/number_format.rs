//! A number as its cell's format shows it. A file holds no locale, so the book's language stands for one.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

use crate::spec::book::Language;

/// The formats that Excel knows by number and shows as the computer's own short date, without and with the time.
const SHORT_DATE: usize = 14;
const SHORT_DATE_AND_TIME: usize = 22;
/// Excel's own limit.
const LONGEST_CODE: usize = 255;
/// The library overflows on a longer run of places.
const MOST_PLACES: usize = 9;

#[derive(Deserialize)]
struct Habits {
    decimal: char,
    thousands: char,
    date: String,
    months: [String; 12],
    short_months: [String; 12],
    days: [String; 7],
    short_days: [String; 7],
}

static HABITS: LazyLock<BTreeMap<String, Habits>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/languages/cells.toml")).unwrap_or_default()
});

pub struct Formats {
    for_numbers: FormatOptions,
    /// The dots and commas of a date stay as they are.
    for_dates: FormatOptions,
    short_date: &'static str,
}

impl Formats {
    pub fn new(language: Language, counts_from_1904: bool) -> Self {
        let date_system = if counts_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let options = FormatOptions { date_system, ..FormatOptions::default() };
        // The library's own habits are English. 1/2/2026 is two different days there, so the month is spelled.
        let mut formats = Self { for_numbers: options.clone(), for_dates: options, short_date: "d mmm yyyy" };
        if let Some(habits) = HABITS.get(language.name()) {
            let (numbers, dates) = (&mut formats.for_numbers.locale, &mut formats.for_dates.locale);
            (numbers.decimal_separator, numbers.thousands_separator) = (habits.decimal, habits.thousands);
            dates.month_names_full = habits.months.each_ref().map(String::as_str);
            dates.month_names_short = habits.short_months.each_ref().map(String::as_str);
            dates.day_names_full = habits.days.each_ref().map(String::as_str);
            dates.day_names_short = habits.short_days.each_ref().map(String::as_str);
            formats.short_date = &habits.date;
        }
        formats
    }

    /// The code of a format that a file gives only by its number.
    pub fn built_in(&self, id: usize) -> String {
        match id {
            SHORT_DATE => self.short_date.to_owned(),
            SHORT_DATE_AND_TIME => format!("{} h:mm", self.short_date),
            _ => u32::try_from(id).ok().and_then(ssfmt::format_code_from_id).unwrap_or_default().to_owned(),
        }
    }

    /// A number whose format is not usable is shown plainly.
    pub fn is_usable(code: &str) -> bool {
        let mut runs_of_places = code.split(|letter| !"0#?".contains(letter));
        code.len() <= LONGEST_CODE && runs_of_places.all(|run| run.len() <= MOST_PLACES)
    }

    pub fn shown(&self, number: f64, code: &str) -> String {
        let plain = plain(number);
        let general = code.to_ascii_lowercase().find("general").map(|start| start..start + "general".len());
        let is_plain = matches!(code.to_ascii_lowercase().as_str(), "" | "general" | "@");
        // The library can panic on "General" among other parts, so that is spelled out as places.
        let places = plain.split_once('.').map_or(0, |(_, decimals)| decimals.len().min(MOST_PLACES));
        let spelled = format!("{:.places$}", 0.0);
        let code = general.map_or(code.to_owned(), |word| code.replace(&code[word], &spelled));
        let is_safe = !is_plain && Self::is_usable(&code) && !code.to_ascii_lowercase().contains("general");
        match is_safe.then(|| NumberFormat::parse(&code).ok()).flatten() {
            Some(format) if format.is_date_format() => format.format(number, &self.for_dates),
            // 1.005 is stored as a little less, and a spreadsheet still rounds it up.
            Some(format) => format.format(number * (1.0 + f64::EPSILON), &self.for_numbers),
            None => plain.replace('.', &self.for_numbers.locale.decimal_separator.to_string()),
        }
    }
}

/// Spreadsheets keep 0.1 + 0.2 with an error in its last digits, and never show it.
pub fn plain(number: f64) -> String {
    format!("{number:.10}").trim_end_matches('0').trim_end_matches('.').to_owned()
}
