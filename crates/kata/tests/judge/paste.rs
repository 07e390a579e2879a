//! What export does to a source.
//!
//! `kept/` holds solutions as people keep them. A comment in each gives its verdict, and after a
//! colon what the report says. The words `CHECK` and `SOLVE` stand for right solutions.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use kata::explain::report::Report;
use kata::judge::{Judge, Verdict};
use kata::paste::{Origin, Solution, reach};
use kata::problem::{Approach, Problem};
use kata::run::profile::Profile;
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::{patient, text};

const CHECK: &str = "({
    let mut seen = std::collections::HashSet::new();
    (0..81).map(|i| (i / 9, i % 9, board[i / 9][i % 9])).all(|(r, c, d)| {
        d == '.' || [r, 9 + c, 18 + r / 3 * 3 + c / 3].iter().all(|&unit| seen.insert((unit, d)))
    })
})";

const SOLVE: &str = "
    fn fill(board: &mut Vec<Vec<char>>, seen: &mut [u16; 27]) -> bool {
        let units = |i: usize| [i / 9, 9 + i % 9, 18 + i / 27 * 3 + i % 9 / 3];
        let taken = |i: usize| units(i).iter().fold(0, |all, &unit| all | seen[unit]);
        let blanks = (0..81).filter(|i| board[i / 9][i % 9] == '.');
        let Some(i) = blanks.max_by_key(|&i| taken(i).count_ones()) else { return true };
        let taken = taken(i);
        for digit in (1..=9u8).filter(|digit| taken >> digit & 1 == 0) {
            let mut seen = *seen;
            units(i).iter().for_each(|&unit| seen[unit] |= 1 << digit);
            board[i / 9][i % 9] = (b'0' + digit) as char;
            if fill(board, &mut seen) { return true; }
        }
        board[i / 9][i % 9] = '.';
        false
    }
    let mut seen = [0; 27];
    for (r, c) in (0..81).map(|i| (i / 9, i % 9)) {
        let bit = board[r][c].to_digit(10).map_or(0, |digit| 1 << digit);
        for unit in [r, 9 + c, 18 + r / 3 * 3 + c / 3] { seen[unit] |= bit; }
    }
    fill(board, &mut seen);
";

static JUDGE: LazyLock<Judge> = LazyLock::new(patient);

fn solution(source: impl AsRef<[u8]>) -> anyhow::Result<Solution> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.rs");
    fs::write(&path, source).unwrap();
    // The name is part of a build, so with a fixed one the cache can serve the next run.
    Ok(Solution { origin: Origin::File("mine.rs".into()), ..Solution::from_file(&path)? })
}

fn export(source: &str) -> String {
    solution(source).unwrap().draft().unwrap().for_leetcode()
}

fn settled(source: &str) -> String {
    let built = solution(source).unwrap().compile(&JUDGE.compiler).unwrap();
    built.map_err(|error| error.text).unwrap().paste.for_leetcode()
}

fn kept(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/kept/{name}.rs"))
}

#[rstest]
#[ignore = "a sweep, which runs rustc many times"]
fn every_kept_solution_gets_its_verdict(#[files("tests/kept/*.rs")] path: PathBuf) {
    assert_verdict(&path);
}

#[rstest]
fn a_kept_solution_gets_its_verdict(
    #[values("allows_a_lint_for_the_file", "constant_from_a_lost_glob", "typo_in_a_traits_name")]
    name: &str,
) {
    assert_verdict(&kept(name));
}

fn assert_verdict(path: &Path) {
    let source = fs::read_to_string(path).unwrap();
    let expected = source.lines().find_map(|line| line.strip_prefix("// Expected: ")).unwrap();
    let (verdict, says) = expected.split_once(": ").unwrap_or((expected, expected));
    let source = source.replace("CHECK", CHECK).replace("SOLVE", SOLVE);

    let solution = solution(source).unwrap();
    let report = Report::of(&JUDGE, &solution, &[]).unwrap();

    let text = text(&solution, &report);
    assert_eq!(report.verdict().to_string(), verdict, "{text}");
    assert!(text.contains(says), "{text}");
}

