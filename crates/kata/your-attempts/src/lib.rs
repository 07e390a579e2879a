//! The test harness for the attempts. It takes the arguments of Rust's own, but prints its results
//! itself: one line for each test, and then the full report of the attempt last edited.

use std::env;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use kata_judge::internal::{OwnTest, TestResult, diagnosis, not_started, with_progress};
use kata_judge::{Attempt, Error, Judge, Practice, Solution, Verdict, escape};
use libtest_mimic::{Arguments, Trial};
use rayon::prelude::*;

/// The exit status of Rust's own harness when a test fails.
const FAILED: u8 = 101;

/// An attempt's verdict, or one of the tests inside it.
struct Test<'a> {
    name: String,
    attempt: &'a Attempt,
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
    run_with(&Arguments::from_args()).unwrap_or_else(|error| {
        eprintln!("error: {}", escape(&error.to_string()));
        FAILED.into()
    })
}

fn run_with(arguments: &Arguments) -> Result<ExitCode, Box<dyn std::error::Error>> {
    // Messages give paths from the current folder, and the learner is at the workspace's top.
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    env::set_current_dir(&top)?;
    let practice = Practice::new(env::var_os("KATA_DIR").unwrap_or("crates/practice".into()));
    warn(practice.relist());
    let (attempts, judge) = (practice.attempts()?, Judge::new()?);

    let all: Vec<Test> =
        attempts.par_iter().rev().flat_map(|attempt| tests(&judge, attempt)).collect();
    if arguments.list {
        return Ok(libtest_mimic::run(arguments, all.iter().map(Test::trial).collect()).exit_code());
    }
    let chosen: Vec<&Test> =
        all.iter().filter(|test| !arguments.is_filtered_out(&test.trial())).collect();
    let outcome = |test: &&Test| {
        test.known
            .clone()
            .unwrap_or_else(|| verdict(&practice, &judge, test.attempt).unwrap_or_else(trouble))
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
fn tests<'a>(judge: &Judge, attempt: &'a Attempt) -> Vec<Test<'a>> {
    let name = escape(&attempt.name).replace('\n', " ");
    let test = |name, known| Test { name, attempt, known };
    let inner = |solution: Solution| Ok((OwnTest::all(judge, &solution)?, solution));
    match attempt.read().and_then(inner) {
        Err(error) => vec![test(name, Some(trouble(error)))],
        Ok((_, solution)) if solution.is_blank() => {
            let (brief, report) = ("ignored, not started".into(), not_started(&solution));
            vec![test(name, Some(Outcome { state: State::Ignored, brief, report }))]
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

fn verdict(practice: &Practice, judge: &Judge, attempt: &Attempt) -> Result<Outcome, Error> {
    let report = practice.judge_if_changed(judge, &attempt.read()?)?;
    warn(practice.record(&report));
    let cause = diagnosis(&report).map(|diagnosis| format!(", {}", diagnosis.cause));
    let (state, brief) = match report.verdict() {
        Verdict::Accepted => (State::Passed, "ok".into()),
        verdict => (State::Failed, format!("FAILED: {verdict}{}", cause.unwrap_or_default())),
    };
    Ok(Outcome { state, brief, report: with_progress(practice, &report) })
}

/// An error that kept the judge from a verdict.
fn trouble(error: Error) -> Outcome {
    let report = format!("error: {}", escape(&error.to_string()));
    let brief = format!("FAILED: {}", report.lines().next().unwrap_or_default());
    Outcome { state: State::Failed, brief, report }
}

fn warn(result: Result<(), Error>) {
    if let Err(error) = result {
        eprintln!("warning: {}", escape(&error.to_string()));
    }
}
