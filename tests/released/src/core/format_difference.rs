// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Amount, Difference, Factor, Fixed, Value};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Difference
const _: () = {
    fn _fields(it: Difference) {
        match it {
            Difference { tick, entity, index, field, values, .. } => {
                let _: u64 = tick;
                let _: &'static str = entity;
                let _: Option<usize> = index;
                let _: &'static str = field;
                let _: [Value; 2] = values;
            }
        }
    }
    fn _traits_0(
        it: Difference,
    ) -> impl Clone
    + Copy
    + Debug
    + Display
    + Eq
    + Error
    + PartialEq
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_core::formats::Difference;
    }
};

// leveret_core::Value
const _: () = {
    fn _variants(it: Value) {
        match it {
            Value::Number(field_0) => {
                let _: u64 = field_0;
            }
            Value::Length(field_0) => {
                let _: Fixed = field_0;
            }
            Value::Word(field_0) => {
                let _: &'static str = field_0;
            }
            Value::Amount(field_0) => {
                let _: Amount = field_0;
            }
            Value::Factor(field_0) => {
                let _: Factor = field_0;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: Value,
    ) -> impl Clone
    + Copy
    + Debug
    + Display
    + Eq
    + PartialEq
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_core::formats::Value;
    }
};
