//! The package's exceptions.

use leveret_host::InputError;
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::{PyErr, create_exception};

create_exception!(
    leveret,
    ScenarioError,
    PyValueError,
    "A scenario, a file or a command cannot be used. The message is that of the `leveret` command."
);
create_exception!(
    leveret,
    ReplayError,
    PyRuntimeError,
    "A recording does not play as it was recorded."
);

pub(crate) fn scenario_error(error: InputError) -> PyErr {
    ScenarioError::new_err(error.to_string())
}
