//! Finding the first thing that differs between two battles.

use core::fmt;

use super::rows::{ROW_WORDS, Row};
use super::table::{AnyTable, Extent, NAMES_FIELDS, Role, Table, TableSource};
use super::tables;
use super::tables::{CapacityTable, KindTable, ProgressTable, UnitTable};
use crate::base::codec::{Codec, Form, Located};
use crate::base::math::{Amount, Factor, Fixed, ONE};
use crate::base::random::Chance;
use crate::model::kinds::{Measure, Reserve, StoredKind, Trait, all_traits};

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
    /// A length, in map units.
    Length(Fixed),
    /// A name, such as an order's.
    Word(&'static str),
    /// An amount of health, attack or armour.
    Amount(Amount),
    /// A multiplier or a share.
    Factor(Factor),
}

/// Finds the first difference. Likely causes come before their effects, and totals last.
pub(super) fn first(a: &dyn TableSource, b: &dyn TableSource) -> Option<Difference> {
    let ticks = [tick_of(a), tick_of(b)];
    let tick = ticks[0].min(ticks[1]);
    // Battles at different ticks differ in everything, so the clock comes first.
    let clock = (ticks[0] != ticks[1]).then_some(Role::Total);
    let roles = clock.into_iter().chain([Role::Cause, Role::Effect, Role::Total]);
    roles
        .flat_map(|role| tables::ALL.iter().filter(move |table| table.role == role))
        .find_map(|table| in_table(a, b, table, tick))
        .map(|found| if NAMES_FIELDS { in_points(found, a).unwrap_or(found) } else { found })
}

/// Stamina and mana are stored as the ticks until they are full, and users know them as points.
fn in_points(found: Difference, battle: &dyn TableSource) -> Option<Difference> {
    let (reserve_of, name_in_ticks): (fn(&StoredKind) -> Reserve, _) =
        match (found.entity, found.field) {
            (UnitTable::NOUN, "stamina") => (StoredKind::stamina_reserve, "ticks to full stamina"),
            (UnitTable::NOUN, "mana") => (StoredKind::mana_reserve, "ticks to full mana"),
            _ => return None,
        };
    let unit = record::<UnitTable>(battle, found.index?)?;
    let reserve = reserve_of(&record::<KindTable>(battle, unit.kind.into())?.0);
    let values = found.values.map(|value| match value {
        Value::Number(debt) => Value::Number(reserve.left(debt as u32).into()),
        other => other,
    });
    Some(if values[0] == values[1] {
        Difference { field: name_in_ticks, ..found }
    } else {
        Difference { values, ..found }
    })
}

/// Gives a trait of a kind as a scenario writes it, where that is not how it is stored.
fn as_in_a_file(found: &Difference) -> Option<[Value; 2]> {
    let is_it = |entry: &&Trait| found.entity == KindTable::NOUN && entry.key == found.field;
    let entry = all_traits().find(|entry| NAMES_FIELDS && is_it(entry))?;
    let part_of = |whole: u64, number: u64, full_bits: u32| {
        let bits = (number * whole * ONE as u64 + (1 << full_bits) / 2) >> full_bits;
        Value::Length(Fixed::from_bits(bits as i32))
    };
    let values = found.values.map(|value| match (&entry.measure, value) {
        (Measure::Choice(words), Value::Number(code)) => {
            words.get(code as usize).map_or(value, |word| Value::Word(word))
        }
        (Measure::Chance, Value::Number(bits)) => part_of(1, bits, Chance::ALWAYS.0.ilog2()),
        (Measure::Angle, Value::Number(bits)) => part_of(360, bits, u32::BITS),
        (_, Value::Length(length)) if length == 0 && matches!(entry.key, "mass" | "leash") => {
            Value::Word("the default")
        }
        _ => value,
    });
    // Rounding must not hide the difference.
    (values[0] != values[1]).then_some(values)
}

fn record<T: Table>(battle: &dyn TableSource, index: usize) -> Option<T::Record> {
    let table = AnyTable::of::<T>();
    (index < battle.len(&table)).then(|| T::Record::from_words(&battle.row(&table, index)))?
}

