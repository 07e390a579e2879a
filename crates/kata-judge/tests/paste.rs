//! What export does to a source.

use kata_judge::{Problem, Solution};
use pretty_assertions::assert_eq;
use rstest::rstest;

fn solution(source: impl AsRef<[u8]>) -> Result<Solution, kata_judge::Error> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, source).unwrap();
    Solution::from_file(file.path())
}

#[test]
fn comments_and_line_numbers_survive() {
    let source = "\u{feff}//! Idée.\r\n/// The task.\r\nstruct Solution; // Mine.\r\n\
        fn is_valid_sudoku(b: &[Vec<char>]) -> bool { \"//! text\" == \"\" }\r\nfn main() {\r\n}";
    let paste = "// Idée.\n// The task.\n // Mine.\n\
        fn is_valid_sudoku(b: &[Vec<char>]) -> bool { \"//! text\" == \"\" }\n\n\
        impl Solution {\n    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {\n        \
        is_valid_sudoku(&board)\n    }\n}\n";
    assert_eq!(solution(source).unwrap().export().unwrap(), paste);
}

#[rstest]
#[case::comment("// fn solve_sudoku() {}", None)]
#[case::validator_as_helper(
    "fn solve_sudoku() {} fn is_valid_sudoku() {}",
    Some(Problem::SudokuSolver)
)]
#[case::solver_as_helper(
    "fn solve_sudoku() {} fn is_valid_sudoku() { solve_sudoku() }",
    Some(Problem::ValidSudoku)
)]
fn the_problem_follows_from_the_function(#[case] source: &str, #[case] problem: Option<Problem>) {
    assert_eq!(solution(source).unwrap().problem(), problem);
}

#[rstest]
#[case::brackets("(".repeat(40_000) + &")".repeat(40_000))]
#[case::operators("!".repeat(40_000) + "true")]
#[case::keywords("return ".repeat(40_000))]
fn deep_nesting_is_refused(#[case] body: String) {
    let error = solution(format!("fn solve_sudoku() {{ {body} }}")).unwrap().export().unwrap_err();
    assert!(error.to_string().contains("nest too deeply"), "{error}");
}

#[test]
fn a_source_may_have_one_mebibyte() {
    assert!(solution(" ".repeat(1 << 20)).is_ok());
    let error = solution(" ".repeat((1 << 20) + 1)).unwrap_err();
    assert!(error.to_string().contains("over the limit of 1 MiB"), "{error}");
}
