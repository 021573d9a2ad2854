// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_desktop::Show;

// leveret_desktop::show
const _: () = {
    fn show(battle: &mut dyn Show, width: u16, height: u16) -> std::io::Result<()> {
        leveret_desktop::show(battle, width, height)
    }
};
