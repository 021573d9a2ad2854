//! The part of a kind or an obstacle that only a build with the feature `combat` has room for.

use bytemuck::Zeroable;

use crate::base::codec::stream::{Reader, Writer};
use crate::base::codec::{Codec, Form};
use crate::model::limits::HAS_COMBAT;

/// A value that takes no room without the feature, which spares a chip's stack and flash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Optional<T> {
    room: [T; HAS_COMBAT as usize],
    /// Whether it was changed in a build with no room for it. Building a world then refuses it.
    pub(crate) is_lost: bool,
}

impl<T: Copy> Optional<T> {
    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) const fn new(value: &T) -> Self {
        Self { room: [*value; _], is_lost: false }
    }

    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) const fn get(&self) -> Option<&T> {
        self.room.first()
    }

    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) const fn get_mut(&mut self) -> Option<&mut T> {
        self.is_lost = !HAS_COMBAT;
        self.room.first_mut()
    }
}

impl<T: Codec + Copy + Zeroable> Codec for Optional<T> {
    const WORDS: usize = if HAS_COMBAT { T::WORDS } else { 0 };
    const FORM: Form = if HAS_COMBAT { T::FORM } else { Form::Record(&[]) };

    fn encode(self, out: &mut Writer<'_>) {
        self.room.into_iter().for_each(|value| value.encode(out));
    }

    fn decode(from: &mut Reader<'_>) -> Option<Self> {
        Some(Self::new(&if HAS_COMBAT { from.take()? } else { T::zeroed() }))
    }
}
