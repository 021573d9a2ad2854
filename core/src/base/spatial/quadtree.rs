//! A quadtree for boxes of any size.

use core::fmt;

use bytemuck::{Pod, Zeroable};

use crate::base::math::{Point, Rect, Vector};
use crate::base::memory::columns;

/// No node is split below this depth, however many boxes share a centre.
const MAX_DEPTH: u32 = 16;
/// A leaf that holds this many boxes is split before it takes another.
const LEAF_BOXES: u32 = 8;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Bounds {
    min: Vector,
    max: Vector,
    layers: u32,
}

impl Bounds {
    const EMPTY: Self = Self {
        min: Vector::new(i32::MAX, i32::MAX),
        max: Vector::new(i32::MIN, i32::MIN),
        layers: 0,
    };

    #[inline]
    fn new(area: Rect, layers: u32) -> Self {
        Self { min: area.min.raw(), max: area.max.raw(), layers }
    }

    #[inline]
    fn rect(&self) -> Rect {
        Rect { min: self.min.point(), max: self.max.point() }
    }

    #[inline]
    fn centre(&self) -> Vector {
        Vector::new(self.min.x.midpoint(self.max.x), self.min.y.midpoint(self.max.y))
    }

    #[inline]
    fn include(&mut self, other: &Self) {
        self.min = Vector::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y));
        self.max = Vector::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y));
        self.layers |= other.layers;
    }

    /// Returns the quarter of this region that holds `place`.
    #[inline]
    fn quarter_of(&self, place: Vector) -> usize {
        let middle = self.centre();
        usize::from(place.x > middle.x) | usize::from(place.y > middle.y) << 1
    }

    #[inline]
    fn narrow_to(&mut self, quarter: usize) {
        let middle = self.centre();
        *(if quarter & 1 == 0 { &mut self.max.x } else { &mut self.min.x }) = middle.x;
        *(if quarter & 2 == 0 { &mut self.max.y } else { &mut self.min.y }) = middle.y;
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Node {
    /// The bounds enclose everything below the node, so a box that straddles a dividing line is
    /// still found.
    bounds: Bounds,
    /// This is the index of the first of four children, or `NONE` in a leaf.
    children: u32,
    /// A walk goes to this node when it is done with the present one, so that it needs no stack.
    after: u32,
    first_entry: u32,
    entry_count: u32,
}

impl Node {
    const fn leaf(after: u32) -> Self {
        Self { bounds: Bounds::EMPTY, children: NONE, after, first_entry: NONE, entry_count: 0 }
    }

    #[inline]
    fn hold(&mut self, index: u32, entry: &mut Entry) {
        self.bounds.include(&entry.bounds);
        entry.next = core::mem::replace(&mut self.first_entry, index);
        self.entry_count += 1;
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Entry {
    bounds: Bounds,
    value: u32,
    next: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Head {
    region: Bounds,
    nodes: u32,
    entries: u32,
}

/// How many boxes a tree has room for, and how many nodes besides its root.
#[derive(Clone, Copy)]
pub(crate) struct QuadTreeSizes {
    boxes: usize,
    nodes: usize,
}

columns! {
    struct QuadTreeColumns / QuadTreeColumnsMut (sizes: QuadTreeSizes) {
        head: [Head; 1],
        entries: [Entry; sizes.boxes],
        nodes: [Node; sizes.nodes + 1],
    }
}

/// A quadtree has no room for another box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct QuadTreeFull;

impl fmt::Display for QuadTreeFull {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the quadtree is full")
    }
}

impl core::error::Error for QuadTreeFull {}

/// An allocation-free quadtree of boxes, each with a number of your choosing.
///
/// A box is filed by its centre, and every node is fitted round what it holds, so large and
/// straddling boxes cost no more than others. When the nodes run out, leaves grow long: queries get
/// slower, never wrong. To move boxes, [`clear`](Self::clear) the tree and insert them again.
///
/// ```
/// use leveret_core::{QuadTree, Rect};
///
/// let block = [0; QuadTree::words(100, 64)];
/// let mut tree = QuadTree::new(block, 100, 64, Rect::whole(0, 0, 1000, 1000)).unwrap();
/// tree.insert(Rect::whole(400, 400, 600, 600), 7)?;
/// tree.insert(Rect::whole(590, 0, 610, 450), 8)?;
///
/// assert!(tree.in_rect(Rect::whole(0, 500, 450, 510)).eq([7]));
/// assert!(tree.pairs().eq([(7, 8)]));
/// # Ok::<(), leveret_core::QuadTreeFull>(())
/// ```
#[derive(Clone, Copy)]
pub struct QuadTree<S> {
    block: S,
    sizes: QuadTreeSizes,
}

impl QuadTree<()> {
    /// The most boxes, and the most nodes, that a tree may have.
    pub const LIMIT: usize = 1 << 24;

    /// The words of storage for `boxes` boxes, and `nodes` nodes besides the root; or 0 if either
    /// is over [`LIMIT`](Self::LIMIT). Half as many nodes as boxes is plenty for most scenes.
    pub const fn words(boxes: usize, nodes: usize) -> usize {
        if boxes > Self::LIMIT || nodes > Self::LIMIT {
            0
        } else {
            QuadTreeColumns::words(QuadTreeSizes { boxes, nodes })
        }
    }
}

impl<S: AsRef<[u64]> + AsMut<[u64]>> QuadTree<S> {
    /// An empty tree that divides `region`. Boxes may lie outside that, at some cost in speed.
    ///
    /// Returns `None` if the block is shorter than [`words`](QuadTree::words), or a size is over
    /// the limit.
    pub fn new(block: S, boxes: usize, nodes: usize, region: Rect) -> Option<Self> {
        if !(1..=block.as_ref().len()).contains(&QuadTree::words(boxes, nodes)) {
            return None;
        }
        let mut tree = Self::reopen(block, boxes, nodes);
        tree.columns_mut().head[0].region = Bounds::new(region, 0);
        tree.clear();
        Some(tree)
    }

    /// Removes every box.
    pub fn clear(&mut self) {
        let QuadTreeColumnsMut { head, nodes, .. } = self.columns_mut();
        head[0].nodes = 1;
        head[0].entries = 0;
        nodes[0] = Node::leaf(NONE);
    }

    /// Adds a box, which queries will report as `value`.
    pub fn insert(&mut self, bounds: Rect, value: u32) -> Result<(), QuadTreeFull> {
        self.insert_in_layers(bounds, value, 1)
    }

    /// Adds a box that only searches for one of these layers will see.
    pub(crate) fn insert_in_layers(
        &mut self,
        bounds: Rect,
        value: u32,
        layers: u32,
    ) -> Result<(), QuadTreeFull> {
        let mut columns = self.columns_mut();
        let bounds = Bounds::new(bounds, layers);
        let index = columns.head[0].entries;
        *columns.entries.get_mut(index as usize).ok_or(QuadTreeFull)? =
            Entry { bounds, value, next: NONE };
        columns.head[0].entries += 1;
        columns.file(index);
        Ok(())
    }

    /// Gives the box of `value`, which was `old`, other bounds and layers. It says whether there was one.
    ///
    /// The nodes that held it stay as wide as they were, so a tree should be built afresh after many moves.
    pub(crate) fn move_box(&mut self, value: u32, old: Rect, new: Rect, layers: u32) -> bool {
        let mut columns = self.columns_mut();
        let Some(index) = columns.unfile(value, Bounds::new(old, 0).centre()) else { return false };
        columns.entries[index as usize].bounds = Bounds::new(new, layers);
        columns.file(index);
        true
    }

    fn columns_mut(&mut self) -> QuadTreeColumnsMut<'_> {
        QuadTreeColumnsMut::carve(&mut self.block.as_mut(), self.sizes)
    }
}

impl QuadTreeColumnsMut<'_> {
    /// Puts an entry in the leaf for its centre.
    fn file(&mut self, index: u32) {
        let bounds = self.entries[index as usize].bounds;
        let mut region = self.head[0].region;
        let mut at = 0;
        for _ in 0..MAX_DEPTH {
            if self.nodes[at].children == NONE && !self.split(at, &region) {
                break;
            }
            self.nodes[at].bounds.include(&bounds);
            let quarter = region.quarter_of(bounds.centre());
            region.narrow_to(quarter);
            at = self.nodes[at].children as usize + quarter;
        }
        self.nodes[at].hold(index, &mut self.entries[index as usize]);
    }

    /// Takes the entry of `value` out of the leaf for a place, and gives its index.
    fn unfile(&mut self, value: u32, centre: Vector) -> Option<u32> {
        let mut region = self.head[0].region;
        let mut at = 0;
        while self.nodes[at].children != NONE {
            let quarter = region.quarter_of(centre);
            region.narrow_to(quarter);
            at = self.nodes[at].children as usize + quarter;
        }
        let leaf = &mut self.nodes[at];
        let mut earlier = None;
        let mut index = leaf.first_entry;
        while self.entries.get(index as usize)?.value != value {
            earlier = Some(index as usize);
            index = self.entries[index as usize].next;
        }
        let next = self.entries[index as usize].next;
        *earlier.map_or(&mut leaf.first_entry, |earlier| &mut self.entries[earlier].next) = next;
        leaf.entry_count -= 1;
        Some(index)
    }

    /// Hands a leaf's boxes down to four new children, if it is full and there are nodes to spare.
    fn split(&mut self, at: usize, region: &Bounds) -> bool {
        let parent = self.nodes[at];
        let first = self.head[0].nodes;
        if parent.entry_count < LEAF_BOXES || first as usize + 4 > self.nodes.len() {
            return false;
        }
        self.head[0].nodes += 4;
        self.nodes[at] = Node { children: first, first_entry: NONE, entry_count: 0, ..parent };
        let children = &mut self.nodes[first as usize..][..4];
        children.copy_from_slice(&[first + 1, first + 2, first + 3, parent.after].map(Node::leaf));
        let mut index = parent.first_entry;
        while let Some(entry) = self.entries.get_mut(index as usize) {
            let next = entry.next;
            children[region.quarter_of(entry.bounds.centre())].hold(index, entry);
            index = next;
        }
        true
    }
}

impl<S: AsRef<[u64]>> QuadTree<S> {
    /// Reopens a tree that `new` made in this block with the same sizes.
    pub(crate) fn reopen(block: S, boxes: usize, nodes: usize) -> Self {
        Self { block, sizes: QuadTreeSizes { boxes, nodes } }
    }

    /// The number of boxes in the tree.
    pub fn len(&self) -> usize {
        self.columns().head[0].entries as usize
    }

    /// Whether the tree holds no boxes.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The boxes that touch `area`.
    pub fn in_rect(&self, area: Rect) -> impl Iterator<Item = u32> {
        let mut walk = Walk::new(self.columns());
        core::iter::from_fn(move || walk.next(u32::MAX, |bounds| bounds.intersects(area)))
    }

    /// The boxes that the segment between two points touches.
    pub fn on_segment(&self, from: Point, to: Point) -> impl Iterator<Item = u32> {
        let mut walk = Walk::new(self.columns());
        core::iter::from_fn(move || walk.next(u32::MAX, |bounds| segment_touches(from, to, bounds)))
    }

    /// Every pair of boxes that touch, once, with the one inserted first on the left.
    pub fn pairs(&self) -> impl Iterator<Item = (u32, u32)> {
        let columns = self.columns();
        columns.entries[..self.len()].iter().enumerate().flat_map(move |(index, entry)| {
            let mut walk = Walk::new(columns);
            let area = entry.bounds.rect();
            core::iter::from_fn(move || walk.next_entry(u32::MAX, |bounds| bounds.intersects(area)))
                .filter(move |&other| other > index)
                .map(move |other| (entry.value, columns.entries[other].value))
        })
    }

    fn columns(&self) -> QuadTreeColumns<'_> {
        QuadTreeColumns::carve(&mut self.block.as_ref(), self.sizes)
    }
}

