//! Observes an agent, and its nearest friends and enemies.

use std::f32::consts::TAU;

use leveret_core::{Fixed, Neighbour, Point, UnitId};
use leveret_host::HeapWorld;

use super::agents::{Agents, Body};
use super::kinds::Traits;

const OWN_FEATURES: usize = 8;
const OTHER_FEATURES: usize = 7;

#[derive(Clone, Copy)]
pub(super) struct Nearest {
    pub friends: usize,
    pub enemies: usize,
}

impl Nearest {
    pub(super) const MOST: usize = 64;

    pub(super) fn features(self) -> usize {
        OWN_FEATURES + OTHER_FEATURES * (self.friends + self.enemies)
    }

    /// Fills one agent's zeroed features, and lists the enemies among them that it could attack.
    pub(super) fn observe(
        self,
        kinds: &[Traits],
        agents: &Agents,
        world: &HeapWorld,
        body: &Body,
        features: &mut [f32],
        targets: &mut [Option<UnitId>],
    ) {
        let settings = world.settings();
        let map = settings.map().max;
        let own = &kinds[body.kind.index()];
        let kind_of = |body: &Body| body.kind.index() as f32 / (kinds.len() - 1).max(1) as f32;
        let (own_features, others) = features.split_at_mut(OWN_FEATURES);
        let (sine, cosine) = (body.facing as f32 / 2f32.powi(32) * TAU).sin_cos();
        let [x, y] = body.place;
        own_features.copy_from_slice(&[
            1.0,
            x / map.x.to_num::<f32>(),
            y / map.y.to_num::<f32>(),
            body.health,
            cosine,
            sine,
            kind_of(body),
            body.is_striking.into(),
        ]);

        let offset = |other: &Body| [other.place[0] - x, other.place[1] - y];
        let distance = |other: &Body| {
            let [dx, dy] = offset(other);
            (dx * dx + dy * dy).sqrt()
        };
        let describe = |other: &Body| {
            let [dx, dy] = offset(other);
            let distance = distance(other);
            let apart = distance.max(f32::MIN_POSITIVE);
            let gap = distance - own.radius - kinds[other.kind.index()].radius;
            [
                1.0,
                (dx / apart).clamp(-1.0, 1.0),
                (dy / apart).clamp(-1.0, 1.0),
                distance / (distance + own.sight + own.radius),
                other.health,
                kind_of(other),
                (gap <= own.reach).into(),
            ]
        };
        let place = Point::new(Fixed::from_num(x), Fixed::from_num(y));
        let units = world.units();
        let mut room = [Neighbour::default(); Self::MOST + 1];
        let (friends, enemies) =
            others.as_chunks_mut::<OTHER_FEATURES>().0.split_at_mut(self.friends);

        // The agent finds itself too.
        let wanted = self.friends + usize::from(self.friends > 0);
        let near = units.k_nearest(place, settings.friends_of(body.faction), &mut room[..wanted]);
        let near = near
            .iter()
            .filter(|other| other.id() != body.id)
            .filter_map(|other| agents.body(other.id()));
        friends.iter_mut().zip(near).for_each(|(features, other)| *features = describe(other));

        let near =
            units.k_nearest(place, settings.enemies_of(body.faction), &mut room[..self.enemies]);
        let near = near.iter().filter_map(|other| agents.body(other.id()));
        let mut rows = enemies.iter_mut().zip(targets);
        let mut add = |other: &Body| {
            if let Some((features, target)) = rows.next() {
                *features = describe(other);
                *target = own.can_hurt(other.kind).then_some(other.id);
            }
        };
        if !settings.fog() {
            return near.for_each(add);
        }

        // A hidden unit must not take the place of a wider one that is seen behind it, which would give it away.
        let eye = own.sight + own.radius;
        let is_seen = |other: &&Body| distance(other) <= eye + kinds[other.kind.index()].radius;
        let farthest = eye + kinds.iter().map(|kind| kind.radius).fold(0.0, f32::max);
        if near.clone().all(|other| is_seen(&other) || distance(other) > farthest) {
            return near.filter(is_seen).for_each(add);
        }
        let around = Fixed::from_num(farthest + 1.0);
        let around = units.in_circle(place, around, settings.enemies_of(body.faction));
        let mut seen: Vec<_> =
            around.filter_map(|unit| agents.body(unit.id)).filter(is_seen).collect();
        seen.sort_by(|one, other| {
            distance(one).total_cmp(&distance(other)).then(one.id.cmp(&other.id))
        });
        seen.into_iter().for_each(&mut add);
    }
}
