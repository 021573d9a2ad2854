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

/// Does what [`take`] does, for writing.
#[inline]
pub(crate) fn take_mut<'a, T: Pod>(block: &mut &'a mut [u64], count: usize) -> &'a mut [T] {
    let (words, rest) = core::mem::take(block).split_at_mut(words_for::<T>(count));
    *block = rest;
    bytemuck::cast_slice_mut(
        &mut bytemuck::cast_slice_mut::<u64, u8>(words)[..count * size_of::<T>()],
    )
}

/// Declares a run of columns once, and derives from that its size, a struct of slices for reading
/// and one for writing.
///
/// Columns in a `rows` section give their items for each row. They are also listed by
/// `row_columns`, so that a sort moves every one of them.
macro_rules! columns {
    (
        $(#[$about:meta])*
        struct $shared:ident / $unique:ident ($sizes:ident: $sizes_type:ty) {
            rows ($rows:expr) {
                $($(#[$field_about:meta])* $field:ident: [$item:ty; $per_row:expr],)+
            }
            $($other_columns:tt)*
        }
    ) => {
        $crate::base::memory::columns! {
            $(#[$about])*
            struct $shared / $unique ($sizes: $sizes_type) {
                $($(#[$field_about])* $field: [$item; $per_row * $rows],)+
                $($other_columns)*
            }
        }

        // A sort moves whole words, and would leave a narrower column behind.
        $(const _: () = assert!(size_of::<$item>() % 4 == 0, "a row column must hold whole words");)+

        impl $unique<'_> {
            /// Every column that is kept by row, as 32-bit words.
            #[inline]
            pub(crate) fn row_columns(&mut self) -> [&mut [u32]; [$(stringify!($field)),+].len()] {
                [$(bytemuck::cast_slice_mut(self.$field)),+]
            }
        }
    };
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
