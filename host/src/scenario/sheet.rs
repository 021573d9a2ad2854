//! A table of kinds, as spreadsheets save it.

use leveret_core::reflection::{Measure, TRAITS};

use super::overrides::{Override, Overrides};
use super::read::{OTHER_KIND_KEYS, kind_keys};
use super::table::canonical;
use super::{Scenario, encoding, numerals};
use crate::base::InputError;
use crate::base::spelling::nearest;

const DELIMITERS: [u8; 3] = *b",;\t";
const REMARKS: [&str; 5] = ["note", "notes", "comment", "comments", "description"];
/// The header is looked for in this many rows that hold anything.
const TITLE_ROWS: usize = 100;
const MAX_COLUMNS: usize = 1024;

struct Row {
    /// Rows are numbered as a spreadsheet shows them.
    number: usize,
    cells: Vec<String>,
}

enum Column {
    Kind,
    /// The key of a kind that the column sets. A dot parts a table from a key inside it.
    Key(&'static str),
    Remark,
    Untitled,
}

impl Overrides {
    /// Adds the kinds in a table: a `kind` column, and one for each key. Errors name `origin` as
    /// the file.
    ///
    /// ```
    /// use leveret_host::{Overrides, Scenario};
    ///
    /// let sheet = Overrides::new().with_kinds("stats.csv", b"Kind;HP;Attack period\r\nhare;12;0,5\r\n")?;
    /// let scenario = Scenario::built_in("hare-war")?.with_overrides(&sheet)?;
    /// assert_eq!(scenario.setup().kinds()[0].attack_period_ticks(), 15);
    /// # Ok::<(), leveret_host::InputError>(())
    /// ```
    pub fn with_kinds(mut self, origin: &str, bytes: &[u8]) -> Result<Self, InputError> {
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
            return Err(InputError::new(origin, "this is a workbook; save its sheet as CSV"));
        }
        // Excel's plain CSV is in a code page that the file does not name. That only matters in a
        // cell that is used.
        let is_bytewise = bytes.len() <= Scenario::MAX_BYTES && !bytes.contains(&0);
        let text = if is_bytewise {
            String::from_utf8_lossy(bytes)
        } else {
            encoding::decode(origin, bytes)?
        };
        let text = text.trim_start_matches('\u{FEFF}');
        let headed = |delimiter: u8| {
            Some((
                rows(text, delimiter).take(TITLE_ROWS).position(|row| is_header(&row))?,
                delimiter,
            ))
        };
        let (titles, delimiter) =
            DELIMITERS.into_iter().filter_map(headed).min().ok_or_else(|| {
                InputError::new(origin, "no row has a cell that says `kind`, beside others")
                    .with_hint(Some("start the table with a header such as kind,hp,attack".into()))
            })?;
        let rows: Vec<Row> = rows(text, delimiter)
            .skip(titles)
            .take(2 + leveret_core::limits::KINDS as usize)
            .collect();
        let sheet = Sheet { origin, delimiter, header: &rows[0], body: &rows[1..] };
        self.0.extend(sheet.overrides()?);
        Ok(self)
    }
}

/// Reads the rows that are not empty.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let mut number = 0;
    let ends = ['\r', '\n'];
    // Reading from text with rows of any length cannot fail.
    let numbered = reader.into_records().map_while(Result::ok).map(move |record| {
        // The reader passes over empty lines, so they are counted here.
        let from = text
            .floor_char_boundary(record.position().map_or(0, |position| position.byte() as usize));
        let before = &text[..text.len() - text[from..].trim_start_matches(ends).len()];
        let gap = &before[before.trim_end_matches(ends).len()..];
        number += gap.len() - gap.matches("\r\n").count() + usize::from(number == 0);
        Row {
            number,
            cells: record.iter().take(MAX_COLUMNS).map(|cell| cell.trim().to_owned()).collect(),
        }
    });
    numbered.filter(|row| row.cells.iter().any(|cell| !cell.is_empty()))
}

fn is_header(row: &Row) -> bool {
    row.cells.iter().any(|cell| cell.eq_ignore_ascii_case("kind"))
        && row.cells.iter().filter(|cell| !cell.is_empty()).count() > 1
}

/// Names a column as a spreadsheet does: A to Z, then AA.
fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.into() } else { format!("{}{last}", letters(column / 26 - 1)) }
}

fn measure_of(key: &str) -> Option<&'static Measure> {
    TRAITS.iter().find(|entry| entry.key == key).map(|entry| &entry.measure)
}

/// Whether a key's cells are taken as they are, and not read as numbers.
fn holds_words(key: &str) -> bool {
    OTHER_KIND_KEYS.contains(&key)
        || matches!(measure_of(key), Some(Measure::Flag | Measure::Choice(_)))
}

struct Sheet<'a> {
    origin: &'a str,
    delimiter: u8,
    header: &'a Row,
    body: &'a [Row],
}

