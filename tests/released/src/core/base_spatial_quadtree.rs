// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Point, QuadTree, QuadTreeFull, Rect};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::QuadTree
const _: () = {
    fn _traits_0<S: AsRef<[u64]>>(it: QuadTree<S>) -> impl Debug {
        it
    }
    fn _traits_1<S: Clone>(it: QuadTree<S>) -> impl Clone {
        it
    }
    fn _traits_2<S: Copy>(it: QuadTree<S>) -> impl Copy {
        it
    }
    fn _traits_3<S>(it: QuadTree<S>) -> impl RefUnwindSafe
    where
        S: RefUnwindSafe,
    {
        it
    }
    fn _traits_4<S>(it: QuadTree<S>) -> impl Send
    where
        S: Send,
    {
        it
    }
    fn _traits_5<S>(it: QuadTree<S>) -> impl Sync
    where
        S: Sync,
    {
        it
    }
    fn _traits_6<S>(it: QuadTree<S>) -> impl Unpin
    where
        S: Unpin,
    {
        it
    }
    fn _traits_7<S>(it: QuadTree<S>) -> impl UnwindSafe
    where
        S: UnwindSafe,
    {
        it
    }
    const _: usize = <QuadTree<()>>::LIMIT;
    const fn words(boxes: usize, nodes: usize) -> usize {
        <QuadTree<()>>::words(boxes, nodes)
    }
    fn new<S: AsRef<[u64]> + AsMut<[u64]>>(
        block: S,
        boxes: usize,
        nodes: usize,
        region: Rect,
    ) -> Option<QuadTree<S>> {
        <QuadTree<S>>::new(block, boxes, nodes, region)
    }
    fn clear<S: AsRef<[u64]> + AsMut<[u64]>>(this: &mut QuadTree<S>) {
        <QuadTree<S>>::clear(this)
    }
    fn insert<S: AsRef<[u64]> + AsMut<[u64]>>(
        this: &mut QuadTree<S>,
        bounds: Rect,
        value: u32,
    ) -> Result<(), QuadTreeFull> {
        <QuadTree<S>>::insert(this, bounds, value)
    }
    fn len<S: AsRef<[u64]>>(this: &QuadTree<S>) -> usize {
        <QuadTree<S>>::len(this)
    }
    fn is_empty<S: AsRef<[u64]>>(this: &QuadTree<S>) -> bool {
        <QuadTree<S>>::is_empty(this)
    }
    fn in_rect<S: AsRef<[u64]>>(this: &QuadTree<S>, area: Rect) -> impl Iterator<Item = u32> {
        <QuadTree<S>>::in_rect(this, area)
    }
    fn on_segment<S: AsRef<[u64]>>(
        this: &QuadTree<S>,
        from: Point,
        to: Point,
    ) -> impl Iterator<Item = u32> {
        <QuadTree<S>>::on_segment(this, from, to)
    }
    fn pairs<S: AsRef<[u64]>>(this: &QuadTree<S>) -> impl Iterator<Item = (u32, u32)> {
        <QuadTree<S>>::pairs(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::containers::QuadTree;
    }
};

// leveret_core::QuadTreeFull
const _: () = {
    fn _traits_0(
        it: QuadTreeFull,
    ) -> impl Clone
    + Copy
    + Debug
    + Display
    + Eq
    + Error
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
        use leveret_core::containers::QuadTreeFull;
    }
};
