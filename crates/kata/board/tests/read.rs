//! Boards as people paste and save them are read right, or refused with the cause.

use std::io::{self, Read};

use pretty_assertions::assert_eq;
use rstest::rstest;
use sudoku_board::{Board, LeftOut, Reader, Reason};

/// No row of it is empty.
const INKALA: &str = "inkala";
/// Its last row is empty.
const NORVIG: &str = "norvig-impossible";

fn board(name: &str) -> Board {
    Board::from_rows(&sudoku_fixtures::board(name)).unwrap()
}

fn line() -> String {
    board(INKALA).to_string()
}

fn solution() -> Board {
    let cells = "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
    Reader::new(cells.as_bytes()).next().unwrap().unwrap().board
}

/// Each row as `template`, with its cells joined by `separator` for `@`, and its number for `$`.
fn rows_of(name: &str, template: &str, separator: &str, blank: &str) -> String {
    let cell = |&symbol: &char| if symbol == '.' { blank.into() } else { symbol.to_string() };
    let row = |(row, number): (&Vec<char>, u8)| {
        let cells: Vec<String> = row.iter().map(cell).collect();
        template.replace('$', &number.to_string()).replace('@', &cells.join(separator))
    };
    sudoku_fixtures::board(name).iter().zip(1..).map(row).collect()
}

fn rows(template: &str, separator: &str, blank: &str) -> String {
    rows_of(INKALA, template, separator, blank)
}

fn grid() -> String {
    rows("@\n", "", ".")
}

fn csv() -> String {
    rows("@\n", ",", "")
}

fn json() -> String {
    board(INKALA).to_leetcode()
}

fn drawing() -> String {
    board(INKALA).drawn(&[], |mark| mark)
}

fn read(input: impl Read) -> Result<Vec<Board>, String> {
    Reader::new(input).map(|entry| Ok(entry.map_err(|error| error.to_string())?.board)).collect()
}

