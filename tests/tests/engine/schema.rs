//! The JSON Schema says of each key what the reader does with it.

use leveret_host::Scenario;
use serde_json::{Value, json};

/// Each key is allowed in at least one of these tables. At a tick a second, periods have their widest range.
fn sample() -> Value {
    let army = json!({ "faction": "blue", "count": 1, "at": [30000, 30000] });
    let order = |word: &str, keys: Value| {
        merged(json!({ "time": 1, "army": "first", "order": word }), keys)
    };
    let command = |keys: Value| merged(json!({ "time": 1 }), keys);
    let line = json!({ "from": [1, 1], "to": [9, 9] });
    json!({
        "rules_version": 2,
        "ticks_per_second": 1,
        "map": { "width": 65536, "height": 65536 },
        "limits": {},
        "factions": { "blue": { "allies": ["green"] }, "red": {}, "green": {} },
        "kinds": {
            "plain": {},
            "armed": { "shot": {}, "charge": {}, "block": { "types": ["shot"] }, "shield": { "hp": 1 }, "sidearm": {}, "tags": ["a"], "prefers": ["a"] },
            "clever": {
                "morale": 5, "mana": 65535, "auras": [{ "range": 1, "attack": 1 }], "targets": ["air"], "game": {},
                "skills": [{ "effect": "heal" }, { "effect": "poison" }],
                "bonus": { "a": 1 }, "multiplier": { "a": 1 }, "armour": { "a": 1 }, "resistance": { "a": 1 },
                "sidearm": { "shot": {}, "bonus": { "a": 1 }, "multiplier": { "a": 1 }, "targets": ["air"] },
            },
        },
        "armies": [
            merged(army.clone(), json!({ "name": "first" })),
            merged(army.clone(), json!({ "order": "move", "to": [5, 5] })),
            merged(army.clone(), json!({ "order": "charge", "target": "red", "kind": "plain" })),
            { "faction": "red", "count": 1, "scatter": [1, 1, 9, 9] },
        ],
        "orders": [
            { "tick": 1, "faction": "red", "within": [1, 1, 9, 9], "order": "hold", "player": "red" },
            { "tick": 1, "unit": 0, "order": "attack", "enemy": 1 },
            order("charge", json!({ "target": "red" })),
            order("move", json!({ "at": [5, 5] })),
            order("attack", json!({ "wall": 0 })),
            order("heal", json!({ "amount": 1 })),
            order("set_kind", json!({ "kind": "plain" })),
            order("set_faction", json!({ "to": "red" })),
            order("modify", json!({ "attack": 1 })),
            command(json!({ "spawn": army })),
            command(json!({ "spawn": { "name": "first", "faction": "blue", "count": 1, "scatter": [1, 1, 9, 9], "order": "charge", "target": "red", "kind": "plain" } })),
            command(json!({ "build": merged(line.clone(), json!({ "name": "ditch" })) })),
            command(json!({ "build": { "id": 7, "area": [1, 1, 9, 9], "gate": true, "keeper": "red" } })),
            command(json!({ "signal": [1] })),
            command(json!({ "demolish": 0 })),
            command(json!({ "open": 0 })),
            command(json!({ "close": 0 })),
            command(json!({ "plant": [1, 1] })),
            command(json!({ "fell": [1, 1] })),
            command(json!({ "revive": [1, 1] })),
            command(json!({ "growth": true })),
            command(json!({ "grow_period": 1 })),
        ],
        "forest": { "area": [1, 1, 9, 9], "species": [{}] },
        "woods": [{ "area": [1, 1, 9, 9], "trees": 1 }],
        "walls": [merged(line.clone(), json!({ "through": [[5, 1]] })), { "area": [1, 1, 9, 9], "gate": true, "keeper": "red" }],
        "slow_ground": [merged(line, json!({ "through": [[5, 1]] })), { "area": [1, 1, 9, 9] }],
        "terrain": { "mask": "ground.png" },
        "victory": [{ "kill": "first", "winner": "red" }, { "hold": [1, 1, 9, 9], "time": 1 }, { "time_limit": 1 }],
    })
}

fn merged(mut table: Value, more: Value) -> Value {
    table.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    table
}

