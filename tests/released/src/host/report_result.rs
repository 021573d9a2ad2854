// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Storage, World};
use leveret_host::{FactionReport, Report, Scenario, ShotReport, TreeReport};
use serde::Serialize;
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_host::FactionReport
const _: () = {
    fn _fields(it: FactionReport) {
        match it {
            FactionReport { name, alive, dead, fled, .. } => {
                let _: String = name;
                let _: u32 = alive;
                let _: u64 = dead;
                let _: u64 = fled;
            }
        }
    }
    fn _traits_0(
        it: FactionReport,
    ) -> impl Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe
    {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_host::report::FactionReport;
    }
};

// leveret_host::Report
const _: () = {
    fn _fields(it: Report) {
        match it {
            Report {
                seed,
                ticks,
                hash,
                decided,
                winner,
                winners,
                factions,
                shots,
                trees,
                rules_version,
                verdict,
                ..
            } => {
                let _: u64 = seed;
                let _: u64 = ticks;
                let _: String = hash;
                let _: bool = decided;
                let _: Option<String> = winner;
                let _: Vec<String> = winners;
                let _: Vec<FactionReport> = factions;
                let _: ShotReport = shots;
                let _: TreeReport = trees;
                let _: u32 = rules_version;
                let _: Option<Box<Report>> = verdict;
            }
        }
    }
    fn _traits_0(
        it: Report,
    ) -> impl Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe
    {
        it
    }
    fn new(scenario: &Scenario, world: &World<impl Storage>) -> Report {
        Report::new(scenario, world)
    }
    fn to_json(this: &Report) -> String {
        Report::to_json(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::report::Report;
    }
};

// leveret_host::ShotReport
const _: () = {
    fn _fields(it: ShotReport) {
        match it {
            ShotReport { fired, refused, .. } => {
                let _: u64 = fired;
                let _: u64 = refused;
            }
        }
    }
    fn _traits_0(
        it: ShotReport,
    ) -> impl Clone
    + Copy
    + Debug
    + Default
    + Eq
    + PartialEq
    + RefUnwindSafe
    + Send
    + Serialize
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_host::report::ShotReport;
    }
};

// leveret_host::TreeReport
const _: () = {
    fn _fields(it: TreeReport) {
        match it {
            TreeReport { alive, stumps, .. } => {
                let _: u32 = alive;
                let _: u32 = stumps;
            }
        }
    }
    fn _traits_0(
        it: TreeReport,
    ) -> impl Clone
    + Copy
    + Debug
    + Default
    + Eq
    + PartialEq
    + RefUnwindSafe
    + Send
    + Serialize
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_host::report::TreeReport;
    }
};
