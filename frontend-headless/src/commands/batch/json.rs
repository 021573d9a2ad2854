//! The lines that `batch --json` prints.

use leveret_host::Report;
use leveret_host::report::Fought;
use leveret_host::text::printable_json;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::points::SweepPoints;

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    report: &'a Report,
    /// The values stay raw, since a float would round their exact decimals.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_object")]
    sweep: Vec<(&'a str, &'a RawValue)>,
}

fn as_object<S: Serializer>(pairs: &[(&str, &RawValue)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}

/// Gives a run's report as JSON, followed by the swept values if there are any.
pub(super) fn json_line(point: usize, run: &Fought, points: &SweepPoints<'_>) -> String {
    let number = |value| serde_json::from_str(value).expect("a sweep's values are decimals");
    let sweep = points.values(point).map(|(key, value)| (key, number(value))).collect();
    let json = serde_json::to_string(&Line { report: &run.report, sweep });
    printable_json(&json.expect("a line has only strings and numbers"))
}
