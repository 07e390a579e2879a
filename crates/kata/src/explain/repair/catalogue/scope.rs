//! What can be written at one node.

use syn::{Expr, FnArg, Signature};

use super::outline::{Node, Outline, Syntax};
use super::ty::Type;
use crate::explain::repair::words;

/// Edits use only so many of the latest variables of a type.
const NEAREST: usize = 6;

#[derive(Clone, Copy)]
pub struct Scope<'o, 'a> {
    pub outline: &'o Outline<'a>,
    pub node: &'o Node<'a>,
}

impl<'o, 'a> Scope<'o, 'a> {
    pub fn at(self, node: &'o Node<'a>) -> Self {
        Scope { node, ..self }
    }

    /// The latest come first.
    pub fn variables(self, will_do: impl Fn(&Type) -> bool) -> impl Iterator<Item = &'o Node<'a>> {
        let all = self.node.scope.iter().map(|&index| &self.outline.nodes[index]);
        all.filter(move |variable| will_do(&variable.ty))
    }

    pub fn find(self, name: &str) -> Option<&'o Node<'a>> {
        self.variables(|_| true).find(|variable| variable.text == name)
    }

    pub fn names(self, will_do: impl Fn(&Type) -> bool) -> Vec<String> {
        self.variables(will_do).take(NEAREST).map(|variable| variable.text.into()).collect()
    }

    /// Whether code from another node has all its variables here, and a loop if it needs one.
    pub fn admits(self, code: &str, origin: &'o Node<'a>) -> bool {
        words::of(code).all(|word| match self.at(origin).find(word) {
            Some(there) => self.find(word).is_some_and(|here| here.ty.is_like(&there.ty)),
            None => !matches!(word, "break" | "continue") || self.loops().next().is_some(),
        })
    }

    /// All that is in the same function.
    pub fn neighbours(self) -> impl Iterator<Item = &'o Node<'a>> {
        self.outline.within(self.outline.function(self.node).range.clone()).iter()
    }

    /// From the innermost out.
    pub fn loops(self) -> impl Iterator<Item = &'o Node<'a>> {
        self.outline.outwards(self.node).take_while(|it| !it.is_called()).filter(|it| it.is_loop())
    }

    /// Two indexes that were declared one after the other, as a row and a column are.
    pub fn pairs(self) -> Vec<[&'a str; 2]> {
        let indexes = Vec::from_iter(self.variables(is_index).take(NEAREST));
        indexes.windows(2).map(|pair| [pair[1].text, pair[0].text]).collect()
    }

    /// The entries of tables, anywhere in the source, that could be written here too.
    pub fn entries(self, will_do: impl Fn(&Type) -> bool) -> Vec<&'o Node<'a>> {
        let is_entry =
            |it: &Node| matches!(it.expression(), Some(Expr::Index(_))) && will_do(&it.ty);
        let mut found = Vec::<&Node>::new();
        for node in self.outline.nodes.iter().filter(|node| is_entry(node)) {
            if found.iter().all(|it| it.text != node.text) && self.admits(node.text, node) {
                found.push(node);
            }
        }
        found
    }

