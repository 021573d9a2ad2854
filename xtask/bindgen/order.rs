//! Puts a module's similar functions side by side. gzip looks back only 32 KiB, so that makes the
//! download smaller, and the code stays as it was.

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;
use wasmparser::{FunctionBody, Operator};

use crate::functions::Functions;

/// Two functions are alike if they share runs of this many bytes.
const RUN_BYTES: usize = 5;
/// A run counts for less, by a factor of e, for each so many bytes since it was last seen.
const FADE_BYTES: f64 = 20_000.0;
/// This is added to each function's count of runs, so that small ones do not always win.
const SMALL_RUNS: usize = 150;

pub(crate) fn for_gzip(module: &[u8]) -> Result<Vec<u8>> {
    let functions = Functions::of(module)?;
    let bodies = functions.bodies.iter().map(|body| without_locals(module, body));
    let order = by_likeness(&bodies.collect::<Result<Vec<_>>>()?);
    let mut places = vec![0; order.len()];
    for (new, &old) in order.iter().enumerate() {
        places[old] = new;
    }
    functions.rearranged(order, &places)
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