#[rstest]
fn a_paste_reads_as_its_snapshot(
    #[values(
        "between_markers",
        "imports",
        "nested_modules",
        "only_in_a_repository_trait",
        "with_everything_around_it"
    )]
    name: &str,
) {
    let source = fs::read_to_string(kept(name)).unwrap();
    // The stand-ins must compile, and keep to their lines.
    let paste =
        settled(&source.replace("CHECK", "todo!(\"36\")").replace("SOLVE", "todo!(\"37\")"));
    let paste = paste.replace("todo!(\"36\")", "CHECK").replace("todo!(\"37\")", "SOLVE");
    let numbered = paste.lines().zip(1..).map(|(line, number)| format!("{number:2} {line}"));
    let numbered: Vec<String> = numbered.map(|line| line.trim_end().to_owned()).collect();
    insta::assert_snapshot!(name, numbered.join("\n"));
}

#[rstest]
#[case::validator("valid-sudoku", "is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {", CHECK)]
#[case::solver("sudoku-solver", "solve_sudoku(board: &mut Vec<Vec<char>>) {", SOLVE)]
#[ignore = "it judges four files"]
fn a_solution_in_a_crates_own_function_is_judged(
    #[case] package: &str,
    #[case] signature: &str,
    #[case] body: &str,
) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../{package}/src/lib.rs"));
    let file = Solution::from_file(&path).unwrap();
    let start = format!("pub fn {signature}");
    let (before, rest) = file.source.split_once(&start).unwrap();
    let after = rest.split_once("\n}").unwrap().1;
    let verdict = |body: &str| {
        let solution = file.with_source(format!("{before}{start}{body}\n}}{after}"));
        JUDGE.judge(&solution, &[]).unwrap().verdict()
    };
    assert_eq!([verdict(body), verdict("todo!()")], [Verdict::Accepted, Verdict::RuntimeError]);
}

#[test]
fn the_draft_of_an_ordinary_file_is_its_paste() {
    let source = "use super::*;\nuse crate::Solution;\nmod other;\n\
        impl Solution { pub fn solve_sudoku(_: &mut Vec<Vec<char>>) {} }\n\
        #[cfg(test)]\nmod tests {}\nfn main() {}";
    assert_eq!(export(source), settled(source));
}

#[rstest]
#[case::both("fn is_valid_sudoku(b: B) {} fn solve_sudoku(b: B) {}", 2)]
#[case::helper("fn is_valid_sudoku(b: B) {} fn solve_sudoku(b: B) { is_valid_sudoku(b) }", 1)]
#[case::helper_of_a_helper(
    "fn is_valid_sudoku(b: B) { f(b) } fn f(b: B) { solve_sudoku(b) } fn solve_sudoku(b: B) {}",
    1
)]
#[case::other_parameters("fn is_valid_sudoku(b: B, row: usize) {} fn solve_sudoku(b: B) {}", 1)]
fn the_other_function_is_wrapped_unless_it_is_a_helper(
    #[case] source: &str,
    #[case] wrappers: usize,
) {
    assert_eq!(export(source).matches("impl Solution").count(), wrappers);
}

#[rstest]
#[case::in_a_test(
    "#[cfg(test)] mod tests {\nfn solve_sudoku() {} }",
    "line 2: LeetCode cannot call"
)]
#[case::in_main("fn main() { fn solve_sudoku() {} }", "another function")]
#[case::in_a_macro("solution! { fn solve_sudoku() {} }", "a macro")]
#[case::in_a_generic_impl("impl<T> Grid<T> { fn solve_sudoku(b: B) {} }", "a generic impl")]
#[case::method("impl Solution { fn solve_sudoku(&self, b: B) {} }", "is a method and takes `self`")]
#[case::trait_method(
    "impl super::Solver for Solution { fn solve_sudoku(&self, b: B) {} }",
    "in a trait impl"
)]
#[case::no_constructor("struct S(u8); impl S { fn solve_sudoku(&self, b: B) {} }", "takes `self`")]
#[case::fields("struct Solution(u8);", "cannot have fields")]
#[case::variants("enum Solution { Fast }", "an enum with variants")]
#[case::module("mod Solution {}", "cannot be a module")]
#[case::provided_method("trait Solution { fn help() {} }", "a trait with provided methods")]
#[case::outside_the_markers("fn solve_sudoku() {}\n// @lc code=start\n// @lc code=end", "markers")]
fn an_unsupported_form_is_named(#[case] source: &str, #[case] form: &str) {
    let error = solution(source).unwrap().draft().err().unwrap();
    assert!(error.to_string().contains(form), "{error}");
}

