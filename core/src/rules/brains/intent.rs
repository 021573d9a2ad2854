//! What a unit means to do.

use crate::base::math::Point;
use crate::model::ids::UnitId;
use crate::state::forest::TreeId;

/// What a unit means to do until its next thought. The engine carries it out on every tick.
///
/// For a kind that has a [`shot`](crate::Kind::shot), to strike an enemy is to fire at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Intent {
    /// Stay put.
    Stand,
    /// Stay put, and strike this enemy whenever it is in reach.
    Strike(UnitId),
    /// Walk to this enemy and strike it.
    Attack(UnitId),
    /// Back away from this enemy at half speed, and strike it whenever it is in reach.
    Retreat(UnitId),
    /// Walk to this tree and strike it.
    Chop(TreeId),
    /// Walk to a point, or the nearest on the map, which is kept to within 1/32,768 of the map's
    /// longer side.
    WalkTo(Point),
    /// Walk to its [place](crate::Unit::place), slipping through friends.
    Return,
    /// Use the [skill](crate::Kind::skills) with this index on a unit, and carry on as before. If it cannot be used, only carry on.
    Cast(u8, UnitId),
    /// Use the skill with this index to revive a stump, and carry on as before.
    Revive(u8, TreeId),
}
