//! One hit, as a game sees it before it lands.

use crate::base::math::{Amount, Angle, Vector};
use crate::base::random::Dice;
use crate::model::events::{Badge, Cause};
use crate::model::game_values::GameValues;
use crate::model::ids::{KindId, UnitId};
use crate::model::kinds::Kind;
use crate::model::limits;
use crate::state::units::{Unit, Units};

/// One hit of a blow, a shot or a blast, for [`Game::before_blow`](crate::Game::before_blow).
///
/// Its units have the `hp` that they had before any hit of this tick, and that as their `health` too.
/// Their morale counts the fear of all the hits that land with this one, and their stamina no charge of this tick.
/// So what a game makes of a hit does not depend on the order of the hits.
pub struct Blow<'a> {
    pub(super) units: &'a Units<'a>,
    pub(super) row: usize,
    pub(super) by: UnitId,
    pub(super) badge: Badge,
    pub(super) cause: Cause,
    /// The place that it comes from.
    pub(super) from: Vector,
    pub(super) damage: Amount,
    pub(super) dice: Dice,
    pub(super) rules_memory: &'a [u32],
    pub(super) game_values: GameValues<'a>,
}

impl<'a> Blow<'a> {
    /// The unit that struck or fired it, unless that has died since it fired.
    pub fn attacker(&self) -> Option<Unit> {
        self.units.row_of(self.by).map(|row| self.as_it_was(row))
    }

    /// The faction and the kind that the attacker had when it struck or fired.
    pub fn attacker_badge(&self) -> Badge {
        self.badge
    }

    /// The unit that it lands on.
    pub fn victim(&self) -> Unit {
        self.as_it_was(self.row)
    }

    fn as_it_was(&self, row: usize) -> Unit {
        let mut unit = self.units.at(row);
        unit.hp = unit.hp.saturating_add(core::mem::take(&mut unit.undergoing.damage));
        unit.health = Amount::whole(unit.hp.into());
        unit
    }

    /// Whether it is by hand, a charge, a shot or a blast.
    pub fn cause(&self) -> Cause {
        self.cause
    }

    /// The direction from the victim to where it comes from, unless that is the victim's very centre.
    /// For a hit from straight ahead, this is the way that the victim faces.
    pub fn direction(&self) -> Option<Angle> {
        let centre = self.units.position(self.row);
        (self.from != centre).then(|| Angle::between(centre.point(), self.from.point()))
    }

    /// What it will take from the victim's shield and health together, after armour.
    pub fn damage(&self) -> Amount {
        self.damage
    }

    /// Changes [`damage`](Self::damage). With zero, the hit does no harm. A shield still takes it
    /// first. With no [room for combat](crate::Capacity::with_combat), it is rounded up.
    pub fn set_damage(&mut self, damage: Amount) {
        self.damage = damage.clamp(Amount::ZERO, *limits::AMOUNT.end());
    }

    /// One of the battle's kinds.
    pub fn kind(&self, kind: KindId) -> Option<Kind> {
        self.units.kind(kind)
    }

    /// A generator of this hit's own. Each call starts it afresh, so keep it for a second draw.
    pub fn dice(&self) -> Dice {
        self.dice.clone()
    }

    /// The memory of the game's rules, as they left it after the last tick.
    pub fn rules_memory(&self) -> &'a [u32] {
        self.rules_memory
    }

    /// The game's own numbers.
    pub fn game_values(&self) -> GameValues<'a> {
        self.game_values
    }
}

impl core::fmt::Debug for Blow<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let mut fields = f.debug_struct("Blow");
        fields.field("cause", &self.cause).field("damage", &self.damage).finish_non_exhaustive()
    }
}
