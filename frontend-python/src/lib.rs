//! The compiled part of the Python package. `python/leveret` wraps it, so nothing here is for users.

#![cfg(feature = "extension")]
#![allow(missing_docs, reason = "`_native.pyi` and the package's docstrings are the documentation")]

mod batch;
mod battle;
mod columns;
mod env;
mod error;
mod fork;
mod lengths;
mod matchups;
mod picture;
mod source;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("ScenarioError", module.py().get_type::<error::ScenarioError>())?;
    module.add("ReplayError", module.py().get_type::<error::ReplayError>())?;
    module.add_class::<source::Source>()?;
    module.add_class::<battle::Battle>()?;
    module.add_class::<env::Battles>()?;
    module.add_function(wrap_pyfunction!(batch::fight, module)?)?;
    module.add_function(wrap_pyfunction!(source::write, module)?)?;
    module.add_function(wrap_pyfunction!(source::scenarios, module)?)?;
    module.add_function(wrap_pyfunction!(source::sweep_values, module)?)
}
