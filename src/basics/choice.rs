//! Enums whose values are spelled out in specs, flags and manifests.

/// The form in which names are compared: any case, any separator, either spelling of English.
pub fn canonical(name: &str) -> String {
    name.trim().to_lowercase().replace(['_', ' '], "-").replace("centre", "center").replace("colour", "color")
}

/// Declares an enum with one name for each value, and any others that are understood. The first value is the default.
macro_rules! choice {
    ($(#[$meta:meta])* $type:ident, $what:literal { $($value:ident = $name:literal $(| $alias:literal)*),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub enum $type { #[default] $($value),+ }

        impl $type {
            pub const ALL: &[Self] = &[$(Self::$value),+];

            pub fn name(self) -> &'static str {
                match self { $(Self::$value => $name),+ }
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::diagnostic::Diagnostic;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                match $crate::basics::choice::canonical(text).as_str() {
                    $($name $(| $alias)* => Ok(Self::$value),)+
                    _ => Err($crate::diagnostic::unknown($what, text, Self::ALL.iter().map(|value| value.name()))),
                }
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err($crate::diagnostic::Diagnostic::into_serde)
            }
        }

        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ "type": "string", "enum": [$($name),+] })
            }
        }
    };
}

pub(crate) use choice;
