//! The fields of each table as they were released. A record may only grow past them.

use std::format;
use std::string::String;
use std::vec::Vec;

use crate::base::codec::Form;
use crate::format::table::AnyTable;

/// Each table's number and its fields, with their widths in bits. A `~` marks a length.
const RELEASED: &[(u32, &str)] = &[
    (
        2,
        "width ~32, height ~32, seed 64, ticks_per_second 32, think_period_ticks 32, factions 32, \
         allies 96, friendly_fire 32, annihilation 32, fog 32",
    ),
    (
        3,
        "hp 32, attack 32, defence 32, attack_period_ticks 32, radius ~32, speed_per_tick ~32, \
         reach ~32, sight ~32, mass ~32, accuracy 32, targeting 32, immovable 32, brain 288, \
         shot.speed_per_tick ~32, shot.radius ~32, shot.spread 32, shot.blast ~32, morale 16, \
         rally_ticks 16, stamina 16, stamina_period_ticks 16, mana 16, mana_period_ticks 16, \
         charge_attack 32, skills 512",
    ),
    (4, "faction 32"),
    (5, "tick 64, contested 32, verdict 32, shots fired 64, shots refused 64, dead 512"),
    (
        6,
        "generation 32, faction 8, kind 8, order 8, flags 8, intent 8, doing 8, facing 16, \
         cooldown 16, army 16, hp 16, damage 16, target 32, x ~32, y ~32, step.x ~32, step.y ~32, \
         place.x ~32, place.y ~32",
    ),
    (7, "memory 2048"),
    (8, "value 32"),
    (
        9,
        "serial 64, x ~32, y ~32, step.x ~32, step.y ~32, range ~32, shooter 64, faction 32, \
         kind 32, harmful 32",
    ),
    (10, "paused 32, grow_credit 64, check_credit 64, queues 96, settings 1024"),
    (11, "size 8, x ~24, facing 8, y ~24, stage 3, species 3, look 26, hp 32, next 32, date 32"),
    (12, "tick 64, issuer 32, sequence 32, action 32, argument"),
    (14, "pace_percent 32, gate 32, open 32, keeper 32, shape 192"),
    (
        15,
        "course 16, stunned_ticks 16, waypoint 32, pace ~32, formation 32, fear 32, routing 32, \
         poison 96, stamina 32, mana 32, cooldowns 128, claimed 32, poisoner 64",
    ),
    (16, "legs 32, phase 32, heading 96, remaining ~32, pace ~32, members 32, march 1792"),
    (18, "radius ~32, goal 96, state 128"),
    (21, "progress 256, winner 32, goal"),
];

/// Lists a table's fields in that form. Neighbours that share a name count as one.
fn describe(table: &AnyTable) -> String {
    let fields: Vec<_> =
        (0..32 * table.width).map(|bit| table.field.unwrap().locate(bit).unwrap()).collect();
    let runs = fields.chunk_by(|a, b| a.name == b.name).map(|run| {
        let mark = if matches!(run[0].form, Form::Length { .. }) { "~" } else { "" };
        format!("{} {mark}{}", run[0].name, run.len())
    });
    runs.collect::<Vec<_>>().join(", ")
}

#[test]
fn released_fields_keep_their_names_and_places() {
    for &(number, released) in RELEASED {
        let now = describe(super::ALL.iter().find(|table| table.number == number).unwrap());
        assert!(now.starts_with(released), "table {number} is now: {now}");
    }
}

#[test]
fn tables_are_listed_in_the_order_of_their_numbers() {
    assert!(super::ALL.is_sorted_by(|a, b| a.number < b.number));
}
