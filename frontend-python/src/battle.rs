//! One battle, as Python holds it.

use std::time::{Duration, Instant};

use leveret_core::{BuiltIn, FactionSet, Neighbour, Rect, Unit};
use leveret_host::report::{BattleLog, EventRow, RefusedCommand};
use leveret_host::session::check_room;
use leveret_host::{HeapWorld, Opened, Recorder, Scenario, Threads};
use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::columns;
use crate::error::{ReplayError, ScenarioError, scenario_error};
use crate::fork::PerProcess;
use crate::lengths::{length, point};
use crate::picture::View;
use crate::source::{Source, faction_named};

/// Long work comes back to the interpreter this often, to learn of Ctrl-C.
pub(crate) const SIGNAL_PERIOD: Duration = Duration::from_millis(50);

#[pyclass(module = "leveret._native")]
pub(crate) struct Battle {
    opened: Opened,
    world: HeapWorld,
    log: BattleLog,
    recorder: Option<Recorder>,
    threads: PerProcess<Threads>,
    /// These are of the last call of `step`.
    events: Vec<EventRow>,
    dropped_events: u64,
}

impl Battle {
    pub(crate) fn holding(opened: Opened, world: HeapWorld) -> Self {
        let log = BattleLog::new(opened.scenario(), &world);
        Self {
            opened,
            world,
            log,
            recorder: None,
            threads: PerProcess::new(),
            events: Vec::new(),
            dropped_events: 0,
        }
    }

    fn scenario(&self) -> &Scenario {
        self.opened.scenario()
    }

    fn last_tick(&self) -> u64 {
        self.timeline().map_or(u64::MAX, |(_, last)| last)
    }

    fn run_tick(&mut self, keeps_events: bool) -> PyResult<()> {
        let Self { opened, world, log, threads, .. } = self;
        let threads = threads.get_or_make(Threads::new);
        let outcome = log.step(opened.scenario(), world, &BuiltIn, |world, game| match &*opened {
            Opened::Recording(recording) => {
                recording.step_by(world, |world| threads.step(world, game))
            }
            _ => {
                threads.step(world, game);
                Ok(())
            }
        });
        self.recorder.iter_mut().for_each(|recorder| recorder.after_tick(world));
        if keeps_events {
            let rows = EventRow::all_of(world);
            self.events.try_reserve(rows.len()).map_err(|_| {
                PyMemoryError::new_err("there is no room for more events; step fewer ticks at a time, or with events=False")
            })?;
            self.events.extend(rows);
            self.dropped_events += u64::from(world.events().dropped());
        }
        outcome.map_err(|error| ReplayError::new_err(error.to_string()))
    }

    fn faction_set(&self, names: Option<Vec<String>>) -> PyResult<FactionSet> {
        let ids = |names: Vec<String>| {
            names.iter().map(|name| faction_named(self.scenario(), name)).collect()
        };
        names.map_or(Ok(FactionSet::ALL), ids)
    }

    fn columns<'py>(
        &self,
        py: Python<'py>,
        units: impl Iterator<Item = Unit>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let mut units: Vec<_> = units.collect();
        units.sort_unstable_by_key(|unit| unit.id);
        columns::of_units(py, self.scenario(), &units)
    }
}

/// A plain clone would abort the interpreter if there were no memory for it.
pub(crate) fn copy_of(world: &HeapWorld) -> PyResult<HeapWorld> {
    let mut trial = Vec::<u8>::new();
    let reserved = std::hint::black_box(&mut trial).try_reserve_exact(world.capacity().bytes());
    reserved.map_err(|_| {
        PyMemoryError::new_err("there is not enough memory for a copy of the battle")
    })?;
    drop(trial);
    Ok(world.clone())
}

#[pymethods]
impl Battle {
    #[new]
    fn new(py: Python<'_>, source: &Source) -> PyResult<Self> {
        let world = py.detach(|| source.0.scenario().playable_world(&BuiltIn));
        Ok(Self::holding(source.0.clone(), world.map_err(scenario_error)?))
    }

    #[getter]
    fn source(&self) -> Source {
        Source(self.opened.clone())
    }

    #[getter]
    fn tick(&self) -> u64 {
        self.world.tick()
    }

    #[getter]
    fn decided(&self) -> bool {
        self.world.outcome().is_some()
    }

    #[getter]
    fn timeline(&self) -> Option<(u64, u64)> {
        let Opened::Recording(recording) = &self.opened else { return None };
        Some(recording.ticks().into_inner())
    }

    /// Returns how many events found no room, how many commands were refused, and the first of those that is still remembered.
    fn step(
        &mut self,
        py: Python<'_>,
        ticks: u64,
        until_decided: bool,
        keeps_events: bool,
    ) -> PyResult<(u64, u64, Option<String>)> {
        let refused_before = self.log.refusal_count();
        self.events = Vec::new();
        self.dropped_events = 0;
        let end = self.world.tick().saturating_add(ticks).min(self.last_tick());
        let is_over =
            |battle: &Self| battle.world.tick() >= end || until_decided && battle.decided();
        while !is_over(self) {
            let start = Instant::now();
            py.detach(|| -> PyResult<()> {
                while !is_over(self) && start.elapsed() < SIGNAL_PERIOD {
                    self.run_tick(keeps_events)?;
                }
                Ok(())
            })?;
            py.check_signals()?;
        }
        let refused = self.log.refusal_count() - refused_before;
        let earlier = self.log.refusals().count().saturating_sub(refused as usize);
        Ok((
            self.dropped_events,
            refused,
            self.log.refusals().nth(earlier).map(RefusedCommand::with_line),
        ))
    }

