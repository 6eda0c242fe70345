//! Our refusals as Python's `tilework.Error`.

use pyo3::PyErr;
use tilework_api::Failure;

pyo3::import_exception!(tilework._error, Error);

pub(crate) type Result<T> = std::result::Result<T, Exception>;

/// An exception that `?` can make of any of our errors.
pub(crate) struct Exception(PyErr);

impl From<Failure> for Exception {
    fn from(failure: Failure) -> Self {
        Self(Error::new_err((failure.error.message, failure.error.code)))
    }
}

impl From<tilework::Error> for Exception {
    fn from(error: tilework::Error) -> Self {
        Failure::from(error).into()
    }
}

impl From<PyErr> for Exception {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Exception> for PyErr {
    fn from(exception: Exception) -> Self {
        exception.0
    }
}
