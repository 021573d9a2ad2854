//! Encodes the difference between two lists of records, each sorted by key.
//!
//! Both ends hold the earlier list, so a thing is identified by how many were skipped to reach it,
//! and none can leave twice. A skipped thing moves as it did last time.

use super::bits::{Reader, Writer};
use super::record::{FIELDS, Record};
use crate::base::math::Vector;

// These operations are written as Exp-Golomb numbers, so the commonest takes one bit.
const CHANGE: u32 = 0;
const ENTER: u32 = 1;
const LEAVE: u32 = 2;
const END: u32 = 3;

// These are the orders of the Exp-Golomb codes for each type of value.
const KEY: u32 = 2;
const PLACE: u32 = 11;
const MOVE: u32 = 2;
const FIELD: u32 = 1;

/// Writes the difference, and updates each of `new` to what the reader will hold.
pub(super) fn write(
    out: &mut Writer<'_>,
    mut old: &[Record],
    new: &mut [Record],
    time_passed: bool,
) {
    let mut passed_over = 0;
    let mut entered = Record::default();
    let mut next_key = 0;
    let mut begin = |out: &mut Writer<'_>, step: Option<u32>| match step {
        Some(step) => {
            out.number(core::mem::take(&mut passed_over), 0);
            out.number(step, 0);
        }
        None => passed_over += 1,
    };
    for record in new {
        while old.first().is_some_and(|earlier| {
            earlier.key <= record.key && !record.continues(earlier, time_passed)
        }) {
            begin(out, Some(LEAVE));
            old = &old[1..];
        }
        if let Some(earlier) = old.first().filter(|earlier| earlier.key == record.key) {
            record.moved = if time_passed { record.place - earlier.place } else { earlier.moved };
            let differs = record.moved != earlier.moved || record.fields != earlier.fields;
            begin(out, differs.then_some(CHANGE));
            if differs {
                write_change(out, earlier, record);
            }
            old = &old[1..];
        } else {
            begin(out, Some(ENTER));
            out.number(record.key - next_key, KEY);
            out.signed(record.generation.wrapping_sub(entered.generation) as i32, 0);
            write_vector(out, record.place - entered.place, PLACE);
            write_change(out, &entered, record);
            entered = *record;
        }
        next_key = record.key + 1;
    }
    old.iter().for_each(|_| begin(out, Some(LEAVE)));
    begin(out, Some(END));
}

#[inline]
fn write_vector(out: &mut Writer<'_>, vector: Vector, order: u32) {
    out.signed(vector.x, order);
    out.signed(vector.y, order);
}

#[inline]
fn write_change(out: &mut Writer<'_>, from: &Record, to: &Record) {
    out.flag(to.moved != from.moved);
    if to.moved != from.moved {
        write_vector(out, to.moved - from.moved, MOVE);
    }
    let mut next = 0;
    for index in (0..FIELDS).filter(|&index| to.fields[index] != from.fields[index]) {
        out.flag(true);
        out.number((index - next) as u32, 0);
        out.signed((to.fields[index].wrapping_sub(from.fields[index]) as i16).into(), FIELD);
        next = index + 1;
    }
    out.flag(false);
}

/// Reads a difference into the front of `new`, and returns how many records there are.
pub(super) fn read(
    from: &mut Reader<'_>,
    mut old: &[Record],
    new: &mut [Record],
    time_passed: bool,
) -> Option<usize> {
    let mut len = 0;
    let mut entered = Record::default();
    let mut next_key = 0;
    let mut keep = |record: Record, next_key: &mut u32| {
        *new.get_mut(len).filter(|_| record.key >= *next_key && record.is_in_range())? = record;
        len += 1;
        *next_key = record.key.checked_add(1)?;
        Some(())
    };
    let moved_on = |record: Record| Record {
        place: if time_passed { wrapping_sum(record.place, record.moved) } else { record.place },
        ..record
    };
    // Every iteration reads some bits, so the message's length bounds the loop.
    loop {
        for &record in old.split_off(..from.number(0)? as usize)? {
            keep(moved_on(record), &mut next_key)?;
        }
        match from.number(0)? {
            CHANGE => keep(moved_on(read_change(from, *old.split_off_first()?)?), &mut next_key)?,
            ENTER => {
                entered.key = next_key.checked_add(from.number(KEY)?)?;
                entered.generation = entered.generation.wrapping_add_signed(from.signed(0)?);
                entered.place = read_vector(from, entered.place, PLACE)?;
                entered = read_change(from, entered)?;
                keep(entered, &mut next_key)?;
            }
            LEAVE => drop(old.split_off_first()?),
            END if old.is_empty() => break,
            _ => return None,
        }
    }
    Some(len)
}

fn wrapping_sum(a: Vector, b: Vector) -> Vector {
    Vector::new(a.x.wrapping_add(b.x), a.y.wrapping_add(b.y))
}

fn read_vector(from: &mut Reader<'_>, base: Vector, order: u32) -> Option<Vector> {
    Some(wrapping_sum(base, Vector::new(from.signed(order)?, from.signed(order)?)))
}

fn read_change(from: &mut Reader<'_>, mut record: Record) -> Option<Record> {
    if from.flag()? {
        record.moved = read_vector(from, record.moved, MOVE)?;
    }
    let mut next: usize = 0;
    while from.flag()? {
        let index = next.checked_add(from.number(0)? as usize)?;
        let change = from.signed(FIELD)?;
        // A field past the end comes from a later release, and is ignored.
        if let Some(value) = record.fields.get_mut(index) {
            *value = value.wrapping_add(change as u16);
        }
        next = index.checked_add(1)?;
    }
    Some(record)
}
