//! Parsing, and why a source may give no paste.

use std::ops::Range;
use std::thread;

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use quote::ToTokens;

use crate::problem::Problem;

/// syn recurses, so deeper nesting would overflow its stack.
const DEEPEST_NESTING: usize = 10_000;
/// A bracket takes about as much of the stack as this many operators.
const BRACKET_DEPTH: usize = 20;
const PARSER_STACK_BYTES: usize = 256 << 20;

#[derive(Debug, thiserror::Error)]
pub enum NoPaste {
    #[error("line {}: {message}", .line)]
    Syntax { line: usize, message: String },
    #[error("its brackets or operators nest too deeply to parse")]
    TooDeep,
    #[error(
        "it defines neither problem's function. At the top level or in `impl Solution`, write\n  {}\nor\n  {}",
        Problem::ValidSudoku.spec().signature, Problem::SudokuSolver.spec().signature
    )]
    NoFunction,
    #[error(
        "line {line}: LeetCode declares `struct Solution;` itself, so `Solution` cannot {form}. Give this one another name."
    )]
    NameTaken { line: usize, form: &'static str },
    #[error(
        "neither problem's function is between its `@lc code` markers, and only that part goes to LeetCode"
    )]
    NoFunctionInRegion,
    #[error(
        "line {0}: LeetCode cannot call a function that is in test code, code that a `cfg` turns off, a macro, another function, a trait's declaration or a generic impl. Move it to `impl Solution`."
    )]
    OutOfReach(usize),
    #[error(
        "line {line}: the function is {form} and takes `self`, but LeetCode calls it without one. In `impl Solution`, write\n  {}",
        problem.spec().signature
    )]
    TakesSelf { line: usize, form: &'static str, problem: Problem },
}

/// A word, a literal or one mark, and where it is.
pub struct Token {
    pub text: String,
    pub line: usize,
    pub range: Range<usize>,
}

/// Parses the source, and gives its tree to `work`.
pub fn with_parsed<T: Send>(
    source: &str,
    work: impl FnOnce(&syn::File) -> T + Send,
) -> Result<T, NoPaste> {
    with_tokens(source, |tokens| Ok(work(&syn::parse2(tokens)?)))?
}

/// This is several times quicker than parsing.
pub fn with_tokens<T: Send>(
    source: &str,
    work: impl FnOnce(TokenStream) -> T + Send,
) -> Result<T, NoPaste> {
    let parse = || {
        let tokens: TokenStream = source.parse().map_err(syn::Error::from)?;
        if is_too_deep(tokens.clone()) { Err(NoPaste::TooDeep) } else { Ok(work(tokens)) }
    };
    // A thread of its own also frees the copy of the source that spans keep for each thread.
    thread::scope(|scope| {
        let parser =
            thread::Builder::new().stack_size(PARSER_STACK_BYTES).spawn_scoped(scope, parse);
        parser.expect("a thread can start").join().expect("the parser does not panic")
    })
}

/// The tokens in order, without the brackets around them.
pub fn flatten(tokens: TokenStream) -> Vec<TokenTree> {
    let open = |token| match token {
        TokenTree::Group(group) => flatten(group.stream()),
        token => vec![token],
    };
    tokens.into_iter().flat_map(open).collect()
}

/// The tokens of a text, without its brackets. There are none if those do not match.
pub fn tokens(text: &str) -> Vec<Token> {
    let token = |leaf: TokenTree| Token {
        text: leaf.to_string(),
        line: leaf.span().start().line,
        range: leaf.span().byte_range(),
    };
    with_tokens(text, |all| flatten(all).into_iter().map(token).collect()).unwrap_or_default()
}

/// The first place where the tokens have these texts in a row.
pub fn find<'a>(tokens: &'a [Token], texts: &[&str]) -> Option<&'a Token> {
    let has_texts = |run: &&[Token]| run.iter().map(|token| &token.text).eq(texts);
    tokens.windows(texts.len()).find(has_texts).map(|run| &run[0])
}

/// The identifiers and keywords, in order.
pub fn words(node: &impl ToTokens) -> Vec<Ident> {
    let word = |token| if let TokenTree::Ident(word) = token { Some(word) } else { None };
    flatten(node.to_token_stream()).into_iter().filter_map(word).collect()
}

pub fn segments(path: &syn::Path) -> Vec<Ident> {
    path.segments.iter().map(|segment| segment.ident.clone()).collect()
}

/// The words of a type that is written as a path.
pub fn type_path(written: &syn::Type) -> Vec<Ident> {
    if let syn::Type::Path(name) = written { segments(&name.path) } else { Vec::new() }
}

/// The source without the text of a first line such as `#!/usr/bin/env rust-script`.
pub fn without_shebang(source: &str) -> &str {
    if source.starts_with("#!/") { source.trim_start_matches(|c| c != '\n') } else { source }
}

impl From<syn::Error> for NoPaste {
    fn from(error: syn::Error) -> NoPaste {
        NoPaste::Syntax { line: error.span().start().line, message: error.to_string() }
    }
}

/// Brackets nest, and so may a long chain of tokens such as `!!!!x`, until a `,`, a `;` or a
/// block ends it. A `,` does not end what `<` or `|` began, as in `A<B, A<B, ...`.
fn is_too_deep(tokens: TokenStream) -> bool {
    let mut groups = vec![(tokens, 0)];
    while let Some((tokens, start)) = groups.pop() {
        let (mut depth, mut open) = (start, 0);
        let mut is_after_block = false;
        for token in tokens {
            if is_after_block && starts_anew(&token) {
                (depth, open) = (start, 0);
            }
            is_after_block =
                matches!(&token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace);
            match token {
                TokenTree::Group(group) => groups.push((group.stream(), depth + BRACKET_DEPTH)),
                TokenTree::Punct(mark) => match mark.as_char() {
                    ';' => (depth, open) = (start, 0),
                    ',' | '#' => depth = start + open,
                    '<' | '|' => (depth, open) = (depth + 1, open + 1),
                    _ => depth += 1,
                },
                _ => depth += 1,
            }
            if depth > DEEPEST_NESTING {
                return true;
            }
        }
    }
    false
}

/// Whether a token that follows a block starts another item, statement or arm.
fn starts_anew(token: &TokenTree) -> bool {
    match token {
        TokenTree::Ident(word) => word != "else" && word != "as" && word != "in",
        TokenTree::Punct(mark) => mark.as_char() == '#',
        TokenTree::Literal(_) => true,
        TokenTree::Group(_) => false,
    }
}
