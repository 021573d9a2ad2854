//! `batch --json`.

use leveret_host::text::printable_json;

use super::fight::Run;
use super::points::SweepPoints;

pub(super) fn json_line(run: &Run, points: &SweepPoints<'_>) -> String {
    let report = run.report.to_json();
    let values: Vec<_> = points
        .values(run.point)
        .map(|(key, value)| format!("{}:{value}", serde_json::Value::from(key)))
        .collect();
    match report.strip_suffix('}') {
        Some(fields) if !values.is_empty() => {
            printable_json(&format!(r#"{fields},"sweep":{{{}}}}}"#, values.join(",")))
        }
        _ => report,
    }
}
