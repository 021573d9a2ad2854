//! Gives one spelling to two things that nearly every function has, so that gzip finds longer repeats.
//!
//! A failed check jumps out of a block to a trap, by a depth that differs each time. It becomes a trap on the spot.
//! A stack frame's size is written when it is made and again when it is given up. It is rounded up to one of two.

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{BlockType, CodeSection, Instruction, Module};
use wasmparser::{FunctionBody, Operator, Parser};

/// These sizes take two bytes to write. Neither is a power of two, which would put every frame in the same lines of a cache.
const FRAME_BYTES: [i32; 2] = [1008, 8176];
/// The linker makes this the first global.
const STACK_POINTER: u32 = 0;

pub(crate) fn for_gzip(module: &[u8]) -> Result<Vec<u8>> {
    let mut respelt = Module::new();
    Respelling.parse_core_module(&mut respelt, Parser::new(0), module)?;
    Ok(respelt.finish())
}

struct Respelling;

impl Reencode for Respelling {
    type Error = Infallible;

    fn parse_function_body(
        &mut self,
        section: &mut CodeSection,
        body: FunctionBody<'_>,
    ) -> Result<(), Error> {
        let mut function = self.new_function_with_parsed_locals(&body)?;
        let mut code = body.get_operators_reader()?.into_iter().collect::<Result<Vec<_>, _>>()?;
        round_frame(&mut code);
        let blocks = Blocks::of(&code);
        // This has the start of each block that is open.
        let mut open = Vec::new();
        let mut is_dead = false;
        for (at, operator) in code.iter().enumerate() {
            if *operator == Operator::End
                && open.pop().is_some_and(|start| blocks.is_dropped[start])
            {
                continue;
            }
            let depth = |old: u32| blocks.new_depth(&open, old);
            let instruction = match operator {
                Operator::Block { .. } | Operator::Loop { .. } | Operator::If { .. } => {
                    open.push(at);
                    if blocks.is_dropped[at] {
                        continue;
                    }
                    self.instruction(operator.clone())?
                }
                Operator::Unreachable if is_dead => continue,
                Operator::Br { .. } if blocks.jumps_to_trap[at] => Instruction::Unreachable,
                Operator::BrIf { .. } if blocks.jumps_to_trap[at] => {
                    function
                        .instruction(&Instruction::If(BlockType::Empty))
                        .instruction(&Instruction::Unreachable);
                    Instruction::End
                }
                Operator::Br { relative_depth } => Instruction::Br(depth(*relative_depth)),
                Operator::BrIf { relative_depth } => Instruction::BrIf(depth(*relative_depth)),
                Operator::BrTable { targets } => {
                    let depths =
                        targets.targets().map(|old| old.map(depth)).collect::<Result<_, _>>()?;
                    Instruction::BrTable(depths, depth(targets.default()))
                }
                _ => self.instruction(operator.clone())?,
            };
            is_dead = matches!(
                instruction,
                Instruction::Br(_)
                    | Instruction::BrTable(..)
                    | Instruction::Return
                    | Instruction::Unreachable
            );
            function.instruction(&instruction);
        }
        section.function(&function);
        Ok(())
    }
}

/// Rounds the frame up, if the function moves the stack pointer only by its size: down, and then up again.
/// One that calls no other may use its frame without moving the pointer at all.
fn round_frame(code: &mut [Operator<'_>]) {
    use Operator::{GlobalGet, GlobalSet, I32Add, I32Const, I32Sub, LocalSet, LocalTee};
    let read = GlobalGet { global_index: STACK_POINTER };
    let mut reads = (0..code.len()).filter(|&at| code[at] == read);
    let (Some(start), None) = (reads.next(), reads.next()) else { return };
    let [_, I32Const { value: size }, I32Sub, LocalTee { .. } | LocalSet { .. }, ..] =
        code[start..]
    else {
        return;
    };
    let Some(&rounded) = FRAME_BYTES.iter().find(|&&rounded| rounded >= size) else { return };

    let write = GlobalSet { global_index: STACK_POINTER };
    let returns: Vec<_> =
        (start + 5..code.len()).filter(|&at| code[at] == write).map(|at| at - 2).collect();
    if returns.iter().all(|&at| code[at..at + 2] == [I32Const { value: size }, I32Add]) {
        for at in returns.into_iter().chain([start + 1]) {
            code[at] = I32Const { value: rounded };
        }
    }
}

/// What is known of each instruction of a function, by its place.
struct Blocks {
    /// It is a branch to the end of a block that a trap follows.
    jumps_to_trap: Vec<bool>,
    /// It starts such a block, and no table of branches needs that.
    is_dropped: Vec<bool>,
}

impl Blocks {
    fn of(code: &[Operator<'_>]) -> Self {
        let mut blocks =
            Self { jumps_to_trap: vec![false; code.len()], is_dropped: vec![false; code.len()] };
        // Each open block has its start, and the branches to it so far.
        let mut open = Vec::<(usize, Vec<usize>)>::new();
        for (at, operator) in code.iter().enumerate() {
            let depths = match operator {
                Operator::Block { .. } | Operator::Loop { .. } | Operator::If { .. } => {
                    open.push((at, Vec::new()));
                    continue;
                }
                Operator::End if let Some((start, branches)) = open.pop() => {
                    let is_plain =
                        code[start] == Operator::Block { blockty: wasmparser::BlockType::Empty };
                    if is_plain && code[at + 1] == Operator::Unreachable {
                        let is_table =
                            |&branch: &usize| matches!(code[branch], Operator::BrTable { .. });
                        blocks.is_dropped[start] = !branches.iter().any(is_table);
                        branches.into_iter().for_each(|branch| blocks.jumps_to_trap[branch] = true);
                    }
                    continue;
                }
                Operator::Br { relative_depth } | Operator::BrIf { relative_depth } => {
                    vec![*relative_depth]
                }
                Operator::BrTable { targets } => {
                    targets.targets().flatten().chain([targets.default()]).collect()
                }
                _ => continue,
            };
            for depth in depths {
                open.iter_mut()
                    .nth_back(depth as usize)
                    .into_iter()
                    .for_each(|block| block.1.push(at));
            }
        }
        blocks
    }

    fn new_depth(&self, open: &[usize], old: u32) -> u32 {
        old - open.iter().rev().take(old as usize).filter(|&&start| self.is_dropped[start]).count()
            as u32
    }
}
