//! Checks traits, and which types implement them.

use std::collections::{BTreeMap, BTreeSet};

use rustdoc_types::{
    GenericBound, GenericParamDef, GenericParamDefKind, Generics, Id, Impl, Item, ItemEnum, Path,
    Trait, TraitBoundModifier, Type,
};

use crate::library::name;
use crate::syntax::Printer;
use crate::{functions, members};

/// Rustdoc lists these, but stable Rust cannot name them.
const UNSTABLE: [&str; 4] = ["Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"];
/// The core needs these to keep a type in its block of memory. A type's layout is not promised.
const LAYOUT: [&str; 2] = ["Pod", "Zeroable"];

/// Checks that users can still call a trait, implement it, and make an object of it.
pub(crate) fn check_trait(printer: Printer<'_>, item: &Item, definition: &Trait) -> Vec<String> {
    assert!(definition.generics.params.is_empty(), "a generic trait has no check yet");
    let trait_name = printer.name(item.id);
    let mut parts = Vec::new();
    if definition.is_dyn_compatible {
        parts.push(format!("fn _object(it: &dyn {trait_name}) {{}}"));
    }
    if !definition.bounds.is_empty() {
        let bounds = printer.bounds(&definition.bounds);
        parts.push(format!("fn _supertraits(it: impl {trait_name}) -> impl {bounds} {{ it }}"));
    }
    parts.extend(members::check_members(
        printer.with_self("This"),
        &format!("<This as {trait_name}>"),
        &definition.items,
        &implementor(item.id),
    ));

    // An implementation for one of the library's own types is checked with that type.
    let others: Vec<_> = impls(printer, &definition.implementations)
        .filter(|block| !matches!(&block.for_, Type::ResolvedPath(path) if printer.is_own(path.id)))
        .collect();
    parts.extend(check_implemented(printer, &others, None));
    if !others.iter().any(|block| matches!(block.for_, Type::Generic(_))) {
        parts.push(implementation(printer, &trait_name, definition, "Least", false));
        parts.push(implementation(printer, &trait_name, definition, "Most", true));
    }
    parts
}

/// Returns a user's type that implements the trait, with or without its provided members.
fn implementation(
    printer: Printer<'_>,
    trait_name: &str,
    definition: &Trait,
    type_name: &str,
    overrides: bool,
) -> String {
    let members = definition.items.iter().map(|&id| printer.item(id));
    let members = members.filter_map(|member| match &member.inner {
        ItemEnum::Function(function) => (overrides || !function.has_body)
            .then(|| functions::implementation(printer, name(member), function)),
        ItemEnum::AssocType { .. } => Some(format!("type {} = ();", name(member))),
        _ => panic!("{} is a kind of member that has no check yet", name(member)),
    });
    let members: String = members.collect();
    format!("struct {type_name}; impl {trait_name} for {type_name} {{ {members} }}")
}

/// Returns the parameter `This: Trait`.
fn implementor(id: Id) -> Generics {
    let bound = GenericBound::TraitBound {
        trait_: Path { path: String::new(), id, args: None },
        generic_params: Vec::new(),
        modifier: TraitBoundModifier::None,
    };
    let kind =
        GenericParamDefKind::Type { bounds: vec![bound], default: None, is_synthetic: false };
    Generics {
        params: vec![GenericParamDef { name: "This".to_owned(), kind }],
        where_predicates: Vec::new(),
    }
}

/// Returns these `impl` blocks, less those that are negative or follow from a blanket one.
pub(crate) fn impls<'a>(printer: Printer<'a>, ids: &[Id]) -> impl Iterator<Item = &'a Impl> {
    ids.iter().filter_map(move |&id| match &printer.item(id).inner {
        ItemEnum::Impl(block) if !block.is_negative && block.blanket_impl.is_none() => Some(block),
        _ => None,
    })
}

/// Returns functions such as `fn _traits(it: Point) -> impl Copy + Send { it }`. Implementations
/// that have the same generics share one. `of_type` holds the generics of the type's definition.
pub(crate) fn check_implemented(
    printer: Printer<'_>,
    blocks: &[&Impl],
    of_type: Option<&Generics>,
) -> Vec<String> {
    let mut groups: BTreeMap<(String, String), BTreeSet<String>> = BTreeMap::new();
    for block in blocks {
        let path = block.trait_.as_ref().expect("the block implements a trait");
        if UNSTABLE.iter().chain(&LAYOUT).any(|&name| name == path.path) {
            continue;
        }
        let ty = printer.ty(&block.for_);
        let printer = printer.with_self(&ty);
        let associated = block.items.iter().map(|&id| printer.item(id));
        let associated = associated.filter_map(|member| match &member.inner {
            ItemEnum::AssocType { type_: Some(ty), .. } => {
                Some(format!("{} = {}", name(member), printer.ty(ty)))
            }
            _ => None,
        });
        // Rustdoc leaves the type's own bounds out of an automatic trait's block, such as `Send`'s.
        let declaring = of_type.filter(|_| block.is_synthetic).unwrap_or(&block.generics);
        let start = format!("{}(it: {ty})", printer.parameters(&[declaring]));
        let group = groups.entry((start, printer.where_clause(&[&block.generics]))).or_default();
        group.insert(printer.path_with(path, associated.collect()));
    }
    let numbered =
        groups.into_iter().enumerate().map(|(index, ((start, where_clause), traits))| {
            let traits = traits.into_iter().collect::<Vec<_>>().join(" + ");
            format!("fn _traits_{index}{start} -> impl {traits}{where_clause} {{ it }}")
        });
    numbered.collect()
}
