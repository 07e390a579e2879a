//! A report as JSON.

use serde_json::{Value, json};

use crate::commands::report::Screen;
use crate::explain::repair::Repair;
use crate::explain::report::Outcome;

pub fn of(screen: &Screen, repair: Option<Repair>) -> Value {
    let report = screen.report;
    let diagnosis = report.outcome.diagnosis();
    let mut json = json!({
        "solution": screen.solution.id(),
        "verdict": report.verdict(),
        "reason": screen.reason(),
        "diagnosis": diagnosis.map(|found| json!({ "cause": found.cause, "line": found.line, "text": found.text })),
        "warnings": report.warnings,
        "repair": repair.map(|repair| json!({ "line": repair.line, "source": repair.source })),
        "slowest": null,
    });
    match &report.outcome {
        Outcome::Failed { failure, .. } => {
            json["board"] = json!(failure.board);
            json["original_board"] = json!(failure.original);
        }
        Outcome::Accepted { pass, .. } => {
            let slowest = &pass.slowest;
            let (seconds, limit) = (slowest.time.as_secs_f64(), slowest.limit.as_secs_f64());
            json["slowest"] = json!({ "board": slowest.board, "seconds": seconds, "limit": limit });
        }
        Outcome::NotStarted | Outcome::CompileError(_) => {}
    }
    json
}