pub(super) fn of_capacity(a: &dyn TableSource, b: &dyn TableSource) -> Difference {
    let tick = tick_of(a);
    let values = [Value::Word("one size"), Value::Word("another")];
    let unnamed =
        Difference { tick, entity: CapacityTable::NOUN, index: None, field: "room", values };
    in_table(a, b, &AnyTable::of::<CapacityTable>(), tick).unwrap_or(unnamed)
}

fn tick_of(battle: &dyn TableSource) -> u64 {
    u64::from_first_words(&battle.row(&AnyTable::of::<ProgressTable>(), 0)).unwrap_or(0)
}

fn in_table(
    a: &dyn TableSource,
    b: &dyn TableSource,
    table: &AnyTable,
    tick: u64,
) -> Option<Difference> {
    let sides = [(a, a.len(table)), (b, b.len(table))];
    (0..sides[0].1.max(sides[1].1)).find_map(|index| {
        let rows = sides
            .map(|(side, len)| if index < len { side.row(table, index) } else { [0; ROW_WORDS] });
        let exists = [0, 1].map(|side| match table.extent {
            Extent::Sparse => true,
            Extent::Slots => rows[side][1..table.width].iter().any(|&word| word != 0),
            Extent::Single | Extent::List => index < sides[side].1,
        });
        let (field, values) = if exists[0] == exists[1] {
            in_rows(table, &rows)?
        } else {
            (
                "existence",
                exists.map(|exists| Value::Word(if exists { "there" } else { "not there" })),
            )
        };
        let index = (table.extent != Extent::Single).then_some(index);
        Some(Difference { tick, entity: table.noun, index, field, values })
    })
}

/// The name and the values of the first field in which two rows differ.
fn in_rows(table: &AnyTable, rows: &[Row; 2]) -> Option<(&'static str, [Value; 2])> {
    let word = (0..table.width).find(|&word| rows[0][word] != rows[1][word])?;
    let bit = 32 * word + (rows[0][word] ^ rows[1][word]).trailing_zeros() as usize;
    let whole_word =
        Located { name: "a stored word", first_bit: 32 * word, bits: 32, form: Form::Number };
    let field = table
        .field
        .filter(|_| NAMES_FIELDS)
        .and_then(|field| field.locate(bit))
        .unwrap_or(whole_word);
    Some((field.name, rows.each_ref().map(|row| value_of(&field, row, word))))
}

/// A field's value in a row. Of a field with many words, it shows the one at index `word`.
fn value_of(field: &Located, row: &Row, word: usize) -> Value {
    let bits = (row[word] >> (field.first_bit % 32)) & (u32::MAX >> (32 - field.bits.min(32)));
    match field.form {
        Form::Number | Form::Record(_) => Value::Number(bits.into()),
        Form::CountedFromOne => Value::Number(u64::from(bits) + 1),
        Form::Opposite => Value::Number((bits == 0).into()),
        Form::WideNumber => {
            Value::Number(u64::from_first_words(&row[field.first_bit / 32..]).unwrap_or(0))
        }
        Form::Length { dropped_bits } => {
            Value::Length(Fixed::from_bits((bits << dropped_bits) as i32))
        }
        Form::Amount => Value::Amount(Amount(bits as i32)),
        Form::Factor => Value::Factor(Factor(bits as i32)),
        Form::Name(name_of) => Value::Word(name_of(bits)),
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            // A page meets this only in a recording that has gone wrong, and is spared the code for decimals.
            Self::Length(length) if cfg!(small_module) => write!(f, "{}/4096", length.to_bits()),
            Self::Length(length) => length.fmt(f),
            Self::Amount(amount) => amount.fmt(f),
            Self::Factor(factor) => factor.fmt(f),
            Self::Word(word) => f.write_str(word),
        }
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "tick {}, {}", self.tick, self.entity)?;
        self.index.iter().try_for_each(|index| write!(f, " {index}"))?;
        let [first, second] = as_in_a_file(self).unwrap_or(self.values);
        write!(f, ": {} is {first} against {second}", self.field)
    }
}

impl core::error::Error for Difference {}
