//! A table of kinds, as spreadsheets save it.

use leveret_core::LATEST_RULES_VERSION;

use super::numerals::NumberStyle;
use super::overrides::{Override, Overrides, Source};
use super::parse::mistakes_in_cells;
use super::sheet_keys::{Cells, cells_under, key_meant_by, key_titled};
use super::sheet_rows::{LINE_ENDS, Row, rows};
use super::table::canonical;
use super::{Scenario, encoding};
use crate::base::InputError;
use crate::base::spelling::composed;

const DELIMITERS: [u8; 3] = *b",;\t";
const REMARKS: [&str; 5] = ["note", "notes", "comment", "comments", "description"];
/// People write these in a cell that has no value.
const NOT_APPLICABLE: [&str; 5] = ["-", "–", "—", "n/a", "N/A"];
/// The header is looked for in this many rows that hold anything.
const TITLE_ROWS: usize = 100;

enum Column {
    Kind,
    /// The key of a kind that the column sets. A dot parts a table from a key inside it.
    Key(String),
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
        let text = &format!("{}\n", text.trim_start_matches('\u{FEFF}'));
        let headed = |delimiter: u8| {
            Some((
                rows(text, delimiter).take(TITLE_ROWS).position(|row| is_header(&row))?,
                delimiter,
            ))
        };
        let (titles, delimiter) =
            DELIMITERS.into_iter().filter_map(headed).min().ok_or_else(|| {
                InputError::new(
                    origin,
                    "no row has a cell that says `kind`, so the table has no header",
                )
                .with_hint(Some("title the column of names `kind`, as in kind,hp,attack".into()))
            })?;
        let rows: Vec<Row> = rows(text, delimiter)
            .skip(titles)
            .take(2 + leveret_core::limits::KINDS as usize)
            .collect();
        let mut sheet =
            Sheet { origin, delimiter, header: &rows[0], body: &rows[1..], mistakes: Vec::new() };
        let cells = sheet.overrides();
        if !sheet.mistakes.is_empty() {
            // The scenario will not be read, so a stand-in judges the values of the other cells.
            sheet.mistakes.extend(mistakes_in_cells(
                origin,
                &stand_in(&cells),
                Self(cells.clone()),
            ));
        }
        self.0.extend(cells);
        InputError::of_all(sheet.mistakes).map_or(Ok(self), Err)
    }
}

/// A scenario whose kinds have all that their cells could depend on.
fn stand_in(cells: &[Override]) -> String {
    let mut names: Vec<_> = cells.iter().map(|cell| cell.path[1].as_str()).collect();
    let parents = cells.iter().filter(|cell| cell.path.last().is_some_and(|key| key == "extends"));
    names.extend(parents.map(|cell| cell.value.as_str()));
    names.sort_unstable();
    names.dedup();
    let kinds = names.iter().map(|&name| {
        let weapon = "attack_period = 2000, reach = 100_000";
        let traits =
            format!("mana = 65535, morale = 1, shield.hp = 1, {weapon}, sidearm = {{ {weapon} }}");
        format!("kinds.{} = {{ {traits} }}\n", serde_json::Value::from(name))
    });
    format!(
        "rules_version = {LATEST_RULES_VERSION}\nmap = {{ width = 1, height = 1 }}\n{}",
        kinds.collect::<String>()
    )
}

fn is_header(row: &Row) -> bool {
    row.cells.iter().any(|cell| cell.eq_ignore_ascii_case("kind"))
        && (row.unclosed_quote.is_some()
            || row.cells.iter().filter(|cell| !cell.is_empty()).count() > 1)
}

/// Names a column as a spreadsheet does: A to Z, then AA.
fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.into() } else { format!("{}{last}", letters(column / 26 - 1)) }
}

struct Sheet<'a> {
    origin: &'a str,
    delimiter: u8,
    header: &'a Row,
    body: &'a [Row],
    mistakes: Vec<InputError>,
}

