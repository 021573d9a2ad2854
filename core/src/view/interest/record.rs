//! Every type of thing is encoded as one [`Record`], so that the same code compares and sends them
//! all.

use bytemuck::{Pod, Zeroable};

use crate::base::math::{Amount, Angle, Fixed, Point, Rect, Vector};
use crate::model::commands::Order;
use crate::model::events::Badge;
use crate::model::ids::{ArmyId, FactionId, KindId, ObstacleId, UnitId};
use crate::model::kinds::Kind;
use crate::model::obstacles::{Obstacle, Shape};
use crate::model::victories::Hill;
use crate::state::forest::{Tree, TreeId};
use crate::state::shots::Shot;
use crate::state::units::{Corpse, Doing, Undergoing, Unit};

/// Something that a [`Mirror`](super::Mirror) holds.
///
/// Positions are exact to 1/16 of a map unit, and a previous position is that of the last update.
/// Health and shields are rounded up. Private details are left out: a unit has no target, its `place` is its position, and a shot's
/// shooter is no unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Thing {
    /// A living unit.
    Unit(Unit),
    /// A shot in flight. Its serial number is the low 32 bits of the real one.
    Shot(Shot),
    /// A corpse.
    Corpse(Corpse),
    /// A tree or a stump.
    Tree(Tree),
    /// A wall, a gate or slow ground.
    Obstacle(ObstacleId, Obstacle),
    /// An area to hold. All are sent, wherever the view is.
    Hill(Hill),
}

/// A thing's layer is its type, and the top byte of its key. A mirror keeps things of unknown
/// layers, but does not show them.
pub(super) mod layer {
    pub(crate) const UNITS: u32 = 0;
    pub(crate) const SHOTS: u32 = 1;
    pub(crate) const CORPSES: u32 = 2;
    pub(crate) const TREES: u32 = 3;
    pub(crate) const OBSTACLES: u32 = 4;
    pub(crate) const HILLS: u32 = 5;
}

const SLOT_BITS: u32 = 24;
/// Positions lose this many bits on the wire.
const DROPPED_BITS: u32 = 8;
pub(super) const FIELDS: usize = 12;
/// This flag marks a young tree. The other bits are the low bits of the tick on which it was
/// planted.
const YOUNG: u16 = 1 << 15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Record {
    /// The key holds the thing's layer and its slot.
    pub key: u32,
    /// The generation tells the thing from others that have had its slot.
    pub generation: u32,
    pub place: Vector,
    /// The thing has moved this far since the last update.
    pub moved: Vector,
    /// The meaning of the fields depends on the layer. Those that change most often come first.
    pub fields: [u16; FIELDS],
}

pub(super) const fn key(layer: u32, slot: u32) -> u32 {
    layer << SLOT_BITS | slot
}

pub(super) const fn layer_of(key: u32) -> u32 {
    key >> SLOT_BITS
}

#[inline]
pub(super) fn coarse(point: Point) -> Vector {
    Vector::new(point.x.to_bits() >> DROPPED_BITS, point.y.to_bits() >> DROPPED_BITS)
}

#[inline]
fn fine(place: Vector) -> Point {
    Vector::new(place.x << DROPPED_BITS, place.y << DROPPED_BITS).point()
}

fn badge_code(faction: FactionId, kind: KindId) -> u16 {
    u16::from(kind.0) << 3 | u16::from(faction.0)
}

fn badge(code: u16) -> Badge {
    Badge { faction: FactionId(code as u8 & 7), kind: KindId((code >> 3) as u8 & 31) }
}

impl Record {
    #[inline]
    fn new(key: u32, generation: u32, [before, now]: [Point; 2], first_fields: &[u16]) -> Self {
        let mut fields = [0; FIELDS];
        fields[..first_fields.len()].copy_from_slice(first_fields);
        Self { key, generation, place: coarse(now), moved: coarse(now) - coarse(before), fields }
    }

    #[inline]
    pub(super) fn of_unit(unit: &Unit) -> Self {
        let fields = [
            unit.facing.facing().into(),
            unit.doing as u16,
            unit.undergoing.damage,
            unit.hp,
            unit.wants.code().into(),
            badge_code(unit.faction, unit.kind),
            unit.army.map_or(0, |army| army.0 + 1),
            unit.regiment.filter(|&number| number < 1 << 14).unwrap_or(0) << 2
                | u16::from(unit.undergoing.is_poisoned) << 1
                | u16::from(unit.undergoing.is_routing),
            unit.morale,
            unit.stamina,
            unit.mana,
            unit.shield.rounded_up(),
        ];
        Self::new(
            key(layer::UNITS, unit.id.slot),
            unit.id.generation,
            [unit.previous_position, unit.position],
            &fields,
        )
    }

