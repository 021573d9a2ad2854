//! Points, rectangles and blocks, which must all lie on the map.

use std::ops::RangeInclusive;

use leveret_core::{Angle, Block, Fixed, Formation, March, Point, Rect, Settings, limits};

use super::traits::needs_rules;
use crate::scenario::decimal::Decimal;
use crate::scenario::fault::Fault;
use crate::scenario::schema::Schema;
use crate::scenario::table::{Table, Value};

/// These keys shape a block, and `at` places it.
pub(super) const BLOCK_KEYS: &[&str] = &["angle", "columns", "spacing"];
const DEGREES: RangeInclusive<Decimal> = Decimal::whole(-36_000)..=Decimal::whole(36_000);

pub(super) fn point_schema() -> Schema {
    coordinates_schema(2).titled("Point")
}

pub(super) fn rect_schema() -> Schema {
    coordinates_schema(4).titled("Rectangle")
}

fn coordinates_schema(count: usize) -> Schema {
    Schema::list(Schema::number(Fixed::ZERO..=*limits::MAP_SIDE.end()))
        .at_least(count)
        .at_most(count)
}

pub(super) fn angle_schema() -> Schema {
    Schema::number(DEGREES)
}

pub(super) fn formation_schema() -> Schema {
    Schema::word(Formation::ALL.iter().map(|formation| formation.name()))
}

fn on_map(x: Value<'_>, y: Value<'_>, map: Rect) -> Result<Point, Fault> {
    let coordinate = |value: Value<'_>, side: Fixed| {
        let number =
            value.number(Decimal::whole(i128::MIN)..=Decimal::whole(i128::MAX))?.length_over(1);
        if number < 0 || number > side {
            return Err(value.fault(format!(
                "is off the map, which runs from (0, 0) to ({}, {})",
                Decimal::shown(map.max.x),
                Decimal::shown(map.max.y)
            )));
        }
        Ok(number)
    };
    Ok(Point::new(coordinate(x, map.max.x)?, coordinate(y, map.max.y)?))
}

pub(super) fn point(value: Value<'_>, map: Rect) -> Result<Point, Fault> {
    let [x, y] = value.tuple("[x, y]")?;
    on_map(x, y, map)
}

pub(super) fn rect(value: Value<'_>, map: Rect) -> Result<Rect, Fault> {
    let [x0, y0, x1, y1] = value.tuple("[x0, y0, x1, y1]")?;
    Ok(Rect::new(on_map(x0, y0, map)?, on_map(x1, y1, map)?))
}

pub(super) fn angle(value: Value<'_>) -> Result<Angle, Fault> {
    Ok(Angle::from_bits(value.number(DEGREES)?.turn_bits() as u32))
}

/// Reads a block, and checks that `count` units of this `radius` fit on the map.
pub(super) fn block(
    table: &Table<'_>,
    at: Value<'_>,
    count: u32,
    radius: Fixed,
    map: Rect,
) -> Result<Block, Fault> {
    let mut block = Block::at(point(at, map)?);
    if let Some(angle) = table.read("angle", angle)? {
        block = block.with_angle(angle);
    }
    if let Some(columns) = table.get("columns") {
        block = block.with_columns(columns.whole(1..=limits::UNITS)?);
    }
    if let Some(spacing) = table.get("spacing") {
        block = block.with_spacing(spacing.length(limits::SPACING)?);
    }
    match block.place_off_map(count, radius * 2, map) {
        None => Ok(block),
        Some((index, Point { x, y })) => {
            let unit = index + 1;
            let [x, y, width, height] = [x, y, map.max.x, map.max.y].map(Decimal::shown);
            let message = format!(
                "the block runs off the map: unit {unit} of {count} would stand at ({x}, {y}), and the map is {width} by {height}"
            );
            Err(Fault::new(at.span(), message).hint(
                "move `at`, change `angle`, `columns` or `spacing`, or enlarge the map".to_owned(),
            ))
        }
    }
}

/// Reads a march. If `is_shaped` is set, the table's block keys describe the march's formation.
pub(super) fn march(
    table: &Table<'_>,
    to: Value<'_>,
    is_shaped: bool,
    fights: bool,
    settings: &Settings,
) -> Result<March, Fault> {
    let names: Vec<_> =
        Formation::ALL.iter().map(|&formation| (formation.name(), formation)).collect();
    let shaping = |key: &str| table.get(key).filter(|_| is_shaped);
    let usual = if BLOCK_KEYS.iter().any(|key| shaping(key).is_some()) {
        Formation::Block
    } else {
        Formation::Kept
    };
    let formation = table.read("formation", |word| word.keyword(&names))?.unwrap_or(usual);
    let forbidden = match formation {
        Formation::Kept if is_shaped => BLOCK_KEYS,
        Formation::Wedge | Formation::Ring if is_shaped => &["columns"],
        _ => &[],
    };
    table.forbid(forbidden, "does not go with this `formation`")?;
    let mut march = March::to(point(to, settings.map())?).with_formation(formation);
    if let Some(keeps_ranks) = keeps_ranks(table, settings)? {
        if keeps_ranks && formation == Formation::Ring {
            table.forbid(&["keep_ranks"], "does not go with a ring, which has no front")?;
        }
        march = march.with_keep_ranks(keeps_ranks);
    }
    if let Some(along) = shaping("angle") {
        march = march.with_facing(angle(along)? - Angle::QUARTER_TURN);
    }
    if let Some(columns) = shaping("columns") {
        march = march.with_columns(columns.whole(1..=limits::UNITS)?);
    }
    if let Some(spacing) = shaping("spacing") {
        march = march.with_spacing(spacing.length(limits::SPACING)?);
    }
    Ok(if fights { march.fighting() } else { march })
}

/// Reads `keep_ranks`, which needs version 2 of the rules.
pub(super) fn keeps_ranks(table: &Table<'_>, settings: &Settings) -> Result<Option<bool>, Fault> {
    match table.get("keep_ranks") {
        Some(value) if settings.rules_version() < 2 => Err(needs_rules(value, 2)),
        value => value.map(Value::flag).transpose(),
    }
}
