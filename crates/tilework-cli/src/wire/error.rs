//! A refusal, for programs.

use serde::Serialize;

/// Why a command or a request failed.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "web", derive(utoipa::ToSchema))]
pub(crate) struct Failure {
    pub(crate) error: Cause,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "web", derive(utoipa::ToSchema))]
pub(crate) struct Cause {
    /// A stable name for the kind of fault, such as `board` or `limit`.
    pub(crate) code: &'static str,
    /// The cause, in words for a person.
    pub(crate) message: String,
}

impl Failure {
    pub(crate) fn new(code: &'static str, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { error: Cause { code, message } }
    }

    pub(crate) fn usage(error: &clap::Error) -> Self {
        let text = error.to_string();
        let cause = text.split("\n\n").next().unwrap_or_default();
        let words: Vec<_> = cause.trim_start_matches("error:").split_whitespace().collect();
        Self::new("usage", words.join(" "))
    }
}

impl From<&anyhow::Error> for Failure {
    fn from(error: &anyhow::Error) -> Self {
        let code = match error.downcast_ref::<tilework::Error>() {
            Some(cause) => cause.kind().code(),
            None if error.is::<std::io::Error>() => "io",
            None => "input",
        };
        Self::new(code, format!("{error:#}"))
    }
}
