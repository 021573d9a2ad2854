//! A fixed-capacity pool whose live items lie side by side.

use core::fmt;
use core::marker::PhantomData;

/// The bookkeeping for one place in a [`Pool`]. It may start as anything.
pub type PoolLink = [u32; 4];

/// This word of link `i` is the slot of the item at index `i`. Past the live items, it lists the
/// free slots.
const SLOT: usize = 0;
/// This word of link `s` is the index of the item in slot `s`. The item's serial number follows in
/// two words.
const INDEX: usize = 1;
const SERIAL: usize = 2;

/// Names one item of a [`Pool`] until it is given back, and never another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle {
    pub(crate) slot: u32,
    serial: u64,
}

impl Handle {
    /// How many items the pool had taken before this one.
    pub const fn serial(self) -> u64 {
        self.serial
    }
}

/// These counts are the part of a pool that is not in its storage.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PoolCounts {
    pub len: u32,
    /// Links beyond this have never been used, and may hold anything.
    linked: u32,
    pub taken: u64,
    pub refused: u64,
}

/// A fixed-capacity pool, with constant-time take and give-back.
///
/// Its live items are contiguous, so a loop over them never visits a free place; giving one back
/// moves the last into its place. When it is full, it hands the item back and counts the refusal.
///
/// ```
/// use leveret_core::{Pool, PoolLink};
///
/// let mut sparks = Pool::new(['.'; 2], [PoolLink::default(); 2]);
/// let first = sparks.take('a').unwrap();
/// let second = sparks.take('b').unwrap();
/// assert_eq!((sparks.take('c'), sparks.refused()), (Err('c'), 1));
///
/// assert_eq!(sparks.give_back(first), Some('a'));
/// assert_eq!((sparks.items(), sparks.get(first), sparks.get(second)), (&['b'][..], None, Some(&'b')));
/// ```
#[derive(Clone)]
pub struct Pool<T, Items, Links> {
    items: Items,
    links: Links,
    counts: PoolCounts,
    item: PhantomData<T>,
}

impl<T: Copy, Items: AsRef<[T]>, Links: AsRef<[PoolLink]>> Pool<T, Items, Links> {
    /// An empty pool in two arrays, slices or vectors, which may hold anything. The shorter of them
    /// sets its capacity.
    pub fn new(items: Items, links: Links) -> Self {
        Self::reopen(items, links, PoolCounts::default())
    }

    pub(crate) fn reopen(items: Items, links: Links, counts: PoolCounts) -> Self {
        Self { items, links, counts, item: PhantomData }
    }

    pub(crate) fn counts(&self) -> PoolCounts {
        self.counts
    }

    /// The most items that the pool can hold.
    #[inline]
    pub fn capacity(&self) -> usize {
        self.items.as_ref().len().min(self.links.as_ref().len()).min(u32::MAX as usize)
    }

    /// How many items are live.
    #[inline]
    pub fn len(&self) -> usize {
        self.counts.len as usize
    }

    /// Whether no item is live.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many items the pool has ever taken.
    pub fn taken(&self) -> u64 {
        self.counts.taken
    }

    /// How many items the pool has had no room for.
    pub fn refused(&self) -> u64 {
        self.counts.refused
    }

    /// The live items.
    #[inline]
    pub fn items(&self) -> &[T] {
        &self.items.as_ref()[..self.len()]
    }

    /// The item that `handle` names, unless it has been given back.
    #[inline]
    pub fn get(&self, handle: Handle) -> Option<&T> {
        self.index_of(handle).map(|index| &self.items()[index])
    }

    /// The handle of the item at this index of [`items`](Self::items).
    #[inline]
    pub fn handle_at(&self, index: usize) -> Option<Handle> {
        let links = self.links.as_ref();
        let slot = links[..self.len()].get(index)?[SLOT];
        let link = links[slot as usize];
        Some(Handle { slot, serial: u64::from(link[SERIAL + 1]) << 32 | u64::from(link[SERIAL]) })
    }

    #[inline]
    fn index_of(&self, handle: Handle) -> Option<usize> {
        let index = self.links.as_ref().get(handle.slot as usize)?[INDEX] as usize;
        (self.handle_at(index) == Some(handle)).then_some(index)
    }
}

impl<T: Copy, Items: AsRef<[T]> + AsMut<[T]>, Links: AsRef<[PoolLink]> + AsMut<[PoolLink]>>
    Pool<T, Items, Links>
{
    /// Takes an item in, or hands it back if there is no room.
    #[inline]
    pub fn take(&mut self, item: T) -> Result<Handle, T> {
        let PoolCounts { len, linked, taken: serial, .. } = self.counts;
        if self.len() == self.capacity() {
            self.counts.refused += 1;
            return Err(item);
        }
        let links = self.links.as_mut();
        if len == linked {
            links[len as usize][SLOT] = len;
            self.counts.linked += 1;
        }
        let slot = links[len as usize][SLOT];
        links[slot as usize][INDEX..].copy_from_slice(&[len, serial as u32, (serial >> 32) as u32]);
        self.items.as_mut()[len as usize] = item;
        self.counts.len = len + 1;
        self.counts.taken = serial + 1;
        Ok(Handle { slot, serial })
    }

    /// Removes the item that `handle` names, unless it has been given back already.
    #[inline]
    pub fn give_back(&mut self, handle: Handle) -> Option<T> {
        self.index_of(handle).map(|index| self.give_back_at(index))
    }

    /// Visits every item once, and gives back those for which `keep` is false.
    #[inline]
    pub fn retain(&mut self, mut keep: impl FnMut(&mut T) -> bool) {
        // The loop runs backwards, so that any item that moves into a freed place has been visited.
        for index in (0..self.len()).rev() {
            if !keep(&mut self.items.as_mut()[index]) {
                self.give_back_at(index);
            }
        }
    }

    /// The live items, for changing.
    #[inline]
    pub fn items_mut(&mut self) -> &mut [T] {
        &mut self.items.as_mut()[..self.counts.len as usize]
    }

    /// The item that `handle` names, for changing.
    #[inline]
    pub fn get_mut(&mut self, handle: Handle) -> Option<&mut T> {
        self.index_of(handle).map(|index| &mut self.items_mut()[index])
    }

    #[inline]
    fn give_back_at(&mut self, index: usize) -> T {
        self.counts.len -= 1;
        let items = self.items.as_mut();
        let links = self.links.as_mut();
        let last = self.counts.len as usize;
        let item = items[index];
        let freed = links[index][SLOT];
        let moved = links[last][SLOT];
        items[index] = items[last];
        links[index][SLOT] = moved;
        links[last][SLOT] = freed;
        links[moved as usize][INDEX] = index as u32;
        item
    }
}

impl<T: Copy + fmt::Debug, Items: AsRef<[T]>, Links: AsRef<[PoolLink]>> fmt::Debug
    for Pool<T, Items, Links>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.items()).finish()
    }
}