    fn command(&mut self, text: &str) -> PyResult<()> {
        if self.timeline().is_some() {
            return Err(ScenarioError::new_err("a recording takes no commands"));
        }
        let command = self.scenario().command(text).map_err(scenario_error)?;
        let taken =
            check_room(self.scenario(), &self.world, &command).and_then(|()| {
                match &mut self.recorder {
                    Some(recorder) => recorder.submit(&mut self.world, command),
                    None => self.world.submit(command),
                }
            });
        taken.map_err(|refusal| {
            let cause = RefusedCommand::new(command, refusal, None).cause();
            ScenarioError::new_err(format!("the command was refused: {cause}"))
        })
    }

    fn hash(&self) -> String {
        format!("{:016x}", self.world.hash())
    }

    fn result(&self) -> String {
        serde_json::to_string(&self.log.report(self.scenario(), &self.world)).unwrap_or_default()
    }

    fn events<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        columns::of_events(py, self.scenario(), &self.events)
    }

    fn units<'py>(
        &self,
        py: Python<'py>,
        factions: Option<Vec<String>>,
        seen_by: Option<&str>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let factions = self.faction_set(factions)?;
        let is_wanted = |unit: &Unit| factions.contains(unit.faction);
        let units = self.world.units();
        match seen_by {
            Some(name) => self.columns(
                py,
                units.seen_by(faction_named(self.scenario(), name)?).filter(is_wanted),
            ),
            None => self.columns(py, units.iter().filter(is_wanted)),
        }
    }

    fn units_in<'py>(
        &self,
        py: Python<'py>,
        corner: (f64, f64),
        opposite: (f64, f64),
        factions: Option<Vec<String>>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let area = Rect::new(point(corner)?, point(opposite)?);
        self.columns(py, self.world.units().in_rect(area, self.faction_set(factions)?))
    }

    fn units_near<'py>(
        &self,
        py: Python<'py>,
        place: (f64, f64),
        radius: f64,
        factions: Option<Vec<String>>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let units = self.world.units();
        self.columns(
            py,
            units.in_circle(point(place)?, length(radius)?, self.faction_set(factions)?),
        )
    }

    fn nearest<'py>(
        &self,
        py: Python<'py>,
        place: (f64, f64),
        count: usize,
        factions: Option<Vec<String>>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let units = self.world.units();
        let mut room = vec![Neighbour::default(); count.min(units.len())];
        let nearest = units.k_nearest(point(place)?, self.faction_set(factions)?, &mut room);
        let nearest: Vec<_> =
            nearest.iter().filter_map(|neighbour| units.get(neighbour.id())).collect();
        columns::of_units(py, self.scenario(), &nearest)
    }

    /// Red, green, blue and alpha, row by row, or with `as_png` a file.
    fn picture(
        &self,
        py: Python<'_>,
        size: (u16, u16),
        camera: Option<(f64, f64, f64)>,
        seen_by: Option<&str>,
        as_png: bool,
    ) -> PyResult<Vec<u8>> {
        let view = View::new(self.scenario(), &self.world, size, camera, seen_by)?;
        Ok(py.detach(|| if as_png { view.png() } else { view.pixels() })?)
    }

    fn save(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        let mut bytes = Vec::new();
        py.detach(|| {
            self.log.for_saving(self.scenario(), &self.world).write_save(&mut bytes, &self.world)
        })?;
        Ok(bytes)
    }

    fn start_recording(&mut self) -> PyResult<()> {
        if self.timeline().is_some() {
            return Err(PyValueError::new_err("this is a recording already"));
        }
        let labelled = self.log.for_saving(self.opened.scenario(), &self.world);
        self.recorder = Some(Recorder::new(&labelled, &self.world));
        Ok(())
    }

    /// The recording that is being made, up to now.
    fn recording(&self) -> Option<Vec<u8>> {
        self.recorder.clone().map(|recorder| recorder.finish(&self.world))
    }

    /// Carries on making a recording that ends at this battle's tick.
    fn resume_recording(&mut self, bytes: Vec<u8>) {
        self.recorder = Some(Recorder::resuming(bytes));
    }

    /// The bytes of the recording that is being made, with no ending.
    fn unfinished_recording(&self) -> Option<Vec<u8>> {
        self.recorder.clone().map(|mut recorder| recorder.take_bytes())
    }

    fn stop_recording(&mut self) {
        self.recorder = None;
    }

    fn copy(&self) -> PyResult<Self> {
        let copy = Self::holding(self.opened.clone(), copy_of(&self.world)?);
        Ok(Self {
            log: self.log.clone(),
            recorder: self.recorder.clone(),
            events: self.events.clone(),
            ..copy
        })
    }
}
