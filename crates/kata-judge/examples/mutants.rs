//! Measures the diagnosis on mistakes that nobody chose: right solutions, changed at random.
//!
//! ```sh
//! cargo run -p kata-judge --example mutants -- SEED COUNT SOLUTION...
//! ```
//!
//! It prints each change beside its diagnosis, for a reader to check, and then the totals.

use std::collections::BTreeMap;
use std::error::Error;
use std::{env, fs};

use kata_judge::internal::diagnosis;
use kata_judge::{Judge, Practice, Solution, Verdict};
use rayon::prelude::*;

/// Operators, bounds and constants, each with what may replace it.
#[rustfmt::skip]
const SWAPS: [[&str; 2]; 26] = [
    [" == ", " != "], [" != ", " == "], [" && ", " || "], [" || ", " && "], [" < ", " <= "],
    [" > ", " >= "], [" + ", " - "], [" + ", " * "], [" - ", " + "], [" * ", " + "], [" / ", " % "],
    [" % ", " / "], [" | ", " & "], [" & ", " | "], [" |= ", " &= "], [" ^= ", " |= "], ["..=", ".."],
    ["true", "false"], ["false", "true"], ["if !", "if "], ["0", "1"], ["1", "0"], ["1", "2"],
    ["3", "2"], ["9", "8"], ["continue", "break"],
];

/// A solution with one line changed.
struct Mutant<'a> {
    of: &'a Solution,
    index: usize,
    line: String,
}

fn main() -> Result<(), Box<dyn Error + Send + Sync>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [seed, count, names @ ..] = &arguments[..] else {
        return Err("give a seed, a count and some solutions".into());
    };
    let find = |name: &String| Practice::new("").find(name, None);
    let solutions = names.iter().map(find).collect::<Result<Vec<_>, _>>()?;
    let all = solutions.iter().flat_map(mutants);
    let chosen = fastrand::Rng::with_seed(seed.parse()?).choose_multiple(all, count.parse()?);

    let judge = Judge::new()?;
    let outcomes = chosen.par_iter().with_max_len(1).map(|mutant| mutant.outcome(&judge));
    let mut totals = BTreeMap::new();
    for outcome in outcomes.collect::<Result<Vec<_>, _>>()? {
        *totals.entry(outcome).or_insert(0) += 1;
    }
    println!("{totals:#?}");
    Ok(())
}

/// Every swap in every line of code, and every statement deleted.
fn mutants(of: &Solution) -> Vec<Mutant<'_>> {
    let mut mutants = Vec::new();
    for (index, line) in of.source().lines().enumerate() {
        let code = line.split("//").next().unwrap_or_default();
        for [from, to] in SWAPS {
            for (at, _) in code.match_indices(from) {
                let line = format!("{}{to}{}", &code[..at], &code[at + from.len()..]);
                mutants.push(Mutant { of, index, line });
            }
        }
        if code.ends_with(';') && !code.contains("let ") {
            mutants.push(Mutant { of, index, line: String::new() });
        }
    }
    mutants
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    DoesNotCompile,
    StillRight,
    Diagnosed,
    /// The report has the panic's own line and message, and no cause.
    Panics,
    NotDiagnosed,
}

impl Mutant<'_> {
    fn outcome(&self, judge: &Judge) -> Result<Outcome, Box<dyn Error + Send + Sync>> {
        let mut lines: Vec<&str> = self.of.source().lines().collect();
        let old = std::mem::replace(&mut lines[self.index], &self.line);
        let file = tempfile::NamedTempFile::new()?;
        fs::write(&file, lines.join("\n"))?;
        let report = judge.judge(&Solution::from_file(file.path())?)?;
        let (outcome, words) = match (report.verdict(), diagnosis(&report)) {
            (Verdict::CompileError, _) => return Ok(Outcome::DoesNotCompile),
            (Verdict::Accepted, _) => return Ok(Outcome::StillRight),
            (_, Some(found)) => (Outcome::Diagnosed, format!("{}: {}", found.cause, found.text)),
            _ if report.reason().starts_with("It panicked") => (Outcome::Panics, report.reason()),
            _ => (Outcome::NotDiagnosed, report.reason()),
        };
        let (id, number, new) = (self.of.id(), self.index + 1, self.line.trim());
        println!("{outcome:?} {id}:{number}\n- {}\n+ {new}\n{words}\n", old.trim());
        Ok(outcome)
    }
}
