//! The keys of `[[orders]]`, and of a single command.

use leveret_core::limits;
use serde_json::json;

use super::actions::{MODIFYING_ORDERS, order_words};
use super::tick_rate::TickRate;
use super::{armies, modifiers, obstacle_keys, places};
use crate::scenario::schema::{Schema, keys};

keys! {
    ORDER_KEYS, order_schema;

    /// The second at which it is carried out, to the nearest tick.
    "time": TickRate::time_schema(),
    /// The tick at which it is carried out, instead of a `time`.
    "tick": Schema::whole(0..=u64::MAX - 1),
    /// Gives it with the rights of this faction's player, who can only order its own units.
    "player": Schema::name_of("Faction"),
    /// The army that gets the order.
    "army": Schema::name_of("Army"),
    /// The faction that gets the order.
    "faction": Schema::name_of("Faction"),
    /// Narrows the `faction` to its units in this rectangle.
    "within": places::rect_schema(),
    /// The id of the one unit that gets the order.
    "unit": Schema::whole(0..=u64::MAX - 1),
    /// What they are to do.
    "order": Schema::word(order_words()).under_version_1(json!({ "not": { "enum": MODIFYING_ORDERS } })),
    /// Whether they fight as a regiment, in their formation.
    "keep_ranks": Schema::any_flag().since(2),
    /// With `charge`: the one faction to go for.
    "target": Schema::name_of("Faction"),
    /// With `line_up`, the first place of the block. With `move`, `advance` or `teleport`, where their centre should end.
    "at": places::point_schema(),
    /// Degrees clockwise from +x: the way that the front rank runs, or with `steer` and `fire` the way to walk or to shoot.
    "angle": places::angle_schema(),
    /// The units in each row.
    "columns": Schema::whole(1..=limits::UNITS),
    /// From one unit's centre to the next.
    "spacing": Schema::number(limits::SPACING),
    /// With `move` or `advance`: the shape that they take. By default they keep theirs, or form a block if any key shapes one.
    "formation": places::formation_schema(),
    /// Whether a `move` or an `advance` waits for the formation's earlier ones, as a waypoint does.
    "queue": Schema::flag(false),
    /// With `attack`: the id of the unit to keep after.
    "enemy": Schema::whole(0..=u64::MAX - 1),
    /// With `attack`: the wall to break.
    "wall": obstacle_keys::id_schema().since(2),
    /// With `damage` or `heal`: the health that each unit loses or gains.
    "amount": Schema::whole(0..=u16::MAX),
    /// With `set_kind`, the kind that they become. With `upgrade`, the kind that is changed.
    "kind": Schema::name_of("Kind"),
    /// With `set_faction`: the faction that they go over to.
    "to": Schema::name_of("Faction"),
    /// With `modify` or `upgrade`: the seconds that the change lasts. By default it is for good.
    "duration": TickRate::period_schema().since(2),
}

keys! {
    COMMAND_KEYS, command_schema;

    /// Brings on an army. With the `name` of an earlier one, it joins that.
    "spawn": spawn_schema(),
    /// Tells a game's rules up to four numbers.
    "signal": Schema::list(Schema::whole(0..=u32::MAX)).at_most(4),
    /// Puts up a wall, a gate or slow ground, in place of any with its `name` or `id`.
    "build": obstacle_keys::built(),
    /// Takes down a wall, a gate or slow ground.
    "demolish": obstacle_keys::id_schema(),
    /// Opens a gate.
    "open": obstacle_keys::id_schema(),
    /// Closes a gate.
    "close": obstacle_keys::id_schema(),
    /// Adds a tree at this place.
    "plant": places::point_schema(),
    /// Fells the tree at this place.
    "fell": places::point_schema(),
    /// Revives the stump at this place.
    "revive": places::point_schema(),
    /// Whether the forest grows from now on.
    "growth": Schema::any_flag(),
    /// Seconds from one of the forest's growths to the next, from now on.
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
