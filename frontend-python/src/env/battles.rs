//! Many episodes, stepped together.

use std::num::NonZero;

use leveret_core::Refusal;
use leveret_host::Threads;
use numpy::PyReadonlyArray2;
use pyo3::exceptions::{PyIndexError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::arrays::{Arrays, Outputs};
use super::episode::{Episode, Failure};
use super::grid::Grid;
use super::kinds::traits_of;
use super::nearest::Nearest;
use super::rewards::Weights;
use super::task::{Sensor, Task, units_of};
use crate::battle::{Battle, copy_of};
use crate::error::{ScenarioError, scenario_error};
use crate::fork::PerProcess;
use crate::source::{Source, faction_named};

/// A battle's next episode has a seed this much greater, so its episodes do not depend on how many battles there are.
const SEED_STRIDE: u64 = 1 << 32;
/// A grid's cells are never so small that a side of the map has more than this many.
const MOST_CELLS_A_SIDE: f32 = 4096.0;

/// The package has checked the range of each.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Options {
    control: Vec<String>,
    battles: usize,
    threads: NonZero<usize>,
    friends: usize,
    enemies: usize,
    grid_size: Option<usize>,
    cell: Option<f32>,
    ticks_per_step: u32,
    max_ticks: u64,
    weights: [f32; 4],
    record: bool,
}

#[pyclass(module = "leveret._native")]
pub(crate) struct Battles {
    task: Task,
    /// Each has its seed. It has no episode before the first reset, or after a failure.
    episodes: Vec<(u64, Option<Episode>)>,
    thread_count: usize,
    workers: PerProcess<Workers>,
}

/// Several battles share the pool, each on one thread. A lone one has the threads to itself.
struct Workers {
    /// If the pool cannot start, the caller's thread does the work.
    pool: Option<ThreadPool>,
    threads: Threads,
}

impl Workers {
    fn new(thread_count: usize, battles: usize) -> Self {
        let pooled = thread_count.min(battles);
        let start = || ThreadPoolBuilder::new().num_threads(pooled).build().ok();
        let is_shared = battles == 1 && thread_count > 1;
        Self {
            pool: (pooled > 1).then(start).flatten(),
            threads: if is_shared {
                Threads::new()
            } else {
                Threads::exactly(NonZero::<usize>::MIN)
            },
        }
    }
}

#[pymethods]
impl Battles {
    #[new]
    fn new(source: &Source, options: Options) -> PyResult<Self> {
        let scenario = source.0.clone().into_scenario().map_err(scenario_error)?;
        let team = |name: &String| {
            faction_named(&scenario, name).map(|faction| (faction, units_of(&scenario, faction)))
        };
        let teams = options.control.iter().map(team).collect::<PyResult<Vec<_>>>()?;
        let kinds = traits_of(&scenario);
        let corner = scenario.setup().settings().map().max;
        let least_cell = corner.x.max(corner.y).to_num::<f32>() / MOST_CELLS_A_SIDE;
        let sensor = match (options.grid_size, options.cell) {
            (None, _) => Sensor::Nearest(Nearest {
                friends: options.friends.min(Nearest::MOST),
                enemies: options.enemies.clamp(1, Nearest::MOST),
            }),
            (Some(_), Some(cell)) if cell < least_cell => {
                return Err(PyValueError::new_err(format!(
                    "on this map, `cell` must be at least {least_cell}"
                )));
            }
            (Some(size), cell) => {
                let narrowest = kinds.iter().map(|kind| 2.0 * kind.radius).fold(f32::MAX, f32::min);
                let cell = cell.unwrap_or(narrowest.max(least_cell));
                Sensor::Grid(Box::new(Grid::new(size.min(Grid::LARGEST) | 1, cell)))
            }
        };
        let [damage, harm, kill, win] = options.weights;
        let weights = Weights { damage, harm, kill, win };
        let Options { battles, threads, ticks_per_step, max_ticks, record, .. } = options;
        let first_seed = scenario.setup().settings().seed();
        let factions = scenario.setup().settings().factions().iter().count();
        let task = Task {
            scenario,
            factions,
            teams,
            kinds,
            sensor,
            weights,
            ticks_per_step,
            max_ticks,
            records: record,
        };
        if task.agents() == 0 {
            return Err(PyValueError::new_err("the controlled factions have no units"));
        }
        Ok(Self {
            task,
            episodes: (0..battles as u64)
                .map(|index| (first_seed.wrapping_add(index), None))
                .collect(),
            thread_count: threads.get(),
            workers: PerProcess::new(),
        })
    }

    /// How many agents each controlled faction has.
    #[getter]
    fn teams(&self) -> Vec<usize> {
        self.task.teams.iter().map(|&(_, count)| count).collect()
    }

    #[getter]
    fn actions(&self) -> usize {
        self.task.actions()
    }

