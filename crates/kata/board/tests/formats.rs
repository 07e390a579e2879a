//! Each file in `formats/` has the reading that `formats/expected.tsv` gives it.

use std::fs;
use std::path::Path;

use pretty_assertions::assert_eq;
use rstest::rstest;
use sudoku_board::{ReadError, Reader};

const EXPECTED: &str = include_str!("formats/expected.tsv");

fn file(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(name)).unwrap()
}

/// The boards with a space between them, or the error.
fn read(bytes: &[u8]) -> Result<String, String> {
    let boards: Result<Vec<_>, ReadError> =
        Reader::new(bytes).map(|found| Ok(found?.board.to_string())).collect();
    boards.map(|boards| boards.join(" ")).map_err(|error| error.to_string())
}

/// The name and the right reading of each file in the folder.
fn files_in(folder: &str) -> Vec<(&'static str, &'static str)> {
    let all = EXPECTED.lines().filter_map(|line| line.split_once('\t'));
    let files: Vec<_> = all.filter(|(name, _)| name.starts_with(folder)).collect();
    assert!(!files.is_empty(), "{folder} has no files");
    files
}

#[rstest]
#[case::common_forms("read/")]
#[case::reports_as_their_failing_board_once("reports/")]
fn reads(#[case] folder: &str) {
    for (name, boards) in files_in(folder) {
        assert_eq!(read(&file(name)), Ok(boards.into()), "{name}");
    }
}

#[test]
fn rare_forms_are_read_rightly_or_refused() {
    for (name, boards) in files_in("read-or-refuse/") {
        let reading = read(&file(name));
        assert!(reading.is_err() || reading == Ok(boards.into()), "{name}: {reading:?}");
    }
}

#[test]
fn a_board_after_a_report_is_read_too() {
    let next = "1........".repeat(9);
    for (name, board) in files_in("reports/") {
        let text = [file(name), next.clone().into_bytes()].concat();
        assert_eq!(read(&text), Ok(format!("{board} {next}")), "{name}");
    }
}

#[rstest]
#[case::eighty_cells("refuse/eighty-cells.txt", "line 1: the board has 80 cells, not 81")]
#[case::short_row("refuse/short-row.txt", "line 5: row 5 has 8 cells, not 9")]
#[case::eight_rows("refuse/eight-rows.txt", "line 1: the board that starts here has 8 rows")]
#[case::letter("refuse/letter-in-board.txt", "line 2: the board has 'l'")]
#[case::pencil_marks("refuse/progress.sdx", "line 1: row 1 has pencil marks")]
#[case::bytes("refuse/go-bytes-print.txt", "line 1: row 1 has 46, a number above 9")]
#[case::word("refuse/csv-word-in-first-cell.csv", "line 2: row 2 has 'n/a'")]
#[case::spaces("read-or-refuse/spaces-for-blanks.txt", "if spaces stand for blanks")]
#[case::side_by_side("read-or-refuse/puzzle-beside-solution.txt", "two boards side by side")]
fn a_refusal_names_the_cause(#[case] name: &str, #[case] cause: &str) {
    let error = read(&file(name)).unwrap_err();
    assert!(error.contains(cause), "{error}");
}