    /// The source's own function that the node calls.
    pub fn called(self) -> Option<&'a Signature> {
        let (name, is_method) = match self.node.expression()? {
            Expr::Call(call) => (words::of(self.outline.text(&call.func)).last()?, false),
            Expr::MethodCall(call) => (self.outline.text(&call.method), true),
            _ => return None,
        };
        let mut all = self.outline.functions().map(|(signature, _)| signature);
        all.find(|it| it.ident == name && it.receiver().is_some() == is_method)
    }

    /// The call, to each other function that takes the same arguments. A function that nothing
    /// calls may be part of a second solution, so it may not take the place of an only call.
    pub fn like_calls(self) -> Vec<String> {
        let Some(own) = self.called() else { return Vec::new() };
        let (name, types) =
            (own.ident.to_string(), |it: &'a Signature| parameters(it).map(|it| &it.ty));
        let outside = |it: &&Node| !self.outline.function(it).text.contains(&format!("fn {name}"));
        let callers = self.outline.nodes.iter().filter(|it| self.at(it).called() == Some(own));
        let is_only_call = callers.filter(outside).count() < 2;
        let others = self.outline.functions().map(|(other, _)| other).filter(|&other| {
            other.ident != own.ident
                && other.output == own.output
                && types(other).eq(types(own))
                && (self.outline.is_reached(other) || !is_only_call || !may_be_a_rival(other))
        });
        others
            .map(|other| words::replace(self.node.text, &name, &other.ident.to_string()))
            .collect()
    }

    /// The calls in this function that may lead back to it.
    pub fn recursions(self) -> Vec<&'o Node<'a>> {
        let Syntax::Function(own, _) = self.outline.function(self.node).syntax else {
            return vec![];
        };
        let leads_back = |(signature, body), node| {
            self.at(node).called() == Some(signature)
                && words::of(self.outline.text(body)).any(|word| own.ident == word)
        };
        let calls = self.neighbours().filter(|node| self.at(node).called().is_some());
        calls.filter(|node| self.outline.functions().any(|it| leads_back(it, node))).collect()
    }

    /// What a word of a rule may stand for.
    pub fn choices(self, word: &str) -> Vec<String> {
        let Scope { outline, node } = self;
        let is_outermost = outline.outwards(node).nth(2).is_some_and(Node::is_called);
        let texts = |nodes: Vec<&Node>| nodes.iter().map(|node| node.text.into()).collect();
        let is_own = |name: &String| words::of(node.text).any(|word| word == name);
        match word {
            "index" => self.names(is_index),
            "own" => self.names(is_index).into_iter().filter(is_own).collect(),
            "board" => self.names(|ty| ty.is("&mut Vec<Vec<char>>") || ty.0.is_none()),
            "grid" => self.names(|ty| is_outermost && ty.is_list()),
            "table" => {
                let own = words::of(node.text).next().and_then(|name| self.find(name));
                let tables = self.names(|ty| own.is_some_and(|own| ty.is_like(&own.ty)));
                let entries = self.entries(|_| true);
                let is_used = |name: &String| {
                    entries.iter().any(|it| it.text.starts_with(&format!("{name}[")))
                };
                tables.into_iter().filter(|name| !is_used(name)).collect()
            }
            "flag" => {
                let is_flag = |it: &&Node| {
                    it.ty.is("bool")
                        && self.at(it).can_change()
                        && !it.text.contains('[')
                        && self.admits(it.text, it)
                };
                texts(self.neighbours().filter(is_flag).collect())
            }
            "blank" => self.blank_tests("=="),
            "given" => self.blank_tests("!="),
            "same" => self.place_tests("=="),
            "other" => self.place_tests("!="),
            "end" if is_outermost && !self.recursions().is_empty() => {
                let lengths = self.names(Type::is_list).into_iter().map(|list| list + ".len()");
                let ends = Vec::from_iter(["9".into(), "81".into()].into_iter().chain(lengths));
                let tests = |index: String| ends.iter().map(move |end| format!("{index} == {end}"));
                self.names(is_index).into_iter().flat_map(tests).collect()
            }
            "recursion" if is_outermost => {
                texts(self.recursions().into_iter().filter(|it| self.admits(it.text, it)).collect())
            }
            "jump" => self.jumps(),
            "skip" if self.loops().next().is_some() => vec!["continue".into()],
            "skip" => self.jumps().pop().into_iter().collect(),
            "reset" => self.variables(|_| true).filter_map(reset(outline)).collect(),
            "unused" => outline.functions().filter_map(|(it, _)| self.missing_call(it)).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether the node can be assigned to.
    pub fn can_change(self) -> bool {
        let Node { text, syntax, .. } = self.node;
        let root = words::of(text).next().and_then(|name| self.find(name));
        let is_mutable =
            root.is_some_and(|it| matches!(it.syntax, Syntax::Variable { is_mutable: true, .. }));
        match syntax {
            Syntax::Expression(Expr::Path(_)) => is_mutable,
            Syntax::Expression(Expr::Index(_) | Expr::Field(_) | Expr::Unary(_)) => {
                let is_lent = root
                    .is_none_or(|it| it.ty.0.as_ref().is_some_and(|it| it.starts_with("&mut ")));
                !text.starts_with(['!', '-']) && (is_mutable || is_lent)
            }
            _ => false,
        }
    }

    /// Every way to leave from here. A `return true` comes last.
    fn jumps(self) -> Vec<String> {
        let mut jumps = Vec::new();
        for jump in ["continue", "break"] {
            let labels = self.loops().filter(|it| it.text.starts_with('\''));
            jumps.extend(self.loops().next().map(|_| jump.into()));
            jumps.extend(
                labels.filter_map(|it| Some(format!("{jump} {}", it.text.split_once(':')?.0))),
            );
        }
        let Some(called) = self.outline.outwards(self.node).find(|it| it.is_called()) else {
            return jumps;
        };
        let returns = match called.syntax {
            Syntax::Function(signature, _) => self.outline.text(&signature.output),
            _ if called.text.contains("return;") => "",
            _ if called.text.contains("return ") => "bool",
            _ => return jumps,
        };
        let returns: &[&str] = match words::of(returns).next() {
            None => &["return"],
            Some("bool") => &["return false", "return true"],
            Some("Option") => &["return None"],
            Some(_) => &[],
        };
        jumps.into_iter().chain(returns.iter().map(|&it| it.into())).collect()
    }

    /// Comparisons of a cell with a blank.
    fn blank_tests(self, sign: &str) -> Vec<String> {
        let mut tests = Vec::new();
        let values = self.variables(|ty| !ty.blanks().is_empty()).take(4);
        for Node { text, ty, .. } in values.chain(self.entries(Type::is_cell)) {
            let star = if ty.0.as_deref() == ty.referent() { "" } else { "*" };
            tests.extend(ty.blanks().iter().map(|blank| format!("{star}{text} {sign} {blank}")));
        }
        tests
    }

    /// Comparisons of a cell's place with another, since a cell must not clash with itself.
    fn place_tests(self, sign: &str) -> Vec<String> {
        let mut tests = Vec::new();
        let indexes =
            |cell: &Node<'a>| cell.text.split_once('[')?.1.strip_suffix(']')?.split_once("][");
        for (a, b) in self.entries(Type::is_cell).into_iter().filter_map(indexes) {
            let others = self.pairs().into_iter().filter(|it| !it.contains(&a) && !it.contains(&b));
            tests
                .extend(others.map(|[row, column]| format!("({a}, {b}) {sign} ({row}, {column})")));
        }
        tests
    }

    /// A call to a function that nothing calls, if its parameters' names are those of variables.
    fn missing_call(self, function: &Signature) -> Option<String> {
        let is_in_impl = |it: &Node| match it.syntax {
            Syntax::Function(own, _) => own == function && self.outline.parent(it).is_some(),
            _ => false,
        };
        let argument = |parameter: &syn::PatType| {
            let Node { text, ty, .. } =
                self.find(words::of(self.outline.text(&parameter.pat)).last()?)?;
            let is_asked = |borrow: &&str| self.outline.text(&parameter.ty).starts_with(borrow);
            let borrow = ["&mut ", "&"].into_iter().find(is_asked);
            Some(format!(
                "{}{text}",
                borrow.filter(|_| ty.0.as_deref() == ty.referent()).unwrap_or("")
            ))
        };
        (!self.outline.is_reached(function) && !may_be_a_rival(function)).then_some(())?;
        let arguments = parameters(function).map(argument).collect::<Option<Vec<_>>>()?;
        let owner = match function.receiver() {
            Some(_) => "self.",
            None if self.outline.nodes.iter().any(is_in_impl) => "Self::",
            None => "",
        };
        Some(format!("{owner}{}({})", function.ident, arguments.join(", ")))
    }
}

fn is_index(ty: &Type) -> bool {
    ty.is("usize") || ty.0.is_none()
}

/// The statement that gives a variable its first value again.
fn reset<'o>(outline: &'o Outline) -> impl Fn(&Node) -> Option<String> + 'o {
    |variable| {
        let Syntax::Variable { is_mutable: true, value } = variable.syntax else { return None };
        let (name, value) = (variable.text, outline.text(value?));
        Some(match name.starts_with(char::is_uppercase) {
            true => format!("unsafe {{ {name} = {value} }};"),
            false if value.ends_with("new()") => format!("{name}.clear();"),
            false => format!("{name} = {value};"),
        })
    }
}

/// All but `self`.
fn parameters(function: &Signature) -> impl Iterator<Item = &syn::PatType> {
    function.inputs.iter().filter_map(|it| if let FnArg::Typed(it) = it { Some(it) } else { None })
}

/// Whether it may be `main`, or a second solution. Calling that would mend nothing.
fn may_be_a_rival(function: &Signature) -> bool {
    let only_looks =
        |it: &syn::PatType| matches!(&*it.ty, syn::Type::Reference(it) if it.mutability.is_none());
    function.inputs.len() < 2
        && function.receiver().is_none()
        && !parameters(function).any(only_looks)
}
