//! Numbers the locals afresh, so that code which does the same is more often spelt the same.
//!
//! A third of all instructions name a local, and the compiler's numbers break most of the repeats
//! that gzip could use. A browser's optimiser sees only the values, so it makes the same of either.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::convert::Infallible;
use std::ops::Range;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, Function, Instruction, MemArg, Module};
use wasmparser::{CodeSectionReader, FunctionBody, Operator, Parser, ValType};

use crate::functions::Functions;
use crate::values::{Values, read_by, written_by};

/// gzip looks back this many bytes.
const WINDOW_BYTES: usize = 32 * 1024;
/// A repeat of no more than this many bytes saves nothing.
const USELESS_BYTES: usize = 4;
/// A repeat is followed for at most this many words each way.
const REACH: usize = 16;
/// A word is compared with this many like it on each side.
const COMPARED: usize = 128;
/// Each value is placed this many times, since its best local depends on where the others are.
const SWEEPS: usize = 8;
/// Every local below this number is named in one byte.
const SHORT_LOCALS: usize = 128;
/// Scores are sums of the logarithms of repeats' lengths. This is the cost, on that scale, of
/// declaring one more run of locals.
const DECLARATION_COST: f64 = 1.0;
/// This scales the cost, for each word, of a local that is far from its type's [`home`].
const STRAYING_COST: f64 = 1.0 / 64.0;

/// Each type gathers round a number that is the same in every function. These are common bytes
/// anyway, so gzip has short codes for them, and they are clear of most parameters.
fn home(ty: ValType) -> usize {
    match ty {
        ValType::I32 => 0x0B,
        ValType::V128 => 0x41,
        _ => 0x28,
    }
}

pub(crate) fn for_gzip(module: &[u8]) -> Result<Vec<u8>> {
    let functions = Functions::of(module)?;
    let mut code = Code::default();
    for (index, body) in functions.bodies.iter().enumerate() {
        code.add(module, body, functions.parameters(index))?;
    }
    code.choose_locals();
    let mut renumbered = Module::new();
    code.parse_core_module(&mut renumbered, Parser::new(0), module)?;
    Ok(renumbered.finish())
}

/// A word is an instruction, apart from the number of its local.
struct Word {
    /// Instructions that are alike but for that number have the same spelling.
    spelling: usize,
    offset: usize,
    bytes: usize,
    value: Option<usize>,
}

struct Value {
    ty: ValType,
    function: usize,
    words: Vec<usize>,
    clashes: Vec<usize>,
    local: Option<usize>,
    /// It is a parameter, or counts on its local's starting at zero.
    is_set_on_entry: bool,
}

struct Body {
    parameters: Vec<ValType>,
    first_word: usize,
    values: Range<usize>,
}

/// All the functions, end to end.
#[derive(Default)]
struct Code<'a> {
    spellings: HashMap<(&'a [u8], Option<ValType>), usize>,
    words: Vec<Word>,
    /// For two spellings in a row, the words at which the second is found.
    pairs: HashMap<(usize, usize), Vec<usize>>,
    values: Vec<Value>,
    functions: Vec<Body>,
}

impl<'a> Code<'a> {
    fn add(
        &mut self,
        module: &'a [u8],
        body: &FunctionBody<'a>,
        parameters: &[ValType],
    ) -> Result<()> {
        let mut types = parameters.to_vec();
        for run in body.get_locals_reader()? {
            let (count, ty) = run?;
            types.extend((0..count).map(|_| ty));
        }
        let (code, mut offsets): (Vec<_>, Vec<_>) =
            body.get_operators_reader()?.into_iter_with_offsets().collect::<Result<_, _>>()?;
        offsets.push(body.range().end);
        let mut places = Values::of(&code, types.len())?;
        let (first_word, first_value) = (self.words.len(), self.values.len());
        let mut numbers = HashMap::new();
        for (at, instruction) in code.iter().enumerate() {
            let local = read_by(instruction).or(written_by(instruction));
            let value = local.map(|local| {
                let root = places.root(at);
                let value = *numbers.entry(root).or_insert(self.values.len());
                if value == self.values.len() {
                    let is_set_on_entry = root >= code.len();
                    self.values.push(Value {
                        ty: types[local],
                        function: self.functions.len(),
                        words: Vec::new(),
                        clashes: Vec::new(),
                        local: (is_set_on_entry && local < parameters.len()).then_some(local),
                        is_set_on_entry,
                    });
                }
                self.values[value].words.push(self.words.len());
                value
            });
            let (offset, end) = (offsets[at], offsets[at + 1]);
            let text = &module[offset..if local.is_some() { offset + 1 } else { end }];
            let fresh = self.spellings.len();
            let spelling =
                *self.spellings.entry((text, local.map(|local| types[local]))).or_insert(fresh);
            if let Some(last) = self.words.last() {
                self.pairs.entry((last.spelling, spelling)).or_default().push(self.words.len());
            }
            self.words.push(Word { spelling, offset, bytes: end - offset, value });
        }
        for (one, other) in std::mem::take(&mut places.clashes) {
            let [one, other] = [one, other].map(|place| numbers[&places.root(place)]);
            self.values[one].clashes.push(other);
            self.values[other].clashes.push(one);
        }
        let values = first_value..self.values.len();
        self.functions.push(Body { parameters: parameters.to_vec(), first_word, values });
        Ok(())
    }

