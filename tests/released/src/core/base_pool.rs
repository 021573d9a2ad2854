// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Handle, Pool, PoolLink};
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Handle
const _: () = {
    fn _traits_0(
        it: Handle,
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
    const fn serial(this: Handle) -> u64 {
        Handle::serial(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::containers::Handle;
    }
};

// leveret_core::Pool
const _: () = {
    fn _traits_0<T, Items, Links>(it: Pool<T, Items, Links>) -> impl RefUnwindSafe
    where
        Items: RefUnwindSafe,
        Links: RefUnwindSafe,
        T: RefUnwindSafe,
    {
        it
    }
    fn _traits_1<T, Items, Links>(it: Pool<T, Items, Links>) -> impl Send
    where
        Items: Send,
        Links: Send,
        T: Send,
    {
        it
    }
    fn _traits_2<T, Items, Links>(it: Pool<T, Items, Links>) -> impl Sync
    where
        Items: Sync,
        Links: Sync,
        T: Sync,
    {
        it
    }
    fn _traits_3<T, Items, Links>(it: Pool<T, Items, Links>) -> impl Unpin
    where
        Items: Unpin,
        Links: Unpin,
        T: Unpin,
    {
        it
    }
    fn _traits_4<T, Items, Links>(it: Pool<T, Items, Links>) -> impl UnwindSafe
    where
        Items: UnwindSafe,
        Links: UnwindSafe,
        T: UnwindSafe,
    {
        it
    }
    fn _traits_5<T: Clone, Items: Clone, Links: Clone>(it: Pool<T, Items, Links>) -> impl Clone {
        it
    }
    fn _traits_6<T: Copy + Debug, Items: AsRef<[T]>, Links: AsRef<[PoolLink]>>(
        it: Pool<T, Items, Links>,
    ) -> impl Debug {
        it
    }
    fn new<T: Copy, Items: AsRef<[T]>, Links: AsRef<[PoolLink]>>(
        items: Items,
        links: Links,
    ) -> Pool<T, Items, Links> {
        <Pool<T, Items, Links>>::new(items, links)
    }
    fn capacity<T: Copy, Items: AsRef<[T]>, Links: AsRef<[PoolLink]>>(
        this: &Pool<T, Items, Links>,
    ) -> usize {
        <Pool<T, Items, Links>>::capacity(this)
    }
    fn len<T: Copy, Items: AsRef<[T]>, Links: AsRef<[PoolLink]>>(
        this: &Pool<T, Items, Links>,
    ) -> usize {
        <Pool<T, Items, Links>>::len(this)
    }
    fn is_empty<T: Copy, Items: AsRef<[T]>, Links: AsRef<[PoolLink]>>(
        this: &Pool<T, Items, Links>,
    ) -> bool {
        <Pool<T, Items, Links>>::is_empty(this)
    }
    fn taken<T: Copy, Items: AsRef<[T]>, Links: AsRef<[PoolLink]>>(
        this: &Pool<T, Items, Links>,
    ) -> u64 {
        <Pool<T, Items, Links>>::taken(this)
    }
    fn refused<T: Copy, Items: AsRef<[T]>, Links: AsRef<[PoolLink]>>(
        this: &Pool<T, Items, Links>,
    ) -> u64 {
        <Pool<T, Items, Links>>::refused(this)
    }
    fn items<'this, T: Copy, Items: AsRef<[T]>, Links: AsRef<[PoolLink]>>(
        this: &'this Pool<T, Items, Links>,
    ) -> &'this [T] {
        <Pool<T, Items, Links>>::items(this)
    }
    fn get<'this, T: Copy, Items: AsRef<[T]>, Links: AsRef<[PoolLink]>>(
        this: &'this Pool<T, Items, Links>,
        handle: Handle,
    ) -> Option<&'this T> {
        <Pool<T, Items, Links>>::get(this, handle)
    }
    fn handle_at<T: Copy, Items: AsRef<[T]>, Links: AsRef<[PoolLink]>>(
        this: &Pool<T, Items, Links>,
        index: usize,
    ) -> Option<Handle> {
        <Pool<T, Items, Links>>::handle_at(this, index)
    }
    fn take<
        T: Copy,
        Items: AsRef<[T]> + AsMut<[T]>,
        Links: AsRef<[PoolLink]> + AsMut<[PoolLink]>,
    >(
        this: &mut Pool<T, Items, Links>,
        item: T,
    ) -> Result<Handle, T> {
        <Pool<T, Items, Links>>::take(this, item)
    }
    fn give_back<
        T: Copy,
        Items: AsRef<[T]> + AsMut<[T]>,
        Links: AsRef<[PoolLink]> + AsMut<[PoolLink]>,
    >(
        this: &mut Pool<T, Items, Links>,
        handle: Handle,
    ) -> Option<T> {
        <Pool<T, Items, Links>>::give_back(this, handle)
    }
    fn retain<
        T: Copy,
        Items: AsRef<[T]> + AsMut<[T]>,
        Links: AsRef<[PoolLink]> + AsMut<[PoolLink]>,
    >(
        this: &mut Pool<T, Items, Links>,
        keep: impl FnMut(&mut T) -> bool,
    ) {
        <Pool<T, Items, Links>>::retain(this, keep)
    }
    fn items_mut<
        'this,
        T: Copy,
        Items: AsRef<[T]> + AsMut<[T]>,
        Links: AsRef<[PoolLink]> + AsMut<[PoolLink]>,
    >(
        this: &'this mut Pool<T, Items, Links>,
    ) -> &'this mut [T] {
        <Pool<T, Items, Links>>::items_mut(this)
    }
    fn get_mut<
        'this,
        T: Copy,
        Items: AsRef<[T]> + AsMut<[T]>,
        Links: AsRef<[PoolLink]> + AsMut<[PoolLink]>,
    >(
        this: &'this mut Pool<T, Items, Links>,
        handle: Handle,
    ) -> Option<&'this mut T> {
        <Pool<T, Items, Links>>::get_mut(this, handle)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::containers::Pool;
    }
};

// leveret_core::PoolLink
const _: () = {
    fn _is(it: PoolLink) -> [u32; 4] {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_core::containers::PoolLink;
    }
};
