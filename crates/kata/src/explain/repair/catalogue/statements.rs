//! Edits that remove, move or add a statement.

use std::ops::Range;

use syn::{Expr, Stmt};

use super::outline::{CAST, Function, Gap, Outline, Statement, precedence};
use super::places::Places;
use super::scope::Variable;
use super::types::Type;
use super::words;
use crate::explain::repair::edit::Rarity::{Common, Occasional, Rare};
use crate::explain::repair::edit::{Change, Edit, Kind, Rarity, Site};

/// A statement of more bytes, not counting its indents, is never copied.
const LONGEST_COPY: usize = 400;

pub fn edits(outline: &Outline, places: &Places) -> Vec<Edit> {
    let mut editor = Editor { outline, places, edits: Vec::new() };
    for statement in &outline.statements {
        editor.results(statement);
        editor.hoists(statement);
        if statement.is_optional {
            editor.edits.push(Edit::new(Kind::Extra, Common, removal(&statement.range)));
            editor.moves(statement, &statement.range);
            editor.copies(statement);
        }
    }
    let is_simple = |s: &Statement| s.is_optional && !outline.at(&s.range).contains('{');
    let are_neighbours = |a: &Statement, b: &Statement| {
        is_simple(a)
            && is_simple(b)
            && !outline.source[a.range.end..b.range.start].contains(['{', '}'])
    };
    for run in outline.statements.chunk_by(are_neighbours) {
        if let [first, .., last] = run {
            editor.moves(first, &(first.range.start..last.range.end));
        }
    }
    editor.siblings();
    for gap in &outline.gaps {
        editor.resets(gap);
        editor.exits(gap);
        editor.calls(gap);
    }
    editor.edits
}

fn removal(range: &Range<usize>) -> Change {
    Change::new(range.clone(), "", Some(Site::statement(range)))
}

struct Editor<'a> {
    outline: &'a Outline<'a>,
    places: &'a Places<'a>,
    edits: Vec<Edit>,
}

impl<'a> Editor<'a> {
    fn insert(&mut self, kind: Kind, rarity: Rarity, gap: &Gap, statement: &str) {
        self.edits.push(Edit::new(kind, rarity, gap.takes(statement)));
    }

    /// The code as it would be with no indent, and with its semicolon. `None` if it is too long.
    fn copy(&self, range: &Range<usize>) -> Option<String> {
        let code = self
            .outline
            .at(range)
            .replace(&format!("\n{}", self.outline.indent(range.start)), "\n");
        let size: usize = code.lines().map(|line| line.trim().len()).sum();
        (size <= LONGEST_COPY).then(|| if code.ends_with([';', '}']) { code } else { code + ";" })
    }

