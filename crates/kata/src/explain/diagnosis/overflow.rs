//! An overflow, which LeetCode's settings hide. Many do no harm, so one is the cause only if the
//! failure goes away once the result no longer wraps round.

use anyhow::Result;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{BinOp, ExprBinary};

use super::cause::{Cause, Diagnosis};
use crate::explain::experiments::Experiments;
use crate::judge::Failure;
use crate::paste::splice::{Splices, bytes};
use crate::paste::syntax::with_parsed;
use crate::run::driver::protocol::Fault;
use crate::run::profile::Profile;

pub fn diagnose(experiments: &Experiments, failure: &Failure) -> Result<Option<Diagnosis>> {
    let (cases, probed) = ([failure.case()], experiments.probed);
    let Some(Fault::Panic { line: Some(line), message }) =
        probed.overflow(&cases, experiments.brief)?
    else {
        return Ok(None);
    };
    // The clamped copy is an edit, so its conditions may go another way.
    if !probed.is_confined() {
        return Ok(None);
    }
    let text = with_parsed(&probed.paste.text, |file| {
        let mut clamp = Clamp { line, message: &message, edits: Splices::default() };
        clamp.visit_file(file);
        clamp.edits.apply(&probed.paste.text)
    })?;
    let profile = Profile::Experiment { searches: true, checks_overflow: false };
    let Ok(clamped) = probed.paste.build(probed.compiler, &text, profile)? else { return Ok(None) };
    let change = match (&failure.fault, clamped.check(&cases, experiments.brief)?.fault) {
        (_, None) => "it passes this board",
        (Fault::Panic { .. }, Some(Fault::Wrong { .. })) => "it does not panic",
        _ => return Ok(None),
    };
    let text = format!(
        "Line {line} overflows: {message}.\n\
         LeetCode has overflow checks off, so it goes on with a value that has wrapped round. \
         Without that wrapping, {change}."
    );
    Ok(Some(Diagnosis { line: Some(line), ..Diagnosis::new(Cause::Overflow, text) }))
}

/// Makes each operation on the line that the panic's message names stop at the end of its range.
struct Clamp<'a> {
    line: usize,
    message: &'a str,
    edits: Splices,
}

impl Visit<'_> for Clamp<'_> {
    fn visit_expr_binary(&mut self, operation: &ExprBinary) {
        let (verb, clamped) = match operation.op {
            BinOp::Add(_) => ("add", "a.saturating_add(b)"),
            BinOp::Sub(_) => ("subtract", "a.saturating_sub(b)"),
            BinOp::Mul(_) => ("multiply", "a.saturating_mul(b)"),
            BinOp::Shl(_) => {
                ("shift left", "if (b as usize) < 8 * size_of_val(&a) { a << b } else { 0 }")
            }
            BinOp::Shr(_) => {
                ("shift right", "if (b as usize) < 8 * size_of_val(&a) { a >> b } else { 0 }")
            }
            _ => return visit::visit_expr_binary(self, operation),
        };
        if operation.span().start().line != self.line || !self.message.contains(verb) {
            return visit::visit_expr_binary(self, operation);
        }
        self.edits.before(operation, "({ let (a, b) = (");
        self.edits.replace(bytes(&operation.op), ",");
        visit::visit_expr_binary(self, operation);
        self.edits.after(operation, format!("); {clamped} }})"));
    }
}
