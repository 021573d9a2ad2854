//! Macros that derive a type's writing, reading, width and field names from one declaration.

use super::stream::Codec;

/// Declares a struct that is stored as its fields, in order.
///
/// After `=>`, a field may call the methods of [`Field`](super::Field), as in
/// `hurt: u16 => bits(16).named("damage")`.
macro_rules! record {
    (
        $(#[$about:meta])*
        $vis:vis struct $name:ident {
            $(
                $(#[$field_about:meta])*
                $field_vis:vis $field:ident: $type:ty $(=> $($option:ident($($value:expr)?)).+)?,
            )+
        }
    ) => {
        $(#[$about])*
        $vis struct $name {
            $($(#[$field_about])* $field_vis $field: $type,)+
        }

        $crate::base::codec::declare::codec_of_fields!($name {
            $($field: $type $(=> $($option($($value)?)).+)?),+
        });
    };
}

/// Does what [`record!`] does, for a struct that is declared elsewhere.
macro_rules! codec_of_fields {
    ($name:ty { $($field:ident: $type:ty $(=> $($option:ident($($value:expr)?)).+)?),+ }) => {
        const _: () = {
            use $crate::base::codec::fields::{Field, Form};
            use $crate::base::codec::stream::{Codec, Reader, Writer};

            struct Fields {
                $($field: Field,)+
            }

            const FIELDS: Fields = Fields {
                $($field: Field::new(stringify!($field), <$type>::WORDS, <$type>::FORM)
                    $($(.$option($($value)?))+)?,)+
            };
            const IN_ORDER: &[Field] = &[$(FIELDS.$field),+];

            impl Codec for $name {
                const WORDS: usize = Field::total_words(IN_ORDER);
                const FORM: Form = Form::Record(IN_ORDER);

                fn encode(self, out: &mut Writer<'_>) {
                    $(out.put_field::<$type, { FIELDS.$field.bits }>(self.$field);)+
                }

                #[cfg_attr(small_module, inline(never))]
                fn decode(from: &mut Reader<'_>) -> Option<Self> {
                    Some(Self { $($field: from.take_field::<$type, { FIELDS.$field.bits }>()?,)+ })
                }
            }
        };
    };
}

/// Stores a type as another, through a conversion each way.
macro_rules! codec_as {
    ($type:ty as $form:ty, |$value:ident| $put:expr, |$stored:pat_param| $take:expr) => {
        impl $crate::base::codec::stream::Codec for $type {
            const WORDS: usize = <$form as $crate::base::codec::stream::Codec>::WORDS;
            const FORM: $crate::base::codec::fields::Form =
                <$form as $crate::base::codec::stream::Codec>::FORM;

            #[inline]
            fn encode(self, out: &mut $crate::base::codec::stream::Writer<'_>) {
                let $value = self;
                let form: $form = $put;
                out.put(form);
            }

            #[cfg_attr(not(small_module), inline)]
            #[cfg_attr(small_module, inline(never))]
            fn decode(from: &mut $crate::base::codec::stream::Reader<'_>) -> Option<Self> {
                let $stored: $form = from.take()?;
                $take
            }
        }
    };
}

/// Stores an enum as a number for its variant, and then that variant's fields.
///
/// A variant whose `if` is false is not [built](Codec::is_built). It is never decoded, which spares
/// a chip the code.
macro_rules! codec_of_variants {
    ($type:ty {
        $($code:literal $(if $is_built:path)?
            => $variant:ident $(($($item:ident),+))? $({ $($field:ident),+ })?,)+
    }) => {
        const _: () = {
            use $crate::base::codec::declare::width_of_variant;
            use $crate::base::codec::fields::{Field, Form, largest};
            use $crate::base::codec::stream::{Codec, Reader, Writer};

            impl Codec for $type {
                const WORDS: usize = 1 + largest(&[$(width_of_variant(|value: Self| {
                    let Self::$variant $(($($item),+))? $({ $($field),+ })? = value else {
                        return None;
                    };
                    let fields = ();
                    $($(let fields = (fields, $item);)+)?
                    $($(let fields = (fields, $field);)+)?
                    Some(fields)
                })),+]);
                const FORM: Form = Form::Record(&[
                    Field::new("variant", 1, Form::Number),
                    Field::new("fields", Self::WORDS - 1, Form::Number),
                ]);

                // Where the variant is known, as for an event, this comes to a few stores.
                #[cfg_attr(all(vector_unit, not(small_module)), inline(always))]
                fn encode(self, out: &mut Writer<'_>) {
                    match self {
                        $(Self::$variant $(($($item),+))? $({ $($field),+ })? => {
                            out.put::<u32>($code) $($(.put($item))+)? $($(.put($field))+)?;
                        })+
                    }
                }

                #[cfg_attr(small_module, inline(never))]
                fn decode(from: &mut Reader<'_>) -> Option<Self> {
                    match from.take::<u32>()? {
                        $($code $(if $is_built)? => {
                            $($(let $item = from.take()?;)+)?
                            $($(let $field = from.take()?;)+)?
                            Some(Self::$variant $(($($item),+))? $({ $($field),+ })?)
                        })+
                        _ => None,
                    }
                }

                #[inline(always)]
                fn is_built(&self) -> bool {
                    match self {
                        $(Self::$variant { .. } => true $(&& $is_built)?,)+
                    }
                }
            }
        };
    };
}

pub(crate) use {codec_as, codec_of_fields, codec_of_variants, record};

/// The words that a variant's fields take. A macro cannot name their types, so it hands over a
/// function that would extract them, and the compiler infers the types from that.
pub(crate) const fn width_of_variant<Enum, Fields: Codec>(_: fn(Enum) -> Option<Fields>) -> usize {
    Fields::WORDS
}
