//! The two hints that a repair gives: the kind of change, and then the edit.

use std::path;

use anyhow::Result;
use similar::TextDiff;

use crate::commands::context::Context;
use crate::commands::diff::painted;
use crate::commands::ending;
use crate::commands::quote::quote;
use crate::commands::report::Screen;
use crate::commands::terminal::{say, spinner, tell, warn};
use crate::explain::repair::{self, Repair};
use crate::explain::report::Report;
use crate::judge::{Judge, Verdict};
use crate::paste::{Origin, Solution};
use crate::practice::History;

/// The lines shown on each side of the edit.
const AROUND: usize = 2;

/// Shows the next of the two, if there is a repair and they are not used up. The solution is judged
/// as it was last time, and its verdict is not logged.
pub fn show_next(context: &Context, history: &History, solution: &Solution) -> Result<bool> {
    let logged = history.submission_of(solution).map(|submission| submission.last());
    let is_unfinished = solution.is_blank() || solution.has_todo();
    if is_unfinished || logged.is_some_and(|it| it.verdict == Verdict::Accepted) {
        return Ok(false);
    }
    let judge = Judge { hard: logged.is_some_and(|it| it.hard == Some(true)), ..Judge::new()? };
    let Some(repair) = find_repair(context, &judge, solution)? else { return Ok(false) };

    // The log counts the hints for an attempt, and the cache for a file.
    let (topic, cache) = (history.repair_topic(solution), &judge.compiler.cache);
    let key = ("hints seen", path::absolute(solution.place()).ok(), &topic);
    let is_attempt = matches!(solution.origin, Origin::Attempt { .. });
    let seen = if is_attempt {
        history.hints_about(solution, &topic)
    } else {
        cache.recall(&key).unwrap_or(0)
    };
    match seen {
        0 => {
            let place = if repair.is_insertion { "after" } else { "at" };
            say(format_args!("Look {place} line {}. {}", repair.line, repair.kind.hint()))?;
            quote(solution, Some(repair.line)).into_iter().try_for_each(say)?;
            tell(format_args!("For the edit itself: {}", context.on(solution, "hint")));
        }
        1 => {
            let diff = TextDiff::from_lines(&solution.source, &repair.source);
            let diff = diff.unified_diff().context_radius(AROUND).to_string();
            say(format_args!("With this edit it passes every case:\n{}", painted(&diff)))?;
            tell(format_args!("Make it yourself, and then run: {}", context.on(solution, "judge")));
        }
        _ => return Ok(false),
    }
    match is_attempt {
        true => context.practice.record_hints(solution, topic.clone(), seen + 1),
        false => cache.keep(&key, &(seen + 1)),
    }
    .unwrap_or_else(warn);
    Ok(true)
}

fn find_repair(context: &Context, judge: &Judge, solution: &Solution) -> Result<Option<Repair>> {
    let own = context.cases_for(solution)?;
    if let Some(repair) = repair::remembered(judge, solution, &own) {
        return Ok(Some(repair));
    }
    let line = spinner("Judging it as it stands")?;
    let report = Report::unless_known(judge, solution, &own)?;
    drop(line);
    ending::search(&Screen { context, solution, report: &report }, judge, &|| true)
}
