//! Takes out what LeetCode's own code would clash with, or could not compile.

use std::ops::Range;

use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{AttrStyle, Attribute, Item, UseTree};

use super::syntax::NoPaste;

/// A file's own tests may import these, but LeetCode has none of them.
const TEST_CRATES: [&str; 4] = ["sudoku_fixtures", "rstest", "pretty_assertions", "insta"];

struct Edit {
    range: Range<usize>,
    text: String,
}

/// The source without the text of a first line such as `#!/usr/bin/env rust-script`.
pub(super) fn shebang(source: &str) -> &str {
    if source.starts_with("#!/") { source.trim_start_matches(|c| c != '\n') } else { source }
}

/// The text that is left, and its items.
pub(super) fn for_leetcode<'a>(
    source: &str,
    file: &'a syn::File,
) -> Result<(String, Vec<&'a Item>), NoPaste> {
    let mut edits: Vec<Edit> =
        file.attrs.iter().map(|attribute| demote(source, attribute)).collect();
    let mut kept = Vec::new();
    for item in &file.items {
        if !is_unwanted(item)? {
            kept.push(item);
            continue;
        }
        let outer = attributes(item).iter().filter(|a| matches!(a.style, AttrStyle::Outer));
        edits.extend(outer.clone().map(|attribute| demote(source, attribute)));
        // An outer attribute is two tokens: `#` and its brackets.
        let first = item.to_token_stream().into_iter().nth(2 * outer.count());
        edits.push(erase(source, first.span().byte_range().start..item.span().byte_range().end));
    }

    let mut text = source.to_owned();
    for edit in edits.into_iter().rev() {
        text.replace_range(edit.range, &edit.text);
    }
    Ok((format!("{}\n", text.trim_end()), kept))
}

/// A doc comment becomes a plain one, and any other attribute goes.
fn demote(source: &str, attribute: &Attribute) -> Edit {
    let range = attribute.span().byte_range();
    match source[range.clone()].split_at_checked(3) {
        Some(("//!" | "///", rest)) if !rest.starts_with(['/', '!']) => {
            Edit { text: format!("//{rest}"), range }
        }
        Some(("//!" | "///", rest)) => Edit { text: format!("// {rest}"), range },
        Some(("/*!" | "/**", rest)) => Edit { text: format!("/* {rest}"), range },
        _ => erase(source, range),
    }
}

fn erase(source: &str, range: Range<usize>) -> Edit {
    Edit { text: source[range.clone()].matches('\n').collect(), range }
}

fn is_unwanted(item: &Item) -> Result<bool, NoPaste> {
    Ok(match item {
        Item::Struct(item) if item.ident == "Solution" && !item.fields.is_empty() => {
            return Err(NoPaste::Fields(item.ident.span().start().line));
        }
        Item::Struct(item) if item.ident == "Solution" => true,
        Item::Enum(item) if item.ident == "Solution" && item.variants.is_empty() => true,
        Item::Fn(item) if item.sig.ident == "main" => true,
        Item::Use(item) if reaches_outside(&item.tree) => true,
        _ => attributes(item).iter().any(is_for_tests),
    })
}

/// `use super::Solution`, `use crate::*` and the like, from a file's life in a larger project.
fn reaches_outside(tree: &UseTree) -> bool {
    let UseTree::Path(path) = tree else { return false };
    let mut last = &*path.tree;
    while let UseTree::Path(next) = last {
        last = &next.tree;
    }
    let is_solution = matches!(last, UseTree::Name(name) if name.ident == "Solution");
    let is_everything = matches!(*path.tree, UseTree::Glob(_));
    path.ident == "super"
        || path.ident == "crate" && (is_solution || is_everything)
        || TEST_CRATES.iter().any(|name| path.ident == name)
}

fn is_for_tests(attribute: &Attribute) -> bool {
    let is = |name| attribute.path().is_ident(name);
    is("test")
        || is("rstest")
        || is("cfg") && attribute.parse_args::<syn::Ident>().is_ok_and(|i| i == "test")
}

fn attributes(item: &Item) -> &[Attribute] {
    match item {
        Item::Const(item) => &item.attrs,
        Item::Enum(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Mod(item) => &item.attrs,
        Item::Struct(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => &[],
    }
}