impl Sheet<'_> {
    fn place(&self, row: &Row, column: usize) -> String {
        format!("{}, row {}, column {}", self.origin, row.number, letters(column))
    }

    fn error(&self, row: &Row, column: usize, message: impl AsRef<str>) -> InputError {
        InputError::new(&self.place(row, column), message)
    }

    fn columns(&self) -> Result<Vec<Column>, InputError> {
        let nested = TRAITS.iter().map(|entry| entry.key).filter(|key| key.contains('.'));
        let keys: Vec<_> = kind_keys().into_iter().chain(nested).collect();
        let mut seen = Vec::new();
        let column = |(index, title): (usize, &String)| {
            let spelled = canonical(&title.split_whitespace().collect::<Vec<_>>().join(" "))
                .replace('.', "_");
            let column = match keys.iter().find(|key| key.replace('.', "_") == spelled) {
                Some(key) => Column::Key(key),
                None if spelled == "kind" => Column::Kind,
                None if spelled.is_empty() => return Ok(Column::Untitled),
                None if spelled.starts_with('#') || REMARKS.contains(&spelled.as_str()) => {
                    return Ok(Column::Remark);
                }
                None => {
                    let meant = nearest(&spelled, keys.iter().copied())
                        .map_or(String::new(), |key| format!("did you mean `{key}`? Otherwise, "));
                    let hint = Some(format!("{meant}start its title with # to leave a column out"));
                    return Err(self
                        .error(self.header, index, format!("`{title}` is not a key of a kind"))
                        .with_hint(hint));
                }
            };
            if seen.contains(&spelled) {
                return Err(self.error(
                    self.header,
                    index,
                    format!("there is already a column for `{title}`"),
                ));
            }
            seen.push(spelled);
            Ok(column)
        };
        self.header.cells.iter().enumerate().map(column).collect()
    }

    fn overrides(&self) -> Result<Vec<Override>, InputError> {
        let columns = self.columns()?;
        let kind_at = columns.iter().position(|column| matches!(column, Column::Kind)).unwrap_or(0);
        let is_number = |index: usize| matches!(columns.get(index), Some(Column::Key(key)) if !holds_words(key));
        let numbers = self
            .body
            .iter()
            .flat_map(|row| row.cells.iter().enumerate())
            .filter(|&(index, _)| is_number(index));
        let style = numerals::NumberStyle::of(
            numbers.map(|(_, cell)| cell.as_str()),
            self.delimiter == b',',
        );
        let mut overrides = Vec::new();
        let mut names = Vec::new();
        if self.body.is_empty() {
            return Err(self.error(self.header, kind_at, "there is no kind under this header"));
        }
        for row in self.body {
            self.check_length(row)?;
            let name = row
                .cells
                .get(kind_at)
                .filter(|name| !name.is_empty())
                .ok_or_else(|| self.error(row, kind_at, "this row has no kind's name"))?;
            if names.contains(&canonical(name)) {
                return Err(self.error(
                    row,
                    kind_at,
                    format!("there is already a row for `{name}`"),
                ));
            }
            names.push(canonical(name));
            for (index, (cell, column)) in
                row.cells.iter().zip(&columns).enumerate().filter(|(_, (cell, _))| !cell.is_empty())
            {
                let (key, value) = match column {
                    Column::Remark => continue,
                    _ if cell.contains(char::REPLACEMENT_CHARACTER) => {
                        return Err(self.error(
                            row,
                            index,
                            "this cell is not valid UTF-8; save the sheet as \"CSV UTF-8\"",
                        ));
                    }
                    Column::Untitled => {
                        return Err(self.error(row, index, "this cell's column has no title"));
                    }
                    // A kind whose cells are all empty still exists.
                    Column::Kind => ("", String::new()),
                    Column::Key(key) if is_number(index) => {
                        let is_chance = matches!(measure_of(key), Some(Measure::Chance));
                        (
                            *key,
                            style
                                .plain(cell, is_chance)
                                .map_err(|cause| self.error(row, index, cause))?,
                        )
                    }
                    Column::Key(key) => (*key, cell.clone()),
                };
                let path = ["kinds", name]
                    .into_iter()
                    .chain(key.split_terminator('.'))
                    .map(String::from)
                    .collect();
                overrides.push(Override {
                    path,
                    value,
                    origin: self.place(row, index),
                    may_add_kind: true,
                });
            }
        }
        Ok(overrides)
    }

    /// Refuses a row with too many cells. An unquoted decimal comma shifts the cells after it, and
    /// may show only as one extra empty cell.
    fn check_length(&self, row: &Row) -> Result<(), InputError> {
        let width = self.header.cells.len();
        let is_odd = self.delimiter == b','
            && row.cells.len() > width
            && self.body.iter().any(|other| other.cells.len() != row.cells.len());
        if is_odd || row.cells.iter().skip(width).any(|cell| !cell.is_empty()) {
            let hint = (self.delimiter == b',').then(|| {
                "put a number with a decimal comma in quotes, or write it with a point".into()
            });
            return Err(self
                .error(row, width, "this row has more cells than the header")
                .with_hint(hint));
        }
        Ok(())
    }
}
