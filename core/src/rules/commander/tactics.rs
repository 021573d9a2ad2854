//! What a commander wants of each squad.
//!
//! The line forms up wide and lets the enemy come, with the shooters close behind it. The fast
//! squads wait back on a wing until the lines meet, and then ride round to those whom they counter.

use super::matchups::{CERTAIN, advantage};
use super::situation::{Role, Situation, Stance};
use super::squads::Squad;
use crate::base::math::Vector;
use crate::model::commands::{Formation, March, Order};
use crate::rules::tuning;
use crate::state::units::Units;

#[derive(Clone, Copy)]
pub(super) enum Task {
    Order(Order),
    March(March),
    /// A march that is only given to a squad that has come to a stop.
    Search(March),
}

const CHARGE: Task = Task::Order(Order::Charge);

/// The task of the commander's own squad at `index`.
pub(super) fn task_for(units: &Units<'_>, situation: &Situation<'_>, index: usize) -> Task {
    let squad = &situation.survey.own[index];
    let role = situation.role(index);
    let planner = Planner {
        units,
        situation,
        squad,
        prospects: Prospects::of(units, situation, squad, role),
    };
    match role {
        Role::Ward => Task::Order(Order::Guard),
        Role::Rear if situation.pace > 0 => planner.behind_line(),
        Role::Wing => planner.round_flank(),
        Role::Line | Role::Rear => planner.in_line(),
    }
}

/// The enemy squads that one squad can fight.
struct Prospects<'a> {
    /// The open ground between it and the nearest.
    gap: i32,
    /// The one that it would do best to go for, given the way there.
    prey: Option<&'a Squad>,
    /// Whether it fares much better against that one than against the nearest.
    counters_prey: bool,
}

impl<'a> Prospects<'a> {
    fn of(units: &Units<'_>, situation: &Situation<'a>, squad: &Squad, role: Role) -> Self {
        let mut nearest = (i32::MAX, 0);
        let mut best = (0, 0, None);
        for (index, enemy) in situation.survey.enemy.iter().enumerate() {
            let mut odds = advantage(units, squad.kind, enemy.kind);
            if odds == 0 {
                continue;
            }
            // A duel does not show how helpless shooters are from behind, nor what a ward is worth.
            if role == Role::Wing && enemy.is_rear || situation.enemy_wards >> index & 1 != 0 {
                odds += CERTAIN / 2;
            }
            let gap = squad.gap_to(enemy);
            let worth = ((odds * odds) << 32) / i64::from(gap.max(0) + tuning::PREY_NEARNESS);
            nearest = nearest.min((gap, odds));
            if worth > best.0 {
                best = (worth, odds, Some(enemy));
            }
        }
        Self { gap: nearest.0, prey: best.2, counters_prey: best.1 > nearest.1 + CERTAIN / 8 }
    }
}

struct Planner<'a> {
    units: &'a Units<'a>,
    situation: &'a Situation<'a>,
    squad: &'a Squad,
    prospects: Prospects<'a>,
}

impl Planner<'_> {
    fn in_line(&self) -> Task {
        let Situation { centre, stance, is_joined, .. } = *self.situation;
        let Prospects { gap, prey, counters_prey } = self.prospects;
        let advance = |to: Vector| self.march(to + self.offset(), Formation::Line).fighting();
        match (stance, prey) {
            // An advance fights on its way, and unlike a charge it does not leave the place.
            (Stance::Take(place), _) => Task::March(self.march(place, Formation::Block).fighting()),
            (Stance::Search(place), _) => Task::Search(advance(place)),
            _ if gap < tuning::CHARGING_GAP.max(self.squad.reach) => CHARGE,
            (Stance::Stand, _) if !is_joined => Task::March(advance(centre)),
            (_, Some(prey)) if counters_prey => {
                Task::March(self.march(prey.centre, Formation::Line).fighting())
            }
            _ => CHARGE,
        }
    }

    fn behind_line(&self) -> Task {
        let Situation { centre, ahead, stance, is_joined, pace, .. } = *self.situation;
        let can_fight = self.prospects.prey.is_some();
        if can_fight
            && (is_joined || self.prospects.gap < tuning::OPENING_RANGE.of(self.squad.reach))
        {
            return CHARGE;
        }
        let line_depth =
            self.situation.line().map(|squad| self.half_depth(squad)).fold(0, i32::max);
        let back = line_depth + self.half_depth(self.squad);
        // It aims for where a moving line will be at the next look.
        let lead = if stance == Stance::Stand {
            0
        } else {
            pace.saturating_mul(self.units.settings.ticks_per_second().into())
        };
        let place = centre + self.offset() + ahead.times(lead.min(back) - back);
        Task::March(self.march(place, Formation::Line).fighting())
    }

    fn round_flank(&self) -> Task {
        let Situation { centre, ahead, is_joined, survey, .. } = *self.situation;
        let Prospects { gap, prey, .. } = self.prospects;
        if gap < tuning::CAUGHT_GAP
            || prey.is_some_and(|prey| self.squad.gap_to(prey) < tuning::POUNCING_GAP)
        {
            return CHARGE;
        }
        let side = if ahead.right().along(self.squad.centre - centre) < 0 {
            -ahead.right()
        } else {
            ahead.right()
        };
        let edge_of = |squad: &Squad| side.along(squad.centre - centre) + squad.extent(side);
        let own_edge = self.situation.line().map(edge_of).fold(0, i32::max);
        let clear_of = |edge: i32| {
            centre + side.times((edge + self.squad.extent(side) + tuning::WING_BERTH).min(1 << 28))
        };
        let Some(prey) = prey.filter(|_| is_joined) else {
            let post = clear_of(own_edge) - ahead.times(tuning::WING_SETBACK);
            return Task::March(self.march(post, Formation::Block).fighting());
        };
        let is_abreast = ahead.along(prey.centre - self.squad.centre) < tuning::WING_TURNING_LEAD;
        let edge = survey
            .enemy
            .iter()
            .filter(|enemy| !enemy.is_rear)
            .map(edge_of)
            .fold(own_edge, i32::max);
        let beside_prey = clear_of(edge) + ahead.times(ahead.along(prey.centre - centre));
        Task::March(
            self.march(if is_abreast { prey.centre } else { beside_prey }, Formation::Block),
        )
    }

    /// How far to the side of the line's middle the squad stands, which it keeps.
    fn offset(&self) -> Vector {
        let right = self.situation.ahead.right();
        right.times(right.along(self.squad.centre - self.situation.centre))
    }

    /// Half of a squad's depth, once it has formed its line.
    fn half_depth(&self, squad: &Squad) -> i32 {
        if self.units.is_in_ranks(squad.leader) {
            return squad.extent(self.situation.ahead);
        }
        let spacing = tuning::FORMATION_SPACING.of(self.units.traits(squad.leader).radius);
        (spacing / 2).saturating_mul((squad.count as u32 / 5).isqrt() as i32 + 1).min(1 << 27)
    }

    /// A regiment keeps the shape that it was given.
    fn march(&self, to: Vector, shape: Formation) -> March {
        let shape = if self.units.is_in_ranks(self.squad.leader) { Formation::Kept } else { shape };
        let to = self.units.settings.map().clamp(to.point());
        March::to(to).with_formation(shape).with_facing(self.situation.ahead.vector().angle())
    }
}
