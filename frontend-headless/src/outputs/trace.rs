//! `--trace`: a CSV of every unit, at every so many ticks.

use std::io;

use leveret_host::report::{unit_titles, write_trace_rows};
use leveret_host::{GrowingFile, HeapWorld, OutputFile, Scenario};

/// Room for rows of this length is asked for at once, so that a lack of memory is an error.
const USUAL_ROW_BYTES: usize = 96;

pub(crate) struct TraceCsv {
    file: GrowingFile,
    every: u64,
}

impl TraceCsv {
    pub(super) fn begin(
        file: OutputFile,
        every: u64,
        scenario: &Scenario,
        world: &HeapWorld,
    ) -> io::Result<Self> {
        let file = file.begin(format!("tick,{}\n", unit_titles(scenario).join(",")).as_bytes())?;
        let mut trace = Self { file, every };
        trace.after_tick(scenario, world)?;
        Ok(trace)
    }

    pub(super) fn after_tick(&mut self, scenario: &Scenario, world: &HeapWorld) -> io::Result<()> {
        if !world.tick().is_multiple_of(self.every) {
            return Ok(());
        }
        // A tick's rows are written at once, so that a full disk leaves only whole ticks.
        let mut lines = Vec::new();
        lines.try_reserve(world.units().len() * USUAL_ROW_BYTES)?;
        write_trace_rows(&mut lines, scenario, world)?;
        self.file.append(&lines)
    }
}
