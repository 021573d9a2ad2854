//! A scenario, a save or a recording that has been read, and the few functions on files and names.

use std::collections::HashMap;
use std::path::PathBuf;

use leveret_core::{BuiltIn, FactionId, KindId, Save};
use leveret_host::{
    BuiltInScenario, InputError, Opened, OutputFile, Overrides, Recording, Scenario, Sweep,
};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::error::{ScenarioError, scenario_error};
use crate::matchups::{self, Matchup};

/// A table of kinds, with the name that errors give it.
type Sheet = Option<(String, PyBackedBytes)>;

#[pyclass(frozen, module = "leveret._native")]
pub(crate) struct Source(pub Opened);

#[pymethods]
impl Source {
    #[staticmethod]
    fn load(
        py: Python<'_>,
        name_or_path: PathBuf,
        kinds: Sheet,
        values: Vec<(String, String)>,
    ) -> PyResult<Self> {
        let load = || Opened::load_with(name_or_path, &overrides(kinds, values)?);
        py.detach(load).map(Self).map_err(scenario_error)
    }

    #[staticmethod]
    fn read(
        py: Python<'_>,
        origin: &str,
        bytes: PyBackedBytes,
        files: HashMap<String, PyBackedBytes>,
        kinds: Sheet,
        values: Vec<(String, String)>,
    ) -> PyResult<Self> {
        let fetch = |name: &str| {
            files.get(name).map(|file| file.to_vec()).ok_or("it is not among `files`".into())
        };
        let read = || {
            let overrides = overrides(kinds, values)?;
            if !bytes.starts_with(&Save::MARK) && !bytes.starts_with(&Recording::MARK) {
                let scenario = Scenario::from_text_bytes(origin, &bytes, &overrides)?;
                return scenario.with_files(fetch).map(Opened::from);
            }
            let opened = Opened::from_bytes(origin, bytes.to_vec())?;
            if !overrides.is_empty() {
                // This gives the error that a battle which has begun cannot take other values.
                opened.scenario().with_overrides(&overrides)?;
            }
            Ok(opened)
        };
        py.detach(read).map(Self).map_err(scenario_error)
    }

    fn with_seed(&self, seed: Option<u64>) -> PyResult<Self> {
        self.0.clone().with_seed(seed).map(Self).map_err(scenario_error)
    }

    #[getter]
    fn origin(&self) -> &str {
        self.0.scenario().origin()
    }

    #[getter]
    fn name(&self) -> &str {
        self.0.scenario().name()
    }

    #[getter]
    fn text(&self) -> &str {
        self.0.scenario().text()
    }

    #[getter]
    fn seed(&self) -> u64 {
        self.0.scenario().setup().settings().seed()
    }

    #[getter]
    fn ticks_per_second(&self) -> u16 {
        self.0.scenario().setup().settings().ticks_per_second()
    }

    #[getter]
    fn map(&self) -> (f64, f64) {
        let corner = self.0.scenario().setup().settings().map().max;
        (corner.x.to_num(), corner.y.to_num())
    }

    #[getter]
    fn factions(&self) -> Vec<&str> {
        faction_names(self.0.scenario())
    }

    #[getter]
    fn kinds(&self) -> Vec<&str> {
        let scenario = self.0.scenario();
        (0..scenario.setup().kinds().len() as u8)
            .map(|id| scenario.kind_name(KindId::new(id)))
            .collect()
    }

    /// The pictures that it names and has.
    #[getter]
    fn files(&self) -> HashMap<&str, Vec<u8>> {
        let scenario = self.0.scenario();
        scenario.files_named().filter_map(|name| Some((name, scenario.file(name).ok()?))).collect()
    }

    #[getter]
    fn warnings(&self) -> Vec<String> {
        self.0.warnings()
    }

    fn likely_mistakes(&self) -> Vec<String> {
        self.0.scenario().likely_mistakes(&BuiltIn)
    }

    fn matchups(&self) -> Vec<Matchup<'_>> {
        matchups::of(self.0.scenario())
    }

    /// The `[game]` table, or that of the kind with this index.
    fn game_values(&self, kind: Option<u8>) -> Vec<(&str, &str)> {
        self.0.scenario().game_values(kind.map(KindId::new)).collect()
    }

    #[getter]
    fn has_begun(&self) -> bool {
        self.0.scenario().is_saved()
    }
}

fn overrides(kinds: Sheet, values: Vec<(String, String)>) -> Result<Overrides, InputError> {
    let sheet = kinds
        .iter()
        .try_fold(Overrides::new(), |none, (origin, bytes)| none.with_kinds(origin, bytes))?;
    Ok(values.iter().fold(sheet, |overrides, (key, value)| overrides.with(key, value)))
}

fn faction_names(scenario: &Scenario) -> Vec<&str> {
    scenario.setup().settings().factions().iter().map(|id| scenario.faction_name(id)).collect()
}

pub(crate) fn faction_named(scenario: &Scenario, name: &str) -> PyResult<FactionId> {
    scenario.faction(name).ok_or_else(|| {
        let known = faction_names(scenario);
        ScenarioError::new_err(format!("there is no faction named {name:?}; choose from {known:?}"))
    })
}

/// The name and the summary of each built-in scenario.
#[pyfunction]
pub(crate) fn scenarios() -> Vec<(&'static str, &'static str)> {
    BuiltInScenario::ALL.iter().map(|known| (known.name(), known.summary())).collect()
}

/// The values of a sweep that is written as `KEY=FROM..TO:STEP`.
#[pyfunction]
pub(crate) fn sweep_values(text: &str) -> PyResult<Vec<String>> {
    Ok(text.parse::<Sweep>().map_err(scenario_error)?.values().to_vec())
}

/// Writes a file as the command does, so that a failure leaves the one that was there whole.
#[pyfunction]
pub(crate) fn write(py: Python<'_>, path: PathBuf, contents: &[u8]) -> std::io::Result<()> {
    py.detach(|| OutputFile::check(&path)?.write(|file| file.write_all(contents)))
}
