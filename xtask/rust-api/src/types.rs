//! Checks structs, enums and type aliases, with their methods and constants.

use rustdoc_types::{
    Attribute, Enum, GenericParamDefKind, Generics, Id, Impl, Item, ItemEnum, Struct, StructKind,
    TypeAlias, Variant, VariantKind,
};

use crate::library::name;
use crate::syntax::{Printer, angled, list};
use crate::{members, traits};

pub(crate) fn check_struct(printer: Printer<'_>, item: &Item, definition: &Struct) -> Vec<String> {
    let fields = match &definition.kind {
        StructKind::Unit => Fields::Unit,
        StructKind::Tuple(fields) => Fields::Tuple(fields),
        StructKind::Plain { fields, has_stripped_fields } => {
            Fields::Named { fields, has_private: *has_stripped_fields }
        }
    };
    let mut parts = Vec::new();
    if let Some(arm) = arm(printer, &printer.name(item.id), item, fields) {
        parts.push(matcher(printer, item, &definition.generics, "_fields", &[arm]));
    }
    parts.extend(check_defaults(printer, item, &definition.generics));
    parts.extend(check_impls(printer, &definition.impls, &definition.generics));
    parts
}

pub(crate) fn check_enum(printer: Printer<'_>, item: &Item, definition: &Enum) -> Vec<String> {
    let is_exhaustive = is_exhaustive(item) && !definition.has_stripped_variants;
    let mut arms = Vec::new();
    let mut discriminants = Vec::new();
    let mut discriminant = 0;
    for variant in definition.variants.iter().map(|&id| printer.item(id)) {
        let ItemEnum::Variant(Variant { kind, discriminant: given }) = &variant.inner else {
            unreachable!("an enum lists only variants");
        };
        let path = format!("{}::{}", printer.name(item.id), name(variant));
        let fields = match kind {
            VariantKind::Plain => Fields::Unit,
            VariantKind::Tuple(fields) => Fields::Tuple(fields),
            VariantKind::Struct { fields, has_stripped_fields } => {
                Fields::Named { fields, has_private: *has_stripped_fields }
            }
        };
        arms.push(
            arm(printer, &path, variant, fields).unwrap_or(format!("{path} {{ .. }} => {{}}")),
        );
        if let Some(given) = given {
            discriminant = given.value.parse::<i128>().expect("a discriminant is a number");
        }
        if *kind == VariantKind::Plain {
            discriminants.push(format!("assert!({path} as isize == {discriminant});"));
        }
        discriminant += 1;
    }

    // Users can cast an enum that has no fields. One that may grow does not promise its numbers.
    let has_fixed_numbers = is_exhaustive && discriminants.len() == arms.len();
    if !is_exhaustive {
        arms.push("_ => {}".to_owned());
    }
    let mut parts = vec![matcher(printer, item, &definition.generics, "_variants", &arms)];
    if has_fixed_numbers {
        parts.extend(discriminants);
    }
    parts.extend(check_defaults(printer, item, &definition.generics));
    parts.extend(check_impls(printer, &definition.impls, &definition.generics));
    parts
}

pub(crate) fn check_alias(printer: Printer<'_>, item: &Item, alias: &TypeAlias) -> String {
    format!(
        "fn _is{}(it: {}) -> {} {{ it }}",
        printer.parameters(&[&alias.generics]),
        applied(printer, item, &alias.generics),
        printer.ty(&alias.type_)
    )
}