#[rstest]
#[case::json(json())]
#[case::null_in_any_case(rows("@\n", ",", "Null"))]
#[case::undefined(rows("[@],", ", ", "undefined"))]
#[case::pretty_json(json().replace(',', ",\n  ").replace('[', "[\n").replace(']', "\n]"))]
#[case::wrapped_json(json().as_bytes().chunks(80).map(|part| str::from_utf8(part).unwrap()).collect::<Vec<_>>().join("\n"))]
#[case::curly_quotes(json().replace("\".\"", "“.”"))]
#[case::statement(format!("Example 1:\nInput: board = {}\nOutput: {}\nboard[i][j] is 1-9 or '.'.", json(), solution().to_leetcode()))]
#[case::statement_on_one_line(format!("Input: board = {} Output: {}", json(), solution().to_leetcode()))]
#[case::chinese_statement(format!("示例 1：\n输入：board = {}\n输出：{}", json(), solution().to_leetcode()))]
#[case::rejection(format!("Wrong Answer\n3 / 6 testcases passed\nInput\nboard =\n{0}\nUse Testcase\nOutput\n{0}\nExpected\n{1}", json(), solution().to_leetcode()))]
#[case::rust(format!("let board: [[u8; 9]; 9] = [\n{}];", rows("    [@], // row $\n", ", ", "0")))]
#[case::rust_strings(format!("vec![\n{}]", rows("\"@\".chars().collect(),\n", "", ".")))]
#[case::rust_bytes(format!("vec![\n{}]", rows("[b'@'],\n", "', b'", ".")))]
#[case::rust_test(format!("let board = vec![{}];\nlet expected = vec!{};", rows("vec!['@'],", "','", "."), solution().to_leetcode()))]
#[case::cpp(format!("int grid[9][9] = {{\n{}}};", rows("/* row $ */ {@},\n", ",", "0")))]
#[case::java(format!("char[][] b = new char[][]{{\n{}}};", rows("new char[]{'@'},\n", "','", ".")))]
#[case::go(format!("board := [9][9]byte{{\n{}}}", rows("\t{'@'},\n", "', '", ".")))]
#[case::python(format!("x = np.array([{}]).reshape(9, 9)", rows("(@),  # row $\n", ", ", "0")))]
#[case::flat_list(format!("[{}]", rows("@,", ",", "0")))]
#[case::row_strings(format!("[{}]", rows("\"@\", ", "", ".")))]
#[case::id_and_rating(format!("0a1b2c3d4e5f {} 10.7/1.2", line().replace('.', "0")))]
#[case::numbered(format!("#12 {}", line()))]
#[case::address(format!("https://example.com/?puzzle={}", line()))]
#[case::beside_its_solution(format!("puzzle;solution\n{};{}", line(), solution()))]
#[case::after_its_solution(format!("{},{}", solution(), line()))]
#[case::json_object(format!("{{\n\"id\": 7,\n\"puzzle\": \"{}\",\n\"solution\": \"{}\"\n}}", line(), solution()))]
#[case::rows_on_one_line(rows("@/", "", "."))]
#[case::csv(csv())]
#[case::csv_of_81_fields(rows("@,", ",", "").strip_suffix(',').unwrap().to_owned())]
#[case::gap_of_81_fields(format!("{}\n{}", ",".repeat(80), csv().trim_end().replace('\n', ",")))]
#[case::quoted_csv(rows("\"@\"\r\n", "\";\"", ""))]
#[case::labelled_csv(format!(",A,B,C,D,E,F,G,H,I\n{}", rows("r$,@\n", ",", "")))]
#[case::titled_csv(format!("Week 52,,,,,,,,\n,,,,,,,,\n{},,,,,,,,\n", csv()))]
#[case::csv_with_trailing_commas(rows("@,\n", ",", ""))]
#[case::csv_of_floats(('1'..='9').fold(csv(), |csv, digit| csv.replace(digit, &format!("{digit}.0"))))]
#[case::tabs(rows("@\n", "\t", ""))]
#[case::markdown(format!("|{}\n|{}\n{}", " |".repeat(9), "---|".repeat(9), rows("| @ |\n", " | ", " ")))]
#[case::labelled_rows(rows("Row $: @\n", " ", "?"))]
#[case::double_spaced(rows("@\n\n", " ", "X"))]
#[case::ruled(rows("| @ |\n*-----------*\n", " ", "*"))]
#[case::old_mac(rows("@\r", "", "_"))]
#[case::dated(format!("2026-12-25\n1.\nSudoku (9 x 9), no. 4711\n{}", grid()))]
#[case::full_width(grid().replace('.', "．").replace('8', "８"))]
#[case::autocorrected(grid().replace("...", "…"))]
#[case::nulls(format!("[{}]", rows("[@],", ", ", "null")))]
#[case::nones(format!("board = [\n{}]", rows("    [@],\n", ", ", "None")))]
#[case::empty_strings(json().replace('.', ""))]
#[case::dashes(rows("@\n", " ", "-"))]
#[case::dashes_beside_a_solution(format!("{},{}", line().replace('.', "-"), solution()))]
#[case::dashes_between_cells(rows("@\n", "-", "."))]
#[case::rules_of_nine_dashes(rows("@\n---------\n\n", "", "."))]
#[case::empty_rows_above_a_title(format!(",,,,,,,,\nMonday,,,,,,,,\n{}", csv()))]
#[case::solution_column_first(format!("id,solution,puzzle\n7,{},{}", solution(), line()))]
#[case::state_column(format!("puzzle\tstate\n{}\t{}", line(), board(NORVIG)))]
#[case::captions(format!("Puzzle      Solution\n{}", rows("@   123456789\n", "", ".")))]
#[case::tags(format!("<solution>{}</solution><puzzle>{}</puzzle>", solution(), line()))]
#[case::label_behind(format!("{}\n{} (solution)", line(), solution()))]
#[case::solutions_in_a_list(format!("{}\nSolutions\n{1}\n{1}", line(), solution()))]
#[case::output_that_is_no_digit(format!("{}\nOutput: {}", json(), json().replace('.', "10")))]
#[case::prints(format!("{}\nStdout\nboard:\n{1}\n1 2 3\n\n{1}\nOutput\n{0}", json(), board(NORVIG)))]
fn reads(#[case] text: String) {
    assert_eq!(read(text.as_bytes()), Ok(vec![board(INKALA)]), "{text}");
}