#[test]
fn guess_comments_are_not_exported() {
    let source = |alone, at_the_end| {
        format!(
            "impl Solution {{ fn solve_sudoku() {{\n{alone}\nlet _ = \"\n// kata: guess\n\";{at_the_end}\n\
             // kata: guesses\n}} }}\n"
        )
    };
    assert_eq!(export(&source("    // kata: guess", " // kata: guess")), source("", ""));
}

#[test]
#[ignore = "fetches itertools"]
fn a_crate_is_linked_through_an_import_of_its_trait() {
    let source = format!(
        "use {{crate::util::*, itertools::Itertools}};
         fn is_valid_sudoku(board: &[Vec<char>]) -> bool {{ (0..9).all_unique() && {CHECK} }}"
    );
    let solution = solution(source).unwrap();
    assert_eq!(JUDGE.judge(&solution, &[]).unwrap().verdict(), Verdict::Accepted);
    let paste = solution.compile(&JUDGE.compiler).unwrap().unwrap().paste;
    assert_eq!(reach::line_that_reaches_out(&paste, &JUDGE.compiler).unwrap(), None);
}

/// The line that may reach outside, in a paste with this code in its second line. It is never run.
fn line_that_reaches_out(code: &str) -> Option<usize> {
    let source = format!("fn solve_sudoku(_: &mut Vec<Vec<char>>) {{\n{code}\n}}");
    let paste = solution(source).unwrap().draft().unwrap();
    let built = paste.build(&JUDGE.compiler, &paste.text, Profile::QUICKEST).unwrap();
    assert!(built.is_ok(), "it must compile as it stands");
    reach::line_that_reaches_out(&paste, &JUDGE.compiler).unwrap()
}

#[rstest]
#[case::a_path(r#"::std::fs::read("a");"#)]
#[case::an_alias(r#"use std as s; s::process::Command::new("a");"#)]
#[case::an_alias_of_the_crate(r#"extern crate std as s; s::fs::read("a");"#)]
#[case::a_glob("use std::*; let _: net::TcpStream;")]
#[case::a_raw_name(r#"r#std::fs::read("a");"#)]
#[case::a_macro(
    r#"macro_rules! m { ($a:ident::$b:ident) => { $a::fs::read("a") } } m!(std::cmp);"#
)]
#[case::a_method("std::env::temp_dir().read_dir();")]
#[case::foreign_code(r#"unsafe extern "C" { fn getpid() -> i32; }"#)]
#[case::assembly(r#"use core::arch::asm as a; unsafe { a!("nop") }"#)]
#[case::the_driver("kata_driver::system::input();")]
fn a_way_out_is_found_under_any_name(#[case] code: &str) {
    assert_eq!(line_that_reaches_out(code), Some(2));
}

#[rstest]
#[case::included("include!(FILE);", "()")]
#[case::a_module("#[path = FILE] mod other;", "")]
fn code_from_another_file_is_a_way_out(#[case] code: &str, #[case] contents: &str) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, contents).unwrap();
    assert_eq!(
        line_that_reaches_out(&code.replace("FILE", &format!("{:?}", file.path()))),
        Some(2)
    );
}

#[test]
fn ordinary_code_reaches_nothing() {
    let code = r#"use ::std::{collections::*, io::{self, Write}, sync::Mutex, *};
        let (path, include) = (std::vec![u32::MAX, std::u32::MAX], Mutex::new(HashSet::<u8>::new()));
        thread::scope(|scope| drop(scope.spawn(|| std::println!("{path:?}"))));
        io::stdout().flush().unwrap();
        let _ = (cmp::max(1, 2), std::char::from_digit(1, 10), include, time::Instant::now());
        if std::env::var("DEBUG").is_ok() { std::process::exit(0) }"#;
    assert_eq!(line_that_reaches_out(code), None);
}