impl<'a> QuadTree<&'a [u64]> {
    /// Starts a walk that borrows the block, and so may outlive this handle.
    #[cfg_attr(all(vector_unit, not(small_module)), inline(always))]
    pub(crate) fn walk(mut self) -> Walk<'a> {
        Walk::new(QuadTreeColumns::carve(&mut self.block, self.sizes))
    }
}

impl<S: AsRef<[u64]>> fmt::Debug for QuadTree<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("QuadTree").field("len", &self.len()).finish_non_exhaustive()
    }
}

/// A walk is a search in progress. Its test may tighten from one call to the next.
#[derive(Clone, Copy)]
pub(crate) struct Walk<'a> {
    nodes: &'a [Node],
    entries: &'a [Entry],
    node: u32,
    entry: u32,
}

impl<'a> Walk<'a> {
    pub(crate) const DONE: Self = Self { nodes: &[], entries: &[], node: NONE, entry: NONE };

    #[inline]
    fn new(columns: QuadTreeColumns<'a>) -> Self {
        let entries = &columns.entries[..columns.head[0].entries as usize];
        Self { nodes: columns.nodes, entries, node: 0, entry: NONE }
    }

    /// Returns the value of the next box in these layers that passes `test`. Any box that encloses
    /// a passing box must pass too.
    #[inline(always)]
    pub(crate) fn next(&mut self, layers: u32, test: impl Fn(Rect) -> bool) -> Option<u32> {
        self.next_entry(layers, test).map(|index| self.entries[index].value)
    }

