// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Storage, World};
use leveret_host::Scenario;
use std::io::Write;

// leveret_host::write_units_csv
const _: () = {
    fn write_units_csv(
        out: impl Write,
        scenario: &Scenario,
        world: &World<impl Storage>,
    ) -> std::io::Result<()> {
        leveret_host::write_units_csv(out, scenario, world)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::report::write_units_csv;
    }
};