fn toml_of(value: &Value, separator: &str) -> String {
    let inline = |value: &Value| match value {
        Value::Object(_) => format!("{{ {} }}", toml_of(value, ", ")),
        Value::Array(_) => format!("[{}]", toml_of(value, ", ")),
        plain => plain.to_string(),
    };
    let parts: Vec<_> = match value {
        Value::Object(table) => {
            table.iter().map(|(key, value)| format!("{key} = {}", inline(value))).collect()
        }
        list => list.as_array().unwrap().iter().map(inline).collect(),
    };
    parts.join(separator)
}

/// The fingerprint of the battle, or the reader's message.
fn read(document: &Value) -> Result<u64, String> {
    let scenario = Scenario::parse("sample", &toml_of(document, "\n"));
    scenario.map(|scenario| scenario.setup().fingerprint()).map_err(|error| error.to_string())
}

/// One key of the schema, or the members of one list or table.
struct Key {
    /// Members are named `*`.
    path: Vec<String>,
    schema: Value,
    needs_version_2: bool,
}

fn keys() -> Vec<Key> {
    fn gather(schema: &Value, under_version_1: &Value, path: &[String], keys: &mut Vec<Key>) {
        let named = schema["properties"].as_object().into_iter().flatten();
        let named = named.map(|(key, inner)| (&**key, inner, &under_version_1["properties"][key]));
        let members = ["items", "additionalProperties"]
            .map(|word| ("*", &schema[word], &under_version_1[word]));
        for (key, inner, demands) in named.chain(members) {
            if inner.is_object() && inner["$comment"].is_null() {
                let path = [path, &[key.into()]].concat();
                let needs_version_2 = *demands == false;
                keys.push(Key { path: path.clone(), schema: inner.clone(), needs_version_2 });
                gather(inner, demands, &path, keys);
            }
        }
    }
    let schema: Value = serde_json::from_str(&Scenario::json_schema()).unwrap();
    let mut keys = Vec::new();
    gather(&schema, &schema["then"], &[], &mut keys);
    keys
}

/// The JSON pointers at which a key could stand in a document, whether it does or not.
fn places(document: &Value, path: &[String]) -> Vec<String> {
    let mut pointers = vec![String::new()];
    for key in path {
        let further = |pointer: &String| -> Vec<String> {
            let keys = match (document.pointer(pointer), key == "*") {
                (Some(Value::Array(list)), true) => {
                    (0..list.len()).map(|index| index.to_string()).collect()
                }
                (Some(Value::Object(table)), true) => table.keys().cloned().collect(),
                (Some(Value::Object(_)), false) => vec![key.clone()],
                _ => Vec::new(),
            };
            keys.iter().map(|key| format!("{pointer}/{key}")).collect()
        };
        pointers = pointers.iter().flat_map(further).collect();
    }
    pointers
}

fn with(document: &Value, pointer: &str, value: Option<Value>) -> Value {
    let mut document = document.clone();
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    match (document.pointer_mut(parent).unwrap(), value) {
        (Value::Array(list), Some(value)) => list[key.parse::<usize>().unwrap()] = value,
        (table, Some(value)) => table[key] = value,
        (table, None) => drop(table.as_object_mut().unwrap().remove(key)),
    }
    document
}

impl Key {
    /// Some values that the schema allows.
    fn values(&self, sample: &Value) -> Vec<Value> {
        let in_sample = places(sample, &self.path);
        let in_sample = in_sample.iter().filter_map(|pointer| sample.pointer(pointer));
        let schema = &self.schema;
        let declared =
            [&schema["default"], &schema["maximum"], &schema["enum"][0], &schema["examples"][0]];
        let plain = match schema["type"].as_str() {
            Some("boolean") => json!([true]),
            Some("string") => json!(["plain", "#36d"]),
            Some("array") => json!([[]]),
            Some("object") => json!([{}]),
            _ => json!([1]),
        };
        let values = in_sample.chain(declared).chain(plain.as_array().unwrap());
        values.filter(|value| !value.is_null()).cloned().collect()
    }

    /// A place in the sample where the reader takes this key.
    fn home(&self, sample: &Value) -> String {
        let values = self.values(sample);
        let takes = |pointer: &String| {
            values.iter().any(|value| read(&with(sample, pointer, Some(value.clone()))).is_ok())
        };
        let home = places(sample, &self.path).into_iter().find(takes);
        home.unwrap_or_else(|| panic!("the reader never takes {:?}", self.path))
    }
}

