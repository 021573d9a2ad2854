//! Keeps comments with what they describe, when something beside them comes or goes.
//!
//! The library hangs every comment on the value that follows it, even one at the end of the line before.

use toml_edit::visit_mut::{VisitMut, visit_table_mut};
use toml_edit::{Array, Decor, DocumentMut, InlineTable, RawString, Table, Value};

fn text_of(raw: Option<&RawString>) -> String {
    raw.and_then(RawString::as_str).unwrap_or_default().into()
}

pub(crate) fn before(decor: &Decor) -> String {
    text_of(decor.prefix())
}

fn after(decor: &Decor) -> String {
    text_of(decor.suffix())
}

/// Parts some space into the rest of the line that it starts on, and all from that line's end.
fn split_at_line_end(space: &str) -> Option<(&str, &str)> {
    Some(space.split_at(space.find('\n')?))
}

/// The comments above a table that a blank line parts from it. They are about something else.
pub(crate) fn detached(space: &str) -> String {
    let lines: Vec<_> = space.split_inclusive('\n').collect();
    let is_blank = |line: &&str| line.ends_with('\n') && line.trim().is_empty();
    let blank = lines.iter().rposition(is_blank).unwrap_or(0);
    lines[..blank].concat()
}

/// Puts comments that have lost their place above the first table after `position`, or at the end.
pub(crate) fn hand_on(document: &mut DocumentMut, position: isize, comments: &str) {
    struct Tables<F>(F);
    impl<F: FnMut(&mut Table)> VisitMut for Tables<F> {
        fn visit_table_mut(&mut self, table: &mut Table) {
            if !table.is_implicit() && !table.is_dotted() {
                self.0(table);
            }
            visit_table_mut(self, table);
        }
    }

    if !comments.contains('#') {
        return;
    }
    let mut later = Vec::new();
    Tables(|table: &mut Table| later.extend(table.position().filter(|&other| other > position)))
        .visit_document_mut(document);
    let Some(next) = later.into_iter().min() else {
        let trailing = text_of(Some(document.trailing()));
        return document.set_trailing(format!("{comments}{trailing}"));
    };
    Tables(|table: &mut Table| {
        if table.position() == Some(next) {
            let own = before(table.decor());
            table.decor_mut().set_prefix(format!("{comments}{own}"));
        }
    })
    .visit_document_mut(document);
}

/// Changes a value. A comment after it that was lined up with others stays in its column.
pub(crate) fn keeping_column(value: &mut Value, change: impl FnOnce(&mut Value)) {
    let width = |value: &Value| value.to_string().chars().count();
    let decor = value.decor().clone();
    let old_width = width(value);
    change(value);
    *value.decor_mut() = decor;
    let space = after(value.decor());
    let comment = space.trim_start_matches(' ');
    let gap = space.len() - comment.len();
    if comment.starts_with('#') && gap > 1 {
        let gap = (gap + old_width).saturating_sub(width(value)).max(1);
        value.decor_mut().set_suffix(format!("{}{comment}", " ".repeat(gap)));
    }
}

/// Moves the space after a list's last item to the list itself, where it is when there is a last comma.
fn gather_trailing(list: &mut Array) -> String {
    let mut space = text_of(Some(list.trailing()));
    if let Some(last) = list.iter_mut().last() {
        space.insert_str(0, &after(last.decor()));
        last.decor_mut().set_suffix("");
    }
    list.set_trailing(&*space);
    space
}

/// Adds an item to a list, on a line of its own if the last has one.
pub(crate) fn push(list: &mut Array, mut item: Value) {
    let trailing = gather_trailing(list);
    let before_last = list.iter().last().map(|last| before(last.decor()));
    let indent = before_last.as_deref().and_then(|space| space.rsplit_once('\n'));
    let prefix = match (indent, split_at_line_end(&trailing)) {
        (Some((_, indent)), Some((comment, rest))) => {
            list.set_trailing(rest);
            format!("{comment}\n{indent}")
        }
        (Some((_, indent)), None) => format!("\n{indent}"),
        (None, _) if list.is_empty() => String::new(),
        (None, _) => " ".into(),
    };
    *item.decor_mut() = Decor::new(prefix, "");
    list.push_formatted(item);
}

/// Takes an item out of a list, with the comments on its line and just above it.
pub(crate) fn remove(list: &mut Array, index: usize) {
    let trailing = gather_trailing(list);
    let own = before(list.remove(index).decor());
    let next = list.get(index).map(|next| before(next.decor()));
    let following = next.as_deref().unwrap_or(&trailing);
    let space = match (split_at_line_end(&own), split_at_line_end(following)) {
        (Some((earlier_comment, _)), Some((_, rest))) => format!("{earlier_comment}{rest}"),
        (None, Some(_)) => following.into(),
        (None, None) if next.is_none() => following.into(),
        (_, None) => own,
    };
    match list.get_mut(index) {
        Some(next) => next.decor_mut().set_prefix(space),
        None => list.set_trailing(space),
    }
}

/// Runs a change to a table in braces, whose space before the closing one must stay there.
pub(crate) fn keeping_braces(table: &mut InlineTable, change: impl FnOnce(&mut InlineTable)) {
    fn last(table: &mut InlineTable) -> Option<&mut Decor> {
        table.iter_mut().last().map(|(_, value)| value.decor_mut())
    }
    let space = last(table).map(|decor| {
        let space = after(decor);
        decor.set_suffix("");
        space
    });
    change(table);
    if let Some(decor) = last(table) {
        decor.set_suffix(space.unwrap_or(" ".into()));
    }
}
