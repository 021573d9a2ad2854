//! The forms of numbers, arrays and geometry.

use super::declare::{codec_as, codec_of_fields};
use super::fields::Form;
use super::stream::{Codec, Reader, Writer};
use crate::base::math::{Amount, Angle, Fixed, Period, Point, Rect, Vector};

codec_as!(bool as u32, |flag| flag.into(), |word| (word < 2).then_some(word == 1));
codec_as!(u8 as u32, |small| small.into(), |word| word.try_into().ok());
codec_as!(u16 as u32, |small| small.into(), |word| word.try_into().ok());
codec_as!(Fixed as i32, |length| length.to_bits(), |raw| Some(Fixed::from_bits(raw)));
codec_as!(Angle as u32, |angle| angle.to_bits(), |word| Some(Angle::from_bits(word)));
codec_as!(Period as u64, |period| period.to_billionths(), |billionths| {
    Some(Period::from_billionths(billionths))
});
codec_as!(
    Option<Angle> as (bool, Angle),
    |angle| (angle.is_some(), angle.unwrap_or_default()),
    |(given, angle)| (given || angle == Angle::ZERO).then_some(given.then_some(angle))
);
codec_as!(
    Option<Fixed> as (bool, Fixed),
    |length| (length.is_some(), length.unwrap_or_default()),
    |(given, length)| (given || length == 0).then_some(given.then_some(length))
);
codec_as!(Option<u16> as u32, |small| small.map_or(0, |small| u32::from(small) + 1), |word| {
    word.checked_sub(1).map(u16::try_from).transpose().ok()
});
codec_of_fields!(Vector { x: i32, y: i32 });
codec_of_fields!(Point { x: Fixed, y: Fixed });
codec_of_fields!(Rect { min: Point, max: Point });

/// A signed word is a raw length, unless its record says otherwise.
impl Codec for i32 {
    const WORDS: usize = 1;
    const FORM: Form = Form::Length { dropped_bits: 0 };

    #[inline]
    fn encode(self, out: &mut Writer<'_>) {
        out.put(self as u32);
    }

    #[inline]
    fn decode(from: &mut Reader<'_>) -> Option<Self> {
        from.take().map(u32::cast_signed)
    }
}

impl Codec for Amount {
    const WORDS: usize = 1;
    const FORM: Form = Form::Amount;

    #[inline]
    fn encode(self, out: &mut Writer<'_>) {
        out.put(self.0);
    }

    #[inline]
    fn decode(from: &mut Reader<'_>) -> Option<Self> {
        from.take().map(Self)
    }
}

impl Codec for u64 {
    const WORDS: usize = 2;
    const FORM: Form = Form::WideNumber;

    #[inline]
    fn encode(self, out: &mut Writer<'_>) {
        out.put(self as u32).put((self >> 32) as u32);
    }

    #[inline]
    fn decode(from: &mut Reader<'_>) -> Option<Self> {
        let (low, high): (u32, u32) = from.take()?;
        Some(u64::from(high) << 32 | u64::from(low))
    }
}

impl Codec for () {
    const WORDS: usize = 0;

    fn encode(self, _: &mut Writer<'_>) {}

    fn decode(_: &mut Reader<'_>) -> Option<Self> {
        Some(())
    }
}

impl<A: Codec, B: Codec> Codec for (A, B) {
    const WORDS: usize = A::WORDS + B::WORDS;

    #[inline]
    fn encode(self, out: &mut Writer<'_>) {
        out.put(self.0).put(self.1);
    }

    #[inline]
    fn decode(from: &mut Reader<'_>) -> Option<Self> {
        Some((from.take()?, from.take()?))
    }
}

/// The items of an array follow each other. An array is never empty.
impl<T: Codec + Copy, const N: usize> Codec for [T; N] {
    const WORDS: usize = N * T::WORDS;

    #[inline]
    fn encode(self, out: &mut Writer<'_>) {
        for &item in &self {
            item.encode(out);
        }
    }

    #[inline]
    fn decode(from: &mut Reader<'_>) -> Option<Self> {
        let mut items = [from.take()?; N];
        for item in &mut items[1..] {
            *item = from.take()?;
        }
        Some(items)
    }
}
