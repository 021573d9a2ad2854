//! Sets of tags, and short lists with a number for each of some tags.

use core::ops::RangeInclusive;

use bytemuck::{Pod, Zeroable};

use crate::base::codec::{Bytes, record};
use crate::model::ids::TagId;
use crate::model::limits::{TAG_VALUES, TAGS};

record! {
    /// Any set of tags.
    #[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
    #[repr(C)]
    pub(crate) struct TagSet {
        bits: [u32; TAGS / 32],
        /// This is 1 if the set was given a tag past the limit, so that building a world refuses it.
        has_stray: u32,
    }
}

impl TagSet {
    pub(super) const NONE: Self = Self { bits: [0; _], has_stray: 0 };

    pub(super) const fn of(mut tags: &[TagId]) -> Self {
        let mut set = Self::NONE;
        while let [tag, rest @ ..] = tags {
            if tag.index() < TAGS {
                set.bits[tag.index() / 32] |= 1 << (tag.index() % 32);
            } else {
                set.has_stray = 1;
            }
            tags = rest;
        }
        set
    }

    #[inline]
    pub(crate) const fn contains(&self, tag: TagId) -> bool {
        tag.index() < TAGS && (self.bits[tag.index() / 32] >> (tag.index() % 32)) & 1 != 0
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    pub(crate) fn intersects(&self, other: &Self) -> bool {
        self.bits.iter().zip(other.bits).any(|(ours, theirs)| ours & theirs != 0)
    }

    pub(super) fn iter(self) -> impl Iterator<Item = TagId> {
        (0..TAGS as u8).map(TagId).filter(move |&tag| self.contains(tag))
    }

    pub(super) fn is_valid(&self) -> bool {
        self.has_stray == 0
    }
}

record! {
    /// A raw number for each of a few tags.
    #[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
    #[repr(C)]
    pub(crate) struct TagValues {
        /// Each is one more than its tag's index. Zeros follow the last.
        codes: Bytes<TAG_VALUES>,
        values: [i32; TAG_VALUES],
    }
}

impl TagValues {
    pub(super) const NONE: Self = Self { codes: Bytes([0; _]), values: [0; _] };

    /// Sets a tag's number. A list that is full is spoiled, so that building a world refuses it.
    pub(super) const fn set(&mut self, tag: TagId, value: i32) {
        let code = tag.0.saturating_add(1);
        let mut index = 0;
        while index < TAG_VALUES {
            if self.codes.0[index] == 0 || self.codes.0[index] == code {
                self.codes.0[index] = code;
                self.values[index] = value;
                return;
            }
            index += 1;
        }
        self.codes.0[0] = u8::MAX;
    }

    /// The tag and the number at an index, unless the list has ended.
    #[inline]
    pub(super) const fn at(&self, index: usize) -> Option<(TagId, i32)> {
        if index < TAG_VALUES && self.codes.0[index] != 0 {
            Some((TagId(self.codes.0[index] - 1), self.values[index]))
        } else {
            None
        }
    }

    pub(super) const fn get(&self, tag: TagId) -> Option<i32> {
        let mut index = 0;
        while let Some((listed, value)) = self.at(index) {
            if listed.0 == tag.0 {
                return Some(value);
            }
            index += 1;
        }
        None
    }

    pub(super) fn iter(self) -> impl Iterator<Item = (TagId, i32)> {
        (0..TAG_VALUES).map_while(move |index| self.at(index))
    }

    pub(super) fn is_valid(&self, range: RangeInclusive<i32>) -> bool {
        self.iter().all(|(tag, value)| tag.index() < TAGS && range.contains(&value))
    }
}
