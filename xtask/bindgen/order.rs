//! Puts a module's similar functions side by side. gzip looks back only 32 KiB, so that makes the
//! download smaller, and the code stays as it was.

use std::collections::{HashMap, HashSet};
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Two functions are alike if they share runs of this many bytes.
const RUN_BYTES: usize = 6;
/// The next function is the one most like this many before it.
const RECENT: usize = 4;
/// This is added to each function's count of runs, so that tiny ones do not always win.
const SMALL_RUNS: usize = 30;

pub(crate) fn for_gzip(module: &[u8]) -> Result<Vec<u8>> {
    let mut imported = 0;
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = by_likeness(&bodies);
    let mut new_indexes: Vec<u32> = (0..imported + order.len() as u32).collect();
    for (new, &old) in (imported..).zip(&order) {
        new_indexes[imported as usize + old] = new;
    }
    let mut reordered = Module::new();
    Reordering { order, new_indexes }.parse_core_module(&mut reordered, Parser::new(0), module)?;
    Ok(reordered.finish())
}

/// Lists the bodies' indexes, each time taking the one with most of its runs among the recent.
fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<HashSet<&[u8]>> =
        bodies.iter().map(|body| body.windows(RUN_BYTES).collect()).collect();
    let mut holders = HashMap::<&[u8], Vec<usize>>::new();
    for (body, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|&run| holders.entry(run).or_default().push(body));
    }
    let mut order = Vec::<usize>::new();
    let mut left: Vec<usize> = (0..bodies.len()).collect();
    while !left.is_empty() {
        let recent: HashSet<_> =
            order.iter().rev().take(RECENT).flat_map(|&body| &runs[body]).collect();
        let mut shared = vec![0; bodies.len()];
        recent.into_iter().flat_map(|run| &holders[run]).for_each(|&body| shared[body] += 1);
        let likeness = |body: usize| 1_000_000 * shared[body] / (runs[body].len() + SMALL_RUNS);
        let best = (0..left.len()).max_by_key(|&at| likeness(left[at])).unwrap_or(0);
        order.push(left.remove(best));
    }
    order
}

struct Reordering {
    /// The old index of each body, in the new order.
    order: Vec<usize>,
    /// The new index of each function, imported ones included.
    new_indexes: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_indexes[old as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in &self.order {
            functions.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        let order = self.order.clone();
        order.into_iter().try_for_each(|old| self.parse_function_body(code, bodies[old].clone()))
    }
}
