//! Points, rectangles and blocks, which must all lie on the map.

use leveret_core::{Angle, Block, Fixed, Point, Rect, limits};

use crate::scenario::decimal::Decimal;
use crate::scenario::table::{Fault, Table, Value};

/// The keys that shape a block, besides `at`.
pub(super) const BLOCK_KEYS: &[&str] = &["angle", "columns", "spacing"];

fn on_map(x: Value<'_>, y: Value<'_>, map: Rect) -> Result<Point, Fault> {
    let coordinate = |value: Value<'_>, side: Fixed| {
        let number =
            value.number(Decimal::whole(i128::MIN)..=Decimal::whole(i128::MAX))?.length_over(1);
        if number < 0 || number > side {
            return Err(value.fault(format!(
                "is off the map, which runs from (0, 0) to ({}, {})",
                map.max.x, map.max.y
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
    Ok(Angle::from_bits(
        value.number(Decimal::whole(-36_000)..=Decimal::whole(36_000))?.turn_bits() as u32,
    ))
}

/// The block that a table describes, checked for `count` units of which the widest has `radius`.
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
            let (unit, size) = (index + 1, map.max);
            let message = format!(
                "the block runs off the map: unit {unit} of {count} would stand at ({x:.1}, {y:.1}), and the map is {} by {}",
                size.x, size.y
            );
            Err(Fault::new(at.span(), message).hint(
                "move `at`, change `angle`, `columns` or `spacing`, or enlarge the map".to_owned(),
            ))
        }
    }
}
