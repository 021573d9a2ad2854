//! The keys of a kind that a spreadsheet's columns can set, and what their cells hold.

use leveret_core::limits;
use leveret_core::reflection::{Measure, all_traits};

use super::read::{BLOCK_TYPES, WEAPON_KEYS, aura_keys, keys_of_kinds};
use crate::base::spelling::nearest;

/// Each of these holds a value for any name.
const TABLES: [&str; 7] =
    ["bonus", "multiplier", "armour", "resistance", "game", "sidearm.bonus", "sidearm.multiplier"];

/// Each pair is a title from other games' tables, and our key for it.
const FOREIGN_TITLES: [(&str, &str); 13] = [
    ("name", "kind"),
    ("unit", "kind"),
    ("hit_points", "hp"),
    ("cooldown", "attack_period"),
    ("reload", "attack_period"),
    ("reload_time", "attack_period"),
    ("rate_of_fire", "attack_period"),
    ("min_range", "min_reach"),
    ("line_of_sight", "sight"),
    ("splash", "shot.blast"),
    ("cost", "game.cost"),
    ("price", "game.price"),
    ("gold", "game.gold"),
];

/// What a column's cells hold.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cells {
    /// They are taken as they are.
    Words,
    Numbers,
    /// They are numbers, which may be written as percentages.
    Shares,
    /// Those that read as numbers are numbers.
    Anything,
}

/// Every key that has no name of the user's in it. A dot parts a table from a key inside it.
fn fixed_keys() -> Vec<String> {
    let nested =
        all_traits().map(|entry| entry.key).chain([BLOCK_TYPES]).filter(|key| key.contains('.'));
    let own: Vec<_> = keys_of_kinds().into_iter().chain(nested).collect();
    let is_of_weapon = |key: &&&str| WEAPON_KEYS.contains(&key.split('.').next().unwrap_or(key));
    let of_sidearm = own.iter().filter(is_of_weapon).map(|key| format!("sidearm.{key}"));
    let of_auras = (0..limits::AURAS)
        .flat_map(|index| aura_keys().into_iter().map(move |key| format!("auras.{index}.{key}")));
    own.iter().map(|key| key.to_string()).chain(of_sidearm).chain(of_auras).collect()
}

/// The key that a title means. The title is in lower case, with `_` for each dot or space.
pub(super) fn key_titled(title: &str) -> Option<String> {
    let fixed = fixed_keys().into_iter().find(|key| key.replace('.', "_") == title);
    fixed.or_else(|| {
        TABLES.iter().find_map(|table| {
            let name = title.strip_prefix(&table.replace('.', "_"))?.strip_prefix('_')?;
            (!name.is_empty()).then(|| format!("{table}.{name}"))
        })
    })
}

/// Guesses the key that an unknown title was meant for. The title is spelled as for [`key_titled`].
pub(super) fn key_meant_by(title: &str) -> Option<String> {
    let foreign = FOREIGN_TITLES.iter().find(|(foreign, _)| *foreign == title);
    // "Pierce armour" has its words the other way round.
    let turned = || {
        let (name, table) = title.rsplit_once('_')?;
        TABLES.contains(&table).then(|| format!("{table}.{name}"))
    };
    let near = || nearest(title, fixed_keys().iter().map(String::as_str)).map(String::from);
    foreign.map(|&(_, key)| key.into()).or_else(turned).or_else(near)
}

pub(super) fn cells_under(key: &str) -> Cells {
    let key = key.strip_prefix("sidearm.").unwrap_or(key);
    match (
        all_traits().find(|entry| entry.key == key).map(|entry| &entry.measure),
        key.split_once('.'),
    ) {
        (Some(Measure::Flag | Measure::Choice(_)), _) => Cells::Words,
        (Some(Measure::Chance | Measure::Factor(_)), _) => Cells::Shares,
        (Some(_), _) | (None, Some(("bonus" | "armour", _))) => Cells::Numbers,
        (None, Some(("multiplier" | "resistance", _))) => Cells::Shares,
        (None, Some(("auras", key))) if !key.ends_with("affects") => Cells::Numbers,
        (None, Some(("game", _))) => Cells::Anything,
        (None, _) => Cells::Words,
    }
}
