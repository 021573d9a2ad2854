//! Units and events as columns of numpy.

use std::collections::HashMap;

use leveret_core::{Amount, FactionId, Fixed, KindId, Unit, UnitId};
use leveret_host::Scenario;
use leveret_host::report::EventRow;
use numpy::{Element, PyArray1};
use pyo3::prelude::*;
use pyo3::types::PyDict;

/// This stands for no unit in a column of ids.
const NOBODY: i64 = -1;

/// Makes a dict of columns, with a value in each for every row.
struct Columns<'a, 'py, Row> {
    rows: &'a [Row],
    dict: Bound<'py, PyDict>,
}

impl<'a, 'py, Row> Columns<'a, 'py, Row> {
    fn new(py: Python<'py>, rows: &'a [Row]) -> Self {
        Self { rows, dict: PyDict::new(py) }
    }

    fn numbers<T: Element>(&self, name: &str, value: impl FnMut(&'a Row) -> T) -> PyResult<()> {
        self.dict.set_item(name, PyArray1::from_iter(self.dict.py(), self.rows.iter().map(value)))
    }

    /// Few words are distinct, so each is made once, and numpy spreads them over the rows.
    fn words<'w>(&self, name: &str, word: impl Fn(&'a Row) -> &'w str) -> PyResult<()> {
        let py = self.dict.py();
        let mut words = vec![""];
        let mut codes = HashMap::from([("", 0)]);
        let mut last = ("", 0);
        let code = |row: &'a Row| {
            let word = word(row);
            if !std::ptr::eq(word, last.0) {
                let code = *codes.entry(word).or_insert_with(|| {
                    words.push(word);
                    words.len() as isize - 1
                });
                last = (word, code);
            }
            last.1
        };
        let codes = PyArray1::from_iter(py, self.rows.iter().map(code));
        let words = py.import("numpy")?.call_method1("array", (words,))?;
        self.dict.set_item(name, words.get_item(codes)?)
    }
}

pub(crate) fn id(unit: Option<UnitId>) -> i64 {
    unit.map_or(NOBODY, |unit| unit.to_bits() as i64)
}

fn points(amount: Amount) -> f64 {
    f64::from(amount.to_steps()) / f64::from(Amount::ONE.to_steps())
}

fn map_units(length: Option<Fixed>) -> f64 {
    length.map_or(f64::NAN, Fixed::to_num)
}

pub(crate) fn of_units<'py>(
    py: Python<'py>,
    scenario: &Scenario,
    units: &[Unit],
) -> PyResult<Bound<'py, PyDict>> {
    let columns = Columns::new(py, units);
    columns.numbers("id", |unit| id(Some(unit.id)))?;
    columns.words("faction", |unit| scenario.faction_name(unit.faction))?;
    columns.words("kind", |unit| scenario.kind_name(unit.kind))?;
    columns.numbers("x", |unit| map_units(Some(unit.position.x)))?;
    columns.numbers("y", |unit| map_units(Some(unit.position.y)))?;
    columns.numbers("hp", |unit| i64::from(unit.hp))?;
    columns.words("doing", |unit| unit.doing.name())?;
    columns.numbers("health", |unit| points(unit.health))?;
    columns.numbers("shield", |unit| points(unit.shield))?;
    columns.words("army", |unit| {
        unit.army.and_then(|army| scenario.army_name(army)).unwrap_or_default()
    })?;
    columns.numbers("facing", |unit| map_units(Some(unit.facing.to_degrees())))?;
    columns.words("wants", |unit| unit.wants.name())?;
    columns.numbers("target", |unit| id(unit.target))?;
    columns.numbers("morale", |unit| i64::from(unit.morale))?;
    columns.numbers("stamina", |unit| i64::from(unit.stamina))?;
    columns.numbers("mana", |unit| i64::from(unit.mana))?;
    columns.numbers("routing", |unit| unit.undergoing.is_routing)?;
    columns.numbers("poisoned", |unit| unit.undergoing.is_poisoned)?;
    Ok(columns.dict)
}

pub(crate) fn of_events<'py>(
    py: Python<'py>,
    scenario: &Scenario,
    events: &[EventRow],
) -> PyResult<Bound<'py, PyDict>> {
    let faction = |id: Option<FactionId>| id.map_or("", |id| scenario.faction_name(id));
    let kind = |id: Option<KindId>| id.map_or("", |id| scenario.kind_name(id));
    let columns = Columns::new(py, events);
    columns.numbers("tick", |event| event.tick as i64)?;
    columns.words("event", |event| event.name)?;
    columns.numbers("unit", |event| id(event.unit))?;
    columns.words("faction", |event| faction(event.faction))?;
    columns.words("kind", |event| kind(event.kind))?;
    columns.numbers("x", |event| map_units(event.at.map(|at| at.x)))?;
    columns.numbers("y", |event| map_units(event.at.map(|at| at.y)))?;
    columns.numbers("by", |event| id(event.by))?;
    columns.numbers("target", |event| id(event.target))?;
    columns.numbers("damage", |event| i64::from(event.harm.map_or(0, |harm| harm.0)))?;
    columns.numbers("amount", |event| event.harm.map_or(0.0, |harm| points(harm.1)))?;
    columns.words("detail", |event| &event.detail)?;
    Ok(columns.dict)
}
