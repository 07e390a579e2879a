//! The two hints that a repair gives: the kind of change, and then the edit.

use std::hash::Hash;
use std::{path, slice};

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
use crate::practice::{History, Topic};

/// The lines shown on each side of the edit.
const AROUND: usize = 2;

pub struct RepairHints<'a> {
    context: &'a Context,
    solution: &'a Solution,
    judge: Judge,
    repair: Repair,
    topic: Topic,
    /// How many of the hints were taken before, for this version of the code.
    seen: usize,
}

impl<'a> RepairHints<'a> {
    /// The solution's repair, if it has one. It is judged as it was last time, and nothing is logged.
    pub fn of(
        context: &'a Context,
        history: &History,
        solution: &'a Solution,
    ) -> Result<Option<RepairHints<'a>>> {
        let logged = history.submission_of(solution).map(|submission| submission.last());
        let is_unfinished = solution.is_blank() || solution.code().has_todo();
        if is_unfinished || logged.is_some_and(|it| it.verdict == Verdict::Accepted) {
            return Ok(None);
        }
        let judge = Judge { hard: logged.is_some_and(|it| it.hard == Some(true)), ..Judge::new()? };
        let Some(repair) = find_repair(context, &judge, solution)? else { return Ok(None) };
        let topic = history.repair_topic(solution);
        let seen = match solution.origin {
            Origin::Attempt { .. } => history.hints_about(solution, &topic),
            _ => judge.compiler.cache.recall(key(solution, &topic)).unwrap_or(0),
        };
        Ok(Some(RepairHints { context, solution, judge, repair, topic, seen }))
    }

    pub fn are_used_up(&self) -> bool {
        self.seen >= 2
    }

    /// The log counts the hints for an attempt, and the cache for a file.
    pub fn show_next(&self) -> Result<()> {
        let RepairHints { context, solution, judge, repair, topic, .. } = self;
        let seen = self.seen + 1;
        let counting = match solution.origin {
            Origin::Attempt { .. } => context.practice.record_hints(solution, topic.clone(), seen),
            _ => judge.compiler.cache.keep(key(solution, topic), &seen),
        };
        counting.unwrap_or_else(warn);
        if seen == 1 {
            let place = if repair.is_insertion { "after" } else { "at" };
            say(format_args!("Look {place} line {}. {}", repair.line, repair.kind))?;
            quote(solution, Some(repair.line)).into_iter().try_for_each(say)?;
            tell(format_args!("For the edit itself: {}", context.on(solution, "hint")));
        } else {
            let diff = TextDiff::from_lines(&solution.source, &repair.source);
            let diff = diff.unified_diff().context_radius(AROUND).to_string();
            say(format_args!("With this edit it passes every case:\n{}", painted(&diff)))?;
            tell(format_args!("Make it yourself, and then run: {}", context.on(solution, "judge")));
        }
        Ok(())
    }
}

fn key(solution: &Solution, topic: &Topic) -> impl Hash {
    ("hints seen", path::absolute(solution.place()).ok(), topic)
}

fn find_repair(context: &Context, judge: &Judge, solution: &Solution) -> Result<Option<Repair>> {
    let own = context.cases_for(slice::from_ref(solution))?;
    if let Some(repair) = repair::remembered(judge, solution, &own) {
        return Ok(Some(repair));
    }
    let line = spinner("Judging it as it stands")?;
    let report = Report::unless_known(judge, solution, &own)?;
    drop(line);
    ending::search(&Screen { context, solution, report: &report }, judge, &|| true)
}
