//! The keys of `[[orders]]`, and of a single command.

use leveret_core::limits;
use serde_json::json;

use super::actions::{MODIFYING_ORDERS, order_words};
use super::tick_rate::TickRate;
use super::{armies, modifiers, obstacle_keys, places};
use crate::scenario::schema::{Schema, keys};

keys! {
    ORDER_KEYS, order_schema;

    /// When the command is carried out, in seconds. It is rounded to the nearest tick.
    "time": TickRate::time_schema(),
    /// When the command is carried out, in ticks. Use this or `time`.
    "tick": Schema::whole(0..=u64::MAX - 1),
    /// Gives the command as this faction's player, who may order only that faction's units.
    "player": Schema::name_of("Faction"),
    /// The army that gets the order.
    "army": Schema::name_of("Army"),
    /// The faction that gets the order.
    "faction": Schema::name_of("Faction"),
    /// Narrows the `faction` to its units in this rectangle.
    "within": places::rect_schema(),
    /// The id of the one unit that gets the order.
    "unit": Schema::whole(0..=u64::MAX - 1),
    /// What the units are to do. "advance" is an attack-move.
    "order": Schema::word(order_words()).under_version_1(json!({ "not": { "enum": MODIFYING_ORDERS } })),
    /// Whether the units fight as a regiment, which stays in formation.
    "keep_ranks": Schema::any_flag().since(2),
    /// With `charge`: attack only this faction.
    "target": Schema::name_of("Faction"),
    /// With `line_up`, the first position in the block. With `move`, `advance` or `teleport`, the destination of the
    /// units' centre.
    "at": places::point_schema(),
    /// The direction of the front row, in degrees clockwise from +x. With `steer` or `fire`, the direction in which to
    /// walk or to shoot.
    "angle": places::angle_schema(),
    /// The number of units in each row.
    "columns": Schema::whole(1..=limits::UNITS),
    /// The distance from one unit's centre to the next.
    "spacing": Schema::number(limits::SPACING),
    /// With `move` or `advance`: the shape that the units take. The default is "kept", or "block" if `angle`, `columns`
    /// or `spacing` is given.
    "formation": places::formation_schema(),
    /// Makes a `move` or an `advance` a waypoint, which waits until the formation's earlier moves are done.
    "queue": Schema::flag(false),
    /// With `attack`: the id of the unit to chase and attack.
    "enemy": Schema::whole(0..=u64::MAX - 1),
    /// With `attack`: the wall to break.
    "wall": obstacle_keys::id_schema().since(2),
    /// With `damage` or `heal`: the health that each unit loses or gains.
    "amount": Schema::whole(0..=u16::MAX),
    /// With `set_kind`, the kind that the units become. With `upgrade`, the kind that is changed.
    "kind": Schema::name_of("Kind"),
    /// With `set_faction`: the faction that the units join.
    "to": Schema::name_of("Faction"),
    /// With `modify` or `upgrade`: the seconds that the change lasts. By default it is permanent.
    "duration": TickRate::period_schema().since(2),
}

keys! {
    COMMAND_KEYS, command_schema;

    /// Spawns an army. If `name` is that of an earlier army, the new units join that army.
    "spawn": spawn_schema(),
    /// Sends up to four integers to a game's rules.
    "signal": Schema::list(Schema::whole(0..=u32::MAX)).at_most(4),
    /// Builds a wall, a gate or slow ground. It replaces any obstacle with the same `name` or `id`.
    "build": obstacle_keys::built(),
    /// Removes a wall, a gate or slow ground.
    "demolish": obstacle_keys::id_schema(),
    /// Opens a gate.
    "open": obstacle_keys::id_schema(),
    /// Closes a gate.
    "close": obstacle_keys::id_schema(),
    /// Adds a tree at this place.
    "plant": places::point_schema(),
    /// Cuts down the tree at this place.
    "fell": places::point_schema(),
    /// Revives the stump at this place.
    "revive": places::point_schema(),
    /// Whether the forest grows from now on.
    "growth": Schema::any_flag(),
    /// Changes the forest's `grow_period`.
    "grow_period": TickRate::exact_period_schema(),
}

pub(super) fn all() -> Vec<&'static str> {
    [ORDER_KEYS, modifiers::STATS, COMMAND_KEYS].concat()
}

pub(super) fn schema() -> Schema {
    order_schema().joined(modifiers::stats_schema()).joined(command_schema())
}

/// A spawn only puts units on the map. Their time and their marches come from orders.
fn spawn_schema() -> Schema {
    let is_for_spawn = |key: &&str| !["arrives", "keep_ranks", "to", "formation"].contains(key);
    armies::schema().only(&armies::KEYS.iter().copied().filter(is_for_spawn).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::read::actions::keys_read;
    use crate::scenario::table::distinct;

    #[test]
    fn the_declared_keys_are_those_that_commands_read() {
        assert_eq!(all(), distinct(keys_read()));
    }
}
