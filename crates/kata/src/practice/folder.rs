//! The practice folder as commands use it: finding a solution in it, and every change to it.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use chrono::Local;
use sudoku_board::Board;

use super::attempt::Attempt;
use super::cases::{Added, CaseFile};
use super::conflict::has_conflict;
use super::event::{Event, EventKind, Id, Judged, TextHash, Topic};
use super::file::{self, AttemptFile};
use super::history::History;
use super::log::{Events, Log};
use super::note::note;
use super::texts::Texts;
use super::{git, template, write};
use crate::explain::report::Report;
use crate::judge::Verdict;
use crate::paste::{Origin, Solution};
use crate::problem::{Approach, Problem};
use crate::text::shown;

/// A wrong name is answered with this many of the attempts.
const MOST_SUGGESTED_ATTEMPTS: usize = 5;

/// Nothing in the folder is made until it is needed.
#[derive(Clone, Debug)]
pub struct Practice {
    folder: PathBuf,
}

/// A new attempt.
pub struct Started {
    pub path: PathBuf,
    /// What went wrong once the file was there, such as a log that could not be written.
    pub warnings: Vec<anyhow::Error>,
}

impl Practice {
    pub fn new(folder: impl Into<PathBuf>) -> Practice {
        Practice { folder: folder.into() }
    }

    pub fn history(&self) -> Result<History> {
        self.history_of(self.log().read()?)
    }

    /// For what can do without the log, if that cannot be read.
    pub fn history_or_files(&self) -> Result<History> {
        self.history_of(self.log().read().unwrap_or_default())
    }

    fn history_of(&self, events: Events) -> Result<History> {
        let texts = Texts { folder: self.folder.join("submissions") };
        Ok(History::new(events, AttemptFile::all(&self.attempts_folder())?, texts))
    }

    /// The attempts' files, the last edited first. Only a change to the code counts as an edit.
    pub fn attempts(&self) -> Result<Vec<AttemptFile>> {
        Ok(self.history_or_files()?.files_by_edit())
    }

    pub fn last_attempt(&self) -> Result<Option<AttemptFile>> {
        Ok(self.attempts()?.into_iter().next())
    }

    /// The approach that the solution is an attempt at.
    pub fn approach_of(&self, solution: &Solution) -> Option<Approach> {
        self.history().ok()?.attempt_of(solution)?.approach()
    }

    /// The solution that a learner means by a path, an attempt's name, `NAME@N` or an approach.
    /// The approach's problem may be left out where `problem` or the name settles it.
    pub fn find(&self, name: &str, problem: Option<Problem>) -> Result<Solution> {
        let (history, path) = (self.history_or_files()?, Path::new(name));
        let real = path.canonicalize().ok().filter(|real| real.is_file());
        let is_meant = |file: &&AttemptFile| match &real {
            Some(real) => file.path.canonicalize().is_ok_and(|own| own == *real),
            None => file.name == name.strip_suffix(".rs").unwrap_or(name),
        };
        if let Some(file) = history.files.iter().find(is_meant) {
            return file.read();
        }
        if path.is_file() || name.ends_with(".rs") {
            ensure!(path.exists(), "{name}: there is no such file");
            return Solution::from_file(path);
        }
        if let Some((attempt, number)) = name.rsplit_once('@')
            && let Ok(number) = number.parse()
        {
            return history.submission(attempt, number);
        }
        if let Some(approach) = Approach::find(name, problem) {
            return Ok(approach.into());
        }
        match history.attempts.iter().rfind(|attempt| attempt.is_or_was_named(name)) {
            Some(Attempt { name: now, has_file: true, .. }) if now != name => {
                bail!("{name} has been renamed, and is now {now}")
            }
            Some(Attempt { name, submissions, .. }) if !submissions.is_empty() => {
                bail!("{name} has no file now; its last submission is {name}@{}", submissions.len())
            }
            _ => {}
        }
        let problems = problem.map_or(Problem::ALL.into(), |problem| vec![problem]);
        let approaches =
            problems.into_iter().flat_map(Approach::all).map(|approach| approach.to_string());
        let newest =
            history.files_by_edit().into_iter().take(MOST_SUGGESTED_ATTEMPTS).map(|file| file.name);
        let names = Vec::from_iter(approaches.chain(newest)).join("\n  ");
        bail!("no file, attempt or approach is named {name:?}; try one of:\n  {names}")
    }

