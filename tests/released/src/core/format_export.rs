// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Capacity, Export, ExportError, Game, Setup, SetupError, Storage, World};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Export
const _: () = {
    fn _traits_0<'a>(
        it: Export<'a>,
    ) -> impl Clone + Copy + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    const fn open<'a>(bytes: &'a [u8]) -> Result<Export<'a>, ExportError> {
        <Export<'a>>::open(bytes)
    }
    const fn block_words<'a>(bytes: &[u8]) -> usize {
        <Export<'a>>::block_words(bytes)
    }
    const fn capacity<'a>(this: &Export<'a>) -> Capacity {
        <Export<'a>>::capacity(this)
    }
    fn world<'a, S: Storage>(
        this: &Export<'a>,
        block: S,
        game: &dyn Game,
    ) -> Result<World<S>, ExportError> {
        <Export<'a>>::world::<S>(this, block, game)
    }
    fn write<'a>(setup: &Setup<'_>, sink: impl FnMut(&[u8])) {
        <Export<'a>>::write(setup, sink)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::formats::Export;
    }
};

// leveret_core::ExportError
const _: () = {
    fn _variants(it: ExportError) {
        match it {
            ExportError::Foreign => {}
            ExportError::Newer(field_0) => {
                let _: u32 = field_0;
            }
            ExportError::Cut => {}
            ExportError::Damaged => {}
            ExportError::Unreadable => {}
            ExportError::Setup(field_0) => {
                let _: SetupError = field_0;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: ExportError,
    ) -> impl Clone
    + Copy
    + Debug
    + Display
    + Eq
    + Error
    + From<SetupError>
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
        use leveret_core::formats::ExportError;
    }
};
