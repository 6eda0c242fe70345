//! The JSON shapes that `--json` and the HTTP API share. They may gain fields, and never lose one.

/// Declares shapes that go out as JSON, with a schema for the API's description.
macro_rules! shapes {
    ($($(#[$meta:meta])* struct $name:ident { $($(#[$field_meta:meta])* $field:ident: $type:ty,)* })*) => {$(
        #[derive(Clone, Debug, serde::Serialize)]
        #[cfg_attr(feature = "web", derive(utoipa::ToSchema))]
        $(#[$meta])*
        pub(crate) struct $name { $($(#[$field_meta])* pub(crate) $field: $type,)* }
    )*};
}

pub(crate) mod anagram;
pub(crate) mod analysis;
pub(crate) mod boggle;
pub(crate) mod error;
pub(crate) mod record;
pub(crate) mod review;
#[cfg(feature = "web")]
pub(crate) mod room;
#[cfg(feature = "web")]
pub(crate) mod table;
pub(crate) mod words;

/// A number to so many places, which keeps JSON short and steady.
pub(crate) fn rounded(number: f64, places: i32) -> f64 {
    (number * 10_f64.powi(places)).round() / 10_f64.powi(places) + 0.0
}