    /// Places all values but the parameters: in each function, the most used first.
    fn choose_locals(&mut self) {
        let mut order: Vec<usize> =
            (0..self.values.len()).filter(|&value| self.values[value].local.is_none()).collect();
        order.sort_by_key(|&value| {
            (self.values[value].function, Reverse(self.values[value].words.len()))
        });
        for _ in 0..SWEEPS {
            for &value in &order {
                self.values[value].local = None;
                self.values[value].local = Some(self.best_local(value));
            }
        }
    }

    fn best_local(&self, value: usize) -> usize {
        let this = &self.values[value];
        let types = self.types(&self.functions[this.function]);
        let gains = self.gains(value);
        let words = this.words.len() as f64;
        let score = |local: usize| {
            let straying = (2.0 + local.abs_diff(home(this.ty)) as f64).ln();
            gains.get(local).unwrap_or(&-words)
                - STRAYING_COST * words * straying
                - DECLARATION_COST * new_runs(&types, local, this.ty)
        };
        let scores = self.allowed_locals(this, &types).map(|local| (score(local), local));
        scores
            .max_by(|one, other| one.0.total_cmp(&other.0))
            .expect("a new local is always allowed")
            .1
    }

    /// Lists the locals in which a value would leave the function's meaning as it is.
    /// All else here affects only the size.
    fn allowed_locals(
        &self,
        value: &Value,
        types: &[Option<ValType>],
    ) -> impl Iterator<Item = usize> {
        let body = &self.functions[value.function];
        let mut allowed: Vec<bool> =
            types.iter().map(|ty| ty.is_none_or(|ty| ty == value.ty)).collect();
        allowed.resize(SHORT_LOCALS.max(types.len() + 1), true);
        let mut clashes = value.clashes.clone();
        if value.is_set_on_entry {
            allowed[..body.parameters.len()].fill(false);
            clashes.extend(body.values.clone().filter(|&other| self.values[other].is_set_on_entry));
        }
        for local in clashes.into_iter().filter_map(|other| self.values[other].local) {
            allowed[local] = false;
        }
        (0..allowed.len()).filter(move |&local| allowed[local])
    }

    /// Scores each local by how much longer it would make the repeats round a value's words.
    fn gains(&self, value: usize) -> [f64; SHORT_LOCALS] {
        let mut gains = [0.0; SHORT_LOCALS];
        for &word in &self.values[value].words {
            for is_ahead in [false, true] {
                let mut longest = [0; SHORT_LOCALS];
                let mut in_any_local = USELESS_BYTES;
                for other in self.words_like(word, is_ahead) {
                    let Some(theirs) = self.words[other].value else { continue };
                    let local = self.values[theirs].local;
                    let best = match local {
                        Some(local) if local < SHORT_LOCALS => &mut longest[local],
                        None if theirs == value => &mut in_any_local,
                        _ => continue,
                    };
                    *best = self.repeat(word, other, value, local).max(*best);
                }
                for (gain, bytes) in gains.iter_mut().zip(longest) {
                    if bytes > in_any_local {
                        *gain += (bytes as f64 / in_any_local as f64).ln();
                    }
                }
            }
        }
        gains
    }

