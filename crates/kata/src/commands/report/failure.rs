//! The report of a failure: what the code can do, the easiest board that it fails, and what it did
//! there.

use sudoku_board::Cell;

use super::checklist;
use crate::commands::picture::{abreast, draw};
use crate::commands::quote::{WIDTH, numbered, quote, stdout};
use crate::explain::account::{Account, Deed};
use crate::explain::diagnosis::{Cause, Diagnosis};
use crate::explain::findings::Findings;
use crate::explain::never_true::Condition;
use crate::judge::Failure;
use crate::paste::Solution;
use crate::problem::Answer;
use crate::text::{escape, excerpt, list, wrap};

const MOST_PRINTED_LINES: usize = 3;

/// All that follows the headline. `reason` says what is wrong, as seen from outside.
pub fn lines(
    solution: &Solution,
    failure: &Failure,
    findings: &Findings,
    reason: &str,
) -> Vec<String> {
    let diagnosis = findings.diagnosis.as_ref();
    let shrunk = if failure.board == failure.original { "" } else { ", shrunk" };
    let mut lines = checklist::lines(&findings.checklist);
    lines.push(format!("\nThe first board that it fails ({}){shrunk}:", failure.name));
    lines.push(picture(failure, diagnosis));
    let printed = excerpt(&failure.printed, MOST_PRINTED_LINES, WIDTH - 2);
    lines.extend(stdout("Its stdout", &printed));

    lines.push(wrap(reason, WIDTH, 0));
    lines.extend(quote(solution, failure.fault.line()));
    let account = findings.account.as_ref().and_then(|account| what_it_did(account, failure));
    if let Some(diagnosis) = diagnosis {
        lines.extend(news(diagnosis, account.is_some()).map(|text| wrap(&escape(text), WIDTH, 0)));
        // The line that writes a digit is seldom the mistaken one.
        let is_telling = matches!(diagnosis.cause, Cause::Overflow | Cause::Stuck);
        lines.extend(quote(solution, diagnosis.line.filter(|_| is_telling)));
    }
    lines.extend(account.map(|account| wrap(&account, WIDTH, 0)));
    lines.extend(never_true(&findings.never_true));
    lines
}

/// The board as it was given, and beside it as much as a solver made of it.
fn picture(failure: &Failure, diagnosis: Option<&Diagnosis>) -> String {
    let (board, rows) = (&failure.board, failure.board.to_rows());
    let mut marked: Vec<Cell> = diagnosis.into_iter().flat_map(Diagnosis::named_cells).collect();
    marked.extend(failure.mistake().into_iter().flat_map(|mistake| mistake.cells));
    let after = match (failure.answer(), diagnosis.and_then(|diagnosis| diagnosis.reached)) {
        (Some(Answer::Rows(output)), _) if output != rows => {
            draw("Your output", board, &output, &marked)
        }
        (_, Some(reached)) if reached != *board => {
            draw("How far it got", board, &reached.to_rows(), &marked)
        }
        _ => None,
    };
    match after {
        Some(after) => abreast(&draw("The board", board, &rows, &[]).unwrap_or_default(), &after),
        None => draw("", board, &rows, &marked).unwrap_or_default().split_off(4),
    }
}

/// As much of a diagnosis as the rest of the report does not show.
fn news(Diagnosis { cause, text, .. }: &Diagnosis, has_account: bool) -> Option<&str> {
    let (claim, evidence) = text.split_once('\n').unwrap_or((text, ""));
    let news = match cause {
        Cause::MissedClash | Cause::FalseClash | Cause::SkippedDigit | Cause::BoardUntouched => "",
        Cause::ChangedGiven | Cause::NotADigit | Cause::KeptClash if has_account => "",
        Cause::ErasedSolution if has_account => claim,
        Cause::StoppedEarly => evidence,
        _ => text,
    };
    (!news.is_empty()).then_some(news)
}

/// A sentence such as `On this board, line 8 wrote 4 in r1c1, and line 12 returned false.`
fn what_it_did(account: &Account, failure: &Failure) -> Option<String> {
    let mut deeds = Vec::new();
    for (index, deed) in account.deeds.iter().enumerate() {
        deeds.push(in_words(deed, account.deeds[..index].last()));
    }
    match failure.answer() {
        Some(Answer::Rows(_)) => {
            if !account.changes_the_board() {
                let nothing =
                    if account.has_assigned { "changed no cell" } else { "wrote nothing" };
                deeds.insert(0, format!("it {nothing}"));
            }
            if account.deeds.last().is_none_or(Deed::is_write) {
                let end = if account.knows_returns { "came to its end" } else { "returned" };
                deeds.push(format!("{} {end}", failure.problem.spec().function));
            }
        }
        Some(Answer::Valid(_)) => {}
        None => deeds.push("then it panicked".into()),
    }
    let last = deeds.pop()?;
    let joint = if deeds.is_empty() { "" } else { ", and " };
    Some(format!("On this board, {}{joint}{last}.", deeds.join(", ")))
}

/// It leaves out a line or a cell that the deed before has named.
fn in_words(deed: &Deed, before: Option<&Deed>) -> String {
    match deed {
        Deed::Returned { line, value: Some(value) } => format!("line {line} returned {value}"),
        Deed::Returned { line, value: None } => format!("line {line} returned"),
        Deed::Wrote { line, cell, values } => {
            let shown = |value: &char| match value {
                '1'..='9' => value.to_string(),
                _ => format!("{value:?}"),
            };
            let values = list(values.iter().map(shown), "and");
            let place = Cell::at(*cell);
            match before {
                Some(Deed::Wrote { line: same, .. }) if same == line => {
                    format!("{values} in {place}")
                }
                Some(Deed::Wrote { cell: same, .. }) if same == cell => {
                    format!("line {line} wrote {values}")
                }
                _ => format!("line {line} wrote {values} in {place}"),
            }
        }
    }
}

fn never_true(conditions: &[Condition]) -> Vec<String> {
    let subject = match conditions.len() {
        0 => return Vec::new(),
        1 => "This was",
        _ => "These were",
    };
    let quoted = conditions.iter().map(|condition| numbered(condition.line, &condition.text));
    let heading =
        format!("{subject} never true on any board that was tried, which may be harmless:");
    [heading].into_iter().chain(quoted).collect()
}
