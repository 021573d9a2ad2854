//! The keys of walls, gates, slow ground and a mask.

use std::ops::RangeInclusive;

use leveret_core::{Fixed, length, limits};

use super::places::{point_schema, rect_schema};
use crate::scenario::decimal::Decimal;
use crate::scenario::schema::{Schema, keys};

pub(super) const SLOW_KEYS: &[&str] = &["name", "from", "to", "through", "width", "area", "speed"];
pub(super) const BUILD_KEYS: &[&str] =
    &["name", "id", "from", "to", "width", "area", "gate", "open", "keeper", "hp", "speed"];

/// On slow ground, a unit keeps a share of its speed that is in this range.
pub(super) const SPEED_SHARE: RangeInclusive<Decimal> =
    Decimal::thousandths(10)..=Decimal::whole(1);
pub(super) const USUAL_PERCENT: u8 = 50;
pub(super) const USUAL_WIDTH: Fixed = length(20);

keys! {
    pub(super) WALL_KEYS, obstacle;

    /// The name by which orders refer to the obstacle.
    "name": Schema::name(),
    /// One end of a line.
    "from": point_schema(),
    /// The other end of the line.
    "to": point_schema(),
    /// The corners between the ends. Each piece is an obstacle.
    "through": Schema::list(point_schema()),
    /// The width of the line, which has round ends.
    "width": Schema::number(limits::OBSTACLE_WIDTH).by_default(USUAL_WIDTH),
    /// A rectangle, instead of a line.
    "area": rect_schema(),
    /// Whether the wall is a gate, which can be opened and closed.
    "gate": Schema::flag(false),
    /// Whether the gate starts open.
    "open": Schema::flag(false),
    /// The faction that owns the wall. Its player may open and close a gate, and its enemies can break a wall that has
    /// `hp`.
    "keeper": Schema::name_of("Faction"),
    /// With a `keeper`: the hit points of each piece. A wall with no `hp` cannot be broken.
    "hp": Schema::whole(1..=u16::MAX).since(2),
}

keys! {
    pub(super) MASK_KEYS, pub(super) mask;

    /// A PNG file, which is stretched over the map. Its darkest third of shades is wall, and its middle third is slow
    /// ground.
    "mask": Schema::text().required(),
    /// The share of its speed that a unit keeps on the mask's slow ground.
    "speed": usual_speed(),
}

fn usual_speed() -> Schema {
    Schema::number(SPEED_SHARE).by_default(f64::from(USUAL_PERCENT) / 100.0)
}

/// An order gives an obstacle by its name or by its id.
pub(super) fn id_schema() -> Schema {
    Schema::name_of("Obstacle").or(Schema::whole(0..=u16::MAX - 1))
}

pub(super) fn wall() -> Schema {
    shaped(obstacle(), WALL_KEYS)
}

pub(super) fn slow_ground() -> Schema {
    let speed = usual_speed().meaning("The share of its speed that a unit keeps there.");
    shaped(obstacle().with("speed", speed), SLOW_KEYS)
}

pub(super) fn built() -> Schema {
    let speed = Schema::number(SPEED_SHARE)
        .meaning("Makes the obstacle slow ground, on which a unit keeps this share of its speed.");
    let id = id_schema().meaning("The obstacle's id. Use this or `name`.");
    shaped(obstacle().with("speed", speed).with("id", id), BUILD_KEYS)
}

fn shaped(table: Schema, keys: &[&str]) -> Schema {
    table.only(keys).needing_any(&["from", "area"])
}