    /// The value of the box that was filed `index`th, if it is in these layers and passes `test`.
    #[inline(always)]
    pub(crate) fn get(
        &self,
        index: usize,
        layers: u32,
        test: impl Fn(Rect) -> bool,
    ) -> Option<u32> {
        let entry = self.entries.get(index)?;
        (entry.bounds.layers & layers != 0 && test(entry.bounds.rect())).then_some(entry.value)
    }

    /// Gives a bit for the index of each box in these layers that touches `area`, if a word has
    /// room. A fast processor tries so few boxes sooner than it walks to them, as that takes no branch.
    #[inline(always)]
    pub(crate) fn few_touching(&self, layers: u32, area: Rect) -> Option<u32> {
        let min = area.min.raw();
        let max = area.max.raw();
        // The top bit says that a box is apart. So corners must be within 2^30 of zero, and `layers` under 2^31.
        let is_apart = |bounds: &Bounds| {
            let across = (max.x - bounds.min.x) | (bounds.max.x - min.x);
            let down = (max.y - bounds.min.y) | (bounds.max.y - min.y);
            (across | down) as u32 | (bounds.layers & layers).wrapping_sub(1)
        };
        (cfg!(vector_unit) && self.entries.len() <= u32::BITS as usize).then(|| {
            self.entries.iter().rfold(0, |bits, entry| bits << 1 | !is_apart(&entry.bounds) >> 31)
        })
    }