#[rstest]
fn a_board_under_an_answer_label_is_a_puzzle_only_if_it_is_alone(
    #[values(
        "Solution",
        "ANSWER:",
        "expected_answer =",
        "expectedOutput:",
        "Your output",
        "soln:",
        "[State]",
        "## Solution",
        "**Answer:**",
        "Sample Output 1",
        "Solution to puzzle 1:",
        "Stdout",
        "输出：",
        "let expected: Vec<Vec<char>> ="
    )]
    label: &str,
) {
    let answer = format!("{label}\n{}", board(NORVIG).to_leetcode());
    let puzzle = format!("Input\n{}", grid());
    for text in [format!("{puzzle}{answer}"), format!("{answer}\n{puzzle}")] {
        assert_eq!(read(text.as_bytes()), Ok(vec![board(INKALA)]), "{text}");
    }
    assert_eq!(read(answer.as_bytes()), Ok(vec![board(NORVIG)]));
}

#[rstest]
fn a_title_that_only_mentions_an_answer_hides_no_puzzle(
    #[values(
        "No solution",
        "This one has no solution:",
        "Puzzle with a unique solution:",
        "Wrong Answer",
        "Expected: false",
        "Initial state:",
        "Expected to fail",
        "impl Solution {",
        "Problem statement",
        "State Championship",
        "Answer this",
        "# my solution fails on this",
        "# expected to time out",
        "And here is the solution:",
        "The solution to the puzzle is unique.",
        "Answer the puzzle",
        "Solution: none",
        "Solution: -",
        "Output: 3",
        "1 solution"
    )]
    title: &str,
) {
    for next in [board(NORVIG), solution()] {
        for written in [next.to_string(), next.to_leetcode()] {
            let text = format!("{}\n{title}\n{written}", line());
            assert_eq!(read(text.as_bytes()), Ok(vec![board(INKALA), next]));
        }
    }
}

#[rstest]
#[case::label(format!("Output:\n{}", json()), &[3], Reason::Labelled)]
#[case::damaged_answer(format!("Output:\n{}", json().replace('.', "10")), &[3], Reason::Labelled)]
#[case::list(format!("Solutions\n{0}\n{0}", solution()), &[3, 4], Reason::Labelled)]
#[case::column(format!("id,state\n1,{0}\n2,{0}", line()), &[3, 4], Reason::Labelled)]
#[case::captions(format!("Output   Expected\n{}", rows("@   @\n", "", ".")), &[3, 3], Reason::Labelled)]
#[case::beside(format!("{} {}", line(), solution()), &[2], Reason::Solution)]
#[case::prints(format!("Stdout\n{}{}\nOutput", grid(), line()), &[3, 12], Reason::Printed)]
#[case::comment(format!("# {}\n{}", line(), rows("// @\n", " ", ".")), &[2, 3], Reason::Comment)]
#[case::wrapped_comment(include_str!("formats/read-or-refuse/wrapped-comment.txt").into(), &[2], Reason::Comment)]
#[case::remark(format!("{}\nIt printed\n  {}", drawing(), solution()), &[17], Reason::Remark)]
fn a_board_left_out_is_named(
    #[case] rest: String,
    #[case] lines: &[usize],
    #[case] reason: Reason,
) {
    let text = format!("{}\n{rest}", line());
    let mut reader = Reader::new(text.as_bytes());
    assert!(reader.by_ref().all(|entry| entry.unwrap().board == board(INKALA)));
    let expected = lines.iter().map(|&line| LeftOut { line, reason });
    assert_eq!(reader.take_left_out(), Vec::from_iter(expected));
}

#[rstest]
fn a_case_stored_at_the_end_of_a_paste_is_read(
    #[values(
        "Stdout",
        "Stdout\n1 2 3\n[4,",
        "Stdout\nhi\nOutput",
        "Output",
        "# expected",
        "id,solution"
    )]
    end: &str,
    #[values("", "# from LeetCode\n")] comment: &str,
) {
    let (full, other) = (sudoku_board::shuffled(&solution(), 1), board(NORVIG));
    let text = format!("{}\n{end}\n{comment}{full}\n{other}\n", json());
    assert_eq!(read(text.as_bytes()), Ok(vec![board(INKALA), full, other]));
}

#[test]
fn a_full_board_among_stored_cases_is_kept() {
    let header = "# Your cases for 37. Edit freely: a board is one line, or nine rows.";
    let text = format!("{header}\n# my solution fails\n{0}\n{1}\n{0}\n", line(), solution());
    assert_eq!(read(text.as_bytes()), Ok(vec![board(INKALA), solution(), board(INKALA)]));
}

