//! Cutting one block of words into typed columns.

use bytemuck::Pod;

/// The words that `count` items take.
pub(crate) const fn words_for<T>(count: usize) -> usize {
    (count * size_of::<T>()).div_ceil(size_of::<u64>())
}

/// Cuts `count` items off the front of a block that was sized with [`words_for`].
#[inline]
pub(crate) fn take<'a, T: Pod>(block: &mut &'a [u64], count: usize) -> &'a [T] {
    let (words, rest) = block.split_at(words_for::<T>(count));
    *block = rest;
    bytemuck::cast_slice(&bytemuck::cast_slice::<u64, u8>(words)[..count * size_of::<T>()])
}

/// As [`take`], for writing.
#[inline]
pub(crate) fn take_mut<'a, T: Pod>(block: &mut &'a mut [u64], count: usize) -> &'a mut [T] {
    let (words, rest) = core::mem::take(block).split_at_mut(words_for::<T>(count));
    *block = rest;
    bytemuck::cast_slice_mut(
        &mut bytemuck::cast_slice_mut::<u64, u8>(words)[..count * size_of::<T>()],
    )
}

/// An item that is made of nothing but 32-bit numbers, as those.
pub(crate) fn words_of<T: Pod>(item: &T) -> &[u32] {
    bytemuck::cast_slice(core::slice::from_ref(item))
}

/// Declares a run of columns once, and derives from that its size, a struct of slices for reading
/// and one for writing.
macro_rules! columns {
    (
        $(#[$about:meta])*
        struct $shared:ident / $unique:ident ($sizes:ident: $sizes_type:ty) {
            $($(#[$field_about:meta])* $field:ident: [$item:ty; $count:expr],)+
        }
    ) => {
        $(#[$about])*
        #[derive(Clone, Copy)]
        #[allow(dead_code, reason = "some columns are only ever reached for writing")]
        pub(crate) struct $shared<'a> {
            $($(#[$field_about])* pub $field: &'a [$item],)+
        }

        $(#[$about])*
        pub(crate) struct $unique<'a> {
            $($(#[$field_about])* pub $field: &'a mut [$item],)+
        }

        impl<'a> $shared<'a> {
            pub(crate) const fn words($sizes: $sizes_type) -> usize {
                0 $(+ $crate::base::memory::words_for::<$item>($count))+
            }

            #[inline]
            pub(crate) fn carve(block: &mut &'a [u64], $sizes: $sizes_type) -> Self {
                Self { $($field: $crate::base::memory::take(block, $count),)+ }
            }
        }

        impl<'a> $unique<'a> {
            #[inline]
            pub(crate) fn carve(block: &mut &'a mut [u64], $sizes: $sizes_type) -> Self {
                Self { $($field: $crate::base::memory::take_mut(block, $count),)+ }
            }

            #[inline]
            #[allow(dead_code, reason = "not every run is read whole in mid-tick")]
            pub(crate) fn shared(&self) -> $shared<'_> {
                $shared { $($field: self.$field,)+ }
            }
        }
    };
}

pub(crate) use columns;
