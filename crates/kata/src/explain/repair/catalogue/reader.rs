//! Walks a syntax tree, and makes its outline.

use std::mem;
use std::ops::Range;
use std::rc::Rc;

use syn::visit::{self, Visit};
use syn::{Block, Expr, ReturnType, Signature, Stmt};

use super::outline::{Function, Gap, Outline, Role, Spot, Statement};
use super::precedence::Precedence::{self, Assignment, Cast, Term};
use super::scope::{Scope, Variable};
use super::types::{Type, Types};
use crate::explain::repair::edit::Site;
use crate::explain::repair::words;
use crate::paste::edit::bytes;
use crate::paste::syntax;

/// An expression of more bytes is edited only in its parts.
const LONGEST_EXPRESSION: usize = 400;
/// An array of more elements is data, and is not edited.
const LONGEST_ARRAY: usize = 81;
/// The macros whose arguments are ordinary expressions, and may bear on the answer.
const MACROS: [&str; 3] = ["vec", "format", "assert"];
const FLAGS: &[&str] = &["return false", "return true"];

/// `entry` is the name of the problem's function.
pub fn read<'a>(source: &'a str, file: &syn::File, entry: &str, types: Types) -> Outline<'a> {
    let mut reader =
        Reader { outline: Outline { source, types, ..Outline::default() }, ..Reader::default() };
    reader.visit_file(file);
    let Reader { mut outline, mut roots, .. } = reader;

    roots.push(syn::Ident::new(entry, proc_macro2::Span::call_site()));
    let mut reached = vec![roots];
    while let Some(names) = reached.pop() {
        for function in &mut outline.functions {
            let is_called = names.contains(&function.signature.ident);
            if is_called && !mem::replace(&mut function.is_reached, true) {
                reached.push(function.names.clone());
            }
        }
    }
    let is_reached =
        |at: usize| outline.functions.iter().all(|f| f.is_reached || !f.body.contains(&at));
    outline.spots.retain(|spot| is_reached(spot.range.start));
    outline.statements.retain(|statement| is_reached(statement.range.start));
    outline.gaps.retain(|gap| is_reached(gap.at));
    outline.type_names.retain(|range| is_reached(range.start));
    outline.lengths.retain(|range| is_reached(range.start));
    outline
}

#[derive(Default)]
struct Reader<'a> {
    outline: Outline<'a>,
    scope: Rc<Scope>,
    /// Functions that may run though no other names them: those of traits, constants and macros.
    roots: Vec<syn::Ident>,
    /// The constants and statics so far, which every function sees.
    items: Vec<Variable>,
    /// Whether this code runs at run time, where a switch can work.
    is_running: bool,
    /// Whether the next block has the type `()`.
    is_unit: bool,
    site: Option<Site>,
    run: Option<Site>,
    parents: Vec<Range<usize>>,
}