    #[getter]
    fn observation_shape(&self) -> Vec<usize> {
        self.task.observation_shape()
    }

    #[getter]
    fn seeds(&self) -> Vec<u64> {
        self.episodes.iter().map(|&(seed, _)| seed).collect()
    }

    /// A battle that is given no seed goes on to its next.
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seeds: Vec<Option<u64>>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        for ((seed, episode), given) in self.episodes.iter_mut().zip(seeds) {
            let next = if episode.is_some() { seed.wrapping_add(SEED_STRIDE) } else { *seed };
            *seed = given.unwrap_or(next);
        }
        self.advance(py, None)
    }

    /// A battle that ended at the last step is reset instead.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray2<'_, i64>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        if self.episodes.iter().any(|(_, episode)| episode.is_none()) {
            return Err(PyRuntimeError::new_err("call reset() before step()"));
        }
        // Another thread could change the array once the interpreter's lock is released.
        let actions = actions.as_slice()?.to_vec();
        let count = self.task.actions() as i64;
        if actions.len() != self.episodes.len() * self.task.agents() {
            return Err(PyValueError::new_err(
                "there must be one action for each agent of each battle",
            ));
        } else if let Some(wrong) = actions.iter().find(|&action| !(0..count).contains(action)) {
            return Err(PyValueError::new_err(format!(
                "an action must be from 0 to {}, not {wrong}",
                count - 1
            )));
        }
        self.advance(py, Some(&actions))
    }

    fn battle(&self, index: usize) -> PyResult<Battle> {
        let episode = self.episode(index)?;
        Ok(Battle::holding(episode.scenario.clone().into(), copy_of(&episode.world)?))
    }

    fn recording(&self, index: usize) -> PyResult<Option<Vec<u8>>> {
        let episode = self.episode(index)?;
        Ok(episode.recorder.clone().map(|recorder| recorder.finish(&episode.world)))
    }
}

impl Battles {
    fn episode(&self, index: usize) -> PyResult<&Episode> {
        let (_, episode) = self
            .episodes
            .get(index)
            .ok_or_else(|| PyIndexError::new_err("there is no such battle"))?;
        episode.as_ref().ok_or_else(|| PyRuntimeError::new_err("call reset() first"))
    }

    /// Steps every battle, or with no actions resets it, into new arrays.
    fn advance<'py>(
        &mut self,
        py: Python<'py>,
        actions: Option<&[i64]>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let mut arrays = Arrays::new(py, &self.task, self.episodes.len())?;
        let outputs = arrays.for_each_battle()?;
        py.detach(|| self.run(actions, outputs)).map_err(explain)?;
        arrays.into_tuple(py)
    }

    fn run(&mut self, actions: Option<&[i64]>, outputs: Vec<Outputs<'_>>) -> Result<(), Failure> {
        let Self { task, episodes, thread_count, workers } = self;
        let Workers { pool, threads } =
            workers.get_or_make(|| Workers::new(*thread_count, episodes.len()));
        let run_one = |(index, ((seed, kept), outputs)): (
            usize,
            (&mut (u64, Option<Episode>), Outputs<'_>),
        )| {
            let mut earlier = kept.take();
            let own = actions.map(|actions| &actions[index * task.agents()..][..task.agents()]);
            let running = earlier.take_if(|episode| !episode.is_over && own.is_some());
            let has_stepped = running.is_some();
            let mut episode = match running.zip(own) {
                Some((mut episode, actions)) => {
                    episode.step(task, actions, threads, outputs.rewards)?;
                    episode
                }
                None => {
                    *seed = if own.is_some() { seed.wrapping_add(SEED_STRIDE) } else { *seed };
                    Episode::new(task, *seed, earlier)?
                }
            };
            episode.observe(task, has_stepped, outputs);
            *kept = Some(episode);
            Ok(())
        };
        match pool {
            Some(pool) => pool
                .install(|| episodes.par_iter_mut().zip(outputs).enumerate().try_for_each(run_one)),
            None => episodes.iter_mut().zip(outputs).enumerate().try_for_each(run_one),
        }
    }
}

fn explain(failure: Failure) -> PyErr {
    match failure {
        Failure::Scenario(error) => scenario_error(error),
        Failure::Refused(Refusal::QueueFull) => ScenarioError::new_err(
            "the agents' orders do not fit in the battle's queue, which needs room for one for each agent that attacks\n hint: raise `limits.commands`, up to 65,535",
        ),
        Failure::Refused(refusal) => {
            ScenarioError::new_err(format!("an agent's order was refused: {refusal}"))
        }
        Failure::Decided => ScenarioError::new_err(
            "this save's battle is decided, so an episode cannot start from it",
        ),
        Failure::EventsDropped => ScenarioError::new_err(
            "a tick had more events than there is room for, so rewards would be lost\n hint: raise `limits.events`",
        ),
    }
}
