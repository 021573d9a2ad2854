//! Prints rustdoc's types, bounds and generics as Rust.

use std::cell::RefCell;
use std::collections::BTreeMap;

use rustdoc_types::{
    AssocItemConstraintKind, GenericArg, GenericArgs, GenericBound, GenericParamDef,
    GenericParamDefKind, Generics, Id, Item, Path, PreciseCapturingArg, Term, TraitBoundModifier,
    Type, WherePredicate,
};

use crate::library::Library;

/// These names of the standard library need no import.
const PRELUDE: &str = "AsMut AsRef Box Clone Copy Default DoubleEndedIterator Eq \
    ExactSizeIterator Fn FnMut FnOnce From FromIterator Into IntoIterator Iterator Option Ord \
    PartialEq PartialOrd Send Sized String Sync Unpin Vec";

/// The names that one file imports, each with its path.
#[derive(Default)]
pub(crate) struct Imports(RefCell<BTreeMap<String, String>>);

impl Imports {
    /// Imports `path` and returns its last name, or returns all of it if that name is taken.
    fn shorten(&self, path: &str) -> String {
        let name = path.rsplit("::").next().unwrap_or(path);
        let is_standard = path.starts_with("std::");
        if path == "std::result::Result" {
            return name.to_owned();
        }
        if name == "Result" || PRELUDE.split(' ').any(|known| known == name) {
            return if is_standard && name != "Result" { name } else { path }.to_owned();
        }
        let mut imports = self.0.borrow_mut();
        let imported = imports.entry(name.to_owned()).or_insert_with(|| path.to_owned());
        if imported == path { name } else { path }.to_owned()
    }

    pub(crate) fn to_code(&self) -> String {
        let mut modules: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        let imports = self.0.borrow();
        for (module, name) in imports.values().filter_map(|path| path.rsplit_once("::")) {
            modules.entry(module).or_default().push(name);
        }
        let line =
            |(module, names): (&str, Vec<_>)| format!("use {module}::{{{}}};\n", list(names));
        modules.into_iter().map(line).collect::<String>() + "\n"
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Printer<'a> {
    library: &'a Library,
    all: &'a [Library],
    imports: &'a Imports,
    /// This is printed for `Self`.
    pub self_type: &'a str,
    /// This is printed for an elided lifetime.
    pub elided: &'a str,
}

impl<'a> Printer<'a> {
    pub(crate) fn new(library: &'a Library, all: &'a [Library], imports: &'a Imports) -> Self {
        Self { library, all, imports, self_type: "Self", elided: "'_" }
    }

    pub(crate) fn with_self(self, self_type: &'a str) -> Self {
        Self { self_type, ..self }
    }

    pub(crate) fn with_elided(self, elided: &'a str) -> Self {
        Self { elided, ..self }
    }

    pub(crate) fn item(self, id: Id) -> &'a Item {
        &self.library.json.index[&id]
    }

    pub(crate) fn is_own(self, id: Id) -> bool {
        self.library.json.index.contains_key(&id)
    }

    /// Returns a name for an item, and imports it. Rustdoc gives the path at which an item is
    /// defined, which often goes through private modules.
    pub(crate) fn name(self, id: Id) -> String {
        let definition = &self.library.json.paths[&id].path;
        let parts: Vec<_> = definition.iter().map(String::as_str).collect();
        let path = match parts.as_slice() {
            [library, ..] if library.starts_with("leveret") => self
                .all
                .iter()
                .find_map(|library| library.public_path(definition))
                .unwrap_or_else(|| panic!("users cannot name {}", parts.join("::")))
                .to_owned(),
            ["core" | "alloc" | "std", module, .., name] => format!("std::{module}::{name}"),
            ["serde_core", .., name] => format!("serde::{name}"),
            ["fixed", "types", name] => format!("fixed::types::{name}"),
            [library, .., name] => format!("{library}::{name}"),
            _ => panic!("{parts:?} is not an item's path"),
        };
        self.imports.shorten(&path)
    }

