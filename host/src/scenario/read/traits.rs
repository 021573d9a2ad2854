//! The keys of a kind that hold one number or one word. They follow from the core's table of traits.

use std::ops::RangeInclusive;

use leveret_core::reflection::{Measure, Trait, all_traits};
use leveret_core::{Amount, Chance, Fixed, Kind, limits};

use super::tick_rate::TickRate;
use crate::scenario::decimal::Decimal;
use crate::scenario::fault::Fault;
use crate::scenario::table::{Table, Value};

/// The built-in hare's speeds and times are for this many ticks a second.
pub(super) const HARE_TICKS_PER_SECOND: u32 = 30;
/// These are degrees in a second.
pub(super) const TURN_RATES: RangeInclusive<Decimal> =
    Decimal::thousandths(1)..=Decimal::whole(1_000_000);
pub(super) const ACCELERATIONS: RangeInclusive<Fixed> =
    Fixed::lit("0.001")..=*limits::SPEED_PER_TICK.end();

/// The one key inside a trait's table that holds a list.
pub(in crate::scenario) const BLOCK_TYPES: &str = "block.types";

type SetExactly = fn(Kind, Amount) -> Kind;

/// The keys that may have a fraction from version 2 of the rules, each with its setter.
const EXACT_KEYS: [(&str, SetExactly); 3] = [
    ("hp", Kind::with_exact_hp),
    ("attack", Kind::with_exact_attack),
    ("defence", Kind::with_exact_defence),
];

pub(super) fn may_have_fraction(key: &str) -> bool {
    EXACT_KEYS.iter().any(|(exact, _)| *exact == key)
}

/// The keys that the traits have directly in a kind. One that holds a table comes several times.
pub(super) fn outer_keys() -> impl Iterator<Item = &'static str> {
    all_traits().map(|entry| entry.key.split_once('.').map_or(entry.key, |(outer, _)| outer))
}

/// The built-in hare, with the same speeds and times at another tick rate.
pub(super) fn hare(tick_rate: TickRate) -> Kind {
    let mut hare = Kind::HARE;
    for entry in all_traits() {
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
    for entry in all_traits() {
        let Some(value) = find(table, entry.key)? else { continue };
        let exact = EXACT_KEYS.iter().find(|(key, _)| *key == entry.key);
        match exact.zip(fraction(value)) {
            Some(((_, set), amount)) => *kind = set(*kind, amount),
            None => (entry.set)(kind, raw_value(value, entry, tick_rate)?),
        }
    }
    Ok(())
}

/// The amount that a value is, if it is in range and is not a whole number.
fn fraction(value: Value<'_>) -> Option<Amount> {
    value.amount(limits::AMOUNT).ok().filter(|_| value.whole(0..=u16::MAX).is_err())
}

/// Refuses any key of a kind that needs later rules than this version.
pub(super) fn check_version(table: &Table<'_>, version: u32) -> Result<(), Fault> {
    for entry in all_traits().filter(|entry| entry.since > version) {
        if let Some(value) = find(table, entry.key)? {
            return Err(needs_rules(value, entry.since));
        }
    }
    let mut exact = EXACT_KEYS.iter().filter_map(|(key, _)| table.get(key));
    if let Some(value) = exact.find(|&value| version < 2 && fraction(value).is_some()) {
        return Err(value
            .fault("must be a whole number under version 1 of the rules")
            .hint(line_for_rules(2)));
    }
    Ok(())
}

/// The error for a value that needs this version of the rules.
pub(super) fn needs_rules(value: Value<'_>, version: u32) -> Fault {
    value.fault(format!("needs version {version} of the rules")).hint(line_for_rules(version))
}

fn line_for_rules(version: u32) -> String {
    format!("add the line `rules_version = {version}` at the top of the scenario")
}

/// The value under a trait's key, which may be in a table inside the kind's.
pub(super) fn find<'a>(table: &Table<'a>, key: &str) -> Result<Option<Value<'a>>, Fault> {
    let Some((outer, inner)) = key.split_once('.') else { return Ok(table.get(key)) };
    let keys = all_traits().map(|entry| entry.key).chain([BLOCK_TYPES]);
    let inner_keys: Vec<_> =
        keys.filter_map(|key| key.strip_prefix(outer)?.strip_prefix('.')).collect();
    Ok(table.inner(outer, &inner_keys)?.and_then(|table| table.get(inner)))
}

fn raw_value(value: Value<'_>, entry: &Trait, tick_rate: TickRate) -> Result<i64, Fault> {
    let up_to = |most: i128| value.number(Decimal::whole(0)..=Decimal::whole(most));
    Ok(match &entry.measure {
        Measure::Whole(least) => value.whole(*least..=u16::MAX)?.into(),
        Measure::Count(most) => value.whole(1..=*most)?.into(),
        Measure::Amount(range) => value.amount(range.clone())?.to_steps().into(),
        Measure::Factor(range) => value.factor(range.clone())?.to_steps().into(),
        Measure::Delay => tick_rate.ticks(value, false)?.into(),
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
        // More than half a turn in a tick is as good as no limit.
        Measure::TurnRate => {
            let degrees = value.number(TURN_RATES)?;
            (degrees.turn_bits() as i64 / i64::from(tick_rate.per_second())).clamp(1, 1 << 31)
        }
        Measure::Acceleration => {
            value.length_over(ACCELERATIONS, tick_rate.per_second().pow(2))?.to_bits().max(1).into()
        }
        Measure::Flag => value.flag()?.into(),
        Measure::Choice(words) => value.index_among(words)? as i64,
    })
}
