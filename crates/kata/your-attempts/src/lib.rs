//! The test harness for the attempts. It takes the arguments of Rust's own, but prints its results
//! itself: one line for each test, and then the full report of the attempt last edited.

use std::env;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Error, Result};
use kata::commands::context::Context;
use kata::commands::report::Screen;
use kata::commands::terminal::{error, warn};
use kata::explain::report::Report;
use kata::judge::own_tests::{OwnTest, TestResult};
use kata::judge::{Judge, Verdict};
use kata::paste::Solution;
use kata::practice::AttemptFile;
use kata::problem::Problem;
use kata::text::escape;
use libtest_mimic::{Arguments, Trial};
use rayon::prelude::*;

/// The exit status of Rust's own harness when a test fails.
const FAILED: u8 = 101;

/// An attempt's verdict, or one of the tests inside it.
struct Test<'a> {
    name: String,
    attempt: &'a AttemptFile,
    /// The result, unless the judge has yet to give it.
    known: Option<Outcome>,
}

#[derive(Clone)]
struct Outcome {
    state: State,
    /// The rest of the test's one line.
    brief: String,
    report: String,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Passed,
    Failed,
    Ignored,
}

/// Runs the tests that the command line selects.
pub fn run() -> ExitCode {
    run_with(&Arguments::from_args()).unwrap_or_else(|why| {
        error(why);
        FAILED.into()
    })
}

fn run_with(arguments: &Arguments) -> Result<ExitCode> {
    // Messages give paths from the current folder, and the learner is at the workspace's top.
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    env::set_current_dir(&top)?;
    let context = Context::new(None);
    let practice = &context.practice;
    practice.relist().unwrap_or_else(warn);
    let (attempts, judge) = (practice.attempts()?, Judge::new()?);

    let all: Vec<Test> =
        attempts.par_iter().rev().flat_map(|attempt| tests(&context, &judge, attempt)).collect();
    if arguments.list {
        return Ok(libtest_mimic::run(arguments, all.iter().map(Test::trial).collect()).exit_code());
    }
    let chosen: Vec<&Test> =
        all.iter().filter(|test| !arguments.is_filtered_out(&test.trial())).collect();
    let outcome = |test: &&Test| {
        test.known
            .clone()
            .unwrap_or_else(|| verdict(&context, &judge, test.attempt).unwrap_or_else(trouble))
    };
    let outcomes: Vec<Outcome> = chosen.par_iter().with_max_len(1).map(outcome).collect();

    let mut text = format!(
        "\nrunning {} {}\n",
        chosen.len(),
        if chosen.len() == 1 { "test" } else { "tests" }
    );
    for (test, outcome) in chosen.iter().zip(&outcomes) {
        text += &format!("test {} ... {}\n", test.name, outcome.brief);
    }
    let count = |state| outcomes.iter().filter(|outcome| outcome.state == state).count();
    let [passed, failed, ignored] = [State::Passed, State::Failed, State::Ignored].map(count);
    text += &format!(
        "\ntest result: {}. {passed} passed; {failed} failed; {ignored} ignored; 0 measured; {} filtered out\n",
        if failed == 0 { "ok" } else { "FAILED" },
        all.len() - chosen.len(),
    );

    let named = chosen.iter().find(|test| arguments.filter.as_ref() == Some(&test.name));
    let shown = named.or(chosen.last()).map(|test| &test.attempt.name);
    let in_full =
        chosen.iter().zip(&outcomes).filter(|(test, _)| Some(&test.attempt.name) == shown);
    let mut in_full: Vec<&Outcome> =
        in_full.map(|(_, outcome)| outcome).filter(|o| !o.report.is_empty()).collect();
    in_full.sort_by_key(|outcome| outcome.state == State::Failed);
    text.extend(in_full.iter().map(|outcome| format!("\n{}\n", outcome.report)));
    if attempts.is_empty() {
        text += "\nYou have no attempt yet. Next: cargo kata start 37\n";
    }
    // A reader that has left, such as `head`, does not change the result.
    let _ = writeln!(io::stdout(), "{text}");
    Ok(if failed == 0 { ExitCode::SUCCESS } else { FAILED.into() })
}

/// The tests inside the attempt, and then the attempt itself.
fn tests<'a>(context: &Context, judge: &Judge, attempt: &'a AttemptFile) -> Vec<Test<'a>> {
    let name = escape(&attempt.name).replace('\n', " ");
    let test = |name, known| Test { name, attempt, known };
    let inner = |solution: Solution| {
        let limits = judge.limits(Problem::ValidSudoku)?;
        Ok((OwnTest::all(&judge.compiler, &solution, limits)?, solution))
    };
    match attempt.read().and_then(inner) {
        Err(error) => vec![test(name, Some(trouble(error)))],
        Ok((_, solution)) if solution.is_blank() => {
            vec![test(name, Some(verdict(context, judge, attempt).unwrap_or_else(trouble)))]
        }
        Ok((inner, _)) => {
            let own = |own: OwnTest| {
                let name = format!("{name}::{}", escape(&own.name));
                let (state, brief, report) = match own.result {
                    TestResult::Passed => (State::Passed, "ok", String::new()),
                    TestResult::Ignored => (State::Ignored, "ignored", String::new()),
                    TestResult::Failed(why) => {
                        (State::Failed, "FAILED", format!("Your test {name} failed:\n{why}"))
                    }
                };
                test(name, Some(Outcome { state, brief: brief.into(), report }))
            };
            inner.into_iter().map(own).chain([test(name.clone(), None)]).collect()
        }
    }
}

impl Test<'_> {
    /// The test as a list shows it and a filter sees it.
    fn trial(&self) -> Trial {
        let is_ignored = self.known.as_ref().is_some_and(|known| known.state == State::Ignored);
        Trial::test(&self.name, || Ok(())).with_ignored_flag(is_ignored)
    }
}

fn verdict(context: &Context, judge: &Judge, attempt: &AttemptFile) -> Result<Outcome> {
    let solution = attempt.read()?;
    let own = context.cases_for(std::slice::from_ref(&solution))?;
    let report = Report::unless_known(judge, &solution, &own)?;
    context.practice.record(&solution, &report).unwrap_or_else(warn);
    let cause = report.outcome.cause().map(|cause| format!(", {cause}"));
    let (state, brief) = match report.verdict() {
        Verdict::Accepted => (State::Passed, "ok".into()),
        Verdict::NotStarted => (State::Ignored, "ignored, not started".into()),
        verdict => (State::Failed, format!("FAILED: {verdict}{}", cause.unwrap_or_default())),
    };
    let screen = Screen { context, solution: &solution, report: &report };
    Ok(Outcome { state, brief, report: format!("{}\n{}", screen.verdict(), screen.next_step()) })
}

/// An error that kept the judge from a verdict.
fn trouble(error: Error) -> Outcome {
    let report = format!("error: {}", escape(&format!("{error:#}")));
    let brief = format!("FAILED: {}", report.lines().next().unwrap_or_default());
    Outcome { state: State::Failed, brief, report }
}
