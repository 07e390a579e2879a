//! What `export` says beside the paste. The paste itself is tested in `tests/judge`.

use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::{Folder, IDLE, NO_BOXES, RIGHT_36, run, sample};

#[test]
fn it_names_the_attempt_and_its_verdict() {
    let folder = Folder::new();
    folder.write("attempts/mine.rs", sample(NO_BOXES));
    let output = folder.kata("export");
    assert!(output.err.contains("This is mine. Its verdict is Wrong Answer."), "{output:?}");
    assert!(!output.out.contains("Wrong Answer"), "{output:?}");
}

#[test]
#[ignore = "it runs rustc and Clippy"]
fn the_verdict_is_for_todays_cases() {
    let folder = Folder::new();
    let unlucky = "31.4.15..9".to_owned() + &".".repeat(71);
    let start = format!(
        "-> bool {{ if String::from_iter(board.concat()) == {unlucky:?} {{ return true; }}"
    );
    folder.write("mine.rs", sample(RIGHT_36).replacen("-> bool {", &start, 1));
    folder.kata("export mine.rs").expect(0, "This is mine.rs. Its verdict is Accepted.");
    folder.kata(&format!("case add 36 {unlucky}")).expect(0, "added");
    folder.kata("export mine.rs").expect(0, "Its verdict is Wrong Answer.");
}

#[test]
fn without_a_compiler_the_paste_is_printed_with_a_warning() {
    let folder = Folder::new();
    folder.write("mine.rs", IDLE);
    let output = run(folder.command("export mine.rs").env("KATA_RUSTC", "no-such-rustc"));
    assert!(output.expect(0, "the paste was not checked").out.contains("impl Solution"));
}

/// Rust 1.88 refuses each if it is installed. So may an older compiler than the code.
#[rstest]
#[case::library("assert!(9usize.checked_signed_diff(1).is_some());")]
#[ignore = "it runs rustc and Clippy"]
#[case::library_with_lints_off("#[allow(clippy::all)] let _ = [1].array_windows::<1>();")]
#[case::length("let _: [u8; _] = [0; 3];")]
#[ignore = "it runs rustc and Clippy"]
#[case::a_macro("cfg_select! { _ => {} }")]
#[ignore = "it runs rustc and Clippy"]
#[case::guard("match 1 { n if let Some(_) = Some(n) => {} _ => {} }")]
fn code_that_is_too_new_is_an_error_at_its_line(#[case] code: &str) {
    let folder = Folder::new();
    folder.write("mine.rs", format!("fn solve_sudoku(_: &mut Vec<Vec<char>>) {{\n{code}\n}}"));
    assert_eq!(folder.kata("export mine.rs").expect(1, &format!("2 | {code}")).out, "");
}

#[test]
fn it_warns_of_what_was_left_in() {
    let folder = Folder::new();
    folder.write("notes.txt", "");
    let body = format!("dbg!(b);\ninclude_str!({:?});\ntodo!()", folder.path("notes.txt"));
    folder.write("mine.rs", format!("fn solve_sudoku(b: &mut Vec<Vec<char>>) {{\n{body}\n}}"));
    folder
        .kata("export mine.rs")
        .expect(0, "line 2 still has `dbg!`")
        .expect(0, "line 3 still has `include_str!`")
        .expect(0, "line 4 still has `todo!`");
}

#[test]
fn a_paste_that_does_not_compile_is_not_printed() {
    let folder = Folder::new();
    folder.write("mine.rs", sample("wrong-37/type_error"));
    assert_eq!(folder.kata("export mine.rs").expect(1, "mismatched types").out, "");
}

/// A script counts the runs of rustc on the solution.
#[cfg(unix)]
#[rstest]
#[case::leetcodes_form("", [1, 0])]
#[ignore = "it runs rustc and Clippy"]
#[case::typo("fn help() { let _ = HashSet::new(); }", [1, 1])]
#[case::import_from_a_repository("use log::debug;", [2, 0])]
fn rustc_runs_no_more_often_than_it_must(#[case] more: &str, #[case] runs: [usize; 2]) {
    let folder = Folder::new();
    let note = format!(r#"echo "$@" >>'{}'; exec rustc "$@""#, folder.path("calls").display());
    folder.script("rustc", &note);
    folder.script("bin/rustup", "");
    // The folder's name makes the text new to the cache.
    folder.write("mine.rs", format!("{}{more}// {:?}", sample(RIGHT_36), folder.0.path()));
    let count = || {
        folder.write("calls", "");
        run(export(&folder).env("KATA_RUSTC", folder.path("rustc")));
        folder.read("calls").matches("mine.rs").count()
    };
    assert_eq!([count(), count()], runs);
}

/// Exports `mine.rs`, with the scripts in `bin` before any other program.
#[cfg(unix)]
fn export(folder: &Folder) -> std::process::Command {
    let mut command = folder.command("export mine.rs");
    let path = std::env::var("PATH").unwrap();
    command.env("PATH", format!("{}:{path}", folder.path("bin").display()));
    command
}

/// Scripts stand in for rustup, for the old compiler that it knows, and for a missing Clippy.
#[cfg(unix)]
#[test]
#[ignore = "it fills a new cache"]
fn leetcodes_compiler_is_used_if_rustup_has_it_and_is_never_installed() {
    let folder = Folder::new();
    let export = || run(&mut export(&folder));
    folder.write("mine.rs", format!("#[cfg(old)]\nconst N: u8 = NEWER;\n{}", sample(NO_BOXES)));
    folder.script("old", r#"[ "$1" = -vV ] && echo "rustc 1.88.0" || exec rustc --cfg old "$@""#);

    folder.script("bin/rustup", r#"echo "$@" >>calls; echo stable"#);
    export().expect(0, "was partial; to make it whole, run `rustup toolchain install 1.88`");
    assert_eq!(folder.read("calls"), "toolchain list\n");
    folder.script("bin/clippy-driver", "exit 1");
    export().expect(0, "was partial");

    folder.script("bin/rustup", r#"[ "$1" = which ] && echo "$PWD/old" || echo 1.88.0-some-host"#);
    export().expect(1, "NEWER").expect(1, "That is from Rust 1.88");
}