    /// Lists the words on one side, within gzip's window, that are spelt like this one and have a like neighbour.
    fn words_like(&self, word: usize, is_ahead: bool) -> impl Iterator<Item = usize> {
        let by_pair = move |second: usize| {
            let like = &self.pairs[&(self.words[second - 1].spelling, self.words[second].spelling)];
            let here = like.partition_point(|&other| other < second);
            let side = if is_ahead {
                here + 1..like.len().min(here + 1 + COMPARED)
            } else {
                here.saturating_sub(COMPARED)..here
            };
            like[side].iter().map(move |other| other + word - second)
        };
        (word.max(1)..word + 2).flat_map(by_pair).filter(move |&other| {
            self.words[other].offset.abs_diff(self.words[word].offset) <= WINDOW_BYTES
        })
    }

    /// Counts the bytes round two words that would be the same, if `value` were in `local`.
    /// A value that has no local yet is taken to match.
    fn repeat(&self, one: usize, other: usize, value: usize, local: Option<usize>) -> usize {
        let local_of = |word: &Word| {
            word.value.and_then(|its| if its == value { local } else { self.values[its].local })
        };
        let same = |(one, other): &(&Word, &Word)| {
            one.spelling == other.spelling
                && local_of(one).zip(local_of(other)).is_none_or(|(one, other)| one == other)
        };
        let after = self.words[one..].iter().zip(&self.words[other..]).take(REACH).take_while(same);
        let before = self.words[..one]
            .iter()
            .rev()
            .zip(self.words[..other].iter().rev())
            .take(REACH)
            .take_while(same);
        after.chain(before).map(|(word, _)| word.bytes).sum()
    }

    /// Returns the type of each local that has one so far.
    fn types(&self, body: &Body) -> Vec<Option<ValType>> {
        let mut types: Vec<_> = body.parameters.iter().copied().map(Some).collect();
        for value in &self.values[body.values.clone()] {
            if let Some(local) = value.local {
                types.resize(types.len().max(local + 1), None);
                types[local] = Some(value.ty);
            }
        }
        types
    }
}

/// Counts the runs of one type that would be added to the declarations, if `local` had this type.
fn new_runs(types: &[Option<ValType>], local: usize, ty: ValType) -> f64 {
    let (below, above) = types.split_at(local.min(types.len()));
    let below = below.iter().flatten().next_back().unwrap_or(&ValType::I32);
    match above.iter().flatten().next() {
        above if *below == ty || above == Some(&ty) => 0.0,
        Some(_) => 2.0,
        None => 1.0,
    }
}

/// Adds unused locals, and starts each run of a type at a round number where unused ones allow it.
/// Most functions then declare their locals in the same few ways.
fn rounded(mut types: Vec<Option<ValType>>) -> Vec<Option<ValType>> {
    const RUN_STEP: usize = 16;
    let is_mixed = types.iter().flatten().any(|&ty| ty != ValType::I32);
    types.resize(types.len().next_multiple_of(if is_mixed { 32 } else { 64 }), None);
    let mut last = (0_usize, ValType::I32);
    for local in 0..types.len() {
        let Some(ty) = types[local] else { continue };
        let start = (last.0 + 1).next_multiple_of(RUN_STEP);
        if ty != last.1 && start < local {
            types[start] = Some(ty);
        }
        last = (local, ty);
    }
    types
}

impl Reencode for Code<'_> {
    type Error = Infallible;

    /// Alignment is only a hint, and one value for all packs best.
    fn mem_arg(&mut self, old: wasmparser::MemArg) -> Result<MemArg, Error> {
        Ok(MemArg { offset: old.offset, align: 0, memory_index: old.memory })
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        for (index, body) in section.into_iter().enumerate() {
            let Body { parameters, first_word, .. } = &self.functions[index];
            let first_word = *first_word;
            let types = rounded(self.types(&self.functions[index]).split_off(parameters.len()));
            // An unused local takes the type before it, since each run of a type is declared once.
            let mut last = ValType::I32;
            let types = types.into_iter().map(|ty| {
                last = ty.unwrap_or(last);
                self.val_type(last)
            });
            let mut function =
                Function::new_with_locals_types(types.collect::<Result<Vec<_>, _>>()?);
            for (at, instruction) in (first_word..).zip(body?.get_operators_reader()?) {
                let local = self.words[at].value.and_then(|value| self.values[value].local);
                function.instruction(&match (instruction?, local.map(|local| local as u32)) {
                    (Operator::LocalGet { .. }, Some(local)) => Instruction::LocalGet(local),
                    (Operator::LocalSet { .. }, Some(local)) => Instruction::LocalSet(local),
                    (Operator::LocalTee { .. }, Some(local)) => Instruction::LocalTee(local),
                    (other, _) => self.instruction(other)?,
                });
            }
            code.function(&function);
        }
        Ok(())
    }
}