    pub(super) fn of_shot(key: u32, shot: &Shot) -> Self {
        let fields = [
            badge_code(shot.badge.faction, shot.badge.kind),
            shot.height.into(),
            shot.is_from_sidearm.into(),
        ];
        Self::new(key, shot.serial as u32, [shot.previous_position, shot.position], &fields)
    }

    pub(super) fn of_corpse(key: u32, corpse: &Corpse) -> Self {
        let fields = [corpse.facing.facing().into(), badge_code(corpse.faction, corpse.kind)];
        Self::new(key, 0, [corpse.position; 2], &fields)
    }

    pub(super) fn of_tree(key: u32, tree: &Tree, tick: u64) -> Self {
        let planted = tree.age_ticks.map_or(0, |age| (tick as u16).wrapping_sub(age) | YOUNG);
        let fields = [
            tree.hp,
            planted,
            tree.facing.facing().into(),
            u16::from(tree.species) << 4 | u16::from(tree.look),
            (tree.scale.to_bits() >> 5) as u16,
            (tree.radius.to_bits() >> DROPPED_BITS) as u16,
        ];
        Self::new(key, 0, [tree.position; 2], &fields)
    }

    pub(super) fn of_obstacle(id: ObstacleId, obstacle: &Obstacle) -> Self {
        let (from, to, width) = match obstacle.shape() {
            Shape::Line { from, to, width } => {
                (from, coarse(to), (width.to_bits() >> DROPPED_BITS) as u16)
            }
            Shape::Rect(area) => (area.min, coarse(area.max), 0),
        };
        let pace = obstacle.pace_percent().unwrap_or(0).into();
        let keeper = obstacle.keeper().map_or(0, |keeper| u16::from(keeper.0) + 1);
        let fields = [
            obstacle.blocks().into(),
            // A client that knows of no rubble then shows it as an open gate.
            (obstacle.is_gate() || obstacle.has_fallen()).into(),
            pace,
            keeper,
            width,
            to.x as u16,
            (to.x >> 16) as u16,
            to.y as u16,
            (to.y >> 16) as u16,
            obstacle.hp(),
            obstacle.health().rounded_up(),
        ];
        Self::new(key(layer::OBSTACLES, id.0.into()), 0, [from; 2], &fields)
    }

    pub(super) fn of_hill(key: u32, hill: &Hill) -> Self {
        let to = coarse(hill.area.max);
        let holder = hill.holder.map_or(0, |holder| u32::from(holder.0) + 1);
        let numbers = [hill.held_ticks, holder, hill.needed_ticks, to.x as u32, to.y as u32]
            .map(|number| [number as u16, (number >> 16) as u16]);
        Self::new(key, 0, [hill.area.min; 2], numbers.as_flattened())
    }

    /// Says whether the thing may be of any size, so that its position does not tell where it
    /// shows.
    #[inline]
    pub(super) fn is_wide(&self) -> bool {
        matches!(layer_of(self.key), layer::OBSTACLES | layer::HILLS)
    }

    #[inline]
    pub(super) fn moves(&self) -> bool {
        layer_of(self.key) <= layer::SHOTS
    }

    /// Says whether this is the same thing as `earlier`, and not another in its slot. A thing that
    /// cannot move is identified by its position.
    #[inline]
    pub(super) fn continues(&self, earlier: &Self, time_passed: bool) -> bool {
        self.key == earlier.key
            && self.generation == earlier.generation
            && (time_passed && self.moves() || self.place == earlier.place)
    }

    /// Says whether the record's numbers are small enough that no sum of them overflows.
    pub(super) fn is_in_range(&self) -> bool {
        [self.place.x, self.place.y, self.moved.x, self.moved.y]
            .iter()
            .all(|part| part.unsigned_abs() < 3 << 20)
    }

    /// Says whether the thing passed through `area` since the last update. A wide thing always
    /// counts.
    #[inline]
    pub(super) fn passed_through(&self, area: Rect) -> bool {
        Rect::new(fine(self.place - self.moved), fine(self.place)).intersects(area)
            || self.is_wide()
    }

