//! `.gitattributes`, which tells git how to merge the practice of two machines.

use std::path::Path;

use super::cases::CaseFile;
use super::write::Ledger;
use crate::problem::Problem;

/// A `union` keeps the lines of both sides, and a line that both added only once. That suits a
/// file in which each line stands alone, but it would mix up two boards written in nine rows.
///
/// Git takes the last rule for a file, so a rule is changed by adding another. Nothing is lost
/// without the rules, so a failure to write them is passed over.
pub fn write_rules(folder: &Path) {
    let mut rules = Vec::from(
        ["/.gitattributes", "/log.jsonl", "/attempts/mod.rs"].map(|file| (file.into(), "union")),
    );
    for problem in Problem::ALL {
        let merge =
            if CaseFile::of(folder, problem).is_a_board_a_line() { "union" } else { "text" };
        rules.push((format!("/cases/{problem}.txt"), merge));
    }
    let Ok(file) = Ledger::open(&folder.join(".gitattributes")) else { return };
    let old = String::from_utf8_lossy(&file.bytes).into_owned();
    let new = rules.iter().filter_map(|(path, merge): &(String, _)| {
        let start = format!("{path} merge=");
        let last = old.lines().rev().find_map(|line| line.strip_prefix(&start));
        (last != Some(merge)).then(|| format!("{start}{merge}\n"))
    });
    let _ = file.append(&String::from_iter(new));
}
