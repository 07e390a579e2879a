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
    let Ok(file) = Ledger::open(&folder.join(".gitattributes")) else { return };
    let mut new = String::new();
    for path in ["/.gitattributes", "/log.jsonl", "/attempts/mod.rs"] {
        new += &missing_rule(&file, path, "union");
    }
    for problem in Problem::ALL {
        let merge =
            if CaseFile::of(folder, problem).is_a_board_a_line() { "union" } else { "text" };
        new += &missing_rule(&file, &format!("/cases/{problem}.txt"), merge);
    }
    let _ = file.append(&new);
}

/// The line that has git merge the path in this way. It is empty if the rules say so already.
fn missing_rule(rules: &Ledger, path: &str, merge: &str) -> String {
    let (rules, start) = (String::from_utf8_lossy(&rules.bytes), format!("{path} merge="));
    let last = rules.lines().rev().find_map(|line| line.strip_prefix(&start));
    if last == Some(merge) { String::new() } else { format!("{start}{merge}\n") }
}
