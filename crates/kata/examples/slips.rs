//! Measures how often a report, and its repair, name a line that a tutor would mark.
//!
//! `cargo run -p kata --example slips -- FOLDER [PART OF A NAME]...`
//!
//! The folder holds wrong solutions, and `expected.tsv`. After its heading, each line of that has a
//! file's name, a tab, and the lines that a tutor would mark, such as `18,19`. The number of its
//! mistakes may follow, after another tab. Set `KATA_CACHE` to an empty folder, or the times are
//! those of remembered results.

use std::env;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use fs_err as fs;
use kata::explain::account::Deed;
use kata::explain::diagnosis::Cause;
use kata::explain::repair;
use kata::explain::report::Report;
use kata::judge::Judge;
use kata::paste::Solution;

/// What the judge made of one file.
struct Trial {
    has_several_mistakes: bool,
    report_names_a_marked_line: bool,
    /// `None` if there is no repair.
    repair_names_a_marked_line: Option<bool>,
    search_time: Duration,
}

fn main() -> Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).context("name a folder with expected.tsv")?);
    let parts = Vec::from_iter(env::args().skip(2));
    let (judge, mut trials) = (Judge::new()?, Vec::new());

    for row in fs::read_to_string(folder.join("expected.tsv"))?.lines().skip(1) {
        let [file, lines, ref rest @ ..] = Vec::from_iter(row.split('\t'))[..] else {
            bail!("no lines: {row}")
        };
        if parts.is_empty() || parts.iter().any(|part| file.contains(part)) {
            let marked = lines.split(',').map(str::parse).collect::<Result<Vec<usize>, _>>()?;
            let mistakes = rest.first().and_then(|field| field.parse().ok()).unwrap_or(1);
            trials.push(Trial::of(&judge, &folder.join(file), &marked, mistakes)?);
        }
    }

    for (title, has_several) in [("One mistake", false), ("Several mistakes", true)] {
        let group =
            Vec::from_iter(trials.iter().filter(|trial| trial.has_several_mistakes == has_several));
        let reports = group.iter().filter(|trial| trial.report_names_a_marked_line).count();
        let repairs = |is_marked| {
            group.iter().filter(|trial| trial.repair_names_a_marked_line == Some(is_marked)).count()
        };
        println!(
            "{title}, in {} files: the report names a marked line in {reports}. \
             The repair names one in {}, and another line in {}.",
            group.len(),
            repairs(true),
            repairs(false),
        );
    }
    let mut times = Vec::from_iter(trials.iter().map(|trial| trial.search_time));
    times.sort();
    let longest = times.last().context("no file was chosen")?;
    println!(
        "The search took {:.1?} at the median, and {longest:.1?} at most.",
        times[times.len() / 2]
    );
    Ok(())
}

impl Trial {
    fn of(judge: &Judge, path: &Path, marked: &[usize], mistakes: u32) -> Result<Trial> {
        let solution = Solution::from_file(path)?;
        let report = Report::of(judge, &solution, &[])?;
        let failure =
            report.failure().with_context(|| format!("{} fails no case", path.display()))?;
        let start = Instant::now();
        let repair =
            repair::search(judge, &solution, &[], failure, &|_| ControlFlow::Continue(()))?;
        let search_time = start.elapsed();

        let repaired = repair.map(|repair| repair.line);
        let mut named = named_lines(&report);
        named.extend(repaired);
        println!("{}: marked {marked:?}, named {named:?}, repaired {repaired:?}", path.display());
        Ok(Trial {
            has_several_mistakes: mistakes > 1,
            report_names_a_marked_line: named.iter().any(|line| marked.contains(line)),
            repair_names_a_marked_line: repaired.map(|line| marked.contains(&line)),
            search_time,
        })
    }
}

/// The lines of a panic, of an overflow or an endless loop, of the writes and returns, and of the
/// conditions that were never true. Those of warnings do not count.
fn named_lines(report: &Report) -> Vec<usize> {
    let findings = &report.findings;
    let mut lines = Vec::from_iter(report.failure().and_then(|failure| failure.fault.line()));
    if matches!(findings.cause(), Some(Cause::Overflow | Cause::Stuck)) {
        lines.extend(findings.diagnosis.as_ref().and_then(|diagnosis| diagnosis.line));
    }
    for deed in findings.account.iter().flat_map(|account| &account.deeds) {
        let (Deed::Wrote { line, .. } | Deed::Returned { line, .. }) = deed;
        lines.push(*line);
    }
    lines.extend(findings.never_true.iter().map(|condition| condition.line));
    lines
}
