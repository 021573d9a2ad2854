// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::render::Font;

// leveret_host::pictures::system_font
const _: () = {
    fn system_font() -> Font {
        leveret_host::pictures::system_font()
    }
};
