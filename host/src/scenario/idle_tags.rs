//! Tags that a key names and that nothing has, which may be typing mistakes.

use leveret_core::{Kind, KindId, TagId};

use super::definition::Scenario;
use crate::base::spelling::nearest;

impl Scenario {
    /// A sentence for each key that has no effect, since no kind has the tag or the damage type that it names.
    pub(super) fn idle_tags(&self) -> Vec<String> {
        let weapons = |kind: &Kind| [Some(*kind), kind.sidearm()].into_iter().flatten();
        // A game's rules may build walls, so their tag is never a mistake.
        let tags: Vec<_> = self.kinds.iter().flat_map(Kind::tags).chain([TagId::WALL]).collect();
        let types: Vec<_> =
            self.kinds.iter().flat_map(weapons).map(|weapon| weapon.damage_type()).collect();
        let mut doubts = Vec::new();
        for (id, kind) in (0..).map(KindId::new).zip(&self.kinds) {
            let mut check = |key: &str, named: Vec<TagId>, known: &[TagId], what: &str| {
                for name in named
                    .into_iter()
                    .filter(|tag| !known.contains(tag))
                    .map(|tag| self.tag_name(tag))
                {
                    let others = known.iter().map(|&tag| self.tag_name(tag));
                    let kinds = self.kind_labels.iter().map(|label| label.name.as_str());
                    let meant = nearest(name, others.chain(kinds));
                    let meant =
                        meant.map_or(String::new(), |meant| format!("; did you mean `{meant}`?"));
                    let kind = self.kind_name(id);
                    doubts.push(format!("`{kind}.{key}` names `{name}`, but {what}{meant}"));
                }
            };
            let no_tag = "no kind has that tag";
            let no_type = "no weapon has that damage type";
            for (weapon, prefix) in weapons(kind).zip(["", "sidearm."]) {
                check(
                    &format!("{prefix}bonus"),
                    weapon.bonuses().map(|entry| entry.0).collect(),
                    &tags,
                    no_tag,
                );
                check(
                    &format!("{prefix}multiplier"),
                    weapon.multipliers().map(|entry| entry.0).collect(),
                    &tags,
                    no_tag,
                );
            }
            check("prefers", kind.prefers().collect(), &tags, no_tag);
            check("resistance", kind.resistances().map(|entry| entry.0).collect(), &types, no_type);
            check("block.types", kind.block_types().collect(), &types, no_type);
            let for_armour: Vec<_> = types.iter().copied().chain(kind.tags()).collect();
            let neither = "that is neither a weapon's damage type nor one of its own tags";
            check("armour", kind.armours().map(|entry| entry.0).collect(), &for_armour, neither);
        }
        doubts
    }
}