    /// Makes a blank attempt, which is named after the problem and the day unless it is given a
    /// name. It never overwrites a file.
    pub fn start(
        &self,
        problem: Problem,
        approach: Option<Approach>,
        name: Option<&str>,
    ) -> Result<Started> {
        let name = name.map(|name| name.strip_suffix(".rs").unwrap_or(name));
        name.map(file::check_name).transpose()?;
        fs_err::create_dir_all(self.attempts_folder())?;
        let (id, today, history) =
            (Id::random(), Local::now().date_naive(), self.history_or_files()?);
        let text = template::text(problem, approach, today, &id);
        for number in 1.. {
            let suffix = if number == 1 { String::new() } else { format!("-{number}") };
            let chosen = name.map_or_else(|| format!("{problem}-{today}{suffix}"), str::to_owned);
            if name.is_none()
                && history.attempts.iter().any(|attempt| attempt.is_or_was_named(&chosen))
            {
                continue;
            }
            let path = self.attempts_folder().join(format!("{chosen}.rs"));
            match write::create(&path, &text) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => ensure!(
                    name.is_none(),
                    "{} exists already, and was left as it is; choose another name",
                    shown(&path)
                ),
                created => {
                    created.with_context(|| shown(&path))?;
                    let kind = EventKind::Started {
                        approach: approach.map(|approach| approach.to_string()),
                    };
                    let started = Event::now(id, &chosen, Some(problem), kind);
                    let results = [self.log().add(|_| Ok(vec![started])), self.relist()];
                    let warnings = results.into_iter().filter_map(Result::err).collect();
                    return Ok(Started { path, warnings });
                }
            }
        }
        unreachable!("there is always another number")
    }

    /// Catches up with what the learner has done to the files: in the list for editors, in the
    /// log, and in the rules for git.
    pub fn relist(&self) -> Result<()> {
        file::relist(&self.attempts_folder())?;
        if !self.history_or_files()?.moves().is_empty() {
            return self.add_to_log(|_| Ok(Vec::new()));
        }
        if self.log().path.exists() || self.folder.join(".gitattributes").exists() {
            git::write_rules(&self.folder);
        }
        Ok(())
    }

    /// Logs an attempt's verdict, if it is news.
    pub fn record(&self, solution: &Solution, report: &Report) -> Result<()> {
        let Origin::Attempt { name, .. } = &solution.origin else { return Ok(()) };
        if solution.is_blank() || solution.is_empty() || has_conflict(solution.source.as_bytes()) {
            return Ok(());
        }
        self.add_to_log(|history| {
            // An attempt is at one problem, so code for the other one begins another attempt.
            let is_for_other = |attempt: &&Attempt| {
                attempt.submissions.iter().any(|submission| submission.compiled())
                    && report.verdict() != Verdict::CompileError
                    && report.problem != attempt.problem
                    && attempt.problem.is_some_and(|own| !solution.problems().contains(&own))
            };
            let replaced = history.attempt_of(solution).filter(is_for_other);
            let attempt = history.attempt_of(solution).filter(|_| replaced.is_none());
            let mut events = Vec::from_iter(replaced.map(|old| old.event(EventKind::Replaced)));

            let judged = judged(history, attempt, solution, report);
            history.texts.keep(&judged.source, &solution.source)?;
            if !attempt.is_some_and(|attempt| attempt.knows(&judged)) {
                let id = attempt.map_or_else(Id::random, |attempt| attempt.id.clone());
                events.push(Event::now(id, name, report.problem, EventKind::Judged(judged)));
            }
            Ok(events)
        })
    }

    /// Logs that the learner, at work on this attempt, has now seen so many hints about the topic.
    pub fn record_hints(&self, solution: &Solution, about: Topic, hints: usize) -> Result<()> {
        let Origin::Attempt { name, .. } = &solution.origin else { return Ok(()) };
        self.add_to_log(|history| {
            let is_news = hints > history.hints_about(solution, &about);
            let id =
                history.attempt_of(solution).map_or_else(Id::random, |attempt| attempt.id.clone());
            let kind = EventKind::Hinted { hints, about };
            Ok(Vec::from_iter(is_news.then(|| Event::now(id, name, solution.problem(), kind))))
        })
    }

    fn add_to_log(&self, decide: impl FnOnce(&History) -> Result<Vec<Event>>) -> Result<()> {
        self.log().add(|events| {
            let history = self.history_of(events)?;
            Ok(history.moves().into_iter().chain(decide(&history)?).collect())
        })?;
        git::write_rules(&self.folder);
        Ok(())
    }

    pub fn cases(&self, problem: Problem) -> CaseFile {
        CaseFile::of(&self.folder, problem)
    }

    /// Keeps those of the boards that are fair and new, and says what became of each.
    pub fn add_cases(&self, problem: Problem, boards: &[Board]) -> Result<Vec<Added>> {
        let file = self.cases(problem);
        let added = file.add(boards).with_context(|| shown(&file.path))?;
        if added.contains(&Added::New) {
            git::write_rules(&self.folder);
        }
        Ok(added)
    }

    pub fn attempts_folder(&self) -> PathBuf {
        self.folder.join("attempts")
    }

    fn log(&self) -> Log {
        Log { path: self.folder.join("log.jsonl") }
    }
}

/// The report as the log keeps it. Code that the attempt has had before is that submission again.
fn judged(
    history: &History,
    attempt: Option<&Attempt>,
    solution: &Solution,
    report: &Report,
) -> Judged {
    let known = attempt.and_then(|attempt| history.texts.find(&attempt.submissions, solution));
    // Two texts differ in more than layout if rustc takes only one of them.
    let known = known.filter(|old| old.compiled() == (report.verdict() != Verdict::CompileError));
    Judged {
        source: known.map_or_else(|| TextHash::of(&solution.source), |old| old.source().clone()),
        verdict: report.verdict(),
        note: note(&solution.source),
        hard: Some(report.hard),
        cause: report.findings.cause(),
        hints: attempt.map_or(0, Attempt::hints),
        time_limit: report.time_limit.map(|limit| limit.as_secs_f64()),
    }
}
