// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::Fixed;

// leveret_host::text::csv_cell
const _: () = {
    fn csv_cell(name: &str) -> String {
        leveret_host::text::csv_cell(name)
    }
};

// leveret_host::text::exact
const _: () = {
    fn exact(length: Fixed) -> String {
        leveret_host::text::exact(length)
    }
};

// leveret_host::text::grouped
const _: () = {
    fn grouped(number: u64) -> String {
        leveret_host::text::grouped(number)
    }
};

// leveret_host::text::printable
const _: () = {
    fn printable(text: &str) -> String {
        leveret_host::text::printable(text)
    }
};

// leveret_host::text::printable_json
const _: () = {
    fn printable_json(json: &str) -> String {
        leveret_host::text::printable_json(json)
    }
};
