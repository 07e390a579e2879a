//! Each entry of the data files is a solution, and what the judge must say of it.
//!
//! An entry is a few edits to an approach:
//!
//! ```text
//! # name 36/approach     the entry's name, and the source that it starts from, if any
//! - text                 replace this text, which must be there...
//! + text                 ...with this; without a `-` before it, add a line at the top
//! = Wrong Answer         the verdict
//! ? text                 the report says this
//! ! text                 the paste does not say this
//! ```

use std::fs;
use std::sync::LazyLock;
use std::time::Duration;

use kata_judge::{Judge, Problem, Solution};
use libtest_mimic::{Arguments, Trial};

const FILES: [(&str, &str); 4] = [
    ("wrong_36", include_str!("wrong-36.txt")),
    ("wrong_37", include_str!("wrong-37.txt")),
    ("runaway", include_str!("runaway.txt")),
    ("correct", include_str!("correct.txt")),
];

/// Only a solution that never ends gets a limit that a busy machine could reach.
static HASTY: LazyLock<Judge> = LazyLock::new(|| judge(Duration::from_millis(100)));
static PATIENT: LazyLock<Judge> = LazyLock::new(|| judge(Duration::from_secs(60)));

fn judge(time_limit: Duration) -> Judge {
    Judge::new().unwrap().time_limit(time_limit)
}

#[derive(Default)]
struct Entry {
    source: String,
    verdict: &'static str,
    says: Vec<&'static str>,
    stripped: Vec<&'static str>,
}

fn main() {
    console::set_colors_enabled(false);
    let mut trials = Vec::new();
    for (file, text) in FILES {
        for entry in text.split("\n# ").skip(1) {
            let name = entry.split_whitespace().next().unwrap();
            trials.push(Trial::test(format!("{file}::{name}"), move || {
                check(&parse(entry));
                Ok(())
            }));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn parse(text: &'static str) -> Entry {
    let mut lines = text.lines().filter(|line| !line.is_empty());
    let mut entry = Entry::default();
    if let Some((_, id)) = lines.next().unwrap().split_once(' ') {
        let mut approaches = Problem::ALL.into_iter().flat_map(Solution::approaches);
        let approach = approaches.find(|approach| approach.id() == id).unwrap();
        let code = approach.source().lines().filter(|line| !line.starts_with("//"));
        entry.source = code.map(|line| format!("{line}\n")).collect();
    }
    let (mut old, mut top) = (None, String::new());
    for line in lines {
        let text = line.get(2..).unwrap_or_default();
        match (&line[..1], old.take()) {
            ("-", None) => old = Some(text),
            ("+", Some(old)) => {
                assert!(entry.source.contains(old), "the approach no longer has {old:?}");
                entry.source = entry.source.replace(old, text);
            }
            ("+", None) => top += &format!("{text}\n"),
            ("=", None) => entry.verdict = text,
            ("?", None) => entry.says.push(text),
            ("!", None) => entry.stripped.push(text),
            _ => panic!("cannot read {line:?}"),
        }
    }
    Entry { source: top + &entry.source, ..entry }
}

fn check(entry: &Entry) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.rs");
    fs::write(&path, &entry.source).unwrap();
    let solution = Solution::from_file(&path).unwrap();

    let judge = if entry.verdict == "Time Limit Exceeded" { &HASTY } else { &PATIENT };
    let report = judge.judge(&solution).unwrap();

    let text = report.to_string();
    assert_eq!(report.verdict().to_string(), entry.verdict, "{text}");
    assert!(!text.contains(|c: char| c.is_control() && c != '\n' && c != '\t'), "{text:?}");
    for words in &entry.says {
        assert!(text.contains(words), "no {words:?} in\n{text}");
    }
    for words in &entry.stripped {
        let paste = solution.export().unwrap();
        assert!(!paste.contains(words), "{words:?} is left in\n{paste}");
    }
}
