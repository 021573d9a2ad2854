//! Keeps one of each set of functions that have the same type and the same code.
//!
//! The compiler merges functions before it lowers them, and so misses those that only then become alike.
//! A function that only hands its arguments on to another of its type counts as a twin of that one.

use std::collections::HashMap;

use anyhow::Result;
use wasmparser::Operator;

use crate::functions::Functions;

pub(crate) fn merged(mut module: Vec<u8>) -> Result<Vec<u8>> {
    // The callers of two twins may be twins once those are one. Each round but the last drops a function.
    loop {
        let functions = Functions::of(&module)?;
        let mut known = HashMap::new();
        let mut kept = Vec::new();
        let mut places = Vec::new();
        for (old, ty) in functions.types.iter().enumerate() {
            let old = handed_on_to(&functions, old)?.unwrap_or(old);
            places.push(*known.entry((ty, functions.bodies[old].as_bytes())).or_insert_with(
                || {
                    kept.push(old);
                    kept.len() - 1
                },
            ));
        }
        if kept.len() == places.len() {
            return Ok(module);
        }
        module = functions.rearranged(kept, &places)?;
    }
}

/// The body that this one does nothing but call, with its own arguments in their order.
fn handed_on_to(functions: &Functions<'_>, body: usize) -> Result<Option<usize>> {
    let mut code = functions.bodies[body].get_operators_reader()?;
    let mut arguments = 0;
    loop {
        match code.read()? {
            Operator::LocalGet { local_index } if local_index == arguments => arguments += 1,
            // A valid call has taken one argument for each parameter, and equal types have equally many.
            Operator::Call { function_index } if code.read()? == Operator::End && code.eof() => {
                let called = function_index.checked_sub(functions.imported).map(|at| at as usize);
                return Ok(
                    called.filter(|&called| functions.types[called] == functions.types[body])
                );
            }
            _ => return Ok(None),
        }
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{CodeSection, Function, FunctionSection, Module, TypeSection, ValType};

    use super::*;

    #[test]
    fn twins_and_then_their_callers_become_one_but_only_within_a_type() {
        let mut types = TypeSection::new();
        types.ty().function([], []);
        types.ty().function([ValType::I32], []);
        let mut functions = FunctionSection::new();
        let mut code = CodeSection::new();
        for (ty, called) in
            [(0, None), (0, None), (1, None), (0, Some(0)), (0, Some(1)), (0, Some(4))]
        {
            let mut body = Function::new([]);
            if let Some(called) = called {
                body.instructions().nop().call(called);
            }
            body.instructions().end();
            functions.function(ty);
            code.function(&body);
        }
        let mut forwarder = Function::new([]);
        forwarder.instructions().local_get(0).call(2).end();
        functions.function(1);
        code.function(&forwarder);
        let mut module = Module::new();
        module.section(&types).section(&functions).section(&code);
        let module = merged(module.finish()).unwrap();
        let functions = Functions::of(&module).unwrap();
        let bodies: Vec<_> = functions.bodies.iter().map(|body| body.as_bytes()).collect();
        assert_eq!(functions.types, [0, 1, 0, 0]);
        assert_eq!(bodies[2..], [[0, 1, 0x10, 0, 0x0B], [0, 1, 0x10, 2, 0x0B]]);
    }
}
