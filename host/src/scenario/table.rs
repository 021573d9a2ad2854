//! Reads TOML tables and values. Every error has a message and a place in the text.

use std::ops::{Range, RangeInclusive};

use leveret_core::{Amount, Factor, Fixed};
use toml::Spanned;
use toml::de::DeValue;

use super::decimal::Decimal;
use super::fault::Fault;
use crate::base::spelling::suggestion;

/// A name may have this many characters.
pub(super) const NAME_LIMIT: usize = 64;
/// Each pair is another spelling of a key, and the key itself.
pub(super) const ALIASES: [(&str, &str); 3] =
    [("armor", "armour"), ("color", "colour"), ("defense", "defence")];

/// Keys and keywords match in any letter case, and with `-` or a space for `_`.
pub fn folded(word: &str) -> String {
    word.trim().to_ascii_lowercase().replace(['-', ' '], "_")
}

/// Returns a key in its standard spelling.
pub fn canonical(key: &str) -> String {
    let spelled = folded(key);
    ALIASES.iter().find(|(alias, _)| *alias == spelled).map_or(spelled, |&(_, key)| key.into())
}

/// The user chose this name, at this place in the text.
#[derive(Clone)]
pub(super) struct Name<'a> {
    pub text: &'a str,
    pub span: Range<usize>,
}

impl<'a> Name<'a> {
    fn new(text: &'a str, span: Range<usize>) -> Result<Self, Fault> {
        let text = text.trim();
        if !(1..=NAME_LIMIT).contains(&text.chars().count()) {
            return Err(Fault::new(span, format!("a name must have 1 to {NAME_LIMIT} characters")));
        }
        Ok(Self { text, span })
    }

    /// Makes the fault for a name that is not among the `known` names of a `what`.
    pub(super) fn unknown<'b>(
        &self,
        what: &str,
        known: impl IntoIterator<Item = &'b str>,
    ) -> Fault {
        self.missing(what).hint(suggestion(self.text, known))
    }

    fn missing(&self, what: &str) -> Fault {
        Fault::new(self.span.clone(), format!("there is no {what} named `{}`", self.text))
    }
}

/// A value keeps its key, so that messages can name it.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    key: &'a str,
    raw: &'a Spanned<DeValue<'a>>,
}

impl<'a> Value<'a> {
    /// Wraps a whole document. Messages call it `key`.
    pub(super) fn root(key: &'a str, raw: &'a Spanned<DeValue<'a>>) -> Self {
        Self { key, raw }
    }

    pub(super) fn span(self) -> Range<usize> {
        self.raw.span()
    }

    /// Makes a fault whose message is this value's key followed by `predicate`.
    pub(super) fn fault(self, predicate: impl AsRef<str>) -> Fault {
        Fault::new(self.span(), format!("`{}` {}", self.key, predicate.as_ref()))
    }

    fn must_be(self, wanted: &str) -> Fault {
        let found = match self.raw.get_ref() {
            DeValue::String(_) => "text",
            DeValue::Integer(_) | DeValue::Float(_) => "a number",
            DeValue::Boolean(_) => "true or false",
            DeValue::Datetime(_) => "a date",
            DeValue::Array(_) => "a list",
            DeValue::Table(_) => "a table",
        };
        self.fault(format!("must be {wanted}, not {found}"))
    }

