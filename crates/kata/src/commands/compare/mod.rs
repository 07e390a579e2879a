//! `kata compare`

mod chart;
mod notes;
mod table;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::{Value, json};

use crate::commands::boards::Boards;
use crate::commands::context::Context;
use crate::commands::svg_file;
use crate::commands::terminal::{one_line, say, say_json, tell, warn};
use crate::compare::{Comparison, Row, Set, Timing, compare};
use crate::judge::Judge;
use crate::paste::Solution;
use crate::problem::{Approach, Problem};
use crate::text::count;

const NEWEST_ATTEMPTS: usize = 3;

/// Time the approaches and your attempts side by side
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata compare 37 --chart times.svg")]
pub struct Args {
    /// 36 or 37
    problem: Problem,
    /// Only these [default: the approaches and 3 newest attempts]
    #[arg(value_name = "SOLUTION")]
    solutions: Vec<String>,
    /// Measure on these boards
    #[arg(long, value_name = "FILE")]
    boards: Option<PathBuf>,
    /// Also draw a chart
    #[arg(long, value_name = "FILE.svg")]
    chart: Option<PathBuf>,
    #[arg(long, default_value = "table")]
    format: CompareFormat,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum CompareFormat {
    Table,
    Markdown,
    Json,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let practice = &context.practice;
        self.chart.as_deref().map(svg_file::check).transpose()?;
        let mut solutions = self.solutions(context)?;
        // A table's ratios are against the baseline, and an attempt is set beside its approach.
        let baseline = Some(Approach::baseline(self.problem));
        let baseline = baseline.filter(|_| !matches!(self.format, CompareFormat::Json));
        let practised =
            Vec::from_iter(solutions.iter().map(|solution| practice.approach_of(solution)));
        for approach in practised.iter().chain([&baseline]).flatten() {
            let approach = Solution::from(*approach);
            if approach.meant_for == Some(self.problem) && !solutions.contains(&approach) {
                solutions.push(approach);
            }
        }
        let sets = self.sets()?;
        let judge = Judge::new()?;

        let steps = solutions.len() * (1 + sets.len());
        let style = ProgressStyle::with_template("{bar:24} {pos}/{len} {wide_msg}")?;
        let progress =
            ProgressBar::new(steps as u64).with_style(style).with_finish(ProgressFinish::AndClear);
        progress.enable_steady_tick(Duration::from_millis(250));
        let own = context.cases(self.problem)?;
        let mut comparison = compare(&judge, self.problem, &solutions, &own, sets, move |step| {
            progress.set_message(one_line(&step));
            progress.inc(1);
        })?;
        comparison
            .rows
            .iter_mut()
            .zip(practised)
            .for_each(|(row, approach)| row.practises = approach);

        match self.format {
            CompareFormat::Table => say(table::plain(context, &comparison))?,
            CompareFormat::Markdown => say(table::markdown(context, &comparison))?,
            CompareFormat::Json => say_json(&to_json(&comparison))?,
        }
        self.chart.map(|path| chart::save(&comparison, &path)).transpose()?;
        Ok(ExitCode::SUCCESS)
    }

    fn solutions(&self, context: &Context) -> Result<Vec<Solution>> {
        let practice = &context.practice;
        if !self.solutions.is_empty() {
            return self
                .solutions
                .iter()
                .map(|name| practice.find(name, Some(self.problem)))
                .collect();
        }
        let attempts = practice.attempts()?;
        let attempts = attempts.iter().filter_map(|attempt| attempt.read().map_err(warn).ok());
        let mut newest: Vec<Solution> = attempts
            .filter(|attempt| !attempt.is_blank() && attempt.problems().contains(&self.problem))
            .collect();
        let older = newest.split_off(NEWEST_ATTEMPTS.min(newest.len()));
        if let Some(next) = older.first() {
            tell(format_args!(
                "This leaves out {}. To compare one, name it: {}",
                count(older.len(), "older attempt"),
                context.on(next, &format!("compare {}", self.problem)),
            ));
        }
        Ok(Approach::all(self.problem).into_iter().map(Solution::from).chain(newest).collect())
    }

    fn sets(&self) -> Result<Vec<Set>> {
        let Some(path) = self.boards.clone() else { return Ok(Set::all(self.problem)) };
        let input = Boards { path };
        let boards: Vec<_> = input.read_all()?.iter().map(|entry| entry.board).collect();
        let set = Set::own(self.problem, &boards);
        let left_out = format!(
            "{input}: left out {} of {} boards; a board for 37 has exactly one solution",
            set.left_out,
            boards.len()
        );
        ensure!(set.size() > 0, left_out);
        if set.left_out > 0 {
            tell(left_out);
        }
        Ok(vec![set])
    }
}

fn to_json(Comparison { problem, sets, reference, rows, .. }: &Comparison) -> Value {
    let set =
        |set: &Set| json!({ "name": set.name, "boards": set.size(), "left_out": set.left_out });
    let timing = |(set, &timing): (&Set, &Timing)| {
        let too_slow = timing == Timing::TooSlow;
        json!({ "set": set.name, "nanoseconds": timing.nanoseconds(), "too_slow": too_slow })
    };
    let row = |row: &Row| {
        json!({
            "id": row.solution.id(),
            "verdict": row.verdict,
            "times": Value::from_iter(sets.iter().zip(&row.timings).map(timing)),
            "ratio": row.ratio,
            "guesses": row.guesses,
            "peak_heap": row.peak_heap,
            "lines": row.lines,
        })
    };
    json!({
        "problem": problem,
        "sets": Value::from_iter(sets.iter().map(set)),
        "reference_set": sets[*reference].name,
        "solutions": Value::from_iter(rows.iter().map(row)),
    })
}
