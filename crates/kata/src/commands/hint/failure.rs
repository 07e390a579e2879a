//! The hints that answer the code as it stands: a repair's kind of change and then its edit, or
//! else what the first failed check needs.

use std::path;

use anyhow::Result;
use similar::TextDiff;

use crate::commands::context::Context;
use crate::commands::diff::painted;
use crate::commands::ending;
use crate::commands::quote::{WIDTH, quote};
use crate::commands::report::{RUST_PAGE, Screen, first_error};
use crate::commands::terminal::{say, spinner, tell, warn};
use crate::explain::repair::Repair;
use crate::explain::report::Report;
use crate::judge::{Judge, Judgement};
use crate::paste::{Origin, Solution};
use crate::practice::History;
use crate::problem::Check;
use crate::run::driver::protocol::Fault;
use crate::text::wrap;

/// The lines shown on each side of the edit.
const AROUND: usize = 2;

struct Hint {
    text: String,
    /// What to do next, which is no part of the hint itself.
    next: String,
}

/// Shows the next, and says whether there was one. The solution is judged as it was last time, and
/// its verdict is not logged.
pub fn show_next(context: &Context, history: &History, solution: &Solution) -> Result<bool> {
    if solution.is_blank() {
        return Ok(false);
    }
    let logged = history.submission_of(solution).map(|submission| submission.last());
    let judge = Judge { hard: logged.is_some_and(|last| last.hard == Some(true)), ..Judge::new()? };
    let waiting = spinner("Judging it as it stands")?;
    let report = Report::unless_known(&judge, solution, &context.cases_for(solution)?)?;
    drop(waiting);

    let screen = Screen { context, solution, report: &report };
    let hints = match &report.judgement {
        Judgement::NotStarted => return Ok(false),
        Judgement::Failed(failure) if is_unwritten(&failure.fault) => return Ok(false),
        Judgement::Failed(_) => for_failure(&screen, &judge)?,
        // These two give nothing away, so they do not count as hints.
        Judgement::CompileError(error) => {
            say(format_args!("It does not compile. {RUST_PAGE}"))?;
            first_error(solution, error).into_iter().try_for_each(say)?;
            tell(format_args!("For rustc's whole message: {}", context.on(solution, "judge")));
            return Ok(true);
        }
        Judgement::Accepted(_) => {
            say("It passes every case, so there is nothing to mend.")?;
            tell(format_args!("For the steps of a solution: {} 1", context.on(solution, "hint")));
            return Ok(true);
        }
    };

    // The log counts the hints for an attempt, and the cache for a file.
    let (topic, cache) = (history.repair_topic(solution), &judge.compiler.cache);
    let key = ("hints seen", path::absolute(solution.place()).ok(), &topic);
    let is_attempt = matches!(solution.origin, Origin::Attempt { .. });
    let seen = match is_attempt {
        true => history.hints_about(solution, &topic),
        false => cache.recall(&key).unwrap_or(0),
    };
    let Some(Hint { text, next }) = hints.get(seen) else { return Ok(false) };
    say(text)?;
    tell(next);
    match is_attempt {
        true => context.practice.record_hints(solution, topic.clone(), seen + 1),
        false => cache.keep(&key, &(seen + 1)),
    }
    .unwrap_or_else(warn);
    Ok(true)
}

/// Whether it has only come to a `todo!()`.
fn is_unwritten(fault: &Fault) -> bool {
    matches!(fault, Fault::Panic { message, .. } if message.starts_with("not yet implemented"))
}

fn for_failure(screen: &Screen, judge: &Judge) -> Result<Vec<Hint>> {
    if let Some(repair) = ending::search(screen, judge, &|| true)? {
        return Ok(for_repair(screen, &repair).into());
    }
    ending::why_no_search(screen, judge).into_iter().for_each(tell);
    let check = screen.report.findings.checklist.first_failed();
    Ok(Vec::from_iter(check.map(|check| for_check(screen, check))))
}

fn for_repair(&Screen { context, solution, .. }: &Screen, repair: &Repair) -> [Hint; 2] {
    let place = if repair.is_insertion { "after" } else { "at" };
    let line = quote(solution, Some(repair.line)).unwrap_or_default();
    let kind = Hint {
        text: format!("Look {place} line {}. {}\n{line}", repair.line, repair.kind.hint()),
        next: format!("For the edit itself: {}", context.on(solution, "hint")),
    };
    let diff = TextDiff::from_lines(&solution.source, &repair.source);
    let diff = diff.unified_diff().context_radius(AROUND).to_string();
    let edit = Hint {
        text: format!("With this edit it passes every case:\n{}", painted(&diff)),
        next: format!("Make it yourself, and then run: {}", context.on(solution, "judge")),
    };
    [kind, edit]
}

fn for_check(&Screen { context, solution, report }: &Screen, check: Check) -> Hint {
    let panic = report.failure().and_then(|failure| failure.fault.line());
    let panic = panic.map(|line| format!(" It panics at line {line}, so start there."));
    let (skill, panic) = (check.shared().skill, panic.unwrap_or_default());
    let text = format!("The first check that it fails is \"{skill}\".{panic}\n{}", check.hint());
    Hint {
        text: wrap(&text, WIDTH, 0),
        next: format!("For the steps of a whole solution: {}", context.on(solution, "hint")),
    }
}
