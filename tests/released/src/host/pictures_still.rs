// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::render::Picture;
use std::io::Write;

// leveret_host::to_rgba
const _: () = {
    fn to_rgba(picture: &dyn Picture) -> Vec<[u8; 4]> {
        leveret_host::to_rgba(picture)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::pictures::to_rgba;
    }
};

// leveret_host::write_png
const _: () = {
    fn write_png(out: impl Write, picture: &dyn Picture) -> std::io::Result<()> {
        leveret_host::write_png(out, picture)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::pictures::write_png;
    }
};
