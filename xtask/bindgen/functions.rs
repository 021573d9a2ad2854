//! Lists a module's functions, and writes it again with them in another order.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FuncType, FunctionBody, FunctionSectionReader,
    KnownCustom, Name, Parser, Payload, TypeRef, ValType,
};

pub(crate) struct Functions<'a> {
    module: &'a [u8],
    pub imported: u32,
    /// Each body has the index of its type.
    pub types: Vec<u32>,
    pub bodies: Vec<FunctionBody<'a>>,
    signatures: Vec<FuncType>,
    /// The key is a function's index, which counts the imported functions too.
    names: HashMap<u32, &'a str>,
}

impl<'a> Functions<'a> {
    pub(crate) fn of(module: &'a [u8]) -> Result<Self> {
        let mut functions = Self {
            module,
            imported: 0,
            types: Vec::new(),
            bodies: Vec::new(),
            signatures: Vec::new(),
            names: HashMap::new(),
        };
        for payload in Parser::new(0).parse_all(module) {
            match payload? {
                Payload::TypeSection(section) => {
                    functions.signatures =
                        section.into_iter_err_on_gc_types().collect::<Result<_, _>>()?
                }
                Payload::ImportSection(section) => {
                    for import in section.into_imports() {
                        functions.imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::FunctionSection(section) => {
                    functions.types = section.into_iter().collect::<Result<_, _>>()?
                }
                Payload::CodeSectionEntry(body) => functions.bodies.push(body),
                Payload::CustomSection(section) => functions.read_names(&section)?,
                _ => {}
            }
        }
        Ok(functions)
    }

    fn read_names(&mut self, section: &CustomSectionReader<'a>) -> Result<()> {
        let KnownCustom::Name(groups) = section.as_known() else { return Ok(()) };
        for group in groups {
            let Name::Function(names) = group? else { continue };
            for naming in names {
                let naming = naming?;
                self.names.insert(naming.index, naming.name);
            }
        }
        Ok(())
    }

    pub(crate) fn name(&self, body: usize) -> Option<&'a str> {
        self.names.get(&(self.imported + body as u32)).copied()
    }

    pub(crate) fn parameters(&self, body: usize) -> &[ValType] {
        self.signatures[self.types[body] as usize].params()
    }

    /// Keeps the bodies that `order` lists. For each old body, `places` has the new one that its callers get.
    pub(crate) fn rearranged(&self, order: Vec<usize>, places: &[usize]) -> Result<Vec<u8>> {
        let moved = places.iter().map(|&place| self.imported + place as u32);
        let new_indexes = (0..self.imported).chain(moved).collect();
        let mut module = Module::new();
        Reordering { order, new_indexes }.parse_core_module(
            &mut module,
            Parser::new(0),
            self.module,
        )?;
        Ok(module.finish())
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
