//! A crash of rustc in a build that only explains. The judge says less, and keeps its verdict.

use rstest::rstest;

use crate::{Folder, NO_BOXES, RIGHT_36, run, sample};

/// Only a build with debug information finds the line of this panic, which is raised inside `std`.
const PANICS_IN_STD: &str = "pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    Vec::<char>::with_capacity(usize::MAX / board.len() * 8).is_empty()
}";

#[rstest]
#[case::right(sample(RIGHT_36), 0, "Accepted")]
#[case::wrong(sample(NO_BOXES), 1, "Wrong Answer")]
#[case::panics(PANICS_IN_STD.into(), 1, "Runtime Error")]
fn the_verdict_outlives_every_other_build(
    #[case] source: String,
    #[case] status: i32,
    #[case] verdict: &str,
) {
    let folder = Folder::new();
    let crashes = r#"case "$*" in
        *-Copt-level=2* | -vV) exec rustc "$@" ;;
        *) touch "$0.crashed"; kill -s SEGV $$ ;;
    esac"#;
    folder.script("rustc", crashes);
    // The folder's name makes the text new to the cache.
    folder.write("mine.rs", format!("{source}\nconst _: &str = {:?};", folder.0.path()));
    let judge = |arguments| run(folder.command(arguments).env("KATA_RUSTC", folder.path("rustc")));

    assert_eq!(judge("judge mine.rs --format json").expect(status, "").json()["verdict"], verdict);
    judge("judge mine.rs").expect(status, verdict).expect(status, "Next: ");
    assert!(folder.path("rustc.crashed").exists());
}

#[test]
fn a_crash_in_leetcodes_build_is_an_error_and_no_verdict() {
    let folder = Folder::new();
    folder.script("rustc", r#"case "$*" in *mine.rs*) kill -s SEGV $$ ;; esac; exec rustc "$@""#);
    folder.write("mine.rs", format!("{}const _: &str = {:?};", sample(RIGHT_36), folder.0.path()));
    run(folder.command("judge mine.rs").env("KATA_RUSTC", folder.path("rustc")))
        .expect(2, "rustc failed");
}
