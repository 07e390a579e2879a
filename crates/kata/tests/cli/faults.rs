//! Trouble around the judge: a damaged cache, a closed pipe, a full disk, and other `kata`s.

use std::{fs, io, thread};

use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::{Folder, NO_BOXES, RIGHT_36, run, sample};

#[test]
fn a_cache_with_empty_or_missing_files_is_built_again() {
    let folder = Folder::new();
    folder.write("attempts/mine.rs", sample(RIGHT_36));
    let judge = || run(folder.command("judge").env("KATA_CACHE", folder.path("cache")));
    judge().expect(0, "Accepted");
    for entry in folder.path("cache/kata-builds").read_dir().unwrap() {
        for file in entry.unwrap().path().read_dir().unwrap() {
            let file = file.unwrap().path();
            match file.extension().and_then(|extension| extension.to_str()) {
                Some("rlib") => fs::write(file, "").unwrap(),
                _ if file.file_stem().unwrap() == "solution" => fs::remove_file(file).unwrap(),
                _ => {}
            }
        }
    }
    judge().expect(0, "Accepted");
}

#[test]
fn a_failure_of_the_judge_is_no_submission() {
    let folder = Folder::new();
    folder.write("attempts/mine.rs", sample(RIGHT_36));
    folder.write("cache", "a file, where a folder is needed");
    run(folder.command("judge").env("KATA_CACHE", folder.path("cache"))).expect(2, "cache");
    assert!(!folder.path("log.jsonl").exists());
}

#[rstest]
fn a_closed_pipe_keeps_a_failing_status(
    #[values("judge", "run --board box-clash", "check two-ones", "solve two-ones")] arguments: &str,
) {
    let folder = Folder::new();
    folder.write("attempts/mine.rs", sample(NO_BOXES));
    let (_, closed) = io::pipe().unwrap();
    run(folder.command(arguments).stdout(closed)).expect(1, "");
}

#[test]
fn starts_at_the_same_time_are_all_listed() {
    let folder = Folder::new();
    thread::scope(|scope| {
        [(); 8].map(|()| scope.spawn(|| folder.kata("start 37").expect(0, ""))).map(drop)
    });
    assert_eq!(folder.read("attempts/mod.rs").matches("\nmod attempt_").count(), 8);
    assert_eq!(folder.read("log.jsonl").lines().count(), 8);
}

/// A limit on the size of files stands in for a full disk.
#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_leaves_everything_as_it_was() {
    let folder = Folder::new();
    let limited = |arguments: &str| {
        let mut shell = std::process::Command::new("/bin/sh");
        let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" {arguments} --dir .");
        run(shell.args(["-c", &script, env!("CARGO_BIN_EXE_kata")]).current_dir(&folder.0))
    };
    // The limit is 512 or 1,024 bytes, depending on the shell.
    let nearly_full = format!("#{}\n", " ".repeat(498));
    folder.write("cases/36.txt", &nearly_full);
    let boards = sudoku_fixtures::all().map(|fixture| crate::line(fixture.name) + "\n");
    folder.write("boards.txt", String::from_iter(boards));
    limited("case add 36 boards.txt").expect(2, "36.txt");
    assert_eq!(folder.read("cases/36.txt"), nearly_full);
}
