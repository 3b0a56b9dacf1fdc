//! The data of a diagnostic, and phrases that hold some.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use super::declare::Template;
use super::printable;

/// What fills one slot.
#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    /// It may be the author's, so it is never read for marks.
    Text(String),
    Whole(i128),
    Number(f64),
    List(Vec<Datum>),
    Phrase(Phrase),
    /// Shown as nothing.
    Absent,
}

/// A phrase that has not yet been put into the words of the terminal or of the form.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase(pub(super) Unworded);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Unworded {
    /// Has no marks, and reads the same everywhere.
    Plain(String),
    Filled(&'static str, Vec<(&'static str, Datum)>),
}

impl Phrase {
    #[doc(hidden)]
    pub fn of(template: &Template, data: &[&dyn ToDatum]) -> Self {
        let data = template.names.iter().zip(data).map(|(name, datum)| (*name, datum.to_datum()));
        Self(Unworded::Filled(template.text, data.collect()))
    }

    /// The phrases in a row, with `between` between them.
    pub(crate) fn joined(phrases: Vec<Self>, between: &str) -> Option<Self> {
        let link = Self::from(between);
        phrases.into_iter().reduce(|before, next| phrase!("{before}{link}{next}", before, link, next))
    }

    /// One of its data, or of those of the phrases within it.
    pub(super) fn datum(&self, name: &str) -> Option<&Datum> {
        let Unworded::Filled(_, data) = &self.0 else { return None };
        data.iter().find_map(|(own, datum)| match datum {
            _ if *own == name => Some(datum),
            Datum::Phrase(inner) => inner.datum(name),
            _ => None,
        })
    }

    /// Adds its data, and those of the phrases within it. A name that is already there keeps its value.
    pub(super) fn add_data_to(&self, all: &mut Map<String, Value>) {
        let Unworded::Filled(_, data) = &self.0 else { return };
        for (name, datum) in data {
            match datum {
                Datum::Phrase(inner) => inner.add_data_to(all),
                Datum::Absent => {}
                _ => _ = all.entry(*name).or_insert_with(|| datum.to_json()),
            }
        }
    }
}

impl<T: Into<String>> From<T> for Phrase {
    fn from(text: T) -> Self {
        Self(Unworded::Plain(printable(&text.into())))
    }
}

impl Datum {
    fn to_json(&self) -> Value {
        match self {
            Self::Text(text) => text.as_str().into(),
            Self::Whole(whole) => i64::try_from(*whole).map_or((*whole as f64).into(), Value::from),
            Self::Number(number) => (*number).into(),
            Self::List(items) => Value::Array(items.iter().map(Self::to_json).collect()),
            Self::Phrase(words) => {
                let mut data = Map::new();
                words.add_data_to(&mut data);
                if data.is_empty() { words.for_terminal().into() } else { Value::Object(data) }
            }
            Self::Absent => Value::Null,
        }
    }
}

/// What can fill a slot.
pub trait ToDatum {
    fn to_datum(&self) -> Datum;
}

macro_rules! to_datum {
    ($($type:ty),+ => |$value:ident| $datum:expr) => {
        $(impl ToDatum for $type {
            fn to_datum(&self) -> Datum {
                let $value = self;
                $datum
            }
        })+
    };
}

to_datum!(str, String, Cow<'_, str> => |text| Datum::Text(printable(text)));
to_datum!(char, std::io::Error => |shown| shown.to_string().to_datum());
to_datum!(Path, PathBuf => |path| path.to_string_lossy().to_datum());
to_datum!(u8, u16, u32, u64, usize, i32, i64 => |whole| Datum::Whole(*whole as i128));
to_datum!(f64 => |number| Datum::Number(*number));
// By way of its digits, or 0.2 would become 0.20000000298.
to_datum!(f32 => |number| Datum::Number(number.to_string().parse().unwrap_or_default()));
to_datum!(Datum => |datum| datum.clone());
to_datum!(Phrase => |words| Datum::Phrase(words.clone()));

impl<T: ToDatum + ?Sized> ToDatum for &T {
    fn to_datum(&self) -> Datum {
        T::to_datum(self)
    }
}

impl<T: ToDatum> ToDatum for Option<T> {
    fn to_datum(&self) -> Datum {
        self.as_ref().map_or(Datum::Absent, T::to_datum)
    }
}

impl<T: ToDatum> ToDatum for [T] {
    fn to_datum(&self) -> Datum {
        Datum::List(self.iter().map(T::to_datum).collect())
    }
}

impl<T: ToDatum> ToDatum for Vec<T> {
    fn to_datum(&self) -> Datum {
        self.as_slice().to_datum()
    }
}
