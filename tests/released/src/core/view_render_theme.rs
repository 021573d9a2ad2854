// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::render::{Art, Colour, Image, PlainTheme, Sprite, Theme};
use leveret_core::{FactionId, Kind, KindId, TagId};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::render::Image
const _: () = {
    fn _traits_0<'a>(
        it: Image<'a>,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn new<'a>(width: u16, height: u16, pixels: &'a [[u8; 4]]) -> Option<Image<'a>> {
        <Image<'a>>::new(width, height, pixels)
    }
};

// leveret_core::render::PlainTheme
const _: () = {
    fn _fields(it: PlainTheme) {
        match it {
            self::PlainTheme => {}
        }
    }
    fn _traits_0(
        it: PlainTheme,
    ) -> impl Clone + Copy + Debug + Default + RefUnwindSafe + Send + Sync + Theme + Unpin + UnwindSafe
    {
        it
    }
    const _: [(&str, Colour); 8] = PlainTheme::PALETTE;
};

// leveret_core::render::Sprite
const _: () = {
    fn _variants<'a>(it: Sprite<'a>) {
        match it {
            Sprite::Art(field_0) => {
                let _: Art = field_0;
            }
            Sprite::Image(field_0) => {
                let _: Image<'a> = field_0;
            }
            _ => {}
        }
    }
    fn _traits_0<'a>(
        it: Sprite<'a>,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
};

// leveret_core::render::Theme
const _: () = {
    fn _object(it: &dyn Theme) {}
    fn faction_colour<This: Theme>(this: &This, faction: FactionId) -> Colour {
        <This as Theme>::faction_colour(this, faction)
    }
    fn faction_name<'this, This: Theme>(this: &'this This, faction: FactionId) -> &'this str {
        <This as Theme>::faction_name(this, faction)
    }
    fn sprite<'this, This: Theme>(this: &'this This, _id: KindId, kind: &Kind) -> Sprite<'this> {
        <This as Theme>::sprite(this, _id, kind)
    }
    fn ground<This: Theme>(this: &This) -> Option<Colour> {
        <This as Theme>::ground(this)
    }
    fn kind_name<'this, This: Theme>(this: &'this This, _id: KindId, kind: &Kind) -> &'this str {
        <This as Theme>::kind_name(this, _id, kind)
    }
    fn tag_name<'this, This: Theme>(this: &'this This, _tag: TagId) -> &'this str {
        <This as Theme>::tag_name(this, _tag)
    }
    struct Least;
    impl Theme for Least {}
    struct Most;
    impl Theme for Most {
        fn faction_colour(self: &Self, faction: FactionId) -> Colour {
            unreachable!()
        }
        fn faction_name(self: &Self, faction: FactionId) -> &str {
            unreachable!()
        }
        fn sprite(self: &Self, _id: KindId, kind: &Kind) -> Sprite<'_> {
            unreachable!()
        }
        fn ground(self: &Self) -> Option<Colour> {
            unreachable!()
        }
        fn kind_name(self: &Self, _id: KindId, kind: &Kind) -> &str {
            unreachable!()
        }
        fn tag_name(self: &Self, _tag: TagId) -> &str {
            unreachable!()
        }
    }
};
