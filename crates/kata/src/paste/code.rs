//! A source's code, apart from its comments and from what rustfmt would change.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;

use super::syntax;

/// Two sources have equal `Code` when the learner has not changed the program.
#[derive(Debug, PartialEq, Eq)]
pub enum Code {
    Tokens(Vec<String>),
    /// Text that does not parse, without its spaces and its comment lines.
    Broken(String),
}

impl Code {
    pub fn of(source: &str) -> Code {
        let tokens = syntax::with_parsed(source, |file| words(file.to_token_stream()));
        tokens.map(Code::Tokens).unwrap_or_else(|_| {
            let lines = source.lines().filter(|line| !line.trim_start().starts_with("//"));
            Code::Broken(lines.flat_map(str::split_whitespace).collect())
        })
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Code::Tokens(words) if words.is_empty())
    }
}

/// rustfmt adds and removes commas, the braces of a closure or an arm, and the `;` after a jump.
/// It also sorts imports, so their words come first here, in order.
fn words(tokens: TokenStream) -> Vec<String> {
    let (mut imports, mut words) = (Vec::new(), Vec::<String>::new());
    let mut tokens = tokens.into_iter().peekable();
    let mut is_in_jump = false;
    while let Some(token) = tokens.next() {
        match token {
            TokenTree::Group(group) => {
                let inner = self::words(group.stream());
                let last = words.last().map_or("", String::as_str);
                let is_body = group.delimiter() == Delimiter::Brace && matches!(last, "|" | "=>");
                if matches!(last, "#" | "#!") && inner.first().is_some_and(|word| word == "doc") {
                    words.pop();
                } else if is_body {
                    words.extend(inner);
                } else {
                    words.push(format!("{:?}({})", group.delimiter(), inner.join(" ")));
                }
            }
            TokenTree::Ident(word) if word == "use" => {
                let import = tokens.by_ref().take_while(|token| token.to_string() != ";").collect();
                let names = syntax::flatten(import).into_iter().map(|token| token.to_string());
                imports.extend(names.filter(|name| name != "," && name != ":"));
            }
            token => match (token.to_string(), words.last_mut()) {
                (word, _)
                    if word == "," || word == ";" && is_in_jump && tokens.peek().is_none() => {}
                (word, Some(last)) if matches!((&**last, &*word), ("=", ">") | ("#", "!")) => {
                    *last += &word
                }
                (word, _) => {
                    is_in_jump = matches!(&*word, "return" | "break" | "continue")
                        || is_in_jump && word != ";";
                    words.push(word);
                }
            },
        }
    }
    imports.sort();
    [imports, words].concat()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::Code;

    #[rstest]
    #[case::comments("fn f() {}", "//! Notes.\n/// More.\nfn f() { // why\n\n}")]
    #[case::commas("fn f(a: u8) { g(1, 2) }", "fn f(\na: u8,\n) { g(1, 2,) }")]
    #[case::closure("fn f() { g(|x| x + 1) }", "fn f() { g(|x| { x + 1 }) }")]
    #[case::arm(
        "fn f() { match x { 1 => return 2, _ => {}, } }",
        "fn f() { match x { 1 => { return 2; } _ => {} } }"
    )]
    #[case::jump("fn f() { if x { continue } }", "fn f() { if x { continue; } }")]
    #[case::imports("use b::{Y, X}; use a::{Z};", "use a::Z;\nuse b::{X, Y};")]
    #[case::broken("fn f() { let }", "// Note: hm\nfn f() {\n  let\n}")]
    fn layout_is_not_code(#[case] before: &str, #[case] after: &str) {
        assert_eq!(Code::of(before), Code::of(after));
    }

    #[rstest]
    #[case::bound("fn f() { 1..9 }", "fn f() { 1..=9 }")]
    #[case::value("fn f() -> bool { true; }", "fn f() -> bool { true }")]
    #[case::comma("fn f() { g(1 2) }", "fn f() { g(1, 2) }")]
    #[case::brace("fn f() { if x { a(); } b(); }", "fn f() { if x { a(); b(); } }")]
    #[case::import("use a::X;", "use a::Y;")]
    fn a_fix_is_a_change(#[case] before: &str, #[case] after: &str) {
        assert_ne!(Code::of(before), Code::of(after));
    }
}