impl Reader<'_> {
    fn scope(&mut self) -> &mut Scope {
        Rc::make_mut(&mut self.scope)
    }

    /// Reads something whose variables end with it.
    fn scoped(&mut self, read: impl FnOnce(&mut Self)) {
        let outer = (self.scope.clone(), self.is_running, self.is_unit);
        read(self);
        (self.scope, self.is_running, self.is_unit) = outer;
    }

    fn at_compile_time(&mut self, read: impl FnOnce(&mut Self)) {
        self.scoped(|reader| {
            reader.is_running = false;
            read(reader);
        });
    }

    fn bind(&mut self, name: &syn::Ident, is_mutable: bool, value: Option<&Expr>) -> Variable {
        let (ty, first_value) = match value {
            Some(Expr::Closure(_)) => (Type::named("closure"), None),
            _ => (self.outline.type_of(name), value.filter(|_| is_mutable)),
        };
        let first_value = first_value.map(|value| self.outline.text(value).into());
        let (name, declaration) = (name.to_string(), bytes(name));
        let variable = Variable { name, declaration, ty, is_mutable, first_value };
        self.scope().variables.retain(|older| older.name != variable.name);
        self.scope().variables.push(variable.clone());
        variable
    }

    fn bind_values(&mut self, pattern: &syn::Pat, value: &Expr) {
        match (pattern, value) {
            (syn::Pat::Ident(name), _) => {
                drop(self.bind(&name.ident, name.mutability.is_some(), Some(value)))
            }
            (syn::Pat::Tuple(names), Expr::Tuple(values)) => names
                .elems
                .iter()
                .zip(&values.elems)
                .for_each(|(it, value)| self.bind_values(it, value)),
            _ => {}
        }
    }

    /// No switch can change a length.
    fn length(&mut self, length: &Expr, element: &impl syn::spanned::Spanned) {
        if !self.outline.text(element).starts_with('[') {
            self.outline.lengths.push(bytes(length));
        }
    }

    fn function(&mut self, signature: &Signature, block: &Block, prefix: &'static str) {
        let prefix = if signature.receiver().is_some() { "self." } else { prefix };
        let (name, body, is_reached) = (signature.ident.to_string(), bytes(block), false);
        self.outline.functions.push(Function {
            names: syntax::words(block),
            name,
            signature: signature.clone(),
            body,
            prefix,
            is_reached,
        });
        let returns: &[_] = match &signature.output {
            ReturnType::Default => &["return"],
            ReturnType::Type(_, name) => match words::of(self.outline.text(name)).next() {
                Some("bool") => FLAGS,
                Some("Option") => &["return None"],
                _ => &[],
            },
        };
        self.scoped(|reader| {
            let (variables, function) =
                (reader.items.clone(), bytes(signature).start..bytes(block).end);
            reader.scope = Rc::new(Scope { variables, function, returns, ..Scope::default() });
            reader.is_running = signature.constness.is_none();
            reader.is_unit = returns == ["return"];
            reader.visit_signature(signature);
            reader.visit_block(block);
        });
    }

    fn closure(&mut self, closure: &syn::ExprClosure) {
        self.is_running = true;
        self.is_unit = false;
        closure.inputs.iter().for_each(|input| self.visit_pat(input));
        let body = self.outline.text(&closure.body);
        self.scope().innermost_loop = None;
        self.scope().labels.clear();
        self.scope().returns = if body.contains("return true") || body.contains("return false") {
            FLAGS
        } else if body.contains("return;") {
            &["return"]
        } else {
            &[]
        };
        self.visit_expr(&closure.body);
    }

    fn loop_body(&mut self, label: &Option<syn::Label>, body: &Block) {
        self.scope().labels.extend(label.iter().map(|label| label.name.to_string()));
        self.scope().innermost_loop = Some(bytes(body));
        self.is_unit = true;
        self.visit_block(body);
    }

    /// The gap after this byte. `neighbour` is a byte of the statement whose indent it takes.
    fn gap(&mut self, block: &Range<usize>, at: usize, neighbour: usize, is_last: bool) {
        let rest = self.outline.source[at..].split('\n').next().unwrap_or_default();
        let is_first = at == block.start + 1;
        let (at, lead) = match rest.trim().is_empty() || rest.trim().starts_with("//") {
            true => (at + rest.len(), format!("\n{}", self.outline.indent(neighbour))),
            false => (at, " ".into()),
        };
        if self.is_running {
            let (block, scope) = (block.clone(), self.scope.clone());
            self.outline.gaps.push(Gap { at, block, lead, is_first, is_last, scope });
        }
    }

    fn spot(&mut self, expression: &Expr, role: Role, precedence: Precedence) {
        let (range, outer) = (bytes(expression), (self.site, self.run));
        let is_small = range.len() <= LONGEST_EXPRESSION;
        let stays = matches!(expression, Expr::Reference(_) | Expr::Let(_) | Expr::Closure(_))
            || self.outline.at(&range).starts_with('"');
        let is_place =
            matches!(role, Role::Table | Role::Place) && !matches!(expression, Expr::Range(_));
        if !self.is_running {
            self.site = None;
        } else if !stays && !is_place || self.site.is_none() {
            self.site = Some(Site::value(&range));
        }
        if precedence == Assignment || self.run.is_none() || self.site.is_none() {
            self.run = self.site;
        }
        let binds = matches!(expression, Expr::Let(_) | Expr::Binary(_))
            && words::mentions(self.outline.at(&range), "let");
        if is_small && !binds {
            let (site, run, scope) = (self.site, self.run, self.scope.clone());
            let (ty, expression, range) =
                (self.outline.type_of(expression), expression.clone(), range.clone());
            let parents = self.parents.iter().rev().filter(|it| it.len() <= LONGEST_EXPRESSION);
            let parents = parents.cloned().collect();
            self.outline.spots.push(Spot {
                expression,
                range,
                ty,
                role,
                precedence,
                site,
                run,
                parents,
                scope,
            });
        }
        self.parents.push(range);
        self.parts(expression, role);
        self.parents.pop();
        (self.site, self.run) = outer;
    }

    fn parts(&mut self, expression: &Expr, role: Role) {
        match expression {
            Expr::Binary(binary) => {
                let own = Precedence::of(expression);
                let left = if own == Assignment { Role::Place } else { Role::Value };
                self.spot(&binary.left, left, own);
                self.spot(&binary.right, Role::Value, own.on_the_right());
            }
            Expr::Assign(assign) => {
                self.spot(&assign.left, Role::Place, Assignment);
                self.visit_expr(&assign.right);
            }
            Expr::Index(index) => {
                self.spot(&index.expr, Role::Table, Term);
                self.spot(&index.index, Role::Index, Assignment);
            }
            Expr::MethodCall(call) => {
                self.spot(&call.receiver, Role::Place, Term);
                call.args.iter().for_each(|argument| self.visit_expr(argument));
            }
            Expr::Call(call) => call.args.iter().for_each(|argument| self.visit_expr(argument)),
            Expr::Field(syn::ExprField { base: inner, .. })
            | Expr::Reference(syn::ExprReference { expr: inner, .. })
            | Expr::Unary(syn::ExprUnary { op: syn::UnOp::Deref(_), expr: inner, .. }) => {
                self.spot(inner, Role::Place, Term)
            }
            Expr::Unary(unary) => self.spot(&unary.expr, Role::Value, Term),
            Expr::Paren(paren) => self.spot(&paren.expr, role, Assignment),
            Expr::Cast(cast) => {
                self.spot(&cast.expr, Role::Value, Cast);
                self.visit_type(&cast.ty);
            }
            Expr::Repeat(repeat) => {
                self.visit_expr(&repeat.expr);
                self.length(&repeat.len, &repeat.expr);
            }
            Expr::Array(table) if table.elems.len() > LONGEST_ARRAY => {}
            Expr::Lit(literal) => self.outline.type_names.push(bytes(literal)),
            Expr::Const(_) => {}
            Expr::Closure(closure) => self.scoped(|reader| reader.closure(closure)),
            Expr::Let(binding) => {
                self.visit_expr(&binding.expr);
                self.visit_pat(&binding.pat);
            }
            Expr::If(branch) => {
                self.scoped(|reader| {
                    reader.visit_expr(&branch.cond);
                    reader.is_unit |= branch.else_branch.is_none();
                    reader.visit_block(&branch.then_branch);
                });
                // An `else` must keep its braces, so it is no spot.
                branch.else_branch.iter().for_each(|(_, other)| self.parts(other, Role::Value));
            }
            Expr::While(repeat) => self.scoped(|reader| {
                reader.visit_expr(&repeat.cond);
                reader.loop_body(&repeat.label, &repeat.body);
            }),
            Expr::ForLoop(repeat) => self.scoped(|reader| {
                reader.visit_expr(&repeat.expr);
                reader.visit_pat(&repeat.pat);
                reader.loop_body(&repeat.label, &repeat.body);
            }),
            Expr::Loop(repeat) => {
                self.scoped(|reader| reader.loop_body(&repeat.label, &repeat.body))
            }
            _ => visit::visit_expr(self, expression),
        }
    }
}

