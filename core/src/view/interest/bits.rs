//! Reads and writes a stream of bits, lowest first. Small numbers take few bits.

/// A writer fills a buffer, and remembers if that was too short.
pub struct Writer<'a> {
    out: &'a mut [u8],
    bytes: usize,
    held: u64,
    held_bits: u32,
}

impl<'a> Writer<'a> {
    pub fn new(out: &'a mut [u8]) -> Self {
        Self { out, bytes: 0, held: 0, held_bits: 0 }
    }

    /// Writes `count` bits, which is at most 32. `value` must fit in them.
    #[inline]
    pub(super) fn bits(&mut self, value: u32, count: u32) {
        self.held |= u64::from(value) << self.held_bits;
        self.held_bits += count;
        if self.held_bits >= 32 {
            if let Some(room) = self.out.get_mut(self.bytes..self.bytes + 4) {
                room.copy_from_slice(&(self.held as u32).to_le_bytes());
            }
            self.bytes += 4;
            self.held >>= 32;
            self.held_bits -= 32;
        }
    }

    #[inline]
    pub(super) fn flag(&mut self, flag: bool) {
        self.bits(flag.into(), 1);
    }

    /// Writes an Exp-Golomb code, in which any number under `2^order` takes `order + 1` bits.
    #[inline]
    pub fn number(&mut self, value: u32, order: u32) {
        let shifted = u64::from(value) + (1 << order);
        let length = shifted.ilog2();
        self.bits(0, length - order);
        self.flag(true);
        self.bits((shifted - (1 << length)) as u32, length);
    }

    #[inline]
    pub(super) fn signed(&mut self, value: i32, order: u32) {
        self.number((value << 1 ^ value >> 31) as u32, order);
    }

    /// Writes a list of words, without its trailing zeros.
    pub(super) fn words(&mut self, words: &[u32]) {
        let len = words.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1);
        self.number(len as u32, 0);
        words[..len].iter().for_each(|&word| self.number(word, 0));
    }

    /// Ends the stream, and returns its length in bytes unless it did not fit.
    pub fn finish(self) -> Option<usize> {
        let last = self.held_bits.div_ceil(8) as usize;
        self.out
            .get_mut(self.bytes..self.bytes + last)?
            .copy_from_slice(&self.held.to_le_bytes()[..last]);
        Some(self.bytes + last)
    }
}

/// Each method of a reader returns `None` at the end of its input.
#[derive(Clone)]
pub struct Reader<'a> {
    rest: &'a [u8],
    held: u64,
    held_bits: u32,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, held: 0, held_bits: 0 }
    }

    /// The bytes of which no bit has been read.
    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub(super) fn bits(&mut self, count: u32) -> Option<u32> {
        while self.held_bits < count {
            self.held |= u64::from(*self.rest.split_off_first()?) << self.held_bits;
            self.held_bits += 8;
        }
        let value = self.held & ((1 << count) - 1);
        self.held >>= count;
        self.held_bits -= count;
        Some(value as u32)
    }

    pub(super) fn flag(&mut self) -> Option<bool> {
        Some(self.bits(1)? == 1)
    }

    #[inline(never)]
    pub fn number(&mut self, order: u32) -> Option<u32> {
        for length in order..=32 {
            if self.flag()? {
                return (u64::from(self.bits(length)?) + (1 << length) - (1 << order))
                    .try_into()
                    .ok();
            }
        }
        None
    }

    pub(super) fn signed(&mut self, order: u32) -> Option<i32> {
        self.number(order).map(|folded| (folded >> 1) as i32 ^ -((folded & 1) as i32))
    }

    /// Reads a list of words. Any that do not fit in `words` come from a later release, and are
    /// dropped.
    pub(super) fn words(&mut self, words: &mut [u32]) -> Option<()> {
        words.fill(0);
        for index in 0..self.number(0)? as usize {
            *words.get_mut(index).unwrap_or(&mut 0) = self.number(0)?;
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_size_of_number_comes_back() {
        let values = || (0..32).flat_map(|bit| [1_u32 << bit, (1 << bit) - 1, u32::MAX << bit]);
        let mut bytes = [0; 8192];
        let mut out = Writer::new(&mut bytes);
        for (value, order) in values().flat_map(|value| [(value, 0), (value, 11)]) {
            out.number(value, order);
            out.signed(value as i32, order);
        }
        let len = out.finish().unwrap();
        let mut from = Reader::new(&bytes[..len]);
        for (value, order) in values().flat_map(|value| [(value, 0), (value, 11)]) {
            assert_eq!((from.number(order), from.signed(order)), (Some(value), Some(value as i32)));
        }
        assert_eq!(from.bits(8), None);
    }

    #[test]
    fn a_short_buffer_is_noticed() {
        for (count, fits) in [(40, true), (41, false), (64, false)] {
            let mut bytes = [0; 5];
            let mut out = Writer::new(&mut bytes);
            (0..count).for_each(|_| out.flag(true));
            assert_eq!(out.finish().is_some(), fits);
        }
    }
}
