//! Splits a function's locals into *values*: sets of reads and writes that must share a local.

use anyhow::{Context, Result, bail};
use wasmparser::Operator;

/// Places count a function's instructions. Place `len + n` stands for what local `n` holds on entry.
pub(crate) struct Values {
    /// A forest of places, with a tree for each value.
    parents: Vec<usize>,
    /// Pairs of places whose values must be in different locals.
    pub(crate) clashes: Vec<(usize, usize)>,
}

impl Values {
    /// Follows each read back along every path, to the writes that it may see.
    pub(crate) fn of(code: &[Operator<'_>], locals: usize) -> Result<Self> {
        let sources = sources(code)?;
        let mut values = Self { parents: (0..code.len() + locals).collect(), clashes: Vec::new() };
        for local in 0..locals {
            let mut readers = vec![None; code.len()];
            for read in (0..code.len()).filter(|&at| read_by(&code[at]) == Some(local)) {
                let mut open = vec![read];
                while let Some(at) = open.pop() {
                    if at == 0 {
                        values.join(read, code.len() + local);
                    }
                    for &before in &sources[at] {
                        if let Some(other) = readers[before] {
                            values.join(read, other);
                            continue;
                        }
                        readers[before] = Some(read);
                        match written_by(&code[before]) {
                            Some(written) if written == local => values.join(read, before),
                            Some(_) => {
                                values.clashes.push((read, before));
                                open.push(before);
                            }
                            None => open.push(before),
                        }
                    }
                }
            }
        }
        Ok(values)
    }

    /// Returns the place that stands for all those of its value.
    pub(crate) fn root(&mut self, mut place: usize) -> usize {
        while self.parents[place] != place {
            self.parents[place] = self.parents[self.parents[place]];
            place = self.parents[place];
        }
        place
    }

    /// The later place stays a root, so that a value which is there on entry says so.
    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.root(one), self.root(other));
        self.parents[one.min(other)] = one.max(other);
    }
}

pub(crate) fn read_by(instruction: &Operator<'_>) -> Option<usize> {
    match *instruction {
        Operator::LocalGet { local_index } => Some(local_index as usize),
        _ => None,
    }
}

pub(crate) fn written_by(instruction: &Operator<'_>) -> Option<usize> {
    match *instruction {
        Operator::LocalSet { local_index } | Operator::LocalTee { local_index } => {
            Some(local_index as usize)
        }
        _ => None,
    }
}

/// Lists, for each instruction, those that may run just before it.
fn sources(code: &[Operator<'_>]) -> Result<Vec<Vec<usize>>> {
    let mut sources = vec![Vec::new(); code.len() + 1];
    // Each open block has its start, and the branches to it so far. The first is the function's own.
    let mut blocks = vec![(None, Vec::new())];
    for (at, instruction) in code.iter().enumerate() {
        let mut depths = Vec::new();
        match instruction {
            Operator::Block { .. } | Operator::Loop { .. } | Operator::If { .. } => {
                blocks.push((Some(at), Vec::new()));
            }
            Operator::Else => {
                let (start, branches) = blocks.last_mut().context("an `else` is in no block")?;
                sources[at + 1].extend(start.take());
                branches.push(at);
            }
            Operator::End => {
                let (start, branches) = blocks.pop().context("an `end` is in no block")?;
                match start.map(|start| (start, &code[start])) {
                    Some((start, Operator::Loop { .. })) => sources[start].extend(branches),
                    Some((start, Operator::If { .. })) => {
                        sources[at].extend(branches.into_iter().chain([start]));
                    }
                    _ => sources[at].extend(branches),
                }
            }
            Operator::Br { relative_depth } | Operator::BrIf { relative_depth } => {
                depths.push(*relative_depth);
            }
            Operator::BrTable { targets } => {
                depths =
                    targets.targets().chain([Ok(targets.default())]).collect::<Result<_, _>>()?;
            }
            Operator::Try { .. }
            | Operator::TryTable { .. }
            | Operator::BrOnNull { .. }
            | Operator::BrOnNonNull { .. }
            | Operator::BrOnCast { .. }
            | Operator::BrOnCastFail { .. } => {
                bail!("the paths through {instruction:?} are not known")
            }
            _ => {}
        }
        for depth in depths {
            blocks.iter_mut().nth_back(depth as usize).context("a branch has no block")?.1.push(at);
        }
        if !matches!(
            instruction,
            Operator::Br { .. }
                | Operator::BrTable { .. }
                | Operator::Else
                | Operator::Return
                | Operator::Unreachable
        ) {
            sources[at + 1].push(at);
        }
    }
    Ok(sources)
}

#[cfg(test)]
mod tests {
    use wasmparser::BlockType;

    use super::*;

    const BLOCK: Operator = Operator::Block { blockty: BlockType::Empty };
    const LOOP: Operator = Operator::Loop { blockty: BlockType::Empty };
    const IF: Operator = Operator::If { blockty: BlockType::Empty };
    const BR_IF: Operator = Operator::BrIf { relative_depth: 0 };
    const ELSE: Operator = Operator::Else;
    const END: Operator = Operator::End;
    const GET: Operator = Operator::LocalGet { local_index: 0 };
    const SET: Operator = Operator::LocalSet { local_index: 0 };
    const SET_OTHER: Operator = Operator::LocalSet { local_index: 1 };

    /// Returns the places that share a value with the last read.
    fn sharing(code: &[Operator<'_>]) -> Vec<usize> {
        let mut values = Values::of(code, 1).unwrap();
        let root = values.root(code.iter().rposition(|word| *word == GET).unwrap());
        (0..=code.len()).filter(|&place| values.root(place) == root).collect()
    }

    #[test]
    fn a_read_shares_a_value_with_each_write_that_it_may_see() {
        assert_eq!(sharing(&[GET, SET, GET, END]), [1, 2]);
        assert_eq!(sharing(&[BLOCK, SET, BR_IF, SET, END, GET, END]), [1, 3, 5]);
        assert_eq!(sharing(&[GET, SET, IF, SET, END, GET, END]), [1, 3, 5]);
        assert_eq!(sharing(&[GET, SET, IF, SET, ELSE, SET, END, GET, END]), [3, 5, 7]);
        assert_eq!(sharing(&[GET, SET, IF, SET, ELSE, GET, END, END]), [1, 5]);
        assert_eq!(sharing(&[LOOP, GET, SET, BR_IF, END, END]), [1, 2, 6]);
    }

    #[test]
    fn a_value_clashes_with_the_writes_that_it_must_outlast() {
        let clashes = |code: &[Operator<'_>]| Values::of(code, 2).unwrap().clashes;
        assert_eq!(clashes(&[BLOCK, GET, SET_OTHER, BR_IF, END, END]), []);
        assert_eq!(clashes(&[LOOP, GET, SET_OTHER, BR_IF, END, END]), [(1, 2)]);
    }
}
