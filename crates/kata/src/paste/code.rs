//! A source's code, apart from its comments and from what rustfmt would change.

use proc_macro2::Spacing::Joint;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use super::markers::marked_region;
use super::syntax;

/// Two marks that mean something else together than apart.
const PAIRS: [&str; 4] = ["=>", "#!", "&&", "||"];

/// Two sources have equal `Code` when the learner has not changed the program.
#[derive(Debug, PartialEq, Eq)]
pub enum Code {
    Tokens(Vec<String>),
    /// Text whose brackets do not match, without its spaces and its comment lines.
    Broken(String),
}

impl Code {
    /// If the source has `@lc` markers, only what is between them counts.
    pub fn of(source: &str) -> Code {
        let region = marked_region(source);
        let source = region.as_deref().unwrap_or(source);
        let tokens = syntax::with_tokens(source, words);
        tokens.map(Code::Tokens).unwrap_or_else(|_| {
            let lines = source.lines().filter(|line| !line.trim_start().starts_with("//"));
            Code::Broken(lines.flat_map(str::split_whitespace).collect())
        })
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Code::Tokens(words) if words.is_empty())
    }
}

/// rustfmt adds and removes last commas, the braces of a closure or an arm, and the `;` after a
/// jump. It also sorts imports, so their words come first here, in order.
fn words(tokens: TokenStream) -> Vec<String> {
    let (mut imports, mut words) = (Vec::new(), Vec::<String>::new());
    let mut tokens = tokens.into_iter().peekable();
    let mut is_in_jump = false;
    while let Some(token) = tokens.next() {
        match token {
            TokenTree::Group(group) => add_group(&mut words, &group),
            TokenTree::Ident(word) if word == "use" => {
                let import = tokens.by_ref().take_while(|token| token.to_string() != ";").collect();
                let names = syntax::flatten(import).into_iter().map(|token| token.to_string());
                imports.extend(names.filter(|name| name != "," && name != ":"));
            }
            token => {
                let mut word = token.to_string();
                let is_joint = matches!(token, TokenTree::Punct(mark) if mark.spacing() == Joint);
                let is_pair = |next: &TokenTree| PAIRS.contains(&&*format!("{word}{next}"));
                let second = tokens.next_if(|next| (is_joint || word == "#") && is_pair(next));
                word.extend(second.map(|second| second.to_string()));
                let ends_jump = is_in_jump && word == ";";
                is_in_jump = matches!(&*word, "return" | "break" | "continue")
                    || is_in_jump && !ends_jump && word != ",";
                match &*word {
                    "," => add_comma(&mut words),
                    _ if ends_jump && tokens.peek().is_none() => {}
                    _ => words.push(word),
                }
            }
        }
    }
    words.pop_if(|last| last == ",");
    imports.sort();
    [imports, words].concat()
}

fn add_group(words: &mut Vec<String>, group: &Group) {
    let inner = self::words(group.stream());
    let is_one_value =
        group.delimiter() == Delimiter::Brace && !inner.iter().any(|word| word == ";");
    match words.last().map_or("", String::as_str) {
        "#" | "#!" if inner.first().is_some_and(|word| word == "doc") => drop(words.pop()),
        "|" | "||" if is_one_value => words.extend(inner),
        "=>" if is_one_value => {
            words.extend(inner);
            add_comma(words);
        }
        _ => words.push(format!("{:?}({})", group.delimiter(), inner.join(" "))),
    }
}

/// A comma after braces is a matter of layout.
fn add_comma(words: &mut Vec<String>) {
    if words.last().is_none_or(|last| last != "," && !last.starts_with("Brace(")) {
        words.push(",".into());
    }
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
    #[case::unclosed("fn f() { let", "// Note: hm\nfn f() {\n  let\n")]
    fn layout_is_not_code(#[case] before: &str, #[case] after: &str) {
        assert_eq!(Code::of(before), Code::of(after));
    }

    #[rstest]
    #[case::bound("fn f() { 1..9 }", "fn f() { 1..=9 }")]
    #[case::value("fn f() -> bool { true; }", "fn f() -> bool { true }")]
    #[case::comma("fn f() { g(1 2) }", "fn f() { g(1, 2) }")]
    #[case::comma_before_a_sign("fn f() { [9 -1] }", "fn f() { [9, -1] }")]
    #[case::and("fn f() { a & &b }", "fn f() { a && b }")]
    #[case::closure("fn f() { let g = |x| { a; b }; }", "fn f() { let g = |x| a; b; }")]
    #[case::brace("fn f() { if x { a(); } b(); }", "fn f() { if x { a(); b(); } }")]
    #[case::import("use a::X;", "use a::Y;")]
    fn a_fix_is_a_change(#[case] before: &str, #[case] after: &str) {
        assert_ne!(Code::of(before), Code::of(after));
    }
}
