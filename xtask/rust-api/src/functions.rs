//! Checks functions and methods.

use rustdoc_types::{Function, GenericParamDef, GenericParamDefKind, Generics, Type};

use crate::syntax::{Printer, angled, declared, is_lifetime, list};

/// Returns a function that has the released signature, `const` included, and calls `callee`.
/// For a method, `outer` holds the generics of its `impl` or its trait.
pub(crate) fn wrapper(
    printer: Printer<'_>,
    name: &str,
    callee: &str,
    function: &Function,
    outer: &[&Generics],
) -> String {
    let mut scopes = [outer, &[&function.generics]].concat();
    let mut inputs = inputs(printer, function, "this");
    let mut output = printer.output(function.sig.output.as_ref());

    // A method's result borrows from `&self` without saying so, but a plain function must say so.
    let this = lifetime_parameter("'this");
    if let Some((first, receiver @ Type::BorrowedRef { .. })) = function.sig.inputs.first()
        && first == "self"
    {
        let explicit = printer.with_elided("'this");
        let explicit_output = explicit.output(function.sig.output.as_ref());
        if explicit_output != output {
            output = explicit_output;
            inputs[0] = format!("this: {}", explicit.ty(receiver));
            scopes.push(&this);
        }
    }

    let types = declared(&function.generics).filter(|parameter| !is_lifetime(parameter));
    let types = angled(types.map(|parameter| &parameter.name));
    let turbofish = if types.is_empty() { types } else { format!("::{types}") };
    format!(
        "{}fn {name}{}({}){output}{} {{ {callee}{turbofish}({}) }}",
        if function.header.is_const { "const " } else { "" },
        printer.parameters(&scopes),
        list(inputs),
        printer.where_clause(&scopes),
        list(input_names(function, "this")),
    )
}

/// Returns a trait's method as a user would implement it.
pub(crate) fn implementation(printer: Printer<'_>, name: &str, function: &Function) -> String {
    let scopes = [&function.generics];
    format!(
        "fn {name}{}({}){}{} {{ unreachable!() }}",
        printer.parameters(&scopes),
        list(inputs(printer, function, "self")),
        printer.output(function.sig.output.as_ref()),
        printer.where_clause(&scopes),
    )
}

fn inputs(printer: Printer<'_>, function: &Function, receiver: &str) -> Vec<String> {
    let types = function.sig.inputs.iter().map(|(_, ty)| printer.ty(ty));
    input_names(function, receiver).zip(types).map(|(name, ty)| format!("{name}: {ty}")).collect()
}

/// An input that was declared with a pattern gets a numbered name.
fn input_names(function: &Function, receiver: &str) -> impl Iterator<Item = String> {
    function.sig.inputs.iter().enumerate().map(move |(index, (name, _))| {
        let is_plain = name != "_" && name.chars().all(|c| c == '_' || c.is_ascii_alphanumeric());
        match name.as_str() {
            "self" => receiver.to_owned(),
            _ if is_plain => name.clone(),
            _ => format!("input_{index}"),
        }
    })
}

fn lifetime_parameter(name: &str) -> Generics {
    let kind = GenericParamDefKind::Lifetime { outlives: Vec::new() };
    Generics {
        params: vec![GenericParamDef { name: name.to_owned(), kind }],
        where_predicates: Vec::new(),
    }
}