impl Sheet<'_> {
    fn place(&self, row: &Row, column: usize) -> String {
        format!("{}, row {}, column {}", self.origin, row.number, letters(column))
    }

    fn error(&self, row: &Row, column: usize, message: impl AsRef<str>) -> InputError {
        InputError::new(&self.place(row, column), message)
    }

    /// Keeps a mistake for the list, so that the rest of the sheet is still read.
    fn noted<T>(&mut self, outcome: Result<T, InputError>) -> Option<T> {
        outcome.map_err(|mistake| self.mistakes.push(mistake)).ok()
    }

    /// Reads a title. `seen` holds the titles to its left, in their standard spelling.
    fn column(&self, index: usize, seen: &mut Vec<String>) -> Result<Column, InputError> {
        let title = &self.header.cells[index];
        let words = title.split(|letter: char| letter.is_whitespace() || letter == '.');
        let mut words: Vec<_> = words.filter(|word| !word.is_empty()).map(canonical).collect();
        // People write "bonus vs cavalry". A name such as `vs_air` is one word, and stays whole.
        if let [table, between, _, ..] = &words[..]
            && table != "game"
            && ["vs", "against"].contains(&between.as_str())
        {
            words.remove(1);
        }
        let spelled = words.join("_");
        let error = |message: String| self.error(self.header, index, message);
        let column = match key_titled(&spelled) {
            Some(key) if key == "armour" => {
                let hint = "use `defence` for all damage, or a title such as `armour.melee` for one damage type";
                return Err(
                    error(format!("`{title}` needs a damage type")).with_hint(Some(hint.into()))
                );
            }
            Some(key) => Column::Key(key),
            None if spelled == "kind" => Column::Kind,
            None if spelled.is_empty() => return Ok(Column::Untitled),
            None if spelled.starts_with('#') || REMARKS.contains(&spelled.as_str()) => {
                return Ok(Column::Remark);
            }
            None => {
                let meant = key_meant_by(&spelled)
                    .map_or(String::new(), |key| format!("did you mean `{key}`? Otherwise, "));
                let hint = format!("{meant}start its title with # to leave a column out");
                return Err(
                    error(format!("`{title}` is not a key of a kind")).with_hint(Some(hint))
                );
            }
        };
        if seen.contains(&spelled) {
            return Err(error(format!("there is already a column for `{title}`")));
        }
        seen.push(spelled);
        Ok(column)
    }

    /// The cells that can be read. The others are added to the mistakes.
    fn overrides(&mut self) -> Vec<Override> {
        let mut titles = Vec::new();
        let columns: Vec<_> = (0..self.header.cells.len())
            .map(|index| self.noted(self.column(index, &mut titles)).unwrap_or(Column::Remark))
            .collect();
        if self.noted(self.check_quotes(self.header)).is_none() {
            return Vec::new();
        }
        let kind_at = columns.iter().position(|column| matches!(column, Column::Kind)).unwrap_or(0);
        let cells = self.body.iter().flat_map(|row| row.cells.iter().zip(&columns));
        let numbers =
            cells.filter(|(_, column)| matches!(column, Column::Key(key) if matches!(cells_under(key), Cells::Numbers | Cells::Shares)));
        let style = NumberStyle::of(numbers.map(|(cell, _)| cell.as_str()), self.delimiter == b',');
        if self.body.is_empty() {
            self.mistakes.push(self.error(
                self.header,
                kind_at,
                "there is no kind under this header",
            ));
        }

        let mut overrides = Vec::new();
        let mut names = Vec::new();
        for row in self.body {
            let is_whole = self.noted(self.check_quotes(row)).is_some();
            if !is_whole && row.cells.len() <= kind_at {
                continue;
            }
            self.noted(self.check_swallowed_rows(row, &columns));
            if self.noted(self.check_length(row)).is_none() {
                continue;
            }
            // A row with a wrong name gets another, so that its cells are judged too.
            let spare_name = format!("the kind of row {}", row.number);
            let name = self.noted(self.name(row, kind_at, &mut names)).unwrap_or(&spare_name);
            for (index, column) in columns.iter().enumerate() {
                let cell = self.noted(self.cell(row, index, column, style)).flatten();
                let Some((key, value)) = cell else { continue };
                let path = ["kinds", name].into_iter().chain(key.split_terminator('.'));
                overrides.push(Override {
                    path: path.map(String::from).collect(),
                    value,
                    origin: self.place(row, index),
                    source: Source::Cell,
                });
            }
        }
        overrides
    }

    /// Reads a row's name. `seen` holds those of the rows above.
    fn name<'r>(
        &self,
        row: &'r Row,
        column: usize,
        seen: &mut Vec<String>,
    ) -> Result<&'r str, InputError> {
        let name = row.cells.get(column).filter(|name| !name.is_empty());
        let name = name.ok_or_else(|| self.error(row, column, "this row has no kind's name"))?;
        let spelled = composed(&canonical(name));
        if seen.contains(&spelled) {
            return Err(self.error(row, column, format!("there is already a row for `{name}`")));
        }
        seen.push(spelled);
        Ok(name)
    }

    /// Reads the key and the value that a cell sets, if it sets any.
    fn cell<'c>(
        &self,
        row: &Row,
        index: usize,
        column: &'c Column,
        style: NumberStyle,
    ) -> Result<Option<(&'c str, String)>, InputError> {
        let Some(cell) = row.cells.get(index).filter(|cell| !cell.is_empty()) else {
            return Ok(None);
        };
        let error = |message: &str| self.error(row, index, message);
        Ok(Some(match column {
            Column::Remark => return Ok(None),
            _ if cell.contains(char::REPLACEMENT_CHARACTER) => {
                return Err(error("this cell is not valid UTF-8; save the sheet as \"CSV UTF-8\""));
            }
            Column::Untitled => {
                let hint = (index == 0).then(|| "from pandas, use to_csv(index=False)".into());
                return Err(error("this cell's column has no title").with_hint(hint));
            }
            // A kind whose cells are all empty still exists.
            Column::Kind => ("", String::new()),
            Column::Key(key) => {
                match (cells_under(key), style.plain(cell, cells_under(key) == Cells::Shares)) {
                    (Cells::Words, _) => (key, cell.clone()),
                    (Cells::Anything, Err(_)) if cell.contains(char::is_alphabetic) => {
                        (key, cell.clone())
                    }
                    (Cells::Numbers | Cells::Shares, _)
                        if NOT_APPLICABLE.contains(&cell.as_str()) =>
                    {
                        let hint = "leave a cell empty if its key does not apply";
                        return Err(error(&format!("`{cell}` is not a number"))
                            .with_hint(Some(hint.into())));
                    }
                    (_, number) => (key, number.map_err(|cause| error(&cause))?),
                }
            }
        }))
    }

    fn check_quotes(&self, row: &Row) -> Result<(), InputError> {
        let Some(column) = row.unclosed_quote else { return Ok(()) };
        let hint = "end the cell with a quote too, and write a quote inside it twice";
        Err(self
            .error(row, column, "this cell opens a quote that is not closed")
            .with_hint(Some(hint.into())))
    }

    /// Refuses a cell whose last line looks like a row. Two stray quotes in one column, such as ditto
    /// marks, make one cell of all that is between them.
    fn check_swallowed_rows(&self, row: &Row, columns: &[Column]) -> Result<(), InputError> {
        let ends_with_a_row = |&(index, cell): &(usize, &String)| {
            let last_line = cell.rsplit(LINE_ENDS).next().unwrap_or_default();
            let parts: Vec<_> = last_line.split(char::from(self.delimiter)).collect();
            let is_value = |(part, column): (&&str, &Column)| {
                matches!(column, Column::Key(_)) && part.trim().parse::<f64>().is_ok()
            };
            row.has_several_lines
                && matches!(columns.get(index), Some(Column::Remark))
                && parts.len() == index + 1
                && parts.iter().zip(columns).any(is_value)
        };
        let Some((column, _)) = row.cells.iter().enumerate().find(ends_with_a_row) else {
            return Ok(());
        };
        let hint = "remove the quote, or put the cell in quotes and write the one inside it twice";
        Err(self
            .error(row, column, "a quote in this cell joins it to a later row")
            .with_hint(Some(hint.into())))
    }

    /// Refuses a row with too many cells. An unquoted decimal comma shifts the cells after it, and
    /// may show only as one extra empty cell.
    fn check_length(&self, row: &Row) -> Result<(), InputError> {
        let width = self.header.cells.len();
        let is_odd = self.delimiter == b','
            && row.cells.len() > width
            && self.body.iter().any(|other| {
                other.unclosed_quote.is_none() && other.cells.len() != row.cells.len()
            });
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
