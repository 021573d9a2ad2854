//! The brain that fells trees.

use super::brain::Brain;
use super::intent::Intent;
use super::melee::Melee;
use super::senses::Senses;
use crate::model::commands::Order;
use crate::model::ids::FactionSet;

/// The built-in brain `woodcutter`. Under `guard` it goes from one tree that it can see to the next,
/// and stops only to fight what comes into its reach. Otherwise it is [`Melee`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Woodcutter;

impl Brain for Woodcutter {
    fn think(&self, senses: &Senses<'_>, memory: &mut [u32]) -> Intent {
        let at_leisure = senses.order() == Order::Guard
            && senses.pick_row(FactionSet::ALL, senses.traits.reach).is_none();
        let tree = if at_leisure { senses.pick_tree() } else { None };
        tree.map_or_else(|| Melee.think(senses, memory), |tree| senses.skill_or(Intent::Chop(tree)))
    }
}
