//! The name and the width of each field of a record, by which a difference is reported.

/// How a field's bits are shown to a person.
#[derive(Clone, Copy)]
pub(crate) enum Form {
    /// A whole number. A field of several words shows the first word that differs.
    Number,
    /// A whole number of two words, the low one first.
    WideNumber,
    /// The word holds one less than the number that users know.
    CountedFromOne,
    /// A flag that is stored as the opposite of what its name says.
    Opposite,
    /// A length, of which this many low bits are not stored.
    Length { dropped_bits: u32 },
    /// The steps of an [`Amount`](crate::Amount).
    Amount,
    /// The steps of a [`Factor`](crate::Factor).
    Factor,
    /// A code, which this function names.
    Name(fn(u32) -> &'static str),
    /// A record with fields of its own.
    Record(&'static [Field]),
}

/// One field of a record.
#[derive(Clone, Copy)]
pub(crate) struct Field {
    naming: Naming,
    pub bits: usize,
    form: Form,
}

/// What a field is called. The names are released, since `diff` prints them.
#[derive(Clone, Copy)]
enum Naming {
    /// One name covers the whole field.
    Whole(&'static str),
    /// The field is a record, whose fields go by their own names.
    Flat,
    /// The field is a record, whose fields go by these names.
    Parts(&'static [&'static str]),
}

/// The innermost named field that holds some bit of a record.
pub(crate) struct Located {
    pub name: &'static str,
    pub first_bit: usize,
    pub bits: usize,
    pub form: Form,
}

impl Field {
    pub(crate) const fn new(name: &'static str, words: usize, form: Form) -> Self {
        Self { naming: Naming::Whole(name), bits: 32 * words, form }
    }

    /// Narrows it to part of a word, which it shares with its neighbours.
    pub(crate) const fn bits(self, bits: usize) -> Self {
        Self { bits, ..self }
    }

    pub(crate) const fn named(self, name: &'static str) -> Self {
        Self { naming: Naming::Whole(name), ..self }
    }

    /// Has the fields inside it go by their own names.
    pub(crate) const fn flat(self) -> Self {
        Self { naming: Naming::Flat, ..self }
    }

    /// Names the fields inside it, in order.
    pub(crate) const fn parts(self, names: &'static [&'static str]) -> Self {
        Self { naming: Naming::Parts(names), ..self }
    }

    pub(crate) const fn shown_as(self, form: Form) -> Self {
        Self { form, ..self }
    }

    /// Finds the field that holds `bit`, counting from the start of this one.
    pub(crate) fn locate(&self, bit: usize) -> Option<Located> {
        let inner = match (self.naming, self.form) {
            (Naming::Whole(name), form) => {
                return Some(Located { name, first_bit: 0, bits: self.bits, form });
            }
            (_, Form::Record(inner)) => inner,
            _ => return None,
        };
        let mut first_bit = 0;
        for (index, field) in inner.iter().enumerate() {
            if bit < first_bit + field.bits {
                let field = match self.naming {
                    Naming::Parts(names) => field.named(names.get(index)?),
                    _ => *field,
                };
                let found = field.locate(bit - first_bit)?;
                return Some(Located { first_bit: first_bit + found.first_bit, ..found });
            }
            first_bit += field.bits;
        }
        None
    }

    /// The words that these fields take. Narrow fields that do not fill their word do not compile.
    pub(crate) const fn total_words(mut fields: &[Self]) -> usize {
        let mut bits = 0;
        while let [field, rest @ ..] = fields {
            assert!(bits % 32 == 0 || bits % 32 + field.bits <= 32, "a field straddles two words");
            bits += field.bits;
            fields = rest;
        }
        assert!(bits % 32 == 0, "the last word is not filled");
        bits / 32
    }
}

/// The largest of some widths, as a constant.
pub(crate) const fn largest(mut widths: &[usize]) -> usize {
    let mut largest = 0;
    while let [width, rest @ ..] = widths {
        if *width > largest {
            largest = *width;
        }
        widths = rest;
    }
    largest
}
