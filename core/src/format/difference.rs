//! Finding the first thing that differs between two battles.

use core::fmt;

use super::tables::{ROW_WORDS, Table, Tables, wide};
use crate::base::math::Fixed;

/// One field that differs between two battles. It displays as in `tick 90, unit 7: hp is 4 against 6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// How many ticks are complete in the earlier of the two.
    pub tick: u64,
    /// What sort of thing differs, such as `unit`, `shot` or `settings`.
    pub entity: &'static str,
    /// Which of them, if there can be many. For a unit, this is its slot.
    pub index: Option<usize>,
    /// The field's name.
    pub field: &'static str,
    /// Its value on each side.
    pub values: [Value; 2],
}

/// One side of a [`Difference`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// A count, an index or a code.
    Number(u64),
    /// In map units.
    Length(Fixed),
    /// A name, such as an order's.
    Word(&'static str),
}

/// Likely causes come before their effects: the set-up, then brains' memories, then the units, and totals last.
pub(super) fn first(a: &dyn Tables, b: &dyn Tables) -> Option<Difference> {
    let causes =
        [Table::Settings, Table::Kinds, Table::Armies, Table::Memories, Table::RulesMemory];
    let is_effect = |table: &Table| {
        !causes.contains(table)
            && ![Table::Capacity, Table::Corpses, Table::Progress].contains(table)
    };
    let effects = Table::ALL.iter().copied().filter(is_effect).chain([Table::Progress]);
    let tick = tick_of(a);
    let other_tick = tick_of(b);
    let clock = (tick != other_tick).then_some(Table::Progress);
    clock
        .into_iter()
        .chain(causes)
        .chain(effects)
        .find_map(|table| in_table(a, b, table, tick.min(other_tick)))
}

pub(super) fn of_capacity(a: &dyn Tables, b: &dyn Tables) -> Difference {
    let tick = tick_of(a);
    let values = [Value::Word("one size"), Value::Word("another")];
    in_table(a, b, Table::Capacity, tick).unwrap_or(Difference {
        tick,
        entity: "capacity",
        index: None,
        field: "room",
        values,
    })
}

fn tick_of(battle: &dyn Tables) -> u64 {
    wide(&battle.row(Table::Progress, 0), 0)
}

fn in_table(a: &dyn Tables, b: &dyn Tables, table: Table, tick: u64) -> Option<Difference> {
    let counts = [a.rows(table), b.rows(table)];
    let is_single = matches!(
        table,
        Table::Capacity | Table::Settings | Table::Progress | Table::Forest | Table::Paths
    );
    (0..counts[0].max(counts[1])).find_map(|index| {
        let rows = [(a, counts[0]), (b, counts[1])].map(|(side, count)| {
            if index < count { side.row(table, index) } else { [0; ROW_WORDS] }
        });
        let differing = |field, values| Difference {
            tick,
            entity: table.noun(),
            index: (!is_single).then_some(index),
            field,
            values,
        };
        let exists = [0, 1].map(|side| match table {
            // Memory that is not stored is zeros.
            Table::Memories | Table::RulesMemory | Table::Tactics => true,
            Table::Units => rows[side][4] != 0,
            _ => index < counts[side],
        });
        if exists[0] != exists[1] {
            return Some(differing(
                "existence",
                exists.map(|exists| Value::Word(if exists { "there" } else { "not there" })),
            ));
        }
        if rows[0] == rows[1] {
            return None;
        }
        let word = (0..ROW_WORDS).find(|&word| rows[0][word] != rows[1][word])?;
        let bit = 32 * word + (rows[0][word] ^ rows[1][word]).trailing_zeros() as usize;
        let mut start = 0;
        for &(name, form) in table.fields() {
            if bit < start + form.bits() {
                return Some(differing(
                    name,
                    rows.each_ref().map(|row| form.value(row, start, word)),
                ));
            }
            start += form.bits();
        }
        Some(differing("a stored word", rows.each_ref().map(|row| Value::Number(row[word].into()))))
    })
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Length(length) => length.fmt(f),
            Self::Word(word) => f.write_str(word),
        }
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "tick {}, {}", self.tick, self.entity)?;
        self.index.iter().try_for_each(|index| write!(f, " {index}"))?;
        write!(f, ": {} is {} against {}", self.field, self.values[0], self.values[1])
    }
}

impl core::error::Error for Difference {}