    pub(super) fn thing(&self, map: Rect, kinds: &[Kind], tick: u64) -> Option<Thing> {
        let slot = self.key % (1 << SLOT_BITS);
        let position = fine(self.place);
        let previous_position = fine(self.place - self.moved);
        let facing = |code: u16| Angle::from_facing(code as u8);
        let joined = |low: u16, high: u16| u32::from(high) << 16 | u32::from(low);
        let corner = |x: u32, y: u32| {
            map.clamp(fine(Vector::new((x % (1 << 21)) as i32, (y % (1 << 21)) as i32)))
        };
        Some(match (layer_of(self.key), self.fields) {
            (
                layer::UNITS,
                [angle, doing, damage, hp, wants, code, army, flags, morale, stamina, mana, shield],
            ) => {
                let Badge { faction, kind } = badge(code);
                let position = map.clamp(position);
                Thing::Unit(Unit {
                    id: UnitId { slot, generation: self.generation },
                    faction,
                    kind,
                    army: army.checked_sub(1).map(ArmyId),
                    regiment: Some(flags >> 2).filter(|&number| number > 0),
                    position,
                    previous_position: map.clamp(previous_position),
                    radius: kinds.get(kind.index())?.radius(),
                    facing: facing(angle),
                    hp,
                    health: Amount::whole(hp.into()),
                    shield: Amount::whole(shield.into()),
                    wants: Order::from_code(wants as u8),
                    doing: Doing::from_code(doing as u8),
                    undergoing: Undergoing {
                        damage,
                        is_poisoned: flags & 2 != 0,
                        is_routing: flags & 1 != 0,
                    },
                    morale,
                    stamina,
                    mana,
                    target: None,
                    place: position,
                })
            }
            (layer::SHOTS, [code, height, is_from_sidearm, ..]) => {
                let near = map.grown(crate::base::math::length(65_536));
                Thing::Shot(Shot {
                    serial: self.generation.into(),
                    shooter: UnitId::from_bits(u64::MAX),
                    badge: badge(code),
                    position: near.clamp(position),
                    previous_position: near.clamp(previous_position),
                    height: height as u8,
                    is_from_sidearm: is_from_sidearm != 0,
                })
            }
            (layer::CORPSES, [angle, code, ..]) => Thing::Corpse(Corpse {
                faction: badge(code).faction,
                kind: badge(code).kind,
                position,
                facing: facing(angle),
            }),
            (layer::TREES, [hp, planted, angle, sort, scale, radius, ..]) => Thing::Tree(Tree {
                id: TreeId { slot, position },
                position,
                species: (sort >> 4) as u8,
                look: sort as u8 & 15,
                facing: facing(angle),
                scale: Fixed::from_bits(i32::from(scale) << 5),
                radius: Fixed::from_bits(i32::from(radius.min(1 << 13)) << DROPPED_BITS),
                hp,
                age_ticks: (planted & YOUNG != 0)
                    .then_some((tick as u16).wrapping_sub(planted) & !YOUNG),
            }),
            (
                layer::OBSTACLES,
                [
                    blocks,
                    is_gate,
                    pace,
                    keeper,
                    width,
                    x_low,
                    x_high,
                    y_low,
                    y_high,
                    hp,
                    health,
                    ..,
                ],
            ) => {
                let from = map.clamp(position);
                let to = corner(joined(x_low, x_high), joined(y_low, y_high));
                let shape = if width == 0 {
                    Shape::Rect(Rect::new(from, to))
                } else {
                    Shape::Line {
                        from,
                        to,
                        width: Fixed::from_bits(i32::from(width) << DROPPED_BITS),
                    }
                };
                let obstacle = match (pace, is_gate) {
                    (0, 0) => Obstacle::wall(shape),
                    (0, _) => Obstacle::gate(shape).with_open(blocks == 0),
                    _ => Obstacle::slow(shape, pace as u8),
                };
                let obstacle = match hp {
                    0 => obstacle,
                    _ => obstacle.with_hp(hp).with_health(Amount::whole(health.into())),
                };
                Thing::Obstacle(
                    ObstacleId(slot as u16),
                    keeper.checked_sub(1).map_or(obstacle, |keeper| {
                        obstacle.with_keeper(FactionId(keeper as u8 & 7))
                    }),
                )
            }
            (layer::HILLS, fields) => {
                let [held_ticks, holder, needed_ticks, x, y] =
                    core::array::from_fn(|at| joined(fields[2 * at], fields[2 * at + 1]));
                let holder = holder.checked_sub(1).map(|holder| FactionId(holder as u8 & 7));
                Thing::Hill(Hill {
                    area: Rect::new(map.clamp(position), corner(x, y)),
                    holder,
                    held_ticks,
                    needed_ticks,
                })
            }
            _ => return None,
        })
    }
}