#[test]
fn a_label_in_another_encoding_does_not_make_a_puzzle_of_a_solution() {
    let (puzzle, solution) = (json(), solution().to_leetcode());
    let bytes = [puzzle.as_bytes(), b"\n\xca\xe4\xb3\xf6:", solution.as_bytes()].concat();
    assert_eq!(read(&bytes[..]), Ok(vec![board(INKALA)]));
}

#[rstest]
#[case::back_to_back(grid(), rows_of(NORVIG, "@\n", "", "."))]
#[case::after_output_true(format!("Input: {}\nOutput: true\n", json()), board(NORVIG).to_leetcode())]
#[case::statements_on_one_line(format!("Input: board = {} Output: true ", json()), format!("Input: board = {}", board(NORVIG).to_leetcode()))]
#[case::one_json_array(format!("[\"{}\",", line()), format!("\"{}\"]", board(NORVIG)))]
#[case::empty_row_in_csv(csv() + "\n", rows_of(NORVIG, "@\n", ",", ""))]
#[case::empty_row_of_tabs(csv() + "\n", rows_of(NORVIG, "@\n", "\t", ""))]
#[case::csv_back_to_back(csv(), rows_of(NORVIG, "@\n", ",", ""))]
#[case::gap_in_csv(csv() + ",,,,,,,,\n", rows_of(NORVIG, "@\n", ",", "0"))]
#[case::empty_row_of_dashes(rows("@\n", "", "-") + "\n", rows_of(NORVIG, "@\n", "", "-"))]
#[case::after_prints(format!("{}\nStdout\n1 2 3\nInput\n", json()), board(NORVIG).to_leetcode())]
#[case::list_after_a_drawing(drawing() + "\nIt is hard.\n", board(NORVIG).to_leetcode())]
#[case::titled_grid_after_a_drawing(drawing() + "\nGrid 02\n", rows_of(NORVIG, "@\n", "", "."))]
#[case::code_after_a_drawing(drawing() + "\n", format!("let board = [\n{}];", rows_of(NORVIG, "    [@],\n", ", ", "0")))]
#[case::two_drawings(drawing() + "\n", board(NORVIG).drawn(&[], |mark| mark))]
fn reads_two(#[case] first: String, #[case] second: String) {
    assert_eq!(read((first + &second).as_bytes()), Ok(vec![board(INKALA), board(NORVIG)]));
}