    /// The gaps in a statement's function that have the variables for this code.
    fn gaps_for(&self, statement: &Statement, code: &str) -> Vec<&'a Gap> {
        let needs_a_loop = words::mentions(code, "break") || words::mentions(code, "continue");
        let fits = |gap: &&Gap| {
            gap.scope.function == statement.scope.function
                && (gap.scope.innermost_loop.is_some() || !needs_a_loop)
                && gap.scope.admits(code, &statement.scope)
        };
        self.outline.gaps.iter().filter(fits).collect()
    }

    /// Acts on a result that is ignored, or goes on after one that is returned.
    fn results(&mut self, statement: &Statement) {
        let call = match &statement.syntax {
            Stmt::Expr(Expr::Return(syn::ExprReturn { expr: Some(call), .. }), _) => call,
            Stmt::Expr(call, _) => call,
            _ => return,
        };
        if !statement.is_optional || !matches!(call, Expr::Call(_) | Expr::MethodCall(_)) {
            return;
        }
        let is_flag = self.outline.type_of(call).may_be("bool");
        let (call, indent) = (self.outline.text(call), self.outline.indent(statement.range.start));
        let is_returned = is_flag == statement.scope.returns.contains(&"return true");
        let mut uses = Vec::from_iter(is_returned.then(|| format!("return {call};")));
        for jump in statement.scope.jumps().into_iter().filter(|_| is_flag) {
            uses.extend(
                ["", "!"].map(|not| format!("if {not}{call} {{\n{indent}    {jump};\n{indent}}}")),
            );
        }
        for text in uses {
            self.edits.push(Edit::new(
                Kind::Result,
                Common,
                Change { text, ..removal(&statement.range) },
            ));
        }
    }

    /// Moves code past a few statements, or into or out of a block.
    fn moves(&mut self, first: &Statement, range: &Range<usize>) {
        let Some(code) = self.copy(range) else { return };
        for gap in self.gaps_for(first, &code) {
            let between = gap.at.min(range.end)..gap.at.max(range.start);
            let levels = gap.scope.depth.abs_diff(first.scope.depth);
            let passed = self.outline.statements.iter().filter(|other| {
                let is_between =
                    between.start <= other.range.start && other.range.end <= between.end;
                is_between && other.scope.depth <= gap.scope.depth.max(first.scope.depth)
            });
            let rarity = match (levels, passed.count()) {
                _ if (range.start..=range.end).contains(&gap.at) => continue,
                (0, 0) if gap.block.contains(&range.start) => continue,
                (0 | 1, 0 | 1) => Common,
                (0 | 1, 2 | 3) => Occasional,
                (0..=2, 0..=6) => Rare,
                _ => continue,
            };
            self.edits.push(Edit {
                kind: Kind::Move,
                rarity,
                changes: vec![removal(range), gap.takes(&code)],
            });
        }
    }

    /// Moves a `let mut` out of its loop. That changes what names mean, so no switch can try it.
    fn hoists(&mut self, statement: &Statement) {
        let code = self.outline.at(&statement.range);
        let Some(body) =
            statement.scope.innermost_loop.as_ref().filter(|_| code.starts_with("let mut"))
        else {
            return;
        };
        let is_before = |gap: &&Gap| gap.at < body.start && gap.block.contains(&body.start);
        if let Some(gap) = self.gaps_for(statement, code).into_iter().rfind(is_before) {
            let changes = [removal(&statement.range), gap.takes(code)]
                .map(|change| Change { site: None, ..change });
            self.edits.push(Edit { kind: Kind::Move, rarity: Occasional, changes: changes.into() });
        }
    }

    /// Adds a statement's inverse, or the statement again, elsewhere in its function.
    fn copies(&mut self, statement: &Statement) {
        let (Stmt::Expr(expression, _), Some(code)) =
            (&statement.syntax, self.copy(&statement.range))
        else {
            return;
        };
        let inverses = self.inverses(expression, &code);
        let function =
            self.outline.functions.iter().rfind(|f| f.body.contains(&statement.range.start));
        let name = function.map_or("", |function| &function.name);
        for gap in self.gaps_for(statement, &code) {
            let since = self.outline.source.get(statement.range.end..gap.at).unwrap_or_default();
            let rarity = if words::mentions(since, name) { Common } else { Rare };
            inverses.iter().for_each(|inverse| self.insert(Kind::Undo, rarity, gap, inverse));
            let is_elsewhere = !gap.block.contains(&statement.range.start)
                || gap.scope.depth < statement.scope.depth;
            if (gap.is_first || gap.is_last)
                && is_elsewhere
                && code.lines().count() <= 3
                && !code.starts_with("if")
            {
                self.insert(Kind::Step, Occasional, gap, &code);
            }
        }
    }

    fn inverses(&self, expression: &Expr, code: &str) -> Vec<String> {
        let text = |part: &Expr| self.outline.text(part);
        let flipped = ["true", "false"]
            .into_iter()
            .zip(["false", "true"])
            .map(|(a, b)| words::replace(code, a, b));
        let mut inverses = Vec::from_iter(flipped.filter(|other| other != code));
        match expression {
            Expr::If(_) | Expr::Match(_) | Expr::Return(_) | Expr::While(_) | Expr::Loop(_) => {
                inverses.clear()
            }
            Expr::Assign(assign) if inverses.is_empty() => inverses.extend(
                self.outline
                    .type_of(&assign.left)
                    .blanks()
                    .iter()
                    .map(|blank| format!("{} = {blank};", text(&assign.left))),
            ),
            Expr::Binary(binary) => {
                let (place, value) = (text(&binary.left), text(&binary.right));
                let tight = if precedence(&binary.right) > CAST {
                    value.into()
                } else {
                    format!("({value})")
                };
                inverses.extend(match self.outline.text(&binary.op) {
                    "+=" => Some(format!("{place} -= {value};")),
                    "-=" => Some(format!("{place} += {value};")),
                    "|=" => Some(format!("{place} &= !{tight};")),
                    "&=" => Some(format!("{place} |= {};", value.trim_start_matches('!'))),
                    "^=" => Some(code.into()),
                    _ => None,
                });
            }
            Expr::MethodCall(call) => {
                let (table, first) = (text(&call.receiver), call.args.first().map_or("", text));
                inverses.extend(match call.method.to_string().as_str() {
                    "insert" => Some(format!("{table}.remove(&{first});")),
                    "remove" => Some(format!("{table}.insert({});", first.trim_start_matches('&'))),
                    "push" => Some(format!("{table}.pop();")),
                    _ => None,
                });
            }
            _ => {}
        }
        // One of the source's own functions may be undone by itself, or by one with like parameters.
        let name = code.split('(').next().and_then(|head| words::of(head).last());
        if let Some(called) = name.and_then(|name| self.outline.function(name)) {
            let alike = self.outline.functions.iter().filter(|other| other.is_like(called));
            inverses.extend(alike.map(|other| words::replace(code, &called.name, &other.name)));
        }
        inverses
    }

    /// Repeats a statement or an operand for another place, as for the third of three tables.
    fn siblings(&mut self) {
        let outline = self.outline;
        for place in &self.places.all {
            let siblings = self.places.siblings(place);
            let holds = |range: &Range<usize>| {
                range.start <= place.spot.range.start && place.spot.range.end <= range.end
            };
            // The place must be what the code is about: the first one in it.
            let leads = |range: &Range<usize>| {
                let first = self.places.all.iter().find(|p| range.contains(&p.spot.range.start));
                holds(range)
                    && (first.is_some_and(|first| std::ptr::eq(first, place))
                        || place.indexes.len() == 2)
            };
            for statement in outline.statements.iter().filter(|s| s.is_optional && leads(&s.range))
            {
                let Some(code) = self.copy(&statement.range) else { continue };
                let is_after = |gap: &&Gap| {
                    gap.at >= statement.range.end && gap.block.contains(&statement.range.start)
                };
                let Some(gap) = outline.gaps.iter().find(is_after) else { continue };
                for (sibling, rarity) in &siblings {
                    let copy = words::replace(&code, place.text, sibling);
                    let rarity = if code.contains("for ") { Rare } else { *rarity };
                    if !outline.at(&gap.block).contains(&copy) {
                        self.insert(Kind::Step, rarity, gap, &copy);
                    }
                }
            }
            for spot in
                outline.spots.iter().filter(|spot| holds(&spot.range) && spot.site.is_some())
            {
                let operand = outline.at(&spot.range);
                let before = outline.source[..spot.range.start].trim_end();
                let operators: &[_] = match spot.precedence {
                    0 if spot.is_condition() && precedence(&spot.expression) > 2 => &["||", "&&"],
                    2 if before.ends_with("||") => &["||"],
                    3 if before.ends_with("&&") => &["&&"],
                    5 if before.ends_with('|')
                        && spot.ty.is_number()
                        && !before.ends_with("||") =>
                    {
                        &["|"]
                    }
                    _ => &[],
                };
                for ((sibling, rarity), operator) in
                    siblings.iter().flat_map(|s| operators.iter().map(move |o| (s, o)))
                {
                    let text = format!(
                        "{operand} {operator} {}",
                        words::replace(operand, place.text, sibling)
                    );
                    self.edits.push(Edit::new(Kind::Condition, *rarity, spot.becomes(text)));
                }
            }
            for (sibling, rarity) in siblings {
                self.edits.push(Edit::new(Kind::Name, rarity, place.spot.becomes(sibling)));
            }
        }
    }

    fn resets(&mut self, gap: &Gap) {
        for variable in &gap.scope.variables {
            let (name, Some(value)) = (&variable.name, &variable.first_value) else { continue };
            let is_static = name.starts_with(char::is_uppercase);
            let starts_a_turn =
                gap.is_first && gap.scope.innermost_loop.as_ref() == Some(&gap.block);
            if is_static && gap.is_first && gap.scope.depth == 1 {
                let inner = value
                    .split_once('(')
                    .and_then(|(_, rest)| rest.strip_suffix(')'))
                    .unwrap_or(value);
                self.insert(Kind::Reset, Common, gap, &format!("unsafe {{ {name} = {value} }};"));
                self.insert(
                    Kind::Reset,
                    Common,
                    gap,
                    &format!("*{name}.lock().unwrap() = {inner};"),
                );
                self.insert(
                    Kind::Reset,
                    Common,
                    gap,
                    &format!("{name}.store({inner}, std::sync::atomic::Ordering::SeqCst);"),
                );
            } else if !is_static {
                let rarity = if starts_a_turn { Common } else { Rare };
                let is_empty = value.ends_with("new()");
                let reset = if is_empty {
                    format!("{name}.clear();")
                } else {
                    format!("{name} = {value};")
                };
                self.insert(Kind::Reset, rarity, gap, &reset);
            }
        }
    }

    fn exits(&mut self, gap: &Gap) {
        let jumps = gap.scope.jumps();
        for jump in jumps.iter().filter(|_| gap.is_last) {
            self.insert(Kind::Exit, Common, gap, &format!("{jump};"));
        }
        let Some(likeliest) = jumps.iter().find(|&&jump| jump == "continue").or(jumps.last())
        else {
            return;
        };
        for test in self.places.tests(&gap.scope) {
            let rarity = if gap.is_first { Occasional } else { Rare };
            self.insert(
                Kind::Exit,
                rarity,
                gap,
                &format!("if {} {{\n    {likeliest};\n}}", test.holds),
            );
            if gap.is_first {
                self.insert(
                    Kind::Exit,
                    Rare,
                    gap,
                    &format!("if {} {{\n    {likeliest};\n}}", test.fails),
                );
            }
        }
        // A recursion with no end.
        if gap.is_first && gap.scope.depth == 1 {
            let lengths = gap
                .scope
                .nearest(Type::is_table)
                .into_iter()
                .map(|table| format!("{}.len()", table.name));
            for end in ["9".into(), "81".into()].into_iter().chain(lengths) {
                for Variable { name, .. } in gap.scope.nearest(|ty| ty.may_be("usize")) {
                    self.insert(
                        Kind::Exit,
                        Rare,
                        gap,
                        &format!("if {name} == {end} {{\n    {likeliest};\n}}"),
                    );
                }
            }
        }
    }

    /// Calls a function that nothing calls, sorts a table, or hands one back to the caller.
    fn calls(&mut self, gap: &Gap) {
        for function in self.outline.functions.iter().filter(|function| !function.is_reached) {
            let argument = |parameter: &syn::PatType| {
                let Variable { name, ty, .. } =
                    gap.scope.find(words::of(self.outline.text(&parameter.pat)).last()?)?;
                let is_needed = |borrow: &&str| {
                    *ty == ty.referent() && self.outline.text(&parameter.ty).starts_with(borrow)
                };
                Some(format!(
                    "{}{name}",
                    ["&mut ", "&"].into_iter().find(is_needed).unwrap_or_default()
                ))
            };
            let Function { prefix, name, .. } = function;
            if let Some(arguments) = function.parameters().map(argument).collect::<Option<Vec<_>>>()
                && name != "main"
            {
                self.insert(
                    Kind::Step,
                    Occasional,
                    gap,
                    &format!("{prefix}{name}({});", arguments.join(", ")),
                );
            }
        }
        let rest = &self.outline.source[gap.at..gap.block.end];
        for Variable { name: table, ty, .. } in gap.scope.nearest(Type::is_table) {
            if rest.trim_start().starts_with(&format!("{table}.")) {
                self.insert(Kind::Step, Occasional, gap, &format!("{table}.sort();"));
            }
            let copies = gap.scope.nearest(|other| other != ty && *other == ty.referent());
            for Variable { name: other, .. } in
                copies.into_iter().filter(|_| gap.is_last && gap.scope.depth == 1)
            {
                self.insert(Kind::Step, Common, gap, &format!("*{table} = {other};"));
            }
        }
    }
}
