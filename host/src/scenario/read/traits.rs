//! The keys of a kind that hold one number or one word. They follow from the core's table of traits.

use leveret_core::reflection::{Measure, TRAITS, Trait};
use leveret_core::{Chance, Fixed, Kind};

use super::tick_rate::TickRate;
use crate::scenario::decimal::Decimal;
use crate::scenario::fault::Fault;
use crate::scenario::table::{Table, Value};

/// The built-in hare's speeds and times are for this many ticks a second.
const HARE_TICKS_PER_SECOND: u32 = 30;

/// The keys that the traits have directly in a kind. One that holds a table comes several times.
pub(super) fn outer_keys() -> impl Iterator<Item = &'static str> {
    TRAITS.iter().map(|entry| entry.key.split_once('.').map_or(entry.key, |(outer, _)| outer))
}

/// The built-in hare, with the same speeds and times at another tick rate.
pub(super) fn hare(tick_rate: TickRate) -> Kind {
    let mut hare = Kind::HARE;
    for entry in TRAITS {
        let raw = (entry.get)(&hare);
        let rescaled = match entry.measure {
            Measure::Speed(_) => {
                let per_second = Fixed::from_bits(raw as i32) * HARE_TICKS_PER_SECOND as i32;
                Decimal::from(per_second).length_over(tick_rate.per_second()).to_bits().into()
            }
            Measure::Ticks if raw > 0 => {
                let ticks = Decimal::whole(raw.into())
                    .scaled(tick_rate.per_second(), HARE_TICKS_PER_SECOND);
                ticks.max(1) as i64
            }
            _ => raw,
        };
        (entry.set)(&mut hare, rescaled);
    }
    hare
}

/// Sets each trait that a kind's table gives.
pub(super) fn read(table: &Table<'_>, kind: &mut Kind, tick_rate: TickRate) -> Result<(), Fault> {
    for entry in TRAITS {
        if let Some(value) = find(table, entry.key)? {
            (entry.set)(kind, raw_value(value, entry, tick_rate)?);
        }
    }
    Ok(())
}

/// Refuses any key of a kind that needs later rules than this version.
pub(super) fn check_version(table: &Table<'_>, version: u32) -> Result<(), Fault> {
    for entry in TRAITS.iter().filter(|entry| entry.since > version) {
        if let Some(value) = find(table, entry.key)? {
            return Err(needs_rules(value, entry.since));
        }
    }
    Ok(())
}

/// The error for a value that needs this version of the rules.
pub(super) fn needs_rules(value: Value<'_>, version: u32) -> Fault {
    value
        .fault(format!("needs version {version} of the rules"))
        .hint(format!("add the line `rules_version = {version}` at the top of the scenario"))
}

/// The value under a trait's key, which may be in a table inside the kind's.
pub(super) fn find<'a>(table: &Table<'a>, key: &str) -> Result<Option<Value<'a>>, Fault> {
    let Some((outer, inner)) = key.split_once('.') else { return Ok(table.get(key)) };
    let Some(value) = table.get(outer) else { return Ok(None) };
    let inner_keys: Vec<_> = TRAITS
        .iter()
        .filter_map(|entry| entry.key.strip_prefix(outer)?.strip_prefix('.'))
        .collect();
    Ok(value.table(&inner_keys)?.get(inner))
}

fn raw_value(value: Value<'_>, entry: &Trait, tick_rate: TickRate) -> Result<i64, Fault> {
    let up_to = |most: i128| value.number(Decimal::whole(0)..=Decimal::whole(most));
    Ok(match &entry.measure {
        Measure::Whole(least) => value.whole(*least..=u16::MAX)?.into(),
        Measure::Length(range) => value.length(range.clone())?.to_bits().into(),
        Measure::Speed(range) => {
            let speed = value.length_over(Fixed::ZERO..=*range.end(), tick_rate.per_second())?;
            if speed < *range.start() {
                let owner = entry.key.split_once('.').map_or("kind", |(outer, _)| outer);
                return Err(value.fault(format!("of a {owner} must be more than 0")));
            }
            speed.to_bits().into()
        }
        Measure::Ticks => tick_rate.period(Some(value), Decimal::whole(0))?.into(),
        Measure::Chance => up_to(1)?.scaled(Chance::ALWAYS.to_bits(), 1) as i64,
        Measure::Angle => up_to(360)?.turn_bits().min(u32::MAX.into()) as i64,
        Measure::Flag => value.flag()?.into(),
        Measure::Choice(words) => {
            let choices: Vec<_> = words.iter().copied().zip(0..).collect();
            value.keyword(&choices)?
        }
    })
}
