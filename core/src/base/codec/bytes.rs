//! Bytes that are stored four to a word.

use bytemuck::{Pod, Zeroable};

use super::stream::{Codec, Reader, Writer};

/// Bytes that are stored four to a word, the first in the lowest bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Bytes<const N: usize>(pub [u8; N]);

impl<const N: usize> Codec for Bytes<N> {
    const WORDS: usize = {
        assert!(N.is_multiple_of(4));
        N / 4
    };

    fn encode(self, out: &mut Writer<'_>) {
        for &four in self.0.as_chunks().0 {
            out.put(u32::from_le_bytes(four));
        }
    }

    fn decode(from: &mut Reader<'_>) -> Option<Self> {
        let mut bytes = [0; N];
        for four in bytes.as_chunks_mut().0 {
            *four = from.take::<u32>()?.to_le_bytes();
        }
        Some(Self(bytes))
    }
}