#[test]
fn the_reader_takes_every_key_within_its_range_and_none_outside_it() {
    let sample = sample();
    read(&sample).unwrap();
    for key in keys() {
        let home = key.home(&sample);
        let message =
            |value: Value| read(&with(&sample, &home, Some(value))).err().unwrap_or_default();
        // A value at an end of its range may still clash with another key, which is not the schema's business.
        let is_refused = |value: Value| {
            let causes = [
                "must be",
                "cannot be",
                "cannot have",
                "off the map, which runs from (0, 0) to (65536, 65536)",
                "reads up to",
            ];
            let message = message(value);
            causes
                .iter()
                .any(|cause| message.lines().next().is_some_and(|line| line.contains(cause)))
        };
        let schema = &key.schema;
        let is_whole = schema["type"].to_string().contains("integer");
        let step = if is_whole { 1.0 } else { 0.001 };
        for (end, outwards) in [("minimum", -step), ("maximum", step)] {
            let Some(number) = schema[end].as_f64() else { continue };
            assert!(!is_refused(schema[end].clone()), "{home}: {}", message(schema[end].clone()));
            let outside = if number > 1e18 { 2.0 * number } else { number + outwards };
            assert!(is_refused(json!(outside)), "{home} takes {outside}");
        }
        if let Some(least) = schema["exclusiveMinimum"].as_f64() {
            assert!(is_refused(json!(least)) && !is_refused(json!(least + step)), "{home}");
        }
        if let Some(most) = schema["maximum"].as_f64().filter(|&most| most < 1e15) {
            assert_eq!(is_refused(json!(most - 0.5)), is_whole, "{home}, with a fraction");
        }
        for word in schema["enum"].as_array().into_iter().flatten() {
            assert!(!is_refused(word.clone()) && is_refused(json!("other")), "{home}: {word}");
        }
        if schema["additionalProperties"] == false {
            assert!(message(json!({ "other": 1 })).contains("unknown key `other`"), "{home}");
        }
    }
}

#[test]
fn a_default_gives_the_battle_that_leaving_its_key_out_does() {
    let bare = json!({ "map": { "width": 9, "height": 9 } });
    let documents = [with(&sample(), "/ticks_per_second", None), bare];
    for key in keys().iter().filter(|key| !key.schema["default"].is_null()) {
        let agrees_in = |document: &Value| {
            places(document, &key.path).iter().any(|pointer| {
                let without = read(&with(document, pointer, None));
                without.is_ok()
                    && without
                        == read(&with(document, pointer, Some(key.schema["default"].clone())))
            })
        };
        assert!(documents.iter().any(agrees_in), "{:?}", key.path);
    }
}

#[test]
fn version_1_refuses_the_keys_that_the_schema_says_it_does() {
    let sample = sample();
    let keys = keys();
    let later: Vec<_> = keys.iter().filter(|key| key.needs_version_2).collect();
    let mut old = with(&sample, "/rules_version", None);
    let is_later = |order: &Value| order["order"] == "modify" || !order["wall"].is_null();
    old["orders"].as_array_mut().unwrap().retain(|order| !is_later(order));
    for key in &later {
        old = places(&old, &key.path)
            .iter()
            .fold(old.clone(), |old, pointer| with(&old, pointer, None));
    }
    read(&old).unwrap();
    for key in keys.iter().filter(|key| !key.path.ends_with(&["*".into()])) {
        let values = [key.values(&sample), key.values(&old)].concat();
        let results = places(&old, &key.path).into_iter().flat_map(|pointer| {
            let read_with = |value: &Value| read(&with(&old, &pointer, Some(value.clone())));
            values.iter().map(read_with).collect::<Vec<_>>()
        });
        let results: Vec<_> = results.collect();
        let is_in_later_table = results.is_empty();
        let is_taken = results.iter().any(Result::is_ok);
        assert!(is_in_later_table || is_taken != key.needs_version_2, "{:?}", key.path);
    }
}

#[test]
fn every_key_has_a_meaning() {
    for key in keys().iter().filter(|key| key.path.last().unwrap() != "*") {
        assert!(
            key.schema["description"].as_str().is_some_and(|text| text.ends_with('.')),
            "{:?}",
            key.path
        );
    }
}