    #[inline(always)]
    pub(crate) fn value(&self, index: usize) -> u32 {
        self.entries[index].value
    }

    /// Does what [`next`](Self::next) does, but gives an index for [`get`](Self::get).
    #[inline(always)]
    pub(crate) fn next_entry(&mut self, layers: u32, test: impl Fn(Rect) -> bool) -> Option<usize> {
        let wanted = |bounds: &Bounds| bounds.layers & layers != 0 && test(bounds.rect());
        loop {
            while let Some(entry) = self.entries.get(self.entry as usize) {
                let index = core::mem::replace(&mut self.entry, entry.next);
                if wanted(&entry.bounds) {
                    return Some(index as usize);
                }
            }
            let node = self.nodes.get(self.node as usize)?;
            (self.node, self.entry) = match (wanted(&node.bounds), node.children) {
                (false, _) => (node.after, NONE),
                (true, NONE) => (node.after, node.first_entry),
                (true, children) => (children, NONE),
            };
        }
    }
}

/// A segment touches a box unless an axis separates them, or all four corners lie on one side of
/// its line.
fn segment_touches(from: Point, to: Point, bounds: Rect) -> bool {
    let offset = |point: Point| {
        let part = |end: i32, start: i32| i128::from(i64::from(end) - i64::from(start));
        (part(point.raw().x, from.raw().x), part(point.raw().y, from.raw().y))
    };
    bounds.intersects(Rect::new(from, to)) && {
        let (dx, dy) = offset(to);
        let (left, top) = offset(bounds.min);
        let (right, bottom) = offset(bounds.max);
        let across = [dy * left, dy * right];
        let down = [dx * top, dx * bottom];
        across[0].min(across[1]) <= down[0].max(down[1])
            && across[0].max(across[1]) >= down[0].min(down[1])
    }
}
