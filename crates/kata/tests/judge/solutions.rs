//! Each file in `tests/solutions` is a solution. Its comments say what the judge must make of it.
//! The labels are model-labelled.
//!
//! ```text
//! // verdict: Wrong Answer
//! // cause: missed-undo     the diagnosis, or `none`; `a or b` allows either
//! // says: words            the report has these words
//! // hard: yes              it is judged with `--hard`
//! // hasty: yes             it gets the short time limit, as a Time Limit Exceeded does
//! code(); // <- here        the line of the diagnosis, the panic or the warning
//! ```

use std::path::PathBuf;
use std::time::Duration;

use kata::explain::report::Report;
use kata::judge::{Judge, Verdict};
use kata::paste::Solution;
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::{patient, text};

/// This is a limit on CPU time, so a busy machine does not change a verdict.
const HASTY: Duration = Duration::from_millis(500);

#[rstest]
fn it_gets_its_labels(
    #[base_dir = "tests/solutions"]
    #[files("*/*.rs")]
    path: PathBuf,
) {
    let solution = &Solution::from_file(&path).unwrap();
    let labels = |name: &str| -> Vec<&str> {
        let prefix = format!("// {name}: ");
        solution.source.lines().filter_map(|line| line.strip_prefix(&prefix)).collect()
    };
    let (verdict, causes) = (labels("verdict")[0], labels("cause")[0]);
    let marked =
        solution.source.lines().position(|line| line.ends_with("// <- here")).map(|at| at + 1);
    let is_hasty = verdict == "Time Limit Exceeded" || labels("hasty") == ["yes"];
    let mut judge = Judge { hard: labels("hard") == ["yes"], ..patient() };
    judge.time_limit = is_hasty.then_some(HASTY).or(judge.time_limit);
    let report = Report::of(&judge, solution, &[]).unwrap();
    let text = text(solution, &report);

    assert_eq!(report.verdict().to_string(), verdict, "{text}");
    let cause = report
        .findings
        .diagnosis
        .as_ref()
        .map_or("none".into(), |diagnosis| diagnosis.cause.to_string());
    assert!(causes.split(" or ").any(|label| label == cause), "{cause} is not {causes}:\n{text}");
    match (report.findings.diagnosis.as_ref(), report.verdict()) {
        (Some(diagnosis), _) => assert_eq!(diagnosis.line, marked, "{text}"),
        (_, Verdict::Accepted) => {
            let lines: Vec<_> = report.warnings.iter().map(|warning| warning.line).collect();
            assert_eq!(lines, Vec::from_iter(marked.map(Some)), "{text}");
        }
        (_, Verdict::RuntimeError | Verdict::CompileError) => {
            assert!(marked.is_none_or(|line| text.contains(&format!(".rs:{line}"))), "{text}");
        }
        _ => {}
    }
    for words in labels("says") {
        assert!(text.replace('\n', " ").contains(words), "no {words:?} in\n{text}");
    }
    assert!(!text.contains(|c: char| c.is_control() && c != '\n' && c != '\t'), "{text:?}");

    // Cargo and the shell take three more lines of a terminal of 80 by 24.
    let ending = &text[text.rfind(&format!("{verdict}: ")).unwrap()..];
    let height: usize = ending.lines().map(|line| line.chars().count().div_ceil(80).max(1)).sum();
    assert!(height <= 21, "the verdict scrolls off:\n{text}");
    assert!(report.verdict() == Verdict::Accepted || ending.contains("\nNext: "), "{text}");
}
