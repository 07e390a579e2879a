//! The rules, and the drawing that shows where they are broken.

use pretty_assertions::assert_eq;
use rstest::rstest;
use sudoku_board::{Board, Cell, Digit};

fn board(name: &str) -> Board {
    Board::from_rows(&sudoku_fixtures::board(name)).unwrap()
}

fn blog_solution() -> Vec<Vec<char>> {
    let rows =
        "519748632 783652419 426139875 357986241 264317598 198524367 975863124 832491756 641275983";
    rows.split(' ').map(|row| row.chars().collect()).collect()
}

#[test]
fn only_one_to_nine_are_digits() {
    let digits = (char::MIN..=char::MAX).filter_map(Digit::from_char);
    assert_eq!(digits.map(Digit::to_char).collect::<String>(), "123456789");
}

#[test]
fn the_rules_agree_with_every_fixture() {
    for fixture in sudoku_fixtures::all() {
        let board = board(fixture.name);
        let valid = sudoku_fixtures::check_board(&fixture.board).is_ok();
        assert_eq!(board.clashes().is_empty(), valid, "{}", fixture.name);
    }
    let solution = board("blog").check_solution(&blog_solution());
    assert_eq!(solution.map(|b| b.to_rows()), Ok(blog_solution()));
}

#[rstest]
#[case::rows(|rows: &mut Vec<Vec<char>>| rows.truncate(8), "its number of rows is 8")]
#[case::row(|rows: &mut Vec<Vec<char>>| rows[4].push('1'), "the length of row 5 is 10")]
#[case::byte(|rows: &mut Vec<Vec<char>>| rows[0][0] = '\x01', r"r1c1 holds '\u{1}', which")]
#[case::given(|rows: &mut Vec<Vec<char>>| rows[0][2] = '1', "r1c3 was given as 9")]
#[case::clash(|rows: &mut Vec<Vec<char>>| rows[0][0] = '1', "r1c1 and r1c2 are both 1, in row 1")]
#[case::blank(|rows: &mut Vec<Vec<char>>| rows[0][0] = '.', "1 blank is left")]
fn a_flaw_is_named(#[case] spoil: fn(&mut Vec<Vec<char>>), #[case] reason: &str) {
    let mut answer = blog_solution();
    spoil(&mut answer);
    let flaw = board("blog").check_solution(&answer).unwrap_err().to_string();
    assert!(flaw.contains(reason), "{flaw}");
}

#[test]
fn candidates_are_the_digits_that_no_peer_holds() {
    let corner = Cell::all().next().unwrap();
    let candidates = |name| board(name).candidates(corner).map(|d| d.to_char()).collect::<String>();
    assert_eq!(candidates("blog"), "1356");
    assert_eq!(candidates("corner-without-candidate"), "");
}

#[test]
fn a_symmetry_moves_a_board_and_keeps_its_clashes() {
    let board = board("full-grid-with-clashes");
    for seed in 0..100 {
        let shuffled = sudoku_board::shuffled(&board, seed);
        assert_ne!(shuffled, board);
        assert_eq!(shuffled.clashes().len(), board.clashes().len());
    }
}

#[test]
fn marked_cells_show_without_colour() {
    let board = board("box-clash");
    let drawing = board.drawn(&board.clashes()[0].cells, |text| text);
    assert_eq!(
        drawing.lines().take(4).collect::<Vec<_>>(),
        [
            "    c1 c2 c3  c4 c5 c6  c7 c8 c9",
            "   +---------+---------+---------+",
            "r1 | . [4] . | .  .  . | .  .  . |",
            "r2 | .  . [4]| .  .  . | .  .  . |",
        ]
    );
}

#[test]
fn a_cell_is_found_by_its_index() {
    assert!(Cell::all().eq((0..81).map(Cell::at)));
    assert!(Cell::all().map(Cell::index).eq(0..81));
}

#[test]
fn a_board_is_stored_as_its_81_characters() {
    let json = format!("\"{}\"", "53..7....".repeat(9));
    let board: Board = serde_json::from_str(&json).unwrap();
    assert_eq!(serde_json::to_string(&board).unwrap(), json);
    assert!(serde_json::from_str::<Board>(&json.replacen('.', "", 1)).is_err());
}
