// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_host::{GrowingFile, OutputFile};
use std::fmt::Debug;
use std::io::Write;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;

// leveret_host::GrowingFile
const _: () = {
    fn _traits_0(it: GrowingFile) -> impl Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    fn append(this: &mut GrowingFile, bytes: &[u8]) -> std::io::Result<()> {
        GrowingFile::append(this, bytes)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::files::GrowingFile;
    }
};

// leveret_host::OutputFile
const _: () = {
    fn _traits_0(it: OutputFile) -> impl Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    fn check(path: &Path) -> std::io::Result<OutputFile> {
        OutputFile::check(path)
    }
    fn would_replace(path: &Path, input: &Path) -> bool {
        OutputFile::would_replace(path, input)
    }
    fn write(
        this: OutputFile,
        fill: impl FnOnce(&mut dyn Write) -> std::io::Result<()>,
    ) -> std::io::Result<()> {
        OutputFile::write(this, fill)
    }
    fn begin(this: OutputFile, beginning: &[u8]) -> std::io::Result<GrowingFile> {
        OutputFile::begin(this, beginning)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::files::OutputFile;
    }
};
