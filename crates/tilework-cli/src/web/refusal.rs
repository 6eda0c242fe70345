//! Errors as HTTP replies.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use crate::wire::error::Failure;

#[derive(Debug)]
pub(super) struct Refusal(pub(super) Failure);

pub(super) type Reply<T> = Result<Json<T>, Refusal>;

impl Refusal {
    pub(super) fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self(Failure::new(code, message))
    }
}

impl From<anyhow::Error> for Refusal {
    fn from(error: anyhow::Error) -> Self {
        if error.is::<tilework::Error>() {
            return Self(Failure::from(&error));
        }
        // What went wrong with the server's own files is for its operator.
        crate::output::warn(format_args!("{error:#}"));
        Self::new("internal", "the server could not read or store something; its log says what")
    }
}

impl From<tilework::Error> for Refusal {
    fn from(error: tilework::Error) -> Self {
        Self::new(error.kind().code(), error.to_string())
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = match self.0.error.code {
            "forbidden" => StatusCode::FORBIDDEN,
            "not_found" => StatusCode::NOT_FOUND,
            "conflict" => StatusCode::CONFLICT,
            "busy" => StatusCode::SERVICE_UNAVAILABLE,
            "internal" => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Json(self.0)).into_response()
    }
}
