//! The arrays that a step fills, and each battle's part of them.

use numpy::{Element, PyArrayDyn, PyArrayMethods, PyReadwriteArrayDyn};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyTuple;

use super::task::{Sensor, Task};

/// One battle's part of each array. All but the observations start as zeros.
pub(super) struct Outputs<'a> {
    pub observations: Observations<&'a mut [f32], &'a mut [u8]>,
    pub masks: &'a mut [bool],
    pub rewards: &'a mut [f32],
    pub alive: &'a mut [bool],
    pub ids: &'a mut [i64],
    pub winners: &'a mut [bool],
    pub terminated: &'a mut [bool],
    pub truncated: &'a mut [bool],
}

pub(super) enum Observations<F, G> {
    Features(F),
    Grids(G),
}

type Array<'py, T> = PyReadwriteArrayDyn<'py, T>;

pub(super) struct Arrays<'py> {
    battles: usize,
    observations: Observations<Array<'py, f32>, Array<'py, u8>>,
    masks: Array<'py, bool>,
    rewards: Array<'py, f32>,
    alive: Array<'py, bool>,
    ids: Array<'py, i64>,
    winners: Array<'py, bool>,
    terminated: Array<'py, bool>,
    truncated: Array<'py, bool>,
}

impl<'py> Arrays<'py> {
    pub(super) fn new(py: Python<'py>, task: &Task, battles: usize) -> PyResult<Self> {
        let agents = task.agents();
        let shape = [vec![battles, agents], task.observation_shape()].concat();
        Ok(Self {
            battles,
            observations: match task.sensor {
                Sensor::Nearest(_) => Observations::Features(unfilled(py, &shape)?),
                Sensor::Grid(_) => Observations::Grids(unfilled(py, &shape)?),
            },
            masks: zeros(py, &[battles, agents, task.actions()]),
            rewards: zeros(py, &[battles, agents]),
            alive: zeros(py, &[battles, agents]),
            ids: zeros(py, &[battles, agents]),
            winners: zeros(py, &[battles, task.factions]),
            terminated: zeros(py, &[battles]),
            truncated: zeros(py, &[battles]),
        })
    }

    pub(super) fn for_each_battle(&mut self) -> PyResult<Vec<Outputs<'_>>> {
        let battles = self.battles;
        let mut observations = match &mut self.observations {
            Observations::Features(array) => Observations::Features(parts(array, battles)?),
            Observations::Grids(array) => Observations::Grids(parts(array, battles)?),
        };
        let mut masks = parts(&mut self.masks, battles)?;
        let mut rewards = parts(&mut self.rewards, battles)?;
        let mut alive = parts(&mut self.alive, battles)?;
        let mut ids = parts(&mut self.ids, battles)?;
        let mut winners = parts(&mut self.winners, battles)?;
        let mut terminated = parts(&mut self.terminated, battles)?;
        let mut truncated = parts(&mut self.truncated, battles)?;
        let outputs = (0..battles).map(|_| Outputs {
            observations: match &mut observations {
                Observations::Features(next) => Observations::Features(next()),
                Observations::Grids(next) => Observations::Grids(next()),
            },
            masks: masks(),
            rewards: rewards(),
            alive: alive(),
            ids: ids(),
            winners: winners(),
            terminated: terminated(),
            truncated: truncated(),
        });
        Ok(outputs.collect())
    }

    /// The arrays, in the order of the package's `Step`.
    pub(super) fn into_tuple(self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let observations = match &self.observations {
            Observations::Features(array) => array.as_any(),
            Observations::Grids(array) => array.as_any(),
        };
        let arrays = [
            observations,
            self.masks.as_any(),
            self.rewards.as_any(),
            self.alive.as_any(),
            self.ids.as_any(),
            self.winners.as_any(),
            self.terminated.as_any(),
            self.truncated.as_any(),
        ];
        PyTuple::new(py, arrays)
    }
}

/// Observations are by far the largest array. They come from numpy's own function, which raises `MemoryError` where the crate's would panic.
fn unfilled<'py, T: Element>(py: Python<'py>, shape: &[usize]) -> PyResult<Array<'py, T>> {
    static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let array = EMPTY
        .import(py, "numpy", "empty")?
        .call1((PyTuple::new(py, shape)?, numpy::dtype::<T>(py)))?;
    Ok(array.cast_into::<PyArrayDyn<T>>()?.into_readwrite())
}

fn zeros<'py, T: Element>(py: Python<'py>, shape: &[usize]) -> Array<'py, T> {
    PyArrayDyn::zeros(py, shape, false).into_readwrite()
}

/// Hands out an array's equal parts, one at each call.
fn parts<'a, T: Element>(
    array: &'a mut Array<'_, T>,
    count: usize,
) -> PyResult<impl FnMut() -> &'a mut [T]> {
    let items = array.as_slice_mut()?;
    let length = (items.len() / count).max(1);
    let mut chunks = items.chunks_mut(length);
    Ok(move || chunks.next().unwrap_or_default())
}