#[test]
#[ignore = "a sweep, which runs rustc many times"]
fn no_approach_reaches_anything() {
    for approach in Problem::ALL.into_iter().flat_map(Approach::all).map(Solution::from) {
        let line = reach::line_that_reaches_out(&approach.draft().unwrap(), &JUDGE.compiler);
        assert_eq!(line.unwrap(), None, "{}", approach.id());
    }
}

#[test]
fn a_paste_takes_no_code_from_an_approach() {
    let code = |text: &str| -> Vec<String> {
        let lines = text.lines().map(|line| line.split("//").next().unwrap_or_default().trim());
        lines
            .filter(|line| !line.starts_with("#!["))
            .filter(|line| !line.is_empty())
            .map(String::from)
            .collect()
    };
    for approach in Problem::ALL.into_iter().flat_map(Approach::all).map(Solution::from) {
        let (source, paste) =
            (code(&approach.source), code(&approach.draft().unwrap().for_leetcode()));
        assert_eq!(paste[..source.len()], source, "{}", approach.id());
    }
}

#[test]
fn comments_and_line_numbers_survive() {
    let source = "\u{feff}//! Idée.\r\n/// The task.\r\nstruct Solution; // Mine.\r\n\
        fn is_valid_sudoku(b: &[Vec<char>]) -> bool { \"//! text\" == \"\" }\r\nfn main() {\r\n}";
    let paste = "// Idée.\n// The task.\n // Mine.\n\
        fn is_valid_sudoku(b: &[Vec<char>]) -> bool { \"//! text\" == \"\" }\n\n\
        impl Solution {\n    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {\n        \
        is_valid_sudoku(&board)\n    }\n}\n";
    assert_eq!(solution(source).unwrap().draft().unwrap().for_leetcode(), paste);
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
#[case::closures("|a,b|".repeat(200_000) + "a")]
#[case::generics("0 as ".to_owned() + &"A<B,".repeat(200_000))]
#[case::blocks("if a {} else ".repeat(40_000) + "{}")]
fn deep_nesting_is_refused(#[case] body: String) {
    let error = solution(format!("fn solve_sudoku() {{ {body} }}")).unwrap().draft().err().unwrap();
    assert!(error.to_string().contains("nest too deeply"), "{error}");
}

#[rstest]
#[case::brackets("(".repeat(490) + &")".repeat(490))]
#[case::operators("!".repeat(9_900) + "true")]
#[case::keywords("return ".repeat(9_900))]
#[case::closures("|a,b|".repeat(4_900) + "a")]
#[case::generics(format!("0 as {}B{}", "A<".repeat(3_200), ">".repeat(3_200)))]
#[case::macros("vec![".repeat(440) + &"]".repeat(440))]
fn nesting_just_under_the_limit_is_pasted(#[case] body: String) {
    assert!(export(&format!("fn solve_sudoku() {{ {body} }}")).contains(&body));
}

#[rstest]
#[case::functions("pub fn small<T>(x: u8) -> Vec<u8> { vec![x] }")]
#[case::attributes("#[inline] fn small<A: B<C>, D: E<F<G<H<I>>>>>() {}")]
#[case::statements("if x < 9 || y < 9 { x += 1 }")]
fn a_long_flat_file_is_pasted(#[case] line: &str) {
    let body = format!("{line}\n").repeat(2_000);
    assert!(export(&format!("fn solve_sudoku() {{ {body} }}")).contains(&body));
}

#[test]
fn a_source_may_have_one_mebibyte() {
    assert!(solution(" ".repeat(1 << 20)).is_ok());
    let error = solution(" ".repeat((1 << 20) + 1)).unwrap_err();
    assert!(error.to_string().contains("over the limit of 1 MiB"), "{error}");
}
