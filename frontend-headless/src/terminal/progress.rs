//! Shows progress on standard error, but only when that is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Makes a bar of `length` steps, followed by `caption`. The bar clears itself when dropped.
pub(crate) fn bar(length: u64, caption: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{bar:30}} {caption}"))
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}
