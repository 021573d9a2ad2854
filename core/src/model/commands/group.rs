//! Addressing any set of units.

use super::action::Action;
use super::roster::Roster;
use super::selection::Selection;
use crate::model::ids::UnitId;

/// Any set of units, for an action that is to reach exactly those.
///
/// A command has a fixed size, so a group travels as a few [`Action::Enlist`] commands, and the action follows
/// them. Each names up to 416 units whose slots lie together. The world keeps nothing of a group afterwards.
///
/// ```
/// use leveret_core::*;
///
/// const CAPACITY: Capacity = Capacity::new(9).with_formations(1);
/// let blue = FactionId::new(0);
/// let armies = [Army::in_block(blue, KindId::new(0), 9, Block::at(Point::whole(40, 40)))];
/// let setup = Setup::new(CAPACITY, Settings::new(900, 900)).with_kinds(&[Kind::HARE]).with_armies(&armies);
/// let mut world = World::new([0; CAPACITY.words()], &setup, &BuiltIn)?;
///
/// let mut picked = [7, 0, 4].map(UnitId::from_bits);
/// let march = March::to(Point::whole(700, 700)).with_formation(Formation::Wedge).fighting();
/// for action in Group::new(&mut picked).actions(|units| Action::March(units, march)) {
///     world.submit(Command::new(action).with_issuer(Issuer::Player(blue)))?;
/// }
/// world.step(&BuiltIn);
/// assert_eq!(world.units().iter().filter(|unit| unit.wants == Order::Advance).count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Group<'a> {
    ids: &'a [UnitId],
}

impl<'a> Group<'a> {
    /// The group of these units. It sorts them, and an id may come twice.
    pub fn new(ids: &'a mut [UnitId]) -> Self {
        ids.sort_unstable();
        Self { ids }
    }

    /// The actions that enlist the group, and then the one that `action` makes for it.
    ///
    /// Submit them in this order, with one issuer and for one tick. If any is missing, the last is refused.
    pub fn actions<F: FnOnce(Selection) -> Action>(
        self,
        action: F,
    ) -> impl Iterator<Item = Action> + use<'a, F> {
        let mut ids = self.ids;
        let mut rosters = 0;
        let mut action = Some(action);
        core::iter::from_fn(move || match Roster::take(&mut ids) {
            Some(roster) => {
                rosters += 1;
                Some(Action::Enlist(roster))
            }
            None => action.take().map(|action| action(Selection::Group(rosters))),
        })
    }
}
