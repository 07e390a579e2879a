//! A report as JSON.

use serde_json::{Value, json};

use crate::commands::report::{Screen, checklist};
use crate::explain::checklist::{CheckResult, Standing};
use crate::explain::repair::Repair;
use crate::explain::report::Report;
use crate::judge::Judgement;

pub fn of(screen: &Screen, repair: Option<Repair>) -> Value {
    let (report, findings) = (screen.report, &screen.report.findings);
    let diagnosis = findings.diagnosis.as_ref();
    let unreached = findings.never_true.iter().map(|condition| condition.line);
    let mut json = json!({
        "solution": screen.solution.id(),
        "verdict": report.verdict(),
        "reason": screen.reason(),
        "checks": Vec::from_iter(checks(report).iter().map(check)),
        "unreached": Vec::from_iter(unreached),
        "diagnosis": diagnosis.map(|found| json!({ "cause": found.cause, "line": found.line, "text": found.text })),
        "warnings": report.warnings,
        "repair": repair.map(|repair| json!({ "line": repair.line, "source": repair.source })),
        "slowest": null,
    });
    match &report.judgement {
        Judgement::Failed(failure) => {
            json["board"] = json!(failure.board);
            json["original_board"] = json!(failure.original);
        }
        Judgement::Accepted(pass) => {
            let slowest = &pass.slowest;
            let (seconds, limit) = (slowest.time.as_secs_f64(), slowest.limit.as_secs_f64());
            json["slowest"] = json!({ "board": slowest.board, "seconds": seconds, "limit": limit });
        }
        Judgement::NotStarted | Judgement::CompileError(_) => {}
    }
    json
}

fn checks(report: &Report) -> Vec<CheckResult> {
    let passed = |check| CheckResult { check, standing: Standing::Passed };
    match &report.judgement {
        Judgement::Accepted(pass) => pass.problem.spec().checks.map(passed).into(),
        _ => report.findings.checklist.0.clone(),
    }
}

fn check(CheckResult { check, standing }: &CheckResult) -> Value {
    let text = match standing {
        Standing::Failed(extent) => Some(checklist::which_boards(extent)),
        _ => None,
    };
    json!({ "name": check.shared().name, "passed": standing.passed(), "text": text })
}
