//! The packed words of [`fields`](super::fields), with one unit in each lane.

use super::doing::Doing;
use super::fields::{Aim, Health, INDEX_BITS, INDEX_MASK, Tag, UnitState};
use crate::base::simd::Ints;
use crate::base::spatial::pyramid::CLASS_SHIFT;

/// A [`Tag`] in each lane.
#[derive(Clone, Copy)]
pub(crate) struct Tags<I>(pub I);

impl<I: Ints> Tags<I> {
    const KIND: i32 = 31 << INDEX_BITS;

    #[inline(always)]
    pub(crate) fn slots(self) -> I {
        self.0 & INDEX_MASK as i32
    }

    #[inline(always)]
    pub(crate) fn kinds(self) -> I {
        (self.0 & Self::KIND) >> INDEX_BITS
    }

    /// Whether each is of a kind whose bit is set.
    #[inline(always)]
    pub(crate) fn are_among(self, kinds: u32) -> I {
        self.0.all(kinds as i32).shl_each(self.kinds() ^ 31)
    }

    #[inline(always)]
    pub(crate) fn factions(self) -> I {
        (self.0 >> CLASS_SHIFT) & 7
    }

    #[inline(always)]
    pub(crate) fn are_buried(self) -> I {
        self.0 << Tag::BURIED.leading_zeros()
    }

    #[inline(always)]
    pub(crate) fn with_buried(self, buried: I) -> Self {
        Self(self.0 & !Tag::BURIED as i32 | (buried >> 31) & Tag::BURIED as i32)
    }

    #[inline(always)]
    pub(crate) fn are_slipping(self) -> I {
        self.0 << Tag::SLIPPING.leading_zeros()
    }

    /// See [`Tag::collision_group`].
    #[inline(always)]
    pub(crate) fn collision_groups(self) -> I {
        self.mask_indices() & 15
    }

    /// See [`Tag::mask_index`].
    #[inline(always)]
    pub(crate) fn mask_indices(self) -> I {
        self.0.shr_unsigned(Tag::SLIPPING.trailing_zeros())
    }

    /// Is zero in the lanes that are of this kind, and neither slipping nor buried.
    #[inline(always)]
    pub(crate) fn unlike_plain(self, kind: usize) -> I {
        (self.0 ^ (kind << INDEX_BITS) as i32) & (Self::KIND | (Tag::SLIPPING | Tag::BURIED) as i32)
    }
}

/// A [`UnitState`] in each lane.
#[derive(Clone, Copy)]
pub(crate) struct States<I>(pub I);

/// Where each field of a state starts in its word.
const COOLDOWN: u32 = first_bit(1, 0, 0);
const FACING: u32 = first_bit(0, 1, 0);
const FLAGS: u32 = first_bit(0, 0, 1);
const DOING: u32 = FLAGS + 3;

const fn first_bit(cooldown: u16, facing: u8, flags: u8) -> u32 {
    let [first, second] = cooldown.to_ne_bytes();
    u32::from_ne_bytes([first, second, facing, flags]).trailing_zeros()
}

/// Some flags, at their place in the word.
const fn flag(flags: u8) -> i32 {
    (flags as i32) << FLAGS
}

impl<I: Ints> States<I> {
    #[inline(always)]
    fn have(self, flags: u8) -> I {
        (self.0 & flag(flags)).equals(flag(flags))
    }

    #[inline(always)]
    pub(crate) fn cooldowns(self) -> I {
        (self.0 >> COOLDOWN) & 0xFFFF
    }

    #[inline(always)]
    pub(crate) fn facings(self) -> I {
        (self.0 >> FACING) & 0xFF
    }

    #[inline(always)]
    pub(crate) fn have_aim(self, aim: Aim) -> I {
        (self.0 & flag(7)).equals(flag(aim as u8))
    }

    /// See [`UnitState::aims_at_unit`].
    #[inline(always)]
    pub(crate) fn aim_at_units(self) -> I {
        let aims = (self.0 >> FLAGS) & 7;
        (aims - (Aim::Retreat as i32 + 1)) & !(aims - Aim::Strike as i32)
    }

    /// Whether each aim's argument is a row, unless it is nobody.
    #[inline(always)]
    pub(crate) fn name_units(self) -> I {
        let aims = (self.0 >> FLAGS) & 7;
        (aims - (Aim::Retreat as i32 + 1)) | aims.equals(Aim::Return as i32)
    }

    /// Whether each did this in the last tick, which must be to stand or to strike.
    #[inline(always)]
    pub(crate) fn were(self, doing: Doing) -> I {
        let code = (self.0 >> DOING) & 7;
        code.equals(doing as i32) | code.equals(doing as i32 | i32::from(UnitState::ASLEEP >> 3))
    }

    #[inline(always)]
    pub(crate) fn are_blocked(self) -> I {
        self.have(UnitState::BLOCKED)
    }

    #[inline(always)]
    pub(crate) fn are_asleep(self) -> I {
        self.have(UnitState::ASLEEP)
    }

    /// See [`UnitState::is_idle`].
    #[inline(always)]
    pub(crate) fn are_idle(self) -> I {
        (self.0 & (0xFFFF << COOLDOWN | flag(!UnitState::LEFT_HANDED)))
            .equals(flag(UnitState::ASLEEP))
    }

    /// Whether each was walking or charging in the last tick.
    #[inline(always)]
    pub(crate) fn were_walking(self) -> I {
        let doing = (self.0 >> DOING) & 7;
        doing.equals(Doing::Walking as i32) | doing.equals(Doing::Charging as i32)
    }

    #[inline(always)]
    pub(crate) fn are_left_handed(self) -> I {
        self.0 << flag(UnitState::LEFT_HANDED).leading_zeros()
    }

    /// These states with the same aims, and with all else replaced. `doing` holds codes of [`Doing`].
    #[inline(always)]
    pub(crate) fn with(self, cooldowns: I, facings: I, doing: I, flags: StateFlags<I>) -> Self {
        Self(
            self.0 & flag(7)
                | cooldowns << COOLDOWN
                | facings << FACING
                | doing << DOING
                | (flags.is_asleep >> 31) & flag(UnitState::ASLEEP)
                | (flags.is_blocked >> 31) & flag(UnitState::BLOCKED)
                | (flags.is_left_handed >> 31) & flag(UnitState::LEFT_HANDED),
        )
    }
}

/// The flags of some states, as conditions.
pub(crate) struct StateFlags<I> {
    pub is_asleep: I,
    pub is_blocked: I,
    pub is_left_handed: I,
}

/// A [`Health`] in each lane.
#[derive(Clone, Copy)]
pub(crate) struct Healths<I>(pub I);

impl<I: Ints> Healths<I> {
    #[inline(always)]
    fn hp_only(self) -> I {
        self.0 & bytemuck::cast::<_, i32>(Health { hp: u16::MAX, hurt: 0 })
    }

    #[inline(always)]
    pub(crate) fn are_dead(self) -> I {
        self.hp_only().equals(0)
    }

    /// These with no memory of the last tick's hurt.
    #[inline(always)]
    pub(crate) fn unhurt(self) -> Self {
        Self(self.hp_only())
    }
}
