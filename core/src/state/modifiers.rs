//! The modifiers that commands and auras have given.

use bytemuck::{Pod, Zeroable};

use crate::base::codec::record;
use crate::model::kinds::Modifier;
use crate::model::limits;

record! {
    /// A change to one stat for a time. The place is vacant if it has no ticks left.
    #[derive(Clone, Copy, Default, PartialEq, Eq, Pod, Zeroable)]
    #[repr(C)]
    struct TimedChange {
        stat: u16 => bits(16),
        ticks_left: u16 => bits(16),
        change: i32,
    }
}

record! {
    /// What commands have given to a unit, or to a faction's kind. Any values are safe.
    #[derive(Clone, Copy, Default, PartialEq, Eq, Pod, Zeroable)]
    #[repr(C)]
    pub(crate) struct Modifiers {
        /// The sum of those that are for good.
        lasting: Modifier => parts(&[
            "change to hp",
            "change to attack",
            "change to defence",
            "change to regeneration",
            "change to speed_per_tick",
            "change to reach",
            "change to attack_period_ticks",
            "change to morale",
        ]),
        timed: [TimedChange; limits::TIMED_CHANGES] => named("timed changes"),
    }
}

/// All that changes one unit's stats. It is kept by slot.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct UnitModifiers {
    pub own: Modifiers,
    /// For each place in a kind's list of auras, a bit for each kind whose aura there it is in.
    pub auras: [u32; limits::AURAS],
    /// The sum of those, and of its faction's changes to its kind.
    pub total: Modifier,
}

impl Modifiers {
    /// These with a modifier for so many ticks, or for good. It gives `None` if there is no room.
    pub(crate) fn with(mut self, modifier: Modifier, ticks: Option<u16>) -> Option<Self> {
        let Some(ticks) = ticks else {
            self.lasting.add(modifier);
            return Some(self);
        };
        for (stat, change) in (0..).zip(modifier.changes()).filter(|&(_, change)| change != 0) {
            let is_same = |timed: &TimedChange| timed.stat == stat && timed.change == change;
            let vacant = || self.timed.iter().position(|timed| timed.ticks_left == 0);
            let place = self.timed.iter().position(is_same).or_else(vacant)?;
            let ticks_left = self.timed[place].ticks_left.max(ticks);
            self.timed[place] = TimedChange { stat, ticks_left, change };
        }
        Some(self)
    }

    pub(crate) fn sum(&self) -> Modifier {
        let mut sum = self.lasting;
        self.running().for_each(|timed| sum.add_to(timed.stat.into(), timed.change));
        sum
    }

    pub(crate) fn has_timed(&self) -> bool {
        self.running().next().is_some()
    }

    fn running(&self) -> impl Iterator<Item = &TimedChange> {
        self.timed.iter().filter(|timed| timed.ticks_left > 0)
    }

    /// Lets a tick pass, and says whether any change has ended.
    pub(crate) fn pass_tick(&mut self) -> bool {
        let mut has_any_ended = false;
        for timed in self.timed.iter_mut().filter(|timed| timed.ticks_left > 0) {
            timed.ticks_left -= 1;
            if timed.ticks_left == 0 {
                *timed = TimedChange::default();
                has_any_ended = true;
            }
        }
        has_any_ended
    }
}
