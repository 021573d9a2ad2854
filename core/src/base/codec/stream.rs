//! The trait for data that has a form in words, with the writer and the reader of those words.

use super::fields::Form;

/// Data with a stable form in words.
pub(crate) trait Codec: Sized {
    /// The most words that a value takes.
    const WORDS: usize;
    /// How a value is shown when two battles are compared.
    const FORM: Form = Form::Number;

    fn encode(self, out: &mut Writer<'_>);

    /// Gives `None` if the words name nothing that this build knows.
    fn decode(from: &mut Reader<'_>) -> Option<Self>;

    /// Whether this build has the cargo features that the value needs.
    fn is_built(&self) -> bool {
        true
    }

    /// Encodes a value into the room that a format has for it. A type that outgrows it does not build.
    #[inline]
    fn to_words<const ROOM: usize>(self) -> [u32; ROOM] {
        const { assert!(Self::WORDS <= ROOM, "a record has outgrown its room in a format") };
        let mut words = [0; ROOM];
        self.encode(&mut Writer::new(&mut words));
        words
    }

    /// Decodes a value, and ignores any words that a later release has added.
    fn from_first_words(words: &[u32]) -> Option<Self> {
        Self::decode(&mut Reader::new(words))
    }

    /// Decodes a value, unless anything but zeros is left over.
    #[inline]
    fn from_words(words: &[u32]) -> Option<Self> {
        let mut from = Reader::new(words);
        Self::decode(&mut from).filter(|_| from.words.all(|&word| word == 0))
    }
}

impl Codec for u32 {
    const WORDS: usize = 1;

    #[inline]
    fn encode(self, out: &mut Writer<'_>) {
        if let Some(word) = out.words.next() {
            *word = self;
        }
    }

    #[inline]
    fn decode(from: &mut Reader<'_>) -> Option<Self> {
        Some(from.words.next().copied().unwrap_or(0))
    }
}

/// A word that several narrow fields share, from its lowest bit up.
#[derive(Default)]
struct SharedWord {
    word: u32,
    used_bits: usize,
}

pub(crate) struct Writer<'a> {
    words: core::slice::IterMut<'a, u32>,
    shared: SharedWord,
}

impl<'a> Writer<'a> {
    #[inline]
    fn new(words: &'a mut [u32]) -> Self {
        Self { words: words.iter_mut(), shared: SharedWord::default() }
    }

    #[inline]
    pub(crate) fn put<T: Codec>(&mut self, value: T) -> &mut Self {
        value.encode(self);
        self
    }

    /// Writes a field of a record, which may be narrower than a word.
    #[cfg_attr(small_module, inline(never))]
    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn put_field<T: Codec, const BITS: usize>(&mut self, value: T) {
        if BITS >= 32 {
            return value.encode(self);
        }
        let mut narrow = [0];
        value.encode(&mut Writer::new(&mut narrow));
        self.shared.word |= narrow[0] << self.shared.used_bits;
        self.shared.used_bits += BITS;
        if self.shared.used_bits == 32 {
            core::mem::take(&mut self.shared).word.encode(self);
        }
    }
}

pub(crate) struct Reader<'a> {
    words: core::slice::Iter<'a, u32>,
    shared: SharedWord,
}

impl<'a> Reader<'a> {
    #[inline]
    fn new(words: &'a [u32]) -> Self {
        Self { words: words.iter(), shared: SharedWord::default() }
    }

    #[inline]
    pub(crate) fn take<T: Codec>(&mut self) -> Option<T> {
        T::decode(self)
    }

    /// Reads a field of a record, which may be narrower than a word.
    #[cfg_attr(small_module, inline(never))]
    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn take_field<T: Codec, const BITS: usize>(&mut self) -> Option<T> {
        if BITS >= 32 {
            return self.take();
        }
        if self.shared.used_bits == 0 {
            self.shared.word = self.take()?;
        }
        let narrow = (self.shared.word >> self.shared.used_bits) & (u32::MAX >> (32 - BITS));
        self.shared.used_bits = (self.shared.used_bits + BITS) % 32;
        T::from_first_words(&[narrow])
    }
}
