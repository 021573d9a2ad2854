//! What follows from several of a kind's traits together.

use core::fmt;

use super::brain_name::BrainName;
use super::measure::Measure;
use super::missile::{Missile, ShotPath};
use super::reserve::Reserve;
use super::skill::{Skill, StoredSkill};
use super::targeting::Targeting;
use super::traits::{Kind, StoredKind, all_traits};
use crate::base::math::{Amount, Angle, Factor, Fixed};
use crate::base::random::Chance;
use crate::model::limits::{self, HAS_COMBAT};

impl Kind {
    /// The widest gap, edge to edge, across which it notices an enemy. Never less than its reach.
    #[inline]
    pub const fn sight(&self) -> Fixed {
        Fixed::from_bits(self.0.sight())
    }

    /// Of two bodies that overlap, the lighter gives more ground. Unless it is set, mass goes with
    /// the body's area, and a hare's is 1.
    pub const fn mass(&self) -> Fixed {
        Fixed::from_bits(self.0.mass())
    }

    /// Sets [`mass`](Self::mass). Zero lets it follow the radius again.
    #[must_use]
    #[cfg_attr(small_module, inline(never))]
    pub const fn with_mass(mut self, mass: Fixed) -> Self {
        self.0.mass = mass.to_bits();
        self
    }

    /// How far a guard follows an enemy from its post, from version 2 of the rules. Unless it is
    /// set, that is 1.5 times its sight.
    pub const fn leash(&self) -> Fixed {
        Fixed::from_bits(self.0.leash())
    }

    /// Sets [`leash`](Self::leash). With zero, a guard stays at its post.
    #[must_use]
    #[cfg_attr(small_module, inline(never))]
    pub const fn with_leash(mut self, leash: Fixed) -> Self {
        // A stored zero would mean that it is not set.
        self.0.leash = if leash.to_bits() == 0 { 1 } else { leash.to_bits() };
        self
    }

    /// Whether it is immovable and can neither walk nor fly, which makes it a building from version 2 of the rules.
    /// Buildings need [`Capacity::with_buildings`](crate::Capacity::with_buildings).
    pub const fn is_building(&self) -> bool {
        self.0.is_immovable() && self.0.speed == 0 && !self.is_flying()
    }

    /// What it shoots, if it does not strike by hand.
    pub const fn shot(&self) -> Option<Missile> {
        if !self.0.shoots() {
            return None;
        }
        let falloff = Factor(self.weapon().shot_falloff);
        Some(self.0.missile().with_path(self.first_weapon().path()).with_falloff(falloff))
    }

    /// Makes it attack with shots. Its reach and its brain stay as they are, so set those too.
    #[must_use]
    #[cfg_attr(small_module, inline(never))]
    pub const fn with_shot(mut self, shot: Missile) -> Self {
        let speed = shot.speed_per_tick().to_bits();
        // Zero would mean no shot at all, so it becomes a speed that is refused as out of range.
        self.0.shot_speed = if speed == 0 { -1 } else { speed };
        self.0.shot_radius = shot.radius().to_bits();
        self.0.shot_spread = shot.spread().to_bits();
        self.0.shot_blast = shot.blast().to_bits();
        let is_plain = matches!(shot.path(), ShotPath::Flat) && shot.falloff().0 == 0;
        if (HAS_COMBAT || !is_plain)
            && let Some(weapon) = self.weapon_mut()
        {
            weapon.shot_path = shot.path() as u32;
            weapon.shot_falloff = shot.falloff().0;
        }
        self
    }

    /// The name of its brain: a built-in one, or one that the [`Game`](crate::Game) supplies.
    pub fn brain(&self) -> &str {
        self.0.brain.as_str()
    }

    /// Sets [`brain`](Self::brain), to a name of 1 to [`limits::BRAIN_NAME_BYTES`] bytes.
    #[must_use]
    #[cfg_attr(small_module, inline(never))]
    pub const fn with_brain(mut self, name: &str) -> Self {
        self.0.brain = BrainName::new(name);
        self
    }

    /// Lets it break. It routs once it has lost `points`, of which 100 is usual, and in safety it wins them all back
    /// in `rally_ticks`. With no points, it is fearless.
    #[must_use]
    #[cfg_attr(small_module, inline(never))]
    pub const fn with_morale(mut self, points: u16, rally_ticks: u16) -> Self {
        self.0.morale = points;
        self.0.rally_ticks = rally_ticks;
        self
    }

    /// Adds `attack` to the blow that ends a charge, at the cost of one point of `stamina`. A point comes back in each period.
    #[must_use]
    #[cfg_attr(small_module, inline(never))]
    pub const fn with_charge(mut self, attack: u16, stamina: u16, period_ticks: u16) -> Self {
        self.0.charge_attack = attack as u32;
        self.0.stamina = stamina;
        self.0.stamina_period_ticks = period_ticks;
        self
    }

    /// Gives it mana for its skills. A point comes back in each period.
    #[must_use]
    #[cfg_attr(small_module, inline(never))]
    pub const fn with_mana(mut self, points: u16, period_ticks: u16) -> Self {
        self.0.mana = points;
        self.0.mana_period_ticks = period_ticks;
        self
    }

    /// Sets its skills, of which there may be [`limits::SKILLS`]. None may cost more than its mana.
    #[must_use]
    #[cfg_attr(small_module, inline(never))]
    pub const fn with_skills(mut self, skills: &[Skill]) -> Self {
        let mut index = 0;
        while index < limits::SKILLS {
            self.0.skills[index] = match skills.len() {
                len if len > limits::SKILLS => StoredSkill::INVALID,
                len if len > index => skills[index].0,
                _ => StoredSkill::NONE,
            };
            index += 1;
        }
        self
    }

