//! Armies, and where they start.

use super::block::Block;
use super::order::Order;
use crate::base::codec::{codec_of_variants, record};
use crate::base::math::Rect;
use crate::model::ids::{ArmyId, FactionId, KindId};

/// Where an army's units start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Placement {
    /// They start in rows.
    Block(Block),
    /// They start at seeded random places in a rectangle, facing any way.
    Scatter(Rect),
}

codec_of_variants!(Placement {
    0 => Block(block),
    1 => Scatter(area),
});

record! {
    /// Units of one kind and one faction that enter the map together.
    ///
    /// ```
    /// use leveret_core::{Army, Block, FactionId, KindId, Order, Point};
    ///
    /// let rows = Block::at(Point::whole(100, 100)).with_columns(20);
    /// let vanguard = Army::in_block(FactionId::new(0), KindId::new(0), 100, rows).with_order(Order::Charge);
    /// assert_eq!(vanguard.count(), 100);
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Army {
        pub(crate) faction: FactionId,
        pub(crate) kind: KindId,
        pub(crate) count: u32,
        pub(crate) joins: Option<ArmyId>,
        pub(crate) order: Order,
        pub(crate) placement: Placement,
    }
}

impl Army {
    /// `count` units on guard in a block, all of whose places must lie on the map.
    pub const fn in_block(faction: FactionId, kind: KindId, count: u32, block: Block) -> Self {
        Self {
            faction,
            kind,
            count,
            joins: None,
            order: Order::Guard,
            placement: Placement::Block(block),
        }
    }

    /// `count` units on guard, scattered over an area that must lie on the map.
    pub const fn scattered(faction: FactionId, kind: KindId, count: u32, area: Rect) -> Self {
        Self {
            faction,
            kind,
            count,
            joins: None,
            order: Order::Guard,
            placement: Placement::Scatter(area),
        }
    }

    /// Sets the order that the units start with.
    #[must_use]
    pub const fn with_order(mut self, order: Order) -> Self {
        self.order = order;
        self
    }

    /// Makes the units members of an earlier army of their faction. Without this, each army of a
    /// set-up stands alone, and units spawned later belong to none.
    #[must_use]
    pub const fn joining(mut self, army: ArmyId) -> Self {
        self.joins = Some(army);
        self
    }

    /// Its faction.
    pub const fn faction(&self) -> FactionId {
        self.faction
    }

    /// The kind of its units.
    pub const fn kind(&self) -> KindId {
        self.kind
    }

    /// How many units it starts with.
    pub const fn count(&self) -> u32 {
        self.count
    }

    /// The earlier army that they [join](Self::joining), if any.
    pub const fn joins(&self) -> Option<ArmyId> {
        self.joins
    }

    /// The order that they start with.
    pub const fn order(&self) -> Order {
        self.order
    }

    /// Where they start.
    pub const fn placement(&self) -> Placement {
        self.placement
    }
}
