//! Plain data as 32-bit words: the form in which commands, events and set-ups are kept and stored.
//!
//! A reader yields zeros past its end. So a record can grow at its tail, provided that zero there
//! means what older records meant.

use super::math::{Angle, Fixed, Period, Point, Rect};

/// Data with a stable form in words.
pub(crate) trait Codec: Sized {
    fn encode(self, out: &mut Writer<'_>);

    /// `None` if the words name nothing that this version knows.
    fn decode(from: &mut Reader<'_>) -> Option<Self>;

    #[inline]
    fn to_words<const N: usize>(self) -> [u32; N] {
        let mut words = [0; N];
        self.encode(&mut Writer(words.iter_mut()));
        words
    }

    /// Ignores what a later release has added.
    fn from_first_words(words: &[u32]) -> Option<Self> {
        Self::decode(&mut Reader(words.iter()))
    }

    /// `None`, too, if anything but zeros is left over.
    #[inline]
    fn from_words(words: &[u32]) -> Option<Self> {
        let mut from = Reader(words.iter());
        Self::decode(&mut from).filter(|_| from.0.all(|&word| word == 0))
    }
}

pub(crate) struct Writer<'a>(core::slice::IterMut<'a, u32>);

impl Writer<'_> {
    #[inline]
    pub(crate) fn put<T: Codec>(&mut self, value: T) -> &mut Self {
        value.encode(self);
        self
    }
}

pub(crate) struct Reader<'a>(core::slice::Iter<'a, u32>);

impl Reader<'_> {
    #[inline]
    pub(crate) fn take<T: Codec>(&mut self) -> Option<T> {
        T::decode(self)
    }
}

impl Codec for u32 {
    #[inline]
    fn encode(self, out: &mut Writer<'_>) {
        let word = out.0.next();
        debug_assert!(word.is_some(), "a record outgrew its words");
        if let Some(word) = word {
            *word = self;
        }
    }

    #[inline]
    fn decode(from: &mut Reader<'_>) -> Option<Self> {
        Some(from.0.next().copied().unwrap_or(0))
    }
}

impl<A: Codec, B: Codec> Codec for (A, B) {
    #[inline]
    fn encode(self, out: &mut Writer<'_>) {
        out.put(self.0).put(self.1);
    }

    #[inline]
    fn decode(from: &mut Reader<'_>) -> Option<Self> {
        Some((from.take()?, from.take()?))
    }
}

/// Gives a type the form of another, through a conversion each way.
macro_rules! codec_as {
    ($type:ty as $form:ty, |$value:ident| $put:expr, |$stored:pat_param| $take:expr) => {
        impl $crate::base::codec::Codec for $type {
            #[inline]
            fn encode(self, out: &mut $crate::base::codec::Writer<'_>) {
                let $value = self;
                let form: $form = $put;
                out.put(form);
            }

            #[inline]
            fn decode(from: &mut $crate::base::codec::Reader<'_>) -> Option<Self> {
                let $stored: $form = from.take()?;
                $take
            }
        }
    };
}

/// Gives a struct the form of its fields, in the order listed.
macro_rules! codec_of_fields {
    ($type:ty { $($field:ident),+ $(,)? }) => {
        impl $crate::base::codec::Codec for $type {
            fn encode(self, out: &mut $crate::base::codec::Writer<'_>) {
                $(out.put(self.$field);)+
            }

            fn decode(from: &mut $crate::base::codec::Reader<'_>) -> Option<Self> {
                Some(Self { $($field: from.take()?,)+ })
            }
        }
    };
}

/// Gives an enum the form of a number for the variant, then that variant's fields. One with a false condition is not
/// read, which spares a chip the code.
macro_rules! codec_of_variants {
    ($type:ty { $($code:literal $(if $is_built:path)? => $variant:ident $(($($item:ident),+))? $({ $($field:ident),+ })?,)+ }) => {
        impl $crate::base::codec::Codec for $type {
            #[inline]
            fn encode(self, out: &mut $crate::base::codec::Writer<'_>) {
                match self {
                    $(Self::$variant $(($($item),+))? $({ $($field),+ })? => {
                        out.put::<u32>($code) $($(.put($item))+)? $($(.put($field))+)?;
                    })+
                }
            }

            fn decode(from: &mut $crate::base::codec::Reader<'_>) -> Option<Self> {
                match from.take::<u32>()? {
                    $($code $(if $is_built)? => {
                        $($(let $item = from.take()?;)+)? $($(let $field = from.take()?;)+)?
                        Some(Self::$variant $(($($item),+))? $({ $($field),+ })?)
                    })+
                    _ => None,
                }
            }
        }
    };
}

pub(crate) use {codec_as, codec_of_fields, codec_of_variants};

codec_as!(bool as u32, |flag| flag.into(), |word| (word < 2).then_some(word == 1));
codec_as!(u8 as u32, |small| small.into(), |word| word.try_into().ok());
codec_as!(u16 as u32, |small| small.into(), |word| word.try_into().ok());
codec_as!(u64 as (u32, u32), |wide| (wide as u32, (wide >> 32) as u32), |(low, high)| Some(
    u64::from(high) << 32 | u64::from(low)
));
codec_as!(i32 as u32, |signed| signed as u32, |word| Some(word as i32));
codec_as!(
    [u16; 2] as u32,
    |halves| u32::from(halves[1]) << 16 | u32::from(halves[0]),
    |word| Some([word as u16, (word >> 16) as u16])
);
codec_as!(Fixed as u32, |length| length.to_bits() as u32, |word| Some(Fixed::from_bits(
    word as i32
)));
codec_as!(Angle as u32, |angle| angle.to_bits(), |word| Some(Angle::from_bits(word)));
codec_as!(
    [u32; 4] as ((u32, u32), (u32, u32)),
    |four| ((four[0], four[1]), (four[2], four[3])),
    |((a, b), (c, d))| Some([a, b, c, d])
);
codec_as!(Period as u64, |period| period.to_billionths(), |billionths| Some(
    Period::from_billionths(billionths)
));
codec_of_fields!(Point { x, y });
codec_of_fields!(Rect { min, max });

impl<const N: usize> Codec for [u8; N] {
    fn encode(self, out: &mut Writer<'_>) {
        const { assert!(N.is_multiple_of(4)) };
        for &quad in self.as_chunks().0 {
            out.put(u32::from_le_bytes(quad));
        }
    }

    fn decode(from: &mut Reader<'_>) -> Option<Self> {
        let mut bytes = [0; N];
        for quad in bytes.as_chunks_mut().0 {
            *quad = from.take::<u32>()?.to_le_bytes();
        }
        Some(bytes)
    }
}

codec_as!(Option<Angle> as (bool, Angle), |angle| (angle.is_some(), angle.unwrap_or_default()), |(given, angle)| {
    (given || angle == Angle::ZERO).then_some(given.then_some(angle))
});
