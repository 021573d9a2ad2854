//! The name by which a kind finds its brain.

use bytemuck::{Pod, Zeroable};

use crate::base::codec::{Bytes, record};
use crate::model::limits;

record! {
    /// The name of a brain, in room of a fixed size.
    #[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
    #[repr(C)]
    pub(crate) struct BrainName {
        len: u16,
        bytes: Bytes<{ limits::BRAIN_NAME_BYTES }>,
    }
}

impl BrainName {
    /// A name that is too long is left empty, so that building a world refuses it.
    pub(super) const fn new(name: &str) -> Self {
        let mut stored = Self { len: 0, bytes: Bytes([0; limits::BRAIN_NAME_BYTES]) };
        if name.len() <= limits::BRAIN_NAME_BYTES {
            stored.bytes.0.split_at_mut(name.len()).0.copy_from_slice(name.as_bytes());
            stored.len = name.len() as u16;
        }
        stored
    }

    pub(crate) fn as_str(&self) -> &str {
        let name = self.bytes.0.get(..self.len.into());
        name.and_then(|name| str::from_utf8(name).ok()).unwrap_or_default()
    }
}
