//! Checks the methods and constants of a type or a trait.

use rustdoc_types::{Generics, Id, Item, ItemEnum};

use crate::functions;
use crate::library::name;
use crate::syntax::Printer;

/// Checks the functions and constants that are reached as `owner::name`.
pub(crate) fn check_members(
    printer: Printer<'_>,
    owner: &str,
    members: &[Id],
    generics: &Generics,
) -> Vec<String> {
    let check = |member: &Item| {
        let name = name(member);
        let path = format!("{owner}::{name}");
        let parameters = printer.parameters(&[generics]);
        match &member.inner {
            ItemEnum::Function(function) => {
                Some(functions::wrapper(printer, name, &path, function, &[generics]))
            }
            ItemEnum::AssocConst { type_, .. } if parameters.is_empty() => {
                Some(format!("const _: {} = {path};", printer.ty(type_)))
            }
            ItemEnum::AssocConst { type_, .. } => Some(format!(
                "const fn _{}{parameters}() -> {} {{ {path} }}",
                name.to_lowercase(),
                printer.with_elided("'static").ty(type_)
            )),
            ItemEnum::AssocType { bounds, .. } if bounds.is_empty() => None,
            ItemEnum::AssocType { bounds, .. } => Some(format!(
                "fn _{}{parameters}(it: {path}) -> impl {} {{ it }}",
                name.to_lowercase(),
                printer.bounds(bounds)
            )),
            _ => panic!("{path} is a kind of member that has no check yet"),
        }
    };
    members.iter().filter_map(|&id| check(printer.item(id))).collect()
}
