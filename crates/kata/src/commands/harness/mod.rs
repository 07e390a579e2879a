//! The test harness for the attempts. It takes the arguments of Rust's own, but prints its results
//! itself: one line for each test, and then the full report of the attempt last edited.

mod arguments;
mod test;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use rayon::prelude::*;

use self::arguments::Arguments;
use self::test::{Grade, Runner, Test};
use super::context::Context;
use super::terminal::{error, one_line, say, spinner, warn};
use crate::judge::own_tests::TEST_FAILED;
use crate::text::{count, list, quoted, shown};

/// The word with which `crates/practice/tests/attempts.rs` asks `kata` to be the harness.
pub const COMMAND: &str = "test-harness";
const MOST_NAMED_FAILURES: usize = 3;

/// Runs the tests that the command line selects.
pub fn main(command_line: impl Iterator<Item = OsString>) -> ExitCode {
    run(&Arguments::parse_from(command_line)).unwrap_or_else(|why| {
        error(why);
        TEST_FAILED.into()
    })
}

fn run(arguments: &Arguments) -> Result<ExitCode> {
    sudoku_fixtures::try_all()?;
    let context = Context::new(None);
    context.practice.relist().unwrap_or_else(warn);
    let attempts = context.practice.attempts()?;
    let runner = Runner::new(&context)?;

    let progress = spinner("Building the tests inside your attempts")?;
    let oldest_first = attempts.par_iter().rev();
    let mut tests: Vec<Test> = oldest_first.flat_map(|file| runner.tests_of(file)).collect();
    drop(progress);
    let all = tests.len();
    tests.retain(|test| arguments.selects(&test.name, test.is_ignored));
    if arguments.list {
        tests.iter().try_for_each(|test| say(format_args!("{}: test", test.name)))?;
        return Ok(ExitCode::SUCCESS);
    }

    say(format_args!("\nrunning {}", count(tests.len(), "test")))?;
    tests.par_iter_mut().with_max_len(1).for_each(|test| {
        test.is_ignored &= !arguments.runs_ignored();
        runner.run(test);
    });
    say_results(&tests, all - tests.len())?;
    say_reports(&runner, &tests, &arguments.filters)?;
    Ok(if tests.iter().any(Test::has_failed) { TEST_FAILED.into() } else { ExitCode::SUCCESS })
}

/// A line for each test and one for them all, as Rust's own harness gives.
fn say_results(tests: &[Test], filtered_out: usize) -> Result<()> {
    for test in tests {
        say(format_args!("test {} ... {}", test.name, test.brief()))?;
    }
    let [passed, failed, ignored] = [Grade::Passed, Grade::Failed, Grade::Ignored]
        .map(|grade| tests.iter().filter(|test| test.grade() == grade).count());
    let result = if failed == 0 { "ok" } else { "FAILED" };
    Ok(say(format_args!(
        "\ntest result: {result}. {passed} passed; {failed} failed; {ignored} ignored; \
         0 measured; {filtered_out} filtered out\n"
    ))?)
}

/// Reports in full on the attempt that the filter names, or else on the one last edited.
fn say_reports(runner: &Runner, tests: &[Test], filters: &[String]) -> Result<()> {
    let named = tests.iter().find(|test| filters == [&*test.name]);
    let Some(chosen) = named.or(tests.last()) else { return Ok(()) };
    let (mut in_full, others): (Vec<&Test>, _) =
        tests.iter().partition(|test| test.attempt.name == chosen.attempt.name);
    // The output ends on a failure, if there is one.
    in_full.sort_by_key(|test| test.has_failed());
    in_full.iter().try_for_each(|test| runner.report(test))?;
    if !in_full.iter().any(|test| test.has_failed()) {
        name_older_failures(others)?;
    }
    Ok(())
}

/// Cargo is about to say that the tests failed, under a report that does not show why.
fn name_older_failures(tests: Vec<&Test>) -> Result<()> {
    let failures = tests.iter().rev().filter(|test| test.has_failed());
    let mut attempts = Vec::from_iter(failures.map(|test| test.attempt));
    attempts.dedup_by_key(|attempt| &attempt.name);
    let Some(latest) = attempts.first() else { return Ok(()) };
    let (named, unnamed) = attempts.split_at(attempts.len().min(MOST_NAMED_FAILURES));
    let mut names = Vec::from_iter(named.iter().map(|attempt| one_line(&attempt.name)));
    if !unnamed.is_empty() {
        names.push(format!("{} more", unnamed.len()));
    }
    Ok(say(format_args!(
        "This run still fails, because of {}.\n  To see why: cargo test {}\n  \
         To be rid of it, delete {}\n",
        list(names, "and"),
        quoted(&latest.name),
        one_line(&shown(&latest.path)),
    ))?)
}
