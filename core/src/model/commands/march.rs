//! Where a body of units should go, and in what shape.

use crate::base::codec::{codec_as, record};
use crate::base::math::{Angle, Fixed, Point};
use crate::model::limits::HAS_COMBAT;

/// The shape that units take on a [`March`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Formation {
    /// They keep the shape that they stand in, without turning. Once one dies, it becomes a block
    /// as wide.
    #[default]
    Kept,
    /// A square.
    Block,
    /// Wide and shallow.
    Line,
    /// Narrow and deep.
    Column,
    /// A triangle, point first.
    Wedge,
    /// Circles round an empty middle.
    Ring,
}

impl Formation {
    /// Every one.
    pub const ALL: &[Self] =
        &[Self::Kept, Self::Block, Self::Line, Self::Column, Self::Wedge, Self::Ring];

    /// Its word in scenario files.
    pub const fn name(self) -> &'static str {
        ["kept", "block", "line", "column", "wedge", "ring"][self as usize]
    }
}

record! {
    /// One leg of a formation's way. It keeps its shape at the pace of its slowest, funnels through what is in the way,
    /// and closes its ranks over the dead.
    ///
    /// ```
    /// use leveret_core::{Action, ArmyId, Formation, March, Point};
    ///
    /// let army = ArmyId::new(0).into();
    /// let round_the_flank = Action::March(army, March::to(Point::whole(900, 100)).with_formation(Formation::Column));
    /// let then_attack = Action::March(army, March::to(Point::whole(900, 600)).with_formation(Formation::Wedge).fighting().queued());
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct March {
        pub(crate) to: Point,
        pub(crate) style: MarchStyle,
        /// With zero, the formation chooses.
        pub(crate) columns: u32,
        /// With zero, it is a little over the widest diameter.
        pub(crate) spacing: Fixed,
        pub(crate) facing: Option<Angle>,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MarchStyle {
    pub formation: Formation,
    pub fights: bool,
    pub is_queued: bool,
    /// With `None`, a regiment keeps its ranks and others have none.
    pub keeps_ranks: Option<bool>,
}

codec_as!(
    MarchStyle as u32,
    |style| (style.formation as u32) << 2
        | u32::from(style.fights) << 1
        | u32::from(style.is_queued)
        | style.keeps_ranks.map_or(0, |keeps| (2 | u32::from(keeps)) << 8),
    |bits| {
        let keeps_ranks = (HAS_COMBAT && bits & 2 << 8 != 0).then_some(bits & 1 << 8 != 0);
        let bits = if keeps_ranks.is_some() { bits & !(3 << 8) } else { bits };
        Some(MarchStyle {
            keeps_ranks,
            formation: *Formation::ALL.get(bits as usize >> 2)?,
            fights: bits & 2 != 0,
            is_queued: bits & 1 != 0,
        })
    }
);

impl March {
    /// A march that ends when the centre of the units is here, with [`Order::Move`](crate::Order::Move).
    pub const fn to(centre: Point) -> Self {
        Self {
            to: centre,
            style: MarchStyle {
                formation: Formation::Kept,
                fights: false,
                is_queued: false,
                keeps_ranks: None,
            },
            columns: 0,
            spacing: Fixed::ZERO,
            facing: None,
        }
    }

    /// Sets the shape.
    #[must_use]
    pub const fn with_formation(mut self, formation: Formation) -> Self {
        self.style.formation = formation;
        self
    }

    /// Sets the places in each rank of a block, a line or a column.
    #[must_use]
    pub const fn with_columns(mut self, columns: u32) -> Self {
        self.columns = columns;
        self
    }

    /// Sets the distance between neighbouring places. By default, and with zero, it is 1.1 of the widest diameter.
    #[must_use]
    pub const fn with_spacing(mut self, spacing: Fixed) -> Self {
        self.spacing = spacing;
        self
    }

    /// Sets the way that the shape faces. By default, that is the way that it goes.
    #[must_use]
    pub const fn with_facing(mut self, facing: Angle) -> Self {
        self.facing = Some(facing);
        self
    }

    /// Makes it an [`Order::Advance`](crate::Order::Advance): they fight what they see on the way.
    #[must_use]
    pub const fn fighting(mut self) -> Self {
        self.style.fights = true;
        self
    }

    /// Sets whether they go as a regiment, which fights in its ranks and cannot be a ring. Unless this is set,
    /// they do if they are one already. It needs version 2 of the rules, and the feature `combat`.
    #[must_use]
    pub const fn with_keep_ranks(mut self, keeps_ranks: bool) -> Self {
        self.style.keeps_ranks = Some(keeps_ranks);
        self
    }

    /// Makes it wait its turn, in each formation that is still on its way. Other units start at once.
    #[must_use]
    pub const fn queued(mut self) -> Self {
        self.style.is_queued = true;
        self
    }
}
