//! What healers and the unarmed do in place of seeking a fight.

use super::intent::Intent;
use super::senses::Senses;
use super::sight::LeastInSight;
use crate::base::math::square;
use crate::model::commands::Order;
use crate::model::ids::FactionSet;
use crate::model::kinds::{Effect, StoredKind};
use crate::model::limits::{self, HAS_TACTICS};
use crate::rules::tuning;
use crate::state::units::{Need, SearchMask};

/// The longest range of a kind's skills whose effects pass a test, if it has any.
fn range_of(traits: &StoredKind, test: fn(Effect) -> bool) -> Option<i32> {
    let skills = (0..limits::SKILLS).filter_map(|index| traits.skill(index));
    skills
        .filter(|skill| HAS_TACTICS && test(skill.effect()))
        .map(|skill| skill.range().to_bits())
        .max()
}

fn heals(effect: Effect) -> bool {
    matches!(effect, Effect::Heal { .. })
}

fn harms(effect: Effect) -> bool {
    matches!(effect, Effect::Poison { .. } | Effect::Stun { .. })
}

impl Senses<'_> {
    #[cfg_attr(not(small_module), inline(always))]
    fn is_armed(&self) -> bool {
        self.traits.is_armed() || self.units.header.combat.armed.includes(self.tag.kind())
    }

    /// Whether it may have something better to do than to fight.
    #[cfg_attr(not(small_module), inline(always))]
    pub(super) fn may_support(&self) -> bool {
        (!self.is_armed() || HAS_TACTICS && self.traits.has_skills())
            && self.version().support_stays_with_friends()
    }

    /// What it does for its friends, or `None` if it should fight as any other does.
    #[inline(never)]
    pub(super) fn support(&self) -> Option<Intent> {
        let traits = self.traits;
        let charges = matches!(self.order, Order::Charge | Order::ChargeAt(_));
        let may_roam =
            traits.speed > 0 && (charges || matches!(self.order, Order::Guard | Order::Advance));
        if may_roam && let Some(intent) = self.tend_the_wounded() {
            return Some(intent);
        }
        if self.is_armed() || self.order == Order::Hunt {
            return None;
        }
        if let Some(range) = range_of(traits, harms) {
            // It fights with its skills, and so comes no nearer than they need.
            let target = self
                .choice_under_orders()
                .map(|choice| choice.row)
                .filter(|&row| self.is_within(row, range) && self.sees(row))?;
            return Some(Intent::Strike(self.units.id_at(target)));
        }
        if self.order == Order::Advance && self.should_hang_back() {
            return Some(Intent::Stand);
        }
        let friend = (may_roam && charges).then(|| self.friend_to_follow()).flatten();
        Some(friend.map_or_else(
            || self.keep_place(),
            |row| Intent::WalkTo(self.units.position(row).point()),
        ))
    }

    /// Goes to the nearest wounded friend in sight, and stays while one is in range.
    fn tend_the_wounded(&self) -> Option<Intent> {
        let traits = self.traits;
        let range = range_of(traits, heals)?;
        let friends = FactionSet(!self.enemies.0);
        if self.units.is_nobody_in(Need::Hurt, friends) {
            return None;
        }
        // The search widens by steps, so that it meets few of the wounded however many are in sight.
        let mut gap = range;
        let patient = loop {
            match self.nearest_patient(friends, gap) {
                Some(patient) => break patient,
                None if gap >= traits.sight() => return None,
                None => gap = (2 * gap + traits.radius).min(traits.sight()),
            }
        };
        let place = self.units.position(patient);
        let home = self.units.columns.homes[self.slot()].place();
        let farthest = traits.leash() + range + traits.radius + self.units.traits(patient).radius;
        let is_beyond_leash =
            self.order == Order::Guard && home.distance_squared(place) > square(farthest);
        let is_beset = || self.is_armed() && self.pick_row(FactionSet::ALL, traits.reach).is_some();
        if is_beyond_leash || is_beset() {
            return None;
        }
        Some(if self.is_within(patient, range) {
            Intent::Stand
        } else {
            Intent::WalkTo(place.point())
        })
    }

    fn nearest_patient(&self, friends: FactionSet, gap: i32) -> Option<usize> {
        let mut nearest = LeastInSight::new(self);
        self.units.visit_those_in(Need::Hurt, friends, self.area_in(gap), |row, _| {
            // An army of armed healers would never fight if they stopped for each other.
            let is_peer = self.is_armed() && range_of(self.units.traits(row), heals).is_some();
            if row != self.row
                && !is_peer
                && !self.units.is_building(row)
                && self.is_within(row, gap)
            {
                nearest.offer(row, (self.distance_squared_to(row) >> 24) as u32);
            }
        });
        nearest.row()
    }

    /// An armed friend to go to, unless it is close by already. One that charges is best.
    fn friend_to_follow(&self) -> Option<usize> {
        let units = self.units;
        let friends = FactionSet(!self.enemies.0);
        let is_escort = |&row: &usize| {
            friends.contains(units.columns.tags[row].faction()) && units.is_armed(row)
        };
        let stays_behind = |row: usize| {
            let order = units.columns.entries[units.columns.tags[row].slot() as usize].order();
            !matches!(order, Order::Charge | Order::ChargeAt(_)) || units.traits(row).speed == 0
        };
        let close = tuning::COMPANY_RADII * self.traits.radius;
        let is_close = |row: usize| self.is_within(row, close) && self.sees(row);
        let mut near = units.rows_near(self.area_in(close), SearchMask::solid(friends));
        if near.any(|row| is_escort(&row) && !stays_behind(row) && is_close(row)) {
            return None;
        }
        self.sample_of_all()
            .filter(is_escort)
            .min_by_key(|&row| (stays_behind(row), self.distance_squared_to(row)))
            .filter(|&row| !is_close(row))
    }

    /// Whether an armed enemy is in sight, and the others in its formation are fighting.
    fn should_hang_back(&self) -> bool {
        let units = self.units;
        let formation = units.course(self.row).formation;
        let is_fighting_beside =
            |row: usize| units.course(row).formation == formation && units.target_of(row).is_some();
        let enemy = || self.pick_row(FactionSet::ALL, self.traits.sight());
        formation != 0
            && enemy().is_some_and(|row| units.is_armed(row))
            && self.sample_of_all().any(is_fighting_beside)
    }

    /// Some rows that are spread over the whole battle. The seed picks others at each thought.
    fn sample_of_all(&self) -> impl Iterator<Item = usize> {
        let stride = self.units.len().div_ceil(tuning::SAMPLED_FRIENDS);
        let first = self.targeting_dice().below(stride as u32) as usize;
        (first..self.units.len()).step_by(stride)
    }

    /// What it does with nobody to fight.
    #[inline]
    pub(super) fn keep_place(&self) -> Intent {
        let has_place =
            matches!(self.order, Order::Guard | Order::LineUp | Order::Move | Order::Advance);
        if has_place && self.is_astray() { Intent::Return } else { Intent::Stand }
    }
}
