//! The orders that a player gives the selection, as commands.

use leveret_core::{
    Action, Fixed, Formation, Group, ObstacleId, Order, Point, Scene, Selection, Unit, UnitId,
    limits,
};

use super::deployment::{Body, Footprint, Goal, deploy, facing_of, kept_facing};
use super::selection::centre;

/// One leg of the selection's way, as it is marked on the map.
#[derive(Debug)]
pub(super) struct Leg {
    pub goal: Goal,
    pub footprints: Vec<Footprint>,
    pub fights: bool,
    /// The selection has come this near to the goal.
    nearest: Fixed,
}

/// What the player has chosen for the present selection, and what they have told it.
#[derive(Debug, Default)]
pub(super) struct Orders {
    pub formation: Formation,
    /// Whether they are to keep ranks, once the player has said.
    pub ranks: Option<bool>,
    /// The last order, and those that were queued with it.
    pub legs: Vec<Leg>,
    /// The first of those was queued too. What it follows uses up a waypoint, even if that is only to stand.
    follows_unknown_leg: bool,
    /// The last order was given at this tick.
    given_at: u64,
    /// The actions that have yet to be submitted.
    pub actions: Vec<Action>,
}

impl Orders {
    /// Forgets all that belonged to the last selection.
    pub(super) fn start_afresh(&mut self) {
        self.formation = Formation::Kept;
        self.ranks = None;
        self.legs.clear();
    }

    /// Drops the markers once they have shown for a while, and nobody is on the way to them.
    pub(super) fn drop_old_markers(&mut self, units: &[Unit], scene: &dyn Scene) {
        let age = scene.tick().wrapping_sub(self.given_at);
        let is_old = age > 2 * u64::from(scene.settings().ticks_per_second());
        if is_old && !is_marching(units) {
            self.legs.clear();
        }
        if let ([first, _, ..], Some(unit)) = (&mut self.legs[..], units.first()) {
            // The middle of a deep body never reaches its front line, so a leg also ends when they draw away.
            let distance = centre(units).distance(first.goal.middle());
            first.nearest = first.nearest.min(distance);
            if distance < unit.radius * 8 || distance - first.nearest > unit.radius * 8 {
                self.legs.remove(0);
            }
        }
    }

    pub(super) fn keeps_ranks(&self, units: &[Unit]) -> bool {
        self.ranks.unwrap_or(!units.is_empty() && units.iter().all(|unit| unit.regiment.is_some()))
    }

    pub(super) fn is_queue_full(&self) -> bool {
        self.legs.len() + usize::from(self.follows_unknown_leg) >= limits::WAYPOINTS
    }

    /// A ring has no front, so those who take it leave their ranks.
    fn bodies(&self, units: &[Unit]) -> Vec<Body> {
        Body::all_of(
            units,
            if self.formation == Formation::Ring { Some(false) } else { self.ranks },
        )
    }

    /// The leg that an order would add, without giving it.
    pub(super) fn preview(
        &self,
        units: &[Unit],
        goal: Goal,
        fights: bool,
        is_queued: bool,
        scene: &dyn Scene,
    ) -> Leg {
        let last = self.legs.last().filter(|_| is_queued);
        let start = last.map_or(centre(units), |leg| leg.goal.middle());
        let bodies = self.bodies(units);
        let goal = match goal {
            Goal::Point(place, None) if !fights && !is_queued => {
                Goal::Point(place, kept_facing(&bodies, start, place))
            }
            _ => goal,
        };
        Leg {
            goal,
            footprints: deploy(&bodies, start, goal, self.formation, scene),
            fights,
            nearest: Fixed::MAX,
        }
    }

    pub(super) fn march(
        &mut self,
        units: &[Unit],
        goal: Goal,
        fights: bool,
        is_queued: bool,
        scene: &dyn Scene,
    ) {
        if is_queued && self.is_queue_full() {
            return;
        }
        let leg = self.preview(units, goal, fights, is_queued, scene);
        for (body, footprint) in self.bodies(units).iter().zip(&leg.footprints) {
            let mut march = footprint.march(body, self.formation);
            if body.keeps_ranks || self.ranks.is_some() {
                march = march.with_keep_ranks(body.keeps_ranks);
            }
            if fights {
                march = march.fighting();
            }
            if is_queued {
                march = march.queued();
            }
            self.give(&body.units, &|group| Action::March(group, march));
        }
        self.mark(leg, is_queued, scene);
    }

    /// Those in no regiment hunt the enemy down. A regiment advances on it, since a hunt would break its ranks.
    pub(super) fn attack(&mut self, units: &[Unit], enemy: &Unit, scene: &dyn Scene) {
        for body in self.bodies(units) {
            if body.keeps_ranks {
                self.march(&body.units, Goal::Point(enemy.position, None), true, false, scene);
            } else {
                self.give(&body.units, &|group| Action::Attack(group, enemy.id));
            }
        }
        self.mark_place(enemy.position, true, scene);
    }

    pub(super) fn breach(
        &mut self,
        units: &[Unit],
        wall: ObstacleId,
        place: Point,
        scene: &dyn Scene,
    ) {
        self.give(units, &|group| Action::Breach(group, wall));
        self.mark_place(place, true, scene);
    }

    /// Gives an order that needs no place.
    pub(super) fn order(&mut self, units: &[Unit], order: Order, scene: &dyn Scene) {
        match self.ranks {
            Some(_) => {
                for body in self.bodies(units) {
                    self.give(&body.units, &|group| {
                        Action::OrderRanks(group, order, body.keeps_ranks)
                    });
                }
            }
            None => self.give(units, &|group| Action::Order(group, order)),
        }
        self.mark_place(centre(units), order == Order::Charge, scene);
    }

    /// Has the selection take up a new formation, or take or leave its ranks: on its way, or else where it stands.
    /// If it is on a way that is not known here, the change waits for its next order.
    pub(super) fn form_again(&mut self, units: &[Unit], scene: &dyn Scene) {
        let legs = std::mem::take(&mut self.legs);
        let mut marches = legs.iter().filter(|leg| !leg.footprints.is_empty()).peekable();
        if marches.peek().is_none() && !is_marching(units) {
            let here = Goal::Point(centre(units), Some(facing_of(units)));
            self.march(units, here, false, false, scene);
        }
        for (index, leg) in marches.enumerate() {
            self.march(units, leg.goal, leg.fights, index > 0, scene);
        }
    }

    fn give(&mut self, units: &[Unit], action: &dyn Fn(Selection) -> Action) {
        let mut ids: Vec<UnitId> = units.iter().map(|unit| unit.id).collect();
        self.actions.extend(Group::new(&mut ids).actions(action));
    }

    fn mark_place(&mut self, place: Point, fights: bool, scene: &dyn Scene) {
        self.mark(
            Leg {
                goal: Goal::Point(place, None),
                footprints: Vec::new(),
                fights,
                nearest: Fixed::MAX,
            },
            false,
            scene,
        );
    }

    fn mark(&mut self, leg: Leg, is_queued: bool, scene: &dyn Scene) {
        if !is_queued {
            self.legs.clear();
        }
        if self.legs.is_empty() {
            self.follows_unknown_leg = is_queued;
        }
        self.legs.push(leg);
        self.given_at = scene.tick();
    }
}

fn is_marching(units: &[Unit]) -> bool {
    units.iter().any(|unit| matches!(unit.wants, Order::Move | Order::Advance))
}
