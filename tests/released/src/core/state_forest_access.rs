// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Angle, Fixed, Forest, Period, Point, Rect, Tree, TreeId};
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Forest
const _: () = {
    fn _traits_0(it: Forest<'_>) -> impl Debug {
        it
    }
    fn _traits_1<'a>(
        it: Forest<'a>,
    ) -> impl Clone + Copy + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    fn standing<'a>(this: &Forest<'a>) -> u32 {
        <Forest<'a>>::standing(this)
    }
    fn stumps<'a>(this: &Forest<'a>) -> u32 {
        <Forest<'a>>::stumps(this)
    }
    fn awaiting_supervisor<'a>(this: &Forest<'a>) -> u32 {
        <Forest<'a>>::awaiting_supervisor(this)
    }
    fn grow_period<'a>(this: &Forest<'a>) -> Period {
        <Forest<'a>>::grow_period(this)
    }
    fn is_paused<'a>(this: &Forest<'a>) -> bool {
        <Forest<'a>>::is_paused(this)
    }
    fn get<'a>(this: &Forest<'a>, id: TreeId) -> Option<Tree> {
        <Forest<'a>>::get(this, id)
    }
    fn iter<'a>(this: &Forest<'a>) -> impl Iterator<Item = Tree> + use<'a> {
        <Forest<'a>>::iter(this)
    }
    fn in_rect<'a>(this: &Forest<'a>, area: Rect) -> impl Iterator<Item = Tree> + use<'a> {
        <Forest<'a>>::in_rect(this, area)
    }
    fn widest<'a>(this: &Forest<'a>) -> Fixed {
        <Forest<'a>>::widest(this)
    }
    fn nearest<'a>(this: &Forest<'a>, from: Point, within: Fixed) -> Option<Tree> {
        <Forest<'a>>::nearest(this, from, within)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::terrain::Forest;
    }
};

// leveret_core::Tree
const _: () = {
    fn _fields(it: Tree) {
        match it {
            Tree { id, position, species, look, facing, scale, radius, hp, age_ticks, .. } => {
                let _: TreeId = id;
                let _: Point = position;
                let _: u8 = species;
                let _: u8 = look;
                let _: Angle = facing;
                let _: Fixed = scale;
                let _: Fixed = radius;
                let _: u16 = hp;
                let _: Option<u16> = age_ticks;
            }
        }
    }
    fn _traits_0(
        it: Tree,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn is_standing(this: &Tree) -> bool {
        Tree::is_standing(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::terrain::Tree;
    }
};

// leveret_core::TreeId
const _: () = {
    fn _traits_0(
        it: TreeId,
    ) -> impl Clone
    + Copy
    + Debug
    + Eq
    + Hash
    + PartialEq
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_core::terrain::TreeId;
    }
};