    pub(crate) fn ty(self, ty: &Type) -> String {
        match ty {
            Type::ResolvedPath(path) => self.path(path),
            Type::Generic(name) if name == "Self" => self.self_type.to_owned(),
            Type::Generic(name) | Type::Primitive(name) => name.clone(),
            Type::Tuple(types) => tuple(types.iter().map(|ty| self.ty(ty))),
            Type::Slice(item) => format!("[{}]", self.ty(item)),
            Type::Array { type_, len } => format!("[{}; {len}]", self.ty(type_)),
            Type::ImplTrait(bounds) => format!("impl {}", self.bounds(bounds)),
            Type::DynTrait(object) => {
                let traits = object.traits.iter().map(|bound| self.path(&bound.trait_));
                let lifetime = object.lifetime.as_deref().map(|lifetime| self.lifetime(lifetime));
                format!("dyn {}", traits.chain(lifetime).collect::<Vec<_>>().join(" + "))
            }
            Type::BorrowedRef { lifetime, is_mutable, type_ } => {
                let lifetime = self.lifetime(lifetime.as_deref().unwrap_or("'_")).replace("'_", "");
                let mutable = if *is_mutable { "mut" } else { "" };
                let target = self.ty(type_);
                if target.contains('+') && matches!(**type_, Type::DynTrait(_) | Type::ImplTrait(_))
                {
                    return format!("&{lifetime} {mutable} ({target})");
                }
                format!("&{lifetime} {mutable} {target}")
            }
            Type::QualifiedPath { name, args: None, self_type, trait_: Some(trait_) } => {
                format!("<{} as {}>::{name}", self.ty(self_type), self.path(trait_))
            }
            Type::FunctionPointer(pointer) => {
                // A function's elided lifetimes are its own.
                let function = self.with_elided("'_");
                let inputs = list(pointer.sig.inputs.iter().map(|(_, input)| function.ty(input)));
                format!("fn({inputs}){}", function.output(pointer.sig.output.as_ref()))
            }
            _ => panic!("this type cannot be printed yet: {ty:?}"),
        }
    }

    fn lifetime(self, lifetime: &str) -> String {
        if lifetime == "'_" { self.elided } else { lifetime }.to_owned()
    }

    pub(crate) fn path(self, path: &Path) -> String {
        self.path_with(path, Vec::new())
    }

    /// Prints a path with further arguments, such as `Item = u32`, after its own.
    pub(crate) fn path_with(self, path: &Path, further: Vec<String>) -> String {
        let name = self.name(path.id);
        match path.args.as_deref() {
            None => name + &angled(further),
            Some(GenericArgs::AngleBracketed { args, constraints }) => {
                let args = args.iter().map(|arg| match arg {
                    GenericArg::Lifetime(lifetime) => self.lifetime(lifetime),
                    GenericArg::Type(ty) => self.ty(ty),
                    GenericArg::Const(constant) => constant.expr.clone(),
                    GenericArg::Infer => "_".to_owned(),
                });
                let constraints = constraints.iter().map(|constraint| match &constraint.binding {
                    AssocItemConstraintKind::Equality(Term::Type(ty)) => {
                        format!("{} = {}", constraint.name, self.ty(ty))
                    }
                    AssocItemConstraintKind::Constraint(bounds) => {
                        format!("{}: {}", constraint.name, self.bounds(bounds))
                    }
                    other => panic!("this constraint cannot be printed yet: {other:?}"),
                });
                name + &angled(args.chain(constraints).chain(further))
            }
            Some(GenericArgs::Parenthesized { inputs, output }) => {
                // A closure's elided lifetimes are its own.
                let closure = self.with_elided("'_");
                let inputs = list(inputs.iter().map(|input| closure.ty(input)));
                format!("{name}({inputs}){}", closure.output(output.as_ref()))
            }
            Some(other) => panic!("these arguments cannot be printed yet: {other:?}"),
        }
    }

