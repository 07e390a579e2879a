//! Changes to a source that leave every line its number.

use std::cmp::Reverse;
use std::ops::Range;

use syn::Attribute;
use syn::spanned::Spanned;

#[derive(Clone)]
pub(super) struct Edit {
    range: Range<usize>,
    text: String,
}

impl Edit {
    pub(super) fn replace(range: Range<usize>, text: impl Into<String>) -> Edit {
        Edit { range, text: text.into() }
    }

    pub(super) fn erase(range: Range<usize>) -> Edit {
        Edit::replace(range, "")
    }

    /// A doc comment becomes a plain one, and any other attribute goes.
    pub(super) fn demote(source: &str, attribute: &Attribute) -> Edit {
        let range = bytes(attribute);
        let text = match source[range.clone()].split_at_checked(3) {
            Some(("//!" | "///", rest)) if !rest.starts_with(['/', '!']) => format!("//{rest}"),
            Some(("//!" | "///", rest)) => format!("// {rest}"),
            Some(("/*!" | "/**", rest)) => format!("/* {rest}"),
            _ => String::new(),
        };
        Edit { range, text }
    }
}

/// Where a piece of syntax is in its source.
pub(super) fn bytes(syntax: &impl Spanned) -> Range<usize> {
    syntax.span().byte_range()
}

/// Makes the edits, and puts back the line breaks that they take. One inside another is skipped.
pub(super) fn apply(source: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|edit| (edit.range.start, Reverse(edit.range.end)));
    let (mut edited, mut done) = (String::new(), 0);
    for Edit { range, text } in edits {
        if range.start >= done {
            edited += &source[done..range.start];
            edited += &text;
            done = range.end;
            edited.extend(source[range].matches('\n').skip(text.matches('\n').count()));
        }
    }
    edited + &source[done..]
}
