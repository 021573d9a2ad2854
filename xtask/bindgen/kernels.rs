//! Writes out each short `memory.copy` and `memory.fill` of the vector kernels as loads and stores.
//!
//! The compiler is told to copy or clear every struct with one of those instructions, which keeps the
//! module small. But each can cost far more than the few stores that it stands for, above all in Node 20.

use std::convert::Infallible;
use std::ops::RangeInclusive;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode, utils};
use wasm_encoder::{CodeSection, Function, InstructionSink, MemArg, Module, ValType};
use wasmparser::{FunctionBody, Operator, Parser};

use crate::functions::Functions;

/// Every kernel's name contains this path, since it is compiled into a function of `simd` or takes a type from there.
const KERNEL_PATH: &str = "::base::simd::";
const VECTOR_BYTES: u32 = 16;
/// A longer write is left as it is, since it would take many bytes and gain little.
const LENGTHS: RangeInclusive<u32> = VECTOR_BYTES..=64;

/// The module must still have the names of its functions.
pub(crate) fn with_plain_stores(module: &[u8]) -> Result<Vec<u8>> {
    let mut rewritten = Module::new();
    let mut rewriting = Rewriting { functions: Functions::of(module)? };
    rewriting.parse_core_module(&mut rewritten, Parser::new(0), module)?;
    Ok(rewritten.finish())
}

struct Rewriting<'a> {
    functions: Functions<'a>,
}

impl Reencode for Rewriting<'_> {
    type Error = Infallible;

    fn parse_function_body(
        &mut self,
        section: &mut CodeSection,
        body: FunctionBody<'_>,
    ) -> Result<(), Error> {
        let index = section.len() as usize;
        if !self.functions.name(index).is_some_and(|name| name.contains(KERNEL_PATH)) {
            return utils::parse_function_body(self, section, body);
        }
        let mut spare_local = self.functions.parameters(index).len() as u32;
        let mut locals = Vec::new();
        for group in body.get_locals_reader()? {
            let (count, ty) = group?;
            spare_local += count;
            locals.push((count, self.val_type(ty)?));
        }
        locals.push((2, ValType::I32));

        let mut function = Function::new(locals);
        let code = body.get_operators_reader()?.into_iter().collect::<Result<Vec<_>, _>>()?;
        let mut rest = code.as_slice();
        while let Some(operator) = rest.first() {
            if let Some(write) = ShortWrite::starting(rest) {
                write.spell_out(&mut function.instructions(), spare_local);
                rest = &rest[2..];
            } else {
                function.instruction(&self.instruction(operator.clone())?);
                rest = &rest[1..];
            }
        }
        section.function(&function);
        Ok(())
    }
}

/// A copy or a fill, with its number of bytes.
#[derive(Clone, Copy)]
enum ShortWrite {
    Copy(u32),
    Fill(u32),
}

impl ShortWrite {
    /// Returns the write that the first two instructions make: a constant length, and then the copy or the fill.
    fn starting(code: &[Operator<'_>]) -> Option<Self> {
        let [Operator::I32Const { value }, operator, ..] = code else { return None };
        let length = Some(*value as u32).filter(|length| LENGTHS.contains(length))?;
        match operator {
            Operator::MemoryCopy { .. } => Some(Self::Copy(length)),
            Operator::MemoryFill { .. } => Some(Self::Fill(length)),
            _ => None,
        }
    }

    /// The stack has the target, and then the source or the byte. They go into two spare locals.
    fn spell_out(self, code: &mut InstructionSink<'_>, spare_local: u32) {
        let target = spare_local;
        let source = spare_local + 1;
        let (Self::Copy(length) | Self::Fill(length)) = self;
        // The last vector may overlap the one before it.
        let offsets = (0..length).step_by(VECTOR_BYTES as usize).map(|offset| MemArg {
            offset: offset.min(length - VECTOR_BYTES).into(),
            align: 0,
            memory_index: 0,
        });
        code.local_set(source).local_set(target);
        // Everything is loaded before anything is stored, since the source may overlap the target.
        for offset in offsets.clone() {
            code.local_get(target).local_get(source);
            match self {
                Self::Copy(_) => code.v128_load(offset),
                Self::Fill(_) => code.i8x16_splat(),
            };
        }
        for offset in offsets.rev() {
            code.v128_store(offset);
        }
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{FunctionSection, NameMap, NameSection, TypeSection};

    use super::*;

    /// Returns the code of a function with one parameter that copies `length` bytes, after the pass.
    fn rewritten(name: &str, length: i32) -> Vec<String> {
        let mut types = TypeSection::new();
        types.ty().function([ValType::I32], []);
        let mut body = Function::new([]);
        body.instructions().local_get(0).local_get(0).i32_const(length).memory_copy(0, 0).end();
        let mut function_names = NameMap::new();
        function_names.append(0, name);
        let mut names = NameSection::new();
        names.functions(&function_names);
        let mut module = Module::new();
        module.section(&types).section(FunctionSection::new().function(0));
        module.section(CodeSection::new().function(&body)).section(&names);

        let module = with_plain_stores(&module.finish()).unwrap();
        let code = Functions::of(&module).unwrap().bodies[0].get_operators_reader().unwrap();
        let words = code.into_iter().filter_map(|operator| match operator.unwrap() {
            Operator::LocalSet { local_index } => Some(format!("set {local_index}")),
            Operator::V128Load { memarg } => Some(format!("load {}", memarg.offset)),
            Operator::V128Store { memarg } => Some(format!("store {}", memarg.offset)),
            Operator::MemoryCopy { .. } => Some("copy".into()),
            _ => None,
        });
        words.collect()
    }

    #[test]
    fn only_a_short_copy_in_a_kernel_is_written_out() {
        let kernel = "leveret_core::base::simd::width::out_of_line";
        let stores = ["set 2", "set 1", "load 0", "load 8", "store 8", "store 0"];
        assert_eq!(rewritten(kernel, 24), stores);
        for (name, length) in [(kernel, 15), (kernel, 65), ("leveret_host::scenario::read", 24)] {
            assert_eq!(rewritten(name, length), ["copy"]);
        }
    }
}
