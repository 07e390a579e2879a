//! Each file in `tests/solutions` is a solution. Its comments say what the judge must make of it.
//! The labels are model-labelled.
//!
//! ```text
//! // verdict: Wrong Answer
//! // cause: missed-undo     the diagnosis, or `none`
//! // says: words            the report has these words
//! // hard: yes              it is judged with `--hard`
//! // hasty: yes             it gets the short time limit, as a Time Limit Exceeded does
//! code(); // <- here        the line of the diagnosis, the panic or the warning
//! ```

use std::path::{Path, PathBuf};
use std::time::Duration;

use kata::explain::report::Report;
use kata::judge::{Judge, Verdict};
use kata::paste::Solution;
use kata::problem::Check;
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::{SCREEN_HEIGHT, height, patient, text};

/// This is a limit on CPU time, so a busy machine does not change a verdict.
const HASTY: Duration = Duration::from_millis(500);

/// One for each verdict, check and cause.
#[rstest]
#[case::accepted("correct/negates_an_empty_mask", None)]
#[case::compile_error("wrong-37/type_error", None)]
#[case::false_clash("wrong-36/blanks_clash", Some(Check::FewGivens))]
#[case::overflow("wrong-36/nine_bits_in_a_byte", Some(Check::FewGivens))]
#[case::leaked_state("wrong-36/keeps_its_tables", Some(Check::FewGivens))]
#[case::missed_in_a_row("wrong-36/no_row_check", Some(Check::Row))]
#[case::missed_in_a_column("wrong-36/column_pass_reads_rows", Some(Check::Column))]
#[case::missed_in_a_box("wrong-36/no_box_check", Some(Check::Box))]
#[case::missed_in_a_full_unit("wrong-36/trusts_the_sum", Some(Check::Mixed))]
#[case::runtime_error("wrong-37/reads_row_ten", Some(Check::Solved))]
#[case::memory_limit("runaway/allocates_at_once", Some(Check::Solved))]
#[case::output_limit("runaway/floods_standard_error_and_returns", Some(Check::Solved))]
#[case::changed_given("wrong-37/copies_back_transposed", Some(Check::Solved))]
#[case::board_untouched("wrong-37/solves_a_clone", Some(Check::OneBlank))]
#[case::not_a_digit("wrong-37/tries_zero", Some(Check::OneBlank))]
#[case::erased_solution("wrong-37/erases_the_solution", Some(Check::OneBlank))]
#[case::skipped_digit("wrong-37/never_tries_nine", Some(Check::OneBlank))]
#[case::stopped_early("wrong-37/skips_the_last_cell", Some(Check::OneBlank))]
#[case::kept_clash("wrong-37/no_box_check", Some(Check::Forced))]
#[case::missed_undo("wrong-37/does_not_undo_the_cell", Some(Check::TakeBack))]
#[case::stuck("wrong-37/waits_for_forced_cells", Some(Check::Guess))]
#[case::slow_search("wrong-37/row_order_on_hard_boards", Some(Check::Large))]
fn a_sample_gets_its_labels(#[case] name: &str, #[case] first_failed: Option<Check>) {
    let report = report_as_labelled(&Path::new("tests/solutions").join(name).with_extension("rs"));
    assert_eq!(report.findings.checklist.first_failed(), first_failed);
}

#[rstest]
#[ignore = "judges every sample"]
fn every_sample_gets_its_labels(
    #[base_dir = "tests/solutions"]
    #[files("*/*.rs")]
    path: PathBuf,
) {
    report_as_labelled(&path);
}

/// Asserts all that the file's labels say, and that its report fits one screen.
fn report_as_labelled(path: &Path) -> Report {
    let solution = &Solution::from_file(path).unwrap();
    let labels = |name: &str| -> Vec<&str> {
        let prefix = format!("// {name}: ");
        solution.source.lines().filter_map(|line| line.strip_prefix(&prefix)).collect()
    };
    let (verdict, cause) = (labels("verdict")[0], labels("cause")[0]);
    let marked =
        solution.source.lines().position(|line| line.ends_with("// <- here")).map(|at| at + 1);
    let is_hasty = verdict == "Time Limit Exceeded" || labels("hasty") == ["yes"];
    let mut judge = Judge { hard: labels("hard") == ["yes"], ..patient() };
    judge.time_limit = is_hasty.then_some(HASTY).or(judge.time_limit);
    let report = Report::of(&judge, solution, &[]).unwrap();
    let text = text(solution, &report);

    assert_eq!(report.verdict().to_string(), verdict, "{text}");
    let found = report.findings.cause().map_or("none".into(), |cause| cause.to_string());
    assert_eq!(found, cause, "{text}");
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

    let screen = &text[text.rfind(&format!("{verdict}: ")).unwrap()..];
    assert!(height(screen) <= SCREEN_HEIGHT, "the verdict scrolls off:\n{text}");
    assert!(report.verdict() == Verdict::Accepted || screen.contains("\nNext: "), "{text}");
    report
}
