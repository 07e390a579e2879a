//! Measures how often the repair names the mistaken line.
//!
//! `cargo run -p kata --example slips -- FOLDER [PART OF A NAME]...`
//!
//! The folder holds solutions with one mistake each, and `expected.tsv`. After its heading, each
//! line of that has a file's name, a tab, and the lines that a tutor would mark, such as `18,19`.
//! Set `KATA_CACHE` to an empty folder, or the times are those of remembered results.

use std::collections::BTreeMap;
use std::env;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use fs_err as fs;
use kata::explain::repair::{self, Repair};
use kata::judge::{Judge, Judgement, retry};
use kata::paste::Solution;

fn main() -> Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).context("name a folder with expected.tsv")?);
    let parts = Vec::from_iter(env::args().skip(2));
    let judge = Judge::new()?;
    let (mut counts, mut times) = (BTreeMap::<_, usize>::new(), Vec::new());

    for row in fs::read_to_string(folder.join("expected.tsv"))?.lines().skip(1) {
        let [file, lines, ..] = Vec::from_iter(row.split('\t'))[..] else {
            bail!("no lines: {row}")
        };
        if !parts.is_empty() && !parts.iter().any(|part| file.contains(part)) {
            continue;
        }
        let marked = lines.split(',').map(str::parse).collect::<Result<Vec<usize>, _>>()?;
        let (repair, time) = search(&judge, &folder.join(file))?;
        let result = match &repair {
            Some(repair) if marked.contains(&repair.line) => "right line",
            Some(_) => "wrong line",
            None => "nothing",
        };
        let found = repair.map(|Repair { line, kind, other_lines, tied_line, .. }| {
            format!("{kind:?} at {line}, also {other_lines:?}, tied {tied_line:?}")
        });
        println!(
            "{result:10} {:5.1} s  {file} ({lines})  {}",
            time.as_secs_f64(),
            found.unwrap_or_default()
        );
        *counts.entry(result).or_default() += 1;
        times.push(time);
    }

    times.sort();
    let longest = times.last().context("no file was chosen")?;
    for (result, count) in counts {
        println!("{result}: {count} of {}", times.len());
    }
    println!("median {:.1?}, longest {longest:.1?}", times[times.len() / 2]);
    Ok(())
}

/// The time is that of the search alone, which starts after the verdict.
fn search(judge: &Judge, path: &Path) -> Result<(Option<Repair>, Duration)> {
    let solution = Solution::from_file(path)?;
    let (built, failure) = match judge.judge(&solution, &[])? {
        Judgement::Failed(built, failure) => (built, failure),
        other => bail!("{} fails no case: it gets {}", path.display(), other.verdict()),
    };
    let limits = judge.limits(failure.problem)?;
    let failure = retry::shrink(&built.program, failure, limits)?;
    let start = Instant::now();
    let repair = repair::search(judge, &solution, &[], &failure, &|_| ControlFlow::Continue(()))?;
    Ok((repair, start.elapsed()))
}
