//! Puts many edits into one program, so that rustc runs a few times and not a thousand.
//!
//! | The source has | It becomes |
//! |---|---|
//! | `r / 3`, with edits | `(match arm(7) { 0 => r / 3, 1 => r % 3, _ => r / 3 * 3 })` |
//! | A loop or a closure | `loop { step(); ... }` |
//! | A function | `{ let _call = call(); ... }` |
//! | `println!(...);` | `if false { println!(...); }` |

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticSpan};
use syn::visit::{self, Visit};
use syn::{Block, Expr, Signature};

use super::edit::{Change, Edit, Site};
use crate::paste::edit::bytes;
use crate::paste::syntax::with_parsed;
use crate::run::driver::protocol::{Choice, Trial};

const DRIVER: &str = "::kata_driver::trial";

/// One edit's text for one site.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Arm {
    site: Site,
    text: String,
}

impl Arm {
    /// The arms that make up an edit, or `None` if it cannot be switched.
    pub fn all(edit: &Edit, source: &str) -> Option<Vec<Arm>> {
        let mut sites: Vec<Site> =
            edit.changes.iter().map(|change| change.site).collect::<Option<_>>()?;
        sites.sort_by_key(|site| (site.start, Reverse(site.end)));
        sites.dedup_by(|inner, outer| outer.holds(*inner));
        let arm = |site: Site| {
            let inside =
                edit.changes.iter().filter(|change| change.site.is_some_and(|own| site.holds(own)));
            let tried = |Change { range, text, stand_in, .. }: &Change| {
                Change::new(
                    range.start - site.start..range.end - site.start,
                    stand_in.as_ref().unwrap_or(text),
                    None,
                )
            };
            let text = Edit { changes: inside.map(tried).collect(), ..*edit }
                .apply(&source[site.start..site.end]);
            Arm { site, text }
        };
        Some(sites.into_iter().map(arm).collect())
    }

    /// The bytes of its code, without the spaces.
    pub fn size(&self) -> usize {
        self.text.split_whitespace().map(str::len).sum()
    }
}

/// A source with a switch at each site.
pub struct Switched<'a> {
    pub text: String,
    arms: BTreeMap<&'a Arm, Placed>,
    /// Where each whole switch is in `text`.
    switches: BTreeMap<Site, Range<usize>>,
}

struct Placed {
    choice: Choice,
    range: Range<usize>,
}

impl<'a> Switched<'a> {
    pub fn new(
        source: &str,
        counters: &[Wrap],
        arms: impl IntoIterator<Item = &'a Arm>,
    ) -> Switched<'a> {
        let mut arms = Vec::from_iter(arms);
        arms.sort();
        arms.dedup();
        let switch = |(number, arms): (usize, &[&'a Arm])| {
            let site = arms[0].site;
            // The line break ends any comment before the site.
            let (open, close) = if site.is_statement { ("\n", "};") } else { ("(", "})") };
            let (before, after) = (format!("{open}match {DRIVER}::arm({number}) {{ 0 => "), close);
            let before = if site.is_statement { before + "{" } else { before };
            (Wrap { site, before, after }, number, arms.to_vec())
        };
        let switches = arms.chunk_by(|a, b| a.site == b.site).enumerate().map(switch);
        let mut wraps = Vec::from_iter(
            counters.iter().map(|wrap| (wrap.clone(), 0, Vec::new())).chain(switches),
        );
        wraps.sort_by_key(|(Wrap { site, .. }, ..)| {
            (site.start, site.start != site.end, Reverse(site.end), !site.is_statement)
        });

        let mut switched =
            Switched { text: String::new(), arms: BTreeMap::new(), switches: BTreeMap::new() };
        switched.write(source, 0..source.len(), &wraps);
        switched
    }

