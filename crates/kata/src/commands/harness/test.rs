//! An attempt's verdict as a test, and the tests inside the attempt.

use anyhow::{Error, Result};

use crate::commands::context::Context;
use crate::commands::report::Screen;
use crate::commands::terminal::{one_line, say, warn};
use crate::commands::{ending, reason};
use crate::explain::report::Report;
use crate::judge::own_tests::{OwnTest, TestResult};
use crate::judge::{Judge, Verdict};
use crate::paste::Solution;
use crate::practice::AttemptFile;
use crate::problem::Problem;
use crate::run::compiler::Compiler;
use crate::run::driver::protocol::Limits;
use crate::text::escape;

pub struct Test<'a> {
    pub name: String,
    pub attempt: &'a AttemptFile,
    /// Whether it is marked `#[ignore]`, or is an attempt that is not started.
    pub is_ignored: bool,
    state: State,
}

enum State {
    /// The judge has yet to see the attempt.
    Waiting(Solution),
    Judged(Solution, Box<Report>),
    Own(Solution, OwnTest),
    /// An error kept it from a result.
    Trouble(Error),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Grade {
    Passed,
    Failed,
    Ignored,
}

pub struct Runner<'a> {
    context: &'a Context,
    judge: Judge,
    /// For the tests inside an attempt, which use crates that Cargo has built.
    cargos_compiler: Compiler,
}

impl Runner<'_> {
    pub fn new(context: &Context) -> Result<Runner<'_>> {
        Ok(Runner { context, judge: Judge::new()?, cargos_compiler: Compiler::of_cargo()? })
    }

    /// The tests inside the attempt, and then the attempt itself.
    pub fn tests_of<'a>(&self, attempt: &'a AttemptFile) -> Vec<Test<'a>> {
        self.read_tests(attempt)
            .unwrap_or_else(|error| vec![Test::new(attempt, &attempt.name, State::Trouble(error))])
    }

    fn read_tests<'a>(&self, attempt: &'a AttemptFile) -> Result<Vec<Test<'a>>> {
        let solution = attempt.read()?;
        let mut tests = Vec::new();
        for own in OwnTest::all(&self.cargos_compiler, &solution, self.limits()?)? {
            let name = format!("{}::{}", attempt.name, own.name);
            tests.push(Test::new(attempt, &name, State::Own(solution.clone(), own)));
        }
        tests.push(Test::new(attempt, &attempt.name, State::Waiting(solution)));
        Ok(tests)
    }

    /// The limits for a test inside an attempt.
    fn limits(&self) -> Result<Limits> {
        self.judge.limits(Problem::ValidSudoku)
    }

    /// Gives the test a result, if it lacks one.
    pub fn run(&self, test: &mut Test) {
        let state = match &test.state {
            State::Waiting(solution) => self.judge(solution),
            State::Own(solution, own) if own.result == TestResult::Ignored && !test.is_ignored => {
                self.run_ignored(solution, own)
            }
            _ => return,
        };
        test.state = state.unwrap_or_else(State::Trouble);
    }

    fn judge(&self, solution: &Solution) -> Result<State> {
        let cases = self.context.cases_for(solution)?;
        let report = Report::unless_known(&self.judge, solution, &cases)?;
        self.context.practice.record(solution, &report).unwrap_or_else(warn);
        Ok(State::Judged(solution.clone(), Box::new(report)))
    }

    fn run_ignored(&self, solution: &Solution, own: &OwnTest) -> Result<State> {
        let own = own.run_ignored(&self.cargos_compiler, solution, self.limits()?)?;
        Ok(State::Own(solution.clone(), own))
    }

    /// Prints all that there is to say of the test.
    pub fn report(&self, test: &Test) -> Result<()> {
        match &test.state {
            State::Judged(solution, report) => {
                let screen = Screen { context: self.context, solution, report };
                ending::show(&screen, &self.judge, &|| true)?;
                say("")?
            }
            State::Own(_, OwnTest { result: TestResult::Failed(why), .. }) => {
                say(format_args!("Your test {} failed:\n{why}\n", test.name))?
            }
            State::Own(solution, OwnTest { result: TestResult::Stopped(fault), .. }) => {
                let (verdict, why) =
                    (Verdict::from(fault), reason::of_fault(fault, &solution.place()));
                say(format_args!("Your test {} failed:\n{verdict}. {why}\n", test.name))?
            }
            State::Trouble(error) => {
                say(format_args!("error: {}\n", escape(&format!("{error:#}"))))?
            }
            State::Waiting(_) | State::Own(..) => {}
        }
        Ok(())
    }
}

impl<'a> Test<'a> {
    fn new(attempt: &'a AttemptFile, name: &str, state: State) -> Test<'a> {
        let is_ignored = match &state {
            State::Waiting(solution) => solution.is_blank(),
            State::Own(_, own) => own.result == TestResult::Ignored,
            State::Judged(..) | State::Trouble(_) => false,
        };
        Test { name: one_line(name), attempt, is_ignored, state }
    }

    pub fn grade(&self) -> Grade {
        match &self.state {
            _ if self.is_ignored && !matches!(self.state, State::Trouble(_)) => Grade::Ignored,
            State::Judged(_, report) if report.verdict() == Verdict::Accepted => Grade::Passed,
            State::Own(_, own) if own.result == TestResult::Passed => Grade::Passed,
            _ => Grade::Failed,
        }
    }

    pub fn has_failed(&self) -> bool {
        self.grade() == Grade::Failed
    }

    /// The rest of the test's one line.
    pub fn brief(&self) -> String {
        match (self.grade(), &self.state) {
            (Grade::Passed, _) => "ok".into(),
            (Grade::Ignored, State::Own(..)) => "ignored".into(),
            (Grade::Ignored, _) => "ignored, not started".into(),
            (Grade::Failed, State::Judged(_, report)) => {
                let cause = report.findings.cause().map(|cause| format!(", {cause}"));
                format!("FAILED: {}{}", report.verdict(), cause.unwrap_or_default())
            }
            (Grade::Failed, State::Trouble(error)) => {
                let message = format!("{error:#}");
                format!("FAILED: {}", escape(message.lines().next().unwrap_or_default()))
            }
            (Grade::Failed, _) => "FAILED".into(),
        }
    }
}
