//! Writes the tables of the manual's page of scenario keys, from the schema that the keys' declarations give.
//!
//! On that page, a line such as `<!-- keys of kinds.shot -->` asks for the table under it.

use std::collections::BTreeSet;
use std::{fs, io};

use leveret_host::Scenario;
use leveret_host::text::grouped;
use serde_json::Value;

/// This is the path of the page.
pub const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/reference/keys.md");

const HEADER: &str = "| Key | Values | Default | Rules | Meaning |\n|---|---|---|---|---|\n";
/// The schema ends some meanings with these sentences. The table's columns say the same in less room.
const NEEDS_VERSION_2: &str = " It needs `rules_version = 2`.";
const IS_A_PERIOD: &str = " It may come to at most 65,535 ticks.";

/// Returns the page with its tables written afresh. It is an error if a key of the schema is in none of them.
pub fn rewritten() -> io::Result<String> {
    let schema: Value = serde_json::from_str(&Scenario::json_schema())?;
    let mut page = String::new();
    let mut listed = BTreeSet::new();
    for line in fs::read_to_string(PAGE)?.lines().filter(|line| !line.starts_with('|')) {
        page += line;
        page += "\n";
        let Some(path) = line.strip_prefix("<!-- keys of ") else { continue };
        let path = path.trim_end_matches(" -->");
        let table = find(&schema, path)
            .ok_or_else(|| io::Error::other(format!("scenarios have no table `{path}`")))?;
        page += HEADER;
        for (key, value) in keys(table) {
            page += &row(key, value);
            listed.insert((key, meaning(value)));
        }
    }
    match first_unlisted(&schema, &listed) {
        Some(key) => Err(io::Error::other(format!("the page has no table with `{key}`"))),
        None => Ok(page),
    }
}

fn find<'a>(schema: &'a Value, path: &str) -> Option<&'a Value> {
    if path == "the top level" {
        return Some(schema);
    }
    path.split('.').try_fold(schema, |table, key| member(table)["properties"].get(key))
}

/// For a list, or a table of the user's names, this is what each entry may be. Any other value stands for itself.
fn member(value: &Value) -> &Value {
    let members = [&value["items"], &value["additionalProperties"]];
    members.into_iter().find(|member| member.is_object()).unwrap_or(value)
}

/// Lists a table's keys in the order of their declaration, without their American spellings.
fn keys(table: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let all = member(table)["properties"].as_object().into_iter().flatten();
    all.filter(|(_, value)| value["$comment"].is_null()).map(|(key, value)| (key.as_str(), value))
}

/// A key that two tables share, with one meaning, need only be listed once.
fn first_unlisted(table: &Value, listed: &BTreeSet<(&str, &str)>) -> Option<String> {
    keys(table).find_map(|(key, value)| {
        if listed.contains(&(key, meaning(value))) {
            first_unlisted(value, listed).map(|inner| format!("{key}.{inner}"))
        } else {
            Some(key.into())
        }
    })
}

fn meaning(value: &Value) -> &str {
    value["description"].as_str().unwrap_or_default()
}

fn row(key: &str, value: &Value) -> String {
    let default = value.get("default").map(|default| format!("`{default}`")).unwrap_or_default();
    let rules = if meaning(value).contains(NEEDS_VERSION_2) { "2" } else { "" };
    let meaning = meaning(value).replace(NEEDS_VERSION_2, "").replace(IS_A_PERIOD, "");
    format!("| `{key}` | {} | {default} | {rules} | {meaning} |\n", values(value))
}

/// Says in words what may stand under a key.
fn values(value: &Value) -> String {
    match value["title"].as_str() {
        Some("Point") => return "`[x, y]`".into(),
        Some("Rectangle") => return "`[x0, y0, x1, y1]`".into(),
        Some("Period") => return "period".into(),
        Some("Obstacle") => return "name or id".into(),
        Some(title @ ("Faction" | "Kind" | "Army")) => {
            return format!("{} name", title.to_lowercase());
        }
        _ => {}
    }
    if let Some(words) = value["enum"].as_array() {
        return words.iter().map(|word| format!("`{word}`")).collect::<Vec<_>>().join(", ");
    }
    let most = value.get("maxItems").or(value.get("maxProperties"));
    let most = most.map(|most| format!("up to {} ", number(most))).unwrap_or_default();
    let has_tables = member(value)["type"] == "object";
    match value["type"].as_str().or(value["type"][0].as_str()).unwrap_or_default() {
        "integer" if value["minimum"] == value["maximum"] => number(&value["minimum"]),
        name @ ("integer" | "number") => match value.get("exclusiveMinimum") {
            Some(least) => {
                format!("{name} over {}, to {}", number(least), number(&value["maximum"]))
            }
            None => {
                format!("{name}, {} to {}", number(&value["minimum"]), number(&value["maximum"]))
            }
        },
        "object" if most.is_empty() => "table".into(),
        "object" if has_tables => format!("{most}named tables"),
        "object" => format!("{most}names, each with a {}", values(member(value))),
        "array" if has_tables => format!("list of {most}tables"),
        "array" => format!("list of {most}values ({})", values(member(value))),
        name => name.into(),
    }
}

fn number(value: &Value) -> String {
    match (value.as_u64(), value.as_i64()) {
        (Some(whole), _) => grouped(whole),
        (_, Some(negative)) => format!("-{}", grouped(negative.unsigned_abs())),
        _ => value.to_string(),
    }
}