    /// Writes this part of the source, with the wraps that lie in it. Outer ones come first.
    fn write(
        &mut self,
        source: &str,
        mut part: Range<usize>,
        mut wraps: &[(Wrap, usize, Vec<&'a Arm>)],
    ) {
        while let [(Wrap { site, before, after }, switch, arms), rest @ ..] = wraps {
            let inner = rest.partition_point(|(wrap, ..)| wrap.site.start < site.end);
            self.text += &source[part.start..site.start];
            let start = self.text.len();
            self.text += before;
            self.write(source, site.start..site.end, &rest[..inner]);
            let (open, close) = if site.is_statement { ("{", "\n}") } else { ("", "") };
            for (index, &arm) in arms.iter().enumerate() {
                let pattern =
                    if index + 1 == arms.len() { "_".into() } else { (index + 1).to_string() };
                self.text += &format!("{},\n{pattern} => ", if index == 0 { close } else { "" });
                let start = self.text.len();
                self.text += &format!("{open}{}{close}", arm.text);
                let choice = Choice { switch: *switch, arm: index + 1 };
                self.arms.insert(arm, Placed { choice, range: start..self.text.len() });
            }
            self.text += after;
            self.switches.extend(arms.first().map(|_| (*site, start..self.text.len())));
            (part.start, wraps) = (site.end, &rest[inner..]);
        }
        self.text += &source[part];
    }

    pub fn trial(&self, arms: &[Arm]) -> Trial {
        Trial { choices: arms.iter().map(|arm| self.arms[arm].choice).collect() }
    }

    /// The arms that these errors fall on. If none does, a switch itself must be in the way, as when
    /// it moves what was only borrowed, and then all its arms are to blame.
    pub fn blamed(&self, errors: &[Diagnostic]) -> Vec<&'a Arm> {
        let holds = |range: &Range<usize>, span: &DiagnosticSpan| {
            let mut span = span;
            while let Some(expansion) = &span.expansion {
                span = &expansion.span;
            }
            range.start <= span.byte_start as usize && span.byte_end as usize <= range.end
        };
        let arm_at = |span| {
            self.arms.iter().find(|(_, placed)| holds(&placed.range, span)).map(|(&arm, _)| arm)
        };
        let primary = |error: &'_ Diagnostic| {
            error.spans.iter().position(|span| span.is_primary).unwrap_or(0)
        };
        let on_arms = errors.iter().filter_map(|e| {
            arm_at(&e.spans[primary(e)]).or_else(|| e.spans.iter().find_map(arm_at))
        });
        let on_arms = Vec::from_iter(on_arms);
        if !on_arms.is_empty() {
            return on_arms;
        }
        let around = |error: &Diagnostic| {
            let around = self
                .switches
                .iter()
                .filter(|(_, range)| error.spans.iter().any(|span| holds(range, span)));
            around.min_by_key(|(_, range)| range.len()).map(|(&site, _)| site)
        };
        let sites = Vec::from_iter(errors.iter().filter_map(around));
        self.arms.keys().copied().filter(|arm| sites.contains(&arm.site)).collect()
    }
}

/// Text to put on both sides of a site.
#[derive(Clone)]
pub struct Wrap {
    site: Site,
    before: String,
    after: &'static str,
}

/// What counts a source's steps, and silences its prints.
pub fn counters(source: &str) -> Vec<Wrap> {
    let find = |file: &syn::File| {
        let mut counters = Counters { wraps: Vec::new(), is_running: false };
        counters.visit_file(file);
        counters.wraps
    };
    with_parsed(source, find).unwrap_or_default()
}

struct Counters {
    wraps: Vec<Wrap>,
    /// Code that runs at compile time cannot call the driver.
    is_running: bool,
}

impl Counters {
    fn wrap(&mut self, range: Range<usize>, before: String, after: &'static str) {
        if self.is_running {
            self.wraps.push(Wrap { site: Site::statement(&range), before, after });
        }
    }

    fn within(&mut self, is_running: bool, visit: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.is_running, is_running);
        visit(self);
        self.is_running = outer;
    }

    fn function(&mut self, signature: &Signature, body: &Block) {
        self.within(signature.constness.is_none(), |counters| {
            counters.wrap(bytes(body), format!("{{ let _call = {DRIVER}::call(); "), "}");
            counters.visit_block(body);
        });
    }
}

impl Visit<'_> for Counters {
    fn visit_item(&mut self, item: &syn::Item) {
        match item {
            syn::Item::Fn(function) => self.function(&function.sig, &function.block),
            _ => self.within(false, |counters| visit::visit_item(counters, item)),
        }
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.function(&function.sig, &function.block);
    }

    fn visit_stmt_macro(&mut self, statement: &syn::StmtMacro) {
        if ["print", "println", "eprint", "eprintln"]
            .iter()
            .any(|name| statement.mac.path.is_ident(name))
        {
            self.wrap(bytes(statement), "if false {".into(), "}");
        }
    }

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Loop(syn::ExprLoop { body, .. })
            | Expr::While(syn::ExprWhile { body, .. })
            | Expr::ForLoop(syn::ExprForLoop { body, .. }) => {
                self.wrap(bytes(body), format!("{{ {DRIVER}::step(); "), "}");
                visit::visit_expr(self, expression);
            }
            Expr::Closure(closure) => self.within(true, |counters| {
                counters.wrap(
                    bytes(&closure.body),
                    format!("{{ let _call = {DRIVER}::call(); "),
                    "}",
                );
                counters.visit_expr(&closure.body);
            }),
            Expr::Const(_) => {}
            _ => visit::visit_expr(self, expression),
        }
    }
}