impl Visit<'_> for Reader<'_> {
    fn visit_expr(&mut self, expression: &Expr) {
        self.spot(expression, Role::Value, Assignment);
    }

    fn visit_block(&mut self, block: &Block) {
        let (range, is_unit, parents) = (bytes(block), self.is_unit, mem::take(&mut self.parents));
        self.scoped(|reader| {
            reader.scope().depth += 1;
            let first = block.stmts.first().map_or(range.start, |first| bytes(first).start);
            reader.gap(&range, range.start + 1, first, block.stmts.is_empty());
            for (index, syntax) in block.stmts.iter().enumerate() {
                let (own, is_last) = (bytes(syntax), index + 1 == block.stmts.len());
                let is_tail = is_last && matches!(syntax, Stmt::Expr(_, None));
                let is_optional = matches!(syntax, Stmt::Expr(..)) && (is_unit || !is_last);
                let (scope, is_running) = (reader.scope.clone(), reader.is_running);
                let statement =
                    Statement { syntax: syntax.clone(), range: own.clone(), is_optional, scope };
                reader.outline.statements.extend(is_running.then_some(statement));
                reader.is_unit = is_optional;
                match syntax {
                    Stmt::Expr(effect, Some(_)) => reader.spot(effect, Role::Effect, Assignment),
                    _ => reader.visit_stmt(syntax),
                }
                let is_jump = matches!(
                    syntax,
                    Stmt::Expr(Expr::Return(_) | Expr::Break(_) | Expr::Continue(_), _)
                );
                if !is_jump && (!is_tail || is_unit && reader.outline.at(&own).ends_with('}')) {
                    reader.gap(&range, own.end, own.start, is_last);
                }
            }
        });
        self.parents = parents;
    }

