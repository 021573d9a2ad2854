//! A scenario's values as JSON, in the manual's spelling, even if the reader would refuse them.

use std::sync::LazyLock;

use leveret_host::Scenario;
use leveret_host::scenario::spelling::{canonical, folded};
use serde_json::Value as Json;
use toml_edit::{Document, Item, TomlError, Value};

/// A page's numbers are exact up to this one. A larger whole number crosses as text.
const LARGEST_EXACT: u64 = 1 << 53;

static SCHEMA: LazyLock<Json> =
    LazyLock::new(|| serde_json::from_str(&Scenario::json_schema()).unwrap_or_default());

pub(crate) fn of(text: &str) -> Result<Json, TomlError> {
    Ok(convert(Document::parse(text)?.as_item(), &SCHEMA))
}

/// The parser has limited the depth of this recursion.
fn convert(item: &Item, schema: &Json) -> Json {
    if let Some(table) = item.as_table_like() {
        let entries = table.iter().map(|(typed, value)| match schema.get("properties") {
            Some(keys) => (canonical(typed), convert(value, &keys[canonical(typed)])),
            None => (typed.trim().into(), convert(value, &schema["additionalProperties"])),
        });
        return Json::Object(entries.collect());
    }
    match item.as_value() {
        None | Some(Value::Array(_)) => (0..)
            .map_while(|index| item.get(index))
            .map(|item| convert(item, &schema["items"]))
            .collect(),
        Some(Value::String(text)) => convert_text(text.value(), schema),
        Some(Value::Integer(whole)) => convert_whole(*whole.value()),
        Some(Value::Float(number)) => Json::from(*number.value()),
        Some(Value::Boolean(flag)) => Json::from(*flag.value()),
        Some(other) => other.to_string().trim().into(),
    }
}

fn convert_whole(whole: i64) -> Json {
    if whole.unsigned_abs() <= LARGEST_EXACT { whole.into() } else { whole.to_string().into() }
}

/// The reader takes numbers and flags in quotes, and keywords in any letter case.
fn convert_text(text: &str, schema: &Json) -> Json {
    let word = folded(text);
    match schema["type"].as_str() {
        Some("integer" | "number") => {
            let number = text.trim().replace('_', "").parse::<f64>().ok();
            number
                .filter(|number| number.abs() <= LARGEST_EXACT as f64)
                .map_or(text.into(), Json::from)
        }
        Some("boolean") => matches!(&*word, "true" | "yes" | "1").into(),
        _ if schema["enum"].is_array() => word.into(),
        _ => text.trim().into(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn keys_and_words_are_respelled_and_names_are_not() {
        let text = "Seed = 9007199254740993\n[Kinds.Big-Fox]\nDefense = '1_000'\nbonus = { Heavy-Horse = 2 }\n\
            [[ARMIES]]\nfaction = 'Red'\norder = 'Line-Up'\nkeep-ranks = 'yes'\nat = [1, '2.5']";
        let expected = json!({
            "seed": "9007199254740993",
            "kinds": { "Big-Fox": { "defence": 1000.0, "bonus": { "Heavy-Horse": 2 } } },
            "armies": [{ "faction": "Red", "order": "line_up", "keep_ranks": true, "at": [1, 2.5] }],
        });
        assert_eq!(super::of(text).unwrap(), expected);
    }
}