    pub(super) fn number(self, range: RangeInclusive<Decimal>) -> Result<Decimal, Fault> {
        let number = match self.raw.get_ref() {
            DeValue::Integer(whole) => Some(Decimal::whole(
                i128::from_str_radix(whole.as_str(), whole.radix()).unwrap_or(i128::MAX),
            )),
            DeValue::Float(decimal) => Decimal::parse(decimal.as_str()),
            DeValue::String(quoted) if quoted.contains([',']) => {
                let hint = "write a decimal with a point (0.5), and thousands as 5000 or 5_000";
                return Err(self
                    .fault("has a comma, which could mark decimals or thousands")
                    .hint(hint.to_owned()));
            }
            DeValue::String(quoted) => Some(
                Decimal::parse(quoted)
                    .ok_or_else(|| self.fault(format!("must be a number, not `{quoted}`")))?,
            ),
            _ => return Err(self.must_be("a number")),
        };
        number
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.fault(format!("must be from {} to {}", range.start(), range.end())))
    }

    pub(super) fn whole<T: Copy + Into<u64> + TryFrom<u64>>(
        self,
        range: RangeInclusive<T>,
    ) -> Result<T, Fault> {
        Ok(self
            .whole_between((*range.start()).into(), (*range.end()).into())?
            .try_into()
            .unwrap_or(*range.end()))
    }

    fn whole_between(self, least: u64, most: u64) -> Result<u64, Fault> {
        let number = self.number(Decimal::whole(least.into())..=Decimal::whole(most.into()))?;
        number
            .as_whole()
            .map(|whole| whole as u64)
            .ok_or_else(|| self.fault("must be a whole number"))
    }

    pub(super) fn length(self, range: RangeInclusive<Fixed>) -> Result<Fixed, Fault> {
        self.length_over(range, 1)
    }

    /// Reads a length in `range`, and divides it by `over` before rounding.
    pub(super) fn length_over(
        self,
        range: RangeInclusive<Fixed>,
        over: u32,
    ) -> Result<Fixed, Fault> {
        Ok(self.number((*range.start()).into()..=(*range.end()).into())?.length_over(over))
    }

    pub(super) fn amount(self, range: RangeInclusive<Amount>) -> Result<Amount, Fault> {
        let range = range.start().to_steps()..=range.end().to_steps();
        self.steps(range, Amount::ONE.to_steps()).map(Amount::from_steps)
    }

    pub(super) fn factor(self, range: RangeInclusive<Factor>) -> Result<Factor, Fault> {
        let range = range.start().to_steps()..=range.end().to_steps();
        self.steps(range, Factor::ONE.to_steps()).map(Factor::from_steps)
    }

    /// Reads a number as steps, of which `one` make 1. A number that is not zero never rounds to zero.
    fn steps(self, range: RangeInclusive<i32>, one: i32) -> Result<i32, Fault> {
        let bound = |steps: &i32| Decimal::whole((steps / one).into());
        Ok(self.number(bound(range.start())..=bound(range.end()))?.steps(one as u32, 1))
    }

    pub(super) fn flag(self) -> Result<bool, Fault> {
        match self.raw.get_ref() {
            DeValue::Boolean(flag) => Ok(*flag),
            DeValue::String(_) => self.keyword(&[
                ("true", true),
                ("false", false),
                ("yes", true),
                ("no", false),
                ("1", true),
                ("0", false),
            ]),
            _ => Err(self.must_be("true or false")),
        }
    }

    pub(super) fn text(self) -> Result<&'a str, Fault> {
        self.raw.get_ref().as_str().ok_or_else(|| self.must_be("text in quotes"))
    }

    pub(super) fn name(self) -> Result<Name<'a>, Fault> {
        Name::new(self.text()?, self.span())
    }

    /// Reads a list of names, or one text with commas between them, as a spreadsheet's cell has.
    pub(super) fn names(self) -> Result<Vec<Name<'a>>, Fault> {
        let Ok(text) = self.text() else {
            return self.list()?.into_iter().map(Self::name).collect();
        };
        let parts = text.split([',', ';']).filter(|part| !part.trim().is_empty());
        parts.map(|part| Name::new(part, self.span())).collect()
    }

    pub(super) fn is_table(self) -> bool {
        self.raw.get_ref().is_table()
    }

    /// The text of a value that is neither a list nor a table.
    pub(super) fn plain_text(self) -> Option<String> {
        Some(match self.raw.get_ref() {
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(_) | DeValue::Float(_) => self.number(Decimal::ANY).ok()?.to_string(),
            DeValue::Boolean(flag) => flag.to_string(),
            DeValue::Datetime(_) | DeValue::Array(_) | DeValue::Table(_) => return None,
        })
    }

    pub(super) fn keyword<T: Copy>(self, choices: &[(&str, T)]) -> Result<T, Fault> {
        let words: Vec<&str> = choices.iter().map(|(word, _)| *word).collect();
        Ok(choices[self.index_among(&words)?].1)
    }

    /// Reads one of these words, and gives its place among them.
    #[inline(never)]
    pub(super) fn index_among(self, words: &[&str]) -> Result<usize, Fault> {
        let typed = self.text()?;
        let folded = folded(typed);
        words.iter().position(|word| *word == folded).ok_or_else(|| {
            self.fault(format!("cannot be `{typed}`"))
                .hint(suggestion(typed, words.iter().copied()))
        })
    }

    pub(super) fn list(self) -> Result<Vec<Self>, Fault> {
        let items =
            self.raw.get_ref().as_array().ok_or_else(|| self.must_be("a list in [brackets]"))?;
        Ok(items.iter().map(|raw| Self { raw, ..self }).collect())
    }

    /// Reads a list of exactly `N` items. An error shows `form` as the example.
    pub(super) fn tuple<const N: usize>(self, form: &str) -> Result<[Self; N], Fault> {
        let items = self.list().map_err(|_| self.must_be(form))?;
        items.try_into().map_err(|items: Vec<_>| {
            let hint = (items.len() > N)
                .then(|| "a comma parts the items; write a decimal with a point".to_owned());
            self.fault(format!("must be {form}: {N} numbers, not {}", items.len())).hint(hint)
        })
    }

    /// Reads a table that may hold these keys and no others.
    pub(super) fn table(self, keys: &[&'static str]) -> Result<Table<'a>, Fault> {
        let mut table = Table { whole: self, values: Vec::new() };
        for (typed, raw) in self.raw.get_ref().as_table().ok_or_else(|| self.must_be("a table"))? {
            let spelled = canonical(typed.get_ref());
            let Some(key) = keys.iter().find(|key| **key == spelled) else {
                let message = format!("unknown key `{}` in {}", typed.get_ref(), table.title());
                return Err(Fault::new(typed.span(), message)
                    .hint(suggestion(typed.get_ref(), keys.iter().copied())));
            };
            if table.get(key).is_some() {
                return Err(Fault::new(
                    typed.span(),
                    format!("`{key}` is given twice, in different spellings"),
                ));
            }
            table.values.push(Self { key, raw });
        }
        Ok(table)
    }

    /// Reads a list of at most `limit` tables, as `[[key]]` makes.
    pub(super) fn tables(self, keys: &[&'static str], limit: u32) -> Result<Vec<Table<'a>>, Fault> {
        let hint = || format!("start each with [[{}]], in two brackets", self.key);
        let items = self.list().map_err(|_| self.must_be("a list of tables").hint(hint()))?;
        if let Some(extra) = items.get(limit as usize) {
            return Err(extra.fault(format!("may have at most {limit} entries")));
        }
        items.into_iter().map(|item| item.table(keys)).collect()
    }

    /// Reads a table whose keys are names that the user chose.
    pub(super) fn named(self) -> Result<Vec<(Name<'a>, Self)>, Fault> {
        let hint = || format!("start each with [{}.NAME]", self.key);
        let table =
            self.raw.get_ref().as_table().ok_or_else(|| self.must_be("a table").hint(hint()))?;
        let entry = |(key, raw): (&'a Spanned<toml::de::DeString<'a>>, _)| {
            Ok((Name::new(key.get_ref(), key.span())?, Self { key: key.get_ref(), raw }))
        };
        table.iter().map(entry).collect()
    }
}

/// The keys of this table have been checked. It may have a key again, from a table that it inherits from.
#[derive(Clone)]
pub(super) struct Table<'a> {
    whole: Value<'a>,
    values: Vec<Value<'a>>,
}

impl<'a> Table<'a> {
    pub(super) fn get(&self, key: &str) -> Option<Value<'a>> {
        self.values.iter().find(|value| value.key == key).copied()
    }

    /// This table, with the values of `parent` for the keys that it lacks.
    pub(super) fn inheriting(mut self, parent: &Self) -> Self {
        self.values.extend(&parent.values);
        self
    }

    /// Every value under `key`, with the inherited ones first.
    pub(super) fn layers(&self, key: &str) -> impl Iterator<Item = Value<'a>> {
        self.values.iter().rev().filter(move |value| value.key == key).copied()
    }

    /// Reads the table under `key`, which inherits from those that its own table inherits.
    pub(super) fn inner(&self, key: &str, keys: &[&'static str]) -> Result<Option<Self>, Fault> {
        let mut inner: Option<Self> = None;
        for layer in self.layers(key) {
            let table = layer.table(keys)?;
            inner = Some(match inner {
                Some(parent) => table.inheriting(&parent),
                None => table,
            });
        }
        Ok(inner)
    }

    /// Where it starts in the text.
    pub(super) fn offset(&self) -> usize {
        self.whole.span().start
    }

    /// Reads the value under `key` with `read`, if there is one.
    pub(super) fn read<T>(
        &self,
        key: &str,
        read: impl FnOnce(Value<'a>) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        self.get(key).map(read).transpose()
    }

    /// Returns the value under `key`. If it is missing, the hint shows `example`.
    pub(super) fn require(&self, key: &str, example: &str) -> Result<Value<'a>, Fault> {
        self.get(key)
            .ok_or_else(|| self.fault(format!("needs `{key}`")).hint(format!("add {example}")))
    }

    /// Fails if any of `keys` is given. The message is that key followed by `because`.
    pub(super) fn forbid(&self, keys: &[&str], because: &str) -> Result<(), Fault> {
        keys.iter().find_map(|key| self.get(key)).map_or(Ok(()), |value| Err(value.fault(because)))
    }

    /// Fails if a key is in none of these lists. The message is that key followed by `because`.
    pub(super) fn allow_only(&self, lists: &[&[&str]], because: &str) -> Result<(), Fault> {
        let stray =
            self.values.iter().find(|value| !lists.iter().any(|keys| keys.contains(&value.key)));
        stray.map_or(Ok(()), |value| Err(value.fault(because)))
    }

    /// Makes a fault whose message is this table's title followed by `predicate`.
    pub(super) fn fault(&self, predicate: impl AsRef<str>) -> Fault {
        Fault::new(self.whole.span(), format!("{} {}", self.title(), predicate.as_ref()))
    }

    fn title(&self) -> String {
        match self.whole.key {
            whole @ ("scenario" | "command") => format!("the {whole}"),
            "armies" => "this army".into(),
            "orders" => "this order".into(),
            "walls" => "this wall".into(),
            "slow_ground" => "this ground".into(),
            "victory" => "this victory".into(),
            "skills" => "this skill".into(),
            "auras" => "this aura".into(),
            key => format!("`{key}`"),
        }
    }
}

/// Lists keys in order, each only the first time that it comes.
pub(super) fn distinct(keys: impl Iterator<Item = &'static str>) -> Vec<&'static str> {
    let mut list = Vec::new();
    for key in keys {
        if !list.contains(&key) {
            list.push(key);
        }
    }
    list
}