/// The fields of a struct or a variant. In a tuple, a private field is `None`.
enum Fields<'a> {
    Unit,
    Tuple(&'a [Option<Id>]),
    Named { fields: &'a [Id], has_private: bool },
}

/// Returns a match arm that checks each public field's type, or `None` if users can see nothing.
/// The pattern has `..` only if users' patterns needed it, so a new field breaks it as it would theirs.
fn arm(printer: Printer<'_>, path: &str, item: &Item, fields: Fields<'_>) -> Option<String> {
    let (public, is_whole): (Vec<Id>, bool) = match fields {
        Fields::Unit => (Vec::new(), true),
        Fields::Tuple(fields) => {
            (fields.iter().flatten().copied().collect(), !fields.contains(&None))
        }
        Fields::Named { fields, has_private } => (fields.to_vec(), !has_private),
    };
    let is_whole = is_whole && is_exhaustive(item);
    if public.is_empty() && !is_whole {
        return None;
    }
    let mut bindings = Vec::new();
    let mut checks = String::new();
    for field in public.into_iter().map(|id| printer.item(id)) {
        let ItemEnum::StructField(ty) = &field.inner else { unreachable!("this is a field") };
        let name = name(field);
        let is_numbered = name.parse::<usize>().is_ok();
        let binding = if is_numbered { format!("field_{name}") } else { name.to_owned() };
        checks += &format!("let _: {} = {binding};", printer.ty(ty));
        bindings.push(if is_numbered && !is_whole {
            format!("{name}: {binding}")
        } else {
            binding
        });
    }
    let bindings = list(bindings);
    Some(match fields {
        _ if !is_whole => format!("{path} {{ {bindings}, .. }} => {{ {checks} }}"),
        // With `self::`, the name cannot be taken for a new binding.
        Fields::Unit if !path.contains("::") => format!("self::{path} => {{}}"),
        Fields::Unit => format!("{path} => {{}}"),
        Fields::Tuple(_) => format!("{path}({bindings}) => {{ {checks} }}"),
        Fields::Named { .. } => format!("{path} {{ {bindings} }} => {{ {checks} }}"),
    })
}

fn matcher(
    printer: Printer<'_>,
    item: &Item,
    generics: &Generics,
    name: &str,
    arms: &[String],
) -> String {
    let ty = applied(printer, item, generics);
    let printer = printer.with_self(&ty);
    format!(
        "fn {name}{}(it: {ty}){} {{ match it {{ {} }} }}",
        printer.parameters(&[generics]),
        printer.where_clause(&[generics]),
        arms.join("\n")
    )
}

/// Checks that a type parameter which users could leave out still has the same default.
fn check_defaults(printer: Printer<'_>, item: &Item, generics: &Generics) -> Option<String> {
    let mut required = Generics { params: Vec::new(), where_predicates: Vec::new() };
    let mut arguments = Vec::new();
    for parameter in &generics.params {
        if let GenericParamDefKind::Type { default: Some(default), .. } = &parameter.kind {
            arguments.push(printer.ty(default));
        } else {
            arguments.push(parameter.name.clone());
            required.params.push(parameter.clone());
        }
    }
    (required.params.len() < arguments.len()).then(|| {
        format!(
            "fn _defaults{}(it: {}) -> {}{} {{ it }}",
            printer.parameters(&[&required]),
            applied(printer, item, &required),
            printer.name(item.id),
            angled(arguments)
        )
    })
}

/// Checks a type's own methods and constants, and the traits that it implements.
fn check_impls(printer: Printer<'_>, impls: &[Id], generics: &Generics) -> Vec<String> {
    let impls = traits::impls(printer, impls);
    let (of_traits, inherent): (Vec<&Impl>, _) = impls.partition(|block| block.trait_.is_some());
    let mut parts = traits::check_implemented(printer, &of_traits, Some(generics));
    for block in inherent {
        let ty = printer.ty(&block.for_);
        let printer = printer.with_self(&ty);
        let owner = if ty.contains('<') { format!("<{ty}>") } else { ty.clone() };
        parts.extend(members::check_members(printer, &owner, &block.items, &block.generics));
    }
    parts
}

/// Prints a type with its own parameters as arguments, such as `World<S>`.
fn applied(printer: Printer<'_>, item: &Item, generics: &Generics) -> String {
    printer.name(item.id) + &angled(generics.params.iter().map(|parameter| &parameter.name))
}

fn is_exhaustive(item: &Item) -> bool {
    !item.attrs.contains(&Attribute::NonExhaustive)
}
