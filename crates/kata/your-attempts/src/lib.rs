//! The test harness for the attempts. It takes the arguments of Rust's own, but prints its results
//! itself: one line for each test, and then the full report of the attempt last edited.

mod arguments;

use std::env;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Error, Result};
use arguments::Arguments;
use clap::Parser;
use kata::commands::context::Context;
use kata::commands::ending;
use kata::commands::report::Screen;
use kata::commands::terminal::{error, one_line, say, warn};
use kata::explain::report::Report;
use kata::judge::own_tests::{OwnTest, TestResult};
use kata::judge::{Judge, Verdict};
use kata::paste::Solution;
use kata::problem::Problem;
use kata::text::{count, escape, list, quoted, shown};
use rayon::prelude::*;

/// The exit status of Rust's own harness when a test fails.
const FAILED: u8 = 101;

/// An attempt's verdict, or one of the tests inside it.
struct Test<'a> {
    name: String,
    /// The attempt's name and file.
    attempt: &'a str,
    path: &'a Path,
    state: State,
}

enum State {
    /// The judge has yet to see it.
    Waiting(Solution),
    Judged(Solution, Box<Report>),
    Own(TestResult),
    /// An error kept the judge from a verdict.
    Trouble(Error),
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Passed,
    Failed,
    Ignored,
}

/// Runs the tests that the command line selects.
pub fn run() -> ExitCode {
    run_with(&Arguments::parse()).unwrap_or_else(|why| {
        error(why);
        FAILED.into()
    })
}

fn run_with(arguments: &Arguments) -> Result<ExitCode> {
    // Messages give paths from the current folder, and the learner is at the workspace's top.
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../.."))?;
    sudoku_fixtures::try_all()?;
    let (context, judge) = (Context::new(None), Judge::new()?);
    context.practice.relist().unwrap_or_else(warn);
    let attempts = context.practice.attempts()?;

    let tests = attempts.par_iter().rev();
    let mut tests: Vec<Test> =
        tests.flat_map(|it| Test::all_of(&judge, &it.name, &it.path, it.read())).collect();
    let all = tests.len();
    tests.retain(|test| arguments.selects(&test.name, test.outcome() == Outcome::Ignored));
    if arguments.list {
        tests.iter().try_for_each(|test| say(format_args!("{}: test", test.name)))?;
        return Ok(ExitCode::SUCCESS);
    }

    say(format_args!("\nrunning {}", count(tests.len(), "test")))?;
    tests.par_iter_mut().with_max_len(1).for_each(|test| test.judge(&context, &judge));
    tests
        .iter()
        .try_for_each(|test| say(format_args!("test {} ... {}", test.name, test.brief())))?;
    let [passed, failed, ignored] = [Outcome::Passed, Outcome::Failed, Outcome::Ignored]
        .map(|outcome| tests.iter().filter(|test| test.outcome() == outcome).count());
    say(format_args!(
        "\ntest result: {}. {passed} passed; {failed} failed; {ignored} ignored; 0 measured; {} filtered out\n",
        if failed == 0 { "ok" } else { "FAILED" },
        all - tests.len(),
    ))?;

    let named = tests.iter().find(|test| arguments.filters == [&*test.name]);
    let latest = named.or(tests.last()).map(|test| test.attempt);
    let (mut in_full, others): (Vec<&Test>, _) =
        tests.iter().partition(|test| Some(test.attempt) == latest);
    in_full.sort_by_key(|test| test.outcome() == Outcome::Failed);
    in_full.iter().try_for_each(|test| test.report(&context, &judge))?;
    if in_full.iter().all(|test| test.outcome() != Outcome::Failed) {
        name_older_failures(others)?;
    }
    if attempts.is_empty() {
        say(format_args!("You have no attempt yet. Next: {}\n", context.command("start 37")))?;
    }
    Ok(if failed == 0 { ExitCode::SUCCESS } else { FAILED.into() })
}

