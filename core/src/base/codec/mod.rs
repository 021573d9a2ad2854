//! Plain data as 32-bit words: the form in which commands, events and set-ups are kept and stored.
//!
//! A reader yields zeros past its end. So a record can grow at its tail, provided that zero there
//! means what older records meant.

mod bytes;
pub(crate) mod declare;
pub(crate) mod fields;
mod primitives;
pub(crate) mod stream;

pub(crate) use bytes::Bytes;
pub(crate) use declare::{codec_as, codec_of_fields, codec_of_variants, record};
pub(crate) use fields::{Field, Form, Located, largest};
pub(crate) use stream::Codec;