    /// Its skills, in order.
    pub fn skills(&self) -> impl Iterator<Item = Skill> + use<> {
        self.0.skills.into_iter().take_while(StoredSkill::exists).map(Skill)
    }

    /// Whether it has morale, stamina, mana or skills, or spreads its shots; and so needs
    /// [`Capacity::with_conditions`](crate::Capacity::with_conditions).
    pub fn needs_conditions(&self) -> bool {
        self.0.sets_any_that_needs_conditions() || self.targeting() == Targeting::Spread
    }

    /// The name of the first trait that is out of its range or at odds with another, if any is.
    pub(crate) fn first_invalid(&self) -> Option<&'static str> {
        let own = self.first_invalid_but_for_sidearm();
        if !HAS_COMBAT || own.is_some() {
            return own;
        }
        self.sidearm()?.first_invalid_but_for_sidearm().and(Some("sidearm"))
    }

    fn first_invalid_but_for_sidearm(&self) -> Option<&'static str> {
        let traits = &self.0;
        let has_stray_shot =
            (traits.shot_radius | traits.shot_blast) != 0 || traits.shot_spread != 0;
        let checks = [
            ("shot", traits.shoots() || !has_stray_shot),
            ("brain name", !self.brain().is_empty()),
            ("time to rally", traits.morale == 0 || traits.rally_ticks > 0),
            ("stamina", traits.stamina == 0 || traits.stamina_period_ticks > 0),
            ("mana", traits.mana == 0 || traits.mana_period_ticks > 0),
            ("list of skills", traits.skills.iter().all(|skill| skill.is_valid(traits.mana))),
        ];
        let at_odds = checks.into_iter().find(|(_, is_valid)| !is_valid);
        let basic = traits.first_out_of_range().or(at_odds.map(|(name, _)| name));
        if HAS_COMBAT { basic.or_else(|| self.first_invalid_in_combat()) } else { basic }
    }
}

impl StoredKind {
    #[inline(always)]
    pub(crate) const fn shoots(&self) -> bool {
        self.shot_speed != 0
    }

    const fn missile(&self) -> Missile {
        Missile::new(Fixed::from_bits(self.shot_speed))
            .with_radius(Fixed::from_bits(self.shot_radius))
            .with_spread(Angle::from_bits(self.shot_spread))
            .with_blast(Fixed::from_bits(self.shot_blast))
    }

    /// How far it sees, which is at least as far as it reaches.
    #[inline(always)]
    pub(crate) const fn sight(&self) -> i32 {
        if self.sight > self.reach { self.sight } else { self.reach }
    }

    #[inline]
    pub(crate) const fn leash(&self) -> i32 {
        if self.leash != 0 { self.leash } else { self.sight() + self.sight() / 2 }
    }

    /// Whether it has an attack or a charge. A bonus or a sidearm can arm it too.
    #[inline(always)]
    pub(crate) const fn is_armed(&self) -> bool {
        self.attack > 0 || self.charge_attack > 0
    }

    /// Its mass, which follows the area of its body unless it is set.
    pub(crate) const fn mass(&self) -> i32 {
        if self.mass != 0 {
            return self.mass;
        }
        let hare_radii = Fixed::from_bits(self.radius).saturating_div(Kind::HARE.radius());
        hare_radii.saturating_mul(hare_radii).to_bits()
    }

    #[inline(always)]
    pub(crate) const fn is_immovable(&self) -> bool {
        self.immovable != 0
    }

    #[inline(always)]
    pub(crate) const fn targeting(&self) -> Targeting {
        Targeting::from_code(self.targeting)
    }

    #[inline(always)]
    pub(crate) const fn damage_from(&self, attack: u16) -> u16 {
        if attack > self.defence { attack - self.defence } else { (attack > 0) as u16 }
    }

    pub(crate) const fn stamina_reserve(&self) -> Reserve {
        Reserve { points: self.stamina, period_ticks: self.stamina_period_ticks }
    }

    pub(crate) const fn mana_reserve(&self) -> Reserve {
        Reserve { points: self.mana, period_ticks: self.mana_period_ticks }
    }

    #[inline]
    pub(crate) fn has_skills(&self) -> bool {
        self.skills[0].exists()
    }

    #[inline]
    pub(crate) fn skill(&self, index: usize) -> Option<Skill> {
        self.skills.get(index).copied().filter(StoredSkill::exists).map(Skill)
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Kind");
        for entry in all_traits() {
            let raw = (entry.get)(self);
            let value: &dyn fmt::Debug = match entry.measure {
                Measure::Whole(_) | Measure::Count(_) | Measure::Ticks | Measure::Delay => &raw,
                Measure::Amount(_) => &Amount(raw as i32),
                Measure::Factor(_) => &Factor(raw as i32),
                Measure::Length(_) | Measure::Speed(_) | Measure::Acceleration => {
                    &Fixed::from_bits(raw as i32)
                }
                Measure::Chance => &Chance(raw as u32),
                Measure::Angle | Measure::TurnRate => &Angle::from_bits(raw as u32),
                Measure::Flag => &(raw != 0),
                Measure::Choice(words) => &words.get(raw as usize).unwrap_or(&"?"),
            };
            fields.field(entry.field, value);
        }
        fields.field("brain", &self.brain()).field("skills", &self.0.skills).finish_non_exhaustive()
    }
}