/// Cargo is about to say that the tests failed, under a report that does not show why.
fn name_older_failures(mut tests: Vec<&Test>) -> Result<()> {
    tests.retain(|test| test.outcome() == Outcome::Failed);
    tests.dedup_by_key(|test| test.attempt);
    let Some(last) = tests.last() else { return Ok(()) };
    let mut names = Vec::from_iter(tests.iter().rev().take(3).map(|test| one_line(test.attempt)));
    names.extend((tests.len() > 3).then(|| format!("{} more", tests.len() - 3)));
    Ok(say(format_args!(
        "This run still fails, because of {}.\n  To see why: cargo test {}\n  \
         To be rid of it, delete {}\n",
        list(names, "and"),
        quoted(last.attempt),
        one_line(&shown(last.path)),
    ))?)
}

impl<'a> Test<'a> {
    /// The tests inside the attempt, and then the attempt itself.
    fn all_of(
        judge: &Judge,
        attempt: &'a str,
        path: &'a Path,
        read: Result<Solution>,
    ) -> Vec<Self> {
        let test = |name: &str, state| Test { name: one_line(name), attempt, path, state };
        let with_own = |solution: Solution| {
            let own =
                OwnTest::all(&judge.compiler, &solution, judge.limits(Problem::ValidSudoku)?)?;
            let own = own
                .into_iter()
                .map(|own| test(&format!("{attempt}::{}", own.name), State::Own(own.result)));
            Ok(own.chain([test(attempt, State::Waiting(solution))]).collect())
        };
        read.and_then(with_own).unwrap_or_else(|error| vec![test(attempt, State::Trouble(error))])
    }

    fn judge(&mut self, context: &Context, judge: &Judge) {
        let State::Waiting(solution) = &self.state else { return };
        let own = context.cases_for(solution);
        self.state = match own.and_then(|own| Report::unless_known(judge, solution, &own)) {
            Ok(report) => {
                context.practice.record(solution, &report).unwrap_or_else(warn);
                State::Judged(solution.clone(), Box::new(report))
            }
            Err(error) => State::Trouble(error),
        };
    }

    fn outcome(&self) -> Outcome {
        match &self.state {
            State::Waiting(solution) | State::Judged(solution, _) if solution.is_blank() => {
                Outcome::Ignored
            }
            State::Judged(_, report) if report.verdict() != Verdict::Accepted => Outcome::Failed,
            State::Own(TestResult::Failed(_)) | State::Trouble(_) => Outcome::Failed,
            State::Own(TestResult::Ignored) => Outcome::Ignored,
            _ => Outcome::Passed,
        }
    }

    /// The rest of the test's one line.
    fn brief(&self) -> String {
        match (self.outcome(), &self.state) {
            (Outcome::Passed, _) => "ok".into(),
            (Outcome::Ignored, State::Own(_)) => "ignored".into(),
            (Outcome::Ignored, _) => "ignored, not started".into(),
            (_, State::Judged(_, report)) => {
                let cause = report.outcome.cause().map(|cause| format!(", {cause}"));
                format!("FAILED: {}{}", report.verdict(), cause.unwrap_or_default())
            }
            (_, State::Trouble(error)) => {
                format!(
                    "FAILED: {}",
                    escape(format!("{error:#}").lines().next().unwrap_or_default())
                )
            }
            _ => "FAILED".into(),
        }
    }

    fn report(&self, context: &Context, judge: &Judge) -> Result<()> {
        match &self.state {
            State::Judged(solution, report) => {
                ending::show(&Screen { context, solution, report }, judge, &|| true)?;
                say("")?
            }
            State::Own(TestResult::Failed(why)) => {
                say(format_args!("Your test {} failed:\n{why}\n", self.name))?
            }
            State::Trouble(error) => {
                say(format_args!("error: {}\n", escape(&format!("{error:#}"))))?
            }
            State::Waiting(_) | State::Own(_) => {}
        }
        Ok(())
    }
}
