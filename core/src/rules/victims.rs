//! What each unit strikes in a tick, as the act phase hands it on to combat.

use crate::base::simd::Simd;
use crate::model::ids::ObstacleId;
use crate::model::kinds::Weapon;
use crate::state::scratch::Scratch;
use crate::state::units::{NOBODY, Units, aim_at_wall, unusual_rows, wall_in_aim};

/// What a blow or a shot is aimed at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Victim {
    Nobody,
    /// A unit's row.
    Unit(usize),
    /// A tree's slot.
    Tree(usize),
    /// A piece of wall.
    Wall(ObstacleId),
    /// No one thing: whatever lies the way that a command fired, or round where a shot came down.
    Whatever,
}

const TREE: u32 = 1 << 30;
const WHATEVER: u32 = 1 << 31;

impl Victim {
    /// The weapon that the unit in `row` takes to it.
    #[inline(always)]
    pub(super) fn weapon_of<'a>(self, units: &Units<'a>, row: usize) -> Weapon<'a> {
        match self {
            Self::Unit(target) => units.weapon_against(row, target),
            _ => units.first_weapon(row),
        }
    }

    #[inline(always)]
    pub(super) fn word(self) -> u32 {
        match self {
            Self::Nobody => NOBODY,
            Self::Unit(row) => row as u32,
            Self::Tree(slot) => TREE | slot as u32,
            Self::Wall(piece) => TREE | aim_at_wall(piece),
            Self::Whatever => WHATEVER,
        }
    }

    /// What the argument of [`Aim::Chop`](crate::state::units::Aim::Chop) names.
    #[inline(always)]
    pub(super) fn of_chop(argument: u32) -> Self {
        wall_in_aim(argument).map_or(Self::Tree(argument as usize), Self::Wall)
    }

    #[inline(always)]
    pub(super) fn of(word: u32) -> Self {
        match word {
            ..TREE => Self::Unit(word as usize),
            TREE..WHATEVER => Self::of_chop(word - TREE),
            WHATEVER => Self::Whatever,
            _ => Self::Nobody,
        }
    }
}

/// The victim of each row in this tick. It borrows the scratch until the blows have landed.
pub(super) struct Victims<'a> {
    words: &'a mut [u32],
    /// The other half of the scratch, which a phase may use while it holds the victims.
    spare: &'a mut [u32],
}

impl<'a> Victims<'a> {
    /// Takes the scratch. Its contents are arbitrary until the act phase has written each row.
    pub(super) fn new(scratch: &'a mut Scratch<'_>) -> Self {
        let (words, spare) = scratch.two_columns();
        Self { words, spare }
    }

    /// The column of [`Victim::word`]s for the act phase's kernel to fill, and a spare column.
    pub(super) fn columns(&mut self) -> (&mut [u32], &mut [u32]) {
        (self.words, self.spare)
    }

    /// Lends out the spare column, with the victims beside it.
    pub(super) fn with_spare(&mut self) -> (Victims<'_>, &mut [u32]) {
        (Victims { words: self.words, spare: &mut [] }, self.spare)
    }

    #[inline(always)]
    pub(super) fn get(&self, row: usize) -> Victim {
        Victim::of(self.words[row])
    }

    /// Sets a row's victim, and gives the one that it had.
    #[inline(always)]
    pub(super) fn replace(&mut self, row: usize, victim: Victim) -> Victim {
        Victim::of(core::mem::replace(&mut self.words[row], victim.word()))
    }

    /// The rows under `len` that have a victim.
    #[inline(always)]
    pub(super) fn strikers(&self, simd: impl Simd, len: usize) -> impl Iterator<Item = usize> {
        unusual_rows(simd, self.words, len, NOBODY)
    }
}
