//! Ways to win, as data.

use super::ids::{ArmyId, FactionId};
use crate::base::codec::{codec_of_variants, record};
use crate::base::math::Rect;

/// What must come about for a [`Victory`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// This army has had units, and has none left on the map or due to arrive. Its enemies win.
    Kill(ArmyId),
    /// For this many ticks in a row, a faction or its allies have a unit's centre in the area, and its enemies have none. It wins.
    Hold(Rect, u32),
    /// This many ticks are complete, and nothing else decides the battle. It is a draw.
    TimeLimit(u64),
}

codec_of_variants!(Goal {
    0 => Kill(army),
    1 => Hold(area, ticks),
    2 => TimeLimit(ticks),
});

record! {
    /// One way for a battle to be decided. All are judged at the end of each tick, after the game's rules, and the first verdict stands.
    /// If several are met in one tick, those win who win by all of them.
    ///
    /// ```
    /// use leveret_core::*;
    ///
    /// const CAPACITY: Capacity = Capacity::new(0).with_victories(1);
    /// let defender = FactionId::new(1);
    /// let holding_out = [Victory::new(Goal::TimeLimit(2)).with_winner(defender)];
    /// let setup = Setup::new(CAPACITY, Settings::new(800, 600)).with_victories(&holding_out);
    /// let mut world = World::new([0; CAPACITY.words()], &setup, &BuiltIn)?;
    /// world.step(&BuiltIn);
    /// world.step(&BuiltIn);
    /// assert_eq!(world.outcome().unwrap().winner(), Some(defender));
    /// # Ok::<(), SetupError>(())
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Victory {
        winner: Option<FactionId>,
        goal: Goal,
    }
}

impl Victory {
    /// A victory for whoever the goal names.
    pub const fn new(goal: Goal) -> Self {
        Self { winner: None, goal }
    }

    /// Makes it a victory for this faction and its allies. Nobody else can then win by holding its area.
    #[must_use]
    pub const fn with_winner(mut self, faction: FactionId) -> Self {
        self.winner = Some(faction);
        self
    }

    /// What must come about.
    pub const fn goal(&self) -> Goal {
        self.goal
    }

    /// The faction that it is for, if it names one.
    pub const fn winner(&self) -> Option<FactionId> {
        self.winner
    }
}

/// The area of a [`Goal::Hold`], and how far anyone has come in holding it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hill {
    /// The area.
    pub area: Rect,
    /// Who has held it longest, of those who hold it now.
    pub holder: Option<FactionId>,
    /// How long the holder has held it.
    pub held_ticks: u32,
    /// How long it takes to win.
    pub needed_ticks: u32,
}
