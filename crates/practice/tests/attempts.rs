//! One test for each file in `attempts/`, the last edited first.

use std::env;
use std::path::Path;
use std::process::ExitCode;
use std::sync::LazyLock;

use kata_judge::{Attempt, Error, Judge, Practice, Verdict, escape};
use libtest_mimic::{Arguments, Completion, Failed, Trial};

static JUDGE: LazyLock<Result<Judge, Error>> = LazyLock::new(Judge::new);

fn main() -> Result<ExitCode, Box<dyn std::error::Error>> {
    // Messages give paths from the current folder, and the learner is at the workspace's top.
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    env::set_current_dir(here.join("../.."))?;
    let folder = env::var_os("KATA_DIR").unwrap_or(here.into());
    let practice = Practice::new(folder);
    warn(practice.relist());

    let trial = |attempt: Attempt| {
        let practice = practice.clone();
        Trial::ignorable_test(escape(&attempt.name), move || test(&practice, &attempt))
    };
    let trials = practice.attempts()?.into_iter().map(trial).collect();
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

fn test(practice: &Practice, attempt: &Attempt) -> Result<Completion, Failed> {
    let failed = |error: &Error| escape(&error.to_string());
    let solution = attempt.read().map_err(|error| failed(&error))?;
    if solution.is_blank() {
        return Ok(Completion::ignored_with("not started"));
    }
    let judge = JUDGE.as_ref().map_err(failed)?;
    let report = practice.judge_if_changed(judge, &solution).map_err(|error| failed(&error))?;
    warn(practice.record(&report));
    match report.verdict() {
        Verdict::Accepted => Ok(Completion::Completed),
        _ => Err(report.into()),
    }
}

fn warn(result: Result<(), Error>) {
    if let Err(error) = result {
        eprintln!("warning: {}", escape(&error.to_string()));
    }
}