    pub(crate) fn output(self, output: Option<&Type>) -> String {
        output.map(|ty| format!(" -> {}", self.ty(ty))).unwrap_or_default()
    }

    pub(crate) fn bounds(self, bounds: &[GenericBound]) -> String {
        let print = |bound: &GenericBound| match bound {
            GenericBound::TraitBound { trait_, generic_params, modifier } => {
                let maybe = if *modifier == TraitBoundModifier::Maybe { "?" } else { "" };
                format!("{}{maybe}{}", binder(generic_params), self.path(trait_))
            }
            GenericBound::Outlives(lifetime) => self.lifetime(lifetime),
            GenericBound::Use(captures) => {
                let captures = captures.iter().map(|capture| match capture {
                    PreciseCapturingArg::Lifetime(lifetime) => self.lifetime(lifetime),
                    PreciseCapturingArg::Param(name) => self.ty(&Type::Generic(name.clone())),
                });
                format!("use<{}>", list(captures))
            }
        };
        bounds.iter().map(print).collect::<Vec<_>>().join(" + ")
    }

    /// Prints the parameters of all these scopes as one list, such as `<'a, S: Storage>`.
    pub(crate) fn parameters(self, scopes: &[&Generics]) -> String {
        let mut parameters: Vec<_> = scopes.iter().flat_map(|scope| declared(scope)).collect();
        parameters.sort_by_key(|parameter| !is_lifetime(parameter));
        angled(parameters.into_iter().map(|GenericParamDef { name, kind }| {
            let bounds = match kind {
                GenericParamDefKind::Lifetime { outlives } => outlives.join(" + "),
                GenericParamDefKind::Type { bounds, .. } => self.bounds(bounds),
                GenericParamDefKind::Const { type_, .. } => {
                    return format!("const {name}: {}", self.ty(type_));
                }
            };
            if bounds.is_empty() { name.clone() } else { format!("{name}: {bounds}") }
        }))
    }

    /// Prints the predicates of all these scopes as one `where` clause, if there are any.
    pub(crate) fn where_clause(self, scopes: &[&Generics]) -> String {
        let predicates = scopes.iter().flat_map(|scope| &scope.where_predicates);
        let predicates = list(predicates.map(|predicate| match predicate {
            WherePredicate::BoundPredicate { type_, bounds, generic_params } => {
                format!("{}{}: {}", binder(generic_params), self.ty(type_), self.bounds(bounds))
            }
            WherePredicate::LifetimePredicate { lifetime, outlives } => {
                format!("{lifetime}: {}", outlives.join(" + "))
            }
            other => panic!("this predicate cannot be printed yet: {other:?}"),
        }));
        if predicates.is_empty() { predicates } else { format!(" where {predicates}") }
    }
}

/// Returns the parameters that the source lists, without those that `impl Trait` stands for.
pub(crate) fn declared(generics: &Generics) -> impl Iterator<Item = &GenericParamDef> {
    generics.params.iter().filter(|parameter| {
        !matches!(parameter.kind, GenericParamDefKind::Type { is_synthetic: true, .. })
    })
}

pub(crate) fn is_lifetime(parameter: &GenericParamDef) -> bool {
    matches!(parameter.kind, GenericParamDefKind::Lifetime { .. })
}

fn binder(parameters: &[GenericParamDef]) -> String {
    let names = angled(parameters.iter().map(|parameter| &parameter.name));
    if names.is_empty() { names } else { format!("for{names} ") }
}

pub(crate) fn list(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// Prints `<a, b>`, or nothing for no items.
pub(crate) fn angled(items: impl IntoIterator<Item: ToString>) -> String {
    let items = list(items);
    if items.is_empty() { items } else { format!("<{items}>") }
}

pub(crate) fn tuple(items: impl IntoIterator<Item: ToString>) -> String {
    let items: String = items.into_iter().map(|item| item.to_string() + ",").collect();
    format!("({items})")
}