    fn visit_local(&mut self, local: &syn::Local) {
        local.init.iter().for_each(|init| self.visit_local_init(init));
        self.visit_pat(&local.pat);
        let pattern = if let syn::Pat::Type(typed) = &local.pat { &typed.pat } else { &local.pat };
        local.init.iter().for_each(|init| self.bind_values(pattern, &init.expr));
    }

    fn visit_pat(&mut self, pattern: &syn::Pat) {
        let is_running = mem::take(&mut self.is_running);
        match pattern {
            syn::Pat::Ident(name) if name.ident != "None" => {
                drop(self.bind(&name.ident, name.mutability.is_some(), None))
            }
            _ => visit::visit_pat(self, pattern),
        }
        self.is_running = is_running;
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.scoped(|reader| visit::visit_arm(reader, arm));
    }

    fn visit_field_value(&mut self, field: &syn::FieldValue) {
        field.colon_token.iter().for_each(|_| self.visit_expr(&field.expr));
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let tokens = &call.tokens;
        match syn::parse2(quote::quote!([#tokens])) {
            _ if !MACROS.iter().any(|name| call.path.is_ident(name)) => {}
            Ok(Expr::Repeat(repeat)) => {
                [repeat.expr, repeat.len].iter().for_each(|e| self.visit_expr(e))
            }
            Ok(array) => self.parts(&array, Role::Value),
            Err(_) => {}
        }
    }

    fn visit_type(&mut self, name: &syn::Type) {
        self.outline.type_names.push(bytes(name));
        self.at_compile_time(|reader| match name {
            syn::Type::Array(array) => {
                reader.visit_type(&array.elem);
                reader.length(&array.len, &array.elem);
            }
            _ => visit::visit_type(reader, name),
        });
    }

    fn visit_fields_named(&mut self, fields: &syn::FieldsNamed) {
        self.outline.structs.push(fields.clone());
        fields.named.iter().for_each(|field| self.visit_type(&field.ty));
    }

    fn visit_item(&mut self, item: &syn::Item) {
        let (name, first_value) = match item {
            syn::Item::Fn(function) => return self.function(&function.sig, &function.block, ""),
            syn::Item::Const(constant) => (Some(&constant.ident), None),
            syn::Item::Static(variable) => (Some(&variable.ident), Some(&*variable.expr)),
            _ => (None, None),
        };
        let is_of_a_trait = matches!(item, syn::Item::Impl(it) if it.trait_.is_some());
        let is_outside =
            name.is_some() && self.scope.depth == 0 || matches!(item, syn::Item::Macro(_));
        if is_of_a_trait || is_outside {
            self.roots.extend(syntax::words(item));
        }
        self.at_compile_time(|reader| {
            reader.scope().variables = reader.items.clone();
            reader.scope().function = bytes(item);
            visit::visit_item(reader, item);
        });
        if let Some(name) = name {
            let variable = self.bind(name, first_value.is_some(), first_value);
            self.items.push(variable);
        }
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.function(&function.sig, &function.block, "Self::");
    }

    fn visit_attribute(&mut self, _: &syn::Attribute) {}
}
