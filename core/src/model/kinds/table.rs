//! The macro behind the table of traits.

/// Declares each trait of a kind once.
///
/// From that come the stored struct and its record, the hare, the accessors, the check of each
/// range, and the keys of scenario files and spreadsheets. The heading names the struct, the lists of
/// its keys and their meanings, and the methods of `Kind` that lead to it. An entry has these lines, in this order.
///
/// | Line | Meaning |
/// |---|---|
/// | `name: type` | The stored field. Lengths are raw |
/// | `hare` | Its value in the hare, at 30 ticks a second |
/// | `key` | Its key in a file, and its [`Measure`](super::Measure). A dot parts a table from its key |
/// | `means` | What the key means, in a file's units. The schema shows it |
/// | `by_default` | Its default in words, where the hare's value does not give it |
/// | `called` | Its name in a [`SetupError`](crate::SetupError), where that is not the key |
/// | `since` | The first version of the rules in which it may be set, where that is not 1 |
/// | `needs_conditions` | Whether setting it takes the room for each unit's condition |
/// | `get`, `set` | Its public accessors, with their type. The getter takes the entry's comment |
/// | `record` | Options for the stored field, as in [`record!`](crate::base::codec::record) |
macro_rules! traits {
    (
    $(#[$struct_about:meta])*
    struct $name:ident, listed in $list:ident / $meanings:ident, at $read:ident / $write:ident;

    $(
        $(#[$about:meta])*
        $field:ident: $stored:ty {
            hare: $hare:expr,
            $(
                key: $key:literal is $measure:expr,
                means: $means:literal,
                $(by_default: $by_default:literal,)?
                $(called: $called:literal,)?
                $(since: $since:literal,)?
            )?
            $(needs_conditions: $needs_conditions:literal,)?
            $(get: $get:ident -> $get_type:ident,)?
            $(set: $set:ident($set_type:ident),)?
            $(record: $($option:ident($($value:expr)?)).+,)?
        }
    )+) => {
        $crate::base::codec::record! {
            $(#[$struct_about])*
            #[derive(Clone, Copy, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
            #[repr(C)]
            pub(crate) struct $name {
                $($(#[$about])* pub $field: $stored $(=> $($option($($value)?)).+)?,)+
            }
        }

        #[allow(dead_code, reason = "not every part of a kind needs every check")]
        impl $name {
            pub(super) const HARE: Self = Self { $($field: $hare,)+ };

            /// The name of the first trait that is set out of its range, if any is.
            pub(super) fn first_out_of_range(&self) -> Option<&'static str> {
                $($(if self.$field != Self::HARE.$field && !$measure.admits(self.$field.into()) {
                    return Some([$($called,)? $key][0]);
                })?)+
                None
            }

            /// The key of the first trait that is set and needs later rules than this version, if any does.
            pub(crate) fn first_later_than(&self, version: u32) -> Option<&'static str> {
                $($($(if version < $since && self.$field != Self::HARE.$field {
                    return Some($key);
                })?)?)+
                None
            }

            pub(super) fn sets_any_that_needs_conditions(&self) -> bool {
                false $($(|| $needs_conditions && self.$field != Self::HARE.$field)?)+
            }
        }

        impl Kind {
            $(
                accessor! {
                    get $(#[$about])* $read $field $($get -> $get_type)?
                }
                accessor! { set $write $field $($get)?, $($set($set_type))? }
            )+
        }

        const $list: &[Trait] = &[$($(Trait {
            // Only `Debug` shows it, and a page has no use for that.
            field: if cfg!(small_module) { "" } else { stringify!($field) },
            key: $key,
            measure: $measure,
            since: [$($since,)? 1][0],
            get: |kind| kind.$read().$field.into(),
            set: |kind, raw| {
                if let Some(traits) = kind.$write() {
                    traits.$field = raw as $stored;
                }
            },
        },)?)+];

        const $meanings: &[Meaning] = &[$($(Meaning {
            text: $means,
            by_default: [$(Some($by_default),)? None][0],
        },)?)+];
    };
}

/// Declares one accessor, with the conversion between its public type and the stored one.
macro_rules! accessor {
    (get $(#[$about:meta])* $read:ident $field:ident) => {};
    (get $(#[$about:meta])* $read:ident $field:ident $get:ident -> $type:ident) => {
        $(#[$about])*
        #[inline]
        pub const fn $get(&self) -> $type {
            accessor!(load $type, self.$read().$field)
        }
    };
    (set $write:ident $field:ident $($get:ident)?, $set:ident($type:ident)) => {
        #[doc = concat!(
            "Sets [`", accessor!(name $($get)? $field), "`](Self::",
            accessor!(name $($get)? $field), ")."
        )]
        #[must_use]
        #[cfg_attr(small_module, inline(never))]
        pub const fn $set(mut self, $field: $type) -> Self {
            if let Some(traits) = self.$write() {
                traits.$field = accessor!(store $type, $field);
            }
            self
        }
    };
    (set $write:ident $field:ident $($get:ident)?,) => {};
    (name $first:ident $($other:ident)?) => { stringify!($first) };
    (load u16, $raw:expr) => { $raw as u16 };
    (load bool, $raw:expr) => { $raw != 0 };
    (load Chance, $raw:expr) => { Chance($raw) };
    (load Targeting, $raw:expr) => { Targeting::from_code($raw) };
    (load Amount, $raw:expr) => { Amount($raw) };
    (load $type:ident, $raw:expr) => { $type::from_bits($raw) };
    (store u16, $value:expr) => { $value as _ };
    (store bool, $value:expr) => { $value as _ };
    (store Targeting, $value:expr) => { $value as _ };
    (store Amount, $value:expr) => { $value.0 };
    (store $type:ident, $value:expr) => { $value.to_bits() };
}

pub(super) use {accessor, traits};
