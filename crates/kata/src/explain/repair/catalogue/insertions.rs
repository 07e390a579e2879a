//! Edits that add a statement.

use syn::{Expr, Stmt};

use super::outline::{Gap, Outline, Spot, Statement};
use super::places::Places;
use super::precedence::Precedence::{self, Comparison};
use super::scope::Variable;
use super::types::Type;
use crate::explain::repair::edit::Rarity::{Common, Occasional, Rare};
use crate::explain::repair::edit::{Edit, Kind, Rarity};
use crate::explain::repair::words;

pub fn edits(outline: &Outline, places: &Places) -> Vec<Edit> {
    let mut editor = Editor { outline, places, edits: Vec::new() };
    for statement in &outline.statements {
        editor.reverse(statement);
        editor.push_back(statement);
    }
    outline.spots.iter().for_each(|spot| editor.records(spot));
    outline.rows().for_each(|(row, _)| editor.row(row));
    for gap in &outline.gaps {
        gap.scope.variables.iter().for_each(|variable| editor.updates(gap, variable));
        editor.exits(gap);
        editor.calls(gap);
    }
    editor.edits
}

struct Editor<'a> {
    outline: &'a Outline<'a>,
    places: &'a Places<'a>,
    edits: Vec<Edit>,
}

impl Editor<'_> {
    fn add(&mut self, kind: Kind, rarity: Rarity, gap: &Gap, statement: &str) {
        self.edits.push(Edit::new(kind, rarity, gap.takes(statement)));
    }

    /// A short statement's inverse, elsewhere in its function.
    fn reverse(&mut self, statement: &Statement) {
        let is_short = |code: &String| code.lines().count() <= 3;
        let Some(code) = self.outline.copy(&statement.range).filter(is_short) else { return };
        for inverse in self.inverses(statement, &code) {
            self.undo(statement, &inverse, Common);
        }
    }

    /// An undo is likeliest after a recursive call.
    fn undo(&mut self, statement: &Statement, inverse: &str, likeliest: Rarity) {
        let recursions = self.outline.recursions(statement.range.start);
        for gap in self.outline.gaps_for(statement, inverse) {
            let is_between =
                |call: &&Spot| (statement.range.end..gap.at).contains(&call.range.start);
            let rarity = if recursions.iter().any(is_between) { likeliest } else { Rare };
            self.add(Kind::Undo, rarity, gap, inverse);
        }
    }

    /// Undoes a whole row of statements.
    fn row(&mut self, row: &[Statement]) {
        let inverse =
            |it: &Statement| self.inverses(it, self.outline.at(&it.range)).into_iter().next();
        let inverses = Vec::from_iter(row.iter().filter_map(inverse));
        if inverses.len() > 1 {
            self.undo(&row[0], &inverses.join("\n"), Occasional);
        }
    }

    fn inverses(&self, statement: &Statement, code: &str) -> Vec<String> {
        let Stmt::Expr(expression, _) = &statement.syntax else { return Vec::new() };
        let text = |part: &Expr| self.outline.text(part);
        let flipped =
            [words::replace(code, "true", "false"), words::replace(code, "false", "true")];
        let mut inverses = Vec::from_iter(flipped.into_iter().filter(|other| other != code));
        match expression {
            Expr::Assign(assign) if inverses.is_empty() => {
                let (place, ty) = (text(&assign.left), self.outline.type_of(&assign.left));
                inverses.extend(ty.blanks().iter().map(|blank| format!("{place} = {blank};")));
            }
            Expr::Binary(binary) => {
                let (place, value) = (text(&binary.left), text(&binary.right));
                let term = Precedence::of(&binary.right).bracket(value, Precedence::Term);
                inverses.extend(match self.outline.text(&binary.op) {
                    "+=" => Some(format!("{place} -= {value};")),
                    "-=" => Some(format!("{place} += {value};")),
                    "|=" => Some(format!("{place} &= !{term};")),
                    "&=" => Some(format!("{place} |= {};", value.trim_start_matches('!'))),
                    "^=" => Some(code.into()),
                    _ => None,
                });
            }
            Expr::MethodCall(call) if self.outline.called(expression).is_none() => {
                let (table, first) = (text(&call.receiver), call.args.first().map_or("", text));
                inverses.extend(match call.method.to_string().as_str() {
                    "insert" => Some(format!("{table}.remove(&{first});")),
                    "remove" => Some(format!("{table}.insert({});", first.trim_start_matches('&'))),
                    "push" => Some(format!("{table}.pop();")),
                    _ => None,
                });
            }
            Expr::Assign(_) | Expr::Call(_) | Expr::MethodCall(_) => {}
            _ => inverses.clear(),
        }
        // A function of the source's may be undone by itself, or by one with like parameters.
        if let Some(called) = self.outline.called(expression) {
            let alike = self.outline.functions.iter().filter(|other| other.is_like(called));
            inverses.extend(alike.map(|other| words::replace(code, &called.name, &other.name)));
        }
        inverses
    }

    /// Puts back what a `let`, an `if let` or a `while let` has popped from a stack.
    fn push_back(&mut self, statement: &Statement) -> Option<()> {
        let line = self.outline.at(&statement.range).lines().next()?;
        let (item, stack) = line.split_once("let ")?.1.split_once(".pop()")?.0.split_once(" = ")?;
        let item = item.strip_prefix("Some(").and_then(|it| it.strip_suffix(')')).unwrap_or(item);
        for gap in self.outline.gaps_for(statement, stack) {
            if words::of(item).all(|name| gap.scope.find(name).is_some()) {
                self.add(Kind::Undo, Occasional, gap, &format!("{stack}.push({item});"));
            }
        }
        Some(())
    }

    /// Starts a variable afresh, advances it, or hands it back to the caller.
    fn updates(&mut self, gap: &Gap, Variable { name, ty, first_value, .. }: &Variable) {
        let (Some(value), is_outermost) = (first_value, gap.scope.depth == 1) else { return };
        if name.starts_with(char::is_uppercase) {
            if gap.is_first && is_outermost {
                self.add(Kind::Reset, Common, gap, &format!("unsafe {{ {name} = {value} }};"));
            }
        } else if is_outermost && gap.is_last {
            for board in gap.scope.nearest(|it| ty.is_list() && it.is("&mut Vec<Vec<char>>")) {
                self.add(Kind::Step, Common, gap, &copy_back(&board.name, name, ty));
            }
        } else {
            let is_a_turn = gap.scope.innermost_loop.as_ref() == Some(&gap.block);
            let reset =
                if value.ends_with("new()") { ".clear()".into() } else { format!(" = {value}") };
            let rarity = if gap.is_first && is_a_turn { Common } else { Rare };
            self.add(Kind::Reset, rarity, gap, &format!("{name}{reset};"));
            let steps = match value.as_str() {
                "true" => &["= false"][..],
                _ if ty.is_number() => &["+= 1", "+= 3", "-= 1", &format!("&= {name} - 1")],
                _ => &[],
            };
            for step in steps.iter().filter(|_| gap.is_last) {
                self.add(Kind::Step, Occasional, gap, &format!("{name} {step};"));
            }
        }
    }

    /// Writes what a test reads, since a table or a flag may never be written.
    fn records(&mut self, spot: &Spot) {
        let (outline, own) = (self.outline, self.outline.at(&spot.range));
        let record = match &spot.expression {
            Expr::MethodCall(call) if call.method == "contains" => {
                own.replace(".contains(&", ".insert(")
            }
            Expr::Binary(binary) if outline.text(&binary.op) == "&" => own.replacen('&', "|=", 1),
            Expr::Index(_) if spot.is_condition() => format!("{own} = true"),
            Expr::Index(_) | Expr::Unary(_)
                if spot.ty.is_number() && spot.precedence == Comparison =>
            {
                format!("{own} += 1")
            }
            _ if spot.is_flag(own) => format!("{own} = true"),
            _ => return,
        };
        let is_near = |gap: &&Gap| gap.scope.function == spot.scope.function;
        for gap in outline.gaps.iter().filter(is_near) {
            let follows =
                outline.before(gap).is_some_and(|it| it.range.contains(&spot.range.start));
            if (gap.is_first || gap.is_last || follows) && gap.scope.admits(own, &spot.scope) {
                self.add(Kind::Step, Occasional, gap, &format!("{record};"));
            }
        }
    }

    fn exits(&mut self, gap: &Gap) {
        let jumps = gap.scope.jumps();
        for jump in jumps.iter().filter(|_| gap.is_last) {
            self.add(Kind::Exit, Common, gap, &format!("{jump};"));
        }
        let mut guard = |rarity, test: &str, jump: &str| {
            let change = gap.takes(&format!("if {test} {{\n    {jump};\n}}"));
            self.edits.push(Edit::new(Kind::Exit, rarity, change));
        };
        let recursions = self.outline.recursions(gap.at);
        for flag in self.places.flags(&gap.scope) {
            let is_just_before = |call: &&Spot| {
                self.outline.source.get(call.range.end..gap.at).is_some_and(|it| !it.contains('\n'))
            };
            let rarity = if recursions.iter().any(is_just_before) { Common } else { Occasional };
            jumps.iter().for_each(|jump| guard(rarity, &flag.holds, jump));
        }
        let Some(skip) = jumps.iter().find(|&it| it == "continue").or(jumps.last()) else {
            return;
        };
        let tests = self.places.tests(&gap.scope);
        let before = self.outline.before(gap);
        let is_early = gap.is_first || before.is_some_and(|it| matches!(it.syntax, Stmt::Local(_)));
        for test in &tests {
            // A cell that is about to get a name is tested by that name.
            let cell = test.holds.split(" == ").next().unwrap_or_default();
            let is_usual =
                is_early && !self.outline.line_after(gap).ends_with(&format!("= {cell};"));
            guard(if is_usual { Occasional } else { Rare }, &test.holds, skip);
            if gap.is_first {
                guard(Rare, &test.fails, skip);
            }
        }
        // A recursion may lack its end, or its way past a given.
        for call in recursions.iter().filter(|_| gap.scope.depth == 1) {
            let code = self.outline.at(&call.range);
            for test in tests.iter().filter(|_| gap.scope.admits(code, &call.scope)) {
                guard(Rare, &test.fails, &format!("return {code}"));
            }
            let lengths =
                gap.scope.nearest(Type::is_list).into_iter().map(|it| format!("{}.len()", it.name));
            for end in ["9".into(), "81".into()].into_iter().chain(lengths).filter(|_| gap.is_first)
            {
                for index in gap.scope.nearest(|ty| ty.is("usize")) {
                    guard(Occasional, &format!("{} == {end}", index.name), skip);
                }
            }
        }
    }

    /// Calls a function that nothing calls, or sorts a list just before it is used.
    fn calls(&mut self, gap: &Gap) {
        let rarity = if gap.scope.depth == 1 { Occasional } else { Rare };
        for (function, call) in self.outline.missing_calls(&gap.scope) {
            if function.signature.output == syn::ReturnType::Default {
                self.add(Kind::Call, rarity, gap, &format!("{call};"));
            } else if gap.scope.returns.contains(&"return false") {
                for not in ["!", ""] {
                    let guard = format!("if {not}{call} {{\n    return false;\n}}");
                    self.add(Kind::Call, rarity, gap, &guard);
                }
            }
        }
        for Variable { name, is_mutable, .. } in gap.scope.nearest(Type::is_list) {
            if *is_mutable && self.outline.line_after(gap).contains(&format!("{name}.")) {
                self.add(Kind::Step, Occasional, gap, &format!("{name}.sort();"));
            }
        }
    }
}

/// Code that writes a solver's own grid to the board.
fn copy_back(board: &str, grid: &str, ty: &Type) -> String {
    let cell = match ty {
        _ if ty.is("Vec<Vec<char>>") => return format!("*{board} = {grid};"),
        _ if ty.is("[[char; 9]; 9]") => format!("{grid}[r][c]"),
        _ => format!("(b'0' + {grid}[r][c] as u8) as char"),
    };
    let row = format!("for c in 0..9 {{\n        {board}[r][c] = {cell};\n    }}");
    format!("for r in 0..9 {{\n    {row}\n}}")
}
