//! An `age` as people write it.

use crate::basics::choice::canonical;
use crate::diagnostic;
use crate::diagnostic::Result;

/// Nobody younger holds a pencil.
const YOUNGEST: u8 = 2;
/// The age at which the adult group starts.
pub const GROWN_UP: u8 = 13;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AgeGroup {
    Preschool,
    Early,
    Junior,
    Adult,
    Senior,
}

impl AgeGroup {
    pub fn of(years: u8) -> Self {
        match years {
            ..=5 => Self::Preschool,
            6..=8 => Self::Early,
            9..=12 => Self::Junior,
            GROWN_UP.. => Self::Adult,
        }
    }

    /// Its first and last year. Grown-ups count as all of one age.
    pub fn years(self) -> [u8; 2] {
        match self {
            Self::Preschool => [3, 5],
            Self::Early => [6, 8],
            Self::Junior => [9, 12],
            Self::Adult | Self::Senior => [GROWN_UP; 2],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Age {
    /// One age, or a range within one group, with the youngest and the oldest.
    Group(AgeGroup, [u8; 2]),
    /// The youngest and the oldest, who are in different groups.
    Range([u8; 2]),
}

impl Age {
    /// The group of the maze that is `along` the way through its section, from 0 to 1.
    pub fn group_at(self, along: f64) -> AgeGroup {
        match self {
            Self::Group(group, _) => group,
            Self::Range([youngest, oldest]) => {
                AgeGroup::of(youngest + (f64::from(oldest.min(GROWN_UP) - youngest) * along).round() as u8)
            }
        }
    }

    /// The age in years at that maze. Each year has an equal part of the section.
    pub fn year_at(self, along: f64) -> u8 {
        let (Self::Group(_, years) | Self::Range(years)) = self;
        let [youngest, oldest] = years.map(|year| year.min(GROWN_UP));
        (youngest + (f64::from(oldest + 1 - youngest) * along) as u8).min(oldest)
    }

    pub fn read(text: &str) -> Result<Self> {
        let typed = canonical(text).replace(['–', '—'], "-").replace("to", "-");
        if matches!(typed.as_str(), "senior" | "seniors") {
            return Ok(Self::Group(AgeGroup::Senior, AgeGroup::Senior.years()));
        }
        let parts = typed.trim_end_matches('+').split('-').filter(|part| !part.is_empty());
        let years = |part: &str| match part {
            "adult" | "adults" => Some(GROWN_UP),
            _ => part.parse().ok(),
        };
        let ages: Vec<u8> = parts.map(years).collect::<Option<_>>().unwrap_or_default();
        let is_like = |first: u8| ages.iter().all(|&age| AgeGroup::of(age) == AgeGroup::of(first));
        match ages[..] {
            [first, ..] if is_like(first) && ages.iter().any(|&age| age >= YOUNGEST) => {
                let last = ages[ages.len() - 1];
                Ok(Self::Group(AgeGroup::of(first), [first.min(last), first.max(last)]))
            }
            [youngest, oldest] if youngest < oldest && oldest >= YOUNGEST => {
                Ok(Self::Range([youngest, oldest]))
            }
            [oldest, youngest] if youngest < oldest => Err(error!(
                "ages-run-backward",
                "the ages `{text}` run backward", "write \"{youngest}-{oldest}\"", text, youngest, oldest
            )),
            _ => Err(error!(
                "not-an-age",
                "{text} is not an age for mazes",
                "<write an age such as 5, a range such as \"4-8\", \"adult\" or \"senior\"|type an age \
                 such as 5, or ages such as 4-8>",
                text = diagnostic::typed(text)
            )),
        }
    }
}
