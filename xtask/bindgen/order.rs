//! Puts a module's similar functions side by side. gzip looks back only 32 KiB, so that makes the
//! download smaller, and the code stays as it was.

use std::collections::{BTreeSet, HashMap};
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionBody, FunctionSectionReader, Operator, Parser,
    Payload, TypeRef,
};

/// Two functions are alike if they share runs of this many bytes.
const RUN_BYTES: usize = 5;
/// A run counts for less, by a factor of e, for each so many bytes since it was last seen.
const FADE_BYTES: f64 = 20_000.0;
/// This is added to each function's count of runs, so that small ones do not always win.
const SMALL_RUNS: usize = 150;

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
            Payload::CodeSectionEntry(body) => bodies.push(without_locals(module, &body)?),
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

/// Returns a function's code without the numbers of its locals, which say little of what it does.
fn without_locals(module: &[u8], body: &FunctionBody<'_>) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    let mut code = body.get_operators_reader()?;
    while !code.eof() {
        let (instruction, start) = code.read_with_offset()?;
        let end = match instruction {
            Operator::LocalGet { .. } | Operator::LocalSet { .. } | Operator::LocalTee { .. } => {
                start + 1
            }
            _ => code.original_position(),
        };
        text.extend(&module[start..end]);
    }
    Ok(text)
}

/// Lists the bodies' indexes, each time taking the one whose runs were most lately seen.
/// A run that many hold counts for less, since it will be near wherever they go.
fn by_likeness(bodies: &[Vec<u8>]) -> Vec<usize> {
    // The runs are in order, so that the sums below round alike in every build.
    let runs: Vec<BTreeSet<&[u8]>> =
        bodies.iter().map(|body| body.windows(RUN_BYTES).collect()).collect();
    let mut holders = HashMap::<&[u8], Vec<usize>>::new();
    for (body, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|&run| holders.entry(run).or_default().push(body));
    }
    let faded = |bytes: usize| (-(bytes as f64) / FADE_BYTES).exp();
    let mut order = Vec::new();
    let mut left: Vec<usize> = (0..bodies.len()).collect();
    let mut shared = vec![0.0; bodies.len()];
    let mut last_seen = HashMap::new();
    let mut offset = 0;
    loop {
        let likeness = |at: usize| shared[left[at]] / (runs[left[at]].len() + SMALL_RUNS) as f64;
        let best =
            (0..left.len()).max_by(|&one, &other| f64::total_cmp(&likeness(one), &likeness(other)));
        let Some(body) = best.map(|at| left.remove(at)) else { return order };
        order.push(body);
        offset += bodies[body].len();
        let kept = faded(bodies[body].len());
        shared.iter_mut().for_each(|shared| *shared *= kept);
        for &run in &runs[body] {
            let counted = last_seen.insert(run, offset).map_or(0.0, |seen| faded(offset - seen));
            let gain = (1.0 - counted) / (holders[run].len() as f64).sqrt();
            holders[run].iter().for_each(|&holder| shared[holder] += gain);
        }
    }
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

    /// No browser reads these, so they are left out.
    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader<'_>,
    ) -> Result<(), Error> {
        Ok(())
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