#[rstest]
#[case::empty(String::new(), "it is empty")]
#[case::prose("Dear diary".into(), "no board found")]
#[case::binary("PK\x03\x04\0\0".into(), "line 1: this is binary data")]
#[case::eighty_cells(line()[1..].into(), "line 1: the board has 80 cells, not 81")]
#[case::eighty_beside_a_solution(format!("{},{}", &line()[1..], solution()), "has 80 cells")]
#[case::dash_among_dots(line().replacen('3', "-", 1), "'-' beside another kind of blank")]
#[case::empty_string_among_dots(json().replacen('3', "", 1), "beside another kind of blank")]
#[case::another_solution(format!("{},{}", board(NORVIG), solution()), "not a solution of the other")]
#[case::letter(line().replacen('1', "l", 1), "the board has 'l'")]
#[case::spaces_in_a_line(line().replace('.', " ").replace("457", "475"), "if spaces stand for blanks")]
#[case::letters_for_blanks(line().replace('.', "o"), "the board has 'o'")]
#[case::control(grid().replacen('3', "\x1b", 1), r"line 2: row 2 has '\u{1b}'")]
#[case::short_row(grid().replace("....457..", "....457."), "line 5: row 5 has 8 cells")]
#[case::short_json_row(json().replacen("\"3\",", "", 1), "line 1: row 2 has 8 cells")]
#[case::short_string(format!("[{}]", rows("\"@\",", "", ".")).replace("457..", "457."), "the board has 80 cells")]
#[case::short_csv_row(csv().replace("4,5,7,,", "4,5,7,"), "line 5: row 5 has 8 cells")]
#[case::short_row_and_comma(rows("@\n", ",", "0").replace("5,7,0,0", "5,7,0,"), "row 5 has 8 cells")]
#[case::number_above_nine(rows("@\n", ",", "0").replace("4,5", "45"), "row 5 has 45, a number above 9")]
#[case::long_csv_row(csv().replace(",4,5,7", ",,4,5,7"), "line 5: row 5 has 10 cells")]
#[case::empty_first_column(rows(",@\n", ",", "").replace("6,8", "6,"), "row 1 has 10 cells")]
#[case::margin_of_stars(rows(" * | @ |\n", " | ", " ").replace("6 | 8", "6 |  "), "row 1 has 11 cells")]
#[case::word_in_csv(csv().replace("4,5,7", "4,n/a,7"), "line 5: row 5 has 'n/a'")]
#[case::long_word_in_csv(csv().replace("4,5,7", "4,about 5,7"), "line 5: row 5 has 'about'")]
#[case::after_crlf_and_gaps(format!("Stdout\r\n\r\n\n\r{}", &line()[1..]), "line 5: the board has 80")]
#[case::spreadsheet_error(format!("{}\nOutput: {}", json().replacen("\"8\"", "#REF!", 1), solution()), "line 1: row 1 has '#REF!'")]
#[case::endless_list(format!("[1{}", ",\n".repeat(5000)), "no board found")]
#[case::unknown_blank(format!("{}\n{}", line(), rows("@\n", "", "·")), "line 2: row 1 has '·'")]
#[case::minus_one(format!("[{}]", rows("[@],", ", ", "-1")), "row 1 has '-1'")]
#[case::numbered_rows(rows("$ | @\n", " ", "."), "row 1 has 10 cells")]
#[case::numbered_columns(format!("1,2,3,4,5,6,7,8,9\n{}", csv()), "numbers the columns")]
#[case::side_by_side(rows("@   @\n", " ", "."), "row 1 has 18 cells")]
#[case::eight_then_ten_rows(format!("{}\n{}.........", &grid()[10..], grid()), "line 1: the board that starts here has 8 rows")]
#[case::notes_around_a_row(rows("@\n", " ", ".").replace(". . 8 5 . . . 1 .", "look here . . 8 5 . . . 1 . is 1 right"), "line 8: this is not read as a row, so the board that starts in line 1 has 7 rows")]
#[case::note_between_rows(grid().replace("..85...1.", "a note\n..85...1.\nanother"), "line 8: this is not read as a row")]
#[case::empty_row_or_gap(format!(",,,,,,,,\n{}", rows_of(NORVIG, "@\n", ",", "")), "nine blanks or a gap")]
#[case::only_answers(format!("Output: {0}\nExpected: {0}", solution()), "line 1: every board is labelled as an answer")]
#[case::damaged_lone_answer(format!("Solution\n{}", grid().replace("457", "4!7")), "line 6: row 5")]
#[case::damaged_after_an_answer(format!("{}\nSolution\n{:?}\n{}", line(), solution(), &grid()[1..]), "line 12: row 1 has 8 cells")]
#[case::damaged_in_a_table(format!("puzzle,solution\n{},{}", &line()[1..], solution()), "line 2: the board has 80 cells")]
fn refuses(#[case] text: String, #[case] cause: &str) {
    let first_error = Reader::new(text.as_bytes()).find_map(Result::err);
    let error = first_error.map(|error| error.to_string()).unwrap_or_default();
    assert!(error.contains(cause), "{error:?} for\n{text}");
}

#[test]
fn a_row_too_many_yields_no_board() {
    let text = format!("........1\n{}", grid());
    assert!(Reader::new(text.as_bytes()).next().unwrap().is_err());
}

#[test]
fn utf16_is_decoded() {
    let text = format!("\u{feff}{}", grid());
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(read(&bytes[..]), Ok(vec![board(INKALA)]));
}

#[test]
fn a_title_in_another_encoding_does_no_harm() {
    let bytes = [b"Gr\xfc\xdfe 12\n", grid().as_bytes()].concat();
    assert_eq!(read(&bytes[..]), Ok(vec![board(INKALA)]));
}

#[test]
fn an_endless_line_is_refused() {
    assert_eq!(read(io::repeat(b'1')), Err("line 1: this line is over the limit of 16 MiB".into()));
}

#[test]
fn a_terminal_is_ended_by_one_end_of_input() {
    struct Terminal(bool);
    impl Read for Terminal {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            assert!(!std::mem::replace(&mut self.0, true), "it would wait for a second Ctrl-D");
            Ok(0)
        }
    }
    assert_eq!(read(grid().as_bytes().chain(Terminal(false))), Ok(vec![board(INKALA)]));
}
