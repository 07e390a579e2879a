//! Edits that remove, move or rewrite a whole statement.

use std::ops::Range;

use syn::{Expr, Stmt};

use super::outline::{Gap, Outline, Statement};
use crate::explain::repair::edit::Rarity::{Common, Occasional, Rare};
use crate::explain::repair::edit::{Change, Edit, Kind, Site};

pub fn edits(outline: &Outline) -> Vec<Edit> {
    let mut edits = Vec::new();
    for statement in &outline.statements {
        edits.extend(without_a_copy(outline, statement));
        if statement.is_optional {
            edits.push(Edit::new(Kind::Extra, Common, removal(&statement.range)));
            edits.extend(results(outline, statement));
            edits.extend(moves(outline, statement, &statement.range));
        }
    }
    for (row, range) in outline.rows() {
        edits.extend(moves(outline, &row[0], &range));
    }
    let is_mutable = |it: &Statement| outline.at(&it.range).starts_with("let mut ");
    let are_a_run = |a: &Statement, b: &Statement| {
        is_mutable(a) && is_mutable(b) && a.scope.depth == b.scope.depth
    };
    for run in outline.statements.chunk_by(are_a_run).filter(|run| is_mutable(&run[0])) {
        edits.extend(run.chunks(1).chain([run]).flat_map(|lets| across_a_loop(outline, lets)));
    }
    edits
}

/// Moves declarations out of their loop, or into the next. For one alone, a reset does the latter.
fn across_a_loop(outline: &Outline, lets: &[Statement]) -> Vec<Edit> {
    let (first, range) = (&lets[0], lets[0].range.start..lets[lets.len() - 1].range.end);
    let Some(code) = outline.copy(&range) else { return Vec::new() };
    let outside = first.scope.innermost_loop.as_ref().and_then(|body| {
        let is_before = |gap: &&Gap| gap.at < body.start && gap.block.contains(&body.start);
        outline.gaps.iter().rfind(is_before)
    });
    let next = outline.gaps.iter().find(|gap| lets.len() > 1 && gap.block.start > range.end);
    let inside = next.filter(|gap| gap.scope.innermost_loop.as_ref() == Some(&gap.block));
    let move_to = |gap: &Gap| {
        let changes = vec![Change::new(range.clone(), "", None), gap.takes(&code)];
        Edit { kind: Kind::Move, rarity: Occasional, changes }
    };
    outside.into_iter().chain(inside).map(move_to).collect()
}

fn removal(range: &Range<usize>) -> Change {
    Change::new(range.clone(), "", Some(Site::statement(range)))
}

/// Acts on a result that is ignored, or goes on after one that is returned.
fn results(outline: &Outline, Statement { syntax, range, scope, .. }: &Statement) -> Vec<Edit> {
    let call = match syntax {
        Stmt::Expr(Expr::Return(syn::ExprReturn { expr: Some(call), .. }), _) => call,
        Stmt::Expr(call, _) => call,
        _ => return Vec::new(),
    };
    let mut uses = Vec::new();
    if matches!(call, Expr::Call(_) | Expr::MethodCall(_)) {
        let (is_flag, call) = (outline.type_of(call).is("bool"), outline.text(call));
        let indent = outline.indent(range.start);
        if is_flag == scope.returns.contains(&"return true") {
            uses.push(format!("return {call};"));
        }
        for jump in scope.jumps().into_iter().filter(|_| is_flag) {
            let block = format!("{{\n{indent}    {jump};\n{indent}}}");
            uses.extend([format!("if {call} {block}"), format!("if !{call} {block}")]);
        }
    }
    let edit = |text| Edit::new(Kind::Result, Common, Change { text, ..removal(range) });
    uses.into_iter().map(edit).collect()
}

/// Moves code past a few statements, or into or out of a block.
fn moves(outline: &Outline, first: &Statement, range: &Range<usize>) -> Vec<Edit> {
    let Some(code) = outline.copy(range) else { return Vec::new() };
    let move_to = |gap: &Gap| {
        let between = Site::value(&(gap.at.min(range.end)..gap.at.max(range.start)));
        let (here, there) = (first.scope.depth, gap.scope.depth);
        let passed = outline.statements.iter().filter(|other| {
            between.holds(Site::value(&other.range)) && other.scope.depth <= here.max(there)
        });
        let rarity = match (here.abs_diff(there), passed.count()) {
            _ if (range.start..=range.end).contains(&gap.at) => return None,
            (0, 0) if gap.block.contains(&range.start) => return None,
            (0 | 1, 0 | 1) => Common,
            (0 | 1, 2 | 3) => Occasional,
            (0..=2, 0..=6) => Rare,
            _ => return None,
        };
        Some(Edit { kind: Kind::Move, rarity, changes: vec![removal(range), gap.takes(&code)] })
    };
    outline.gaps_for(first, &code).filter_map(move_to).collect()
}

/// A `let` may work on a copy. Without it the name has another type, so no switch can try that.
fn without_a_copy(outline: &Outline, Statement { range, .. }: &Statement) -> Option<Edit> {
    let kept = outline.at(range).strip_suffix(".clone();").filter(|it| it.starts_with("let "))?;
    let change = Change::new(range.start + kept.len()..range.end - 1, "", None);
    Some(Edit::new(Kind::Extra, Common, change))
}
