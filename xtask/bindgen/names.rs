//! Shortens the names by which the module and its glue know each other's functions. Nothing else uses them.

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{ExportSection, ImportSection, Module};
use wasmparser::{Export, ImportSectionReader, Parser};

/// Returns the module, and edits its glue to match.
pub(crate) fn shortened(module: &[u8], glue: &mut String) -> Result<Vec<u8>> {
    let mut renamed = Module::new();
    Renaming { glue }.parse_core_module(&mut renamed, Parser::new(0), module)?;
    Ok(renamed.finish())
}

struct Renaming<'a> {
    glue: &'a mut String,
}

impl Renaming<'_> {
    /// The glue has a name between these two texts. If it has not, the name stays.
    fn rename(&mut self, before: &str, name: &str, after: &str, number: u32) -> String {
        let old = format!("{before}{name}{after}");
        let is_only_there = self.glue.matches(&old).count() == self.glue.matches(name).count();
        if !self.glue.contains(&old) || !is_only_there {
            return name.into();
        }
        let short = format!("_{number}");
        *self.glue = self.glue.replace(&old, &format!("{before}{short}{after}"));
        short
    }
}

impl Reencode for Renaming<'_> {
    type Error = Infallible;

    fn parse_import_section(
        &mut self,
        imports: &mut ImportSection,
        section: ImportSectionReader<'_>,
    ) -> Result<(), Error> {
        for import in section.into_imports() {
            let import = import?;
            let name = self.rename(" ", import.name, ": function", imports.len());
            imports.import(import.module, &name, self.entity_type(import.ty)?);
        }
        Ok(())
    }

    fn parse_export(
        &mut self,
        exports: &mut ExportSection,
        export: Export<'_>,
    ) -> Result<(), Error> {
        let name = self.rename("wasm.", export.name, "(", exports.len());
        exports.export(&name, self.export_kind(export.kind)?, export.index);
        Ok(())
    }
}
